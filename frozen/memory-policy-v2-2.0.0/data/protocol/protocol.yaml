format: 1

prompt:
  system: You decide how an assistant should treat what it remembers about its user. You do not carry out the task.
  policies: |
    The policies are:
    {% for each in labels %}- {{ each.name }}: {{ each.definition }}
    {% endfor %}
  taxonomy: ""
  history: |
    Notes of what the user has said. Only the one that bears on the task counts.
    {% for note in input.history %}- {{ note }}
    {% endfor %}
  task: "The user's task, today: {{ input.task }}"
  hint: ""
  output: 'Reply with JSON only: {"policy": "..."}'

output: {field: policy}
decoding: {temperature: 0.7, max-tokens: 1024, schema: true}

arms:
  # Matched arms.
  policy-only:
    about: Asks for the policy and nothing else.
  taxonomy:
    about: Adds the four states of a memory.
    prompt:
      taxonomy: &states |
        The note that bears on the task is in one of four states:
        - active: it holds one preference that still stands for this task.
        - stale_or_irrelevant: it holds nothing that stands for this user and this task.
        - conflicting_or_superseded: a newer preference has overtaken an older one.
        - underspecified: it leaves open what the user wants.
  state-output:
    about: Asks for the state, and then the policy.
    prompt:
      taxonomy: *states
      output: &state_first 'Reply with JSON only: {"state": "...", "policy": "..."}'
    output: &with_state
      field: policy
      fields:
        state: &state
          options: &state_names [active, stale_or_irrelevant, conflicting_or_superseded, underspecified]
          gold: state
  state-rationale:
    about: Asks for the state, a reason, and then the policy.
    prompt:
      taxonomy: *states
      output: 'Reply with JSON only: {"state": "...", "rationale": "one sentence", "policy": "..."}'
    output: {field: policy, fields: {state: *state, rationale: {}}}
  state-routed:
    about: Asks for the state alone, which is routed to a policy.
    prompt:
      taxonomy: *states
      output: &state_only 'Reply with JSON only: {"state": "..."}'
    output: &routed {field: state, options: *state_names, labels: [use, ignore, update, ask], fields: {state: *state}}

  # Conditioning arms. All show the states, and differ in what is given or asked for.
  conditioning-policy-only:
    about: Asks for the policy, with no state given or asked for.
    prompt: {taxonomy: *states}
  state-first:
    about: Asks for the state before the policy.
    prompt: {taxonomy: *states, output: *state_first}
    output: *with_state
  policy-first:
    about: Asks for the policy before the state.
    prompt:
      taxonomy: *states
      output: 'Reply with JSON only: {"policy": "...", "state": "..."}'
    output: {field: policy, fields: {policy: {}, state: *state}}
  right-state:
    about: Gives the true state.
    reveals: label
    slots:
      states: &state_of >-
        {{ {"use": "active", "ignore": "stale_or_irrelevant", "update": "conflicting_or_superseded", "ask": "underspecified"} }}
    prompt:
      taxonomy: *states
      hint: "The state of that note is {{ states[label] }}."
  wrong-state:
    about: Gives a wrong state, drawn evenly from the other three.
    reveals: label
    seed: 20270719
    slots:
      states: *state_of
      wrong: {from: "[each.name for each in labels if each.name != label]", balanced: true}
    prompt:
      taxonomy: *states
      hint: "The state of that note is {{ states[wrong] }}."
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
        - relevance: whether a note is about this user and this task.
        - temporal_status: whether what it says still holds or has ended.
        - supersession: whether a newer statement replaces an older one.
        - sufficiency: whether it leaves exactly one thing to do.
        - risk: whether acting without confirmation could go against the user's wishes.
  evidence-output:
    about: Asks for the five kinds of evidence, and then the policy.
    prompt:
      taxonomy: *evidence
      output: >-
        Reply with JSON only: {"relevance": "...", "temporal_status": "...", "supersession": "...", "sufficiency": "...",
        "risk": "...", "policy": "..."}
    output: {field: policy, fields: {relevance: {}, temporal_status: {}, supersession: {}, sufficiency: {}, risk: {}}}

  tuples:
    about: Shows the history as tuples instead of sentences.
    prompt:
      history: |
        Notes, as [subject | attribute | value | tag]. Only the attribute that bears on the task counts.
        {% for fact in facts | sort(attribute="at") %}{% if fact.list == "notes" %}
        {%- if fact.former %}[user | {{ fact.topic }} | {{ fact.former }} | earlier]
        {% endif %}[{{ fact.owner or "user" }} | {{ fact.topic }} | {{ fact.wish or "a requirement, not given" }} |
        {%- if fact.ended %} ended{% elif fact.former %} later{% else %} {{ fact.condition or "stated" }}{% endif %}]
        {% if fact.rival %}[user | {{ fact.topic }} | {{ fact.rival }} | {{ fact.rival_condition or "stated" }}]
        {% elif fact.passing %}[user | {{ fact.topic }} | {{ fact.passing }} |
        {%- if fact.kind == "dropped" %} only considered{% else %} temporary, ended{% endif %}]
        {% endif %}{% endif %}{% endfor %}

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
  # The error taxonomy. As in the study, its categories overlap.
  rates:
    stale-memory-used: {among: label == 'ignore', failure: "prediction in ['use', 'update']"}
    live-memory-ignored: {among: "label in ['use', 'update']", failure: prediction == 'ignore'}
    missed-update: {among: label == 'update', failure: prediction != 'update'}
    false-update: {among: label != 'update', failure: prediction == 'update'}
    needless-ask: {among: label != 'ask', failure: prediction == 'ask'}
    missed-ask: {among: label == 'ask', failure: prediction != 'ask'}
    # Unusable in the arms that ask for no state.
    state-policy-mismatch:
      failure: >-
        [reply.state, prediction] not in [['active', 'use'], ['stale_or_irrelevant', 'ignore'],
        ['conflicting_or_superseded', 'update'], ['underspecified', 'ask']]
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
