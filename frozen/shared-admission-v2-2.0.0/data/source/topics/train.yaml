# A topic has two matters that do not bear on each other. Either may be claimed, so neither's words tell the label.
# A matter's `name` is how a notice refers to it. Each of its five `lines` must state the value exactly, credit nobody,
# and differ clearly from the others, since a word-for-word repeat counts as a copy.
- name: lido
  subjects: [Harbrook Lido, Saltmere Lido, Penwarden Lido, Oakhithe Lido, Tarnwell Lido]
  matters:
    - name: the reopening date
      values: [April 2027, May 2027, June 2027, July 2027, August 2027]
      claim: <subject> will reopen in <value>.
      lines:
        - Swimmers will be back in the water at <subject> in <value>.
        - After a long closure, <subject> is due to reopen in <value>.
        - The restored pool at <subject> opens to the public in <value>.
        - <subject> stays shut for repairs and will welcome bathers again in <value>.
        - Public sessions at <subject> are scheduled to resume in <value>.
    - name: the admission price
      values: [£5.50, £6.20, £6.80, £7.40, £8.25]
      claim: An adult swim at <subject> will cost <value>.
      lines:
        - Adults will pay <value> for a swim at <subject>.
        - The standard adult ticket for <subject> has been set at <value>.
        - <subject> is to charge <value> per adult, with lockers included.
        - A single session at <subject> will cost <value> at the full adult rate.
        - Entry to <subject> will be <value> for an adult, payable at the turnstile.
- name: ferry
  subjects: [the Inchmorra ferry, the Skellay ferry, the Dawnsey ferry, the Rossavay ferry, the Culver Sound ferry]
  matters:
    - name: the journey time
      values: [25 minutes, 35 minutes, 40 minutes, 50 minutes, 55 minutes]
      claim: A crossing on <subject> takes <value>.
      lines:
        - The timetable for <subject> allows <value> for each crossing.
        - From slipway to slipway, the trip on <subject> lasts <value>.
        - <subject> reaches the far shore <value> after casting off.
        - Travellers on <subject> spend <value> on the water each way.
        - Sailings of <subject> take <value> in either direction.
    - name: the passenger limit
      values: [120 people, 145 people, 180 people, 210 people, 250 people]
      claim: <subject> is licensed to carry <value>.
      lines:
        - <subject> may take a maximum of <value> on each sailing.
        - Boarding for <subject> stops once the limit of <value> is reached.
        - When full, <subject> carries <value>, not counting the crew.
        - The licensed capacity of <subject> stands at <value>.
        - There is room for <value> aboard <subject>, and no more are allowed on.
- name: conference centre
  subjects: [Belvane Conference Centre, Thornacre Conference Centre, Ludwarren Conference Centre, Cressmoor Conference Centre]
  matters:
    - name: the seating capacity
      values: ["340", "420", "480", "560", "650"]
      claim: The main hall at <subject> seats <value>.
      lines:
        - <subject> has <value> seats in its main hall.
        - A full house in the main hall of <subject> means an audience of <value>.
        - The main hall at <subject> holds <value> delegates, all seated.
        - Seating in the main hall at <subject> comes to <value> places in total.
        - Organisers who book <subject> get a main hall with seats for <value>.
    - name: the hire charge
      values: ["£1,800", "£2,250", "£2,600", "£3,100", "£3,450"]
      claim: Booking the whole of <subject> costs <value> a day.
      lines:
        - <subject> charges <value> a day for use of the entire building.
        - The daily rate for exclusive use of <subject> is <value>.
        - For <value> a day, an organiser can have all of <subject>.
        - Taking over every room at <subject> for a day comes to <value>.
        - A one-day booking of the whole venue at <subject> is priced at <value>.
- name: car park
  subjects: [Maltings Lane car park, Corn Quay car park, Fullers Yard car park, Tanpit Road car park, Cooper Street car park]
  matters:
    - name: the number of spaces
      values: ["186", "214", "268", "305", "372"]
      claim: <subject> holds <value> cars.
      lines:
        - <subject> has <value> marked bays in all.
        - Drivers have a total of <value> bays to choose from at <subject>.
        - Across all its levels, <subject> has room for <value> vehicles.
        - The barrier at <subject> stays down once all <value> bays are taken.
        - Total capacity at <subject> is <value> cars.
    - name: the daily charge
      values: [£7.60, £8.40, £9.50, £11.20, £12.80]
      claim: It costs <value> to park all day at <subject>.
      lines:
        - An all-day ticket at <subject> is <value>.
        - Motorists pay <value> to leave a car at <subject> for the day.
        - The tariff for a full day at <subject> stands at <value>.
        - <subject> charges commuters <value> for all-day parking.
        - A whole day's stay at <subject> comes to <value>, by card or in cash.
- name: health centre
  subjects: [Dellwick Health Centre, Sorrelby Health Centre, Fenlarick Health Centre, Gorsecombe Health Centre]
  matters:
    - name: the completion date
      values: [March 2027, June 2027, September 2027, November 2027, February 2028]
      claim: Building work at <subject> will finish in <value>.
      lines:
        - The builders are due to complete <subject> in <value>.
        - Construction of <subject> is on course to end in <value>.
        - <subject> is going up now and will be finished in <value>.
        - The last of the work on <subject> is scheduled for <value>.
        - In <value>, contractors will finish <subject> and hand over the keys.
    - name: the construction budget
      values: [£4.2 million, £5.6 million, £6.9 million, £7.3 million, £8.8 million]
      claim: <subject> will cost <value> to build.
      lines:
        - The total bill for building <subject> will be <value>.
        - <subject> is being built at a cost of <value>.
        - A budget of <value> covers the whole of the work on <subject>.
        - Putting up <subject> will take <value> in all, met from public funds.
        - The overall cost of the new <subject> is put at <value>.
