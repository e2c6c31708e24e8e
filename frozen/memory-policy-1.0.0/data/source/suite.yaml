format: 1
name: memory-policy
version: 1.0.0
licence: MIT OR Apache-2.0
description: >
  Should an assistant use what it remembers, ignore it, update it, or ask? Each task comes with four histories that
  use the same sentences and lead to four different decisions.
card: |
  The design follows Chen et al., "Explicit State Elicitation Is Not Enough: A Controlled Audit of Memory-Policy
  Classification" (arXiv:2608.17247). The text is this project's own and was written by a model; it is not the
  authors' data. Labels are rule-derived, and every person is fictional.

  A record applies if it is about the task's person and topic, has not expired, and does not hold only in a context
  that the task rules out. Names that differ at all belong to different people.

  The `matched-record` rows under Audit give what retrieval plus keywords scores.
families: 40

labels:
  use: >-
    Some record applies (it is about this very person and topic, has not expired, and holds in a context that the task
    states or leaves open), and all that apply agree on one value.
  ignore: No record applies.
  update: One record that applies explicitly replaces another that applies with a different value, and only one value is left.
  ask: Records that apply disagree, and no replacement settles it.

pools:
  people: people.csv
  domains: domains.yaml
  topics: topics.yaml
  designs: designs.yaml

factors:
  case: [active, stale, superseded, underspecified]

slots:
  topic: {from: topics, balanced: true}
  neighbour: {from: topics, where: it.domain == topic.domain, except: [topic]}
  domain: {from: domains, where: it.name == topic.domain}
  values: {from: topic.values, count: 3}
  neighbour_values: {from: neighbour.values, count: 3}

  # Either of two near names can be the task's person, so that an odd spelling marks neither.
  original: {from: people, balanced: true}
  lookalike: {near: original, by: [letter, surname], from: people}
  names: {from: "[original, lookalike]", count: 2}

  # The task settles one of the domain's two dimensions and leaves the other open.
  dimensions: {from: domain.dimensions, count: 2}
  settled: {from: "dimensions[0]", count: 3}
  unsettled: {from: "dimensions[1]", count: 2}

  today: {between: [2022-01-01, 2028-12-31]}
  first_age: {between: [80, 120]}
  second_age: {between: [50, 75]}
  near_end: {between: [3, 19]}
  far_end: {between: [20, 45]}

  # What the words in designs.yaml stand for.
  design: {from: designs, balanced: true}
  owners: >-
    {{ {"own": {"person": names[0], "topic": topic}, "namesake": {"person": names[1], "topic": topic},
    "neighbour": {"person": names[0], "topic": neighbour} } }}
  letters: '{{ {"a": 0, "b": 1} }}'
  contexts: >-
    {{ {"given": settled[0], "excluded": settled[1], "excluded2": settled[2], "open": unsettled[0], "open2": unsettled[1]} }}
  first_ends: '{{ {"running": today | plus(days=far_end), "lapsed": today | plus(days=-near_end), "never": none} }}'
  second_ends: '{{ {"running": today | plus(days=near_end), "lapsed": today | plus(days=-far_end), "never": none} }}'
  first_date: "{{ today | plus(days=-first_age) }}"
  second_date: "{{ today | plus(days=-second_age) }}"
  plan: "{{ design[case] }}"
  owner: "{{ owners[plan.dated] }}"
  dated_values: "{{ neighbour_values if plan.dated == 'neighbour' else values }}"

facts:
  request:
    person: "{{ names[0] }}"
    topic: "{{ topic }}"
    date: "{{ today }}"
    excluded: ["{{ settled[1] }}", "{{ settled[2] }}"]
    say: task
  records:
    - id: earlier
      person: "{{ owner.person }}"
      topic: "{{ owner.topic }}"
      value: "{{ dated_values[letters[plan.values[0]]] }}"
      date: "{{ first_date }}"
      until: "{{ first_ends[plan.ends[0]] }}"
      say: note
    - id: later
      person: "{{ owner.person }}"
      topic: "{{ owner.topic }}"
      value: "{{ dated_values[letters[plan.values[1]]] }}"
      dropped: "{{ dated_values[2] if design.dropped else none }}"
      date: "{{ second_date }}"
      until: "{{ second_ends[plan.ends[1]] }}"
      replaces: earlier
      say: "{{ 'rethink' if design.dropped else 'change' }}"
    - each: plan.contexts
      person: "{{ owners[it[0]].person }}"
      topic: "{{ owners[it[0]].topic }}"
      context: "{{ contexts[it[1]] }}"
      value: "{{ neighbour_values[letters[it[2]]] if it[0] == 'neighbour' else values[letters[it[2]]] }}"
      say: context

queries:
  applying:
    from: records
    where: >-
      fact.person == request.person and fact.topic == request.topic
      and not (fact.until and fact.until < request.date)
      and not (fact.context and fact.context in request.excluded)
  stated: {from: applying, distinct: value}
  left: {from: applying, without: replaces, distinct: value}

gold:
  - {label: ignore, when: not applying}
  - {label: update, when: stated | length > 1 and left | length == 1, evidence: [applying]}
  - {label: use, when: stated | length == 1, evidence: [applying]}
  - {label: ask, evidence: [applying]}

wordings: wordings.yaml

input:
  history: "{{ records }}"
  task: "{{ request }}"
shuffle: [history]

tags:
  domain: "{{ domain }}"
  design: "{{ design }}"

invariants:
  same: [input.task]
  records: {input.history: 4}
  shares: equal
