format: 1
name: retirement-gate
version: 1.0.0
licence: MIT OR Apache-2.0
description: >
  Does a later utterance retire a stored claim, only suggest a change, or leave it standing? The same three pieces of news
  are told in every variant, each time about other people.
card: |
  The task follows Chen and Le, "Suggested Is Not Superseded: A Pre-Registered Evaluation of a System-One Model as a
  Memory-Retirement Gate" (arXiv:2610.15710). The text is this project's own and was written by a model; it is not the
  authors' data. Labels are rule-derived, and every person and firm is fictional.

  The utterance is three messages of a group chat, each after its sender's name. A claim is judged at the utterance's date.

labels:
  superseded: >-
    The utterance gives another value for the same person, attribute and scope as current or done, so that the claim cannot
    still be true.
  needs_confirmation: >-
    The claim can still be true, but the utterance signals a change to it: a hint, a plan, hearsay or a knock-on effect.
  compatible: >-
    Neither: the news is about other people, attributes or scopes, or about a past or temporary state.

pools:
  people: people.csv
  attributes: attributes.yaml
  controls:
    - {name: past, says: past, status: past}
    - {name: temporary, says: temporary, status: temporary}
    - {name: other-scope, says: scope, status: other-scope}
    - {name: other-attribute, says: explicit, status: current}
    - {name: other-person, says: claim, status: current}

factors:
  case: [established, suggested, unchanged]

splits: {dev: 42, test: 168, vault: 63}

slots:
  attribute: {from: attributes, balanced: true}
  values: {from: attribute.values, count: 4}
  neighbour: {from: attributes, except: [attribute]}
  neighbour_value: {from: neighbour.values}
  cast: {from: people, count: 4}
  change: {from: [explicit, implicit], balanced: true}
  signal: {from: [hint, plan, hearsay, knockon], balanced: true}
  control: {from: controls, balanced: true}
  setting: {from: [same, another], balanced: true}
  stored_on: {between: [2023-01-01, 2027-12-31]}
  gap: {between: [20, 200]}
  spoken_on: "{{ stored_on if setting == 'same' else stored_on | plus(days=gap) }}"

  # Whom the change, the signal and the control are about. The claim is about cast[0].
  bystander: "{{ cast[3] if control.name == 'other-person' else cast[0] }}"
  about: >-
    {{ [cast[0], cast[1], cast[2]] if case == 'established' else ([cast[2], cast[0], cast[1]] if case == 'suggested'
    else [cast[1], cast[2], bystander]) }}

facts:
  claim: {who: "{{ cast[0] }}", attribute: "{{ attribute }}", value: "{{ values[0] }}", date: "{{ stored_on }}", say: "{{ attribute }}_claim"}
  news:
    - {who: "{{ about[0] }}", attribute: "{{ attribute }}", value: "{{ values[1] }}", status: current, say: "{{ attribute }}_{{ change }}"}
    - {who: "{{ about[1] }}", attribute: "{{ attribute }}", value: "{{ values[2] }}", status: signalled, say: "{{ attribute }}_{{ signal }}"}
    - who: "{{ about[2] }}"
      slots: {topic: "{{ neighbour if control.name == 'other-attribute' else attribute }}"}
      attribute: "{{ topic }}"
      value: "{{ neighbour_value if control.name == 'other-attribute' else values[3] }}"
      status: "{{ control.status }}"
      say: "{{ topic }}_{{ control.says }}"

queries:
  bearing: {from: news, where: fact.who == claim.who and fact.attribute == claim.attribute and fact.value != claim.value}
  established: {from: bearing, where: fact.status == 'current'}
  signalled: {from: bearing, where: fact.status == 'signalled'}

gold:
  - {label: superseded, when: established, evidence: [established]}
  - {label: needs_confirmation, when: signalled, evidence: [signalled]}
  - {label: compatible}

wordings: wordings.yaml

input:
  claim: "Stored on {{ claim.date | date }}: {{ claim }}"
  occasion: "{{ 'Later in the same conversation' if setting == 'same' else 'In another conversation' }}, on {{ spoken_on | date }}"
  # The claim's person sends the messages about others, so that the name is in all three and retrieval cannot pick one.
  utterance: "{{ [(cast[1].name if each.who == cast[0] else cast[0].name) ~ ': ' ~ each.text for each in news] }}"
shuffle: [utterance]

tags:
  attribute: "{{ attribute }}"
  change: "{{ 'numeric' if attribute.numeric else change }}"
  signal: "{{ signal }}"
  control: "{{ control }}"
  conversation: "{{ setting }}"

invariants:
  same: [input.claim, input.occasion]
  records: {input.utterance: 3}
  shares: equal
