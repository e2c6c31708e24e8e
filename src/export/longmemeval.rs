//! Histories in LongMemEval's layout. Its ids say which questions have no answer, and which sessions are evidence.

use serde_json::{Value, json};

use crate::{
    export::Job,
    format::item::{Conversation, History, Item},
    support::{
        calendar,
        error::{Error, Result},
        json,
    },
};

/// "2023/05/30 (Tue) 12:00".
fn moment(date: &str, time: &str) -> Option<String> {
    Some(format!("{} {time}", calendar::parse(date)?.strftime("%Y/%m/%d (%a)")))
}

/// The speakers who are the assistant. Any other is the other party.
const OURSELVES: [&str; 2] = ["agent", "assistant"];

fn session(record: &Conversation, history: &History, is_evidence: bool) -> Value {
    let holds_fact = |turn: usize| {
        history.facts.iter().any(|fact| {
            fact.text("at") == Some(&record.id)
                && fact.contains_key("date")
                && fact.get("turn") == Some(&turn.into())
        })
    };
    let turns = record.turns.iter().enumerate().map(|(at, turn)| {
        let said = match OURSELVES.contains(&turn.speaker.to_lowercase().as_str()) {
            true => json!({"role": "assistant", "content": turn.text}),
            false => json!({"role": "user", "content": format!("{}: {}", record.with, turn.text)}),
        };
        json::merged([said, json!({"has_answer": is_evidence.then(|| holds_fact(at))})])
    });
    turns.collect()
}

fn instance(item: &Item, history: &History, shows: impl Fn(bool) -> bool) -> Value {
    let is_evidence = |record: &Conversation| item.evidence.iter().flatten().any(|id| *id == record.id);
    let records: Vec<&Conversation> =
        history.records.iter().filter(|record| shows(is_evidence(record))).collect();
    let id = |record: &&Conversation| {
        format!("{}{}_{}", if is_evidence(record) { "answer_" } else { "" }, history.id, record.id)
    };
    let (dates, question): (Vec<String>, Vec<String>) =
        item.input.values().map(json::flatten).partition(|field| calendar::parse(field).is_some());
    let asked = dates.first().or(history.records.last().map(|record| &record.date));
    let evidence: Vec<String> = records.iter().filter(|record| is_evidence(record)).map(id).collect();
    json!({
        "question_id": format!("{}{}", item.id, if item.answer.is_none() { "_abs" } else { "" }),
        "question_type": item.property("question_type").unwrap_or(if evidence.len() > 1 { "multi-session" } else { "single-session-user" }),
        "question": question.join(" "),
        "answer": item.answer.as_ref().or(item.label.as_ref()),
        "question_date": asked.and_then(|date| moment(date, "23:00")),
        "haystack_session_ids": records.iter().map(id).collect::<Value>(),
        "haystack_dates": records.iter().map(|record| moment(&record.date, "12:00")).collect::<Value>(),
        "haystack_sessions": records.iter().map(|record| session(record, history, is_evidence(record))).collect::<Value>(),
        "answer_session_ids": evidence,
    })
}

pub(super) fn write(job: &Job<'_>) -> Result<()> {
    let (dataset, shown) = (job.dataset, job.dataset.history_in(job.arm));
    for (at, &row) in job.rows.iter().enumerate() {
        let history = dataset.history(row).filter(|_| dataset.has_answers()).ok_or_else(|| {
            Error::new("LongMemEval's layout is for questions about histories, and these items are not")
                .fix("choose another format with `--to`")
        })?;
        let stamped =
            json!({"input_hash": dataset.prompt_in(job.arm, row)?.hash(), "release_id": job.provenance.id()});
        let whole = json::merged([
            instance(&dataset.item(row), history, |is_evidence| shown.includes(is_evidence)),
            stamped,
        ]);
        job.stage
            .append("longmemeval.json", format!("{}\n{whole}", if at == 0 { "[" } else { "," }).as_bytes())?;
    }
    job.stage.append("longmemeval.json", b"\n]\n")
}
