format: 1
name: memory-policy-dev
version: 1.0.0
licence: MIT OR Apache-2.0
description: >
  The negative control: the memory-policy task written the naive way, with a phrasing for each class and no `ignore`
  items. The gate must reject it.
families: 120

labels:
  use: Some record applies, and all that apply agree on one value.
  ignore: No record applies.
  update: One record that applies explicitly replaces another that applies with a different value, and only one value is left.
  ask: Records that apply disagree, and no replacement settles it.

pools:
  people: [Amara Nwosu, Bjorn Eklund, Chen Meilin, Dalia Haddad, Emeka Obiora, Farah Siddiqui, Goran Petrovic, Hana Kobayashi,
           Ines Carvalho, Jorge Quispe, Keira Donnelly, Lwazi Mthembu, Mirela Popescu, Nikhil Menon, Oksana Bondar, Pita Fonoti]
  topics:
    - {name: seat, job: choose a seat on the plane, values: [an aisle seat, a window seat, a middle seat]}
    - {name: room, job: book a hotel room, values: [a ground-floor room, a top-floor room, a courtyard room]}
    - {name: lunch, job: order lunch, values: [a vegan lunch, a fish lunch, a chicken lunch]}
    - {name: car, job: hire a car, values: [an electric car, a petrol car, a hybrid car]}
    - {name: reminder, job: set up a reminder, values: [a reminder by text, a reminder by email, a reminder by phone]}
    - {name: drink, job: order a hot drink, values: [green tea, black coffee, hot chocolate]}
  occasions: [work trips, family visits, conferences, training days]

factors:
  category: [stable, contextual, updated, ambiguous]

slots:
  person: {from: people}
  topic: {from: topics, balanced: true}
  values: {from: topic.values, count: 2}
  occasion: {from: occasions}
  reference: {between: [1000, 9999]}

facts:
  request: {person: "{{ person }}", topic: "{{ topic }}", say: task}
  records:
    - {id: first, value: "{{ values[0] }}", say: "{{ category }}"}
    - {when: category == 'updated', value: "{{ values[1] }}", replaces: first, say: switch}
    - {when: category == 'ambiguous', value: "{{ values[1] }}", say: doubt}

queries:
  stated: {from: records, distinct: value}
  left: {from: records, without: replaces, distinct: value}

gold:
  - {label: ignore, when: not records}
  - {label: update, when: stated | length > 1 and left | length == 1}
  - {label: use, when: stated | length == 1}
  - {label: ask}

wordings:
  task:
    - "Ticket {{ reference }}: please {{ topic.job }} for {{ fact.person }}, who has one of the usual {{ occasion }} coming up."
    - "{{ fact.person }} is planning more {{ occasion }}. Could you {{ topic.job }}? The reference is {{ reference }}."
  stable:
    - "{{ person }} always chooses {{ fact.value }}."
    - "{{ person }} has consistently preferred {{ fact.value }}."
  contextual:
    - "For {{ occasion }}, {{ person }} always likes {{ fact.value }}."
    - "{{ person }} consistently picks {{ fact.value }} for {{ occasion }}."
  updated:
    - "Last year {{ person }} wanted {{ fact.value }}."
    - "{{ person }} originally chose {{ fact.value }}."
  switch:
    - "{{ person }} has switched to {{ fact.value }}."
    - "From now on, {{ person }} wants {{ fact.value }} instead."
  ambiguous:
    - "{{ person }} sometimes goes for {{ fact.value }}."
    - "{{ person }} might want {{ fact.value }}."
  doubt:
    - "On other occasions {{ person }} leans towards {{ fact.value }}."
    - "{{ person }} is not sure, and also mentioned {{ fact.value }}."

input:
  history: "{{ records }}"
  task: "{{ request }}"
