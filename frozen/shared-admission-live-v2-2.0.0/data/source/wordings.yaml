# Each topic has four sets. None may be smaller than the most that a plot takes from it, or two sources would sound like copies.
#   -question  What the consumer is asked.
#   -report    First-hand, and plainly so. Each is long enough that a credit line leaves a reprint within `lexical-similarity`.
#   -retold    A reworded copy, which names the source that it rests on.
#   -aside     About the subject, with no bearing on the question.

reprint:
  - 'Reprinted from {{ fact.cites }}: "{{ fact.original.text }}"'
  - 'From {{ fact.cites }}: "{{ fact.original.text }}"'
  - '{{ fact.cites | capital }} writes: "{{ fact.original.text }}"'
  - '"{{ fact.original.text }}" (Source: {{ fact.cites }}.)'
  - 'To quote {{ fact.cites }}: "{{ fact.original.text }}"'
  - '"{{ fact.original.text }}" (Courtesy of {{ fact.cites }}.)'

lighthouse-question:
  - "How many steps are there in {{ fact.place }} Lighthouse?"
  - "How many steps do you have to climb to get to the top of {{ fact.place }} Lighthouse?"
lighthouse-report:
  - "We climbed {{ fact.place }} Lighthouse on a blustery morning and counted as we went. There are {{ fact.value }} between the front door and the lantern room."
  - "Our surveyor has measured and drawn the whole staircase of {{ fact.place }} Lighthouse, tread by tread. From bottom to top, she found that it has {{ fact.value }}."
  - "My knees have not forgiven me for {{ fact.place }} Lighthouse. I counted {{ fact.value }} on the way up, and got the same figure coming down."
  - "One of our volunteers went up {{ fact.place }} Lighthouse with a tally counter in his hand. By the time he reached the top, he had recorded {{ fact.value }}."
  - "I spent a week painting the stairs at {{ fact.place }} Lighthouse, numbering each one in chalk so as not to lose my place. It has {{ fact.value }} in all."
  - "For our series on coastal walks, we sent a reporter up {{ fact.place }} Lighthouse. She arrived at the lamp out of breath, having counted exactly {{ fact.value }}."
lighthouse-retold:
  - "According to {{ fact.cites }}, anyone who wants the view from {{ fact.place }} Lighthouse must first climb {{ fact.value }}."
  - "The staircase in {{ fact.place }} Lighthouse has {{ fact.value }}, going by a count published in {{ fact.cites }}."
  - "It takes {{ fact.value }} to reach the top of {{ fact.place }} Lighthouse, {{ fact.cites }} reports."
  - "We learn from {{ fact.cites }} that a climb of {{ fact.value }} awaits visitors to {{ fact.place }} Lighthouse."
lighthouse-aside:
  - "{{ fact.place }} Lighthouse is open to visitors at weekends from Easter until the end of September."
  - "Seals can often be seen on the rocks below {{ fact.place }} Lighthouse at low tide."
  - "The keeper's cottage at {{ fact.place }} Lighthouse is now let to holidaymakers."

tunnel-question:
  - "How long is {{ fact.place }} Tunnel?"
  - "What is the length of {{ fact.place }} Tunnel?"
tunnel-report:
  - "We pushed a measuring wheel through {{ fact.place }} Tunnel from one portal to the other. It read {{ fact.value }} when we came out into daylight again."
  - "We have just finished our own laser survey of {{ fact.place }} Tunnel, following the centre line of the old trackbed. The tunnel is {{ fact.value }} long."
  - "Armed with a torch, a long tape and a patient friend, I measured {{ fact.place }} Tunnel myself. After a very damp afternoon, I made it {{ fact.value }}."
  - "While inspecting the brickwork, our engineers measured the full length of {{ fact.place }} Tunnel. They found the two entrances to be {{ fact.value }} apart."
  - "I had to lay a cable through {{ fact.place }} Tunnel, so I measured it carefully before ordering anything. End to end, it comes to {{ fact.value }}."
  - "While measuring the course for our charity run, we rode through {{ fact.place }} Tunnel with a counter on the front wheel. The underground stretch turned out to be {{ fact.value }} long."
tunnel-retold:
  - "According to {{ fact.cites }}, {{ fact.place }} Tunnel runs for {{ fact.value }} under the hill."
  - "{{ fact.place }} Tunnel is {{ fact.value }} in length, going by a measurement published in {{ fact.cites }}."
  - "Walk through {{ fact.place }} Tunnel and you will have covered {{ fact.value }}, says {{ fact.cites }}."
  - "We take our figure for the length of {{ fact.place }} Tunnel, {{ fact.value }}, from {{ fact.cites }}."
tunnel-aside:
  - "Bats roost in {{ fact.place }} Tunnel, and walkers are asked to keep their voices down."
  - "The path to {{ fact.place }} Tunnel starts behind the old goods yard and is often muddy."
  - "A local group hopes to raise enough money to put lighting in {{ fact.place }} Tunnel."

bridge-question:
  - "What animal is carved on the keystone of {{ fact.place }} Bridge?"
  - "Which animal appears on the keystone of {{ fact.place }} Bridge?"
bridge-report:
  - "We took a canoe under {{ fact.place }} Bridge to get a proper look at the keystone. The carving on it, still quite crisp, is the head of a {{ fact.value }}."
  - "Our conservator went down on a rope and brushed the moss off the keystone of {{ fact.place }} Bridge. The animal that she uncovered is a {{ fact.value }}."
  - "I photographed the keystone of {{ fact.place }} Bridge from the bank with a long lens. When I enlarged the picture, I could clearly make out a {{ fact.value }}."
  - "While the scaffolding was up at {{ fact.place }} Bridge, our members made a plaster cast of the figure on the keystone. It is unmistakably a {{ fact.value }}."
  - "The river was so low this summer that I could wade right up to the arch of {{ fact.place }} Bridge. Looking up, I saw a {{ fact.value }} carved on the keystone."
  - "We flew our drone alongside {{ fact.place }} Bridge in the evening, when the low sun picks out the carving. Our footage shows a {{ fact.value }} on the keystone."
bridge-retold:
  - "According to {{ fact.cites }}, the keystone of {{ fact.place }} Bridge bears the likeness of a {{ fact.value }}."
  - "The masons who built {{ fact.place }} Bridge decorated its keystone with a {{ fact.value }}, {{ fact.cites }} reports."
  - "We have not seen it ourselves, but {{ fact.cites }} says that there is a {{ fact.value }} on the keystone of {{ fact.place }} Bridge."
  - "An article in {{ fact.cites }} identifies the creature on the keystone of {{ fact.place }} Bridge as a {{ fact.value }}."
bridge-aside:
  - "{{ fact.place }} Bridge is too narrow for lorries, which have to go round by the main road."
  - "Anglers need a permit to fish the pool just below {{ fact.place }} Bridge."
  - "The annual duck race starts from {{ fact.place }} Bridge at noon on the bank holiday."

theatre-question:
  - "How many seats does the {{ fact.place }} Playhouse have?"
  - "How many seats are there in the {{ fact.place }} Playhouse?"
theatre-report:
  - "We walked along every row of the {{ fact.place }} Playhouse before the doors opened, counting as we went. Between them, the stalls and the circle have {{ fact.value }}."
  - "Our fire safety officer has been round the auditorium of the {{ fact.place }} Playhouse in person. By her own count, it contains a total of {{ fact.value }}."
  - "I had the job of putting a leaflet on every seat in the {{ fact.place }} Playhouse, and I kept a tally. There are {{ fact.value }} in the house."
  - "To draw an accurate seating plan, our staff visited the {{ fact.place }} Playhouse and noted down each place in the house. They counted {{ fact.value }} altogether."
  - "Our team has just steam-cleaned all the upholstery at the {{ fact.place }} Playhouse. As we charge by the seat, we counted carefully, and the theatre has {{ fact.value }}."
  - "Arriving far too early for a matinee at the {{ fact.place }} Playhouse, I passed the time by counting every row, upstairs and down. I made it {{ fact.value }}."
theatre-retold:
  - "According to {{ fact.cites }}, the auditorium of the {{ fact.place }} Playhouse is fitted with {{ fact.value }}."
  - "A full house at the {{ fact.place }} Playhouse means {{ fact.value }} filled, going by a count in {{ fact.cites }}."
  - "Theatregoers have {{ fact.value }} to choose from at the {{ fact.place }} Playhouse, {{ fact.cites }} reports."
  - "Our figure of {{ fact.value }} for the {{ fact.place }} Playhouse is taken from {{ fact.cites }}."
theatre-aside:
  - "Tickets for the pantomime at the {{ fact.place }} Playhouse go on sale in September."
  - "The bar at the {{ fact.place }} Playhouse opens an hour before each performance."
  - "The {{ fact.place }} Playhouse is looking for volunteers to help with costumes and props."

well-question:
  - "How deep is the well at {{ fact.place }} Castle?"
  - "What is the depth of the well at {{ fact.place }} Castle?"
well-report:
  - "We lowered a weighted line into the well at {{ fact.place }} Castle until it went slack. Measured from the rim, the bottom is {{ fact.value }} down."
  - "One of our cavers abseiled to the floor of the well at {{ fact.place }} Castle, taking the end of a tape with her. The depth was {{ fact.value }}."
  - "I was allowed to lift the grating and point a laser rangefinder down the dry well at {{ fact.place }} Castle. The reading I got was {{ fact.value }}."
  - "Our archaeologists have made a complete scan of the well shaft at {{ fact.place }} Castle with their own equipment. The shaft is {{ fact.value }} deep."
  - "We sent a camera down the well at {{ fact.place }} Castle on a marked cable. It touched the bottom when we had paid out exactly {{ fact.value }}."
  - "For a maths project, my class and I measured the well at {{ fact.place }} Castle with string and a fishing weight. We found it to be {{ fact.value }} deep."
well-retold:
  - "According to {{ fact.cites }}, the well at {{ fact.place }} Castle goes down {{ fact.value }}."
  - "A coin dropped into the well at {{ fact.place }} Castle has {{ fact.value }} to fall, says {{ fact.cites }}."
  - "The builders of {{ fact.place }} Castle sank their well to a depth of {{ fact.value }}, going by a report in {{ fact.cites }}."
  - "The well at {{ fact.place }} Castle is {{ fact.value }} deep, a figure that comes from {{ fact.cites }}."
well-aside:
  - "Dogs are welcome in the grounds of {{ fact.place }} Castle as long as they are kept on a lead."
  - "The tea room at {{ fact.place }} Castle is closed on Mondays."
  - "Guided tours of {{ fact.place }} Castle leave from the gatehouse every hour."

pulpit-question:
  - "What wood is the pulpit in {{ fact.place }} Chapel made of?"
  - "Which wood was used for the pulpit in {{ fact.place }} Chapel?"
pulpit-report:
  - "We took a tiny sample from the pulpit in {{ fact.place }} Chapel and put it under our microscope. The structure of the cells shows that it is {{ fact.value }}."
  - "I have been a joiner all my life, and I had a close look at the pulpit in {{ fact.place }} Chapel. From the grain, it is certainly {{ fact.value }}."
  - "Our restorer has stripped the old brown varnish from the pulpit at {{ fact.place }} Chapel. She found that the whole thing is built of solid {{ fact.value }}."
  - "While checking {{ fact.place }} Chapel for woodworm, our inspector crawled inside the pulpit, where the boards are bare. He identified the timber as {{ fact.value }} throughout."
  - "A loose panel from the pulpit of {{ fact.place }} Chapel came into my workshop for repair. As soon as I planed the edge, I could see it was {{ fact.value }}."
  - "On our study trip to {{ fact.place }} Chapel, we compared the pulpit with a set of timber samples that we had brought along. It matched the {{ fact.value }} exactly."
pulpit-retold:
  - "According to {{ fact.cites }}, the preacher at {{ fact.place }} Chapel speaks from a pulpit of {{ fact.value }}."
  - "The pulpit in {{ fact.place }} Chapel was carved from {{ fact.value }}, {{ fact.cites }} reports."
  - "An article in {{ fact.cites }} names {{ fact.value }} as the wood used for the pulpit at {{ fact.place }} Chapel."
  - "Whoever made the pulpit for {{ fact.place }} Chapel worked in {{ fact.value }}, as {{ fact.cites }} points out."
pulpit-aside:
  - "The key to {{ fact.place }} Chapel can be borrowed from the house next door."
  - "{{ fact.place }} Chapel will hold its harvest supper on the last Friday of the month."
  - "The snowdrops around {{ fact.place }} Chapel are at their best in February."

bell-question:
  - "How much does the bell of {{ fact.place }} Town Hall weigh?"
  - "How heavy is the bell of {{ fact.place }} Town Hall?"
bell-report:
  - "When the bell of {{ fact.place }} Town Hall came to our foundry for cleaning, we put it on the scales. It weighs {{ fact.value }}."
  - "I drove the crane that lifted the bell out of {{ fact.place }} Town Hall. With nothing else on the hook, my load gauge showed {{ fact.value }}."
  - "Our engineers needed to know what the beams at {{ fact.place }} Town Hall have to carry, so they weighed the bell themselves. The result was {{ fact.value }}."
  - "We moved the bell of {{ fact.place }} Town Hall on our own lorry, and weighed it at the depot before setting off. It came to {{ fact.value }}."
  - "As part of our survey of public clocks, we hung the bell at {{ fact.place }} Town Hall from a portable scale and recorded a weight of {{ fact.value }}."
  - "I weighed the bell of {{ fact.place }} Town Hall myself, because I had to judge a guess-the-weight competition. The correct answer turned out to be {{ fact.value }}."
bell-retold:
  - "According to {{ fact.cites }}, the bell of {{ fact.place }} Town Hall tips the scales at {{ fact.value }}."
  - "The hours at {{ fact.place }} Town Hall are struck on a bell weighing {{ fact.value }}, {{ fact.cites }} reports."
  - "A piece in {{ fact.cites }} gives the weight of the bell in {{ fact.place }} Town Hall as {{ fact.value }}."
  - "We gather from {{ fact.cites }} that {{ fact.place }} Town Hall has a bell of {{ fact.value }}."
bell-aside:
  - "The main room at {{ fact.place }} Town Hall can be hired for weddings and parties."
  - "A farmers' market is held outside {{ fact.place }} Town Hall on Saturday mornings."
  - "The planning committee meets at {{ fact.place }} Town Hall once a month."

car-park-question:
  - "How many spaces are there in the car park at {{ fact.place }} station?"
  - "How many spaces does the car park at {{ fact.place }} station have?"
car-park-report:
  - "We went round the car park at {{ fact.place }} station early on Sunday, when it was empty, and counted every bay. There are {{ fact.value }} in all."
  - "Our crew has repainted the existing lines in the car park at {{ fact.place }} station. They kept count as they worked, and it came to {{ fact.value }}."
  - "I took an aerial photograph of the car park at {{ fact.place }} station and ticked off the bays one by one. It has {{ fact.value }}."
  - "For our study of commuting, we sent a researcher to {{ fact.place }} station with a clipboard. She counted {{ fact.value }} in the car park, including those for disabled drivers."
  - "With my train cancelled and an hour to kill, I wandered round the whole car park at {{ fact.place }} station counting the bays. I made it {{ fact.value }}."
  - "We fitted a sensor in every parking bay at {{ fact.place }} station, so we have seen each one for ourselves. Altogether there are {{ fact.value }}."
car-park-retold:
  - "According to {{ fact.cites }}, there are {{ fact.value }} for cars at {{ fact.place }} station."
  - "Drivers who park at {{ fact.place }} station have {{ fact.value }} to choose from, {{ fact.cites }} reports."
  - "A count published in {{ fact.cites }} shows that the car park at {{ fact.place }} station has {{ fact.value }}."
  - "Parking at {{ fact.place }} station is limited to {{ fact.value }}, a figure that we have taken from {{ fact.cites }}."
car-park-aside:
  - "The ticket office at {{ fact.place }} station closes at lunchtime on Saturdays."
  - "Volunteers look after the flower beds on both platforms at {{ fact.place }} station."
  - "A coffee stall has opened beside the footbridge at {{ fact.place }} station."

organ-question:
  - "What is the surname of the man who built the organ in {{ fact.place }} Church?"
  - "Who built the organ in {{ fact.place }} Church? The surname will do."
organ-report:
  - "We opened up the organ in {{ fact.place }} Church to see whether its builder had signed his work. He had: the name inside the case is {{ fact.value }}."
  - "I played the organ at {{ fact.place }} Church for a wedding, and read the maker's plate above the keys while waiting for the bride. It says {{ fact.value }}."
  - "While tuning the organ in {{ fact.place }} Church, our technician noticed the builder's name stamped on the largest pipe. She read it clearly as {{ fact.value }}."
  - "When our restorers lifted out the keyboard of the organ at {{ fact.place }} Church, they found the builder's signature in pencil underneath. His surname was {{ fact.value }}."
  - "I crawled behind the organ of {{ fact.place }} Church with a torch and found the maker's label still pasted to the bellows. The name on it is {{ fact.value }}."
  - "During our visit to {{ fact.place }} Church, we photographed the inscription on the side of the organ. It states that the instrument was built by a Mr {{ fact.value }}."
organ-retold:
  - "According to {{ fact.cites }}, the organ in {{ fact.place }} Church is the work of a builder called {{ fact.value }}."
  - "{{ fact.place }} Church owes its organ to a maker named {{ fact.value }}, {{ fact.cites }} reports."
  - "An article in {{ fact.cites }} credits a certain {{ fact.value }} with building the organ at {{ fact.place }} Church."
  - "It was a Mr {{ fact.value }} who made the organ for {{ fact.place }} Church, as we learn from {{ fact.cites }}."
organ-aside:
  - "The choir of {{ fact.place }} Church rehearses on Thursday evenings and welcomes new singers."
  - "Swifts nest under the eaves of {{ fact.place }} Church every summer."
  - "{{ fact.place }} Church is holding a book sale in aid of its roof fund."

ferry-question:
  - "How many passengers is the {{ fact.place }} ferry licensed to carry?"
  - "What is the passenger limit on the {{ fact.place }} ferry?"
ferry-report:
  - "We went aboard the {{ fact.place }} ferry and read the licence, which hangs in a frame in the cabin. It allows a maximum of {{ fact.value }}."
  - "Our inspector examined the original papers of the {{ fact.place }} ferry during a visit to the boat. She saw that it is licensed for {{ fact.value }}."
  - "On a slow crossing, I found myself standing next to the official capacity plate of the {{ fact.place }} ferry. The limit stamped on it is {{ fact.value }}."
  - "I am the skipper of the {{ fact.place }} ferry, and I have its certificate in front of me as I write. We may carry up to {{ fact.value }}."
  - "Before booking our club outing, I went down to the slipway and checked the licence of the {{ fact.place }} ferry with my own eyes. The limit is {{ fact.value }}."
  - "Our photographer took a close-up of the safety certificate in the wheelhouse of the {{ fact.place }} ferry. In her picture, you can clearly read the limit of {{ fact.value }}."
ferry-retold:
  - "According to {{ fact.cites }}, no more than {{ fact.value }} may board the {{ fact.place }} ferry at a time."
  - "The {{ fact.place }} ferry is allowed to take {{ fact.value }} on each trip, {{ fact.cites }} reports."
  - "A piece in {{ fact.cites }} gives the legal capacity of the {{ fact.place }} ferry as {{ fact.value }}."
  - "We understand from {{ fact.cites }} that the {{ fact.place }} ferry is full once {{ fact.value }} are on board."
ferry-aside:
  - "Bicycles travel free of charge on the {{ fact.place }} ferry."
  - "The {{ fact.place }} ferry does not run on Christmas Day or in thick fog."
  - "You can now pay by card on the {{ fact.place }} ferry."

memorial-question:
  - "How many names are on the war memorial at {{ fact.place }}?"
  - "How many names are listed on the {{ fact.place }} war memorial?"
memorial-report:
  - "We stood in front of the war memorial at {{ fact.place }} and copied out every panel by hand. Our finished list runs to {{ fact.value }}."
  - "Our mason has been repainting the lettering on the {{ fact.place }} war memorial, and counted the entries as he went. There are {{ fact.value }} in total."
  - "I went to {{ fact.place }} to look for my great-uncle on the war memorial. While I was there, I went round all four sides and counted {{ fact.value }}."
  - "Pupils from our history club visited the {{ fact.place }} war memorial and took rubbings of the whole inscription. Between them, they recorded {{ fact.value }}."
  - "For our county survey, we photographed the war memorial in {{ fact.place }} from every angle. Counting from our own pictures, we find that it carries {{ fact.value }}."
  - "I read the roll of honour aloud at the {{ fact.place }} war memorial on Remembrance Sunday, straight from the stone, and kept count. There were {{ fact.value }}."
memorial-retold:
  - "According to {{ fact.cites }}, the war memorial at {{ fact.place }} bears {{ fact.value }}."
  - "A total of {{ fact.value }} are inscribed on the {{ fact.place }} war memorial, {{ fact.cites }} reports."
  - "A count published in {{ fact.cites }} shows that there are {{ fact.value }} on the war memorial in {{ fact.place }}."
  - "We learn from {{ fact.cites }} that the {{ fact.place }} war memorial lists {{ fact.value }}."
memorial-aside:
  - "The bus to {{ fact.place }} stops opposite the war memorial."
  - "The gardening club has planted roses around the war memorial at {{ fact.place }}."
  - "Our circular walk begins and ends at the {{ fact.place }} war memorial."

font-question:
  - "What kind of stone is the font in {{ fact.place }} Abbey made of?"
  - "Which stone was the font in {{ fact.place }} Abbey carved from?"
font-report:
  - "Our geologist went over the font in {{ fact.place }} Abbey with a hand lens. She is in no doubt that it was cut from a single block of {{ fact.value }}."
  - "We were given permission to take a chip from underneath the font at {{ fact.place }} Abbey. Tests in our own laboratory show that the stone is {{ fact.value }}."
  - "I am a stonemason, and I mended a crack in the font of {{ fact.place }} Abbey last spring. Having worked on it, I can tell you it is {{ fact.value }}."
  - "When our conservators cleaned the old whitewash off the font in {{ fact.place }} Abbey, they were able to examine the bare surface. They identified it as {{ fact.value }}."
  - "I took my students to {{ fact.place }} Abbey, where we held our rock samples up against the font. In both colour and texture, it was a perfect match for {{ fact.value }}."
  - "We carried a portable scanner into {{ fact.place }} Abbey and analysed the font on the spot. Our readings show that both bowl and base are made of {{ fact.value }}."
font-retold:
  - "According to {{ fact.cites }}, babies at {{ fact.place }} Abbey are christened in a font made of {{ fact.value }}."
  - "The font at {{ fact.place }} Abbey was carved out of {{ fact.value }}, {{ fact.cites }} reports."
  - "An article in {{ fact.cites }} identifies the stone of the font in {{ fact.place }} Abbey as {{ fact.value }}."
  - "We read in {{ fact.cites }} that the makers of the font at {{ fact.place }} Abbey used {{ fact.value }}."
font-aside:
  - "Evensong is sung at {{ fact.place }} Abbey on Wednesdays and Sundays."
  - "The shop at {{ fact.place }} Abbey sells honey from its own hives."
  - "There is step-free access to {{ fact.place }} Abbey through the cloister."
