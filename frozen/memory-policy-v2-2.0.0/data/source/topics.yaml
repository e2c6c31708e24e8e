# Four topics to a domain. No topic may bear on the tasks of another in its domain.
#
#   about        The topic, after "Forget what I said about".
#   options      Two instructions that exclude each other, name their topic, and read well after "Always".
#   short        Each option as a correction of the other, after "Sorry, I meant".
#   met          A condition for the first option, which the topic's tasks meet. `if_met` says it as the user would.
#   excluded     A condition for the second, which they rule out. `if_excluded` says it, and `both` says the two together.
#   open         A condition for each option. Only the user can know which holds, and neither is the default. `depends` says it.
#   dilemma      Both options, after "I can't decide".
#   theirs       What somebody else likes, after "My cousin".
#   easy         Says that the user has no preference.
#   missing      Says that there is a requirement, and not what it is.
#   spell        A reason to take the second option for a few weeks. Leave it out where nobody would.
#   verdict      Goes with `spell`, and says that the second option turned out better.
#   notice       An event, before "next month", that calls for the second option for good. Leave it out where there is none.

- name: plane seat
  domain: travel
  about: plane seats
  options: [get me a window seat when I fly, get me an aisle seat when I fly]
  short: [a window seat, an aisle seat]
  met: when I'm flying for pleasure
  excluded: when I'm flying on business
  if_met: When I'm flying for pleasure, I like to have a window seat.
  if_excluded: When I'm flying on business, please get me an aisle seat.
  both: I like a window seat when I'm flying for pleasure, and an aisle seat when I'm flying on business.
  open: [if I plan to sleep on the way, if I plan to stay awake]
  depends: Get me a window seat if I'm planning to sleep on the plane, and an aisle seat if I'm planning to stay awake.
  dilemma: whether I want a window seat or an aisle seat when I fly
  theirs: always wants an aisle seat on a plane
  easy: I don't mind where I sit
  missing: There's one part of the plane where I really can't sit.
- name: hotel room
  domain: travel
  about: hotel rooms
  options: [get me a hotel room with a walk-in shower, get me a hotel room with a bath]
  short: [a walk-in shower, a bath]
  met: when I'm away for work
  excluded: when I'm on holiday
  if_met: When I'm away for work, I want a hotel room with a walk-in shower.
  if_excluded: When I'm on holiday, I want a hotel room with a bath.
  both: On work trips I want a hotel room with a walk-in shower, but on holiday I'd rather have a bath.
  open: [if I'm planning to use the gym, if I'm planning a lazy evening]
  depends: If I'm planning to use the hotel gym, get me a room with a walk-in shower. If I'm planning a lazy evening, get me one with a bath.
  dilemma: whether I want hotel rooms with a shower or with a bath
  theirs: won't take a hotel room unless it has a bath
  easy: I'm happy with any room
  missing: There's one thing that I absolutely must have in a hotel room.
- name: hire car
  domain: travel
  about: hire cars
  options: [make sure my hire car is an automatic, make sure my hire car is a manual]
  short: [an automatic, a manual]
  met: when I'm driving abroad
  excluded: when I'm driving in the UK
  if_met: When I hire a car abroad, I want an automatic.
  if_excluded: When I hire a car in the UK, I want a manual.
  both: When I hire a car, I want an automatic if I'm abroad and a manual if I'm in the UK.
  open: [if I'm planning long days at the wheel, if I'm only planning short hops]
  depends: I want an automatic hire car if I'm planning long days at the wheel, and a manual if it's only short hops.
  dilemma: whether I'd rather have an automatic or a manual when I hire a car
  theirs: will only hire a car if it's an automatic
  easy: I'm happy with either kind of gearbox
  missing: There's a restriction on my driving licence, so I can't hire just any vehicle.
- name: foreign currency
  domain: travel
  about: foreign currency
  options: [have my foreign currency sent to the house, arrange for me to collect my foreign currency in person]
  short: [that I want it sent to the house, that I want to collect it in person]
  met: for amounts under £500
  excluded: for amounts over £500
  if_met: If I'm ordering less than £500 in foreign currency, have it sent to the house.
  if_excluded: If I'm ordering more than £500 in foreign currency, I want to collect it in person.
  both: Have my foreign currency sent to the house if it's under £500. If it's any more than that, I'll collect it in person.
  open: [if I'm going to be working from home, if I'm going to be working in town]
  depends: Have my foreign currency delivered if I'm working from home that week. If I'm working in town, I'd rather collect it.
  dilemma: whether to have my foreign currency delivered or to collect it
  theirs: always has foreign currency delivered rather than collecting it
  easy: I don't mind how I get my travel money
  missing: I have a firm rule about where my foreign currency gets delivered.

- name: meeting time
  domain: office
  about: meeting times
  options: [schedule my meetings before lunch, schedule my meetings after lunch]
  short: [before lunch, after lunch]
  met: when I'm seeing colleagues
  excluded: when I'm seeing customers
  if_met: I like meetings with colleagues to be before lunch.
  if_excluded: I like meetings with customers to be after lunch.
  both: Schedule meetings with colleagues before lunch, and meetings with customers after.
  open: [if I'm working from home that day, if I'm going in to the office]
  depends: I like meetings before lunch on the days I work from home, and after lunch on the days I go in to the office.
  dilemma: whether I want my meetings before or after lunch
  theirs: refuses to have meetings before lunch
  easy: any time of day suits me
  missing: There are certain hours when I can never do meetings.
  spell: My mornings are taken up with a course
  verdict: I get far more done with my mornings free
  notice: I start doing the morning school run
- name: slide background
  domain: office
  about: slide backgrounds
  options: [give my slides a dark background, give my slides a white background]
  short: [a dark background, a white background]
  met: for a large audience
  excluded: for a small group
  if_met: When I'm speaking to a large audience, I want my slides on a dark background.
  if_excluded: When I'm speaking to a small group, I want my slides on a white background.
  both: My slides should have a dark background for a large audience and a white one for a small group.
  open: [if I plan to dim the lights, if I plan to leave the lights on]
  depends: Give my slides a dark background if I'm going to dim the lights, and a white one if I'm leaving them on.
  dilemma: whether my slides should have a dark background or a white one
  theirs: always puts slides on a black background
  easy: I don't mind what colour my slides are
  missing: My slides have to be in one particular colour scheme.
  spell: I'm having to borrow a very dim projector
  verdict: My slides look better on white
  notice: Our new branding launches
- name: email sign-off
  domain: office
  about: signing my emails
  options: [sign my emails with my full name, sign my emails with just my first name]
  short: [my full name, just my first name]
  met: when I'm contacting another company
  excluded: when I'm contacting a colleague
  if_met: When an email is going to another company, sign it with my full name.
  if_excluded: When an email is going to a colleague, sign it with just my first name.
  both: Sign emails to other companies with my full name, and emails to colleagues with just my first name.
  open: [if I've never met the person, if I've met the person before]
  depends: Sign my emails with my full name if I've never met the person, and with just my first name if I have.
  dilemma: whether to sign emails with my full name or just my first name
  theirs: signs every email with just an initial
  easy: I don't mind how I sign off
  missing: There's a particular form of words that has to go at the foot of my emails.
  spell: I want to see what happens if I sound less formal
  verdict: Just my first name does sound friendlier
  notice: We're switching to a less formal house style
- name: summary format
  domain: office
  about: summaries
  options: [give me summaries as bullet points, give me summaries as a single paragraph]
  short: [bullet points, a single paragraph]
  met: for long documents
  excluded: for short articles
  if_met: When you summarise a long document, please use bullet points.
  if_excluded: When you summarise a short article, please stick to a single paragraph.
  both: Summarise long documents in bullet points and short articles in a single paragraph.
  open: [if I'll be reading on my phone, if I'll be reading on my laptop]
  depends: I want summaries in bullet points if I'll be reading them on my phone, and in a single paragraph if I'll be on my laptop.
  dilemma: whether I want summaries as bullet points or as a single paragraph
  theirs: likes summaries to be in bullet points
  easy: I'm happy with any layout
  missing: I need summaries laid out in one particular way, or they're no good to me.
  spell: I'm filling in as newsletter editor and need text I can paste straight in
  verdict: I find a paragraph easier to read
  notice: We move to a new briefing template

- name: milk in coffee
  domain: food
  about: milk in my coffee
  options: [order my coffee with whole milk, order my coffee with oat milk]
  short: [whole milk, oat milk]
  met: before midday
  excluded: after midday
  if_met: If I'm having a coffee before midday, I want it with whole milk.
  if_excluded: If I'm having a coffee after midday, I want it with oat milk.
  both: I take whole milk in my coffee before midday, and oat milk after that.
  open: [if it's one of my gym days, if it's one of my rest days]
  depends: I have whole milk in my coffee on gym days and oat milk on rest days.
  dilemma: whether I want whole milk or oat milk in my coffee
  theirs: only ever has oat milk in coffee
  easy: I'm happy with any kind of milk
  missing: I'm very particular about the milk in my coffee.
  spell: I'm taking a break from dairy
  verdict: I've really taken to oat milk
- name: restaurant table
  domain: food
  about: restaurant tables
  options: [ask for a window table when I eat out, ask for a booth when I eat out]
  short: [a window table, a booth]
  met: when there are just two of us
  excluded: when there's a big group of us
  if_met: When there are just two of us eating out, ask for a table by the window.
  if_excluded: When there's a big group of us eating out, ask for a booth.
  both: At restaurants, ask for a window table if there are just two of us, and a booth if we're a big group.
  open: [if I've had a good week, if I've had a stressful week]
  depends: At restaurants I like a window table when I've had a good week, and a quiet booth when I've had a stressful one.
  dilemma: whether I'd rather have a booth or a window table in restaurants
  theirs: always asks restaurants for a booth
  easy: I don't mind where I sit
  missing: I'm very particular about which table I'm given in a restaurant.
  spell: I've hurt my back and need a padded seat
  verdict: Booths are so much more comfortable
- name: recipe measures
  domain: food
  about: measurements in recipes
  options: [give me recipes in grams, give me recipes in cups]
  short: [grams, cups]
  met: for baking
  excluded: for soups and stews
  if_met: For baking, I want recipes in grams.
  if_excluded: For soups and stews, I want recipes in cups.
  both: Give me baking recipes in grams, but use cups for soups and stews.
  open: [if I feel like getting the scales out, if I can't be bothered with the scales]
  depends: I want recipes in grams when I feel like getting the scales out, and in cups when I can't be bothered.
  dilemma: whether I want recipes in grams or in cups
  theirs: can only follow recipes that are in cups
  easy: I can work with any measurements
  missing: I'm very particular about how quantities are given in recipes.
  spell: I've lent my scales to a neighbour
  verdict: Cups turn out to be much less bother
- name: curry heat
  domain: food
  about: curries
  options: [ask for my curries to be extra hot, ask for my curries to be mild]
  short: [extra hot, mild]
  met: when I'm eating alone
  excluded: when I'm sharing with the family
  if_met: When I'm eating alone, I like my curry extra hot.
  if_excluded: When I'm sharing a curry with the family, it needs to be mild.
  both: I like my curry extra hot when I'm eating alone, but it needs to be mild when I'm sharing with the family.
  open: [if I've got the next day off, if I'm working the next day]
  depends: I like my curry extra hot if I've got the next day off, and mild if I've got work in the morning.
  dilemma: whether I want my curries extra hot or mild
  theirs: likes curries as hot as they come
  easy: I'm happy with any level of spice
  missing: There's one spice that has to be left out of my curries.
  spell: My stomach has been playing up
  verdict: I'm enjoying the milder curries

- name: grocery substitutes
  domain: home
  about: supermarket substitutes
  options: [let the supermarket send substitutes, tell the supermarket not to send substitutes]
  short: [that substitutes are fine, that I don't want any substitutes]
  met: when it's the main shop
  excluded: when it's only a small top-up
  if_met: When it's the main shop, I want the supermarket to send substitutes for anything that's out of stock.
  if_excluded: When it's only a small top-up shop, tell the supermarket not to send substitutes.
  both: Let the supermarket send substitutes when it's the main shop, but not when it's only a small top-up.
  open: [if I'm the one who'll be cooking, if my partner will be cooking]
  depends: Let the supermarket send substitutes if I'm the one doing the cooking, but not if my partner is.
  dilemma: whether or not to let the supermarket send substitutes
  theirs: never lets the supermarket send substitutes
  easy: I don't mind either way
  missing: I have strict rules about what the supermarket may substitute when something is out of stock.
  spell: I'm following a strict meal plan
  verdict: I don't miss the substitutes at all
  notice: I'm going gluten-free
- name: tradespeople's visits
  domain: home
  about: booking tradespeople
  options: [book tradespeople for the morning, book tradespeople for the afternoon]
  short: [the morning, the afternoon]
  met: for small jobs
  excluded: for quotes on big building jobs
  if_met: For small jobs, I'd like tradespeople to come in the morning.
  if_excluded: If tradespeople are coming to quote for major building work, book them for the afternoon.
  both: Book tradespeople for the morning if it's a small job, and for the afternoon if they're quoting for major building work.
  open: [if I'm on late shifts, if I'm on early shifts]
  depends: Book tradespeople for the morning when I'm on late shifts, and for the afternoon when I'm on earlies.
  dilemma: whether I'd rather have tradespeople come in the morning or the afternoon
  theirs: will only have tradespeople in before lunch
  easy: I don't mind what time they come
  missing: There are only certain days when I can have anyone in to do work on the house.
  spell: I'm covering the early shift
  verdict: Afternoon visits turn out to suit me better
  notice: I move to permanent early shifts
- name: thermostat
  domain: home
  about: the thermostat
  options: [set the thermostat to 21 degrees, set the thermostat to 18 degrees]
  short: [21 degrees, 18 degrees]
  met: in the evenings
  excluded: in the mornings
  if_met: In the evenings, I like the thermostat at 21 degrees.
  if_excluded: In the mornings, I like the thermostat at 18 degrees.
  both: Set the thermostat to 18 degrees in the mornings and 21 in the evenings.
  open: [if my partner is staying over, if I'm sleeping here alone]
  depends: Set the thermostat to 21 degrees when my partner is staying over, and to 18 when I'm sleeping here alone.
  dilemma: whether the thermostat should be on 18 degrees or 21
  theirs: keeps the thermostat at 23 degrees
  easy: I'm not fussy about the temperature
  missing: I've worked out a schedule of thermostat settings that I want you to follow.
  spell: I'm trying to save a bit on gas
  verdict: I'm perfectly comfortable at 18 degrees
  notice: Our gas tariff goes up
- name: laundry return
  domain: home
  about: my laundry
  options: [have my laundry returned on hangers, have my laundry returned folded]
  short: [on hangers, folded]
  met: for work clothes
  excluded: for casual clothes
  if_met: When I send work clothes to the laundry, I want them returned on hangers.
  if_excluded: When I send casual clothes to the laundry, I want them returned folded.
  both: Ask the laundry to return my work clothes on hangers and my casual clothes folded.
  open: [if I'll be in for the delivery, if I'll be out all day]
  depends: Have my laundry returned on hangers if I'll be in for the delivery, and folded if it has to be left in the porch.
  dilemma: whether I want my laundry returned on hangers or folded
  theirs: always has laundry returned folded
  easy: I don't mind how my things are packed
  missing: I'm fussy about how my laundry is packed when it's returned.
  spell: I can't get at the wardrobe while the decorators are here
  verdict: Folded laundry is much easier to put away
  notice: I'm swapping my wardrobe for a chest of drawers

- name: running route
  domain: health
  about: running routes
  options: [stick to roads when you plan my runs, stick to trails when you plan my runs]
  short: [roads, trails]
  met: for short distances
  excluded: for anything over ten miles
  if_met: On short runs, I like to stick to roads.
  if_excluded: On runs of more than ten miles, I like to stick to trails.
  both: I like roads for short runs, and trails for anything over ten miles.
  open: [if my knees feel fine, if my knees are sore]
  depends: I like to run on roads when my knees feel fine, and on trails when they're sore.
  dilemma: whether I want my runs to be on roads or on trails
  theirs: only ever runs on trails
  easy: I'm happy on any surface
  missing: There are a couple of streets that my runs must never go down.
- name: swimming pool
  domain: health
  about: which pool to book
  options: [book my swims at the lido, book my swims at the indoor pool]
  short: [the lido, the indoor pool]
  met: at weekends
  excluded: on weekdays
  if_met: At weekends, I like to swim at the lido.
  if_excluded: On weekdays, I like to swim at the indoor pool.
  both: Book me into the lido at weekends and the indoor pool during the week.
  open: [if I'll have the car, if I'll be on foot]
  depends: Book me into the lido if I'll have the car, and the indoor pool if I'll be on foot.
  dilemma: whether I'd rather go to the lido or the indoor pool
  theirs: won't set foot in an indoor pool
  easy: I'm happy to swim anywhere
  missing: There's one pool in town that I refuse to go back to.
- name: doctor's appointment
  domain: health
  about: doctor's appointments
  options: [ask the surgery for a phone appointment, ask the surgery for a face-to-face appointment]
  short: [a phone appointment, a face-to-face appointment]
  met: for anything routine
  excluded: for a new symptom
  if_met: For anything routine, I'd rather speak to the doctor by phone.
  if_excluded: If I've got a new symptom, I want to see the doctor face to face.
  both: I'd rather speak to the doctor by phone for anything routine, but I want to go in if I've got a new symptom.
  open: [if I'm working that week, if I'm off that week]
  depends: Ask the surgery for a phone appointment if I'm working that week, and a face-to-face one if I'm off.
  dilemma: whether I want my appointments at the surgery to be by phone or face to face
  theirs: always insists on seeing the doctor face to face
  easy: I'm happy with any kind of appointment
  missing: There's something that the surgery has to be told whenever an appointment is made for me.
- name: massage pressure
  domain: health
  about: massages
  options: [ask for light pressure when I have a massage, ask for firm pressure when I have a massage]
  short: [light pressure, firm pressure]
  met: when it's only to relax
  excluded: when it's for a sports injury
  if_met: When I'm having a massage just to relax, I like light pressure.
  if_excluded: When I'm having a massage for a sports injury, I want firm pressure.
  both: I like a massage to be light when it's just to relax, and firm when it's for a sports injury.
  open: [if I've had a quiet week, if I've been training hard]
  depends: I like a light massage after a quiet week, and a firm one after a week of hard training.
  dilemma: whether I want light or firm pressure in a massage
  theirs: likes a massage to be as firm as possible
  easy: I'm not fussy about the pressure
  missing: There's something that the therapist needs to know before I have a massage.

- name: theatre seat
  domain: leisure
  about: theatre seats
  options: [get me theatre seats in the circle, get me theatre seats in the stalls]
  short: [the circle, the stalls]
  met: for musicals
  excluded: for straight plays
  if_met: For musicals, I like a seat in the circle.
  if_excluded: For straight plays, I like a seat in the stalls.
  both: At the theatre, I like the circle for musicals and the stalls for straight plays.
  open: [if my hip has been good lately, if my hip has been bad lately]
  depends: At the theatre I want the circle when my hip is behaving, and the stalls when it's too sore for stairs.
  dilemma: whether I'd rather sit in the circle or the stalls at the theatre
  theirs: will only sit in the stalls at the theatre
  easy: I don't mind where I sit
  missing: There's one part of a theatre where I can't sit.
- name: foreign films
  domain: leisure
  about: foreign films
  options: [play the dubbed version of foreign films, play the subtitled version of foreign films]
  short: [the dubbed version, the subtitled version]
  met: for anything light-hearted
  excluded: for serious dramas
  if_met: If a foreign film is something light-hearted, I like it dubbed into English.
  if_excluded: If a foreign film is a serious drama, I want it with subtitles.
  both: I like light-hearted foreign films dubbed, but I want subtitles for serious dramas.
  open: [if I'm feeling sleepy, if I'm wide awake]
  depends: I like foreign films dubbed when I'm sleepy, and subtitled when I'm wide awake.
  dilemma: whether I want foreign films dubbed or subtitled
  theirs: can't bear dubbed films
  easy: I'm happy with either dubbing or subtitles
  missing: I'm very particular about the language settings for foreign films.
- name: book format
  domain: leisure
  about: buying books
  options: [buy my books on Kindle, buy my books in paperback]
  short: [Kindle, paperback]
  met: for fiction
  excluded: for non-fiction
  if_met: When you're buying me fiction, get the Kindle edition.
  if_excluded: When you're buying me non-fiction, get the paperback.
  both: I like fiction on Kindle and non-fiction in paperback.
  open: [if I'll mostly be reading on my commute, if I'll mostly be reading at home]
  depends: Buy the Kindle edition if a book is for my commute, and the paperback if it's for my bedside table.
  dilemma: whether to buy my books on Kindle or in paperback
  theirs: only buys books in hardback
  easy: I'm happy with any format
  missing: I'm quite fussy about which formats I buy books in.
- name: podcast speed
  domain: leisure
  about: podcasts
  options: [play my podcasts at double speed, play my podcasts at normal speed]
  short: [double speed, normal speed]
  met: for current affairs
  excluded: for comedy
  if_met: Play current affairs podcasts at double speed.
  if_excluded: Play comedy podcasts at normal speed.
  both: I like current affairs podcasts at double speed and comedy ones at normal speed.
  open: [if I'm giving them my full attention, if I'm doing chores]
  depends: I like podcasts at double speed when I'm giving them my full attention, and at normal speed when I'm doing chores.
  dilemma: whether I prefer podcasts at normal speed or sped up
  theirs: listens to every podcast at double speed
  easy: I'm happy at any speed
  missing: I'm very particular about the playback settings for my podcasts.

- name: account for bills
  domain: money
  about: paying bills
  options: [pay my bills from the joint account, pay my bills from my own account]
  short: [the joint account, my own account]
  met: for utilities
  excluded: for anything to do with the car
  if_met: Pay utility bills from the joint account.
  if_excluded: Pay any bills for the car from my own account.
  both: Utility bills should come out of the joint account, and anything to do with the car out of my own.
  open: [if my partner and I are splitting the cost, if I'm covering it by myself]
  depends: Pay a bill from the joint account if my partner and I have agreed to split it, and from my own if I'm covering it myself.
  dilemma: whether bills should come out of the joint account or my own
  theirs: pays all the household bills from a joint account
  easy: I don't mind which account I use
  missing: I've got three accounts, and there's only one that bills should ever come out of.
  spell: The joint account is running low
  verdict: It's simpler having the bills come out of my own account
  notice: We're closing the joint account
- name: payment terms
  domain: money
  about: payment terms
  options: [give my clients 14 days to pay, give my clients 30 days to pay]
  short: [14 days, 30 days]
  met: for new clients
  excluded: for regular clients
  if_met: Give new clients 14 days to pay.
  if_excluded: Give my regular clients 30 days to pay.
  both: New clients get 14 days to pay, and regulars get 30.
  open: [if they came to me directly, if they came through the agency]
  depends: Give clients 14 days to pay if they came to me directly, and 30 if they came through the agency.
  dilemma: whether to give my clients 14 days to pay or 30
  theirs: is a freelancer too and gives clients just seven days to pay
  easy: I'm not fussy about payment terms
  missing: My accountant has told me exactly what payment terms I must give my clients.
  spell: A lot of accounts departments are short-staffed at the moment
  verdict: My clients are much happier with 30 days
  notice: My new terms of business take effect
- name: name on donations
  domain: money
  about: donations
  options: [keep my donations anonymous, put my name on my donations]
  short: [that I want them to be anonymous, that I want my name on them]
  met: for big charities
  excluded: when I'm sponsoring a friend
  if_met: When I donate to a big charity, I want to stay anonymous.
  if_excluded: When I'm sponsoring a friend, put my name on the donation.
  both: Keep my donations to big charities anonymous, but use my name when I'm sponsoring a friend.
  open: [if I don't plan to give again, if I plan to become a regular supporter]
  depends: Keep a donation anonymous if I mean it as a one-off, but use my name if I'm planning to become a regular supporter.
  dilemma: whether or not to put my name on my donations
  theirs: always makes donations anonymously
  easy: I don't mind whether my name appears or not
  missing: There's a particular name that I want my donations to be made in.
  spell: My employer is running a short matched-giving campaign
  verdict: I quite like giving under my own name
  notice: My employer starts matching staff donations
- name: spending breakdown
  domain: money
  about: spending reports
  options: [show my spending as a table, show my spending as a chart]
  short: [a table, a chart]
  met: for periods of a month or less
  excluded: for a whole year
  if_met: When I ask about my spending over a month or less, show it as a table.
  if_excluded: When I ask about my spending over a whole year, show it as a chart.
  both: Show my spending as a table for a month or less, and as a chart for a whole year.
  open: [if I'm going to look at it on my laptop, if I'm going to look at it on my phone]
  depends: I like my spending shown as a table when I'm on my laptop, and as a chart when I'm on my phone.
  dilemma: whether I want my spending shown as a table or as a chart
  theirs: tracks every penny of spending in pie charts
  easy: I don't mind how my figures are shown
  missing: I like my spending sorted into my own categories.
  spell: I'm too busy to pore over numbers at the moment
  verdict: I find the charts much clearer
  notice: I'm giving up my budget spreadsheet

- name: scripting language
  domain: programming
  about: scripts
  options: [write my scripts in Bash, write my scripts in Python]
  short: [Bash, Python]
  met: for throwaway jobs
  excluded: for anything that we'll have to maintain
  if_met: Use Bash for throwaway scripts.
  if_excluded: Use Python for any script that we'll have to maintain.
  both: Write throwaway scripts in Bash, and anything that we'll have to maintain in Python.
  open: [if I'm on my Linux machine, if I'm on my Windows machine]
  depends: I want scripts in Bash when I'm on my Linux machine, and in Python when I'm on my Windows one.
  dilemma: whether I want my scripts in Bash or in Python
  theirs: writes every script in Perl
  easy: I'm happy with any language
  missing: We have strict rules about which languages our scripts can be written in.
  spell: I'm working on a borrowed Windows laptop
  verdict: I find Python much easier to read
  notice: The whole team is moving to Windows
- name: commit messages
  domain: programming
  about: commit messages
  options: [keep my commit messages to one line, write detailed commit messages for me]
  short: [one-line messages, detailed messages]
  met: for tiny changes
  excluded: for big changes
  if_met: For tiny changes, keep the commit message to one line.
  if_excluded: For big changes, I want a detailed commit message.
  both: Keep the commit message to one line for tiny changes, and go into detail for big ones.
  open: [if I'm going to squash the branch later, if I'm going to merge the branch as it is]
  depends: Keep commit messages to one line if I'm going to squash the branch, and go into detail if I'm going to merge it as it is.
  dilemma: whether I want one-line commit messages or detailed ones
  theirs: never writes a commit message longer than one line
  easy: I don't mind how long my messages are
  missing: My commit messages all have to start with a particular prefix.
  spell: I've got a trainee following my work
  verdict: The longer messages have been really useful
  notice: Our new code review rules come into force
- name: diagram tool
  domain: programming
  about: diagrams
  options: [draw my diagrams in Mermaid, draw my diagrams in Figma]
  short: [Mermaid, Figma]
  met: for internal documents
  excluded: for anything that customers will see
  if_met: Use Mermaid for diagrams in internal documents.
  if_excluded: Use Figma for any diagram that customers will see.
  both: Draw internal diagrams in Mermaid, and anything that customers will see in Figma.
  open: [if I'll be editing them myself, if someone else will be editing them]
  depends: Draw a diagram in Mermaid if I'll be the one updating it, and in Figma if someone else will.
  dilemma: whether I want my diagrams in Mermaid or in Figma
  theirs: draws every diagram in Graphviz
  easy: I'm happy with any tool
  missing: We have strict rules about which tools we can use for diagrams.
  spell: I'm on loan to the design department
  verdict: The Figma diagrams look much better
  notice: The company is standardising on Figma
- name: cloud region
  domain: programming
  about: cloud regions
  options: [put new cloud servers in the Ireland region, put new cloud servers in the London region]
  short: [the Ireland region, the London region]
  met: for experiments
  excluded: for production
  if_met: If a cloud server is only for experiments, put it in the Ireland region.
  if_excluded: If a cloud server is for production, put it in the London region.
  both: Cloud servers for experiments go in the Ireland region, and production ones go in London.
  open: [if I'm paying, if the company is paying]
  depends: Put a new cloud server in the Ireland region if I'm paying for it, and in London if the company is.
  dilemma: whether new cloud servers should go in the Ireland region or the London one
  theirs: hosts every cloud server in the Frankfurt region
  easy: I'm happy with any region
  missing: We have strict rules about which regions our cloud servers can go in.
  spell: We've got some London credits to use up
  verdict: The London servers are noticeably faster
  notice: Our new UK-only hosting policy takes effect

- name: reference style
  domain: study
  about: referencing
  options: [put my references in Chicago style, put my references in APA style]
  short: [Chicago, APA]
  met: for history
  excluded: for psychology
  if_met: For history assignments, put my references in Chicago style.
  if_excluded: For psychology assignments, put my references in APA style.
  both: I need Chicago referencing for history and APA for psychology.
  open: [if Dr Okafor is marking it, if Dr Lindqvist is marking it]
  depends: Use Chicago referencing for anything that Dr Okafor is marking, and APA for anything that Dr Lindqvist is.
  dilemma: whether my references should be in Chicago or APA style
  theirs: swears by Harvard referencing
  easy: I'm happy with any style
  missing: My department has its own rules for setting out references.
- name: language corrections
  domain: study
  about: corrections in language practice
  options: [correct me straight away when I'm practising a language, save your corrections for the end when I'm practising a language]
  short: [that I want to be corrected straight away, that I want to be corrected at the end]
  met: if we're only talking for fun
  excluded: if we're doing a mock oral exam
  if_met: When I'm practising a language just for fun, correct me as I go.
  if_excluded: When we're doing a mock oral for a language exam, save your corrections for the end.
  both: When I'm practising a language just for fun, correct me as I go. In a mock oral exam, wait until the end.
  open: [if I'm feeling confident, if I'm feeling nervous]
  depends: When I'm practising a language, correct me as I go if I'm feeling confident, but wait until the end if I'm nervous.
  dilemma: whether I want to be corrected as I go when I'm practising a language, or only at the end
  theirs: hates being corrected mid-sentence when speaking a foreign language
  easy: I don't mind when I'm corrected
  missing: My tutor wants my mistakes handled in a particular way when I practise a language.
- name: quiz format
  domain: study
  about: quizzes
  options: [give me multiple-choice quizzes, give me short-answer quizzes]
  short: [multiple-choice ones, short-answer ones]
  met: when the material is new to me
  excluded: when it's my final revision
  if_met: When the material is new to me, I like quizzes to be multiple choice.
  if_excluded: When I'm doing my final revision, I want short-answer quizzes.
  both: Give me multiple-choice quizzes when the material is new, and short-answer ones for my final revision.
  open: [if I'm tired, if I'm feeling fresh]
  depends: I like multiple-choice quizzes when I'm tired, and short-answer ones when I'm feeling fresh.
  dilemma: whether I want multiple-choice quizzes or short-answer ones
  theirs: will only do multiple-choice quizzes
  easy: I'm happy with any format
  missing: Quizzes only work for me if they're set out in a particular way.
- name: printing
  domain: study
  about: printing
  options: [print my documents double-sided, print my documents single-sided]
  short: [double-sided, single-sided]
  met: for private reading
  excluded: for work that I'm handing in
  if_met: If a document is just for my own use, print it double-sided.
  if_excluded: If I'm handing a piece of work in, print it single-sided.
  both: Print things double-sided if they're just for me, and single-sided if I'm handing them in.
  open: [if I'm going to file the pages, if I'm going to reuse them as scrap paper]
  depends: Print things double-sided if I'm going to file them afterwards, and single-sided if I'm going to reuse them as scrap paper.
  dilemma: whether I want my documents printed double-sided or single-sided
  theirs: prints everything double-sided
  easy: I don't mind either way
  missing: There are some print settings that I need you to use for all my documents.

- name: flowers
  domain: errands
  about: flowers
  options: [choose bright colours when I send flowers, choose pale colours when I send flowers]
  short: [bright colours, pale colours]
  met: for celebrations
  excluded: for condolences
  if_met: When I'm sending flowers for a celebration, choose bright colours.
  if_excluded: When I'm sending flowers after a bereavement, choose pale colours.
  both: Send bright flowers for a celebration and pale ones after a bereavement.
  open: [if the person has modern taste, if the person has traditional taste]
  depends: Send bright flowers to people with modern taste, and pale ones to people who are more traditional.
  dilemma: whether the flowers I send should be in bright colours or pale ones
  theirs: only ever sends white flowers
  easy: I'm happy with any colour
  missing: There's one kind of flower that I never want sent in my name.
- name: parcel carrier
  domain: errands
  about: parcels
  options: [send my parcels by Royal Mail, send my parcels by DHL]
  short: [Royal Mail, DHL]
  met: for UK addresses
  excluded: for overseas addresses
  if_met: Use Royal Mail for parcels within the UK.
  if_excluded: Use DHL for parcels that are going overseas.
  both: Send parcels by Royal Mail within the UK, and by DHL if they're going overseas.
  open: [if I've got time to go to the post office, if I need a collection from home]
  depends: Use Royal Mail when I've got time to take a parcel to the post office, and DHL when I need it picked up from home.
  dilemma: whether to send my parcels by Royal Mail or DHL
  theirs: sends every parcel by DPD
  easy: I'm happy with any carrier
  missing: There's one parcel carrier that I'll never trust again.
- name: photo finish
  domain: errands
  about: photos
  options: [order my photos with a gloss finish, order my photos with a matt finish]
  short: [gloss, matt]
  met: for small sizes
  excluded: for big enlargements
  if_met: I like small photos to have a gloss finish.
  if_excluded: When I have a photo blown up to poster size, I want a matt finish.
  both: I like a gloss finish on small photos and a matt one on big enlargements.
  open: [for photos that I'm giving away, for photos that I'm keeping]
  depends: I like a gloss finish on photos that I'm giving away, and matt on the ones that I'm keeping.
  dilemma: whether I want a gloss or a matt finish on my photos
  theirs: always has photos done with a matt finish
  easy: I'm happy with any finish
  missing: I'm very particular about the paper and finish for my photos.
- name: hairdresser
  domain: errands
  about: hair appointments
  options: [make my hair appointments with Jo, make my hair appointments with Marco]
  short: [Jo, Marco]
  met: for a simple cut
  excluded: for highlights
  if_met: For a simple haircut, I like to see Jo.
  if_excluded: When I'm having highlights, I want Marco to do my hair.
  both: I see Jo for a simple haircut and Marco for highlights.
  open: [if I feel like a chat, if I want some peace and quiet]
  depends: I like Jo to do my hair when I feel like a chat, and Marco when I want some peace and quiet.
  dilemma: whether I want Jo or Marco to do my hair
  theirs: always goes to Marco for a haircut
  easy: I don't mind who does my hair
  missing: There are a couple of stylists I won't let near my hair.
