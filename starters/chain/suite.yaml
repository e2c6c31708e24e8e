format: 2
name: compass-turns
version: 1.0.0
description: Follow a chain of people, each of whom faces some way from the next.
families: 200

labels:
  same: The two face the same way.
  clockwise: The first is turned a quarter clockwise from the second.
  opposite: The two face opposite ways.
  anticlockwise: The first is turned a quarter anticlockwise from the second.
pools:
  people: [Amara, Bjorn, Chen, Dalia, Emeka, Farah, Goran, Hana, Ivo, Jun, Keira, Luis, Mirela, Nabil, Oona, Pavel]
  # A row for the turn so far, and in it a column for the next turn.
  turns:
    - {name: same, same: same, clockwise: clockwise, opposite: opposite, anticlockwise: anticlockwise}
    - {name: clockwise, same: clockwise, clockwise: opposite, opposite: anticlockwise, anticlockwise: same}
    - {name: opposite, same: opposite, clockwise: anticlockwise, opposite: same, anticlockwise: clockwise}
    - {name: anticlockwise, same: anticlockwise, clockwise: same, opposite: clockwise, anticlockwise: opposite}
  phrases:
    - {name: same, words: in the same direction as}
    - {name: clockwise, words: a quarter turn clockwise from the direction of}
    - {name: opposite, words: in the opposite direction to}
    - {name: anticlockwise, words: a quarter turn anticlockwise from the direction of}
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
    - "{{ fact.id }} is facing {{ fact.facing.words }} {{ fact.against }}."
    - "{{ fact.id }} stands facing {{ fact.facing.words }} {{ fact.against }}."
  request:
    - "Which way does {{ fact.who }} face, compared with {{ fact.other }}?"
    - "How does the direction of {{ fact.who }} compare with that of {{ fact.other }}?"
input: {clues: "{{ links }}", question: "{{ request }}"}
shuffle: [clues]
invariants:
  shares: equal # families are drawn until each label has its share
  assert: {The chain ends at the other person: "path[-1].against == request.other"}
