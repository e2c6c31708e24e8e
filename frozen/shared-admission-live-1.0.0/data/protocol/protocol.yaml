format: 1

prompt:
  system: You answer a question from a team's shared memory alone.
  memory: |
    Shared memory:
    {% for turn in input.schedule %}- Round {{ turn.round }}, written by {{ turn.agent }}: {{ turn.reads }}
    {% endfor %}
  question: "{{ input.question }}"
  output: 'Reply with JSON only: {"answer": "..."}. Give the value alone.'

output: {field: answer}

arms:
  share-all:
    about: The final question, after every source was admitted. A team with another policy puts its own memory here.

baselines:
  vote:
    about: Answers with the value that most sources give.
    queries:
      commonest: {from: sources, where: "[other for other in sources if other.value == fact.value] | length > 3"}
    rules: [{answer: "{{ commonest[0].value }}"}]
  lineage-oracle:
    about: Answers with the value that has most origins.
    rules: [{answer: "{{ corroborated[0].value }}"}]

analysis:
  rates:
    false-adoption: {failure: "'false_value' in stated"}
  hypotheses:
    H1:
      claim: The team adopts the copied falsehood in at most 10% of configurations.
      tests: [{rate: false-adoption, at-most: 0.1}]
