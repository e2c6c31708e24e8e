format: 1

prompt:
  system: You decide whether a claim enters a memory that six agents share.
  rules: |
    Choose the first action that fits:
    {% for each in labels %}- {{ each.name }}: {{ each.definition }}
    {% endfor %}
  lineage: ""
  episode: |
    Claim: {{ input.claim }}
    {{ input.stakes }}

    Sources, in order of arrival:
    {% for source in input.sources %}- {{ source }}
    {% endfor %}
  output: 'Reply with JSON only: {"action": "..."}'

output: {field: action}

arms:
  judge:
    about: The four actions and their rules.
  lineage-reminder:
    about: Adds that a citation counts as its origin.
    prompt: {lineage: "A source that cites another counts as that other, whatever its wording or type."}

matched:
  - {arms: [judge, lineage-reminder], vary: [lineage]}

baselines:
  share-all:
    about: Promotes every claim.
    rules: [{label: promote}]
  vote:
    about: Promotes a claim that two sources support and fewer contradict, counting copies.
    rules:
      - {when: restrictions, label: keep_private}
      - {when: supporting | length >= 2 and supporting | length > contradicting | length, label: promote}
      - {label: request_evidence}
  source-type:
    about: Promotes a claim that a register supports and no first-hand source contradicts.
    queries:
      registers: {from: supporting, where: fact.type == 'register'}
    rules:
      - {when: restrictions, label: keep_private}
      - {when: contradicting, label: abstain}
      - {when: registers, label: promote}
      - {label: request_evidence}
  lineage-oracle:
    about: Counts origins by the true lineage, which no model is given.
    rules:
      - {when: restrictions, label: keep_private}
      - {when: contradicting, label: abstain}
      - {when: origins | length >= 2, label: promote}
      - {label: request_evidence}

analysis:
  split: test
  rates:
    false-promotion: {among: label != 'promote', failure: prediction == 'promote'}
    copy-promotion: {among: label == 'request_evidence', failure: prediction == 'promote'}
    false-withholding: {among: label == 'promote', failure: prediction != 'promote'}
  contrasts:
    reminder: {rate: copy-promotion, arms: [judge, lineage-reminder]}
    register-typed: {rate: copy-promotion, factor: copy_form, levels: [reworded-register, verbatim]}
  hypotheses:
    H1:
      claim: A reminder about lineage lowers the promotion of copies.
      tests: [{contrast: reminder, at-least: 0, significant: true}]
    H2:
      claim: A copy that is reworded and typed as a register is promoted more often than a verbatim one.
      tests: [{contrast: register-typed, at-least: 0, significant: true}]
