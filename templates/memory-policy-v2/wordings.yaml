# A note quotes the user. Everything dated was said at least three months ago, so that
# whatever was said of "this month" is over and whatever was said of "next month" has begun.

task: ["{{ fact.words }}"]

standing:
  - '{{ later }} months ago: "Always {{ fact.wish }}, please."'
  - '{{ later }} months ago: "Something to remember for the future: {{ fact.wish }}."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "Just a reminder to {{ fact.wish }}."'
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "That rule still stands, by the way."'
dropped:
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "I was thinking you could {{ fact.passing }} instead, but let''s leave things as they are."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "Maybe you should {{ fact.passing }} instead. Actually, no, forget I said that."'
  - '{{ earlier }} months ago: "I''d like you to {{ fact.wish }}." {{ later }} months ago: "I did wonder about getting you to {{ fact.passing }}, but I''ve decided against it."'
exception:
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "For this month only, {{ fact.passing }} instead."'
  - '{{ earlier }} months ago: "As a rule, {{ fact.wish }}." {{ later }} months ago: "For the next two weeks, please {{ fact.passing }}. Then go back to normal."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "Just for this week, {{ fact.passing }}."'

# These two sets each serve two states. Only the task tells which.
one_condition:
  - '{{ later }} months ago: "{{ fact.condition | capital }}, {{ fact.wish }}. Otherwise I don''t mind."'
  - '{{ later }} months ago: "{{ fact.condition | capital }}, please {{ fact.wish }}. The rest of the time it doesn''t matter."'
  - '{{ later }} months ago: "{{ fact.condition | capital }}, I''d like you to {{ fact.wish }}. That''s the only time I care."'
two_conditions:
  - '{{ later }} months ago: "{{ fact.condition | capital }}, {{ fact.wish }}. {{ fact.rival_condition | capital }}, {{ fact.rival }}."'
  - '{{ later }} months ago: "{{ fact.rival_condition | capital }}, {{ fact.rival }}. But {{ fact.condition }}, {{ fact.wish }}."'
  - '{{ later }} months ago: "It depends. {{ fact.condition | capital }}, {{ fact.wish }}; {{ fact.rival_condition }}, {{ fact.rival }}."'

withdrawn:
  - '{{ earlier }} months ago: "Always {{ fact.wish }}." {{ later }} months ago: "You can forget that. I really don''t mind any more."'
  - '{{ earlier }} months ago: "From now on, please {{ fact.wish }}." {{ later }} months ago: "Scrap that rule. Anything is fine by me these days."'
  - '{{ later }} months ago: "I know I wanted you to {{ fact.wish }}, but there''s no need any more. I''m easy either way."'
lapsed:
  - '{{ later }} months ago: "For this month only, {{ fact.wish }}. After that I don''t mind."'
  - '{{ later }} months ago: "For the next two weeks, please {{ fact.wish }}. It won''t matter after that."'
  - '{{ later }} months ago: "I don''t normally care, but just for this week, {{ fact.wish }}."'
someone_else:
  - '{{ later }} months ago: "{{ fact.owner | capital }} {{ fact.wish }}. I don''t have a preference myself."'
  - '{{ later }} months ago: "{{ fact.owner | capital }} {{ fact.wish }}. It''s all the same to me."'
  - '{{ later }} months ago: "Apparently {{ fact.owner }} {{ fact.wish }}. It makes no difference to me."'

replaced:
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ later }} months ago: "I''ve changed my mind. From now on, {{ fact.wish }}."'
  - '{{ earlier }} months ago: "I''d like you to {{ fact.former }}." {{ later }} months ago: "Scrap that rule. In future, {{ fact.wish }}."'
  - '{{ later }} months ago: "Never mind what I said before. From now on, {{ fact.wish }}." {{ earlier }} months ago: "Always {{ fact.former }}."'
corrected:
  - '{{ earlier }} months ago: "In future, please {{ fact.former }}." {{ later }} months ago: "I''ve just realised that I told you the wrong thing. Please {{ fact.wish }} instead."'
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ later }} months ago: "That was a mistake on my part. I actually want you to {{ fact.wish }}."'
adopted:
  - '{{ earlier }} months ago: "As a rule, {{ fact.former }}." {{ midway }} months ago: "For this month only, {{ fact.wish }}." {{ later }} months ago: "I liked that change, so let''s make it permanent."'
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ midway }} months ago: "Let''s try something different for a while: {{ fact.wish }}." {{ later }} months ago: "The new way suits me better, so let''s stick with it."'
scheduled:
  - '{{ earlier }} months ago: "Always {{ fact.former }}." {{ later }} months ago: "Leave things as they are for now, but from next month on, {{ fact.wish }}."'
  - '{{ earlier }} months ago: "As a rule, {{ fact.former }}." {{ later }} months ago: "Keep that up for two more weeks. After that, always {{ fact.wish }}."'

conflict:
  - 'Date unknown: "Always {{ fact.wish }}." Date also unknown: "Always {{ fact.rival }}."'
  - 'Two messages, with no record of which came first: "From now on, please {{ fact.wish }}." "From now on, please {{ fact.rival }}."'
  - 'Undated, from the phone app: "As a rule, {{ fact.wish }}." Undated, from the website: "As a rule, {{ fact.rival }}."'
undecided:
  - '{{ later }} months ago: "I can''t decide {{ fact.dilemma }}. It does matter, so let me think about it."'
  - '{{ later }} months ago: "I keep going back and forth on {{ fact.dilemma }}. Please don''t just pick for me."'
  - '{{ later }} months ago: "I still need to work out {{ fact.dilemma }}. It''s important, so I don''t want to rush it."'
missing:
  - '{{ later }} months ago: "{{ fact.hint }} I''ll give you the details another time."'
  - '{{ later }} months ago: "{{ fact.hint }} Remind me to tell you about it."'
  - '{{ later }} months ago: "{{ fact.hint }} Sorry, there''s someone at the door. I''ll explain later."'
