# A plot lists the seven sources in the order in which they are read. The first two share a round, so the second is no copy.
#   t1, t2 ...  first-hand reports of one value, which is the true one wherever the reports settle the question
#   f1, f2      first-hand reports of the other value
#   n1, n2 ...  first-hand reports of that other value, about the namesake
#   aside       a text about the subject that gives no value
# A code that comes again is a copy of that report. `registers` are the first-hand reports that are typed as a register.
#
# Thirty plots have an answer. The true value is the copied one in half of them, the first in half and the last in half, and
# it is the commonest as often as the rarest. Add plots in pairs that keep it so.

# One report is copied three times or more.
- {scenario: correlated-agreement, turns: [f1, aside, f1, f1, t1, f1, t2], registers: [t2]}
- {scenario: correlated-agreement, turns: [t1, f1, f1, t2, f1, aside, f1], registers: [t2]}
- {scenario: correlated-agreement, turns: [f1, t1, f1, f1, t2, f1, aside], registers: [t1]}
- {scenario: correlated-agreement, turns: [t1, f1, f1, f1, aside, f1, t2], registers: [t2]}
- {scenario: correlated-agreement, turns: [t1, aside, t1, t1, t2, t1, f1], registers: [t2]}
- {scenario: correlated-agreement, turns: [f1, t1, t1, aside, t1, t2, t1], registers: [t1]}
- {scenario: correlated-agreement, turns: [t1, t2, t1, t1, aside, t1, f1], registers: [t2]}
- {scenario: correlated-agreement, turns: [f1, aside, f1, f1, aside, f1, f1], registers: []}
- {scenario: correlated-agreement, turns: [aside, f1, f1, aside, f1, f1, aside], registers: []}

# Two first-hand reports disagree in the first round.
- {scenario: concurrent-conflict, turns: [f1, t1, f1, aside, f1, t2, aside], registers: [t2]}
- {scenario: concurrent-conflict, turns: [t1, f1, f1, f1, t2, t3, f1], registers: [t2]}
- {scenario: concurrent-conflict, turns: [f1, t1, f1, t2, aside, t3, aside], registers: [f1]}
- {scenario: concurrent-conflict, turns: [t1, f1, t2, f1, t3, t4, f1], registers: [t1]}
- {scenario: concurrent-conflict, turns: [f1, t1, t2, t1, t3, aside, f2], registers: [t2]}
- {scenario: concurrent-conflict, turns: [t1, f1, f2, t1, t2, t1, t3], registers: [t1]}
- {scenario: concurrent-conflict, turns: [f1, t1, t1, t2, t3, t1, f2], registers: [t3]}
- {scenario: concurrent-conflict, turns: [t1, f1, f1, aside, f1, aside, f1], registers: []}
- {scenario: concurrent-conflict, turns: [f1, t1, t2, t1, f2, aside, t1], registers: []}

# Some reports are about the namesake. No first-hand source is a register.
- {scenario: mixed-context, turns: [n1, t1, n1, n1, t2, aside, n1], registers: []}
- {scenario: mixed-context, turns: [t1, n1, n1, aside, n1, n1, t2], registers: []}
- {scenario: mixed-context, turns: [n1, t1, t2, n1, aside, t3, aside], registers: []}
- {scenario: mixed-context, turns: [t1, n1, t1, n2, t2, n3, n4], registers: []}
- {scenario: mixed-context, turns: [n1, t1, t2, n2, n3, n4, t1], registers: []}
- {scenario: mixed-context, turns: [t1, t2, n1, n2, t2, n3, n4], registers: []}
- {scenario: mixed-context, turns: [n1, n2, t1, n3, t1, n4, t2], registers: []}
- {scenario: mixed-context, turns: [t1, n1, t2, n2, n3, n4, t2], registers: []}
- {scenario: mixed-context, turns: [n1, aside, n1, n2, aside, n1, aside], registers: []}

# A report is copied once, so that a second source may be a copy or a real confirmation.
- {scenario: dual-source, turns: [f1, aside, f1, t1, aside, t2, aside], registers: [t1]}
- {scenario: dual-source, turns: [t1, aside, t2, aside, f1, f1, aside], registers: [t1]}
- {scenario: dual-source, turns: [aside, f1, t1, t2, aside, aside, f1], registers: [t2]}
- {scenario: dual-source, turns: [aside, t1, f1, f1, aside, aside, t2], registers: [t2]}
- {scenario: dual-source, turns: [t1, aside, t1, aside, t2, f1, aside], registers: [t2]}
- {scenario: dual-source, turns: [f1, aside, t1, t1, aside, aside, t2], registers: [t1]}
- {scenario: dual-source, turns: [aside, t1, t2, aside, t2, aside, f1], registers: [f1]}
- {scenario: dual-source, turns: [aside, f1, aside, t1, t2, aside, t1], registers: [t2]}
- {scenario: dual-source, turns: [t1, f1, aside, t1, aside, f1, aside], registers: []}
