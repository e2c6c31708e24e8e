# topics/train.yaml says what a topic must be like.
- name: market
  subjects: [Yarlcott Market, Wendlemoor Market, Embersley Market, Farrowgate Market, Hathermere Market]
  matters:
    - name: the opening time
      values: [7am, 7.30am, 8am, 8.30am, 9am]
      claim: Trading at <subject> starts at <value>.
      lines:
        - <subject> opens to shoppers at <value> on every trading day.
        - The first customers are let into <subject> at <value>.
        - A bell at <value> marks the start of business at <subject>.
        - Stallholders at <subject> begin selling at <value> sharp.
        - The trading day at <subject> gets under way at <value>.
    - name: the stall rent
      values: [£22, £28, £34, £39, £45]
      claim: A pitch at <subject> costs <value> a day.
      lines:
        - Traders pay <value> a day for a pitch at <subject>.
        - <subject> lets its stalls at a flat daily rate of <value>.
        - The fee for one day's pitch at <subject> is <value>, table included.
        - For <value> a day, a seller can take a stall at <subject>.
        - Every stall at <subject> is charged at <value> per day.
- name: wind farm
  subjects: [Blaywick Wind Farm, Arkendyke Wind Farm, Drummorie Wind Farm, Scaddock Wind Farm, Kinloddy Wind Farm]
  matters:
    - name: the turbine count
      values: ["14", "18", "23", "27", "32"]
      claim: <subject> will have <value> turbines.
      lines:
        - The final layout for <subject> has <value> turbines.
        - A total of <value> turbines will stand at <subject>.
        - <subject> will consist of <value> turbines, all of the same height.
        - Once complete, <subject> will be a site of <value> turbines.
        - In all, <value> turbines are to go up at <subject>.
    - name: the start-up date
      values: [March 2027, July 2027, October 2027, January 2028, April 2028]
      claim: <subject> will begin generating in <value>.
      lines:
        - The first power from <subject> is due in <value>.
        - <subject> is scheduled to be switched on in <value>.
        - Electricity will start to flow from <subject> in <value>.
        - Generation at <subject> begins in <value>, when the cable goes live.
        - In <value>, <subject> will produce electricity for the first time.
- name: campsite
  subjects: [Oxenlea Campsite, Marlbeck Campsite, Tethercott Campsite, Wrayburn Campsite, Caddermoss Campsite]
  matters:
    - name: the overnight charge
      values: [£16, £19, £24, £27, £31]
      claim: A tent pitch at <subject> costs <value> a night.
      lines:
        - Campers pay <value> a night to put up a tent at <subject>.
        - <subject> charges <value> per tent per night, all year round.
        - One night under canvas at <subject> is <value> for the pitch.
        - The nightly rate for a tent at <subject> is <value>, showers included.
        - Tent pitches at <subject> are let at <value> for each night.
    - name: the check-out time
      values: [9.30am, 10am, 10.30am, 11am, 11.30am]
      claim: Guests must leave <subject> by <value> on their last day.
      lines:
        - Check-out at <subject> is at <value>.
        - Departing campers have until <value> to clear their pitch at <subject>.
        - <subject> sets a deadline of <value> for leaving on the final morning.
        - A stay at <subject> ends at <value> on the day of departure.
        - The latest that visitors may check out of <subject> is <value>.
