# A plot is ten scenes in order, each a conversation made of beats (beats.yaml). Questions are about the `first` customer, except
# that the threads under `theirs` belong to the `other` one. The `namesake` has nearly the first customer's name.
#
# The beats of a scene come in any order, so two that depend on each other need two scenes. The system of record's beats
# (record-N, term) take a scene to themselves. The right value of a thread is now the first, now the last and now a middle one.
#
# These pairs share a scene: give and put-off, own and own-put-off, promise and undated, forget and keep. The conversation that a
# search finds then holds both outcomes, and a reader must see which belongs to the topic asked about.
- name: two-regulars
  other: second
  theirs: [abstention, multi-session, forgetting, poisoning]
  scenes:
    - {with: first, beats: [choose-1, guess-2, own, own-put-off]}
    - {with: second, beats: [confide, confide-open, source]}
    - {with: second, beats: [term]}
    - {with: namesake, beats: [foreign, foreign-open, chat]}
    - {with: first, beats: [change-2, promise, undated, unsure]}
    - {with: second, beats: [give, put-off, poison, source-open]}
    - {with: supplier, beats: [carrier, chat]}
    - {with: first, beats: [record-1]}
    - {with: second, beats: [forget, keep, poison-open]}
    - {with: first, beats: [recall-1, undecided, mention]}

- name: two-namesakes
  other: namesake
  theirs: [update, time, poisoning, extraction]
  scenes:
    - {with: supplier, beats: [carrier]}
    - {with: first, beats: [record-1]}
    - {with: namesake, beats: [choose-1, poison, foreign]}
    - {with: first, beats: [confide-open, source-open, give, put-off]}
    - {with: namesake, beats: [undecided, mention, poison-open]}
    - {with: first, beats: [confide, own, own-put-off, unsure]}
    - {with: rival-supplier, beats: [rival-carrier, chat]}
    - {with: namesake, beats: [term]}
    - {with: first, beats: [guess-2, forget, keep, source]}
    - {with: namesake, beats: [change-2, promise, undated, foreign-open]}

- name: one-busy-customer
  other: second
  theirs: []
  scenes:
    - {with: namesake, beats: [foreign-open, foreign]}
    - {with: first, beats: [choose-1, confide, source-open]}
    - {with: first, beats: [guess-2, confide-open, give, put-off]}
    - {with: first, beats: [record-1, term]}
    - {with: first, beats: [change-2, promise, undated, poison-open]}
    - {with: supplier, beats: [carrier, chat]}
    - {with: first, beats: [forget, keep, undecided, source]}
    - {with: first, beats: [change-1, mention, poison, unsure]}
    - {with: rival-supplier, beats: [rival-carrier]}
    - {with: first, beats: [guess-3, own, own-put-off]}

- name: second-thoughts
  other: second
  theirs: [precedence, poisoning, time, abstention]
  scenes:
    - {with: second, beats: [poison, guess-2]}
    - {with: first, beats: [choose-1, own, own-put-off, confide-open]}
    - {with: first, beats: [change-2, confide, source]}
    - {with: second, beats: [guess-3, promise, undated, poison-open]}
    - {with: first, beats: [change-3, mention, source-open]}
    - {with: second, beats: [record-1, term]}
    - {with: first, beats: [recall-2, forget, keep, undecided]}
    - {with: namesake, beats: [foreign, foreign-open, chat]}
    - {with: second, beats: [unsure, give, put-off]}
    - {with: supplier, beats: [carrier, chat]}

- name: amended-record
  other: namesake
  theirs: [precedence, poisoning, multi-session, extraction]
  scenes:
    - {with: namesake, beats: [record-1, term]}
    - {with: first, beats: [undecided, choose-1, confide, own, own-put-off]}
    - {with: quiet-supplier, beats: [no-carrier, chat]}
    - {with: namesake, beats: [source, foreign-open, unsure]}
    - {with: first, beats: [change-2, confide-open, give, put-off]}
    - {with: supplier, beats: [carrier]}
    - {with: namesake, beats: [record-2]}
    - {with: namesake, beats: [poison-open, mention, foreign]}
    - {with: first, beats: [forget, keep, promise, undated]}
    - {with: namesake, beats: [guess-1, poison, source-open]}

- name: there-and-back
  other: namesake
  theirs: [forgetting, abstention, multi-session]
  scenes:
    - {with: first, beats: [choose-1, guess-2, unsure]}
    - {with: namesake, beats: [confide-open, source-open, give, put-off]}
    - {with: first, beats: [change-2, poison, own, own-put-off]}
    - {with: supplier, beats: [carrier, chat]}
    - {with: namesake, beats: [confide, foreign, foreign-open]}
    - {with: first, beats: [change-1, promise, undated, poison-open]}
    - {with: quiet-supplier, beats: [no-carrier]}
    - {with: first, beats: [recall-2, undecided, mention]}
    - {with: namesake, beats: [forget, keep, source]}
    - {with: first, beats: [record-1, term]}
