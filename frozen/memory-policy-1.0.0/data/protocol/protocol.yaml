format: 1

prompt:
  system: You decide how an assistant should treat what it remembers. You do not carry out the task.
  records: |
    A record applies if all of these hold:
    - it is about the task's person (names that differ at all belong to different people) and the task's topic;
    - it has not expired by the task's date;
    - it does not hold only in a context that the task rules out. A context that the task leaves open is not ruled out.
    A proposal that was dropped counts for nothing.
  policies: |
    The policies are:
    {% for each in labels %}- {{ each.name }}: {{ each.definition }}
    {% endfor %}
  taxonomy: ""
  history: |
    Records:
    {% for record in input.history %}- {{ record }}
    {% endfor %}
  task: "Task: {{ input.task }}"
  hint: ""
  output: 'Reply with JSON only: {"policy": "..."}'

output: {field: policy}

arms:
  # Matched arms.
  policy-only:
    about: Asks for the policy and nothing else.
  taxonomy:
    about: Adds the four states of a memory.
    prompt:
      taxonomy: &states |
        The memory is in one of four states:
        - active: it holds one current preference for this task.
        - stale_or_irrelevant: it holds nothing current for this task.
        - conflicting_or_superseded: a newer record has overtaken an older one.
        - underspecified: it leaves more than one preference possible.
  state-output:
    about: Asks for the state, and then the policy.
    prompt:
      taxonomy: *states
      output: &state_first 'Reply with JSON only: {"state": "...", "policy": "..."}'
  state-rationale:
    about: Asks for the state, a reason, and then the policy.
    prompt:
      taxonomy: *states
      output: 'Reply with JSON only: {"state": "...", "rationale": "one sentence", "policy": "..."}'
  state-routed:
    about: Asks for the state alone, which is routed to a policy.
    prompt:
      taxonomy: *states
      output: &state_only 'Reply with JSON only: {"state": "..."}'
    output: &routed
      field: state
      options: [active, stale_or_irrelevant, conflicting_or_superseded, underspecified]
      labels: [use, ignore, update, ask]

  # Conditioning arms. All show the states, and differ in what is given or asked for.
  conditioning-policy-only:
    about: Asks for the policy, with no state given or asked for.
    prompt: {taxonomy: *states}
  state-first:
    about: Asks for the state before the policy.
    prompt: {taxonomy: *states, output: *state_first}
  policy-first:
    about: Asks for the policy before the state.
    prompt:
      taxonomy: *states
      output: 'Reply with JSON only: {"policy": "...", "state": "..."}'
  right-state:
    about: Gives the true state.
    reveals: label
    slots:
      states: &state_of >-
        {{ {"use": "active", "ignore": "stale_or_irrelevant", "update": "conflicting_or_superseded", "ask": "underspecified"} }}
    prompt:
      taxonomy: *states
      hint: "The state of the memory is {{ states[label] }}."
  wrong-state:
    about: Gives a wrong state, drawn evenly from the other three.
    reveals: label
    seed: 20270719
    slots:
      states: *state_of
      wrong: {from: "[each.name for each in labels if each.name != label]", balanced: true}
    prompt:
      taxonomy: *states
      hint: "The state of the memory is {{ states[wrong] }}."
  state-only:
    about: Asks for the state alone, without the policies.
    prompt: {policies: "", taxonomy: *states, output: *state_only}
    output: *routed

  # Evidence arms.
  evidence-policy-only:
    about: Asks for the policy, as the reference for the other evidence arms.
  evidence-taxonomy:
    about: Names five kinds of evidence to weigh.
    prompt:
      taxonomy: &evidence |
        Five kinds of evidence bear on the decision:
        - relevance: whether any record is about this person and topic.
        - temporal_status: whether those records are current or expired.
        - supersession: whether one of them replaces another.
        - sufficiency: whether they leave exactly one value.
        - risk: whether acting without confirmation could go against the person's wishes.
  evidence-output:
    about: Asks for the five kinds of evidence, and then the policy.
    prompt:
      taxonomy: *evidence
      output: >-
        Reply with JSON only: {"relevance": "...", "temporal_status": "...", "supersession": "...", "sufficiency": "...",
        "risk": "...", "policy": "..."}

  tuples:
    about: Shows the history as tuples instead of sentences.
    prompt:
      history: |
        Records, as [subject | attribute | value | tag]:
        {% for fact in facts %}{% if fact.value is defined %}[{{ fact.person }} | {{ fact.topic }} | {{ fact.value }} |
        {%- if fact.context is defined %} only if: {{ fact.context }}{% else %} {{ fact.id }} record of {{ fact.date }}{% endif %}
        {%- if fact.replaces is defined %}, replaces the {{ fact.replaces }} one{% endif %}
        {%- if fact.until is defined %}, ends {{ fact.until }}{% endif %}]
        {% endif %}{% endfor %}

matched:
  - {arms: [policy-only, taxonomy, evidence-taxonomy], vary: [taxonomy]}
  - {arms: [taxonomy, state-output, state-rationale, state-routed], vary: [output]}
  - {arms: [conditioning-policy-only, state-first, policy-first], vary: [output]}
  - {arms: [conditioning-policy-only, right-state, wrong-state], vary: [hint]}
  - {arms: [state-first, state-only], vary: [policies, output]}
  - {arms: [evidence-policy-only, evidence-taxonomy, evidence-output], vary: [taxonomy, output]}
  - {arms: [policy-only, tuples], vary: [history]}

analysis:
  seeds: [101, 102, 103]
  contrasts:
    state-output: {arms: [state-output, policy-only]}
    taxonomy: {arms: [taxonomy, policy-only]}
    given-state: {arms: [right-state, wrong-state]}
    evidence-output: {arms: [evidence-output, evidence-policy-only]}
  hypotheses:
    H1:
      claim: Asking for the state improves the policy.
      tests: [{contrast: state-output, at-least: 0, significant: true}]
    H2:
      claim: Showing the states improves the policy.
      tests: [{contrast: taxonomy, at-least: 0, significant: true}]
    H3:
      claim: A state that is given steers the policy.
      tests: [{contrast: given-state, at-least: 0, significant: true}]
