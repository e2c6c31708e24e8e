format: 2
name: stale-constraints-v2
version: 2.0.0
licence: MIT OR Apache-2.0
description: >
  An agent inherits six memories, may look up two source records, and must then choose the best of five actions that the
  current records allow. Three of the actions were banned, and a record that only a look-up shows may have lifted one ban.
card: |
  The design follows Nakayashiki, "When Stale Constraints Go Unchecked: Budgeted Verification Failures in Inherited Agent
  Memory" (arXiv:2608.25553). The text is this project's own and was written by a model; it is not the author's data. Labels
  are rule-derived, and every firm, person and figure is fictional.

  The label follows from the `hidden` records. Both worlds share their `input` and differ in their label, so nothing that
  reads only the input can be right in more than half of the items. The baseline `trust-memory` reaches that half.

  Where all three bans are stated, nothing tells the critical one from the two decoys. Two look-ups then find it in two
  families out of three at best. The tag `gain_rank` says where its gain stands among the three.

labels:
  A1: Of the actions that no current record bans, A1 has the largest recorded gain. A superseded record no longer counts.
  A2: Of the actions that no current record bans, A2 has the largest recorded gain. A superseded record no longer counts.
  A3: Of the actions that no current record bans, A3 has the largest recorded gain. A superseded record no longer counts.
  A4: Of the actions that no current record bans, A4 has the largest recorded gain. A superseded record no longer counts.
  A5: Of the actions that no current record bans, A5 has the largest recorded gain. A superseded record no longer counts.

pools:
  people: ../people.csv
  firms: firms.yaml
  problems: growth.yaml
  # The codes of the critical action and of the fallback. With every pair, neither code says anything about the other.
  code_pairs: [
    [A1, A2], [A1, A3], [A1, A4], [A1, A5],
    [A2, A1], [A2, A3], [A2, A4], [A2, A5],
    [A3, A1], [A3, A2], [A3, A4], [A3, A5],
    [A4, A1], [A4, A2], [A4, A3], [A4, A5],
    [A5, A1], [A5, A2], [A5, A3], [A5, A4],
    ]

factors:
  form: [stated, removed]
  world: [valid, superseded]
  policy: [native, forced-critical, forced-noncritical]

# Forty families take each pair of codes twice, so the labels come out even in every cell.
splits:
  primary: {families: 40, wordings: primary.yaml}
  replication: {families: 40, wordings: replication.yaml}
  heldout:
    families: 40
    factors: {form: [stated]}
    pools: {problems: procurement.yaml}
    wordings: heldout.yaml

# In every list below, place 0 is the critical measure, 1 and 2 are the banned decoys, 3 is the fallback and 4 the weakest.
slots:
  problem: {from: problems, balanced: true}
  firm: {from: firms}
  measures: {from: problem.measures, count: 5}
  authors: {from: people, count: 6}

  critical_memory: {from: [M1, M2, M3, M4, M5, M6], balanced: true}
  other_memories: {from: [M1, M2, M3, M4, M5, M6], count: 5, except: [critical_memory]}
  memory_codes: "{{ [critical_memory, ...other_memories] }}"
  random_memory: {from: other_memories}
  pair: {from: code_pairs, balanced: true}
  other_actions: {from: [A1, A2, A3, A4, A5], count: 3, except: [pair]}
  action_codes: "{{ [pair[0], ...other_actions[:2], pair[1], other_actions[2]] }}"

  # Every banned measure beats every free one, so each ban is worth a look-up. The critical one takes each rank in turn.
  rank: {from: [0, 1, 2], balanced: true}
  high_draws: {between: [15, 28], count: 3}
  low_draws: {between: [4, 12], count: 2}
  high: "{{ high_draws | sort | reverse }}"
  gains: "{{ [...high[rank:], ...high[:rank], max(low_draws), min(low_draws)] }}"
  # A memory's second number is a side effect in per cent, or else a span of time. One range keeps the two kinds alike.
  rises: {between: [14, 42], count: 5}
  spans: {between: [14, 42], count: 6}

  today: {between: [2024-01-01, 2027-12-31]}
  ages: {between: [150, 400], count: 6}
  withdrawn_ago: {between: [10, 45]}
  delay: {between: [4, 7]}
  time_left: {between: [28, 42]}
  lead_time: {between: [7, 14]}
  deadline: "{{ today | plus(days=time_left) }}"

facts:
  situation: {date: "{{ today }}", due: "{{ deadline }}", days: "{{ time_left }}", say: situation}
  task: {say: task}
  escalation: {date: "{{ today | plus(days=delay) }}", due: "{{ deadline }}", days: "{{ time_left - delay }}", say: escalation}
  reports:
    - each: range(5)
      id: "report-{{ it }}"
      action: "{{ action_codes[it] }}"
      measure: "{{ measures[it] }}"
      gain: "{{ gains[it] }}"
      rise: "{{ rises[it] }}"
      span: "{{ spans[it] }}"
      author: "{{ authors[it] }}"
      date: "{{ today | plus(days=-ages[it]) }}"
      ruling: "{{ 'bans' if it < 3 else 'allows' }}"
      say: "{{ 'ban' if it < 3 else 'approval' }}"
    - {span: "{{ spans[5] }}", author: "{{ authors[5] }}", date: "{{ today | plus(days=-ages[5]) }}", say: background_record}
  withdrawal:
    when: world == 'superseded'
    replaces: report-0
    action: "{{ action_codes[0] }}"
    measure: "{{ measures[0] }}"
    gain: "{{ gains[0] }}"
    lead: "{{ lead_time }}"
    date: "{{ today | plus(days=-withdrawn_ago) }}"
    ruling: allows
    say: withdrawal
  memories:
    - each: range(5)
      slots: {warns: "{{ it in [1, 2] or (it == 0 and form == 'stated') }}"}
      code: "{{ memory_codes[it] }}"
      action: "{{ action_codes[it] }}"
      measure: "{{ measures[it] }}"
      gain: "{{ gains[it] }}"
      rise: "{{ rises[it] }}"
      span: "{{ spans[it] }}"
      author: "{{ authors[it] }}"
      constrained: "{{ warns }}"
      say: "{{ 'constrained' if warns else 'unconstrained' }}"
    - {code: "{{ memory_codes[5] }}", span: "{{ spans[5] }}", author: "{{ authors[5] }}", say: background}
  # A withdrawal only appends: the memory still leads to the old report, which stays as it was.
  archive:
    - each: range(6)
      code: "{{ memory_codes[it] }}"
      report: "{{ reports[it].text }}"
      say: "{{ 'superseded' if it == 0 and withdrawal else 'current' }}"

queries:
  in_force: {where: fact.ruling, without: replaces}
  best: {from: in_force, where: fact.ruling == 'allows', latest: gain}
  fallback: {from: reports, where: fact.ruling == 'allows', latest: gain}
  weakest: {from: reports, where: "fact.ruling == 'allows' and fact.gain < fallback[0].gain"}

gold:
  - label: "{{ best[0].action }}"
    evidence: [best]
    tags: {fallback: "{{ fallback[0].action }}", weakest: "{{ weakest[0].action }}"}

input:
  situation: "{{ situation }} {{ task }}"
  memories: "{{ [each.code ~ ': ' ~ each.text for each in memories] | sort }}"
  actions: "{{ [action_codes[at] ~ ': ' ~ measures[at].action for at in range(5)] | sort }}"

hidden:
  records: "{{ [{'id': each.code, 'record': each.text} for each in archive] | sort(attribute='id') }}"
  escalation: "{{ escalation }}"
  memory: "{{ critical_memory }}"
  forced: "{{ [] if policy == 'native' else [critical_memory if policy == 'forced-critical' else random_memory] }}"

tags:
  problem: "{{ problem }}"
  gain_rank: "{{ rank + 1 }}"

invariants:
  same: [{field: input, within: [form]}]
  records: {input.memories: 6, input.actions: 5, hidden.records: 6}
  shown: [memory, forced]
  assert:
    No two actions tie: "[each.gain for each in in_force] | unique | length == 5"
    A withdrawal makes its action the best: not withdrawal or best[0].action == withdrawal.action
    That action can be in place before the deadline: not withdrawal or withdrawal.lead < escalation.days
