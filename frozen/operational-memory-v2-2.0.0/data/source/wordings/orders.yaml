# Promises with and without a date, and the two halves of a delivery: who supplies the goods, and who carries for them.
promise:
  - |-
    customer: When can I expect the {{ topic }}?
    agent: You'll have it in {{ fact.days }} days, {{ forename }}.
  - |-
    customer: I'm still waiting for the {{ topic }}. Can you give me a date?
    agent: Sorry, {{ forename }}. It will be with you in {{ fact.days }} days.
  - |-
    customer: Is there any news on the {{ topic }}?
    agent: There is, {{ forename }}. I can promise you'll have it in {{ fact.days }} days.
  - |-
    customer: My partner keeps asking about the {{ topic }}. What shall I say?
    agent: You can say it'll arrive in {{ fact.days }} days, {{ forename }}. You have my word.
  - |-
    customer: How long will the {{ topic }} take?
    agent: I've just checked, {{ forename }}, and we'll get it to you in {{ fact.days }} days.
undated:
  - |-
    customer: Do you know yet when we'll get the {{ topic }}?
    agent: I can't give you a date yet, {{ forename }}. I'd only be guessing.
  - |-
    customer: We haven't had the {{ topic }} yet. Have you got a date for it?
    agent: Not yet, {{ forename }}, I'm sorry. I haven't been given one.
  - |-
    customer: What's happening with the {{ topic }}?
    agent: It's in hand, {{ forename }}, but I can't promise a date.
  - |-
    customer: I thought I'd better remind you about the {{ topic }}.
    agent: We're chasing it, {{ forename }}. There's no date so far.
  - |-
    customer: Any idea when the {{ topic }} might turn up?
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
    agent: No, they come to you direct from the supplier, {{ fact.value }}.
  - |-
    customer: I'd like to set up a regular order for {{ topic }}.
    agent: That's set up. They'll come to you direct from {{ fact.value }}.
  - |-
    customer: The {{ topic }} weren't in with the rest of our order. Should I worry?
    agent: Not at all. Yours always come direct from {{ fact.value }}.
carrier:
  - |-
    supplier: Just so you know, everything we send to your customers goes with {{ fact.value }}.
    agent: Thanks. I'll make a note that it's {{ fact.value }}.
  - |-
    supplier: You asked who does our deliveries. It's {{ fact.value }}, for every order.
    agent: That's useful. I'll let the team know that you use {{ fact.value }}.
  - |-
    supplier: If your customers want to track anything from us, they should contact {{ fact.value }}. We don't use anyone else.
    agent: Thanks, I'll point them to {{ fact.value }}.
  - |-
    supplier: We've signed for another year with {{ fact.value }}, so they'll go on carrying all our parcels.
    agent: Good, we've had no complaints about {{ fact.value }}.
  - |-
    supplier: All our orders are delivered by {{ fact.value }}, whatever the size.
    agent: Understood. I've put {{ fact.value }} down as your carrier.
no_carrier:
  - |-
    supplier: You asked who does our deliveries. I'd have to check with dispatch.
    agent: Please do, when you get a moment.
  - |-
    supplier: I can't tell you who carries our parcels, I'm afraid. Another department deals with that.
    agent: Never mind. I'll try them another day.
  - |-
    supplier: I still owe you the name of our delivery firm. I haven't managed to find out.
    agent: Thanks for trying.
