//! LoCoMo: a conversation of dated sessions, with a list of questions that cite its turns.

use jiff::civil::Date;
use serde_json::{Map, Value};

use crate::{
    dataset::{
        Settings,
        column::key,
        flaw::Fault,
        gold::UNANSWERABLE,
        layouts::{Layout, name_columns},
        sample::Sample,
    },
    format::columns::Task,
    support::{calendar, error::Result},
};

pub(super) const LAYOUT: Layout = Layout {
    fill,
    columns: &["conversation", "question", "evidence"],
    inspect: Some(inspect),
    ..Layout::NONE
};

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    if LAYOUT.is_in(sample) {
        name_columns(sample, settings, &["conversation", "question"], "answer");
        settings.task = settings.task.or(settings.label.is_some().then_some(Task::FreeAnswer));
        settings.group =
            settings.group.take().or(sample.columns.get("sample_id").map(|&column| column.to_owned()));
    }
    Ok(())
}

/// The day of "1:56 pm on 8 May, 2023".
fn day(written: &Value) -> Option<Date> {
    Date::strptime("%d %B, %Y", written.as_str()?.rsplit_once(" on ")?.1.trim()).ok()
}

fn inspect(row: &mut Map<String, Value>) -> Vec<(Fault, String)> {
    // Such a question has a tempting answer, and no right one.
    let is_adversarial =
        row.contains_key("adversarial_answer") && row.get("answer").is_none_or(Value::is_null);
    if is_adversarial {
        row.insert("answer".to_owned(), UNANSWERABLE.into());
    }
    let conversation = row.get("conversation").unwrap_or(&Value::Null);
    let sessions: Vec<&Vec<Value>> =
        (1..).map_while(|number| conversation[format!("session_{number}")].as_array()).collect();
    let (Some(evidence), false) = (row.get("evidence").and_then(Value::as_array), sessions.is_empty()) else {
        return Vec::new();
    };
    let has_turn = |id: &Value| sessions.iter().copied().flatten().any(|turn| turn["dia_id"] == *id);
    let days: Vec<Option<Date>> = (1..=sessions.len())
        .map(|number| day(&conversation[format!("session_{number}_date_time")]))
        .collect();
    let early =
        (1..days.len()).find(|&at| days[at].zip(days[at - 1]).is_some_and(|(own, before)| own < before));
    let said =
        |session: &'_ Vec<Value>| session.iter().map(|turn| turn["text"].to_string()).collect::<Vec<_>>();
    let is_repeat = |at: &usize| {
        sessions[..*at].iter().any(|earlier| {
            earlier.len() == sessions[*at].len()
                && !earlier.is_empty()
                && earlier[0]["text"] == sessions[*at][0]["text"]
                && said(earlier) == said(sessions[*at])
        })
    };
    let weekday = sessions.iter().copied().flatten().find_map(|turn| {
        Some(format!("{} {}", key(&turn["dia_id"]), calendar::wrong_weekday(turn["text"].as_str()?)?))
    });
    let faults = [
        (Fault::WrongWeekday, weekday),
        (
            Fault::UnknownEvidence,
            evidence.iter().find(|id| !has_turn(id)).map(|id| format!("no turn has the id `{}`", key(id))),
        ),
        (
            Fault::NoEvidence,
            (evidence.is_empty() && !is_adversarial).then(|| "`evidence` is empty".to_owned()),
        ),
        (
            Fault::RepeatedSession,
            (0..sessions.len())
                .find(is_repeat)
                .map(|at| format!("session {} repeats an earlier one", at + 1)),
        ),
        (Fault::SessionDates, early.map(|at| format!("session {} is dated before the one above it", at + 1))),
    ];
    faults.into_iter().filter_map(|(fault, remark)| Some((fault, remark?))).collect()
}
