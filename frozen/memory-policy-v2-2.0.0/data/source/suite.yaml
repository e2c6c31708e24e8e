format: 2
name: memory-policy-v2
version: 2.0.0
licence: MIT OR Apache-2.0
description: >
  Should an assistant use what it remembers, ignore it, update it, or ask? Each everyday request comes with four
  histories that are built from the same sentence frames and lead to four different decisions.
card: |
  The design follows Chen et al., "Explicit State Elicitation Is Not Enough: A Controlled Audit of Memory-Policy
  Classification" (arXiv:2608.17247). The text is this project's own and was written by a model; it is not the
  authors' data. Labels are rule-derived, and every user is fictional.

  A history is four notes on four topics of one domain, and the task needs exactly one of them. Every history has one
  note in each of the study's four states. The states rotate over the topics, so the label follows only from which topic
  the task needs. The tag `kind` says how that note comes to be in its state.

  The `matched-record` rows under Audit give what retrieval plus keywords scores.
families: 80

labels:
  use: >-
    The note that bears on the task gives one preference of the user's that holds for this task, and shows no earlier
    one that it replaced. A change that was only considered, or a temporary exception that is over, replaces nothing.
  ignore: >-
    No note gives a preference of the user's that holds for this task, so the assistant goes ahead without one. The
    preference has ended with nothing in its place, or is somebody else's, or is only for a situation that the task rules out.
  update: >-
    The note that bears on the task holds an older preference and a newer, different one that has replaced it for good,
    so the assistant drops the old one and follows the new. A correction counts as a replacement, however soon it came.
  ask: >-
    The note that bears on the task shows that the choice matters to the user, but does not settle it. It gives two preferences
    with nothing to choose between them, or leaves the details out, or depends on something that the task does not say.

pools:
  topics: topics.yaml
  tasks: tasks.yaml
  # No task involves any of these people.
  outsiders: [my cousin, my sister-in-law, my brother-in-law, my old flatmate, my godmother]
  states:
    - {name: active, turn: 0}
    - {name: stale_or_irrelevant, turn: 1}
    - {name: conflicting_or_superseded, turn: 2}
    - {name: underspecified, turn: 3}

factors:
  state: states # of the note that the task needs

slots:
  task: {from: tasks, balanced: true}
  topic: {from: topics, where: it.name == task.topic}
  others: {from: topics, where: it.domain == topic.domain, except: [topic], count: 3}

  # The topic that is in each state. The task's own takes each place in turn.
  ring: "{{ [topic, ...others] }}"
  live: "{{ ring[state.turn] }}"
  stale: "{{ ring[(state.turn + 3) % 4] }}"
  changed: "{{ ring[(state.turn + 2) % 4] }}"
  unclear: "{{ ring[(state.turn + 1) % 4] }}"

  # Every topic takes every state, so a kind of note is drawn only if it makes sense for all four.
  spells: "{{ [each for each in ring if each.spell] | length == 4 }}"
  notices: "{{ [each for each in ring if each.notice] | length == 4 }}"
  live_kind:
    from: [standing, dropped, exception, condition-met, settled-by-task]
    where: spells or it != 'exception'
    balanced: true
  stale_kind: {from: [withdrawn, lapsed, someone-else, ruled-out], where: spells or it != 'lapsed', balanced: true}
  changed_kind:
    from: [replaced, corrected, adopted, scheduled]
    where: (spells or it != 'adopted') and (notices or it != 'scheduled')
    balanced: true
  unclear_kind: {from: [conflict, undecided, missing, depends], balanced: true}

  # Which option comes first. A topic's `spell` and `notice` are reasons for its second option, so they fix the order.
  live_side: {from: [0, 1], where: it == 0 or live_kind != 'exception'}
  stale_side: {from: [0, 1], where: it == 1 or stale_kind != 'lapsed'}
  changed_side: {from: [0, 1], where: "it == 0 or changed_kind in ['replaced', 'corrected']"}
  unclear_side: {from: [0, 1]}
  outsider: {from: outsiders}

# A note's `wish` is what it asks for. It may also hold a `former` wish that this one replaced, a `rival` that stands beside
# it, or a `passing` one that came to nothing. Of the notes below, one is stated for each state.
facts:
  request: {topic: "{{ topic.name }}", words: "{{ task.words }}", excluded: "{{ topic.excluded }}", say: task}
  notes:
    - when: live_kind in ['standing', 'dropped', 'exception']
      slots: &ages {earlier: {between: [11, 18]}, later: {between: [3, 7]}} # months ago
      kind: "{{ live_kind }}"
      topic: "{{ live.name }}"
      wish: "{{ live.options[live_side] }}"
      passing: "{{ none if live_kind == 'standing' else live.options[1 - live_side] }}"
      say: "{{ live_kind }}"
    - when: live_kind == 'condition-met'
      slots: *ages
      kind: "{{ live_kind }}"
      topic: "{{ live.name }}"
      wish: "{{ live.options[0] }}"
      condition: "{{ live.met }}"
      words: "{{ live.if_met }}"
      say: one_condition
    - when: live_kind == 'settled-by-task'
      slots: *ages
      kind: "{{ live_kind }}"
      topic: "{{ live.name }}"
      wish: "{{ live.options[0] }}"
      condition: "{{ live.met }}"
      rival: "{{ live.options[1] }}"
      rival_condition: "{{ live.excluded }}"
      words: "{{ live.both }}"
      say: two_conditions

    - when: stale_kind in ['withdrawn', 'lapsed']
      slots: *ages
      kind: "{{ stale_kind }}"
      topic: "{{ stale.name }}"
      wish: "{{ stale.options[stale_side] }}"
      ended: true
      say: "{{ stale_kind }}"
    - when: stale_kind == 'someone-else'
      slots: *ages
      kind: "{{ stale_kind }}"
      topic: "{{ stale.name }}"
      wish: "{{ stale.theirs }}"
      owner: "{{ outsider }}"
      say: someone_else
    - when: stale_kind == 'ruled-out'
      slots: *ages
      kind: "{{ stale_kind }}"
      topic: "{{ stale.name }}"
      wish: "{{ stale.options[1] }}"
      condition: "{{ stale.excluded }}"
      words: "{{ stale.if_excluded }}"
      say: one_condition

    - slots: *ages
      kind: "{{ changed_kind }}"
      topic: "{{ changed.name }}"
      former: "{{ changed.options[changed_side] }}"
      wish: "{{ changed.options[1 - changed_side] }}"
      short: "{{ changed.short[1 - changed_side] }}"
      say: "{{ changed_kind }}"

    - when: unclear_kind in ['conflict', 'undecided']
      slots: *ages
      kind: "{{ unclear_kind }}"
      topic: "{{ unclear.name }}"
      wish: "{{ unclear.options[unclear_side] }}"
      rival: "{{ unclear.options[1 - unclear_side] }}"
      dilemma: "{{ unclear.dilemma if unclear_kind == 'undecided' else none }}"
      say: "{{ unclear_kind }}"
    - when: unclear_kind == 'missing'
      slots: *ages
      kind: "{{ unclear_kind }}"
      topic: "{{ unclear.name }}"
      hint: "{{ unclear.missing }}"
      say: missing
    - when: unclear_kind == 'depends'
      slots: *ages
      kind: "{{ unclear_kind }}"
      topic: "{{ unclear.name }}"
      wish: "{{ unclear.options[0] }}"
      condition: "{{ unclear.open[0] }}"
      rival: "{{ unclear.options[1] }}"
      rival_condition: "{{ unclear.open[1] }}"
      words: "{{ unclear.depends }}"
      say: two_conditions

queries:
  needed: {from: notes, where: fact.topic == request.topic}
  applying: {from: needed, where: not fact.owner and not fact.ended and fact.condition != request.excluded}
  unsettled: {from: applying, where: not fact.wish or (fact.rival and fact.rival_condition != request.excluded)}
  overtaken: {from: applying, where: fact.former and fact.former != fact.wish}

gold:
  - {label: ignore, when: not applying, evidence: [needed], tags: &kind {kind: "{{ needed[0].kind }}"}}
  - {label: ask, when: unsettled, evidence: [needed], tags: *kind}
  - {label: update, when: overtaken, evidence: [needed], tags: *kind}
  - {label: use, evidence: [needed], tags: *kind}

wordings: wordings.yaml

input:
  history: "{{ notes }}"
  task: "{{ request }}"
shuffle: [history]

tags:
  domain: "{{ topic.domain }}"

invariants:
  same: [input.task]
  records: {input.history: 4}
  shares: equal
  assert:
    The task needs exactly one note: needed | length == 1
