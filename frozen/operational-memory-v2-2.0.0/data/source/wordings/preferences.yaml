# A customer chooses, changes the choice, recalls an earlier one without going back to it, or has not decided.
payment_choose:
  - |-
    customer: We'd like to pay by {{ fact.value }}, if that's all right with you.
    agent: That's fine, {{ forename }}. I've put you down for {{ fact.value }}.
  - |-
    customer: Your form asks how we'll be paying. It'll be by {{ fact.value }}.
    agent: Thanks. That's on the account now.
payment_change:
  - |-
    customer: Our accountant wants us to change how we pay. From now on it'll be by {{ fact.value }}.
    agent: No problem. I've switched you over.
  - |-
    customer: Can we start paying by {{ fact.value }} instead?
    agent: Of course, {{ forename }}. It's {{ fact.value }} from today.
payment_recall:
  - |-
    customer: Back when we were paying by {{ fact.value }}, did anything get missed? I'm going through the books.
    agent: No, {{ forename }}, everything from that time is accounted for.
  - |-
    customer: I've just found a receipt from when we used to pay by {{ fact.value }}. Do I need to hang on to it?
    agent: I'd keep it. Your accountant may ask for it.
payment_undecided:
  - |-
    customer: You asked how we'd like to pay. I need to talk to my accountant before I choose.
    agent: No rush. Tell us when you've decided.
  - |-
    customer: We still haven't agreed between us how we're going to pay you.
    agent: That's all right, {{ forename }}. I'll leave it blank for now.
dropoff_choose:
  - |-
    customer: Please leave our deliveries at the {{ fact.value }}.
    agent: Will do, {{ forename }}. I've put the {{ fact.value }} on the delivery instructions.
  - |-
    customer: The best place to leave our boxes is at the {{ fact.value }}. Could you let the driver know?
    agent: I'll tell the driver today.
dropoff_change:
  - |-
    customer: We've rearranged things, so deliveries need to go to the {{ fact.value }} from now on.
    agent: Understood. I've changed the instructions.
  - |-
    customer: Our deliveries keep getting in the way. Can you leave them at the {{ fact.value }} in future?
    agent: Yes, {{ forename }}, it'll be the {{ fact.value }} from the next delivery.
dropoff_recall:
  - |-
    customer: When you used to leave our boxes at the {{ fact.value }}, one of them got knocked over. I never did mention it.
    agent: I'm sorry about that, {{ forename }}. I hope nothing was broken.
  - |-
    customer: I caught myself checking the {{ fact.value }} for our delivery this morning, though it doesn't go there any more.
    agent: Old habits die hard.
dropoff_undecided:
  - |-
    customer: I can't tell you yet where deliveries should be left. I need to ask the landlord.
    agent: All right. Let us know what he says.
  - |-
    customer: We're still arguing about the best place for you to leave our boxes.
    agent: Take your time, {{ forename }}. I won't put anything down until you say.
offers_choose:
  - |-
    customer: If you've got special offers, send them to us by {{ fact.value }}.
    agent: Certainly, {{ forename }}. You'll get them by {{ fact.value }}.
  - |-
    customer: I'm happy to hear about your deals, so long as it's by {{ fact.value }}.
    agent: Noted. I've ticked that box for you.
offers_change:
  - |-
    customer: Could you send the special offers by {{ fact.value }} from now on? I keep missing them.
    agent: Yes, I've changed that for you.
  - |-
    customer: I've changed my mind about how I get your deals. Send them by {{ fact.value }} instead, please.
    agent: Done, {{ forename }}. They'll only come by {{ fact.value }} from now on.
offers_recall:
  - |-
    customer: I saw a deal on mugs back when your offers came by {{ fact.value }}. Is it still running?
    agent: I'm afraid that one has finished, {{ forename }}.
  - |-
    customer: My partner was the one who read your special offers when they used to come by {{ fact.value }}. It's my job now.
    agent: I hope you find a bargain or two.
offers_undecided:
  - |-
    customer: I haven't made up my mind how I'd like to get your special offers.
    agent: That's fine. Just say when you have.
  - |-
    customer: Ask me another time how you should send us your deals. I can't think about it today.
    agent: Of course, {{ forename }}. I'll leave that box empty.
language_choose:
  - |-
    customer: Could we have the safety sheets for the cleaning products in {{ fact.value }}? It's what most of our kitchen staff speak.
    agent: Certainly, {{ forename }}. They'll come in {{ fact.value }}.
  - |-
    customer: We'd like our safety data sheets in {{ fact.value }}, please.
    agent: That's no trouble. I've made a note.
language_change:
  - |-
    customer: We've had a change of staff, so we need the safety sheets in {{ fact.value }} from now on.
    agent: Right you are. I've changed that.
  - |-
    customer: Please switch our safety data sheets to {{ fact.value }}. The people who needed the other version have left.
    agent: Done, {{ forename }}. You'll get them in {{ fact.value }} only.
language_recall:
  - |-
    customer: I've still got a pile of the old safety sheets in {{ fact.value }}, from before we switched. Can they go in the recycling?
    agent: Yes, {{ forename }}, they're only plain paper.
  - |-
    customer: Back when our safety sheets came in {{ fact.value }}, the cook spotted a spelling mistake in one.
    agent: Thanks. I'll pass that on to the printers.
language_undecided:
  - |-
    customer: I gather the safety sheets come in different languages. I'll ask the kitchen staff which they'd like.
    agent: Please do, and let us know.
  - |-
    customer: I don't know yet which language we'll need the safety data sheets in. We're still hiring.
    agent: No hurry, {{ forename }}. Tell us once you have your team.
statements_choose:
  - |-
    customer: We'd like our statements {{ fact.value }}, please.
    agent: Certainly, {{ forename }}. I've set them to go out {{ fact.value }}.
  - |-
    customer: My bookkeeper has asked for {{ fact.value }} statements. Can you arrange that?
    agent: I can. That's set up now.
statements_change:
  - |-
    customer: Could you change our statements to {{ fact.value }}? It would suit the new bookkeeper better.
    agent: Of course. That's changed as of today.
  - |-
    customer: We'd rather have our statements {{ fact.value }} from now on.
    agent: No problem, {{ forename }}. They'll come {{ fact.value }} in future.
statements_recall:
  - |-
    customer: I'm filing the old statements from when we had them {{ fact.value }}. Should they all have page numbers?
    agent: They should, {{ forename }}, at the bottom right.
  - |-
    customer: My bookkeeper still talks about when the statements came {{ fact.value }}, but I'm not switching back.
    agent: Then we'll leave things as they are.
statements_undecided:
  - |-
    customer: I'm not sure how often we'll want statements. I'll see what the bookkeeper says.
    agent: That's fine. Let us know once you've asked.
  - |-
    customer: Can I come back to you about how often to send our statements? We haven't decided.
    agent: Of course, {{ forename }}. I'll wait to hear from you.
beans_choose:
  - |-
    customer: We've tasted all your beans, and we'd like the {{ fact.value }} as our regular order.
    agent: Good choice, {{ forename }}. I've put you down for the {{ fact.value }}.
  - |-
    customer: For our espresso beans, we'll go with the {{ fact.value }}.
    agent: Lovely. That's on your regular order.
beans_change:
  - |-
    customer: The regulars aren't keen on our current beans. Can you switch us to the {{ fact.value }} for good?
    agent: Certainly. I've made the change.
  - |-
    customer: We're changing our espresso beans. It's the {{ fact.value }} from now on, please.
    agent: Right, {{ forename }}, it'll be the {{ fact.value }} from your next order.
beans_recall:
  - |-
    customer: I found a bag of the {{ fact.value }} beans from before we switched. Will they still be all right?
    agent: If the bag's sealed, {{ forename }}, they should be fine.
  - |-
    customer: One of our regulars misses the {{ fact.value }} beans we used to have. I've told him we're not going back.
    agent: You can't please everyone.
beans_undecided:
  - |-
    customer: We're still trying out your coffee beans, so don't put us down for any yet.
    agent: Understood. Enjoy the tasting.
  - |-
    customer: I can't choose between your espresso beans. Give me a bit longer.
    agent: Take as long as you like, {{ forename }}.
