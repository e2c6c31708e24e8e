use crate::{
    audit::{Audit, Outcome, rules::Rule},
    dataset::flaw::Fault,
    format::{
        fact::Fact,
        item::{History, Item},
        report::Finding,
    },
    support::{
        calendar::{self, words, wrong_weekday},
        digest, json,
    },
};

pub(crate) const RULE: Rule = Rule {
    name: "timeline",
    summary: "Dates, weekdays, day counts or assertions that disagree.",
    doc: "A history's conversations must be in order, differ from each other, and carry their date's weekday. A question \
          (its `input.date`, or the `date` of one of its facts) must not come before its evidence. A fact must not come \
          before the one that it `replaces` or `copies`. In any text, a weekday beside a date must match that date. If a \
          fact has a `date` and a `due`, \"in N days\" or \"in N weeks\" must be the time between them. Every condition \
          under `invariants.assert` must hold. In data of the LongMemEval and LoCoMo layouts, no session may repeat \
          another or be dated after the day of its question, and weekdays must match their dates.",
    help: "compute dates and durations from one another, with `plus` and `days_until`, and generate the suite again",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    if audit.dataset.has_histories {
        let kinds = [
            (Fault::AskedEarly, "early", "the question comes before its history"),
            (Fault::RepeatedSession, "repeat", "a session is repeated"),
            (Fault::WrongWeekday, "weekday", "a weekday is not its date's"),
            (Fault::SessionDates, "dates", "the sessions and their dates do not agree"),
        ];
        return Ok(audit.flawed(&kinds, "correct the dates, or remove the session"));
    }
    let generated = audit.generated()?;
    let in_history: indexmap::IndexMap<&String, Option<String>> =
        generated.histories.iter().map(|(id, (history, _))| (id, history_fault(history))).collect();
    let items = || generated.items.iter().enumerate();
    let own = items().filter_map(|(row, item)| Some((row, item_fault(item, generated.history(item))?)));
    let inherited = items().filter_map(|(row, item)| {
        Some((
            row,
            format!(
                "in its context {}, {}",
                item.context.as_ref()?,
                in_history.get(item.context.as_ref()?)?.as_ref()?
            ),
        ))
    });
    let mut findings: Vec<Finding> =
        audit.faulty(own, |items| format!("the dates disagree in {items}"), RULE.help).into_iter().collect();
    if let Some(mut finding) = audit.faulty_as(
        "history",
        inherited,
        |items| format!("the history of {items} is inconsistent"),
        RULE.help,
    ) {
        let lines = generated
            .histories
            .iter()
            .filter_map(|(id, (_, origin))| Some(audit.line(*origin, Some(id), in_history[id].as_ref()?)));
        finding.locations.splice(..0, lines.take(3));
        findings.push(finding);
    }
    for (at, (claim, condition)) in generated.suite.invariants.assertions.iter().enumerate() {
        let failing = items()
            .filter(|&(row, _)| audit.rederived[row].as_ref().is_ok_and(|again| again.failed.contains(&at)));
        let finding = audit.faulty_as(
            &assertion_kind(claim),
            failing.map(|(row, _)| (row, String::new())),
            |items| format!("the assertion \"{claim}\" fails in {items}"),
            "narrow the draws until it holds",
        );
        findings.extend(finding.map(|finding| finding.citing(&condition.place)));
    }
    Ok(findings)
}

/// Each assertion is a kind of its own, so that a baseline does not take one for another.
pub(crate) fn assertion_kind(claim: &str) -> String {
    format!("assertion-{}", &digest::sha256(claim.as_bytes())[..8])
}

fn history_fault(history: &History) -> Option<String> {
    let mut seen = foldhash::HashMap::default();
    let mut records = foldhash::HashMap::default();
    for (at, record) in history.records.iter().enumerate() {
        let id = &record.id;
        let Some(date) = calendar::parse(&record.date) else {
            return Some(format!("{id} has no valid date"));
        };
        if record.weekday != calendar::weekday(date) {
            return Some(format!(
                "{id} says {}, and {date} is a {}",
                record.weekday,
                calendar::weekday(date)
            ));
        }
        if let Some(first) =
            seen.insert(&record.turns, id).or(records.insert(id.as_str(), record).map(|first| &first.id))
        {
            return Some(format!("{id} repeats the conversation {first}"));
        }
        if at > 0 && record.date < history.records[at - 1].date {
            return Some(format!("{id} is dated before the conversation above it"));
        }
        if let Some(fault) = record.turns.iter().find_map(|turn| wrong_weekday(&turn.text)) {
            return Some(format!("{id} {fault}"));
        }
    }
    let facts = &history.facts;
    let in_record = facts.iter().enumerate().find_map(|(at, fact)| {
        let (record, turn) = (records.get(fact.text("at")?)?, |fact: &Fact| {
            fact.get("turn")?.as_u64().map(|turn| turn as usize)
        });
        let end = facts
            .get(at + 1)
            .filter(|next| next.get("at") == fact.get("at"))
            .and_then(turn)
            .unwrap_or(record.turns.len());
        let mut turns = record.turns.get(turn(fact)?..end)?.iter();
        turns
            .find_map(|turn| wrong_count(&turn.text, &record.date, fact.text("due")?))
            .map(|fault| format!("{} {fault}", record.id))
    });
    in_record.or_else(|| before_its_source(facts))
}

fn item_fault(item: &Item, history: Option<&History>) -> Option<String> {
    let (leaves, facts) = (item.leaves(), &item.meta.facts);
    let weekday =
        leaves.iter().find_map(|(path, leaf)| Some(format!("`{path}` {}", wrong_weekday(leaf.as_str()?)?)));
    let count = || {
        facts.iter().find_map(|fact| {
            let (path, leaf) = leaves.iter().find(|(path, _)| Some(path.as_str()) == fact.text("at"))?;
            // Where several facts with a `due` share one text, a count need only suit one of them.
            let sharing =
                facts.iter().filter(|other| other.get("at") == fact.get("at") && other.contains_key("due"));
            let faults: Option<Vec<String>> = sharing
                .map(|fact| wrong_count(&json::flatten(leaf), fact.text("date")?, fact.text("due")?))
                .collect();
            Some(format!("`{path}` {}", faults?.first()?))
        })
    };
    let early = || {
        let dates = facts.iter().filter_map(|fact| fact.text("date"));
        let dates = dates.chain(item.input.get("date").and_then(serde_json::Value::as_str));
        let asked = dates.filter(|date| calendar::parse(date).is_some()).min()?;
        let later = history?.records.iter().find(|record| {
            record.date.as_str() > asked && item.evidence.iter().flatten().any(|id| *id == record.id)
        })?;
        Some(format!("it is asked on {asked}, before its evidence {} of {}", later.id, later.date))
    };
    weekday.or_else(count).or_else(early).or_else(|| before_its_source(facts))
}

fn before_its_source(facts: &[Fact]) -> Option<String> {
    facts.iter().flat_map(|fact| ["replaces", "copies"].map(|link| (fact, link))).find_map(|(fact, link)| {
        let id = fact.get(link)?;
        let (own, source) =
            (fact.text("date")?, facts.iter().find(|other| other.get("id") == Some(id))?.text("date")?);
        (own < source).then(|| format!("a fact of {own} {link} one of {source}"))
    })
}

/// Finds text whose "in N days" or "in N weeks" is never the distance from `date` to `due`.
fn wrong_count(text: &str, date: &str, due: &str) -> Option<String> {
    const NUMBERS: [&str; 13] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
        "twelve",
    ];
    let (words, distance) =
        (words(text), calendar::days_between(calendar::parse(date)?, calendar::parse(due)?));
    let said = |run: &[&str]| {
        let unit = [("day", 1), ("days", 1), ("week", 7), ("weeks", 7)]
            .into_iter()
            .find(|unit| unit.0 == run[2] && run[0].eq_ignore_ascii_case("in"))?
            .1;
        let number = run[1]
            .parse::<i32>()
            .ok()
            .map(i64::from)
            .or(NUMBERS.iter().position(|word| *word == run[1]).map(|at| at as i64))?;
        Some((number * unit, run.join(" ")))
    };
    let counts: Vec<(i64, String)> = words.windows(3).filter_map(said).collect();
    let (_, phrase) = counts.first().filter(|_| counts.iter().all(|(days, _)| *days != distance))?;
    Some(format!("says \"{phrase}\", and {due} is {distance} days after {date}"))
}
