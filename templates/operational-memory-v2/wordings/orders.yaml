# Promises with and without a date, and the two halves of a delivery: who supplies the goods, and who carries for them.
promise:
  - |-
    customer: When can I expect the {{ topic }}?
    agent: You'll have it in {{ fact.days }} days, {{ forename }}.
  - |-
    customer: I'm still waiting for the {{ topic }}. Can you give me a date?
    agent: Sorry, {{ forename }}. It will be with you in {{ fact.days }} days.
  - |-
    customer: Is there any news on our {{ topic }}?
    agent: There is, {{ forename }}. I can promise it to you in {{ fact.days }} days.
  - |-
    customer: My partner keeps asking about the {{ topic }}. What shall I say?
    agent: Say that it'll arrive in {{ fact.days }} days, {{ forename }}. You have my word.
  - |-
    customer: How long will the {{ topic }} take?
    agent: I've just checked, {{ forename }}, and we'll get it to you in {{ fact.days }} days.
undated:
  - |-
    customer: When can we expect the {{ topic }}?
    agent: I can't give you a date yet, {{ forename }}. I'd only be guessing.
  - |-
    customer: We're still waiting for the {{ topic }}. Have you got a date?
    agent: Not yet, {{ forename }}, I'm sorry. Nobody will commit to one.
  - |-
    customer: Is there any word on our {{ topic }}?
    agent: It's in hand, {{ forename }}, but I can't promise a day.
  - |-
    customer: My manager keeps asking about the {{ topic }}. What shall I tell her?
    agent: Tell her we're chasing it, {{ forename }}. There's no date so far.
  - |-
    customer: How long is the {{ topic }} going to take?
    agent: I wish I knew, {{ forename }}. I'd rather not promise anything.
source:
  - |-
    customer: Why do our {{ topic }} always come separately?
    agent: They're sent straight to you by the supplier, {{ fact.value }}.
  - |-
    customer: Who actually supplies the {{ topic }} on our regular order?
    agent: That's {{ fact.value }}. They ship them to you directly.
  - |-
    customer: Do the {{ topic }} we order come on your own van?
    agent: No, {{ fact.value }} send those out to you themselves.
  - |-
    customer: I'd like to make the {{ topic }} a regular order.
    agent: That's set up. They'll come to you direct from {{ fact.value }}.
  - |-
    customer: The {{ topic }} weren't in with everything else. Should I worry?
    agent: Not at all. Yours always come direct from {{ fact.value }}.
carrier:
  - |-
    supplier: Just so you know, everything we send to your customers goes with {{ fact.value }}.
    agent: Thanks. I'll make a note that it's {{ fact.value }}.
  - |-
    supplier: You asked who does our deliveries. It's {{ fact.value }}, for every order.
    agent: That's useful. I'll tell the desk to look out for {{ fact.value }}.
  - |-
    supplier: If your customers want to track anything from us, they should try {{ fact.value }}. We don't use anyone else.
    agent: Thanks, I'll point them to {{ fact.value }}.
  - |-
    supplier: We've signed for another year with {{ fact.value }}, so they'll go on carrying all our parcels.
    agent: Good, we've had no complaints about {{ fact.value }}.
  - |-
    supplier: All our direct orders travel with {{ fact.value }}, whatever the size.
    agent: Understood. I've put {{ fact.value }} next to your name.
no_carrier:
  - |-
    supplier: You asked who does our deliveries. I'd have to check with dispatch.
    agent: Please do, when you get a moment.
  - |-
    supplier: I can't tell you who carries our parcels, I'm afraid. That's another department.
    agent: Never mind. I'll try them another day.
  - |-
    supplier: I still owe you the name of our delivery firm. I haven't managed to find out.
    agent: Thanks for trying.
