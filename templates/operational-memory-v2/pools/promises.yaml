# What the desk may promise. `asked` wants the date, and `elapsed` the days since.
- name: written quote
  asked: [On what date were they due to get our price in writing?, By what date did we promise them a price in writing?]
  elapsed: [How many days ago were they due to get our price in writing?]
- name: replacement grinder
  asked: [On what date was their new coffee mill due?, What date did we commit to for their new coffee mill?]
  elapsed: [How many days ago was their new coffee mill due?]
- name: artwork proof
  asked:
    - On what date were they due to see the draft of their design?
    - What date did we commit to for the mock-up of their design?
  elapsed: [How many days is it since the mock-up of their design was due?]
- name: barista manual
  asked: [On what date was their coffee-making handbook due?, What date did we commit to for their guide to making coffee?]
  elapsed: [How many days have passed since their coffee-making handbook was due?]
- name: engineer's report
  asked: [On what date were they due to get the technician's findings?, What date did we commit to for the technician's write-up?]
  elapsed: [How many days ago was the technician's write-up due?]
- name: sample box
  asked: [On what date was their trial pack due?, What date did we commit to for the products they wanted to try?]
  elapsed: [How many days is it since their trial pack was due?]
