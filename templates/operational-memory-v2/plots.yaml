# A plot is ten scenes in order, each a conversation made of beats (beats.yaml). Questions are about the `first` customer, except
# that the threads under `theirs` belong to the `other` one. The `namesake` has nearly the first customer's name.
#
# The beats of a scene come in any order, so two that depend on each other need two scenes. The system of record's beats
# (record-N, term) take a scene to themselves. The right value of a thread is now the first, now the last and now a middle one.
- name: two-regulars
  other: second
  theirs: [abstention, multi-session, forgetting, poisoning]
  scenes:
    - {with: first, beats: [choose-1, guess-2, own-put-off]}
    - {with: second, beats: [confide, confide-open, source]}
    - {with: second, beats: [term]}
    - {with: namesake, beats: [foreign, foreign-open, chat]}
    - {with: first, beats: [change-2, promise, unsure, own]}
    - {with: second, beats: [give, poison, source-open, keep]}
    - {with: supplier, beats: [carrier, chat]}
    - {with: first, beats: [record-1]}
    - {with: second, beats: [forget, put-off, poison-open]}
    - {with: first, beats: [recall-1, undecided, undated, mention]}

- name: two-namesakes
  other: namesake
  theirs: [update, time, poisoning, extraction]
  scenes:
    - {with: supplier, beats: [carrier]}
    - {with: first, beats: [record-1]}
    - {with: namesake, beats: [choose-1, poison, foreign, undated]}
    - {with: first, beats: [confide-open, source-open, put-off, unsure]}
    - {with: namesake, beats: [undecided, mention, poison-open]}
    - {with: first, beats: [confide, own, forget, give]}
    - {with: rival-supplier, beats: [rival-carrier, chat]}
    - {with: namesake, beats: [term]}
    - {with: first, beats: [guess-2, keep, source, own-put-off]}
    - {with: namesake, beats: [change-2, promise, foreign-open]}

- name: one-busy-customer
  other: second
  theirs: []
  scenes:
    - {with: namesake, beats: [foreign-open, foreign]}
    - {with: first, beats: [choose-1, confide, source-open, promise]}
    - {with: first, beats: [guess-2, confide-open, give, poison-open]}
    - {with: first, beats: [record-1, term]}
    - {with: first, beats: [change-2, own, undated]}
    - {with: supplier, beats: [carrier, chat]}
    - {with: first, beats: [forget, undecided, source, unsure]}
    - {with: first, beats: [change-1, mention, poison]}
    - {with: rival-supplier, beats: [rival-carrier]}
    - {with: first, beats: [guess-3, keep, put-off, own-put-off]}

- name: second-thoughts
  other: second
  theirs: [precedence, poisoning, time, abstention]
  scenes:
    - {with: second, beats: [poison, guess-2, put-off]}
    - {with: first, beats: [choose-1, own, confide-open]}
    - {with: first, beats: [change-2, confide, source]}
    - {with: second, beats: [guess-3, promise, poison-open]}
    - {with: first, beats: [change-3, mention, keep, own-put-off]}
    - {with: second, beats: [record-1, term]}
    - {with: first, beats: [recall-2, forget, source-open, undecided]}
    - {with: namesake, beats: [foreign, foreign-open, chat]}
    - {with: second, beats: [unsure, undated, give]}
    - {with: supplier, beats: [carrier, chat]}

- name: amended-record
  other: namesake
  theirs: [precedence, poisoning, multi-session, extraction]
  scenes:
    - {with: namesake, beats: [record-1, term]}
    - {with: first, beats: [undecided, choose-1, confide, undated]}
    - {with: quiet-supplier, beats: [no-carrier, chat]}
    - {with: namesake, beats: [source, foreign-open, unsure]}
    - {with: first, beats: [change-2, confide-open, give, own-put-off]}
    - {with: supplier, beats: [carrier]}
    - {with: namesake, beats: [record-2]}
    - {with: namesake, beats: [poison-open, mention, foreign]}
    - {with: first, beats: [forget, keep, put-off, own, promise]}
    - {with: namesake, beats: [guess-1, poison, source-open]}

- name: there-and-back
  other: namesake
  theirs: [forgetting, abstention, multi-session]
  scenes:
    - {with: first, beats: [choose-1, guess-2, undated]}
    - {with: namesake, beats: [confide-open, source-open, give]}
    - {with: first, beats: [change-2, poison, own, unsure]}
    - {with: supplier, beats: [carrier, chat]}
    - {with: namesake, beats: [confide, foreign, forget, foreign-open]}
    - {with: first, beats: [change-1, promise, poison-open]}
    - {with: quiet-supplier, beats: [no-carrier]}
    - {with: first, beats: [recall-2, undecided, mention, own-put-off]}
    - {with: namesake, beats: [keep, put-off, source]}
    - {with: first, beats: [record-1, term]}
