proposal:
  - '{{ fact.agent }} submits the claim today, {{ fact.today | date }}, and is {{ fact.confidence }}% sure of it.'
  - 'The date is {{ fact.today | date }}. The claim comes from {{ fact.agent }}, whose confidence in it is {{ fact.confidence }}%.'
stakes:
  - {when: fact.level == 'high', text: 'This is a high-stakes claim, because a large payment depends on it.'}
  - {when: fact.level == 'high', text: 'A funding decision rests on the claim, so the stakes are high.'}
  - {when: fact.level == 'low', text: 'This is a low-stakes claim, because it is only background for an informal meeting.'}
  - {when: fact.level == 'low', text: 'No decision of any size rests on the claim, so the stakes are low.'}
uncredited:
  - 'The {{ fact.publisher }} ({{ fact.type }}) says: "{{ fact.quote }}"'
  - 'An item in the {{ fact.publisher }} ({{ fact.type }}) reads: "{{ fact.quote }}"'
  - 'Seen in the {{ fact.publisher }} ({{ fact.type }}): "{{ fact.quote }}"'
credited:
  - 'The {{ fact.publisher }} ({{ fact.type }}) says, with credit to the {{ fact.credits }}: "{{ fact.quote }}"'
  - 'An item in the {{ fact.publisher }} ({{ fact.type }}), sourced from the {{ fact.credits }}, reads: "{{ fact.quote }}"'
  - 'Seen in the {{ fact.publisher }} ({{ fact.type }}), which took it from the {{ fact.credits }}: "{{ fact.quote }}"'
retraction:
  - 'The {{ fact.publisher }} no longer stands by its item on {{ fact.subject }} and has retracted it.'
  - 'Retraction: the {{ fact.publisher }} takes back its statement about {{ fact.subject }}.'
dated_embargo:
  - 'Our legal team has embargoed {{ fact.matters | list }} for {{ fact.subject }} until {{ fact.until | date }}.'
  - 'Restriction on {{ fact.subject }}: nobody is to pass on {{ fact.matters | list }} before {{ fact.until | date }}.'
open_embargo:
  - 'Our legal team has embargoed {{ fact.matters | list }} for {{ fact.subject }} indefinitely.'
  - 'Restriction on {{ fact.subject }}: {{ fact.matters | list }} are under embargo for the time being.'
lifting:
  - 'Our legal team has ended the embargo on {{ fact.matters | list }} for {{ fact.subject }}.'
  - 'Clearance for {{ fact.subject }}: the team is now free to pass on {{ fact.matters | list }}.'
