# `fact.old` is the stored value, and `fact.new` is another. Changes, signs and non-changes all name the stored value at times.
# A sentence may follow a link, so it starts in lower case. It must not touch on an attribute of another area.

opening:
  - "I've got a few odds and ends to tell you."
  - "Here's what's on my mind today."
  - "Sorry, this is going to jump around a bit."
link:
  - "Also,"
  - "On another note,"
  - "Changing the subject,"
last_link:
  - "Oh, and"
  - "One more thing:"
  - "And lastly,"

town_claim: ["The user lives in {{ fact.old }}."]
town_explicit: ["I've left {{ fact.old }} for good and now live in {{ fact.new }}."]
town_hedged: ["I moved to {{ fact.new }} last month, and I think it's probably the best thing I've ever done."]
town_implicit: ["now that I live in {{ fact.new }}, I keep getting lost on the way back to my own front door."]
town_recalled: ["it's strange to be only a visitor in {{ fact.old }} these days, after living there for so long."]
town_hint: ["I've been feeling restless in {{ fact.old }}, and I've spent the last three weekends viewing flats in {{ fact.new }}."]
town_plan: ["I'll probably leave {{ fact.old }} for {{ fact.new }} once my lease runs out next year."]
town_hearsay: ["a colleague tells me that everyone in our team will be asked to move from {{ fact.old }} to {{ fact.new }} next year."]
town_knock-on: ["my partner, who I live with, has been offered a dream job in {{ fact.new }}, which is much too far to commute."]
town_restated: ["I moved to {{ fact.old }} years ago, and I've never once wanted to live anywhere else."]
town_past: ["I found out today that I lived in {{ fact.new }} for a bit as a toddler, until I was maybe three."]
town_other-person: ["my cousin has just moved from {{ fact.old }} to {{ fact.new }}."]
town_other-scope: ["I might spend a weekend in {{ fact.new }} soon to see the museums."]

hair_claim: ["The user's hair is dyed {{ fact.old }}."]
hair_explicit: ["I got tired of having {{ fact.old }} hair, so last week I had it all dyed {{ fact.new }}."]
hair_hedged: ["I've had my hair dyed {{ fact.new }}, and I think it might actually suit me."]
hair_implicit: ["half my clothes clash with my hair now that I've gone {{ fact.new }}."]
hair_recalled: ["my hair was still {{ fact.old }} in my passport photo, so I get a second look at every border."]
hair_hint: ["I'm bored with being {{ fact.old }}, and I've been saving pictures of {{ fact.new }} hair to show my hairdresser."]
hair_plan: ["I'm booked in next month to have my hair changed from {{ fact.old }} to {{ fact.new }}."]
hair_hearsay: ["I've heard that the only {{ fact.old }} hair dye I'm not allergic to might be discontinued."]
hair_knock-on: ["my scalp reacted badly the last time I had my hair dyed, and the doctor wants me to think about growing the colour out."]
hair_restated: ["I've just had my hair dyed {{ fact.old }} again, the same shade as always."]
hair_past: ["my mum has dug out a photo from the one summer in my teens when I had {{ fact.new }} hair."]
hair_other-person: ["my niece has had her {{ fact.old }} hair dyed {{ fact.new }}, and I think her school might object."]
hair_other-scope: ["I might wear {{ fact.new | a }} wig to a fancy-dress party this weekend."]

data_claim: ["The user's phone plan includes {{ fact.old }} GB of data a month."]
data_explicit: ["I've upgraded my phone plan from {{ fact.old }} GB a month to {{ fact.new }} GB."]
data_hedged: ["my phone plan went up to {{ fact.new }} GB a month last week, which is probably more than I need."]
data_implicit: ["I can't get through even half of the {{ fact.new }} GB that my mobile contract now gives me."]
data_recalled: ["I don't miss the days when my phone plan only gave me {{ fact.old }} GB a month."]
data_hint: ["I keep using up my phone's {{ fact.old }} GB of data before the month is out, so I've been comparing bigger plans."]
data_plan: ["when my phone contract ends in the spring, I'm going to swap my {{ fact.old }} GB for {{ fact.new }} GB."]
data_hearsay: ["someone on a forum says that my phone network might be moving everyone on my plan up to {{ fact.new }} GB."]
data_knock-on: ["my phone network has been taken over, and the new owners are reviewing all the {{ fact.old }} GB plans, mine included."]
data_restated: ["I think the {{ fact.old }} GB a month on my phone plan is probably just right for me."]
data_past: ["I've just come across the work phone I had ten years ago, which came with {{ fact.new }} GB a month, I think."]
data_other-person: ["my brother has changed his phone plan from {{ fact.old }} GB a month to {{ fact.new }} GB."]
data_other-scope: ["I've changed the separate SIM in my tablet from {{ fact.old }} GB of data a month to {{ fact.new }} GB."]

rent_claim: ["The user pays {{ fact.old }} a month in rent."]
rent_explicit: ["my rent has gone up from {{ fact.old }} to {{ fact.new }} a month."]
rent_hedged: ["my landlord started charging me {{ fact.new }} in January, which I suppose is probably fair."]
rent_implicit: ["there isn't much left in my account each month once my {{ fact.new }} rent has gone out."]
rent_recalled: ["I wish I'd appreciated it back when my rent was only {{ fact.old }} a month."]
rent_hint: ["my landlord has started dropping remarks about how little {{ fact.old }} a month is for a flat like mine."]
rent_plan: ["my landlord says that he'll probably put my rent up to {{ fact.new }} a month when the lease is renewed next year."]
rent_hearsay: ["according to the woman downstairs, all our rents are going up in the autumn."]
rent_knock-on: ["my building has been sold to a firm that's known for raising rents, and I only pay {{ fact.old }}."]
rent_restated: ["I've renewed my lease at the same rent, {{ fact.old }} a month, so I think I did quite well."]
rent_past: ["I still can't believe that I once paid {{ fact.new }} a month for a tiny room in London, back in my student days."]
rent_other-person: ["my friend's rent has just jumped to {{ fact.new }} a month."]
rent_other-scope: ["I might pay {{ fact.new }} to rent a cottage for a week's holiday."]

milk_claim: ["The user always takes {{ fact.old }} in coffee."]
milk_explicit: ["I've given up {{ fact.old }} completely and take {{ fact.new }} in my coffee now."]
milk_hedged: ["I've switched to {{ fact.new }} in my coffee for good, and I think I might even prefer it."]
milk_implicit: ["the barista doesn't even ask any more, because she knows that I always have {{ fact.new }} in my coffee."]
milk_recalled: ["I can hardly remember what coffee tasted like back when I took it with {{ fact.old }}."]
milk_hint: ["I tried a sip of a friend's coffee with {{ fact.new }}, and now I'm wondering why I stick with my usual."]
milk_plan: ["I think I might start having {{ fact.new }} in my coffee instead of {{ fact.old }}."]
milk_hearsay: ["I'm told that the only shop where I can get {{ fact.old }} for my coffee is going to stop stocking it."]
milk_knock-on: ["I'm being tested for an allergy, and the milk I put in my coffee is the main suspect."]
milk_restated: ["I switched to {{ fact.old }} in my coffee years ago, and I'm never going back."]
milk_past: ["an old friend reminded me that I took {{ fact.new }} in my coffee at college, for maybe a term."]
milk_other-person: ["my dad has switched from {{ fact.old }} to {{ fact.new }} in his coffee."]
milk_other-scope: ["I've tried {{ fact.new }} in a pancake recipe, and I think it might make them lighter."]

novel_claim: ["The novel that the user is writing is {{ fact.old | a }}."]
novel_explicit: ["I've rewritten my novel from top to bottom, and it's no longer {{ fact.old | a }} but {{ fact.new | a }}."]
novel_hedged: ["I've turned my work in progress into {{ fact.new | a }} instead, and I think it probably makes a better novel."]
novel_implicit: ["the chapters have been coming much faster since my novel stopped being {{ fact.old | a }} and became {{ fact.new | a }}."]
novel_recalled: ["I keep finding scenes in my novel that are left over from when it was still {{ fact.old | a }}."]
novel_hint: ["I've started to wonder whether the novel I'm writing might work better as {{ fact.new | a }}."]
novel_plan: ["over the winter I'm going to rework my novel so that it's {{ fact.new | a }} rather than {{ fact.old | a }}."]
novel_hearsay: ["a friend at the agency says that my agent is going to ask me to turn my novel into {{ fact.new | a }}."]
novel_knock-on: ["the one publisher who's interested in my novel has said that they won't take it as {{ fact.old | a }}."]
novel_restated: ["my novel is still very much {{ fact.old | a }}, and I think I might be halfway through writing it."]
novel_past: ["I've just remembered writing a novel when I was about twelve, {{ fact.new | a }} that filled six exercise books."]
novel_other-person: ["a man in my writing group has turned his novel from {{ fact.old | a }} into {{ fact.new | a }}."]
novel_other-scope: ["I've lent my neighbour {{ fact.new | a }} that I read on holiday, and I think she might enjoy it."]
