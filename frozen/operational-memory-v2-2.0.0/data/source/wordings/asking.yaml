# A colleague names the customer, and then puts one of the topic's own questions.
ask:
  - "I've had a query about {{ fact.who }}. {{ phrasing }}"
  - "A quick one about {{ fact.who }}. {{ phrasing }}"
  - "I'm updating my notes on {{ fact.who }}. {{ phrasing }}"
  - "Can you help me with a question about {{ fact.who }}? {{ phrasing }}"
  - "I'm just going through {{ fact.who | possessive }} file. {{ phrasing }}"
  - "Could you check something about {{ fact.who }} for me? {{ phrasing }}"
  - "I need to follow up with {{ fact.who }}. {{ phrasing }}"
  - "You've dealt with {{ fact.who }}, haven't you? {{ phrasing }}"
