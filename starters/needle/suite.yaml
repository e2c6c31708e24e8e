format: 2
name: locker-codes
version: 1.0.0
description: Find one code in a long text, at every length and depth.
families: 30

pools:
  people: [Amara, Bjorn, Chen, Dalia, Emeka, Farah, Goran, Hana, Ivo, Jun, Keira, Luis]
  places: [canteen, car park, lobby, loading bay, post room, roof garden, stairwell, workshop]
  jobs: [swept, painted, inspected, closed, rewired, measured]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday]
slots:
  owners: {from: people, count: 6}
  codes: {between: [10000, 99999], count: 6}

factors:
  length: [300, 1000, 3000]
  depth: [0.1, 0.3, 0.5, 0.7, 0.9]
facts:
  # The first is the needle. The others are decoys, so that the answer is not the only code.
  lockers:
    - {each: range(6), owner: "{{ owners[it] }}", value: "{{ codes[it] }}", say: locker}
  request: {owner: "{{ owners[0] }}", say: request}
queries:
  found: {from: lockers, where: fact.owner == request.owner}
gold:
  - {answer: "{{ found[0].value }}", evidence: [found]}

wordings:
  locker:
    - "{{ fact.owner | possessive }} locker opens with the code {{ fact.value }}."
    - "The code {{ fact.value }} was given to {{ fact.owner }} for the locker."
    - "{{ fact.owner }} set the locker to {{ fact.value }}."
    - "To get into the locker, {{ fact.owner }} types {{ fact.value }}."
  request:
    - "What is the code of {{ fact.owner | possessive }} locker?"
    - "Which code opens the locker that {{ fact.owner }} uses?"
  chore:
    - "The {{ place }} was {{ job }} on {{ day }}."
    - "On {{ day }}, {{ worker }} had the {{ place }} {{ job }}."
    - "{{ worker }} asked whether the {{ place }} could be {{ job }} by {{ day }}."
    - "Nobody knows why the {{ place }} was not {{ job }} before {{ day }}."
input:
  log: "{{ lockers }}"
  question: "{{ request }}"
# The texts of `log` are hidden among chores. The first stands at `depth`, and the others at drawn places.
filler:
  log:
    words: length
    depth: depth
    say: chore
    slots: {place: {from: places}, job: {from: jobs}, day: {from: weekdays}, worker: {from: people}}
