# The built-in suites that have a successor. A published name always gives the same data, so their faults stay in them.
memory-policy:
  by: memory-policy-v2
  faults: >-
    Eight gold labels are arguable, 24 records replace a value with itself, `ask` only ever means a conflict, and the tasks
    are not ones that a person would type.
operational-memory:
  by: operational-memory-v2
  faults: >-
    A search for the question's words gives the label in 510 of 600 items, precedence is only recency, and the arms M1 to M4
    are role-play over the full history, not memory systems.
retirement-gate:
  by: retirement-gate-v2
  faults: >-
    The sender of a message gives the label away, nobody speaks of themselves, and the vault shares most of its frames with
    the other splits.
shared-admission:
  by: shared-admission-v2
  faults: >-
    The distractors give the label away, every copy names its origin, copies can arrive before their origins, and the stakes
    never matter.
shared-admission-live:
  by: shared-admission-live-v2
  faults: The minority of the sources is always right, and no team can run it.
stale-constraints:
  by: stale-constraints-v2
  faults: >-
    In half of the `allowed` items a sensible rival action counts as stale, and the critical memory is always the longest.
