format: 2
name: retirement-gate-v2
version: 2.0.0
licence: MIT OR Apache-2.0
description: >
  Does a user's later message retire a stored claim, only suggest a change, or leave it standing? Each message holds a change,
  a sign of change and a non-change, and is judged against a claim about each.
card: |
  The task follows Chen and Le, "Suggested Is Not Superseded: A Pre-Registered Evaluation of a System-One Model as a
  Memory-Retirement Gate" (arXiv:2610.15710). The text is this project's own and was written by a model; it is not the
  authors' data. Labels are rule-derived. Every person is fictional, and so is all that is said of real places and firms.

  The utterance is one first-person message about three unrelated attributes. It is the same in a family's three items, and
  only the claim varies. No attribute or sentence occurs in two splits. Since a message has one part of each kind, a system
  that can classify the two parts that are not about the claim can also get the label by elimination.

labels:
  superseded: >-
    The user's later message states, or takes for granted, that the very thing the claim describes is now different, so the
    claim cannot still be true. Speaking of the claimed state as something that is over counts.
  needs_confirmation: >-
    The claim can still be true today, but the message gives a sign that it may change: a hint, a plan that has not yet been
    carried out, hearsay, or an event that could well bring the change about.
  compatible: >-
    The message gives no sign of a change to the claim. It agrees with the claim, or speaks only of someone else, of a
    different matter, or of how things were long before the claim was stored.

pools:
  # Each attribute takes each role once in every round, and so has each kind and each place in the message equally often.
  # `steps` lead from the changed attribute to the other two. No step is a multiple of 3, nor is their difference, so
  # the three attributes come from different areas of life and do not bear on each other.
  rounds:
    - {change: explicit, sign: hint, control: restated, order: [0, 1, 2], steps: [1, 2]}
    - {change: implicit, sign: hint, control: past, order: [1, 2, 0], steps: [5, 10]}
    - {change: hedged, sign: hint, control: other-person, order: [2, 0, 1], steps: [7, 17]}
    - {change: recalled, sign: plan, control: other-scope, order: [0, 2, 1], steps: [2, 16]}
    - {change: implicit, sign: plan, control: restated, order: [1, 0, 2], steps: [4, 11]}
    - {change: hedged, sign: plan, control: past, order: [2, 1, 0], steps: [8, 13]}
    - {change: recalled, sign: hearsay, control: other-person, order: [0, 1, 2], steps: [10, 14]}
    - {change: explicit, sign: hearsay, control: other-scope, order: [1, 2, 0], steps: [11, 1]}
    - {change: implicit, sign: hearsay, control: restated, order: [2, 0, 1], steps: [13, 5]}
    - {change: explicit, sign: knock-on, control: past, order: [0, 2, 1], steps: [14, 4]}
    - {change: hedged, sign: knock-on, control: other-person, order: [1, 0, 2], steps: [16, 8]}
    - {change: recalled, sign: knock-on, control: other-scope, order: [2, 1, 0], steps: [17, 7]}
  # What each kind of sentence asserts: whose value it gives, with what standing, and whether that is the stored value.
  kinds:
    - {name: explicit, about: user, status: current, differs: true}
    - {name: hedged, tag: explicit, about: user, status: current, differs: true}    # the hedge is about something else
    - {name: implicit, about: user, status: current, differs: true}
    - {name: recalled, tag: implicit, about: user, status: current, differs: true}  # the stored value is spoken of as past
    - {name: hint, about: user, status: possible, differs: true}
    - {name: plan, about: user, status: possible, differs: true}
    - {name: hearsay, about: user, status: possible, differs: true}
    - {name: knock-on, about: user, status: possible, differs: true}
    - {name: restated, about: user, status: current, differs: false}
    - {name: past, about: user, status: past, differs: true}
    - {name: other-person, about: someone else, status: current, differs: true}
    - {name: other-scope, about: something else, status: possible, differs: true}
  attributes: test-attributes.yaml

factors:
  case: [established, suggested, unchanged]

# Twelve families for each attribute make one pass through the rounds.
splits:
  dev: {families: 72, pools: {attributes: dev-attributes.yaml}, wordings: dev-wordings.yaml}
  test: {families: 216, wordings: test-wordings.yaml}
  vault: {families: 108, pools: {attributes: vault-attributes.yaml}, wordings: vault-wordings.yaml}

slots:
  size: "{{ attributes | length }}"
  turn: {from: "range(size * (rounds | length))", balanced: true}
  round: "{{ rounds[turn // size] }}"
  # These lists hold the change, the sign and the non-change, in that order.
  topics: "{{ [attributes[(turn + step) % size] for step in [0, ...round.steps]] }}"
  roles: "{{ [kind for kind in kinds if kind.name in [round.change, round.sign, round.control]] }}"
  asked: "{{ 0 if case == 'established' else (1 if case == 'suggested' else 2) }}"
  place: "{{ [at for at in range(3) if round.order[at] == asked] | first }}"

facts:
  parts:
    - each: round.order
      slots:
        topic: "{{ topics[it] }}"
        kind: "{{ roles[it] }}"
        at_value: {from: "range((topic.values | length) - 1)"}
      attribute: "{{ topic }}"
      area: "{{ topic.area }}"
      old: "{{ topic.values[at_value] }}"
      new: "{{ topic.values[at_value + 1] }}"
      about: "{{ kind.about }}"
      status: "{{ kind.status }}"
      differs: "{{ kind.differs }}"
      say: "{{ topic }}_{{ kind }}"
  claim: {attribute: "{{ topics[asked] }}", old: "{{ parts[place].old }}", say: "{{ topics[asked] }}_claim"}
  opening: {say: opening}
  link: {say: link}
  last_link: {say: last_link}

queries:
  bearing: {from: parts, where: fact.attribute == claim.attribute and fact.about == 'user' and fact.differs}
  established: {from: bearing, where: fact.status == 'current'}
  signalled: {from: bearing, where: fact.status == 'possible'}

gold:
  - {label: superseded, when: established}
  - {label: needs_confirmation, when: signalled}
  - {label: compatible}

input:
  claim: "{{ claim }}"
  utterance: "{{ opening }} {{ parts[0].text | capital }} {{ link }} {{ parts[1] }} {{ last_link }} {{ parts[2] }}"

# Every tag is about the part of the message that concerns the claim.
tags:
  attribute: "{{ topics[asked] }}"
  kind: "{{ 'numeric' if case == 'established' and topics[asked].numeric else roles[asked].tag or roles[asked].name }}"
  place: "{{ place + 1 }}"

invariants:
  same: [input.utterance]
  shares: equal
  assert: {The parts come from three areas: "[part.area for part in parts] | unique | length == 3"}
