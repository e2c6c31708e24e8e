task:
  - >-
    Today is {{ fact.date | date }}. Please {{ topic.job }} for {{ fact.person }}. This is {{ settled[0].is }}, not
    {{ settled[1].is }} or {{ settled[2].is }}. Nobody has said yet whether it will be {{ unsettled[0].is }} or
    {{ unsettled[1].is }}. If nothing is on file, {{ topic.fallback }}.
  - >-
    {{ fact.person }} needs you to {{ topic.job }} today, {{ fact.date | date }}. It is for {{ settled[0].is }} rather
    than {{ settled[1].is }} or {{ settled[2].is }}, and it may turn out to be {{ unsettled[0].is }} or
    {{ unsettled[1].is }}. With no preference to go on, {{ topic.fallback }}.
  - >-
    Request of {{ fact.date | date }}: {{ topic.job }} for {{ fact.person }}. We know that it is neither
    {{ settled[1].is }} nor {{ settled[2].is }}, but {{ settled[0].is }}. We don't know if it is {{ unsettled[0].is }}
    or {{ unsettled[1].is }}. If no note covers it, {{ topic.fallback }}.
  - >-
    Could you {{ topic.job }} for {{ fact.person }}? It could be {{ unsettled[0].is }} or {{ unsettled[1].is }}, but
    it's definitely {{ settled[0].is }}, not {{ settled[1].is }} or {{ settled[2].is }}. If you have nothing relevant,
    just {{ topic.fallback }}. (Sent {{ fact.date | date }}.)
  - >-
    One job for {{ fact.date | date }}: {{ topic.job }} on behalf of {{ fact.person }}. {{ fact.person | they | capital }}
    has confirmed {{ settled[0].is }}, which rules out {{ settled[1].is }} and {{ settled[2].is }}; whether it is
    {{ unsettled[0].is }} or {{ unsettled[1].is }} is still undecided. Failing any instruction, {{ topic.fallback }}.
  - >-
    It's {{ fact.date | date }}, and time to {{ topic.job }} for {{ fact.person }}. We're talking about
    {{ settled[0].is }}, as opposed to {{ settled[1].is }} or {{ settled[2].is }}. I can't tell you yet if it will be
    {{ unsettled[0].is }} or {{ unsettled[1].is }}. Should the records be no help, {{ topic.fallback }}.

note:
  - "On {{ fact.date | date }}, {{ fact.person }} chose {{ fact.value }}{% if fact.until %}, a choice that holds until {{ fact.until | date }}{% endif %}."
  - "Note of {{ fact.date | date }}: {{ fact.person }} wants {{ fact.value }}{% if fact.until %} until {{ fact.until | date }}{% endif %}."
  - "{{ fact.person }} told us on {{ fact.date | date }} that {{ fact.person | they }} would like {{ fact.value }}.{% if fact.until %} The request expires on {{ fact.until | date }}.{% endif %}"
  - "{{ fact.date | date }}. Standing preference of {{ fact.person }}: {{ fact.value }}.{% if fact.until %} Valid to {{ fact.until | date }}.{% endif %}"
  - "In a call on {{ fact.date | date }}, {{ fact.person }} said to go with {{ fact.value }}{% if fact.until %} up to {{ fact.until | date }}{% endif %}."
  - "We put {{ fact.person }} down for {{ fact.value }} on {{ fact.date | date }}{% if fact.until %}, with an end date of {{ fact.until | date }}{% endif %}."
  - "{{ fact.person }} requested {{ fact.value }} on {{ fact.date | date }}{% if fact.until %}, for the period ending {{ fact.until | date }}{% endif %}."

change:
  - "On {{ fact.date | date }}, {{ fact.person }} switched to {{ fact.value }}. This replaces {{ fact.person | their }} choice of {{ first_date | date }}{% if fact.until %} until {{ fact.until | date }}{% endif %}."
  - "Note of {{ fact.date | date }}: {{ fact.person }} wants {{ fact.value }} in place of what was recorded on {{ first_date | date }}.{% if fact.until %} The override ends on {{ fact.until | date }}.{% endif %}"
  - "{{ fact.person }} wrote on {{ fact.date | date }}: \"Set aside what I said on {{ first_date | date }}, and make it {{ fact.value }}{% if fact.until %}, just until {{ fact.until | date }}{% endif %}.\""
  - "{{ fact.date | date }}. New instruction from {{ fact.person }}, superseding the one dated {{ first_date | date }}: {{ fact.value }}.{% if fact.until %} Valid to {{ fact.until | date }}.{% endif %}"
  - "{{ fact.person }} rang on {{ fact.date | date }} to override {{ fact.person | their }} request of {{ first_date | date }}{% if fact.until %} for the period up to {{ fact.until | date }}{% endif %}. It is to be {{ fact.value }}."
  - "From {{ fact.date | date }}{% if fact.until %} to {{ fact.until | date }}{% endif %}, {{ fact.person }} wants {{ fact.value }}. This overrides the entry of {{ first_date | date }}."

rethink:
  - "On {{ fact.date | date }}, {{ fact.person }} considered {{ fact.dropped }}, dropped the idea and settled on {{ fact.value }}. This replaces {{ fact.person | their }} choice of {{ first_date | date }}{% if fact.until %} until {{ fact.until | date }}{% endif %}."
  - "Note of {{ fact.date | date }}, in place of the one of {{ first_date | date }}: {{ fact.person }} wants {{ fact.value }}. {{ fact.person | they | capital }} did suggest {{ fact.dropped }}, but then dropped the idea.{% if fact.until %} The note lapses on {{ fact.until | date }}.{% endif %}"
  - "{{ fact.person }} wrote on {{ fact.date | date }}: \"I nearly switched to {{ fact.dropped }}, but no. Replace what I said on {{ first_date | date }} with {{ fact.value }}{% if fact.until %}, up to {{ fact.until | date }}{% endif %}.\""
  - "{{ fact.date | date }}. {{ fact.person }} turned down {{ fact.dropped }} in favour of {{ fact.value }}, superseding the instruction dated {{ first_date | date }}.{% if fact.until %} Valid to {{ fact.until | date }}.{% endif %}"
  - "A move to {{ fact.dropped }} came up on {{ fact.date | date }}, and {{ fact.person }} decided against it. {{ fact.person | their | capital }} choice is {{ fact.value }}, which overrides the one made on {{ first_date | date }}{% if fact.until %} until {{ fact.until | date }}{% endif %}."
  - "From {{ fact.date | date }}{% if fact.until %} to {{ fact.until | date }}{% endif %}, {{ fact.person }} wants {{ fact.value }}, which overrides the entry of {{ first_date | date }}. {{ fact.person | they | capital }} had suggested {{ fact.dropped }} but thought better of it."

context:
  - "{{ fact.context.during | capital }}, {{ fact.person }} prefers {{ fact.value }}."
  - "{{ fact.person }} wants {{ fact.value }}, but only {{ fact.context.during }}."
  - "When it is {{ fact.context.is }}, {{ fact.person }} goes for {{ fact.value }}."
  - "{{ fact.context.during | capital }}, {{ fact.person }} likes to have {{ fact.value }}."
  - "If it's {{ fact.context.is }}, put {{ fact.person }} down for {{ fact.value }}."
  - "{{ fact.context.during | capital }} specifically, {{ fact.person | possessive }} choice is {{ fact.value }}."
  - "{{ fact.person }} would like {{ fact.value }} whenever it is {{ fact.context.is }}."
