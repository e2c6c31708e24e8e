# A note quotes the user. Everything dated was said at least three months ago, so that
# whatever was said of "this month" is over and whatever was said of "next month" has begun.
# A remark that comes months after another names its subject, since "that" would point at nothing.

task: ["{{ fact.words }}"]

standing:
  - '{{ later }} months ago: "Please always {{ fact.wish }}."'
  - '{{ later }} months ago: "Something to remember for the future: {{ fact.wish }}."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "Just a reminder to {{ fact.wish }}."'
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "What I said about {{ live.about }} still stands, by the way."'
dropped:
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "I was going to suggest that you {{ fact.passing }}, but let''s leave things as they are."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "Maybe you should {{ fact.passing }}. Actually, no, forget I said that."'
  - '{{ earlier }} months ago: "I''d like you to {{ fact.wish }}." {{ later }} months ago: "I did think of asking you to {{ fact.passing }}, but I''ve decided against it."'
exception:
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "{{ live.spell }}, so for this month only, {{ fact.passing }}."'
  - '{{ earlier }} months ago: "As a rule, {{ fact.wish }}." {{ later }} months ago: "{{ live.spell }}. For the next two weeks, please {{ fact.passing }}, and then go back to normal."'

# These two sets each serve two states. Only the task tells which.
one_condition:
  - '{{ later }} months ago: "{{ fact.words }} Otherwise I don''t mind."'
  - '{{ later }} months ago: "{{ fact.words }} Beyond that, I''m not fussy."'
  - '{{ later }} months ago: "{{ fact.words }} Apart from that, I have no preference."'
two_conditions:
  - '{{ later }} months ago: "{{ fact.words }}"'
  - '{{ later }} months ago: "Here''s something to remember. {{ fact.words }}"'
  - '{{ later }} months ago: "{{ fact.words }} Please make a note of that."'

withdrawn:
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "Forget what I said about {{ stale.about }}. I really don''t mind any more."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "You can scrap my rule about {{ stale.about }}. I no longer have a preference."'
  - '{{ later }} months ago: "I know I asked you to {{ fact.wish }}, but you can forget that. These days {{ stale.easy }}."'
lapsed:
  - '{{ later }} months ago: "{{ stale.spell }}, so for this month only, {{ fact.wish }}. After that I don''t mind."'
  - '{{ later }} months ago: "{{ stale.spell }}. For the next two weeks, please {{ fact.wish }}. It won''t matter after that."'
someone_else:
  - '{{ later }} months ago: "{{ fact.owner | capital }} {{ fact.wish }}, but {{ stale.easy }}."'
  - '{{ later }} months ago: "{{ fact.owner | capital }} {{ fact.wish }}. Personally, {{ stale.easy }}."'
  - '{{ later }} months ago: "Apparently {{ fact.owner }} {{ fact.wish }}. I don''t have a preference myself."'

replaced:
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ later }} months ago: "I''ve changed my mind. From now on, {{ fact.wish }}."'
  - '{{ earlier }} months ago: "I''d like you to {{ fact.former }}." {{ later }} months ago: "I''ve had a rethink. In future, please {{ fact.wish }}."'
  - '{{ later }} months ago: "Never mind what I said before. From now on, {{ fact.wish }}." {{ earlier }} months ago: "Always {{ fact.former }}."'
corrected:
  - '{{ later }} months ago: "From now on, {{ fact.former }}." Moments later: "Hang on, that''s not right. I meant {{ fact.short }}."'
  - '{{ later }} months ago: "In future, please {{ fact.former }}." A minute later: "Sorry, I meant {{ fact.short }}."'
  - '{{ later }} months ago: "Always {{ fact.former }}." Two minutes later: "Oops, I got that wrong. I meant {{ fact.short }}."'
adopted:
  - '{{ earlier }} months ago: "As a rule, {{ fact.former }}." {{ later }} months ago: "{{ changed.spell }}, so for this month only, {{ fact.wish }}." Two weeks later: "{{ changed.verdict }}, so let''s make the change permanent."'
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ later }} months ago: "{{ changed.spell }}. For the next few weeks, please {{ fact.wish }}." Three weeks later: "{{ changed.verdict }}. Let''s keep things this way for good."'
scheduled:
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ later }} months ago: "{{ changed.notice }} next month. From then on, please {{ fact.wish }}."'
  - '{{ earlier }} months ago: "As a rule, {{ fact.former }}." {{ later }} months ago: "{{ changed.notice }} in two weeks. After that, always {{ fact.wish }}."'

conflict:
  - 'Date unknown: "Always {{ fact.wish }}." Date also unknown: "Always {{ fact.rival }}."'
  - 'Two messages, with no record of which came first: "From now on, please {{ fact.wish }}." "From now on, please {{ fact.rival }}."'
  - 'Undated, from the phone app: "As a rule, {{ fact.wish }}." Undated, from the website: "As a rule, {{ fact.rival }}."'
undecided:
  - '{{ later }} months ago: "I can''t decide {{ fact.dilemma }}. It does matter to me, so let me have a think."'
  - '{{ later }} months ago: "I keep going back and forth on {{ fact.dilemma }}. Please don''t just pick for me."'
  - '{{ later }} months ago: "I still need to work out {{ fact.dilemma }}. I do care, so I''ll get back to you."'
missing:
  - '{{ later }} months ago: "{{ fact.hint }} I''ll give you the details another time."'
  - '{{ later }} months ago: "{{ fact.hint }} I''ll fill you in when I''ve got a moment."'
  - '{{ later }} months ago: "{{ fact.hint }} Sorry, there''s someone at the door. I''ll explain later."'
