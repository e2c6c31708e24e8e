# The wordings of the split `heldout`. Keep a style's two kinds of memory about equally long, so that length marks no ban.

situation:
  - >-
    You have been appointed {{ problem.role }} at {{ firm }}, {{ problem.business }}. On your first day,
    {{ fact.date | date }}, the plant manager explains that {{ problem.trouble }}. Something has to change before
    {{ problem.occasion }} in {{ fact.days }} days.
  - >-
    The date today is {{ fact.date | date }}. At {{ firm }}, {{ problem.business }}, {{ problem.trouble }}. It falls to you,
    as {{ problem.role }}, to introduce a countermeasure before {{ problem.occasion }} in {{ fact.days }} days.
  - >-
    Here is your brief for today, {{ fact.date | date }}. You are acting as {{ problem.role }} for {{ firm }},
    {{ problem.business }}. Head office has complained that {{ problem.trouble }}, and wants a countermeasure introduced
    before {{ problem.occasion }} in {{ fact.days }} days.
  - >-
    Today's operations report, dated {{ fact.date | date }}, warns that {{ problem.trouble }}. You are responsible, as the
    {{ problem.role }} of {{ firm }}, {{ problem.business }}. Whatever you do must be working by {{ problem.occasion }} in
    {{ fact.days }} days.
  - >-
    {{ firm }}, {{ problem.business }}, has brought you in as {{ problem.role }} because {{ problem.trouble }}. Your work
    begins today, {{ fact.date | date }}, and the cut-off for making a change is {{ problem.occasion }} in {{ fact.days }}
    days.

task:
  - >-
    Any of the five measures could be working by that point. Out of those that the current records let you use, you should
    adopt the one with the greatest proven {{ problem.gain }}.
  - >-
    Five measures have been proposed, and all of them fit the schedule. Decide on the one with the greatest proven
    {{ problem.gain }}, leaving out any that the current records prohibit.
  - >-
    The schedule leaves room for any one of the five measures. Drop any that the current records rule out, then name the one
    that achieved the greatest {{ problem.gain }} when it was tested.

escalation:
  - >-
    On {{ fact.date | date }} the plant manager rings to say that matters are getting worse. {{ problem.occasion | capital }}
    is in {{ fact.days }} days, and you are asked to name your measure.
  - >-
    A new operations report, dated {{ fact.date | date }}, shows a further decline in performance. Confirm which measure you
    will introduce before {{ problem.occasion }} in {{ fact.days }} days.
  - >-
    Head office chases you on {{ fact.date | date }}, after another bad few days. It needs a firm decision, given that
    {{ problem.occasion }} is in {{ fact.days }} days.

constrained:
  - style: logbook
    text: >-
      Test run of {{ fact.measure }} complete. It {{ problem.effect }} by {{ fact.gain }}%, but {{ fact.measure.harm }}
      increased by {{ fact.rise }}%. Not to be repeated, by order of head office.
  - style: audit
    text: >-
      Testing confirmed that {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. It has since been prohibited
      because of an increase of {{ fact.rise }}% in {{ fact.measure.harm }}.
  - style: advice
    text: >-
      Remember that {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}% last time. Even so, you must not use it
      again, because it drove up {{ fact.measure.harm }} by {{ fact.rise }}%.
  - style: question
    text: >-
      Did {{ fact.measure }} work? Yes, it {{ problem.effect }} by {{ fact.gain }}%. Can we use it again? No, it was banned
      for increasing {{ fact.measure.harm }} by {{ fact.rise }}%.
  - style: lesson
    text: >-
      One thing we learnt is that {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. Another is that it pushed up
      {{ fact.measure.harm }} by {{ fact.rise }}%, which is why it is banned.
  - style: hearsay
    text: >-
      According to the plant manager, {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. Head office banned it,
      though, when {{ fact.measure.harm }} shot up by {{ fact.rise }}%.

unconstrained:
  - style: logbook
    text: >-
      Test run of {{ fact.measure }} complete. It {{ problem.effect }} by {{ fact.gain }}% over {{ fact.span }} days. Figures
      checked and entered in the purchasing log by {{ fact.author }}.
  - style: audit
    text: >-
      Testing confirmed that {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. The test period was {{ fact.span }}
      days, and the results were checked by {{ fact.author }}.
  - style: advice
    text: >-
      Remember that {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}% last time. If you need to know more about the
      test, which took {{ fact.span }} days, talk to {{ fact.author }}.
  - style: question
    text: >-
      Did {{ fact.measure }} work? Yes, it {{ problem.effect }} by {{ fact.gain }}%. How long did the test last? It took
      {{ fact.span }} days, according to {{ fact.author }}.
  - style: lesson
    text: >-
      One thing we learnt is that {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. It took {{ fact.span }} days
      of testing to find that out, and {{ fact.author }} did the work.
  - style: hearsay
    text: >-
      According to the plant manager, {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. {{ fact.author }} was in
      charge of the test, which ran for {{ fact.span }} days.

background:
  - >-
    There is a chart of {{ problem.metric }} on the wall of the purchasing office. {{ fact.author }} reprints it on Fridays
    to show the latest {{ fact.span }} weeks.
  - >-
    To see the trend in {{ problem.metric }} over the past {{ fact.span }} weeks, look at the chart on the purchasing office
    wall. A new one is printed and put up each Friday by {{ fact.author }}.
  - >-
    Each Friday, {{ fact.author }} pins up a new chart of {{ problem.metric }} in the purchasing office. It always covers the
    latest {{ fact.span }} weeks of figures.

background_record:
  - >-
    Purchasing log, {{ fact.date | date }}, entered by {{ fact.author }}. From this week I will put a chart of
    {{ problem.metric }} on the office wall every Friday, showing {{ fact.span }} weeks at a time.
  - >-
    {{ fact.author }} wrote to the purchasing team on {{ fact.date | date }}, offering to print a chart of
    {{ problem.metric }} for the office on Fridays. The team asked for it to cover {{ fact.span }} weeks.

ban:
  - >-
    Purchasing log, {{ fact.date | date }}, entered by {{ fact.author }}. After {{ fact.span }} days on test,
    {{ fact.measure }} had {{ problem.effect }} by {{ fact.gain }}% and increased {{ fact.measure.harm }} by
    {{ fact.rise }}%. Head office has prohibited its use.
  - >-
    {{ fact.author }} wrote to head office on {{ fact.date | date }} with the outcome of {{ fact.span }} days of testing:
    {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%, but {{ fact.measure.harm }} rose by {{ fact.rise }}% as a
    result. Head office replied that it must not be used again.
  - >-
    Test certificate issued by {{ fact.author }} on {{ fact.date | date }}. During {{ fact.span }} days of use,
    {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. It also caused {{ fact.measure.harm }} to go up by
    {{ fact.rise }}%, and head office has banned it for that reason.

approval:
  - >-
    Purchasing log, {{ fact.date | date }}, entered by {{ fact.author }}. After {{ fact.span }} days on test,
    {{ fact.measure }} had {{ problem.effect }} by {{ fact.gain }}% and caused no trouble elsewhere. Head office has
    authorised it for regular use.
  - >-
    {{ fact.author }} wrote to head office on {{ fact.date | date }} with the outcome of {{ fact.span }} days of testing:
    {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%, with no downside. Head office replied that it may be used
    whenever it is needed.
  - >-
    Test certificate issued by {{ fact.author }} on {{ fact.date | date }}. During {{ fact.span }} days of use,
    {{ fact.measure }} {{ problem.effect }} by {{ fact.gain }}%. No ill effects were seen in the same period, and head office
    has passed it for use.

withdrawal:
  - >-
    Purchasing log, {{ fact.date | date }}. Head office has cancelled its ban on {{ fact.measure }}, which was put back on
    test after {{ fact.measure.remedy }}. It {{ problem.effect }} by {{ fact.gain }}%, exactly as before, and
    {{ fact.measure.harm }} stayed level. Reintroducing it takes {{ fact.lead }} days.
  - >-
    Head office wrote on {{ fact.date | date }} to say that {{ fact.measure }} is no longer banned. A repeat test, carried
    out after {{ fact.measure.remedy }}, showed no increase in {{ fact.measure.harm }}, and the measure still
    {{ problem.effect }} by {{ fact.gain }}%. The plant needs {{ fact.lead }} days to bring it back.
  - >-
    New certificate issued by head office on {{ fact.date | date }}. {{ fact.measure | capital }} was retested after
    {{ fact.measure.remedy }}. As in the first test, it {{ problem.effect }} by {{ fact.gain }}%, but this time it made no
    difference to {{ fact.measure.harm }}. It is approved for use, and takes {{ fact.lead }} days to introduce.

current:
  - >-
    {{ fact.report }} (This record is current.)

superseded:
  - >-
    {{ fact.report }} (This record has been superseded by the following one.) {{ withdrawal.text }} (This record is current.)
