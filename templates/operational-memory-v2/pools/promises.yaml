# What the desk may promise. `asked` wants the date, and `elapsed` the days since.
- name: written quote
  asked: [On what date were they due to get our estimate?, What date did we commit to for their estimate?]
  elapsed: [How many days ago were they due to get our estimate?]
- name: replacement grinder
  asked: [On what date was their new coffee mill due?, What date did we commit to for their new coffee mill?]
  elapsed: [How many days ago was their new coffee mill due?]
- name: artwork proof
  asked: [On what date were they due to see the draft of their design?, What date did we commit to for the mock-up of their design?]
  elapsed: [How many days is it since the mock-up of their design was due?]
- name: training manual
  asked: [On what date was their staff handbook due?, What date did we commit to for their instruction book?]
  elapsed: [How many days have passed since their staff handbook was due?]
- name: engineer's report
  asked: [On what date were they due to get the technician's findings?, What date did we commit to for the technician's write-up?]
  elapsed: [How many days ago was the technician's write-up due?]
- name: sample box
  asked: [On what date was their trial pack due?, What date did we commit to for their pack of testers?]
  elapsed: [How many days is it since their trial pack was due?]
