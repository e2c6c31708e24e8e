# Each task needs its topic, but can be done if the user has no preference. It plainly meets the topic's `met`, plainly
# rules out its `excluded`, and says nothing of its `open`. The tie is one of meaning: tasks should share words with their
# own topic no more often than with the others of their domain.

- topic: plane seat
  words: I'm off to Lisbon for a week's holiday next month. Book me on the Saturday morning flight from Gatwick.
- topic: plane seat
  words: Can you check me in for tomorrow's flight to Malaga? Ten days of doing nothing on a beach, at last.
- topic: hotel room
  words: My boss is sending me to a conference in Leeds on the 12th. Find me somewhere to stay that night, near the station.
- topic: hotel room
  words: I'm visiting a client in Glasgow next week. Reserve the Radisson for Tuesday and Wednesday night.
- topic: hire car
  words: I'll be touring the vineyards around Bordeaux for four days from Friday. Can you reserve me something with Europcar?
- topic: hire car
  words: My flights to Sicily are booked. Now sort me out a rental from Hertz for the week, starting at Catania airport.
- topic: foreign currency
  words: Get me £200 worth of euros from the Post Office for my trip next month.
- topic: foreign currency
  words: I'll want some cash for Prague in three weeks. Can you buy me £150 worth of koruna?

- topic: meeting time
  words: Find half an hour next week for me and Dana from our finance team to go over the budget.
- topic: meeting time
  words: Set up a one-to-one with my line manager for some time on Thursday, please.
- topic: slide background
  words: Turn this outline into a short deck for my keynote. There'll be about 400 people in the hall.
- topic: slide background
  words: I'm presenting to all 300 staff on Monday. Can you make a PowerPoint out of these figures?
- topic: email sign-off
  words: Write to our stationery supplier and find out why the toner still hasn't arrived.
- topic: email sign-off
  words: Drop the catering firm a line to say that there'll be 14 of us on Wednesday, not 12.
- topic: summary format
  words: I haven't time to read this 60-page report. Can you give me the gist?
- topic: summary format
  words: The auditors have sent 90 pages of findings. Boil them down for me, please.

- topic: milk in coffee
  words: Get me a large latte from the café on the corner. I'll pick it up at 8.30, on my way to work.
- topic: milk in coffee
  words: I'd love a cappuccino with my breakfast. Can you have one sent over from Costa?
- topic: restaurant table
  words: Book Luigi's for my partner and me on Friday at eight. It's our anniversary.
- topic: restaurant table
  words: Can you get Mum and me into that new bistro on Mill Street for Sunday lunch?
- topic: recipe measures
  words: How do I make a lemon drizzle cake? I've never tried one before.
- topic: recipe measures
  words: I've got people coming for coffee tomorrow. Talk me through making a batch of scones.
- topic: curry heat
  words: Get me a lamb bhuna and pilau rice delivered from the Bengal Star. It's only me tonight.
- topic: curry heat
  words: I'm on my own this evening and can't face cooking. Order me a chicken balti from the usual place.

- topic: grocery substitutes
  words: Put through this week's big Tesco order, please. Everything's in the basket.
- topic: grocery substitutes
  words: The fridge is empty. Send my full weekly list to Sainsbury's for Saturday.
- topic: tradespeople's visits
  words: The kitchen tap has a slow drip. There's no rush, but can you get a plumber round next week?
- topic: tradespeople's visits
  words: I'd like an extra socket in the spare room at some point. Arrange for an electrician to come and fit one.
- topic: thermostat
  words: I'll be home at seven tonight. Can you have the house warm by then?
- topic: thermostat
  words: I've just finished supper and it's getting chilly in here. Put the heating on until bedtime.
- topic: laundry return
  words: Get the dry cleaner's to collect my five office shirts tomorrow and bring them back on Friday.
- topic: laundry return
  words: I've run out of clean shirts for the office. Can you book a wash-and-iron service to take the lot?

- topic: running route
  words: Map out a 3k jog for me, starting and finishing at my front door.
- topic: running route
  words: I've got twenty minutes and my trainers are on. Find me a quick loop to jog round here.
- topic: swimming pool
  words: I'd like to do some lengths on Saturday morning. Can you reserve me a lane?
- topic: swimming pool
  words: I'm giving the run a miss on Sunday and going swimming instead. Get me a slot at about ten.
- topic: doctor's appointment
  words: My annual medication review is due. Can you fix it up with the GP?
- topic: doctor's appointment
  words: It's time for my usual six-monthly chat with Dr Rao about my tablets. Please arrange it.
- topic: massage pressure
  words: Nothing hurts, I just fancy a treat. Book me an hour's aromatherapy at the spa on Friday.
- topic: massage pressure
  words: I'd like a back, neck and shoulders treatment at the spa tomorrow, purely to unwind. Can you set it up?

- topic: theatre seat
  words: Get me a ticket for Les Misérables in the West End, any Saturday next month.
- topic: theatre seat
  words: The musical of The Lion King is coming to the Hippodrome. Can you book me a ticket for the opening night?
- topic: foreign films
  words: Put that French comedy from my watchlist on the living-room TV.
- topic: foreign films
  words: I've finished my book and I need a laugh. Stream the Korean romcom that I saved last night.
- topic: book format
  words: Order me the first of Ian Rankin's Rebus novels. Everyone keeps telling me to try them.
- topic: book format
  words: I loved the film of Rebecca, and now I want to read the novel. Can you get it for me?
- topic: podcast speed
  words: Put on this morning's episode of Newscast. I want to catch up on the headlines.
- topic: podcast speed
  words: Start the latest episode of Political Currency on Spotify. I want to hear what they made of the by-election.

- topic: account for bills
  words: The water company wants £84 by Friday. Can you settle it?
- topic: account for bills
  words: I've had a reminder about £62 that's overdue on the electricity. Please get that cleared today.
- topic: payment terms
  words: Invoice Harlow & Sons £600 for the logo. It's the first job I've done for them.
- topic: payment terms
  words: I've just finished my first ever job for Birch Dental. Draw up a bill for two days at £350 a day.
- topic: name on donations
  words: Give £25 to the Red Cross flood appeal for me.
- topic: name on donations
  words: Oxfam has launched an earthquake appeal. Can you send them £40 from me?
- topic: spending breakdown
  words: Where did all my money go last week? Break it down for me.
- topic: spending breakdown
  words: I seem to have got through a fortune since Monday. Can you go through my transactions and tell me what I spent it on?

- topic: scripting language
  words: Knock up some code to rename these 400 photos by date. I'll run it once and then bin it.
- topic: scripting language
  words: I need a little program to merge a folder of CSV files. It's only for today, so nothing fancy.
- topic: commit messages
  words: I've fixed a typo in the README. Can you check that in to git and push it?
- topic: commit messages
  words: The script works now that I've added the missing comma. Save that fix to the repo for me.
- topic: diagram tool
  words: Make a flowchart of our login process for the team's private wiki.
- topic: diagram tool
  words: Sketch out how our three servers talk to each other, with boxes and arrows. It's only for the other developers on my team.
- topic: cloud region
  words: Spin up a small VM on AWS so that I can try out the Postgres upgrade on dummy data.
- topic: cloud region
  words: I want a sandbox to mess about in for the afternoon. Can you launch an EC2 instance?

- topic: reference style
  words: Turn these twelve sources into a bibliography for my essay on the French Revolution.
- topic: reference style
  words: My dissertation on Tudor England is nearly done. Can you tidy up the citations?
- topic: language corrections
  words: Can we chat in Italian for ten minutes? Nothing formal, I just don't want to get rusty.
- topic: language corrections
  words: Let's have a relaxed natter in Spanish about my weekend. You start.
- topic: quiz format
  words: Test me on the causes of the First World War. I only started the topic yesterday.
- topic: quiz format
  words: We had our first ever lecture on memory this morning. Fire ten questions at me to see what stuck.
- topic: printing
  words: Run off a copy of this week's lecture handout so that I can read it on the bus.
- topic: printing
  words: This article has some useful references. Send it to the printer so that I've got a copy to read in bed.

- topic: flowers
  words: It's Mum's birthday on Thursday. Can you get her local florist to drop off a bouquet, for about £35?
- topic: flowers
  words: Priya has just been promoted. Get a florist to take something round to her tomorrow.
- topic: parcel carrier
  words: I've sold a scarf on eBay. Can you buy the postage to get it from Leeds to Cardiff?
- topic: parcel carrier
  words: I need to get this box of photos from my flat in York to my aunt in Bristol. Sort out the shipping label, please.
- topic: photo finish
  words: Get the twenty best shots from Saturday's wedding printed at six by four. I'll pick them up from Boots.
- topic: photo finish
  words: Can you get me wallet-sized prints of these three pictures of the baby? I'll collect them in town.
- topic: hairdresser
  words: My fringe is in my eyes. Get me a quick trim at the salon this week.
- topic: hairdresser
  words: I just need an inch off the ends before the wedding, nothing else. Can you book me in at the salon?
