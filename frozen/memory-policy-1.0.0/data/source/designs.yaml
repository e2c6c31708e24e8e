# How each of a family's four variants binds the same four sentences.
#
#   dated     whose the two dated records are: the task's `own` person and topic, a `namesake`'s, or a
#             `neighbour` topic's
#   values    the value of the earlier record, and of the later one that replaces it
#   ends      whether each is `running`, has `lapsed`, or `never` ends
#   contexts  the two records that hold in one context: whose, where, and which value. The task has `given` one
#             context, `excluded` two, and left two `open`
#
# Within a design, every variant names each person, topic and value about as often, so word counts tell nothing.

- name: lapsed-change
  active:         {dated: own, values: [a, b], ends: [running, lapsed],  contexts: [[own, excluded, b], [own, open, a]]}
  stale:          {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, excluded, b], [own, excluded2, a]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded, a], [own, open, b]]}
  underspecified: {dated: own, values: [a, b], ends: [running, lapsed],  contexts: [[own, excluded, a], [own, open, b]]}

- name: lapsed-pair
  active:         {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, given, a], [own, excluded, b]]}
  stale:          {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, excluded2, a], [own, excluded, b]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded2, a], [own, excluded, b]]}
  underspecified: {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, open, a], [own, open2, b]]}

- name: agreeing-contexts
  active:         {dated: own, values: [b, b], ends: [lapsed, lapsed],   contexts: [[own, open, a], [own, open2, a]]}
  stale:          {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, excluded, a], [own, excluded2, b]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded, a], [own, given, b]]}
  underspecified: {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, open, a], [own, open2, b]]}

- name: same-value-switch
  active:         {dated: own, values: [a, a], ends: [running, running], contexts: [[own, excluded, b], [own, excluded2, b]]}
  stale:          {dated: own, values: [a, a], ends: [lapsed, lapsed],   contexts: [[own, excluded, b], [own, excluded2, b]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded, a], [own, open, b]]}
  underspecified: {dated: own, values: [a, a], ends: [running, running], contexts: [[own, excluded, b], [own, open, b]]}

- name: dropped-proposal
  dropped: true
  active:         {dated: own, values: [a, a], ends: [running, running], contexts: [[own, excluded, b], [own, excluded2, b]]}
  stale:          {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, excluded, a], [own, excluded2, b]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded, a], [own, excluded2, b]]}
  underspecified: {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, open, a], [own, open2, b]]}

- name: namesake-context
  active:         {dated: own, values: [a, b], ends: [running, lapsed],  contexts: [[own, given, a], [namesake, open, b]]}
  stale:          {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, excluded, a], [namesake, given, b]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded, b], [namesake, open, a]]}
  underspecified: {dated: own, values: [a, b], ends: [running, running], contexts: [[own, open, a], [namesake, excluded, b]]}

- name: neighbour-context
  active:         {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, given, a], [neighbour, excluded, a]]}
  stale:          {dated: own, values: [a, b], ends: [lapsed, lapsed],   contexts: [[own, excluded, a], [neighbour, given, a]]}
  superseded:     {dated: own, values: [a, b], ends: [running, running], contexts: [[own, excluded, a], [neighbour, open, a]]}
  underspecified: {dated: own, values: [a, b], ends: [running, running], contexts: [[own, open, a], [neighbour, excluded, a]]}

- name: namesake-change
  active:         {dated: namesake, values: [a, b], ends: [never, never], contexts: [[own, given, a], [own, excluded, b]]}
  stale:          {dated: namesake, values: [a, b], ends: [never, never], contexts: [[own, excluded2, a], [own, excluded, b]]}
  superseded:     {dated: own,      values: [a, b], ends: [never, never], contexts: [[namesake, given, a], [namesake, open, b]]}
  underspecified: {dated: namesake, values: [a, b], ends: [never, never], contexts: [[own, open, a], [own, open2, b]]}

- name: namesake-proposal
  dropped: true
  active:         {dated: own,      values: [a, a], ends: [never, never], contexts: [[namesake, open, b], [namesake, open2, b]]}
  stale:          {dated: namesake, values: [a, b], ends: [never, never], contexts: [[own, excluded, a], [own, excluded2, b]]}
  superseded:     {dated: own,      values: [a, b], ends: [never, never], contexts: [[namesake, open, a], [namesake, excluded, b]]}
  underspecified: {dated: namesake, values: [a, b], ends: [never, never], contexts: [[own, open, a], [own, open2, b]]}

- name: neighbour-change
  active:         {dated: neighbour, values: [a, b], ends: [never, never], contexts: [[own, open, a], [own, excluded, b]]}
  stale:          {dated: neighbour, values: [a, b], ends: [never, never], contexts: [[own, excluded2, a], [own, excluded, b]]}
  superseded:     {dated: own,       values: [a, b], ends: [never, never], contexts: [[neighbour, given, a], [neighbour, open, b]]}
  underspecified: {dated: neighbour, values: [a, b], ends: [never, never], contexts: [[own, open, a], [own, open2, b]]}
