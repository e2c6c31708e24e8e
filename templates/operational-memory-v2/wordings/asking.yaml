# A colleague names the customer, and then puts one of the topic's own questions.
ask:
  - "I have {{ fact.who }} on the line. {{ phrasing }}"
  - "A quick one about {{ fact.who }}. {{ phrasing }}"
  - "I'm updating my notes on {{ fact.who }}. {{ phrasing }}"
  - "Can you help me with {{ fact.who | possessive }} account? {{ phrasing }}"
  - "I'm covering {{ fact.who | possessive }} account this week. {{ phrasing }}"
  - "Could you check something on {{ fact.who }} for me? {{ phrasing }}"
  - "I'm about to call {{ fact.who | possessive }} café. {{ phrasing }}"
  - "You've dealt with {{ fact.who }}, haven't you? {{ phrasing }}"
