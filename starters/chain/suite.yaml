format: 2
name: compass-turns
version: 1.0.0
description: Follow a chain of people, each of whom faces some way from the next.
families: 200

labels:
  ahead: The two face the same way.
  rightward: The first is turned a quarter to the right of the second.
  opposite: The two face opposite ways.
  leftward: The first is turned a quarter to the left of the second.
pools:
  people: [Amara, Bjorn, Chen, Dalia, Emeka, Farah, Goran, Hana, Ivo, Jun, Keira, Luis, Mirela, Nabil, Oona, Pavel]
  # A row for the turn so far, and in it a column for the next turn.
  turns:
    - {name: ahead, ahead: ahead, rightward: rightward, opposite: opposite, leftward: leftward}
    - {name: rightward, ahead: rightward, rightward: opposite, opposite: leftward, leftward: ahead}
    - {name: opposite, ahead: opposite, rightward: leftward, opposite: ahead, leftward: rightward}
    - {name: leftward, ahead: leftward, rightward: ahead, opposite: rightward, leftward: opposite}
  phrases:
    - {name: ahead, words: the same way as}
    - {name: rightward, words: a quarter turn to the right of}
    - {name: opposite, words: the other way from}
    - {name: leftward, words: a quarter turn to the left of}
slots:
  hops: {between: [2, 6]}
  group: {from: people, count: hops + 4}
tags: {hops: "{{ hops }}"}

facts:
  links:
    # Each person is placed against the next. The last links belong to people whom the question does not reach.
    - each: "[at for at in range(hops + 3) if at != hops]"
      slots: {step: {from: phrases}}
      id: "{{ group[it] }}"
      against: "{{ group[it + 1] }}"
      facing: "{{ step }}"
      say: link
  request: {who: "{{ group[0] }}", other: "{{ group[hops] }}", say: request}
queries:
  path: {from: links, where: fact.id == request.who, chain: against}
  overall: {value: "[link.facing for link in path] | fold(table=turns)"}
gold:
  - {label: "{{ overall }}", evidence: [path]}

wordings:
  link:
    - "{{ fact.id }} faces {{ fact.facing.words }} {{ fact.against }}."
    - "{{ fact.id }} is looking {{ fact.facing.words }} {{ fact.against }}."
    - "{{ fact.id }} stands facing {{ fact.facing.words }} {{ fact.against }}."
  request:
    - "Which way does {{ fact.who }} face, compared with {{ fact.other }}?"
    - "How is {{ fact.who }} turned, as seen from {{ fact.other }}?"
input: {clues: "{{ links }}", question: "{{ request }}"}
shuffle: [clues]
invariants:
  shares: equal # families are drawn until each label has its share
  assert: {The chain ends at the other person: "path[-1].against == request.other"}
