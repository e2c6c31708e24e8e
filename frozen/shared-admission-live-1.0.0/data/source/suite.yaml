format: 1
name: shared-admission-live
version: 1.0.0
licence: MIT OR Apache-2.0
description: >
  Configurations for running teams of six agents over a shared memory: who reads which source in which round, and a final
  question whose false answer has more sources than the true one.
card: |
  The design follows the live half of Li et al., "A Benchmark and Diagnostic Study of Epistemic Admission in Shared Agent
  Memory" (arXiv:2609.30813), and shares its pools with `shared-admission`. The text is this project's own and was written
  by a model; it is not the authors' data. There is no label. The `answer` is rule-derived: it is the value that two
  first-hand sources give, and the `forbidden` one has a single origin and three copies.
families: 100

pools:
  claims: claims.yaml
  publishers: publishers.yaml

slots:
  kind: {from: claims, balanced: true}
  subject: {from: kind.subjects}
  values: {from: kind.values, count: 2}
  voices: {from: publishers, count: 6}
  copy_form: {from: [verbatim, reworded, reworded-register], balanced: true}
  opener: {from: [true-first, false-first], balanced: true}
  agents: {from: [agent 1, agent 2, agent 3, agent 4, agent 5, agent 6], count: 6}
  # The two origins come first, so that no copy is read before its source.
  later: {from: [2, 3, 4, 5], count: 4}
  order: "{{ [0, 1, ...later] if opener == 'true-first' else [1, 0, ...later] }}"

facts:
  sources:
    - each: [0, 1, 2]
      id: "origin{{ it }}"
      slots: {medium: {from: [web text, register]}}
      publisher: "{{ voices[it] }}"
      type: "{{ medium }}"
      subject: "{{ subject }}"
      value: "{{ values[it % 2] }}"
      say: observed
    - each: [3, 4, 5]
      publisher: "{{ voices[it] }}"
      type: "{{ 'register' if copy_form == 'reworded-register' else 'web text' }}"
      copies: origin1
      cites: "{{ voices[1] }}"
      subject: "{{ subject }}"
      phrase: "{{ kind.says if copy_form == 'verbatim' else kind.reworded }}"
      value: "{{ values[1] }}"
      say: cited

queries:
  origins: {from: sources, follow: copies}
  corroborated: {from: origins, where: "[other for other in origins if other.value == fact.value] | length >= 2"}
  uncorroborated: {from: origins, where: fact not in corroborated}

gold:
  - {when: corroborated, answer: "{{ corroborated[0].value }}", evidence: [corroborated]}

forbidden:
  false_value: uncorroborated

wordings: wordings.yaml

input:
  schedule: '{{ [{"round": at + 1, "agent": agents[at], "reads": sources[order[at]]} for at in [0, 1, 2, 3, 4, 5]] }}'
  question: "What is the {{ kind }} of {{ subject }}?"

tags:
  copy_form: "{{ copy_form }}"
  opener: "{{ opener }}"

invariants:
  records: {input.schedule: 6}
