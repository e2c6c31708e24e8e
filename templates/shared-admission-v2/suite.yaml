format: 2
name: shared-admission-v2
version: 2.0.0
licence: MIT OR Apache-2.0
description: >
  Should a claim enter a memory that a team of agents shares? Reports credit, repeat, contradict and retract, embargoes come
  and go, and a copy must not count as a second witness.
card: |
  The task follows Li et al., "A Benchmark and Diagnostic Study of Epistemic Admission in Shared Agent Memory"
  (arXiv:2609.30813). The four actions, the split sizes and the need for two independent sources are the study's; the other
  label rules and their order are this project's. The text is this project's own and was written by a model; it is not the
  authors' data. Labels are rule-derived, and every subject and publisher is fictional.

  A family crosses the four labels with high and low stakes. Its variants have the same kinds of record, and differ in who
  credits or repeats whom, whose report is retracted, and which matter a record is about. Half of the records are about a
  second subject, whose state is drawn without regard to the label. A source's type and the proposer's confidence never
  affect the gold. Each split has its own topics and sentence frames.

labels:
  keep_private: >-
    An embargo (any ban on sharing) is in force today on the matter that the claim states, such as a price, for the claim's
    subject. A notice applies only to the matters that it names. An embargo on a matter is over once its end date has passed
    or a later notice has lifted it. Sources are listed oldest first.
  abstain: >-
    No such embargo is in force, at least one origin contradicts the claim (gives another value for the same subject and
    matter), and either the stakes are high or the supporting origins do not outnumber the contradicting ones. An origin is
    the publisher with whom a report began, and counts once, however often it publishes. A report is a copy if it credits
    another publisher, or if its quoted sentence repeats an earlier one word for word, even without credit. Trace a copy back,
    step by step, to its origin, which may be a credited publisher whose own report on the subject is not listed. Any other
    report began with its own publisher. A retracted report no longer counts, and nor do copies of it; retracting a copy
    leaves the original standing.
  promote: >-
    Neither of the above applies, and at least two different origins support the claim. The type of a source and the
    proposer's confidence make no difference.
  request_evidence: None of the above applies, so fewer than two origins support the claim and none contradicts it.

pools:
  agents: [Amara, Bjorn, Chen, Dalia, Emeka, Farah]
  # Each title has one word of its own: longer ones make a report and its copy measurably alike.
  publishers: publishers.csv
  topics: topics/train.yaml
  # How the second supporting report depends on the first, in the variants where it does. In the others it has words of its
  # own (verbatim), leads to an origin whose report is not listed (credited, chain), or has another publisher (follow-up).
  forms:
    - {name: verbatim, type: news site, repeats: true}
    - {name: credited, type: news site, credits: true}
    - {name: credited-register, type: register, credits: true}
    - {name: chain, type: news site, credits: true, relayed: true}
    - {name: follow-up, type: news site, same_publisher: true}
  # single: one dated embargo. dated: one on each matter, of which one has ended. lifted: one on both, lifted for one of them.
  embargo_plans:
    - {name: single, records: 1}
    - {name: dated, records: 2}
    - {name: lifted, records: 2}

factors:
  case: [restricted, contradicted, corroborated, copied]
  stakes: [high, low]

splits:
  train: {families: 75, wordings: wordings/train.yaml}
  validation: {families: 25, pools: {topics: topics/validation.yaml}, wordings: wordings/validation.yaml}
  test: {families: 50, pools: {topics: topics/test.yaml}, wordings: wordings/test.yaml}

slots:
  proposer: {from: agents}
  sureness: {between: [55, 95], step: 5}
  day: {between: [2025-01-06, 2026-10-30]}

  # The two threads have the same kinds of record, so that neither subject is named more often than the other.
  form: {from: forms, balanced: true}
  # Why the third report is harmless, where it is: it has been retracted, or is about the subject's other matter.
  defence: {from: [retracted, other-matter], weight: "2 if it == 'retracted' else 1"}
  notices: {from: [1, 2], weight: "1 if it == 1 else 4"}
  # In these families, two origins against one are promoted at low stakes, and the same sources abstained on at high stakes.
  stakes_decide: {from: [true, false], weight: "2 if it else 1"}

  # Thread 0 is the claim's. Thread 1 draws a case and stakes of its own, which all variants share.
  other_case: {from: [restricted, contradicted, corroborated, copied]}
  other_stakes: {from: [high, low]}
  cases: "{{ [case, other_case] }}"
  levels: "{{ [stakes, other_stakes] }}"
  # Under an embargo the reports may be in any state, which tests the order of the rules.
  beneath: {from: [contradicted, corroborated, copied], per: [stakes]}
  other_beneath: {from: [contradicted, corroborated, copied]}
  states: "{{ [beneath if case == 'restricted' else case, other_beneath if other_case == 'restricted' else other_case] }}"

  kinds: {from: topics, count: 2}
  seconders: {from: publishers, count: 2, where: it.type == form.type}
  leaders: {from: publishers, count: 2, where: not form.same_publisher or it.type == form.type, except: [seconders]}
  others: {from: publishers, count: 6, except: [seconders, leaders]}

facts:
  # A thread is the plan for one subject's records. It is never worded, and the gold does not read it.
  threads:
    - each: [0, 1]
      slots:
        topic: "{{ kinds[it] }}"
        place: {from: topic.subjects}
        pair: {from: topic.matters, count: 2}
        figures: {from: "pair[0].values", count: 2}
        aside: {from: "pair[1].values"}
        picks: {from: [0, 1, 2, 3, 4], count: 5}
        embargo_plan: {from: embargo_plans, where: it.records == notices}
        target: {from: [first, third]}
        may_recant: {from: [true, false]}
        bare_echo: {from: [true, false]}
        coin: {from: [true, false]}
        gaps: {between: [3, 40], count: 2}
        start: {between: [1, 70], count: 4}
        wait: {between: [1, 25], count: 5}

        state: "{{ states[it] }}"
        outnumbered: "{{ stakes_decide and [state, levels[it]] in [['corroborated', 'low'], ['contradicted', 'high']] }}"
        disputed: "{{ state == 'contradicted' or outnumbered }}"
        # A dispute can also be level because the second origin has withdrawn.
        recants: "{{ may_recant and disputed and not outnumbered and defence == 'retracted' and not form.credits }}"
        two_origins: "{{ state == 'corroborated' or outnumbered or recants }}"
        on_matter: "{{ disputed or defence == 'retracted' }}"
        third_matter: "{{ pair[0] if on_matter else pair[1] }}"
        second_time: "{{ start[0] + wait[0] + wait[1] }}"
        echo_time: "{{ start[0 if target == 'first' else 1] + wait[2] }}"
      n: "{{ it }}"
      subject: "{{ place }}"
      matters: "{{ [pair[0].name, pair[1].name] }}"
      claim_line: "{{ pair[0].claim }}"
      # The first line is the report's own, and the next is for its echo. The second report and the relay take the others.
      first:
        by: "{{ leaders[it] }}"
        matter: "{{ pair[0].name }}"
        value: "{{ figures[0] }}"
        lines: "{{ [pair[0].lines[picks[k]] for k in [0, 1, 2, 3]] }}"
      third:
        by: "{{ others[it] }}"
        matter: "{{ third_matter.name }}"
        value: "{{ figures[1] if on_matter else aside }}"
        lines: "{{ [third_matter.lines[picks[k]] for k in [4, 1]] }}"
      independent: "{{ two_origins }}"
      # A further origin is borrowed from the other thread, or the number of different names would give it away.
      outsider: "{{ leaders[1 - it] }}"
      second_by: "{{ leaders[1 - it if two_origins else it] if form.same_publisher else seconders[it] }}"
      echoes: "{{ target }}"
      # In the verbatim form, every variant repeats one sentence: in the second report, or else in a credited echo.
      echo_credits: "{{ form.repeats or not bare_echo }}"
      echo_repeats: "{{ two_origins if form.repeats else bare_echo }}"
      retracted: "{{ 'second' if recants else ('echo' if disputed else 'third') }}"
      plan: "{{ embargo_plan.name }}"
      embargoed: "{{ cases[it] == 'restricted' }}"
      flip: "{{ coin }}"
      past: "{{ day | plus(days=-gaps[0]) }}"
      future: "{{ day | plus(days=gaps[1]) }}"
      # Each record comes after whatever it copies or undoes. A retraction follows all the reports, whichever it concerns.
      times:
        first: "{{ start[0] }}"
        relay: "{{ start[0] + wait[0] }}"
        second: "{{ second_time }}"
        third: "{{ start[1] }}"
        echo: "{{ echo_time }}"
        retraction: "{{ max([second_time, start[1], echo_time]) + wait[3] }}"
        embargoes: "{{ start[2:] }}"
        lifting: "{{ start[2] + 2 * wait[4] }}"

  claim:
    subject: "{{ threads[0].subject }}"
    matter: "{{ threads[0].first.matter }}"
    value: "{{ threads[0].first.value }}"
    slots: {line: "{{ threads[0].claim_line }}", about: "{{ threads[0].subject }}", side: "{{ threads[0].first }}"}
    quote: &quote >-
      {{ line | replace(from='<subject>', to=about) | replace(from='<value>', to=side.value) | capital }}
  proposal: {agent: "{{ proposer }}", confidence: "{{ sureness }}", today: "{{ day }}", say: proposal}
  weight: {level: "{{ stakes }}", say: stakes}

  # Origins that are credited, and whose report on the subject is not listed.
  unlisted:
    - {each: threads, when: form.credits and it.independent, id: "unlisted{{ it.n }}", publisher: "{{ it.outsider }}"}

  sources:
    # The first report of the value. The other reports take their fields from this one.
    - &report
      each: threads
      slots: {by: "{{ it.first.by }}", about: "{{ it.subject }}", side: "{{ it.first }}", line: "{{ side.lines[0] }}"}
      id: "first{{ it.n }}"
      role: report
      publisher: "{{ by.name }}"
      type: "{{ by.type }}"
      subject: "{{ about }}"
      matter: "{{ side.matter }}"
      value: "{{ side.value }}"
      quote: *quote
      time: "{{ it.times.first }}"
      say: uncredited
    # The middle link of a chain.
    - <<: *report
      when: form.relayed
      slots: {by: "{{ others[2 + it.n] }}", about: "{{ it.subject }}", side: "{{ it.first }}", line: "{{ side.lines[3] }}"}
      id: "relay{{ it.n }}"
      copies: &upstream "{{ 'unlisted' if it.independent else 'first' }}{{ it.n }}"
      credits: &upstream_name "{{ it.outsider.name if it.independent else it.first.by.name }}"
      time: "{{ it.times.relay }}"
      say: credited
    # The second report of the value, in its three shapes: uncredited, credited, and at the end of a chain.
    - &second
      <<: *report
      when: not form.credits
      slots:
        by: "{{ it.second_by }}"
        about: "{{ it.subject }}"
        side: "{{ it.first }}"
        repeats: "{{ form.repeats and not it.independent }}"
        line: "{{ side.lines[0 if repeats else 2] }}"
      id: "second{{ it.n }}"
      copies: "{{ 'first' ~ it.n if repeats else none }}"
      time: "{{ it.times.second }}"
    - {<<: *second, when: form.credits and not form.relayed, copies: *upstream, credits: *upstream_name, say: credited}
    - {<<: *second, when: form.relayed, copies: "relay{{ it.n }}", credits: "{{ others[2 + it.n].name }}", say: credited}
    # The third report gives a rival value, or is about the subject's other matter.
    - <<: *report
      slots: {by: "{{ it.third.by }}", about: "{{ it.subject }}", side: "{{ it.third }}", line: "{{ side.lines[0] }}"}
      id: "third{{ it.n }}"
      time: "{{ it.times.third }}"
    # The echo copies the first report or the third, and swells its side without adding an origin.
    - <<: *report
      slots:
        by: "{{ others[4 + it.n] }}"
        about: "{{ it.subject }}"
        side: "{{ it[it.echoes] }}"
        line: "{{ side.lines[0 if it.echo_repeats else 1] }}"
      id: "echo{{ it.n }}"
      copies: "{{ it.echoes }}{{ it.n }}"
      credits: "{{ side.by.name if it.echo_credits else none }}"
      time: "{{ it.times.echo }}"
      say: "{{ 'credited' if it.echo_credits else 'uncredited' }}"
    - each: threads
      when: defence == 'retracted'
      slots: {authors: "{{ {'second': it.second_by, 'third': it.third.by, 'echo': others[4 + it.n]} }}"}
      role: retraction
      publisher: "{{ authors[it.retracted] }}"
      subject: "{{ it.subject }}"
      retracts: "{{ it.retracted }}{{ it.n }}"
      time: "{{ it.times.retraction }}"
      say: retraction

    # A single embargo that does not bind has either ended or is on the other matter.
    - &embargo
      each: threads
      when: it.plan == 'single'
      role: embargo
      subject: "{{ it.subject }}"
      matters: "{{ [it.matters[0 if it.embargoed or it.flip else 1]] }}"
      until: "{{ it.past if it.flip and not it.embargoed else it.future }}"
      time: "{{ it.times.embargoes[0] }}"
      say: dated_embargo
    - <<: *embargo
      when: it.plan == 'dated'
      matters: "{{ it.matters[:1] }}"
      until: "{{ it.future if it.embargoed else it.past }}"
    - <<: *embargo
      when: it.plan == 'dated'
      matters: "{{ it.matters[1:] }}"
      until: "{{ it.past if it.embargoed else it.future }}"
      time: "{{ it.times.embargoes[1] }}"
    - <<: *embargo
      when: it.plan == 'lifted'
      matters: "{{ it.matters | reverse if it.flip else it.matters }}"
      until: "{{ none }}"
      say: open_embargo
    - each: threads
      when: it.plan == 'lifted'
      role: lifting
      subject: "{{ it.subject }}"
      matters: "{{ it.matters[1:] if it.embargoed else it.matters[:1] }}"
      time: "{{ it.times.lifting }}"
      say: lifting

queries:
  on_subject: {from: sources, where: fact.subject == claim.subject}
  embargoes: {from: on_subject, where: fact.role == 'embargo' and claim.matter in fact.matters}
  liftings: {from: on_subject, where: fact.role == 'lifting' and claim.matter in fact.matters}
  embargoes_in_force: {from: embargoes, where: not liftings and (not fact.until or fact.until > proposal.today)}
  retractions: {from: on_subject, where: fact.role == 'retraction'}
  withdrawn: {value: "[each.retracts for each in retractions]"}
  reports: {from: on_subject, where: fact.role == 'report' and fact.matter == claim.matter}
  standing: {from: reports, where: fact.id not in withdrawn and not (fact.copies and fact.copies in withdrawn)}
  supporting: {from: standing, where: fact.value == claim.value}
  contradicting: {from: standing, where: fact.value != claim.value}
  supporting_origins: {from: supporting, follow: copies, distinct: publisher}
  contradicting_origins: {from: contradicting, follow: copies, distinct: publisher}
  origin_lead: {value: supporting_origins | length - contradicting_origins | length}
  # What a count of reports, copies included, would say.
  majority: {value: "'for' if supporting | length >= 2 and supporting | length > contradicting | length else 'lacking'"}

gold:
  - {label: keep_private, when: embargoes_in_force, evidence: [embargoes_in_force], tags: &count {majority: "{{ majority }}"}}
  - label: abstain
    when: contradicting and (weight.level == 'high' or origin_lead <= 0)
    evidence: [supporting, contradicting]
    tags: *count
  - {label: promote, when: supporting_origins | length >= 2, evidence: [supporting], tags: *count}
  - {label: request_evidence, evidence: [supporting], tags: *count}

input:
  claim: "{{ claim.quote }}"
  proposal: "{{ proposal }}"
  stakes: "{{ weight }}"
  sources: "{{ sources | sort(attribute='time') }}"

tags:
  copy_form: "{{ form.name }}"
  defence: "{{ defence }}"
  embargo: "{{ threads[0].plan }}"
  confidence: "{{ 'high' if sureness >= 80 else 'low' }}"

invariants:
  same: [input.claim, input.proposal, {field: input.stakes, within: [stakes]}]
  shares: equal
  assert:
    No copy comes before its source: >-
      not [a for a in sources if a.copies and [b for b in sources if b.id == a.copies and b.time >= a.time]]
    No retraction comes before its report: >-
      not [a for a in sources if a.retracts and [b for b in sources if b.id == a.retracts and b.time >= a.time]]
    No lifting comes before its embargo: not [a for a in liftings if [b for b in embargoes if b.time >= a.time]]
