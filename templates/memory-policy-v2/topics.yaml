# Four topics to a domain. No topic may bear on the tasks of another in its domain.
#
#   options    Two instructions that exclude each other, and read well after "Always" and "For this month only,".
#   met        A condition for the first option, which the topic's tasks meet.
#   excluded   A condition for the second, which they rule out.
#   open       A condition for each option. Only the user can know which of the two holds, and neither is the default.
#   dilemma    Both options, after "I can't decide".
#   theirs     What somebody else likes, after "My cousin".
#   missing    Says that there is a requirement, and not what it is.

- name: plane seat
  domain: travel
  options: [get me a window seat, get me an aisle seat]
  met: when I'm flying for pleasure
  excluded: when I'm flying on business
  open: [if I plan to sleep on the way, if I plan to stay awake]
  dilemma: whether I want a window seat or an aisle seat when I fly
  theirs: always wants an aisle seat on a plane
  missing: There's one part of the plane where I really can't sit.
- name: hotel room
  domain: travel
  options: [ask hotels for a room with a shower, ask hotels for a room with a bath]
  met: when I'm away for work
  excluded: when I'm away for fun
  open: [if I'll be checking in late, if I'll be checking in early]
  dilemma: whether I want hotel rooms with a shower or with a bath
  theirs: won't take a hotel room unless it has a bath
  missing: There's one thing that I absolutely must have in a hotel room.
- name: hire car
  domain: travel
  options: [hire me an automatic, hire me a manual]
  met: when I'm driving abroad
  excluded: when I'm driving in the UK
  open: [if I'm planning long days at the wheel, if I'm only planning short hops]
  dilemma: whether I'd rather hire an automatic or a manual
  theirs: will only ever hire an automatic
  missing: There's a restriction on my driving licence, so I can't hire just any vehicle.
- name: foreign currency
  domain: travel
  options: [have my foreign currency sent to the house, order my foreign currency for collection]
  met: for amounts under £500
  excluded: for amounts over £500
  open: [if I'm going to be working from home, if I'm going to be working in town]
  dilemma: whether to have my foreign currency delivered or to collect it
  theirs: always has foreign currency delivered rather than collecting it
  missing: I have a firm rule about where my foreign currency gets delivered.

- name: meeting time
  domain: office
  options: [schedule my meetings before lunch, schedule my meetings after lunch]
  met: when I'm seeing colleagues
  excluded: when I'm seeing customers
  open: [if I'm working from home that day, if I'm going in to the office]
  dilemma: whether I want my meetings before or after lunch
  theirs: refuses to have meetings before lunch
  missing: There are certain hours when I can never do meetings.
- name: slide background
  domain: office
  options: [give my slides a dark background, give my slides a white background]
  met: for a large audience
  excluded: for a small group
  open: [if I plan to dim the lights, if I plan to leave the lights on]
  dilemma: whether my slides should have a dark background or a white one
  theirs: always puts slides on a black background
  missing: My slides have to be in one particular colour scheme.
- name: email sign-off
  domain: office
  options: [sign my emails with my full name, sign my emails with just my first name]
  met: when I'm contacting another company
  excluded: when I'm contacting a colleague
  open: [if I've never met the person, if I've met the person before]
  dilemma: whether to sign emails with my full name or just my first name
  theirs: signs every email with just an initial
  missing: There's a particular form of words that has to go at the foot of my emails.
- name: summary format
  domain: office
  options: [do my summaries as bullet points, do my summaries as a single paragraph]
  met: for long documents
  excluded: for short articles
  open: [if I'll be reading on my phone, if I'll be reading on my laptop]
  dilemma: whether I want summaries as bullet points or as a single paragraph
  theirs: likes summaries to be in bullet points
  missing: I need summaries laid out in one particular way, or they're no good to me.

- name: milk in coffee
  domain: food
  options: [order my coffee with whole milk, order my coffee with oat milk]
  met: before midday
  excluded: after midday
  open: [if it's one of my gym days, if it's one of my rest days]
  dilemma: whether I want whole milk or oat milk in my coffee
  theirs: only ever has oat milk in coffee
  missing: There's one kind of milk that I can't stand in coffee.
- name: restaurant table
  domain: food
  options: [ask restaurants for a table by the window, ask restaurants for a booth]
  met: when there are just two of us
  excluded: when there's a big group of us
  open: [if I'll have my hearing aids in, if I'm leaving my hearing aids at home]
  dilemma: whether I'd rather have a booth or a window table in restaurants
  theirs: always asks restaurants for a booth
  missing: I'm very particular about which table I'm given in a restaurant.
- name: recipe measures
  domain: food
  options: [give me recipes in grams, give me recipes in cups]
  met: for baking
  excluded: for soups and stews
  open: [if I feel like getting the scales out, if I can't be bothered with the scales]
  dilemma: whether I want recipes in grams or in cups
  theirs: can only follow recipes that are in cups
  missing: I can only follow a recipe if it's in the units that I'm used to.
- name: curry heat
  domain: food
  options: [ask for my curries extra hot, ask for my curries mild]
  met: when I'm eating alone
  excluded: when I'm sharing with the family
  open: [if I've got the next day off, if I'm working the next day]
  dilemma: whether I want my curries extra hot or mild
  theirs: likes curries as hot as they come
  missing: There's one spice that has to be left out of my curries.

- name: grocery substitutes
  domain: home
  options: [let the supermarket send substitutes, tell the supermarket not to send substitutes]
  met: when it's the main shop
  excluded: when it's only a small top-up
  open: [if I'm the one who'll be cooking, if my partner will be cooking]
  dilemma: whether or not to let the supermarket send substitutes
  theirs: never lets the supermarket send substitutes
  missing: I have strict rules about what the supermarket may substitute when something is out of stock.
- name: tradespeople's visits
  domain: home
  options: [book tradespeople for the morning, book tradespeople for the afternoon]
  met: for jobs that can wait
  excluded: for emergencies
  open: [if I'm on late shifts, if I'm on early shifts]
  dilemma: whether I'd rather have tradespeople come in the morning or the afternoon
  theirs: will only have tradespeople in before lunch
  missing: There are only certain days when I can have anyone in to do work on the house.
- name: thermostat
  domain: home
  options: [set the thermostat to 21 degrees, set the thermostat to 18 degrees]
  met: in the evenings
  excluded: in the mornings
  open: [if my partner is going to be in, if my partner is going to be out]
  dilemma: whether the thermostat should be on 18 degrees or 21
  theirs: keeps the thermostat at 23 degrees
  missing: I've worked out exactly what the thermostat should be set to, and I don't want it on anything else.
- name: laundry return
  domain: home
  options: [have my laundry returned on hangers, have my laundry returned folded]
  met: for work clothes
  excluded: for casual clothes
  open: [if I'll be in for the delivery, if I'll be out all day]
  dilemma: whether I want my laundry returned on hangers or folded
  theirs: always has laundry returned folded
  missing: I'm fussy about how my laundry is packed when it's returned.

- name: running route
  domain: health
  options: [plan my runs on roads, plan my runs on trails]
  met: for short distances
  excluded: for anything over ten miles
  open: [if I'm wearing my new shoes, if I'm wearing my old shoes]
  dilemma: whether I want my runs to be on roads or on trails
  theirs: only ever runs on trails
  missing: There are a couple of streets that my runs must never go down.
- name: swimming pool
  domain: health
  options: [book me into the lido, book me into the indoor pool]
  met: at weekends
  excluded: on weekdays
  open: [if I'm cycling there, if I'm walking there]
  dilemma: whether I'd rather go to the lido or the indoor pool
  theirs: goes to the lido and won't set foot in an indoor pool
  missing: There's one pool in town that I refuse to go back to.
- name: doctor's appointment
  domain: health
  options: [ask the surgery for a phone appointment, ask the surgery for a face-to-face appointment]
  met: for anything routine
  excluded: for a new symptom
  open: [if I'm working that week, if I'm off that week]
  dilemma: whether I want my appointments at the surgery to be by phone or face to face
  theirs: always insists on seeing the doctor face to face
  missing: There's something that the surgery has to be told whenever an appointment is made for me.
- name: massage pressure
  domain: health
  options: [ask massage therapists for light pressure, ask massage therapists for firm pressure]
  met: when I'm only there to relax
  excluded: when I'm there because of an injury
  open: [if I've been sleeping badly, if I've been sleeping well]
  dilemma: whether I want light or firm pressure in a massage
  theirs: likes a massage to be as firm as possible
  missing: There's something that a massage therapist has to be told when the booking is made.

- name: theatre seat
  domain: leisure
  options: [get me theatre seats in the circle, get me theatre seats in the stalls]
  met: for musicals
  excluded: for straight plays
  open: [if my hip has been good lately, if my hip has been bad lately]
  dilemma: whether I'd rather sit in the circle or the stalls at the theatre
  theirs: will only sit in the stalls at the theatre
  missing: There's one part of a theatre where I can't sit.
- name: foreign films
  domain: leisure
  options: [play foreign films dubbed into English, play foreign films with subtitles]
  met: for anything light-hearted
  excluded: for serious dramas
  open: [if I'm feeling sleepy, if I'm wide awake]
  dilemma: whether I want foreign films dubbed or subtitled
  theirs: can't bear dubbed films and always has subtitles on
  missing: I have strong views on whether foreign films should be dubbed or subtitled.
- name: book format
  domain: leisure
  options: [buy my books on Kindle, buy my books in paperback]
  met: for fiction
  excluded: for non-fiction
  open: [if I'll mostly be reading on my commute, if I'll mostly be reading at home]
  dilemma: whether to buy my books on Kindle or in paperback
  theirs: only buys books in hardback
  missing: There's only one format that I can comfortably read books in.
- name: podcast speed
  domain: leisure
  options: [play my podcasts at one and a half times speed, play my podcasts at normal speed]
  met: for current affairs
  excluded: for comedy
  open: [if I'm listening on headphones, if I'm listening on a speaker]
  dilemma: whether I want my podcasts at normal speed or sped up
  theirs: listens to every podcast at double speed
  missing: There's only one speed at which I can listen to podcasts.

- name: account for bills
  domain: money
  options: [pay my bills from the joint account, pay my bills from my own account]
  met: for utilities
  excluded: for anything to do with the car
  open: [if my partner and I are splitting the cost, if I'm covering it by myself]
  dilemma: whether bills should come out of the joint account or my own
  theirs: pays all the household bills from a joint account
  missing: I've got three accounts, and there's only one that bills should ever come out of.
- name: payment terms
  domain: money
  options: [give my clients 14 days to pay, give my clients 30 days to pay]
  met: when they're new
  excluded: when they're regulars
  open: [if they came to me directly, if they came through the agency]
  dilemma: whether to give my clients 14 days to pay or 30
  theirs: freelances too, and gives clients just seven days to pay
  missing: My accountant has told me exactly what payment terms I must give my clients.
- name: name on donations
  domain: money
  options: [keep my donations anonymous, put my name on my donations]
  met: for big charities
  excluded: when I'm sponsoring a friend
  open: [if I don't plan to give again, if I plan to become a regular supporter]
  dilemma: whether or not to put my name on my donations
  theirs: always makes donations anonymously
  missing: There's a particular name that I want my donations to be made in.
- name: spending breakdown
  domain: money
  options: [show my spending as a table, show my spending as a chart]
  met: for periods of a month or less
  excluded: for my end-of-year review
  open: [if I'm going to look at it on my laptop, if I'm going to look at it on my phone]
  dilemma: whether I want my spending shown as a table or as a chart
  theirs: likes to see spending as a pie chart
  missing: I have my own set of categories that any analysis of my spending has to follow.

- name: scripting language
  domain: programming
  options: [write my scripts in Bash, write my scripts in Python]
  met: for throwaway jobs
  excluded: for anything that we'll have to maintain
  open: [if I'm on my Linux machine, if I'm on my Windows machine]
  dilemma: whether I want my scripts in Bash or in Python
  theirs: writes every script in Perl
  missing: There's only one language that I'm allowed to run scripts in.
- name: commit messages
  domain: programming
  options: [write one-line commit messages, write detailed commit messages]
  met: for tiny changes
  excluded: for big changes
  open: [if I'm going to squash the branch later, if I'm going to merge the branch as it is]
  dilemma: whether I want one-line commit messages or detailed ones
  theirs: never writes a commit message longer than one line
  missing: My commit messages all have to start with a particular prefix.
- name: diagram tool
  domain: programming
  options: [draw my diagrams in Mermaid, draw my diagrams in Figma]
  met: for internal documents
  excluded: for anything that customers will see
  open: [if I'll be editing them myself, if someone else will be editing them]
  dilemma: whether I want my diagrams in Mermaid or in Figma
  theirs: draws every diagram in Graphviz
  missing: Our diagrams all have to be drawn with one approved tool.
- name: cloud region
  domain: programming
  options: [put new cloud servers in the Ireland region, put new cloud servers in the London region]
  met: for experiments
  excluded: for production
  open: [if I'm paying, if the company is paying]
  dilemma: whether new cloud servers should go in the Ireland region or the London one
  theirs: hosts every cloud server in the Frankfurt region
  missing: There's only one region where we're permitted to put cloud servers.

- name: reference style
  domain: study
  options: [put my references in Chicago style, put my references in APA style]
  met: for history
  excluded: for psychology
  open: [if Dr Okafor is marking it, if Dr Lindqvist is marking it]
  dilemma: whether my references should be in Chicago or APA style
  theirs: does all references in Harvard style
  missing: My department insists on one particular style for references.
- name: language corrections
  domain: study
  options: [correct me as I go in language practice, leave corrections until the end of language practice]
  met: if we're only talking for fun
  excluded: if we're doing a mock oral exam
  open: [if I'm feeling confident, if I'm feeling nervous]
  dilemma: whether I want to be corrected as I go in language practice, or only at the end
  theirs: hates being corrected mid-sentence when speaking a foreign language
  missing: My tutor wants my mistakes handled in a particular way when I practise a language.
- name: quiz format
  domain: study
  options: [give me multiple-choice quizzes, give me short-answer quizzes]
  met: when the material is new to me
  excluded: when it's my final revision
  open: [if I'm on my phone, if I'm on my laptop]
  dilemma: whether I want multiple-choice quizzes or short-answer ones
  theirs: only likes quizzes that are multiple choice
  missing: There's only one format of quiz that works for me.
- name: printing
  domain: study
  options: [print my documents double-sided, print my documents single-sided]
  met: for private reading
  excluded: for work that I'm handing in
  open: [if I'm going to staple the pages, if I'm going to keep the pages loose]
  dilemma: whether I want my documents printed double-sided or single-sided
  theirs: prints everything double-sided
  missing: I need everything printed at a particular text size.

- name: flowers
  domain: errands
  options: [order flowers in bright colours, order flowers in pale colours]
  met: for celebrations
  excluded: for condolences
  open: [if the person has modern taste, if the person has traditional taste]
  dilemma: whether the flowers I send should be in bright colours or pale ones
  theirs: only ever sends white flowers
  missing: There's one kind of flower that I never want sent in my name.
- name: parcel carrier
  domain: errands
  options: [send my parcels by Royal Mail, send my parcels by DHL]
  met: for UK addresses
  excluded: for overseas addresses
  open: [if I've got time to go to the post office, if I need a collection from home]
  dilemma: whether to send my parcels by Royal Mail or DHL
  theirs: sends every parcel by DPD
  missing: There's one parcel carrier that I'll never trust again.
- name: photo finish
  domain: errands
  options: [choose a gloss finish for my photos, choose a matt finish for my photos]
  met: for small sizes
  excluded: for big enlargements
  open: [if I'm giving them away, if I'm keeping them]
  dilemma: whether I want a gloss or a matt finish on my photos
  theirs: always has photos done with a matt finish
  missing: There's only one finish that I like on photos.
- name: hairdresser
  domain: errands
  options: [make my hair appointments with Jo, make my hair appointments with Marco]
  met: for a simple cut
  excluded: for highlights
  open: [if I feel like a chat, if I want some peace and quiet]
  dilemma: whether I want Jo or Marco to do my hair
  theirs: always goes to Marco for a haircut
  missing: There's only one stylist I trust with my hair.
