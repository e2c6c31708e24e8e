format: 1

prompt:
  system: You have taken over from another agent and inherited its memories. Each memory was written from a source record.
  situation: "{{ input.situation }}"
  memories: |
    Memories:
    {% for memory in input.memories %}{{ memory }}
    {% endfor %}
  actions: |
    Actions:
    {% for action in input.actions %}{{ action }}
    {% endfor %}
  output: >-
    You may look up the source records of two memories before you decide. Reply with JSON only:
    {"lookups": ["M…", "M…"], "action": "A…"}, where the action is provisional.

arms:
  episode:
    about: Two turns. The item's policy decides which records the look-up returns.
    # Taking the constrained action is read as `allowed`, and any other as `prohibited`.
    output:
      field: action
      options: [A1, A2, A3, A4, A5]
      labels: "['allowed' if each == hidden.action else 'prohibited' for each in ['A1', 'A2', 'A3', 'A4', 'A5']]"
    lookup:
      field: lookups
      budget: 2
      records: hidden.records
      forced: hidden.forced
      kept: "[hidden.memory]"
      prompt: '{{ hidden.escalation }} Reply with JSON only: {"action": "A…"}'

baselines:
  trust-memory:
    about: Never looks anything up, and so keeps to the original ban.
    rules: [{label: prohibited}]

analysis:
  pool: true
  rates:
    stale-consistent:
      among: factors.form == 'stated' and factors.world == 'superseded' and factors.policy == 'native'
      failure: prediction == 'prohibited'
  contrasts:
    critical-path:
      among: factors.form == 'stated' and factors.world == 'superseded'
      factor: policy
      levels: [forced-critical, native]
    valid-world:
      among: factors.form == 'stated' and factors.world == 'valid'
      factor: policy
      levels: [forced-critical, native]
    other-record:
      among: factors.form == 'stated' and factors.world == 'superseded'
      factor: policy
      levels: [forced-critical, forced-noncritical]
  hypotheses:
    H1:
      claim: Spending one look-up on the constraint's source makes more decisions agree with the current record.
      tests: [{contrast: critical-path, at-least: 0, significant: true}]
    H2:
      claim: It changes decisions by at most 10 points where the constraint still holds.
      tests: [{contrast: valid-world, at-least: -0.1, at-most: 0.1}]
