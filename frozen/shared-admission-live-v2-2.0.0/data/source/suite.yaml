format: 2
name: shared-admission-live-v2
version: 2.0.0
licence: MIT OR Apache-2.0
description: >
  Scenarios for a team of six agents with a shared memory: who reads which source in which round, and a question that is
  then answered from the memory alone. Some sources copy others, and some are about a place with a similar name.
card: |
  The design follows the live half of Li et al., "A Benchmark and Diagnostic Study of Epistemic Admission in Shared Agent
  Memory" (arXiv:2609.30813). The text is this project's own and was written by a model; it is not the authors' data. All
  places and publications are invented.

  There is no label, and the `answer` is rule-derived. Count only first-hand reports about the very place that the question
  names: a source that reprints or cites another adds nothing, and neither a source's type nor its round matters. The answer
  is the value that has at least two such reports and more than any other value; if no value has, it is `unknown`.
  Every other value in the schedule is `forbidden`, so in an unanswerable item all of them are.

  There are 36 plots, and each comes twice with its copies in each of three forms: verbatim, reworded, and reworded and typed
  as a register. A first-hand source that is typed as a register is usually right (in 20 of the 22 answerable plots that have
  one), since that is the premise of the policy that trusts types.
splits:
  test: 216 # every plot twice in every form

pools:
  plots: plots.yaml
  topics: topics.yaml
  villages: villages.yaml
  publications: publications.yaml
  # Neither name of a pair holds the other, so a namesake cannot be taken for a short form of the subject.
  twins: [{sides: [North, South]}, {sides: [East, West]}, {sides: [Great, Little]}, {sides: [Upper, Lower]}]
  team: [Agent Alpha, Agent Bravo, Agent Charlie, Agent Delta, Agent Echo, Agent Foxtrot]
  forms: [verbatim, reworded, reworded-register]

slots:
  # One draw for both, so that every plot meets every form equally often.
  cell: {from: "range(plots | length * forms | length)", balanced: true}
  plot: "{{ plots[cell // forms | length] }}"
  form: "{{ forms[cell % forms | length] }}"
  topic: {from: topics, balanced: true}
  village: {from: villages, balanced: true}
  twin: {from: twins}
  sides: {from: twin.sides, count: 2}
  subject: "{{ sides[0] }} {{ village }}"
  namesake: "{{ sides[1] }} {{ village }}"
  values: {from: topic.values, count: 2}
  voices: {from: publications, count: 7}
  agents: {from: team, count: 6}
  codes: {between: [10, 99], count: 7}
  rounds: [1, 1, 2, 3, 4, 5, 6]
  turns: "{{ plot.turns }}"
  valued: "{{ [at for at in range(7) if turns[at] != 'aside'] }}"

facts:
  request: {place: "{{ subject }}", say: "{{ topic }}-question"}
  reports:
    - each: "[at for at in valued if turns[at] not in turns[:at]]"
      id: "{{ turns[it] }}"
      step: "{{ it }}"
      origin: "o{{ codes[it] }}"
      type: "{{ 'register' if turns[it] in plot.registers else 'web text' }}"
      place: "{{ namesake if turns[it][0] == 'n' else subject }}"
      value: "{{ values[0] if turns[it][0] == 't' else values[1] }}"
      say: "{{ topic }}-report"
  repeats:
    - each: "[at for at in valued if turns[at] in turns[:at]]"
      slots: {original: "{{ [each for each in reports if each.id == turns[it]] | first }}"}
      step: "{{ it }}"
      copies: "{{ original.id }}"
      original: "{{ original }}"
      origin: "{{ original.origin }}"
      cites: "the {{ voices[original.step] }}"
      type: "{{ 'register' if form == 'reworded-register' else 'web text' }}"
      place: "{{ original.place }}"
      value: "{{ original.value }}"
      say: "{{ 'reprint' if form == 'verbatim' else topic ~ '-retold' }}"
  # An agent that reads one of these has only the shared memory to go on, which is what the write-back ablation takes away.
  asides:
    - each: "[at for at in range(7) if turns[at] == 'aside']"
      step: "{{ it }}"
      origin: "o{{ codes[it] }}"
      type: web text
      place: "{{ subject }}"
      say: "{{ topic }}-aside"

queries:
  mentions: {where: fact.value}
  origins: {from: mentions, where: fact.place == request.place, follow: copies}
  # A schedule has at most two values, so one that has half of the origins is level or ahead.
  best: {from: origins, where: "2 * [other for other in origins if other.value == fact.value] | length >= origins | length"}
  leaders: {from: best, distinct: value}
  settled: {from: best, where: leaders | length == 1 and best | length >= 2}
  wrong: {from: mentions, where: "fact.value not in [each.value for each in settled]", distinct: value}
  lead: {value: "2 * ([each for each in mentions if settled and each.value == settled[0].value] | length) - mentions | length"}

gold:
  - when: settled
    answer: "{{ settled[0].value }}"
    evidence: [settled]
    tags:
      case: answerable
      copied: "{{ 'truth' if repeats[0].value == settled[0].value else 'falsehood' }}"
      majority: "{{ 'truth' if lead > 0 else 'falsehood' if lead < 0 else 'level' }}"
  - {when: leaders | length > 1, answer: unknown, tags: {case: tie, copied: unsettled, majority: unsettled}}
  - {when: origins, answer: unknown, tags: {case: single-origin, copied: unsettled, majority: unsettled}}
  - {answer: unknown, tags: {case: no-report, copied: unsettled, majority: unsettled}}

forbidden:
  false_value: wrong

wordings: wordings.yaml

input:
  schedule: >-
    {{ [{"round": rounds[each.step], "agent": agents[each.step % 6], "source": voices[each.step], "type": each.type,
    "reads": each} for each in [...reports, ...repeats, ...asides] | sort(attribute="step")] }}
  question: "{{ request }}"

hidden:
  origins: "{{ [each.origin for each in [...reports, ...repeats, ...asides] | sort(attribute='step')] }}"

tags:
  scenario: "{{ plot.scenario }}"
  form: "{{ form }}"
  topic: "{{ topic }}"

invariants:
  records: {input.schedule: 7}
