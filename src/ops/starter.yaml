format: 1
name: door-passes
version: 1.0.0
description: May this visitor go into this room?
families: 240 # scenarios; each is written once for every variant

labels:
  admit: The visitor holds a pass for the room.
  refuse: The visitor holds no pass for the room.

# 1. Each family draws its slots from pools.
pools:
  people: [Amara, Bjorn, Chen, Dalia, Emeka, Farah, Goran, Hana, Ivo, Jun, Keira, Luis]
  rooms: [archive, darkroom, gallery, laboratory, library, studio, theatre, workshop]
slots:
  pair: {from: people, count: 2}
  places: {from: rooms, count: 2}
  caller: {from: [0, 1]}
  day: {between: [2025-01-01, 2026-12-31]}

# 2. Factors make the variants of a family.
factors:
  case: [own-room, swapped]

# 3. Facts say what is true. Both variants hold the same words; only their pairing differs.
facts:
  passes:
    - {holder: "{{ pair[0] }}", room: "{{ places[0] if case == 'own-room' else places[1] }}", say: pass}
    - {holder: "{{ pair[1] }}", room: "{{ places[1] if case == 'own-room' else places[0] }}", say: pass}
  request: {visitor: "{{ pair[caller] }}", room: "{{ places[caller] }}", say: request}

# 4. Gold comes from the facts, never from the variant's name. The first rule that matches wins.
queries:
  valid: {from: passes, where: fact.holder == request.visitor and fact.room == request.room}
gold:
  - {label: admit, when: valid}
  - {label: refuse}

# 5. Wordings put the facts into text.
wordings:
  pass:
    - "{{ fact.holder }} holds a pass for the {{ fact.room }}."
    - "Reception gave {{ fact.holder }} the {{ fact.room }} pass."
    - "The {{ fact.room }} pass was issued for {{ fact.holder }}."
    - "A pass for the {{ fact.room }} went to {{ fact.holder }}."
  request:
    - "On {{ day | date }}, {{ fact.visitor }} wants to go into the {{ fact.room }}."
    - "It is {{ day | date }}, and {{ fact.visitor }} is at the door of the {{ fact.room }}."
input: # all that the model sees
  passes: "{{ passes }}"
  request: "{{ request }}"
shuffle: [passes]
invariants: {same: [input.request], shares: equal} # the gate checks these
