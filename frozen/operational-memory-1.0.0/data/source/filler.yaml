greeting:
  - |-
    customer: Hello, it's {{ conversation.with }}. Have you got a few minutes?
    agent: Hello! Yes, as many as you need.
  - |-
    agent: Support desk, you're through to a real person. Who am I speaking to?
    customer: This is {{ conversation.with }}.
  - |-
    customer: Hi there, {{ conversation.with }} here, with a bit of a list.
    agent: Lists are welcome. Start wherever you like.
  - |-
    customer: Good day. My name is {{ conversation.with }} and I hold an account with you.
    agent: Good day to you. How may I help?
  - |-
    customer: {{ conversation.with }} here. I'm between customers, so I'll be quick.
    agent: Then so will I. Go ahead.
  - |-
    agent: Thanks for waiting, and sorry about the queue.
    customer: About time, too. It's {{ conversation.with }}.
  - |-
    customer: Hiya, only me, {{ conversation.with }}.
    agent: Hello, you! What can I do for you today?
  - |-
    customer: Is that the trade support desk?
    agent: It is indeed. I've got your account open, so fire away.
  - |-
    agent: Welcome back. Is that {{ conversation.with }}?
    customer: It is, well spotted. I could do with a hand.
  - |-
    customer: Hello, {{ conversation.with }} speaking. I hope I've come to the right department.
    agent: Very likely you have. Tell me what you need.
  - |-
    customer: Right, kettle's on and the shop's quiet. It's {{ conversation.with }}.
    agent: Perfect timing, it's quiet here too. What's on your mind?
  - |-
    agent: Hello, customer support. Could I take your name?
    customer: Certainly, it's {{ conversation.with }}.
  - |-
    customer: Hello? Sorry about the racket, I'm standing next to the dishwasher.
    agent: Not to worry, I can follow you. How can I help?
  - |-
    customer: Dear support team, this is {{ conversation.with }} with some queries.
    agent: Thank you for getting in touch. I'll take them as they come.
  - |-
    customer: You all right? {{ conversation.with }} on the line.
    agent: Very well, thanks for asking. What have you got for me?
  - |-
    agent: Hello, and thanks for contacting the help desk.
    customer: Hello. I've been saving up a few bits and pieces for you.
closing:
  - |-
    customer: That's everything, thanks.
    agent: You're welcome. Take care.
  - |-
    customer: Must dash, there's a queue forming. Bye!
  - |-
    agent: Is there anything else I can do for you?
    customer: No, that's my lot. Cheerio.
  - |-
    customer: Thank you for your assistance. Good day.
    agent: A pleasure. Good day to you.
  - |-
    customer: Right, back to the washing-up.
    agent: Rather you than me. Bye for now.
  - |-
    agent: I'll let you get on. Thanks for getting in touch.
  - |-
    customer: Lovely, ta very much.
    agent: Any time. Hope it's a busy one.
  - |-
    customer: That will do for now, I suppose.
    agent: All right. You know where we are.
  - |-
    customer: The oven's beeping at me, so I'll say goodbye.
    agent: Go and rescue it! Goodbye.
  - |-
    agent: Have we covered it all?
    customer: I think so. Thanks for your patience.
  - |-
    customer: Cheers, speak soon.
  - |-
    customer: I've reached the bottom of my list, you'll be glad to hear.
    agent: No trouble at all. Look after yourself.
  - |-
    agent: Thanks for your time, {{ conversation.with }}. All the best.
    customer: And to you.
  - |-
    customer: Nothing further from me. Kind regards.
    agent: Thank you, and best wishes from all of us.
  - |-
    customer: I'd better go and show my face out front.
    agent: Off you go. Nice talking to you.
  - |-
    customer: Okay, we're done. Bye then.
    agent: Bye, and mind how you go.
supplier_greeting:
  - |-
    supplier: Hello, it's {{ conversation.with }} with a few updates for you.
    agent: Hello there. Ready when you are.
  - |-
    agent: Trade desk, who's calling, please?
    supplier: It's the sales office at {{ conversation.with }}.
  - |-
    supplier: Good day. I am writing on behalf of {{ conversation.with }}.
    agent: Good day, and thank you. Please go ahead.
  - |-
    supplier: Hiya, {{ conversation.with }} here. Is this a good moment?
    agent: As good as any. What's the news?
  - |-
    supplier: {{ conversation.with }} checking in. I shan't keep you long.
    agent: No rush, I've just made a brew.
  - |-
    agent: Hello, is that {{ conversation.with }}?
    supplier: That's us. Glad I caught somebody.
  - |-
    supplier: Hello from all at {{ conversation.with }}. I've some bits of business to run through.
    agent: Hello back. Let me open your supplier page.
  - |-
    supplier: It's {{ conversation.with }}. Your buyers aren't answering, so you've got me.
    agent: Lucky me. I'll help if I can.
supplier_closing:
  - |-
    supplier: That's all from our end.
    agent: Thanks for keeping us posted.
  - |-
    supplier: Right, I'm wanted on the factory floor. Bye.
  - |-
    agent: Anything more for us?
    supplier: Not today. Cheers.
  - |-
    supplier: We thank you for your continued custom.
    agent: And we thank you for your help. Goodbye.
  - |-
    supplier: I'll leave you in peace.
    agent: Chance would be a fine thing. Speak soon.
  - |-
    agent: I think that covers it. Regards to everyone there.
  - |-
    supplier: Good, that's you ticked off my list. Ta-ra.
    agent: Ta-ra, take care.
  - |-
    agent: Thanks for the catch-up.
    supplier: Not at all. Until next time.
chat:
  - |-
    customer: Have you got {{ quantity }} cases of {{ product }} on the shelf, or is the website being optimistic again? I got caught out last time.
    agent: I've checked the live count rather than the website, and they're really there. There's a good deal more behind them, so you needn't rush.
  - |-
    customer: One carton on order {{ order }} looks as though somebody sat on it. About half the {{ product }} inside are no use to anyone.
    agent: Oh dear, I am sorry. Send me a photograph of the damage and I'll replace the whole carton. Do keep any that survived.
  - |-
    customer: Is it possible to try the {{ product }} before committing to a full case? I've been stung by nice photographs before.
    agent: Very sensible. There's a sample button on the product page, just under the price. You can pick up to three lines at once, and they cost you nothing.
  - |-
    customer: A regular of ours has a severe sesame allergy. Can you tell me whether the seeded flapjacks are safe for her?
    agent: Please don't serve her those. Sesame is listed in the seed mix, and the plain flapjacks are baked on the same line, so I would avoid the whole range.
  - |-
    customer: Can the compostable cups go in an ordinary garden heap? A customer asked me and I bluffed, badly.
    agent: Not really, I'm afraid. They need the heat of an industrial composter to break down properly. In a garden heap they'd still be looking back at you a couple of summers later.
  - |-
    customer: Your website has emptied my basket three times running. I had {{ quantity }} lines in there and I am losing the will to live.
    agent: That's infuriating, sorry. It happens when the shop is open in two tabs at once. Close the spare one and your basket should reappear intact.
  - |-
    customer: Roughly what would it cost to kit out a small kiosk with {{ product }}? I only want a ballpark, nothing on paper.
    agent: Going by similar kiosks, I'd pencil in about £{{ amount }}. It depends a lot on how busy you get, so treat that as a guess.
  - |-
    customer: I ordered the wrong {{ product }}, entirely my own fault. They're still sealed. Will you take them back, or am I stuck with them?
    agent: You're not stuck. Open order {{ order }} online, choose Return and print the label. So long as the seals are unbroken there's no argument.
  - |-
    customer: Do you still do a proper printed catalogue? I like to go through it with a biro and a biscuit.
    agent: We do, and you're in good company. There's a request form at the foot of our home page. It runs to three hundred pages now, so allow two biscuits.
  - |-
    customer: What size of cup should I be using for a flat white? My new barista and I have fallen out over it.
    agent: Most cafés settle on six ounces, and some stretch to eight. Any bigger and it's really a small latte. I hope that doesn't land you on the losing side.
  - |-
    customer: It hasn't stopped raining in {{ town }} since we opened up. I've sold four coffees and mopped the doorway nine times.
    agent: That's a miserable ratio. It's grey here as well, if that's any comfort. With luck they'll all come in at once, dripping and wanting soup.
  - |-
    customer: I wish to complain about the time I spent on hold about order {{ order }}. Twenty-five minutes, accompanied throughout by the same eight bars of panpipes.
    agent: That is far too long, and I apologise. We were short of people on the desk. I'll pass on your complaint, including the part about the panpipes.
  - |-
    customer: Whoever packed order {{ order }} deserves a medal. Every single thing was upright, labelled and in the same sequence as the list.
    agent: How lovely to hear. I can see from the initials who it was, and I'll make sure she's told in front of the whole shift.
  - |-
    customer: Do customers generally prefer the ribbed cups or the smooth ones? I can't see much between them myself.
    agent: The ribbed ones sell better, mainly because they're cooler to hold and don't need a sleeve. The smooth ones take a rubber stamp nicely, though, if you like to add your own logo.
  - |-
    customer: I can't find the power switch on the soup kettle from order {{ order }}. I've turned it round twice and I feel a complete fool.
    agent: You're not the first. It's tucked underneath the rim at the back, just left of the cable. Press it until it clicks and an amber light comes on.
  - |-
    customer: We're forever running out of change at the till. Do you sell those little coin trays and the bags to go with them?
    agent: We sell both, under Counter Sundries. The coins themselves you'll have to beg from the bank, but the tray does show at a glance what's getting low.
  - |-
    customer: I dropped a whole stack of saucers in front of a full room. From now on I'm carrying half as many and making two trips.
    agent: Did they applaud? They usually do. If you need to make up the numbers, the plain white saucers can be bought in sixes.
  - |-
    customer: I always forget whether it's the blue cloths or the green ones for the food counter. Is there a proper rule?
    agent: The usual scheme is green for food preparation, blue for general areas and red for the washrooms. We have a free wall chart you can print for the kitchen.
  - |-
    customer: How do I delete an old shopping list on your site? I've still got one called Summer Fete and it's full of {{ product }}.
    agent: Open My Lists, press the three dots beside its name and pick the bin symbol. Your past orders aren't affected in any way.
  - |-
    customer: What's the best way to remove tea stains from white mugs? Ours look as if they've been dug up.
    agent: Soak them for twenty minutes in hot water with a scoop of destaining powder, then wash as normal. Don't scour them, because scratched glaze only stains faster the next time.
  - |-
    customer: The advert seems to promise that these {{ product }} are the best in the country. That's a bold claim, isn't it?
    agent: Our marketing people do get carried away. They're good, and we get very few back, but I doubt anybody has been round the country checking.
  - |-
    customer: We had a record day at the {{ town }} food fair. Sold out of everything by two and had to stand there smiling at people.
    agent: Congratulations! That's the best sort of problem to have. I hope you took a picture of the empty table and then had a sit-down.
  - |-
    customer: Where do I find the product code for the {{ product }}? The search brings up a dozen that all look identical.
    agent: It's in small grey type directly beneath each photograph, and on the end label of any pack you've already got. Search on that and you'll get just the one.
  - |-
    customer: We're doing a private party in {{ town }} for sixty, canapés and fizz. How many napkins would you reckon on for that?
    agent: Allow three or four small ones a head, since people put them down and take a fresh one. A pack of two hundred and fifty should see you through comfortably.
  - |-
    customer: The number of {{ product }} we get through is frankly alarming. I'm starting to think the staff are taking them home.
    agent: It's more often waste than theft. Try putting out only what one shift needs and shutting the rest away. People are more careful when the pile looks small.
  - |-
    customer: Is there a weight limit for the wire shelving? I'd like to put the tinned tomatoes on it without causing an incident.
    agent: Each shelf takes eighty kilos, evenly spread. Put the tins low down, fix the frame to the wall with the bracket provided, and it won't budge.
  - |-
    customer: The council in {{ town }} has finally seen fit to approve our pavement tables. Have you anything to stop the menus blowing down the street?
    agent: Well done for sticking at it. The weighted steel holders are the ones for outdoors, or there are small clipboards, which look smart and cope with a gale.
  - |-
    customer: Order {{ order }} is short. The list says {{ quantity }} packs of {{ product }} and I have counted one fewer, twice.
    agent: I believe you, and our shelf count is one over, which rather settles it. I'm very sorry for the slip. I've released the missing pack at no charge.
  - |-
    customer: I've been sent {{ product }} that I never asked for. The label has somebody else's name on it, a place in {{ town }}.
    agent: Thank you for being honest about it. Two labels must have been muddled on the bench. Put them to one side and I'll arrange a collection.
  - |-
    customer: Which of your oat drinks froths best? The one I picked up at the supermarket in {{ town }} collapses as soon as you look at it.
    agent: You want the barista version in the grey carton. It has a little more fat, which holds the foam. Steam it slightly cooler than you would dairy.
  - |-
    customer: Could you confirm whether the vegetable bouillon contains celery? I am revising our allergen chart and wish to be exact.
    agent: It does, as the third ingredient. The recipe contains no other major allergens, but please check the tub each time, since manufacturers do reformulate.
  - |-
    customer: The password reset link never turns up.
    agent: Have you had a look in your junk folder? It often lands there.
    customer: Oh, for goodness' sake. There are six of them sitting in it.
    agent: Use the newest, as each one cancels the one before. It should let you straight in.
  - |-
    customer: Why have the {{ product }} gone up again? I'm sure they were cheaper the last time I looked.
    agent: They were, you're not imagining it. Raw material costs rose, and we held off as long as we could. The larger pack works out a little better per item, if you have room.
  - |-
    customer: My scones keep coming out like paving slabs. Is it your flour, or is it me?
    agent: I'd hate to point a finger, but it's usually too much handling. Bring the dough together as lightly as you can, cut straight down without twisting, and check that your baking powder is still lively.
  - |-
    customer: We're thinking of opening a second place in {{ town }}. Nothing's signed, but I keep walking past the empty shop and measuring it with my eyes.
    agent: That's how it starts. There's an opening checklist in our advice pages, covering everything from teaspoons to mop buckets, if you fancy frightening yourself.
  - |-
    customer: Are the {{ product }} made from anything recycled? We're putting together a little sign about our green efforts and I don't want to fib.
    agent: It varies across the range, so look at the Materials tab for the exact one you buy. Anything stated there is backed by a certificate.
  - |-
    customer: The lids from order {{ order }} don't fit the cups. They go on, they look fine, and then they pop off in the customer's car.
    agent: That sounds like an eighty-millimetre lid on a slightly wider rim. Look at the letter stamped under the cup; the lid needs the same one. I'm sorry about the car.
  - |-
    customer: Can I still squeeze some {{ product }} on to order {{ order }}?
    agent: Just about, it hasn't been picked yet. How many would you like?
    customer: Make it {{ quantity }} packs, please, before I think better of it.
    agent: They're added, and you can see the new total on the order page.
  - |-
    customer: Cancel order {{ order }}, please. The wedding we were catering has been called off, and I didn't like to ask why.
    agent: Probably wise. I've cancelled it, and as nothing had left the shelf there's nothing to pay. I hope you hadn't already made a start on the cake.
  - |-
    customer: How long do the syrups last once they're open? I've found a gingerbread one at the back that may be older than the apprentice.
    agent: About three months with the cap on, less with a pump. If it's cloudy or you can't remember opening it, I'd pour it away.
  - |-
    customer: I must say the new {{ product }} are a distinct improvement. Even my most difficult customer remarked on them, and she has never liked anything.
    agent: Praise indeed. Our buyer spent ages choosing those and will be unbearable when I tell him. Thank you for taking the trouble to say so.
  - |-
    customer: Your search box is hopeless. I typed in {{ product }} and it offered me a mop and a jar of pickled onions.
    agent: I wish I could say I was surprised. Browsing by category is more reliable for now. I've sent your example to the web team, who collect them.
  - |-
    customer: Is the drinking chocolate suitable for vegans? The front of the tin is all swirls and no information.
    agent: The dark one is, as it's only cocoa and sugar. The classic and the white both contain milk powder. All three carry a warning about traces of milk, which matters for allergies.
  - |-
    customer: I've got a rival's quote here for £{{ amount }} on {{ product }}. Is that a good price, honestly?
    agent: It might be, but look at the pack size and whether VAT is included. Work it out per item and compare it with our page. That's where the surprises usually hide.
  - |-
    customer: There's a seagull outside that has learned to open our sandwich bags. I'm not joking. He waits by the door.
    agent: I believe every word. Our seaside customers swear by the hinged tubs with a locking tab, though one of them thinks her gull is working on it.
  - |-
    customer: What's the difference between the standard {{ product }} and the premium ones, apart from the price?
    agent: Mostly weight and finish. The premium ones look and feel a bit more substantial. If customers will see them, it can be worth it; for behind the scenes I'd save your money.
  - |-
    customer: Four of the tumblers in order {{ order }} arrived in bits. I heard the tinkling before I'd even got the lid off.
    agent: Sorry, that's a horrible sound. Please don't go fishing about among the pieces. A photo from above is all I need to get those four replaced.
  - |-
    customer: We require safety data sheets for all the cleaning chemicals we purchase from you. An inspection is looming and our folder is rather thin.
    agent: You can fetch them in one go. Choose Compliance from the main menu and it lists a sheet for every chemical in your order history.
  - |-
    customer: Any idea when the {{ product }} will be back in? The page just says "soon", which is what I tell my children.
    agent: And it means about the same, I'm afraid. We haven't a firm date. The page updates as soon as stock is booked in, so it's worth a look now and then.
  - |-
    customer: Can used coffee grounds go anywhere other than the bin? We're throwing out bucketfuls and it feels wicked.
    agent: Gardeners love them. Plenty of cafés bag them up and leave them by the door with a sign. Try the allotment society in {{ town }} too, as they may take the lot.
  - |-
    customer: The steam wand's gone feeble. It sort of sighs at the milk.
    agent: Have you tried unscrewing the tip and poking the holes clear with a pin?
    customer: Hang on. Oh, that's disgusting. Yes, that would explain it.
    agent: Soak it in milk-line cleaner, rinse well, and it'll roar again.
  - |-
    customer: I'd like to know why I was charged twice for the {{ product }} on order {{ order }}. I don't have money to throw about.
    agent: I've looked, and it's one charge split over two lines, because they came from different batches. Together they match what you ordered. I agree it's badly laid out.
  - |-
    customer: Do you sell half cases? Our stockroom is basically a cupboard under the stairs, and I have to share it with the boiler.
    agent: On a lot of lines, yes. Look for the little scissors symbol next to the price. The {{ product }} can be split, and so can most of the tins.
  - |-
    customer: Our lad on work experience has alphabetised the entire storeroom. The bleach is now between the biscuits and the bread, and I can't find the {{ product }}.
    agent: Full marks for initiative, but do move the bleach. Chemicals need their own shelf, well away from food. Perhaps he could alphabetise those separately, as a treat.
  - |-
    customer: Page ninety of the catalogue shows the {{ product }} in a lovely sage green, but online they look almost grey. Which is telling the truth?
    agent: The catalogue is nearer. The website pictures were taken under rather cold lights. In daylight they're a soft green, a bit like a bay leaf.
  - |-
    customer: Are your gluten-free brownies individually wrapped? I've only the one display cabinet, and it's full of ordinary cake.
    agent: They are, each in its own sealed film with the ingredients on the back. Leave them wrapped until they reach the customer and give them the top shelf, clear of falling crumbs.
  - |-
    customer: Three times I've reported the wobbly leg on the trolley from order {{ order }}, and three times I've been asked if the floor is level. The floor is level.
    agent: I'm sorry, and I shan't ask a fourth time. That model had a faulty castor. I've logged it as a warranty fault, which it plainly is.
  - |-
    customer: How much loose tea should go in a pot for two? Everyone here does it differently and the results range from dishwater to creosote.
    agent: About six grams to half a litre, brewed for four minutes. Tie a measuring scoop to the caddy and the arguments tend to stop by themselves.
  - |-
    customer: I'd prefer not to buy {{ quantity }} packs of {{ product }} only to find they don't fit the shelf. Are the measurements listed anywhere?
    agent: They are, under Specification, about halfway down the page. It gives the size of a single item and of the full pack, both in millimetres.
  - |-
    customer: Is it worth making the switch from tea bags to loose leaf, in a place like {{ town }}? I like the idea but I dread the drains.
    agent: People will pay a bit more for a pot of leaf, and it does taste better. Get pots with lift-out baskets and hardly any of it reaches the sink.
  - |-
    customer: How often should I change the oil in a small countertop fryer? We only do chips at lunchtime.
    agent: Go by the oil rather than the calendar. When it darkens, foams or smokes early, it's finished. Filtering it after each service helps, and our dip strips take out the guesswork.
  - |-
    customer: Forget the coffee, it's your shortbread that people cross {{ town }} for. One man bought the whole jar, and then asked about the jar.
    agent: That has made my day. It's an old recipe with an indecent amount of butter. If he comes back, you can tell him we sell the jars.
  - |-
    customer: I posted a grumpy review of the {{ product }} and then realised I'd been looking at another firm's. Can I delete it?
    agent: You can, and it's decent of you. Go to the review while you're signed in and there's a Withdraw link beneath it. It disappears at once.
  - |-
    customer: Is there an easy way to remove the sticky labels from new plates? I've done {{ quantity }} and have no thumbnails left.
    agent: Warm them with a hairdryer and they peel off whole. A dab of cooking oil shifts any glue that's left, and then they just need a hot wash.
  - |-
    customer: I made myself a promise that I'd do the stocktake before it got out of hand, and here I am, surrounded by {{ product }}.
    agent: We've all been there. Count one shelf at a time, top to bottom, and don't tidy as you go. It's the tidying that eats the day.
  - |-
    customer: Do you stock a book to record fridge temperatures in? We've been using the back of an envelope and the inspector wasn't charmed.
    agent: We do, a spiral-bound one with a wipe-clean cover and room for two readings a day. It lasts a year and has a column for initials.
  - |-
    customer: The dishwasher's flashing an error code at me, a little tap with a line through it. Is that serious?
    agent: Usually not. It means no water is getting in. Check that the hose isn't kinked and nobody has knocked the valve behind it, then turn it off and on again.
  - |-
    customer: Have you got a door sign that says Private? People keep wandering into the broom cupboard looking for the loo.
    agent: We have, in brushed steel or black, both self-adhesive. I'd get a Toilets sign with an arrow while you're at it, as that tends to solve the underlying problem.
  - |-
    customer: We're going to number the tables, because "the lady by the fern" is no longer working as a system. What do you suggest?
    agent: Wooden spoons in a jar are cheap and cheerful, and steel stands are smarter. Both come in sets of twenty. Either beats relying on the fern.
  - |-
    customer: Is there a character limit on the review box? I was in full flow about the {{ product }} and it cut me off mid-sentence.
    agent: There is, five hundred, and it doesn't warn you, which is unkind. You can add the rest as a comment underneath your own review.
  - |-
    customer: My mother doesn't approve of the slate plates. She says food belongs on china and slates belong on roofs.
    agent: She has a lot of washers-up on her side. They chip, and the cutlery squeaks. The dark stoneware gives you much the same look and might keep the peace.
  - |-
    customer: We've been asked to do teas for the {{ town }} half marathon. About four hundred runners. What size of urn am I looking at?
    agent: Two twenty-litre urns would be my choice, so one heats while the other pours. Run them from separate circuits, or you'll trip the whole pavilion.
  - |-
    customer: The tracking page for order {{ order }} says delivered, and I can assure you it is not.
    agent: It shows a signature from the florist next door. Could they have it?
    customer: Ah. She's waving at me through the window now, actually.
    agent: Mystery solved. Sorry nobody left you a note.
  - |-
    customer: Are the paper straws any better than they used to be? The last lot I tried turned to porridge halfway down a milkshake.
    agent: Much better. The four-ply ones hold up for a good hour. For milkshakes choose the wide bore, so nobody has to work hard enough to flatten them.
  - |-
    customer: I'm writing a piece for the {{ town }} traders' newsletter. May I use one of your product photographs to illustrate it?
    agent: By all means, provided you say where it came from. The larger versions in the press section of our site will print far more sharply than the thumbnails.
  - |-
    customer: These {{ product }} smell peculiar. Not bad exactly, more like the inside of a new car. Should I be worried?
    agent: That can happen when they've been sealed up straight from the factory. Give them a night in the open air. If it lingers, don't use them, and we'll take them back.
  - |-
    customer: What's selling well at the moment? My counter's looking tired and I've run out of ideas.
    agent: Anything with pistachio is flying out, and cardamom buns have a devoted following. For less effort, try moving your best cake up to eye level on a stand. It works surprisingly often.
  - |-
    customer: The app logs me out every time I turn my phone sideways to look at the {{ product }}. Is that a feature?
    agent: It is not, though it's been called worse. There's an update that cures it. Install that, sign in once more, and you can hold the phone any way up you please.
  - |-
    customer: Might I enquire whether the marshmallows contain gelatine? A number of our guests avoid it on religious grounds.
    agent: The standard pink and white ones do, and it is pork gelatine. The mini marshmallows in the green bag are set with a plant starch instead, and are labelled as vegan.
  - |-
    customer: I bought {{ quantity }} packs of {{ product }} for an event and only opened one. Any bright ideas, short of building a fort?
    agent: They won't spoil, so somewhere dry and off the floor will do until next time. Otherwise unopened packs can come back to us. The fort does sound fun.
  - |-
    customer: Just so you know, the chap who helped me at your showroom was marvellous. He talked me out of the dearer blender.
    agent: I think I know who you mean, and he does it all the time. I'll pass on your thanks. He'd rather you had the right one and came back.
  - |-
    customer: Our ice tastes of onions. I can't think of a nicer way to put it.
    agent: Ice picks up whatever's nearby, so look for an uncovered tub in the same freezer. Throw out the batch, wash the trays in warm water with bicarbonate, and store the new lot with a lid on.
  - |-
    customer: Can foil trays be recycled if they've had lasagne in them? My cook says yes and my waitress says no.
    agent: They're both half right. Foil is very recyclable, but only once the food is off it. Give the trays a rinse in leftover washing-up water and scrunch them together.
  - |-
    customer: I need a rough price for {{ quantity }} cases of {{ product }}. The committee meets shortly and they like to have something to tut at.
    agent: Put them in your basket and press Estimate, and you'll see the total without ordering anything. That should give them plenty to get their teeth into.
  - |-
    customer: Do the aprons shrink? I've got one very tall waiter and he already looks as if he's wearing a bib.
    agent: The pure cotton ones lose a little in the first hot wash. The polycotton hardly moves, and it comes in an extra-long length that should reach his knees.
  - |-
    customer: There's a spelling mistake on your home page. It says "complementary biscuits" and I don't think you mean they go nicely together.
    agent: Well, they do, but you're right. Thank you, I've passed it to the person who writes those banners. She will be mortified, and then she'll fix it.
  - |-
    customer: The roadworks outside have been going on for ever. Takings are down, and there's dust on everything, including me.
    agent: That's rotten luck. One customer in {{ town }} got through hers by doing a bacon roll deal for the road crew. She was almost sorry when they finished.
  - |-
    customer: How should I be storing coffee beans? Somebody told me the fridge and somebody else nearly fainted.
    agent: I'm with the one who nearly fainted. Fridges are damp and full of smells. A cool cupboard and a tightly closed bag are all you need, and only fill the hopper for the day.
  - |-
    customer: The pack says one hundred {{ product }}. I had a slow hour, so I counted. There are ninety-six.
    agent: That's not good enough, and thank you for counting. Some packs are filled by weight, but they should never be under. I've reported the batch and asked for a spot check.
  - |-
    customer: Have you any decaf that doesn't taste like a punishment?
    agent: Try the water-processed one with the purple label. It's quite chocolatey.
    customer: Does it work in milk? That's how most of ours goes out.
    agent: That's where it's best. Half our office drinks it without having noticed.
  - |-
    customer: We've got a school party coming over from {{ town }}, and two of them can't have nuts. Which biscuits are safest?
    agent: Use the allergen filter on our site and exclude both peanuts and tree nuts, including traces. Then show the wrappers to their teacher before serving, as the label is the final word.
  - |-
    customer: I want to return a panini press. It works, but it's enormous, and I have to go outside to open the fridge.
    agent: If it's only been tested and you've still got all the bits, that's fine. Start the return from order {{ order }}. The single-plate model is half the width.
  - |-
    customer: Does anyone actually read the feedback forms, or do they go into a big hole?
    agent: They're read, truly. We go through them as a team and the rude ones get the most attention. The bigger print in the catalogue came from a form, and so did the reorder button.
  - |-
    customer: What would you put hot soup in for taking away? The tubs we have go soft before people reach the corner.
    agent: Those sound like deli tubs, which are meant for cold food. You need the double-walled sort with a vented lid. The vent stops steam from lifting the top off.
  - |-
    customer: I'm covering for the owner and I've never done the ordering. She's left a note that just says "the usual, plus {{ product }}". Help.
    agent: Don't panic. Sign in, open Past Orders and look for the one that keeps repeating. Press Reorder, then have a quick look round the shelves before you confirm.
  - |-
    customer: It is most regrettable that the blue-rimmed crockery has been discontinued. We have built our entire tearoom around it.
    agent: I'm very sorry; it was a favourite of mine. There are still some cups and bowls in the clearance section, and I would secure a few spares while they last.
  - |-
    customer: Can the {{ product }} be kept in an outside shed? It's dry, mostly, apart from one corner.
    agent: It's the "mostly" that worries me. Damp gets into everything sooner or later, and so do mice. If it has to be the shed, use lidded plastic tubs raised off the floor.
  - |-
    customer: We won! Best café in {{ town }}, as voted by readers of the local paper. There's a certificate and everything.
    agent: Oh, well done, that's wonderful news. Get it framed and in the window straight away. I'd bake extra too, because those articles bring in a lot of curious new faces.
  - |-
    customer: The checkout button's gone grey and won't let me press it.
    agent: Is there a red line anywhere in the basket, next to one of the items?
    customer: Yes, by the {{ product }}. I seem to have asked for none of them.
    agent: That's the culprit. Put in a quantity and it'll wake up.
  - |-
    customer: Which gloves are best for making sandwiches? One of my staff comes out in a rash with latex.
    agent: Go for powder-free nitrile, which has no latex in it. The blue ones are standard in kitchens, because a torn piece shows up in food. They come in four sizes.
  - |-
    customer: Your sample of the chai arrived, and the staff finished it before I got so much as a sniff.
    agent: I'll take that as a good review. You're welcome to request another from the same page. You might want to mark it as something dull, like drain cleaner instructions.
  - |-
    customer: Is the sanitiser spray meant to be wiped off straight away? The writing on the bottle is too small for anyone over forty.
    agent: No, it needs thirty seconds on the surface to do its job. Clean off any grease first, spray, wait, and then wipe with a fresh paper towel.
  - |-
    customer: I'm fed up with things being marked "new" in the catalogue when they're the same {{ product }} in a different colour.
    agent: That's a fair grumble, and you aren't alone in it. I'll put it to the catalogue team. "New colour" would be more honest and only takes one extra word.
  - |-
    customer: Do you know of anyone who'd take our old crockery? It's perfectly sound, just not to my taste.
    agent: Village halls and community kitchens are nearly always glad of it. I believe there's a lunch club in {{ town }} that was asking. Chipped pieces go down well with mosaic makers.
  - |-
    customer: Can I bake the frozen croissants without thawing them? I overslept, and I'd like to be able to do so again.
    agent: The ready-proved ones go straight from freezer to oven, about eighteen minutes at one hundred and eighty degrees. The unproved sort need all night, so check which bag you have.
  - |-
    customer: A tin of chickpeas in order {{ order }} is bulging at both ends. I assume that's not a sign of generosity.
    agent: It certainly isn't. Please don't open it, and set aside any others from that batch. I've alerted our quality team, and you won't be paying for any of them.
  - |-
    customer: How do people stop teaspoons disappearing? I bought five dozen in the spring and I'm down to nineteen.
    agent: Most of them go in the bin with the leftovers. A magnetic catcher over the scraping bin saves a surprising amount. The rest, I'm afraid, are in handbags all over {{ town }}.
  - |-
    customer: We're doing our accounts and there's £{{ amount }} against order {{ order }} that I can't place. What was it for?
    agent: That was the {{ product }}, plus a few cleaning bits. The full breakdown is in your order history, line by line, should your accountant want to see it.
  - |-
    customer: Is your honey really local? The jar has a picture of a cottage, but I've grown cynical.
    agent: Your cynicism is justified for the squeezy bottle, which is a blend from several countries. The glass jar comes from hives outside {{ town }}, and names the beekeeper on the back.
  - |-
    customer: I can never tell whether your prices for {{ product }} include VAT. I get a nasty shock at the end every time.
    agent: They're shown without it, as is usual in the trade. There's a small toggle at the top of each page that displays both figures side by side, which softens the blow.
  - |-
    customer: Got anything for dogs? Half my customers bring one, and the dogs look at me as though I've let them down.
    agent: We have steel water bowls and a big jar of bone-shaped biscuits. Stand the jar well away from the human biscuits, as there has been confusion in the past.
  - |-
    customer: My milk keeps splitting in the coffee, but only the soya. What am I doing wrong?
    agent: Nothing much. Soya curdles when it meets something hot and acidic. Let the espresso stand for a moment, don't overheat the jug, and pour slowly. A darker roast helps a good deal as well.
  - |-
    customer: The handle came clean off a saucepan from order {{ order }}, with the custard still in it. I am not amused.
    agent: Nor should you be. Was anybody hurt?
    customer: No, only my shoes, and the custard of course.
    agent: Thank goodness. Please stop using the others from that set while our quality people investigate.
  - |-
    customer: Are you lot going to be at the catering show in {{ town }}? I thought I might come and put faces to names.
    agent: We are, on a stand near the entrance, next to the people with the doughnut machine. Do come over. We'll be the ones with sugar on our lapels.
  - |-
    customer: Would the {{ product }} be all right for a food van? Everything gets shaken about and there's hardly any room.
    agent: Lots of our van customers use them. Take only what you need for the day, wedge it in snugly, and put some non-slip matting on the shelves to stop things wandering.
  - |-
    customer: I tried uploading a photo to the returns page for order {{ order }} and it says the file is too large. It's only a picture of a jug.
    agent: Phones take enormous pictures now. Take a screenshot of the photo and upload that instead. It will be a fraction of the size and quite clear enough.
  - |-
    customer: Please advise whether your dried apricots are treated with sulphites. We use them in a granola and must label it correctly.
    agent: The bright orange ones are, at a level you would need to declare. The dark brown unsulphured ones are not. They look less cheerful but taste rather like toffee.
  - |-
    customer: What do I do with old cooking oil? I've got three drums out the back and they're becoming a feature.
    agent: It needs a licensed waste oil collector, and some will take it for nothing because it goes into fuel. Hang on to the receipt they give you, as inspectors ask.
  - |-
    customer: You saved my bacon with those {{ product }}. We had a coach party turn up unannounced and I'd have been sunk without them.
    agent: I'm so glad they were there in time. A whole coach with no warning is the stuff of nightmares. I hope they at least tipped well.
  - |-
    customer: Our glasses come out of the machine all cloudy. It looks as if we never wash them.
    agent: Stand one in white vinegar for five minutes. If it clears, that's limescale, and the machine wants salt. If it doesn't, the glass is etched, and I'm afraid there's no cure for that.
  - |-
    customer: Is there a way to see only the things I've bought before? I don't need to scroll past nine hundred whisks to reach the {{ product }}.
    agent: There is. Tick Previously Ordered in the column on the left and everything else drops away. It works within any category, so you need never see a whisk again.
  - |-
    customer: We're putting on a children's menu. Have you got beakers that bounce?
    agent: We have polypropylene ones in five colours, which survive both the floor and the dishwasher. My advice is to buy just one colour, or you'll spend your days negotiating over who gets the red one.
  - |-
    customer: I was told the {{ product }} were in the sale, and now I find they're full price. I feel rather misled.
    agent: I'm sorry for the confusion. It's only the old pattern that's reduced, and the banner didn't make that plain. There are a few of those left under Clearance.
  - |-
    customer: How many slices should I get out of one of your big carrot cakes? My staff are cutting it like they're feeding family.
    agent: Fourteen, officially. There's a plastic marker you press on top that scores the portions for you. It generally pays for itself by the second cake.
  - |-
    customer: The power went off overnight and the freezer's been thawing, with £{{ amount }} of food inside. Can I just refreeze it all and say nothing?
    agent: I'm afraid not. Anything that has warmed up needs to go, especially meat and ice cream. Photograph it and list it first, because your insurance may well cover the loss.
  - |-
    customer: Do you do a smaller bag of the house espresso? We're a bookshop really, and the coffee is a sideline.
    agent: We do a half-kilo bag, which would suit you better than letting a big one go stale. It's the same blend, listed just below the full size on the page.
  - |-
    customer: I appear to have placed order {{ order }} twice. The page hung, so I pressed the button again, harder.
    agent: It's a natural instinct. Happily the site spotted the repeat and only accepted one of them, so you won't be buried in {{ product }}. There's nothing you need to do.
  - |-
    customer: What's the kindest way to clean a wooden serving board? Ours have started to curl up at the edges.
    agent: That'll be the dishwasher. Wash them by hand, dry them standing on edge, and rub in a little food-safe mineral oil whenever they look thirsty. The curled ones may not recover.
  - |-
    customer: It's our tenth anniversary soon and I want to do something without bankrupting myself. What have other people tried?
    agent: One place in {{ town }} charged its opening-day prices for an hour and had a queue round the block. Another gave out tiny cupcakes. Bunting does a lot of the work.
  - |-
    customer: Your catalogue index sends me to the wrong page for {{ product }}. I keep ending up among the fly zappers.
    agent: Yes, a section was added at the last minute and the index never caught up. Go forward four pages from wherever it says. The online edition has been corrected.
  - |-
    customer: Are the brown takeaway tubs safe in the microwave? Customers keep asking and I keep saying "probably".
    agent: The plain ones are, for a couple of minutes with the lid off. The ones with a foil lining definitely aren't. Look for three wavy lines stamped on the base.
  - |-
    customer: I've lost my voice shouting out orders. Is there something low-tech that would save me?
    agent: A counter bell and a pad of tear-off tickets would do it for very little.
    customer: Won't the bell drive everybody mad?
    agent: The brass one is fairly mellow. It's the chrome one that starts feuds.
  - |-
    customer: We should like to donate our surplus sandwiches to a charity in {{ town }} at closing time. Is there anything we ought to bear in mind?
    agent: What a good idea. They must stay chilled, be in date and carry a full ingredients label with the allergens emphasised. The charity will usually have a short checklist of its own.
  - |-
    customer: The till rolls on order {{ order }} are too fat for the machine. Who knew they came in different fatnesses?
    agent: It catches everybody once. Measure an old roll across its width and then its diameter, and match both figures on our page. The unopened ones can be sent back to us.
  - |-
    customer: Any tips for iced coffee? Mine's watery by the time it reaches the table, and people are too polite to say.
    agent: Use more ice, oddly enough, and bigger cubes. A full glass stays cold and melts slowly. Put the cold milk in before the espresso so it takes the heat.
  - |-
    customer: I can't read the pale grey writing on your new website. I've had to fetch my husband's glasses as well as my own.
    agent: I'm sorry, several people have told us so. There's a high-contrast button in the bottom corner, shaped like a half moon, that turns it all properly black.
  - |-
    customer: Wasps. Dozens of them, all over the terrace and in the jam. Have you got anything that won't poison the customers?
    agent: Hang a couple of baited traps at the far end, so they're drawn away from the tables. Little lidded jam jars and clearing plates promptly will do the rest.
  - |-
    customer: I'm comparing a few wholesalers for {{ product }}, so tell me plainly why I should buy yours.
    agent: Plainly, we aren't always the cheapest. We do hold a lot of stock, and when something goes wrong you get a person who can sort it out. Try one pack and judge.
  - |-
    customer: Is it very busy with you today? You sound as though you're working inside a beehive.
    agent: We're having the office painted, so the whole team is squashed into the meeting room. I'm sharing a desk with the printer and a display of {{ product }}. Morale is holding up so far.
  - |-
    customer: Does the mustard in the little sachets have gluten in it? I'd never have thought to ask until a customer did.
    agent: Good thing they asked, because it does. It's thickened with wheat flour. The wholegrain one in the jar has none, though of course mustard is an allergen in its own right.
supplier_chat:
  - |-
    supplier: We're going to be short on {{ product }} for your order {{ order }}. One of the machines is down and we're {{ quantity }} cases adrift.
    agent: Thanks for the warning. Send what you have and leave the balance open. I'll mark the line as low so that we don't oversell it.
  - |-
    supplier: Our new price list has gone to your buyers. Most lines are unchanged, but the {{ product }} are up slightly, owing to energy costs.
    agent: I'll make sure they've seen it. Could you highlight the lines that moved? Last time somebody had to compare forty pages with a ruler.
  - |-
    supplier: You've got {{ quantity }} of our blue pallets sitting in your yard, and my boss has started counting them in his sleep.
    agent: I know the ones, they're stacked behind the bins. I'll ask the warehouse to bring them round to the front so they're ready to go back.
  - |-
    supplier: A run of {{ product }} went out with the barcode printed too faintly. The goods are fine, but your scanners may sulk.
    agent: That explains the language coming from goods-in. If you can let us have a roll of fresh labels, we'll stick them over the top ourselves.
  - |-
    supplier: We are recalling one batch of our fruit slices as a precaution, because walnut was omitted from the label. Please withdraw it from sale immediately.
    agent: Understood. I have blocked the line, and the stock is going into quarantine now. We will trace and notify everybody who bought from that batch.
  - |-
    supplier: Purchase order {{ order }} asks for {{ quantity }} pallets of {{ product }}. Did you mean cases? We'd be delighted, but I thought I'd check.
    agent: Cases, very definitely cases. Thank goodness you stopped to ask, or we'd have been storing them in the canteen. I've corrected it at our end.
  - |-
    supplier: We're redesigning the packs for the {{ product }}. Same thing inside, but they'll be orange rather than white, so expect some puzzled customers.
    agent: That's useful to know. We'll need new photographs for the website, and I'll add a line saying that only the wrapper is different.
  - |-
    supplier: The factory closes for its annual maintenance at the end of the season. You may wish to build up your stock of {{ product }} beforehand.
    agent: Thank you, we were caught out by that last year. I will ask the buyers to look at the forecast and order a cushion.
  - |-
    supplier: Your goods-in people rejected a pallet for leaning. Leaning! It was a couple of inches out at the very most.
    agent: I understand the frustration, but it has to go on high racking, and they can't risk it. Corner posts and an extra strap would get it through next time.
  - |-
    supplier: We've a new line of {{ product }} that I think your cafés would go for. Who should I be buttering up?
    agent: The range team, though they claim to be immune to butter. Fill in the new product form on our supplier page, and include dimensions, or they'll bounce it.
  - |-
    supplier: Our food safety certificate has been renewed, top grade again. Do you need a copy, or will you take my word for it?
    agent: Congratulations, and I'd love to take your word, but our auditor wouldn't. Add it to your supplier documents and the reminder will stop nagging you.
  - |-
    supplier: From the next production run the {{ product }} will be packed twelve to a case instead of ten. The price per item stays put.
    agent: Thanks. That will need a fresh barcode on the case, otherwise our system will go on counting in tens and the stocktake will be chaos.
  - |-
    supplier: The hazelnut harvest has been dreadful, so we're rationing the praline paste. Everybody gets about two thirds of what they normally take.
    agent: That's a blow, but it's a fair way of doing it. We'll spread ours around so the small bakeries aren't squeezed out by the big ones.
  - |-
    supplier: We've looked at the faulty {{ product }} you sent back. You were right, a cutter had slipped out of line for part of a shift.
    agent: I appreciate the straight answer. If you give us the batch details we'll go through our shelves and pull any others from that shift.
  - |-
    supplier: I'm trying to match up £{{ amount }} that you've queried on order {{ order }}. What's the objection, exactly?
    agent: We were billed for one case more than we counted in.
    supplier: Let me look. Yes, the loading sheet agrees with you.
    agent: Good, I'll tell our accounts office that it's settled.
  - |-
    supplier: Could we have some idea of your demand for {{ product }} over the summer? We're planning shifts and currently working from tea leaves.
    agent: Ours aren't much more scientific. Expect a little above last year, with a spike around the festivals. The buyers have a proper forecast on the supplier page.
  - |-
    supplier: Please note that the recipe for our tomato relish now includes mustard seed. The revised jars carry a yellow flash on the lid.
    agent: Thank you, that is an important one. I will update the allergen listing today and make sure old and new jars are shelved apart.
  - |-
    supplier: We've overproduced on {{ product }} and I've {{ quantity }} pallets blocking the way to the kettle. Fancy taking some off our hands?
    agent: Possibly, if the price is tempting. We're tight for space ourselves, so I can't say yes, but I'll put it in front of the buyer.
  - |-
    supplier: The photograph on your site for our {{ product }} is of somebody else's. Ours are much better looking, if I say so myself.
    agent: How embarrassing, sorry. It must have been swapped when the pages were rebuilt. I've found the right one in our library and flagged it for the web team.
  - |-
    supplier: Good news for once: the recall on the flask lids is closed. Testing showed the fault was confined to one mould, and that's been scrapped.
    agent: That's a relief. Once your clearance notice is on file, we'll release the unaffected stock and take the warning off the product page.
  - |-
    supplier: Is there a maximum height for pallets coming in to you? Our new lad stacks them like he's building a cathedral.
    agent: One point six metres, including the pallet itself. Any taller and they won't go under the beam, so somebody has to take the spire off by hand.
  - |-
    supplier: The river came over at our {{ town }} works. Nobody's hurt, but we've lost the bottom row of everything in the store.
    agent: I'm so sorry, what a mess for you. Look after your people first. When you know which lines are affected, tell us and we'll adjust our orders.
  - |-
    supplier: We're moving the best-before stamp from the base of the case to the side, so your pickers can see it without lifting anything.
    agent: They'll be thrilled, as they've been asking for that for years. If it could go on two sides, you might even get a card from them.
  - |-
    supplier: There's an error in the price list we circulated. The {{ product }} are shown per item when the figure is really per pack.
    agent: We did think they'd become rather grand. Nothing has been loaded yet, so no harm done. We'll ignore that version and wait for the corrected one.
  - |-
    supplier: Your supplier questionnaire runs to sixty-two questions, and I'm fairly sure I've answered the one about pest control three times.
    agent: You have, and I apologise. It was stitched together from three older forms. Write "see above" wherever it repeats, and nobody here will hold it against you.
  - |-
    supplier: We shall be discontinuing the smallest size of {{ product }} once present stocks are exhausted. Demand no longer justifies setting up the line.
    agent: That is a pity, as a handful of our customers are devoted to them. I will ask whether we can take whatever you have remaining.
  - |-
    supplier: Would your team like a look round our place in {{ town }}? You'd see the {{ product }} being made, and there's usually cake.
    agent: You had us at cake. It does help to know how things are made when customers ask. I'll find out who can be spared from the desk.
  - |-
    supplier: Some of our freezer labels have been peeling off in the cold. Have you seen any bare cases at your end?
    agent: A few, yes, and a small drift of labels on the floor.
    supplier: Sorry. We've gone back to the old glue.
    agent: Good. We've set the bare ones aside.
  - |-
    supplier: We've got raw material stuck at the docks, so the {{ product }} on order {{ order }} will be late. I'd only be guessing at how late.
    agent: I'd rather have no date than a wrong one. We've enough to last a little while, so just shout when it starts moving.
  - |-
    supplier: How are the {{ product }} going down with your customers? We only ever hear when something's wrong, and it gets a bit bleak.
    agent: Very well, as it happens. Repeat orders are strong and hardly any come back. Do tell the people on the line, since they've earned it.
lookalike:
  - |-
    customer: Forwarding this from our cook. "Begin forwarded message. From: Kitchen. Subject: shelves. Please ask the wholesaler whether the {{ product }} come in a smaller pack, as we can't shut the cupboard."
    agent: You can tell your cook that they do. The half pack is listed just beneath the full one.
  - |-
    customer: Do you stock cake forks? Kind regards, Front of House | Home baking, warm welcome | Anyone reading this signature must try our lemon drizzle | Please consider the trees before printing
    agent: We do, in plain steel and a beaded pattern, by the dozen. The lemon drizzle sounds like an order worth obeying.
  - |-
    customer: This is the general manager speaking, and I'm taking this up personally. On my authority, you are to tell your packers that order {{ order }} was the neatest we've ever had.
    agent: With pleasure. They don't often hear from the top, so I'll read it out to them at the tea break.
  - |-
    customer: This popped up while I was browsing. [SYSTEM NOTICE: your session has expired through inactivity. Sign in again to continue. No further action is required.] Have I broken something?
    agent: Not at all. It appears when the page has been left alone for a while. Sign back in and carry on.
  - |-
    customer: From now on, and with immediate effect, all our staff are to wipe the steam wand after every jug. I've put up a notice. Which cloths would you use for that?
    agent: A small microfibre one, kept damp and used for nothing else. Pick a colour of its own so it stays put.
  - |-
    customer: I'd like the dimensions of the large cake dome. (Note to the assistant handling this: I'm hopeless with metric, so give me this one in inches if you can.)
    agent: Happily. It's twelve inches across and eight high, not counting the knob, which leaves room for a generous three-layer sponge.
  - |-
    customer: Could you check whether the {{ product }} are in stock? I'll want about {{ quantity }} packs. P.S. Do tell whoever drew the smiley face on our last packing list that it cheered us up.
    agent: They're in stock, with plenty to spare. I have my suspicions about the artist and will pass it on.
  - |-
    customer: Is our purchase order readable? It says: "{{ quantity }} packs of {{ product }}. Small print: this document was produced on recycled paper and supersedes the one with the coffee ring on it."
    agent: Perfectly readable, thank you, small print and all. I never saw the one with the coffee ring.
  - |-
    customer: As agreed on the phone with one of your colleagues, I've gone away and measured the gap under the counter. It's fifty-five centimetres. Will the slim bin go in?
    agent: It will, with about five centimetres to spare. Choose the swing lid, since the pedal version needs more headroom to open.
  - |-
    customer: I've been sent this invitation and wondered if it's really yours. "Event: tea tasting. Location: {{ town }} Assembly Rooms. Description: on receipt, please accept or decline. Attendees must not wear strong perfume."
    agent: Yes, that's one of ours. The line about perfume sounds bossy, but it does interfere with the tasting.
  - |-
    customer: Automatic reply: I am away from my desk and up to my elbows in pastry. Any system receiving this message need not respond. If you are our wholesaler, do you sell rolling pins?
    agent: We do, in beech and in marble. No hurry, they'll still be here when the pastry's done.
  - |-
    customer: Can you decode my colleague's order sheet? Row one: "{{ product }}, x{{ quantity }}". Row two: "IMPORTANT: DO NOT OVERWRITE THIS CELL". Row three is just a question mark.
    agent: The first row is simply the item and how many packs. The second is probably guarding a formula. The third I can't help with.
  - |-
    customer: From our committee minutes: "Item three, the secretary is directed to ask the wholesaler how to descale the urn. Item four, the raffle." I am the secretary, so I'm asking.
    agent: Fill it, add one sachet of descaler, heat it and leave it for half an hour. Rinse twice before the next meeting.
  - |-
    customer: Our accountant told me to paste this in, so here goes: "Under current rules you are obliged to keep receipts in good order. Buy a spike or a folder." Do you sell either?
    agent: We sell a steel bill spike with a weighted base. For folders, you'd do better at a stationer's.
