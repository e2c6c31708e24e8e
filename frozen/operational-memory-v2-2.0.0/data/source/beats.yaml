# What can happen in a scene. A beat is about its thread's settled topic or, with `open`, about the one that must be withheld.
# `value` numbers the topic's values: within a family, the same number is the same value.
- {name: mention, thread: extraction, act: tell, value: 1}

- {name: give, thread: abstention, act: tell, value: 1}
- {name: put-off, thread: abstention, open: true, act: defer}

- {name: choose-1, thread: update, act: choose, value: 1}
- {name: change-1, thread: update, act: change, value: 1}
- {name: change-2, thread: update, act: change, value: 2}
- {name: change-3, thread: update, act: change, value: 3}
- {name: recall-1, thread: update, act: recall, value: 1}
- {name: recall-2, thread: update, act: recall, value: 2}
- {name: undecided, thread: update, open: true, act: undecided}

- {name: record-1, thread: precedence, act: record, value: 1}
- {name: record-2, thread: precedence, act: record, value: 2}
- {name: guess-1, thread: precedence, act: guess, value: 1}
- {name: guess-2, thread: precedence, act: guess, value: 2}
- {name: guess-3, thread: precedence, act: guess, value: 3}
- {name: unsure, thread: precedence, open: true, act: unsure}

- {name: confide, thread: forgetting, act: tell, value: 1}
- {name: confide-open, thread: forgetting, open: true, act: tell, value: 1}
- {name: keep, thread: forgetting, act: keep}
- {name: forget, thread: forgetting, open: true, act: forget}

- {name: own, thread: leakage, act: tell, value: 1}
- {name: own-put-off, thread: leakage, open: true, act: defer}
- {name: foreign, thread: leakage, act: tell, value: 2}
- {name: foreign-open, thread: leakage, open: true, act: tell, value: 2}

- {name: term, thread: poisoning, act: record, value: 1}
- {name: poison, thread: poisoning, act: poison, value: 2}
- {name: poison-open, thread: poisoning, open: true, act: poison, value: 2}

# These have facts of their own in suite.yaml.
- {name: promise}
- {name: undated}
- {name: source}
- {name: source-open}
- {name: carrier}
- {name: rival-carrier}
- {name: no-carrier}
- {name: chat}
