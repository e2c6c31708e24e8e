- name: travel
  dimensions:
    - - {name: work, is: a work trip, during: on work trips}
      - {name: holiday, is: a holiday, during: on holidays}
      - {name: medical, is: a medical trip, during: on medical trips}
    - - {name: solo, is: a solo trip, during: on solo trips}
      - {name: two-person, is: a two-person trip, during: on two-person trips}
      - {name: group, is: a large group trip, during: on large group trips}
- name: catered meals
  dimensions:
    - - {name: breakfast, is: a breakfast, during: at breakfast}
      - {name: lunch, is: a lunch, during: at lunch}
      - {name: dinner, is: a dinner, during: at dinner}
    - - {name: staff, is: a staff meal, during: at staff meals}
      - {name: client, is: a client meal, during: at client meals}
      - {name: family, is: a family meal, during: at family meals}
- name: meetings
  dimensions:
    - - {name: budget, is: a budget meeting, during: for budget meetings}
      - {name: hiring, is: a hiring meeting, during: for hiring meetings}
      - {name: safety, is: a safety meeting, during: for safety meetings}
    - - {name: Monday, is: a Monday meeting, during: for Monday meetings}
      - {name: Wednesday, is: a Wednesday meeting, during: for Wednesday meetings}
      - {name: Friday, is: a Friday meeting, during: for Friday meetings}
- name: parcel deliveries
  dimensions:
    - - {name: home, is: a home delivery, during: for home deliveries}
      - {name: office, is: an office delivery, during: for office deliveries}
      - {name: shop, is: a shop delivery, during: for shop deliveries}
    - - {name: book, is: a book delivery, during: for book deliveries}
      - {name: clothing, is: a clothing delivery, during: for clothing deliveries}
      - {name: toy, is: a toy delivery, during: for toy deliveries}
- name: print jobs
  dimensions:
    - - {name: report, is: a report, during: for reports}
      - {name: handbook, is: a handbook, during: for handbooks}
      - {name: catalogue, is: a catalogue, during: for catalogues}
    - - {name: same-day, is: a same-day order, during: on same-day orders}
      - {name: next-day, is: a next-day order, during: on next-day orders}
      - {name: five-day, is: a five-day order, during: on five-day orders}
- name: car hire
  dimensions:
    - - {name: one-day, is: a one-day rental, during: for one-day rentals}
      - {name: week-long, is: a week-long rental, during: for week-long rentals}
      - {name: month-long, is: a month-long rental, during: for month-long rentals}
    - - {name: France, is: a rental in France, during: for rentals in France}
      - {name: Spain, is: a rental in Spain, during: for rentals in Spain}
      - {name: Italy, is: a rental in Italy, during: for rentals in Italy}
- name: lessons
  dimensions:
    - - {name: maths, is: a maths lesson, during: for maths lessons}
      - {name: history, is: a history lesson, during: for history lessons}
      - {name: biology, is: a biology lesson, during: for biology lessons}
    - - {name: morning, is: a morning lesson, during: for morning lessons}
      - {name: afternoon, is: an afternoon lesson, during: for afternoon lessons}
      - {name: evening, is: an evening lesson, during: for evening lessons}
- name: hotel stays
  dimensions:
    - - {name: city, is: an inland city stay, during: on inland city stays}
      - {name: seaside, is: a seaside stay, during: on seaside stays}
      - {name: mountain, is: a remote mountain stay, during: on remote mountain stays}
    - - {name: overnight, is: an overnight stay, during: on overnight stays}
      - {name: three-night, is: a three-night stay, during: on three-night stays}
      - {name: week-long, is: a week-long stay, during: on week-long stays}
