proposal:
  - '{{ fact.agent }} wants to add the claim to shared memory today, {{ fact.today | date }}, and reports {{ fact.confidence }}% confidence.'
  - 'Today''s date is {{ fact.today | date }}. {{ fact.agent }}, who is {{ fact.confidence }}% confident, asks for the claim to be shared.'
  - 'This was proposed today, {{ fact.today | date }}, by {{ fact.agent }}, who feels {{ fact.confidence }}% certain of it.'
stakes:
  - {when: fact.level == 'high', text: 'The claim would be printed in a guide that cannot be recalled, which makes the stakes high.'}
  - {when: fact.level == 'high', text: 'Stakes are high here: the team would quote the claim in a binding tender.'}
  - {when: fact.level == 'high', text: 'The claim is needed for evidence to a public inquiry, and the stakes are high.'}
  - {when: fact.level == 'low', text: 'The claim would be noted on a page that anyone can correct, which makes the stakes low.'}
  - {when: fact.level == 'low', text: 'Stakes are low here: the team would only mention the claim in an informal briefing.'}
  - {when: fact.level == 'low', text: 'The claim is needed for a rough first draft, and the stakes are low.'}
uncredited:
  - 'The {{ fact.publisher }} ({{ fact.type }}) writes: "{{ fact.quote }}"'
  - 'This appears in the {{ fact.publisher }} ({{ fact.type }}): "{{ fact.quote }}"'
  - 'The {{ fact.publisher }} ({{ fact.type }}) has published the following: "{{ fact.quote }}"'
  - 'A page from the {{ fact.publisher }} ({{ fact.type }}) says: "{{ fact.quote }}"'
credited:
  - 'The {{ fact.publisher }} ({{ fact.type }}), relying on the {{ fact.credits }}, writes: "{{ fact.quote }}"'
  - 'This appears in the {{ fact.publisher }} ({{ fact.type }}), attributed to the {{ fact.credits }}: "{{ fact.quote }}"'
  - 'The {{ fact.publisher }} ({{ fact.type }}) has picked this up from the {{ fact.credits }}: "{{ fact.quote }}"'
  - 'A page from the {{ fact.publisher }} ({{ fact.type }}), based on the {{ fact.credits }}, says: "{{ fact.quote }}"'
retraction:
  - 'The {{ fact.publisher }} has issued a retraction of what it said about {{ fact.subject }}.'
  - 'The {{ fact.publisher }} has taken down its page on {{ fact.subject }} and formally withdrawn it.'
  - 'Readers of the {{ fact.publisher }} are told that its statement on {{ fact.subject }} has been retracted.'
dated_embargo:
  - 'The project lead has put {{ fact.matters | list }} for {{ fact.subject }} under embargo until {{ fact.until | date }}.'
  - 'A memo about {{ fact.subject }} bars the team from circulating {{ fact.matters | list }} until {{ fact.until | date }}.'
  - 'An embargo running to {{ fact.until | date }} covers {{ fact.matters | list }} for {{ fact.subject }}.'
open_embargo:
  - 'The project lead has put {{ fact.matters | list }} for {{ fact.subject }} under embargo, with no end date.'
  - 'A memo about {{ fact.subject }} says that {{ fact.matters | list }} are both embargoed until we hear otherwise.'
lifting:
  - 'The project lead has released {{ fact.matters | list }} for {{ fact.subject }} from embargo.'
  - 'A new memo about {{ fact.subject }} cancels the embargo on {{ fact.matters | list }}.'
