- name: plane seat
  domain: travel
  job: choose a seat on the plane
  values: [an aisle seat, a window seat, a middle seat]
  fallback: let the airline choose
- name: airport transfer
  domain: travel
  job: arrange an airport transfer
  values: [an airport transfer by taxi, an airport transfer by train, an airport transfer by coach]
  fallback: take whichever option the travel agent suggests
- name: itinerary
  domain: travel
  job: prepare the itinerary
  values: [a printed itinerary, an emailed itinerary, an itinerary sent by text]
  fallback: keep to the travel agent's usual format
- name: suitcase
  domain: travel
  job: order a suitcase
  values: [an aluminium suitcase, a canvas suitcase, a plastic suitcase]
  fallback: take whichever one the shop recommends
- name: in-flight meal
  domain: travel
  job: order an in-flight meal
  values: [a chicken in-flight meal, a fish in-flight meal, a vegan in-flight meal]
  fallback: leave the dish to the cabin crew
- name: travel insurance
  domain: travel
  job: buy travel insurance
  values: [basic travel insurance, mid-range travel insurance, premium travel insurance]
  fallback: take the policy the broker recommends
- name: bread
  domain: catered meals
  job: order the bread
  values: [sourdough bread, rye bread, soda bread]
  fallback: take whatever the baker has that day
- name: juice
  domain: catered meals
  job: order the juice
  values: [apple juice, orange juice, cranberry juice]
  fallback: let the caterer pick a flavour
- name: napkins
  domain: catered meals
  job: choose the napkins
  values: [linen napkins, paper napkins, cotton napkins]
  fallback: take whichever ones the caterer brings
- name: table shape
  domain: catered meals
  job: reserve a table
  values: [a round table, a square table, an oval table]
  fallback: take whichever one is free
- name: cheese
  domain: catered meals
  job: pick a cheese
  values: [goat's cheese, cow's milk cheese, sheep's milk cheese]
  fallback: leave the choice to the chef
- name: table flowers
  domain: catered meals
  job: order the flowers
  values: [white flowers, yellow flowers, pink flowers]
  fallback: let the florist pick a colour
- name: agenda
  domain: meetings
  job: draw up the agenda
  values: [a numbered agenda, a bulleted agenda, an agenda set out as a grid]
  fallback: follow the office template
- name: minutes
  domain: meetings
  job: arrange the minutes
  values: [word-for-word minutes, summary minutes, decisions-only minutes]
  fallback: leave the level of detail to the secretary
- name: reminder
  domain: meetings
  job: schedule a reminder
  values: [a reminder by text, a reminder by email, a reminder by phone call]
  fallback: keep the calendar's default setting
- name: room layout
  domain: meetings
  job: choose a room layout
  values: [a horseshoe room layout, a classroom-style room layout, a cabaret-style room layout]
  fallback: leave the furniture as it is
- name: slides
  domain: meetings
  job: prepare the slides
  values: [slides with a white background, slides with a navy background, slides with a grey background]
  fallback: keep the default theme
- name: name badges
  domain: meetings
  job: order the name badges
  values: [clip-on name badges, magnetic name badges, stick-on name badges]
  fallback: take whatever reception has in stock
- name: box
  domain: parcel deliveries
  job: choose a box
  values: [a cardboard box, a wooden box, a plastic box]
  fallback: take whichever one is nearest to hand
- name: parcel tape
  domain: parcel deliveries
  job: pick the parcel tape
  values: [brown parcel tape, clear parcel tape, striped parcel tape]
  fallback: take whichever roll is already open
- name: tracking alerts
  domain: parcel deliveries
  job: set up tracking alerts
  values: [tracking alerts by text, tracking alerts by email, tracking alerts by phone call]
  fallback: keep the courier's default setting
- name: delivery slot
  domain: parcel deliveries
  job: book a delivery slot
  values: [a morning delivery slot, an afternoon delivery slot, an evening delivery slot]
  fallback: let the courier pick a time
- name: padding
  domain: parcel deliveries
  job: choose the padding
  values: [foam padding, shredded paper padding, wool padding]
  fallback: leave it to the packer
- name: postage payment
  domain: parcel deliveries
  job: pay the postage
  values: [postage paid by card, postage paid in cash, postage paid by bank transfer]
  fallback: let the accounts team decide how to pay
- name: paper
  domain: print jobs
  job: choose the paper
  values: [matt paper, gloss paper, silk-finish paper]
  fallback: print on whatever is already loaded
- name: binding
  domain: print jobs
  job: arrange the binding
  values: [spiral binding, glued binding, stapled binding]
  fallback: let the print shop decide
- name: typeface
  domain: print jobs
  job: pick a typeface
  values: [a serif typeface, a sans-serif typeface, a handwriting-style typeface]
  fallback: keep the lettering as it is in the draft
- name: page numbers
  domain: print jobs
  job: add page numbers
  values: [left-aligned page numbers, centred page numbers, right-aligned page numbers]
  fallback: put them wherever the template does
- name: margins
  domain: print jobs
  job: set the margins
  values: [narrow margins, medium margins, wide margins]
  fallback: keep the document's current settings
- name: cover
  domain: print jobs
  job: choose a cover
  values: [a blue cover, a green cover, a red cover]
  fallback: let the designer pick a colour
- name: gearbox
  domain: car hire
  job: specify the gearbox
  values: [a manual gearbox, a fully automatic gearbox, a semi-automatic gearbox]
  fallback: accept whichever kind is available
- name: paintwork
  domain: car hire
  job: choose the car's paintwork
  values: [silver paintwork, black paintwork, red paintwork]
  fallback: accept any colour
- name: upholstery
  domain: car hire
  job: choose the car's upholstery
  values: [leather upholstery, cloth upholstery, vinyl upholstery]
  fallback: accept whatever is fitted
- name: satnav voice
  domain: car hire
  job: set the satnav voice
  values: [a Scottish satnav voice, an Irish satnav voice, an Australian satnav voice]
  fallback: keep the factory setting
- name: deposit
  domain: car hire
  job: pay the deposit
  values: [a deposit paid by card, a deposit paid in cash, a deposit paid by bank transfer]
  fallback: let the hire firm decide how it is paid
- name: air freshener
  domain: car hire
  job: pick an air freshener
  values: [a pine air freshener, a lemon air freshener, a vanilla air freshener]
  fallback: leave the scent to the valet
- name: feedback
  domain: lessons
  job: arrange the tutor's feedback
  values: [handwritten feedback, typed feedback, spoken feedback]
  fallback: let the tutor decide how to give it
- name: quiz
  domain: lessons
  job: prepare a quiz
  values: [a multiple-choice quiz, a true-or-false quiz, a fill-in-the-gaps quiz]
  fallback: follow the format in the textbook
- name: break
  domain: lessons
  job: schedule a break
  values: [a five-minute break, a ten-minute break, a fifteen-minute break]
  fallback: let the tutor judge the length on the day
- name: notebook
  domain: lessons
  job: order a notebook
  values: [a lined notebook, a squared notebook, an unruled notebook]
  fallback: take whichever one is in the cupboard
- name: desk
  domain: lessons
  job: reserve a desk
  values: [a desk in the front row, a desk in the middle row, a desk in the back row]
  fallback: take whichever one is free
- name: homework
  domain: lessons
  job: set the homework
  values: [easy homework, moderately hard homework, very hard homework]
  fallback: leave the difficulty to the tutor
- name: pillows
  domain: hotel stays
  job: request pillows
  values: [feather pillows, foam pillows, buckwheat pillows]
  fallback: accept whatever the hotel provides
- name: room floor
  domain: hotel stays
  job: book a room
  values: [a ground-floor room, a first-floor room, a second-floor room]
  fallback: let reception allocate one
- name: wake-up call
  domain: hotel stays
  job: book a wake-up call
  values: [a wake-up call at six, a wake-up call at seven, a wake-up call at eight]
  fallback: let reception suggest a time
- name: towels
  domain: hotel stays
  job: arrange fresh towels
  values: [fresh towels twice a day, fresh towels once a day, fresh towels every other day]
  fallback: keep to the hotel's normal routine
- name: hotel bill
  domain: hotel stays
  job: request the hotel bill
  values: [a hotel bill sent by email, a hotel bill sent by post, a hotel bill handed over in person]
  fallback: let reception decide how to deliver it
- name: soap
  domain: hotel stays
  job: choose the soap
  values: [lavender soap, sandalwood soap, unscented soap]
  fallback: accept whatever is in the bathroom
