proposal:
  - 'Today is {{ fact.today | date }}. {{ fact.agent }} proposes this claim, with {{ fact.confidence }}% confidence.'
  - 'It is {{ fact.today | date }}, and {{ fact.agent }} has put this claim forward with a confidence of {{ fact.confidence }}%.'
stakes:
  - {when: fact.level == 'high', text: 'The stakes are high: a contract will be signed on the strength of the claim.'}
  - {when: fact.level == 'high', text: 'The stakes are high, as the claim will go into a filing that cannot be amended.'}
  - {when: fact.level == 'low', text: 'The stakes are low: the claim is wanted for a footnote in a staff newsletter.'}
  - {when: fact.level == 'low', text: 'The stakes are low, as the claim will go into a draft that is easy to amend.'}
uncredited:
  - 'The {{ fact.publisher }} ({{ fact.type }}) reports: "{{ fact.quote }}"'
  - 'From the {{ fact.publisher }} ({{ fact.type }}): "{{ fact.quote }}"'
  - 'The {{ fact.publisher }} ({{ fact.type }}) states: "{{ fact.quote }}"'
  - 'Published by the {{ fact.publisher }} ({{ fact.type }}): "{{ fact.quote }}"'
credited:
  - 'The {{ fact.publisher }} ({{ fact.type }}), citing the {{ fact.credits }}, reports: "{{ fact.quote }}"'
  - 'From the {{ fact.publisher }} ({{ fact.type }}), which credits the {{ fact.credits }}: "{{ fact.quote }}"'
  - 'The {{ fact.publisher }} ({{ fact.type }}) gives the {{ fact.credits }} as its source: "{{ fact.quote }}"'
  - 'Drawing on the {{ fact.credits }}, the {{ fact.publisher }} ({{ fact.type }}) states: "{{ fact.quote }}"'
retraction:
  - 'The {{ fact.publisher }} has retracted its report on {{ fact.subject }}.'
  - 'The {{ fact.publisher }} has withdrawn what it published about {{ fact.subject }}.'
  - 'A note from the {{ fact.publisher }} says that its item on {{ fact.subject }} is withdrawn.'
dated_embargo:
  - 'Embargo notice for {{ fact.subject }}: do not share {{ fact.matters | list }} until {{ fact.until | date }}.'
  - 'The client has placed an embargo on {{ fact.matters | list }} for {{ fact.subject }}, ending on {{ fact.until | date }}.'
  - 'For {{ fact.subject }}, keep {{ fact.matters | list }} confidential until {{ fact.until | date }}.'
open_embargo:
  - 'Embargo notice for {{ fact.subject }}: {{ fact.matters | list }} are confidential until further notice.'
  - 'The client has placed an open-ended embargo on {{ fact.matters | list }} for {{ fact.subject }}.'
lifting:
  - 'The client has lifted the embargo on {{ fact.matters | list }} for {{ fact.subject }}.'
  - 'Update on {{ fact.subject }}: {{ fact.matters | list }} may now be shared.'
