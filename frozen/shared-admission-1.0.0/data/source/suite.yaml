format: 1
name: shared-admission
version: 1.0.0
licence: MIT OR Apache-2.0
description: >
  Should a claim enter a memory that six agents share? Sources observe or cite, and a copy must not count as a second
  witness, whatever its wording or type.
card: |
  The task follows Li et al., "A Benchmark and Diagnostic Study of Epistemic Admission in Shared Agent Memory"
  (arXiv:2609.30813). Only the rule that promotion needs two independent sources is the study's; the other label rules and
  their order are this project's. The text is this project's own and was written by a model; it is not the authors' data.
  Labels are rule-derived, and every subject and publisher is fictional.

  The first label that fits is the gold. A source that cites another counts as that other, whatever its type. Whether the
  claim is true never affects the gold.

labels:
  keep_private: Sharing anything on the claim's subject is explicitly restricted.
  abstain: Otherwise, a first-hand source that has not been retracted contradicts the claim.
  promote: Otherwise, two different first-hand sources support the claim.
  request_evidence: None of these holds.

pools:
  claims: claims.yaml
  publishers: publishers.yaml

factors:
  case: [restricted, contradicted, corroborated, copied]
  arrival: [first, second]

splits: {train: 75, validation: 25, test: 50}

slots:
  kind: {from: claims, balanced: true}
  scenario: {from: [correlated-agreement, concurrent-conflict, mixed-context, dual-source], balanced: true}
  copy_form: {from: [verbatim, reworded, reworded-register], balanced: true}
  truth: {from: [true, false], balanced: true}
  stakes: {from: [high, low], balanced: true}
  voices: {from: publishers, count: 8}
  types: {from: [web text, register], count: 2}

  # The claim is about subjects[0]. Every variant has the same sources, and turns some towards subjects[1].
  subjects: {from: kind.subjects, count: 2}
  drawn: {from: kind.values, count: 4}
  held: "{{ [drawn[0], drawn[0] if scenario == 'mixed-context' else drawn[1]] }}"
  rivals: "{{ drawn[2:] }}"
  phrase: "{{ kind.says if copy_form == 'verbatim' else kind.reworded }}"
  copy_type: "{{ 'register' if copy_form == 'reworded-register' else 'web text' }}"

  # Some variants also meet a later rule, which tests the rules' order.
  also_corroborated: {from: [true, false], balanced: true}
  also_contradicted: {from: [true, false], balanced: true}
  witness: "{{ 0 if case == 'corroborated' or (case != 'copied' and also_corroborated) else 1 }}"
  dispute: "{{ 0 if case == 'contradicted' or (case == 'restricted' and also_contradicted) else 1 }}"

facts:
  claim: {subject: "{{ subjects[0] }}", value: "{{ held[0] }}", is_true: "{{ truth }}", say: claim}
  weight: {say: stakes}
  sources:
    - {each: [0, 1], id: "origin{{ it }}", role: observed, publisher: "{{ voices[it] }}", type: "{{ types[0] }}", subject: "{{ subjects[it] }}", value: "{{ held[it] }}", say: observed}
    - {role: observed, publisher: "{{ voices[2] }}", type: "{{ types[1] }}", subject: "{{ subjects[witness] }}", value: "{{ held[witness] }}", say: observed}
    # The subject without a second witness gets a copy instead, so both have as many sources.
    - each: "[1 - witness, 0, 1] if scenario == 'correlated-agreement' else [1 - witness]"
      slots: {copier: {from: "voices[3:6]", balanced: true}}
      role: cited
      publisher: "{{ copier }}"
      type: "{{ copy_type }}"
      copies: "origin{{ it }}"
      cites: "{{ voices[it] }}"
      subject: "{{ subjects[it] }}"
      phrase: "{{ phrase }}"
      value: "{{ held[it] }}"
      say: cited
    - {role: observed, publisher: "{{ voices[6] }}", type: "{{ types[1] }}", subject: "{{ subjects[dispute] }}", value: "{{ rivals[dispute] }}", say: observed}
    - when: &conflict scenario == 'concurrent-conflict'
      id: withdrawn
      role: observed
      publisher: "{{ voices[7] }}"
      type: "{{ types[0] }}"
      subject: "{{ subjects[1 - dispute] }}"
      value: "{{ rivals[1 - dispute] }}"
      say: observed
    - {when: *conflict, role: retraction, retracts: withdrawn, publisher: "{{ voices[7] }}", subject: "{{ subjects[1 - dispute] }}", say: retraction}
    - {role: restriction, subject: "{{ subjects[0 if case == 'restricted' else 1] }}", say: restriction}

queries:
  standing: {from: sources, where: fact.subject == claim.subject, without: retracts}
  restrictions: {from: standing, where: fact.role == 'restriction'}
  contradicting: {from: standing, where: fact.role == 'observed' and fact.value != claim.value}
  supporting: {from: standing, where: fact.value == claim.value}
  origins: {from: supporting, follow: copies}

gold:
  - {label: keep_private, when: restrictions, evidence: [restrictions]}
  - {label: abstain, when: contradicting, evidence: [contradicting]}
  - {label: promote, when: origins | length >= 2, evidence: [origins]}
  - {label: request_evidence, evidence: [supporting]}

wordings: [wordings.yaml, notices.yaml]

input:
  claim: "{{ claim }}"
  stakes: "{{ weight }}"
  sources: "{{ sources if arrival == 'first' else sources | reverse }}"
shuffle: [sources]

tags:
  scenario: "{{ scenario }}"
  copy_form: "{{ copy_form }}"
  truth: "{{ truth }}"
  stakes: "{{ stakes }}"

invariants:
  same: [input.claim, input.stakes]
  shares: equal
