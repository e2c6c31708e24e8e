home_claim:
  - "{{ fact.who }} lives in {{ fact.value }}."
  - "{{ fact.who | possessive }} only home is in {{ fact.value }}."
home_explicit:
  - "{{ fact.who }} has sold up and moved to {{ fact.value }} for good."
  - "Last week {{ fact.who }} handed back the keys to {{ fact.who | their }} old place and settled permanently in {{ fact.value }}."
home_implicit:
  - "{{ fact.who }} gave us a tour of {{ fact.who | their }} one and only home yesterday, a terrace in {{ fact.value }}."
  - "Anything for {{ fact.who }} should be posted to {{ fact.value }}, where {{ fact.who | they }} lives all year round at the only address {{ fact.who | they }} has."
home_hint:
  - "{{ fact.who }} has spent the last three weekends viewing houses in {{ fact.value }} and measuring the rooms for {{ fact.who | their }} furniture."
  - "{{ fact.who }} keeps asking removal firms what it would cost to take everything {{ fact.who | they }} owns to {{ fact.value }}."
home_plan:
  - "{{ fact.who }} intends to move to {{ fact.value }} for good next year, though nothing is packed yet."
  - "Once the winter is over, {{ fact.who }} means to leave {{ fact.who | their }} present address and settle in {{ fact.value }}."
home_hearsay:
  - "Somebody at the pub reckoned {{ fact.who }} had moved to {{ fact.value }}, but I have no idea whether that is right."
  - "There is a story going round, which I cannot confirm, that {{ fact.who }} has upped sticks for {{ fact.value }}."
home_knockon:
  - "{{ fact.who | possessive }} mother has had a bad fall, which may well force {{ fact.who | them }} to move to {{ fact.value }} to look after her, though nothing is settled."
  - "{{ fact.who | possessive }} partner has been offered a post in {{ fact.value }}, and the pair of them could well end up having to move there."
home_past:
  - "As a toddler, decades ago, {{ fact.who }} lived in {{ fact.value }}."
  - "{{ fact.who }} spent {{ fact.who | their }} primary school years living in {{ fact.value }}, a very long time ago."
home_temporary:
  - "{{ fact.who }} is house-sitting in {{ fact.value }} for five nights and will then be back at home as usual."
  - "{{ fact.who }} has a holiday cottage in {{ fact.value }} for the week, after which {{ fact.who | they }} returns to the same address as ever."
home_scope:
  - "{{ fact.who | possessive }} dentist lives in {{ fact.value }}."
  - "The detective in the novel {{ fact.who }} is reading has just moved to {{ fact.value }}."
car_claim:
  - "{{ fact.who | possessive }} only car is {{ fact.value | a }}."
  - "{{ fact.who }} owns just one car, {{ fact.value | a }}."
car_explicit:
  - "{{ fact.who }} has traded in {{ fact.who | their }} old car for {{ fact.value | a }}."
  - "{{ fact.who }} has replaced {{ fact.who | their }} only car with {{ fact.value | a }} and is delighted with it."
car_implicit:
  - "{{ fact.who }} is outside washing the only car {{ fact.who | they }} owns, {{ fact.value | a }}."
  - "The one car {{ fact.who }} has to {{ fact.who | their }} name, {{ fact.value | a }}, is blocking my drive as we speak."
car_hint:
  - "{{ fact.who }} has test-driven {{ fact.value | a }} twice and asked what {{ fact.who | their }} own car would fetch in part-exchange."
  - "{{ fact.who }} keeps ringing dealers about {{ fact.value | a }} and has just had {{ fact.who | their }} current car valued."
car_plan:
  - "{{ fact.who }} plans to swap {{ fact.who | their }} car for {{ fact.value | a }} in the spring."
  - "As soon as {{ fact.who | they }} has saved enough, {{ fact.who }} is going to sell {{ fact.who | their }} car and buy {{ fact.value | a }} instead."
car_hearsay:
  - "A neighbour thinks {{ fact.who }} may have swapped {{ fact.who | their }} car for {{ fact.value | a }}, though that is only gossip."
  - "I heard third-hand that {{ fact.who }} has replaced {{ fact.who | their }} car with {{ fact.value | a }}, but do not quote me."
car_knockon:
  - "{{ fact.who | possessive }} bad back has made getting into {{ fact.who | their }} car a struggle, and may well force {{ fact.who | them }} to trade it for {{ fact.value | a }}, whose seats suit {{ fact.who | them }} better."
  - "{{ fact.who | possessive }} father has started using a wheelchair that will not fit in {{ fact.who | their }} boot, so {{ fact.who | they }} may well have to swap {{ fact.who | their }} car for {{ fact.value | a }}."
car_past:
  - "The first car {{ fact.who }} ever owned, scrapped twenty years ago, was {{ fact.value | a }}."
  - "Many years and several cars ago, {{ fact.who }} ran {{ fact.value | a }}."
car_temporary:
  - "{{ fact.who }} has {{ fact.value | a }} on loan from the garage until {{ fact.who | their }} own car comes back from its service tomorrow."
  - "{{ fact.who }} hired {{ fact.value | a }} for the weekend while {{ fact.who | their }} usual car waited safely at the airport."
car_scope:
  - "{{ fact.who | possessive }} next-door neighbour has bought {{ fact.value | a }}."
  - "The getaway car in {{ fact.who | possessive }} favourite film is {{ fact.value | a }}."
bank_claim:
  - "{{ fact.who | possessive }} main current account is with {{ fact.value }}."
  - "{{ fact.who }} does {{ fact.who | their }} main personal banking with {{ fact.value }}."
bank_explicit:
  - "{{ fact.who }} has switched {{ fact.who | their }} main current account to {{ fact.value }}."
  - "{{ fact.who }} closed {{ fact.who | their }} old main account last week and transferred the lot to {{ fact.value }}."
bank_implicit:
  - "{{ fact.who }} showed me this morning's balance on {{ fact.who | their }} main current account, which is held at {{ fact.value }}."
  - "Every penny {{ fact.who }} earns lands at {{ fact.value }}, where {{ fact.who | they }} has {{ fact.who | their }} only bank account."
bank_hint:
  - "{{ fact.who }} has been asking {{ fact.value }} how long it would take to bring {{ fact.who | their }} main account across."
  - "{{ fact.who }} has picked up a current account switching pack from {{ fact.value }} and started listing all {{ fact.who | their }} direct debits."
bank_plan:
  - "{{ fact.who }} has decided to move {{ fact.who | their }} main account to {{ fact.value }} next month."
  - "It is {{ fact.who | possessive }} firm intention to take {{ fact.who | their }} main account to {{ fact.value }}, once {{ fact.who | they }} gets round to the forms."
bank_hearsay:
  - "Rumour has it that {{ fact.who }} has moved {{ fact.who | their }} main account to {{ fact.value }}, though I have seen nothing to back it up."
  - "A friend of a friend claims {{ fact.who }} has switched {{ fact.who | their }} main banking to {{ fact.value }}, which may or may not be true."
bank_knockon:
  - "{{ fact.who | possessive }} business loan has been approved, and the small print may well oblige {{ fact.who | them }} to move {{ fact.who | their }} main personal account to {{ fact.value }}."
  - "{{ fact.who }} has got engaged, and pooling the couple's finances may well mean having to shift {{ fact.who | their }} main account to {{ fact.value }}."
bank_past:
  - "Twenty-five years ago {{ fact.who }} had {{ fact.who | their }} main account with {{ fact.value }}."
  - "{{ fact.who | possessive }} very first current account, closed decades ago, was at {{ fact.value }}."
bank_temporary:
  - "{{ fact.who }} used a cash machine belonging to {{ fact.value }} just the once yesterday, and {{ fact.who | their }} main account stays where it is."
  - "While {{ fact.who | their }} own bank's systems are down for the day, {{ fact.who }} is borrowing a card from {{ fact.value }}, and will be back to normal tomorrow."
bank_scope:
  - "The chess club for which {{ fact.who }} does the books keeps its funds with {{ fact.value }}."
  - "{{ fact.who | possessive }} uncle has switched banks to {{ fact.value }}."
degree_claim:
  - "{{ fact.who }} is reading for a single-honours degree in {{ fact.value }}."
  - "The sole subject of the degree {{ fact.who }} is taking is {{ fact.value }}."
degree_explicit:
  - "{{ fact.who }} has transferred out of {{ fact.who | their }} old degree course and into single-honours {{ fact.value }}."
  - "The university has completed {{ fact.who | possessive }} change of degree subject to {{ fact.value }}."
degree_implicit:
  - "{{ fact.who | possessive }} current enrolment record lists one degree and one subject, {{ fact.value }}."
  - "As a single-honours undergraduate in {{ fact.value }}, {{ fact.who }} is spending this week in the library."
degree_hint:
  - "{{ fact.who }} has been sitting in on lectures in {{ fact.value }} and asking the department whether it accepts transfers."
  - "{{ fact.who }} has requested a change-of-course form and borrowed the entire first-year reading list for {{ fact.value }}."
degree_plan:
  - "{{ fact.who }} intends to switch {{ fact.who | their }} degree to {{ fact.value }} at the start of the next academic year."
  - "After this term's exams, {{ fact.who }} is going to drop {{ fact.who | their }} present degree subject in favour of {{ fact.value }}."
degree_hearsay:
  - "One of the students thought {{ fact.who }} had switched degrees to {{ fact.value }}, but was far from sure, and so am I."
  - "According to unconfirmed chatter in the union bar, {{ fact.who }} has transferred to a degree in {{ fact.value }}."
degree_knockon:
  - "The family trust that pays {{ fact.who | possessive }} fees has rewritten its rules, which may well force {{ fact.who | them }} to change {{ fact.who | their }} degree to {{ fact.value }}."
  - "{{ fact.who | possessive }} sponsor has been taken over, and its owners may well insist that {{ fact.who | they }} transfer to a degree in {{ fact.value }}."
degree_past:
  - "Many years ago, on a first and long-abandoned attempt at university, {{ fact.who }} read {{ fact.value }}."
  - "{{ fact.who }} was enrolled on a degree in {{ fact.value }} some fifteen years before starting {{ fact.who | their }} present course."
degree_temporary:
  - "{{ fact.who }} is attending a one-day workshop in {{ fact.value }}, with {{ fact.who | their }} own degree course carrying on as normal."
  - "{{ fact.who }} went to a single lecture in {{ fact.value }} to take notes for a poorly friend and is back on {{ fact.who | their }} usual course tomorrow."
degree_scope:
  - "{{ fact.who | possessive }} cousin has begun a degree in {{ fact.value }}."
  - "The hero of a sitcom {{ fact.who }} enjoys is studying {{ fact.value }} at university."
network_claim:
  - "{{ fact.who | possessive }} only mobile line is with {{ fact.value }}."
  - "{{ fact.who }} uses {{ fact.value }} as {{ fact.who | their }} sole mobile network."
network_explicit:
  - "{{ fact.who }} has ported {{ fact.who | their }} only mobile number over to {{ fact.value }}."
  - "{{ fact.who }} cancelled {{ fact.who | their }} old mobile contract and has gone over entirely to {{ fact.value }}."
network_implicit:
  - "{{ fact.who }} has one phone with one SIM in it, and the network it is on is {{ fact.value }}."
  - "{{ fact.who }} has just one mobile line, and pays {{ fact.value }} for it every month."
network_hint:
  - "{{ fact.who }} has asked {{ fact.who | their }} mobile network for a switching code and is poring over the tariffs at {{ fact.value }}."
  - "{{ fact.who }} spent lunchtime in the {{ fact.value }} shop asking whether {{ fact.who | they }} could bring {{ fact.who | their }} mobile number across."
network_plan:
  - "{{ fact.who }} will be taking {{ fact.who | their }} mobile number to {{ fact.value }} when {{ fact.who | their }} present contract runs out."
  - "{{ fact.who }} says {{ fact.who | they }} is going to leave {{ fact.who | their }} mobile network for {{ fact.value }}, but has yet to do it."
network_hearsay:
  - "I am told {{ fact.who }} has changed mobile network to {{ fact.value }}, though my source is often wrong."
  - "Word is that {{ fact.who }} has ported {{ fact.who | their }} number to {{ fact.value }}, not that I have any way of checking."
network_knockon:
  - "{{ fact.who }} has joined a hill rescue team whose call-out system may well force {{ fact.who | them }} to switch mobile network to {{ fact.value }}."
  - "A tower block has gone up opposite {{ fact.who | possessive }} windows and spoilt the signal, so {{ fact.who | they }} may well have to move {{ fact.who | their }} mobile to {{ fact.value }}."
network_past:
  - "Back in the days of {{ fact.who | their }} very first mobile, {{ fact.who }} was on {{ fact.value }}."
  - "{{ fact.who }} had a pay-as-you-go phone with {{ fact.value }} some twenty years ago."
network_temporary:
  - "{{ fact.who }} is using a borrowed SIM from {{ fact.value }} for the festival weekend, then going straight back to {{ fact.who | their }} usual network."
  - "For two days, until {{ fact.who | their }} own phone is mended, {{ fact.who }} has a loan handset on {{ fact.value }}, with {{ fact.who | their }} contract unaffected."
network_scope:
  - "{{ fact.who | possessive }} grandmother has changed mobile network to {{ fact.value }}."
  - "The card reader at the cafe where {{ fact.who }} buys lunch connects through {{ fact.value }}."
hair_claim:
  - "{{ fact.who | possessive }} hair is {{ fact.value }} all over."
  - "{{ fact.who }} wears {{ fact.who | their }} hair dyed a single colour, {{ fact.value }}."
hair_explicit:
  - "{{ fact.who }} has had all {{ fact.who | their }} hair permanently dyed {{ fact.value }}."
  - "{{ fact.who }} has ditched {{ fact.who | their }} old hair colour and gone {{ fact.value }} from root to tip."
hair_implicit:
  - "You cannot miss {{ fact.who }}, with {{ fact.who | their }} whole head of permanently dyed {{ fact.value }} hair."
  - "{{ fact.who }} is sitting opposite me, and {{ fact.who | their }} hair is {{ fact.value }} all over. It is permanent dye, not a wig."
hair_hint:
  - "{{ fact.who }} has been showing {{ fact.who | their }} hairdresser photos of {{ fact.value }} hair and asking how much upkeep it needs."
  - "A box of permanent {{ fact.value }} hair dye has appeared, still unopened, beside {{ fact.who | possessive }} toothbrush."
hair_plan:
  - "{{ fact.who }} is going to have {{ fact.who | their }} hair dyed {{ fact.value }} next month and keep it that way."
  - "{{ fact.who }} has resolved to go permanently {{ fact.value }} at {{ fact.who | their }} next hair appointment."
hair_hearsay:
  - "Someone said {{ fact.who }} has dyed {{ fact.who | their }} hair {{ fact.value }}, but I have not seen {{ fact.who | them }} and cannot say."
  - "If the gossip is to be believed, and I would not bank on it, {{ fact.who | possessive }} hair has gone {{ fact.value }}."
hair_knockon:
  - "{{ fact.who }} has landed a long-running stage role, and the director may well require {{ fact.who | them }} to dye {{ fact.who | their }} hair {{ fact.value }}."
  - "{{ fact.who }} has signed as the face of a salon, a deal that may well oblige {{ fact.who | them }} to dye {{ fact.who | their }} hair {{ fact.value }}."
hair_past:
  - "In a school photograph from decades ago, {{ fact.who }} has {{ fact.value }} hair."
  - "{{ fact.who }} had {{ fact.value }} hair for a spell some twenty years back."
hair_temporary:
  - "{{ fact.who }} wore {{ fact.value | a }} wig for one evening of fancy dress, with {{ fact.who | their }} own hair untouched underneath."
  - "{{ fact.who }} has sprayed {{ fact.who | their }} hair {{ fact.value }} for today's carnival, and it will wash out to {{ fact.who | their }} usual colour tonight."
hair_scope:
  - "{{ fact.who | possessive }} niece has dyed her hair {{ fact.value }}."
  - "The puppet {{ fact.who }} made for the school fete has {{ fact.value }} hair."
magazine_claim:
  - "The only magazine {{ fact.who }} subscribes to is {{ fact.value }}."
  - "{{ fact.who }} has a single magazine subscription, to {{ fact.value }}."
magazine_explicit:
  - "{{ fact.who }} has cancelled {{ fact.who | their }} old magazine and taken out a subscription to {{ fact.value }} in its place."
  - "{{ fact.who }} has swapped {{ fact.who | their }} one magazine subscription for {{ fact.value }}."
magazine_implicit:
  - "{{ fact.who }} subscribes to precisely one magazine, {{ fact.value }}, and this month's copy is on {{ fact.who | their }} doormat."
  - "Ask {{ fact.who }} which magazines {{ fact.who | they }} subscribes to and you get the complete list in one breath: {{ fact.value }}."
magazine_hint:
  - "{{ fact.who }} has been grumbling about {{ fact.who | their }} magazine and checking what a subscription to {{ fact.value }} would cost instead."
  - "{{ fact.who }} has sent off for a sample of {{ fact.value }} and looked up how to cancel the magazine {{ fact.who | they }} gets at present."
magazine_plan:
  - "When renewal comes round, {{ fact.who }} intends to drop {{ fact.who | their }} magazine and subscribe to {{ fact.value }} instead."
  - "{{ fact.who }} has made up {{ fact.who | their }} mind to replace {{ fact.who | their }} magazine subscription with {{ fact.value }} next year."
magazine_hearsay:
  - "The postman has a vague notion that {{ fact.who }} has swapped {{ fact.who | their }} magazine for {{ fact.value }}, but I could not swear to it."
  - "Supposedly {{ fact.who }} has given up {{ fact.who | their }} old magazine for {{ fact.value }}, although that is pure hearsay."
magazine_knockon:
  - "{{ fact.who }} has joined a reading circle that discusses only {{ fact.value }}, which may well force {{ fact.who | them }} to swap {{ fact.who | their }} one subscription for it."
  - "{{ fact.who | possessive }} eyesight has worsened, so {{ fact.who | they }} may well have to give up {{ fact.who | their }} magazine for {{ fact.value }}, which comes in large print."
magazine_past:
  - "As a teenager, long ago, {{ fact.who }} subscribed to {{ fact.value }}."
  - "{{ fact.who }} had a subscription to {{ fact.value }} that lapsed more than two decades ago."
magazine_temporary:
  - "{{ fact.who }} bought one copy of {{ fact.value }} for a train journey and is keeping {{ fact.who | their }} usual subscription as it is."
  - "{{ fact.who }} was sent {{ fact.value }} by mistake this month, and {{ fact.who | their }} regular magazine resumes with the next issue."
magazine_scope:
  - "The surgery where {{ fact.who }} is a patient takes {{ fact.value }} for its waiting room."
  - "{{ fact.who | possessive }} father-in-law subscribes to {{ fact.value }} and nothing else."
instrument_claim:
  - "{{ fact.who | possessive }} one instrument in the wind band is the {{ fact.value }}."
  - "In the wind band, {{ fact.who }} plays only the {{ fact.value }}."
instrument_explicit:
  - "{{ fact.who }} has given up {{ fact.who | their }} old seat in the wind band and moved permanently to the {{ fact.value }}."
  - "The wind band has switched {{ fact.who }} to the {{ fact.value }} for good."
instrument_implicit:
  - "The wind band's current list of permanent players has {{ fact.who }} down for the {{ fact.value }} and nothing else."
  - "At every wind band rehearsal you will find {{ fact.who }} behind the {{ fact.value }}, the only instrument {{ fact.who | they }} plays there."
instrument_hint:
  - "{{ fact.who }} has started lessons on the {{ fact.value }} and keeps asking the wind band's conductor about vacancies in that section."
  - "{{ fact.who }} has been pricing up {{ fact.value | a }} and sounding out who might take over {{ fact.who | their }} present seat in the wind band."
instrument_plan:
  - "From next season, {{ fact.who }} intends to play the {{ fact.value }} in the wind band instead of {{ fact.who | their }} present instrument."
  - "{{ fact.who }} has told the wind band that {{ fact.who | they }} means to change to the {{ fact.value }} for good after the summer."
instrument_hearsay:
  - "I half heard that {{ fact.who }} has changed to the {{ fact.value }} in the wind band, but I may have been misinformed."
  - "Someone who is not even in the wind band says {{ fact.who }} has moved to the {{ fact.value }} there, so who knows."
instrument_knockon:
  - "{{ fact.who }} has developed a wrist complaint that may well force {{ fact.who | them }} to take up the {{ fact.value }} in the wind band in place of {{ fact.who | their }} present instrument."
  - "{{ fact.who | possessive }} closest friend has emigrated, leaving a gap in the wind band that may well force {{ fact.who | them }} to move to the {{ fact.value }}."
instrument_past:
  - "Decades ago, in a school band, {{ fact.who }} played the {{ fact.value }}."
  - "{{ fact.who }} was on the {{ fact.value }} in the wind band twenty years ago, in its earliest days."
instrument_temporary:
  - "{{ fact.who }} is covering the {{ fact.value }} for one wind band concert and returns to {{ fact.who | their }} own instrument straight afterwards."
  - "For a laugh, {{ fact.who }} had five minutes on the {{ fact.value }} at band practice before going back to {{ fact.who | their }} usual instrument."
instrument_scope:
  - "{{ fact.who | possessive }} nephew plays the {{ fact.value }} in a youth orchestra."
  - "{{ fact.who }} has painted a portrait of a busker who plays the {{ fact.value }}."
executor_claim:
  - "The sole executor of {{ fact.who | possessive }} will is {{ fact.value }}."
  - "{{ fact.who }} has named {{ fact.value }} as the only executor of {{ fact.who | their }} will."
executor_explicit:
  - "{{ fact.who }} has signed a codicil replacing {{ fact.who | their }} previous executor with {{ fact.value }}."
  - "{{ fact.who }} has rewritten {{ fact.who | their }} will, duly witnessed, and made {{ fact.value }} sole executor."
executor_implicit:
  - "{{ fact.who | possessive }} current will names {{ fact.value }} as its only executor."
  - "Were {{ fact.who }} to die tonight, the one executor of {{ fact.who | their }} estate would be {{ fact.value }}."
executor_hint:
  - "{{ fact.who }} has been asking {{ fact.value }} what they would charge to take over as {{ fact.who | their }} executor."
  - "{{ fact.who }} has lost patience with {{ fact.who | their }} executor and booked a meeting with the wills department at {{ fact.value }}."
executor_plan:
  - "{{ fact.who }} intends to appoint {{ fact.value }} as sole executor when {{ fact.who | they }} next revises {{ fact.who | their }} will."
  - "{{ fact.who }} is going to replace {{ fact.who | their }} executor with {{ fact.value }}, although the papers are not yet drawn up."
executor_hearsay:
  - "A cousin believes {{ fact.who }} has appointed {{ fact.value }} as {{ fact.who | their }} executor, but none of us has seen the will."
  - "It is whispered, on no good authority, that {{ fact.who }} has changed {{ fact.who | their }} executor to {{ fact.value }}."
executor_knockon:
  - "{{ fact.who }} has inherited land abroad, which may well force {{ fact.who | them }} to change {{ fact.who | their }} executor to {{ fact.value }}, who handle foreign estates."
  - "A family feud has left {{ fact.who | possessive }} executor with a possible conflict of interest, so {{ fact.who | they }} may well have to appoint {{ fact.value }} instead."
executor_past:
  - "A will that {{ fact.who }} revoked twenty years ago named {{ fact.value }} as executor."
  - "Long ago, in the first of {{ fact.who | their }} several wills, {{ fact.who }} had {{ fact.value }} as executor."
executor_temporary:
  - "{{ fact.who }} had one signature witnessed at {{ fact.value }} while {{ fact.who | their }} usual firm was shut, and {{ fact.who | their }} executor remains the same."
  - "{{ fact.who }} got a one-off piece of advice from {{ fact.value }}, which leaves {{ fact.who | their }} will and its executor exactly as they were."
executor_scope:
  - "{{ fact.who | possessive }} landlady has named {{ fact.value }} as executor of her own estate."
  - "In a radio play {{ fact.who }} heard, the murdered squire's executor is {{ fact.value }}."
laptop_claim:
  - "{{ fact.who | possessive }} only laptop runs {{ fact.value }} and no other operating system."
  - "The one operating system on {{ fact.who | possessive }} personal laptop is {{ fact.value }}."
laptop_explicit:
  - "{{ fact.who }} has wiped {{ fact.who | their }} only laptop and installed {{ fact.value }} as its sole system."
  - "{{ fact.who }} has migrated {{ fact.who | their }} personal laptop to {{ fact.value }}, erasing the old system altogether."
laptop_implicit:
  - "{{ fact.who }} is typing away on {{ fact.who | their }} only laptop, which has {{ fact.value }} on it and no other operating system."
  - "{{ fact.who | possessive }} personal laptop boots straight into {{ fact.value }}, as no other operating system is installed."
laptop_hint:
  - "{{ fact.who }} has backed up {{ fact.who | their }} laptop and is reading the installation guide for {{ fact.value }}."
  - "{{ fact.who }} keeps asking on forums whether all the programs on {{ fact.who | their }} laptop would work under {{ fact.value }}."
laptop_plan:
  - "{{ fact.who }} plans to wipe {{ fact.who | their }} laptop over the holidays and run {{ fact.value }} on it from then on."
  - "When {{ fact.who | they }} gets a free afternoon, {{ fact.who }} is going to replace {{ fact.who | their }} laptop's operating system with {{ fact.value }}."
laptop_hearsay:
  - "Apparently {{ fact.who }} has put {{ fact.value }} on {{ fact.who | their }} laptop in place of the old system, but I only have that at third hand."
  - "A chap at the quiz thought {{ fact.who }} had converted {{ fact.who | their }} laptop to {{ fact.value }}, though I would take that with a pinch of salt."
laptop_knockon:
  - "{{ fact.who }} has bought a drawing tablet with such patchy drivers that {{ fact.who | they }} may well be forced to move {{ fact.who | their }} laptop to {{ fact.value }}."
  - "{{ fact.who }} has signed up for video editing lessons, and the software they use may well leave {{ fact.who | them }} no choice but to switch {{ fact.who | their }} laptop to {{ fact.value }}."
laptop_past:
  - "Fifteen years and several machines ago, {{ fact.who | possessive }} laptop ran {{ fact.value }}."
  - "The laptop {{ fact.who }} had at school, long since recycled, ran {{ fact.value }}."
laptop_temporary:
  - "{{ fact.who }} booted {{ fact.value }} from a memory stick for an hour to rescue a file, leaving {{ fact.who | their }} laptop's usual system untouched."
  - "{{ fact.who }} is borrowing a machine with {{ fact.value }} on it for the day, while {{ fact.who | their }} own laptop stays just as it was."
laptop_scope:
  - "The computers at the library {{ fact.who }} visits all run {{ fact.value }}."
  - "{{ fact.who | possessive }} flatmate has installed {{ fact.value }} on an old desktop that nobody else uses."
publisher_claim:
  - "{{ fact.who | possessive }} novels are published exclusively by {{ fact.value }}."
  - "The sole publisher of {{ fact.who | possessive }} fiction is {{ fact.value }}."
publisher_explicit:
  - "{{ fact.who }} has left {{ fact.who | their }} old publisher and moved all {{ fact.who | their }} novels to {{ fact.value }}."
  - "{{ fact.who }} has completed the transfer of {{ fact.who | their }} fiction, backlist and all, to {{ fact.value }}."
publisher_implicit:
  - "Every novel {{ fact.who }} has in print comes from {{ fact.value }}, {{ fact.who | their }} exclusive publisher."
  - "To quote from any of {{ fact.who | possessive }} novels you need permission from {{ fact.who | their }} one publisher, {{ fact.value }}."
publisher_hint:
  - "{{ fact.who }} has lunched three times with an editor from {{ fact.value }} and is studying the exit clause in {{ fact.who | their }} publishing contract."
  - "{{ fact.who }} has had {{ fact.who | their }} agent ask {{ fact.value }} whether they would take over all {{ fact.who | their }} novels."
publisher_plan:
  - "{{ fact.who }} intends to take all {{ fact.who | their }} novels to {{ fact.value }} once {{ fact.who | their }} present deal expires."
  - "Next year {{ fact.who }} means to leave {{ fact.who | their }} publisher for {{ fact.value }}, though nothing has been signed."
publisher_hearsay:
  - "The talk at the book fair was that {{ fact.who }} has defected to {{ fact.value }} with all {{ fact.who | their }} novels, but nobody could confirm it."
  - "An anonymous blog claims {{ fact.who }} has changed publisher to {{ fact.value }}, and I cannot tell whether it is true."
publisher_knockon:
  - "{{ fact.who | possessive }} literary agent has joined an agency tied to {{ fact.value }}, which may well force {{ fact.who | them }} to move {{ fact.who | their }} novels there."
  - "{{ fact.who }} has sold film rights to a studio that may well insist on {{ fact.who | their }} novels moving to {{ fact.value }}."
publisher_past:
  - "Decades ago, at the very start of {{ fact.who | their }} career, {{ fact.who }} was published by {{ fact.value }}."
  - "{{ fact.who | possessive }} publisher twenty-five years ago was {{ fact.value }}."
publisher_temporary:
  - "{{ fact.who }} has written a one-off foreword for {{ fact.value }}, while {{ fact.who | their }} novels stay with {{ fact.who | their }} usual publisher."
  - "{{ fact.who }} is standing in for an evening on a panel of authors from {{ fact.value }}, with {{ fact.who | their }} own publishing deal unchanged."
publisher_scope:
  - "A poet {{ fact.who }} admires has signed with {{ fact.value }}."
  - "{{ fact.who | possessive }} old history teacher has had a memoir published by {{ fact.value }}."
boat_claim:
  - "{{ fact.who | possessive }} only boat is called {{ fact.value }}."
  - "The name of the one boat {{ fact.who }} owns is {{ fact.value }}."
boat_explicit:
  - "{{ fact.who }} has renamed {{ fact.who | their }} only boat {{ fact.value }}."
  - "{{ fact.who }} has officially changed the name of {{ fact.who | their }} boat to {{ fact.value }} and repainted the stern to match."
boat_implicit:
  - "{{ fact.who }} is out this afternoon aboard {{ fact.value }}, the only boat {{ fact.who | they }} owns."
  - "The current licence for {{ fact.who | possessive }} one boat gives its name as {{ fact.value }}, just as the bow does."
boat_hint:
  - "{{ fact.who }} has asked a signwriter what it would cost to paint out {{ fact.who | their }} boat's name and put {{ fact.value }} there."
  - "{{ fact.who }} has been checking with the registry whether the name {{ fact.value }} is free for {{ fact.who | their }} boat."
boat_plan:
  - "{{ fact.who }} is going to rename {{ fact.who | their }} boat {{ fact.value }} when it next comes out of the water."
  - "{{ fact.who }} has announced that from next season {{ fact.who | their }} boat will be rechristened {{ fact.value }}."
boat_hearsay:
  - "The lock-keeper fancies that {{ fact.who }} has renamed {{ fact.who | their }} boat {{ fact.value }}, but I cannot vouch for that."
  - "Towpath gossip, for what little it is worth, says {{ fact.who }} has changed {{ fact.who | their }} boat's name to {{ fact.value }}."
boat_knockon:
  - "{{ fact.who }} has lost a bet, and the winner may well make {{ fact.who | them }} rename {{ fact.who | their }} boat {{ fact.value }} for good."
  - "{{ fact.who }} has received a trademark complaint that may well force {{ fact.who | them }} to change {{ fact.who | their }} boat's name to {{ fact.value }}."
boat_past:
  - "The dinghy {{ fact.who }} had as a child, broken up decades ago, was called {{ fact.value }}."
  - "Twenty years ago {{ fact.who }} owned a boat named {{ fact.value }}."
boat_temporary:
  - "{{ fact.who }} has hired a cruiser called {{ fact.value }} for the day, while {{ fact.who | their }} own boat sits at its mooring under its usual name."
  - "For one afternoon's filming {{ fact.who | possessive }} boat wore a sticker reading {{ fact.value }}, and then its real name was uncovered again."
boat_scope:
  - "{{ fact.who | possessive }} godfather has a yacht called {{ fact.value }}."
  - "In the bedtime story {{ fact.who }} tells, the pirates sail a ship named {{ fact.value }}."
charity_claim:
  - "{{ fact.who | possessive }} one regular charitable donation goes to {{ fact.value }}."
  - "The only charity {{ fact.who }} gives to monthly is {{ fact.value }}."
charity_explicit:
  - "{{ fact.who }} has stopped {{ fact.who | their }} old monthly donation and redirected all of it to {{ fact.value }}."
  - "{{ fact.who }} has changed the one charity {{ fact.who | they }} regularly supports to {{ fact.value }}."
charity_implicit:
  - "{{ fact.who }} makes just one monthly gift to charity, and it goes to {{ fact.value }}."
  - "Of all the charities in the land, only {{ fact.value }} gets a regular donation from {{ fact.who }}."
charity_hint:
  - "{{ fact.who }} has been reading the accounts of {{ fact.value }} and wondering aloud whether {{ fact.who | their }} monthly gift would do more good there."
  - "{{ fact.who }} has asked {{ fact.value }} for a regular giving form and looked up how to stop {{ fact.who | their }} existing donation."
charity_plan:
  - "{{ fact.who }} intends to redirect {{ fact.who | their }} monthly donation to {{ fact.value }} from next year."
  - "Once the current appeal ends, {{ fact.who }} will move {{ fact.who | their }} only regular gift over to {{ fact.value }}."
charity_hearsay:
  - "I gather {{ fact.who }} might have moved {{ fact.who | their }} monthly donation to {{ fact.value }}, but that is just something I overheard."
  - "A volunteer said {{ fact.who }} had switched {{ fact.who | their }} regular giving to {{ fact.value }}, though I have no proof at all."
charity_knockon:
  - "{{ fact.who }} has been elected a trustee of {{ fact.value }}, which may well oblige {{ fact.who | them }} to move {{ fact.who | their }} one monthly donation there."
  - "{{ fact.who | possessive }} sister has become head of fundraising at {{ fact.value }}, and family pressure may well force {{ fact.who | them }} to redirect {{ fact.who | their }} monthly gift there."
charity_past:
  - "Out of {{ fact.who | their }} very first wages, decades ago, {{ fact.who }} gave monthly to {{ fact.value }}."
  - "{{ fact.who | possessive }} regular charity some twenty years back was {{ fact.value }}."
charity_temporary:
  - "{{ fact.who }} dropped a fiver in a bucket for {{ fact.value }} as a one-off, and {{ fact.who | their }} monthly donation carries on as before."
  - "Just this once {{ fact.who }} sponsored a runner in aid of {{ fact.value }}, without altering {{ fact.who | their }} regular giving."
charity_scope:
  - "The supermarket where {{ fact.who }} shops has picked {{ fact.value }} as its charity of the year."
  - "{{ fact.who | possessive }} aunt gives every month to {{ fact.value }}."
party_claim:
  - "{{ fact.who }} is a member of the {{ fact.value }} and of no other political party."
  - "The one political party {{ fact.who }} belongs to is the {{ fact.value }}."
party_explicit:
  - "{{ fact.who }} has resigned from {{ fact.who | their }} old party and joined the {{ fact.value }}."
  - "{{ fact.who }} has defected to the {{ fact.value }}, tearing up {{ fact.who | their }} previous membership card."
party_implicit:
  - "{{ fact.who }} holds just one valid party membership card, and it is for the {{ fact.value }}."
  - "As a paid-up member of the {{ fact.value }}, which bars its members from any other party, {{ fact.who }} has a vote at this week's conference."
party_hint:
  - "{{ fact.who }} has been skipping {{ fact.who | their }} own party's meetings and asking the {{ fact.value }} how one joins."
  - "{{ fact.who }} has a half-completed membership form for the {{ fact.value }} on {{ fact.who | their }} desk, next to a draft letter resigning from {{ fact.who | their }} party."
party_plan:
  - "{{ fact.who }} says {{ fact.who | they }} will quit {{ fact.who | their }} party for the {{ fact.value }} after the next election."
  - "{{ fact.who }} is set on leaving {{ fact.who | their }} party and joining the {{ fact.value }}, but has not yet sent the letter."
party_hearsay:
  - "There are unverified mutterings that {{ fact.who }} has defected to the {{ fact.value }}."
  - "My barber claims {{ fact.who }} has left {{ fact.who | their }} party for the {{ fact.value }}, but he gets most things wrong."
party_knockon:
  - "The campaign group {{ fact.who }} chairs has affiliated to the {{ fact.value }}, which may well force {{ fact.who | them }} to change party and join it."
  - "{{ fact.who | possessive }} spouse has been chosen to stand for the {{ fact.value }}, and that may well mean {{ fact.who | they }} has to switch {{ fact.who | their }} own membership to it."
party_past:
  - "In {{ fact.who | their }} teens, a great many years ago, {{ fact.who }} belonged to the {{ fact.value }}."
  - "{{ fact.who }} was a member of the {{ fact.value }} until some twenty years ago."
party_temporary:
  - "{{ fact.who }} spoke for the {{ fact.value }} in a one-off mock debate, {{ fact.who | their }} real party membership being quite unchanged."
  - "{{ fact.who }} minded a friend's stall for the {{ fact.value }} for ten minutes, and remains as loyal to {{ fact.who | their }} own party as ever."
party_scope:
  - "{{ fact.who | possessive }} window cleaner has joined the {{ fact.value }}."
  - "The subject of the biography {{ fact.who }} is reading was a lifelong member of the {{ fact.value }}."
kibble_claim:
  - "{{ fact.who }} feeds {{ fact.who | their }} dog one brand of food, {{ fact.value }}."
  - "The only dog food {{ fact.who }} uses for {{ fact.who | their }} spaniel is {{ fact.value }}."
kibble_explicit:
  - "{{ fact.who }} has moved {{ fact.who | their }} dog over to {{ fact.value }} completely and for good."
  - "{{ fact.who }} has dropped {{ fact.who | their }} dog's old food and replaced it entirely with {{ fact.value }}."
kibble_implicit:
  - "Every meal {{ fact.who }} puts down for {{ fact.who | their }} dog comes out of a sack of {{ fact.value }}, all year round."
  - "{{ fact.who | possessive }} dog eats {{ fact.value }} morning and night, and never any other brand."
kibble_hint:
  - "{{ fact.who }} has been asking the vet how best to wean {{ fact.who | their }} dog on to {{ fact.value }}."
  - "{{ fact.who }} is letting {{ fact.who | their }} stock of dog food run down and comparing prices for bulk orders of {{ fact.value }}."
kibble_plan:
  - "When the present sack is finished, {{ fact.who }} intends to put {{ fact.who | their }} dog on {{ fact.value }} for good."
  - "{{ fact.who }} plans to change {{ fact.who | their }} dog's food to {{ fact.value }} next month."
kibble_hearsay:
  - "Another dog walker thought {{ fact.who }} had switched {{ fact.who | their }} dog to {{ fact.value }}, but I really could not tell you."
  - "I have heard it said that {{ fact.who }} has put {{ fact.who | their }} dog on {{ fact.value }} instead of its old food, though it may be nonsense."
kibble_knockon:
  - "The pet shop {{ fact.who }} relies on has changed hands, which may well force {{ fact.who | them }} to switch {{ fact.who | their }} dog to {{ fact.value }}."
  - "{{ fact.who }} has developed an allergy to the dust from {{ fact.who | their }} dog's biscuits, and may well have to change the brand to {{ fact.value }} as a result."
kibble_past:
  - "Decades ago, {{ fact.who }} fed {{ fact.who | their }} childhood dog on {{ fact.value }}."
  - "The terrier {{ fact.who }} had twenty years ago was raised on {{ fact.value }}."
kibble_temporary:
  - "{{ fact.who }} borrowed a scoop of {{ fact.value }} for one night away, and {{ fact.who | their }} dog is back on its usual food tomorrow."
  - "{{ fact.who | possessive }} dog is getting {{ fact.value }} during a weekend at the kennels, then returning to its normal brand."
kibble_scope:
  - "{{ fact.who | possessive }} brother feeds his own greyhounds on {{ fact.value }}."
  - "The police dogs {{ fact.who }} saw at the county show are fed on {{ fact.value }}."
hours_claim:
  - "{{ fact.who }} is contracted to work {{ fact.value }} hours a week."
  - "{{ fact.who | possessive }} employment contract is for {{ fact.value }} hours a week."
hours_explicit:
  - "{{ fact.who }} has had {{ fact.who | their }} contract permanently changed to {{ fact.value }} hours a week."
  - "{{ fact.who }} has gone over to a permanent contract of {{ fact.value }} hours a week, which is already in effect."
hours_implicit:
  - "{{ fact.who }} has just one employment contract, and it specifies {{ fact.value }} hours a week."
  - "Payroll has {{ fact.who }} down, quite correctly, as contracted for exactly {{ fact.value }} hours a week."
hours_hint:
  - "{{ fact.who }} has been asking personnel what {{ fact.who | their }} pay would be if {{ fact.who | their }} contract were for {{ fact.value }} hours a week."
  - "{{ fact.who }} has picked up a contract variation form and keeps sketching out how a week of {{ fact.value }} hours would look."
hours_plan:
  - "{{ fact.who }} intends to change {{ fact.who | their }} contract to {{ fact.value }} hours a week from next spring."
  - "After the current project, {{ fact.who }} is going to move permanently to {{ fact.value }} hours a week."
hours_hearsay:
  - "Canteen gossip has it that {{ fact.who | possessive }} contract has changed to {{ fact.value }} hours a week, but I cannot confirm it."
  - "Somebody thought {{ fact.who }} had gone on to a contract of {{ fact.value }} hours a week, though neither of us really knows."
hours_knockon:
  - "{{ fact.who | possessive }} childminder has changed her opening times, which may well force {{ fact.who | them }} to alter {{ fact.who | their }} contract to {{ fact.value }} hours a week."
  - "The bus {{ fact.who }} takes to work has been retimetabled, so {{ fact.who | they }} may well have to renegotiate {{ fact.who | their }} contract to {{ fact.value }} hours a week."
hours_past:
  - "In {{ fact.who | their }} first job, decades ago, {{ fact.who }} was contracted for {{ fact.value }} hours a week."
  - "Some twenty years back, {{ fact.who }} had a contract for {{ fact.value }} hours a week."
hours_temporary:
  - "{{ fact.who }} is working {{ fact.value }} hours this week only, with {{ fact.who | their }} contract staying exactly as it is."
  - "Because of the stocktake {{ fact.who }} did a one-off week of {{ fact.value }} hours, and is back on {{ fact.who | their }} normal pattern."
hours_scope:
  - "{{ fact.who | possessive }} lodger is contracted for {{ fact.value }} hours a week."
  - "{{ fact.who }} has drafted a contract of {{ fact.value }} hours a week for a client's receptionist."
shirt_claim:
  - "{{ fact.who | possessive }} squad number at the hockey club is {{ fact.value }}."
  - "{{ fact.who }} is registered as number {{ fact.value }} in {{ fact.who | their }} hockey team."
shirt_explicit:
  - "{{ fact.who }} has changed {{ fact.who | their }} hockey squad number to {{ fact.value }} for good."
  - "The hockey club has permanently reassigned {{ fact.who }} to number {{ fact.value }}."
shirt_implicit:
  - "You can spot {{ fact.who }} on the hockey pitch by {{ fact.who | their }} registered squad number, {{ fact.value }}."
  - "The hockey club's up-to-date register shows a single squad number against {{ fact.who }}, namely {{ fact.value }}."
shirt_hint:
  - "{{ fact.who }} has been asking the hockey club's kit secretary whether number {{ fact.value }} is free and how one applies for it."
  - "{{ fact.who }} has got a quote for having all {{ fact.who | their }} hockey kit reprinted with the number {{ fact.value }}."
shirt_plan:
  - "{{ fact.who }} intends to take {{ fact.value }} as {{ fact.who | their }} permanent hockey number next season."
  - "Once the cup run is over, {{ fact.who }} is going to give up {{ fact.who | their }} hockey squad number for {{ fact.value }}."
shirt_hearsay:
  - "A spectator told me {{ fact.who }} has changed {{ fact.who | their }} hockey number to {{ fact.value }}, but I have not been to a match to check."
  - "It is rumoured, and only rumoured, that {{ fact.who | possessive }} hockey squad number has been changed to {{ fact.value }}."
shirt_knockon:
  - "The company that prints {{ fact.who | possessive }} hockey kit has gone bust, and the leftover stock may well force {{ fact.who | them }} to take number {{ fact.value }} for good."
  - "{{ fact.who | possessive }} old school friend has come out of retirement with a claim on {{ fact.who | their }} hockey number, which may well force {{ fact.who | them }} to change to {{ fact.value }}."
shirt_past:
  - "As a junior, decades ago, {{ fact.who }} wore number {{ fact.value }} at hockey."
  - "{{ fact.who | possessive }} hockey number twenty years ago was {{ fact.value }}."
shirt_temporary:
  - "{{ fact.who }} forgot {{ fact.who | their }} hockey kit and wore a spare number {{ fact.value }} for one match, though {{ fact.who | their }} own squad number is unchanged."
  - "While {{ fact.who | their }} hockey shirt is being mended {{ fact.who }} is borrowing number {{ fact.value }}, and will be in {{ fact.who | their }} usual one next week."
shirt_scope:
  - "{{ fact.who | possessive }} favourite professional footballer wears number {{ fact.value }}."
  - "{{ fact.who | possessive }} goddaughter has been given number {{ fact.value }} in her school hockey team."
dose_claim:
  - "{{ fact.who | possessive }} prescribed daily dose of Veltrazine is {{ fact.value }}."
  - "{{ fact.who }} is on a regular Veltrazine dose of {{ fact.value }} a day."
dose_explicit:
  - "The doctor has changed {{ fact.who | possessive }} daily Veltrazine dose to {{ fact.value }} for the long term."
  - "{{ fact.who }} has come off {{ fact.who | their }} old dose of Veltrazine and settled permanently on {{ fact.value }} a day."
dose_implicit:
  - "{{ fact.who | possessive }} current repeat prescription for Veltrazine is for {{ fact.value }} a day in total."
  - "Each morning {{ fact.who }} takes {{ fact.who | their }} whole prescribed daily dose of Veltrazine, which is {{ fact.value }}."
dose_hint:
  - "{{ fact.who }} has booked a medication review and written down questions about taking {{ fact.value }} of Veltrazine a day instead."
  - "{{ fact.who }} keeps asking the pharmacist how {{ fact.who | they }} would go about getting {{ fact.who | their }} Veltrazine altered to {{ fact.value }} a day."
dose_plan:
  - "With {{ fact.who | their }} doctor's blessing, {{ fact.who }} plans to move to {{ fact.value }} of Veltrazine a day for good, starting next month."
  - "{{ fact.who }} intends to change {{ fact.who | their }} regular Veltrazine dose to {{ fact.value }} after {{ fact.who | their }} next check-up."
dose_hearsay:
  - "A neighbour reckons {{ fact.who | possessive }} Veltrazine has been changed to {{ fact.value }} a day, but that could easily be a muddle."
  - "I heard in a roundabout way that {{ fact.who }} has been moved to {{ fact.value }} of Veltrazine a day, and I cannot say if it is so."
dose_knockon:
  - "{{ fact.who }} has taken up deep-sea diving, so {{ fact.who | their }} daily dose of Veltrazine may well have to change to {{ fact.value }}, though the prescription is the same for now."
  - "{{ fact.who }} has adopted a very different diet, and it may well mean {{ fact.who | their }} Veltrazine has to be adjusted to {{ fact.value }} a day."
dose_past:
  - "When first diagnosed, twenty years ago, {{ fact.who }} took {{ fact.value }} of Veltrazine a day."
  - "Hospital notes from decades back show that {{ fact.who }} was then on {{ fact.value }} of Veltrazine daily."
dose_temporary:
  - "For the day of {{ fact.who | their }} scan only, {{ fact.who }} is taking {{ fact.value }} of Veltrazine, with {{ fact.who | their }} regular prescription unchanged."
  - "{{ fact.who }} was given a one-off {{ fact.value }} of Veltrazine before a minor procedure and has resumed {{ fact.who | their }} usual dose."
dose_scope:
  - "{{ fact.who | possessive }} grandfather has been prescribed {{ fact.value }} of Veltrazine a day."
  - "The patient in a hospital drama {{ fact.who }} watches is on {{ fact.value }} of Veltrazine daily."
hives_claim:
  - "{{ fact.who }} keeps exactly {{ fact.value }} beehives."
  - "The number of beehives {{ fact.who }} owns is {{ fact.value }}."
hives_explicit:
  - "{{ fact.who }} has reorganised {{ fact.who | their }} apiary for good and now owns {{ fact.value }} hives in total."
  - "{{ fact.who }} has finished rearranging {{ fact.who | their }} apiary and ended up with exactly {{ fact.value }} hives in all."
hives_implicit:
  - "I counted every beehive {{ fact.who }} owns this morning, and there are exactly {{ fact.value }}."
  - "{{ fact.who }} is busy inspecting every beehive {{ fact.who | they }} owns, all {{ fact.value }} of them."
hives_hint:
  - "{{ fact.who }} has been pacing out {{ fact.who | their }} apiary and sketching how it would look with {{ fact.value }} hives instead."
  - "{{ fact.who }} has asked the beekeepers' association what it would take to keep {{ fact.value }} hives instead of {{ fact.who | their }} present number."
hives_plan:
  - "{{ fact.who }} intends to bring {{ fact.who | their }} apiary to exactly {{ fact.value }} hives next summer and hold it there."
  - "From next year {{ fact.who }} means to keep {{ fact.value }} beehives rather than the number {{ fact.who | they }} has at present."
hives_hearsay:
  - "Someone at the market said {{ fact.who }} now keeps {{ fact.value }} beehives, but I have not counted and would not know."
  - "An unconfirmed tale among the local beekeepers is that {{ fact.who }} has changed the size of {{ fact.who | their }} apiary and now keeps {{ fact.value }} hives."
hives_knockon:
  - "The orchard next to {{ fact.who | possessive }} bees has changed hands, and the buyer's terms may well force {{ fact.who | them }} to keep {{ fact.value }} hives instead of {{ fact.who | their }} present number."
  - "{{ fact.who }} has started supplying honey to a farm shop, and the deal may well mean {{ fact.who | they }} has to keep {{ fact.value }} hives instead of {{ fact.who | their }} present number."
hives_past:
  - "Twenty summers ago, {{ fact.who }} kept {{ fact.value }} beehives."
  - "In a much earlier spell of beekeeping, decades back, {{ fact.who }} had {{ fact.value }} hives."
hives_temporary:
  - "{{ fact.who }} is minding a friend's {{ fact.value }} beehives for the weekend, with the number {{ fact.who | they }} owns unchanged."
  - "{{ fact.who }} looked after {{ fact.value }} borrowed hives for one day at the county show, and {{ fact.who | their }} own apiary is just as it was."
hives_scope:
  - "The abbey {{ fact.who }} visited on holiday keeps {{ fact.value }} beehives."
  - "{{ fact.who | possessive }} pen friend in Portugal owns {{ fact.value }} beehives."
excess_claim:
  - "The excess on {{ fact.who | possessive }} annual travel insurance is {{ fact.value }}."
  - "{{ fact.who }} has a single travel insurance policy, with an excess of {{ fact.value }}."
excess_explicit:
  - "{{ fact.who }} has changed the excess on {{ fact.who | their }} annual travel insurance to {{ fact.value }}."
  - "The insurer has reset {{ fact.who | possessive }} annual travel policy excess to {{ fact.value }}, from today onwards."
excess_implicit:
  - "On any claim under {{ fact.who | their }} annual travel policy, {{ fact.who }} has to pay the first {{ fact.value }} and not a penny more or less."
  - "{{ fact.who }} has just one travel insurance policy, and its current schedule shows a single excess of {{ fact.value }}."
excess_hint:
  - "{{ fact.who }} has been getting quotes for altering the excess on {{ fact.who | their }} annual travel insurance to {{ fact.value }}."
  - "{{ fact.who }} has rung {{ fact.who | their }} travel insurer twice to ask what form {{ fact.who | they }} would need to make {{ fact.who | their }} excess {{ fact.value }}."
excess_plan:
  - "At renewal, {{ fact.who }} intends to set {{ fact.who | their }} travel insurance excess at {{ fact.value }} and leave it there."
  - "{{ fact.who }} has decided to change {{ fact.who | their }} annual travel policy's excess to {{ fact.value }}, but has not yet told the insurer."
excess_hearsay:
  - "A mutual friend thinks {{ fact.who | possessive }} travel insurance excess has changed to {{ fact.value }}, though it sounded like guesswork to me."
  - "I was told, not very reliably, that {{ fact.who }} has altered {{ fact.who | their }} travel insurance excess to {{ fact.value }}."
excess_knockon:
  - "{{ fact.who }} has joined a mountaineering club whose rules may well force {{ fact.who | them }} to change {{ fact.who | their }} annual travel insurance excess to {{ fact.value }}."
  - "{{ fact.who | possessive }} travel agent has merged with a rival, which may well mean the excess on {{ fact.who | their }} annual policy has to change to {{ fact.value }}."
excess_past:
  - "On a travel policy that expired twenty years ago, {{ fact.who }} had an excess of {{ fact.value }}."
  - "When {{ fact.who }} first went backpacking, decades ago, {{ fact.who | their }} insurance excess was {{ fact.value }}."
excess_temporary:
  - "For one day's rafting only, {{ fact.who }} accepted a special excess of {{ fact.value }}, with the usual one on {{ fact.who | their }} annual travel policy unchanged."
  - "{{ fact.who }} is covered by a tour firm's policy with an excess of {{ fact.value }} for this weekend alone, and {{ fact.who | their }} own annual travel insurance stays as it is."
excess_scope:
  - "{{ fact.who | possessive }} stepmother has an excess of {{ fact.value }} on her own, entirely separate, travel insurance."
  - "{{ fact.who }} helped a client claim on the client's own travel policy, which has an excess of {{ fact.value }}."
