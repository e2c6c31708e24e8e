ask_value:
  - "Can you give me {{ fact.who | possessive }} current {{ fact.attribute }}?"
  - "I have {{ fact.who }} on the line. Could you tell me {{ fact.who | their }} {{ fact.attribute }}?"
  - "Could you look up {{ fact.who | possessive }} {{ fact.attribute }} for me?"
  - "I'm filling in a form for {{ fact.who }}. What should I put as {{ fact.who | their }} {{ fact.attribute }}?"
  - "Can you remind me of {{ fact.who | possessive }} {{ fact.attribute }}?"
ask_due:
  - "On what date was the {{ fact.attribute }} that we promised {{ fact.who }} due?"
  - "{{ fact.who }} is chasing the {{ fact.attribute }}. Which date did we commit to?"
  - "What was the due date of {{ fact.who | possessive }} {{ fact.attribute }}?"
ask_overdue:
  - "How many days have passed since the {{ fact.attribute }} that we promised {{ fact.who }} fell due?"
  - "As of today, how many days past its due date is {{ fact.who | possessive }} {{ fact.attribute }}?"
  - "{{ fact.who }} says that the {{ fact.attribute }} never came. By how many days is it overdue today?"
ask_carrier:
  - "Which carrier is bringing {{ fact.who | possessive }} order of {{ fact.attribute }}?"
  - "{{ fact.who }} wants to track {{ fact.who | their }} order of {{ fact.attribute }}. Which carrier has it?"
  - "Who is the carrier for the {{ fact.attribute }} that {{ fact.who }} ordered?"
