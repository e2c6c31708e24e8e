# What the desk may promise. `asked` wants the date, and `elapsed` the days since.
- name: written quote
  asked: [On what date was their quotation due?, What date did we commit to for their quotation?]
  elapsed: [How many days ago was their quotation due?]
- name: replacement grinder
  asked: [On what date was their new grinder due?, What date did we commit to for their new grinder?]
  elapsed: [How many days ago was their new grinder due?]
- name: artwork proof
  asked: [On what date were they due to get the proof of their artwork?, What date did we commit to for the proof of their artwork?]
  elapsed: [How many days is it since the proof of their artwork was due?]
- name: barista manual
  asked: [On what date was their barista handbook due?, What date did we commit to for their barista handbook?]
  elapsed: [How many days have passed since their barista handbook was due?]
- name: engineer's report
  asked: [On what date were they due to get the report from the engineer?, What date did we give them for the engineer's write-up?]
  elapsed: [How many days ago were they due to get the engineer's write-up?]
- name: sample box
  asked: [On what date were their samples due?, What date did we commit to for their box of samples?]
  elapsed: [How many days is it since their samples were due?]
