//! LongMemEval: a question, and lists of the sessions before it, of their ids and of their dates.

use foldhash::HashMap;
use jiff::civil::Date;
use serde_json::{Map, Value};

use crate::{
    dataset::{
        Settings,
        column::key,
        flaw::Fault,
        layouts::{Layout, name_columns},
        sample::Sample,
    },
    format::columns::Task,
    support::{calendar, error::Result},
};

pub(super) const LAYOUT: Layout = Layout {
    fill,
    columns: &["question", "haystack_sessions", "haystack_session_ids"],
    inspect: Some(inspect),
    ..Layout::NONE
};

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    if LAYOUT.is_in(sample) {
        name_columns(
            sample,
            settings,
            &["haystack_dates", "haystack_sessions", "question_date", "question"],
            "answer",
        );
        settings.task = settings.task.or(settings.label.is_some().then_some(Task::FreeAnswer));
    }
    Ok(())
}

/// The day of "2023/05/20 (Sat) 02:21".
fn day(written: &Value) -> Option<Date> {
    calendar::parse(&written.as_str()?.get(..10)?.replace('/', "-"))
}

fn wrong_weekday(written: &Value) -> Option<String> {
    let (said, date) = (written.as_str()?.split_once('(')?.1.split_once(')')?.0, day(written)?);
    (!calendar::weekday(date).starts_with(said))
        .then(|| format!("{date} is a {}, not `{said}`", calendar::weekday(date)))
}

fn inspect(row: &mut Map<String, Value>) -> Vec<(Fault, String)> {
    let list = |column: &str| row.get(column).and_then(Value::as_array).map(Vec::as_slice);
    let [sessions, ids, dates] = ["haystack_sessions", "haystack_session_ids", "haystack_dates"]
        .map(|column| list(column).unwrap_or_default());
    let (evidence, asked) = (list("answer_session_ids"), row.get("question_date"));
    let abstains = row.get("question_id").is_some_and(|id| key(id).ends_with("_abs"));

    let unknown = evidence
        .into_iter()
        .flatten()
        .find(|id| !ids.contains(id))
        .map(|id| format!("no session has the id `{}`", key(id)));
    let none = (evidence.is_some_and(<[Value]>::is_empty) && !abstains)
        .then(|| "`answer_session_ids` is empty".to_owned());
    let early =
        asked.and_then(day).zip(dates.iter().filter_map(day).max()).filter(|(asked, last)| asked < last);
    let (mut by_turns, mut by_id) = (HashMap::default(), HashMap::default());
    let repeated =
        sessions.iter().zip(ids).enumerate().filter(|(_, (session, _))| session.get(0).is_some()).find_map(
            |(at, (session, id))| {
                let first = by_turns.insert(session, at).or(by_id.insert(id, at))?;
                Some(format!("session {} (`{}`) repeats session {}", at + 1, key(id), first + 1))
            },
        );
    let are_uneven =
        ids.len() != sessions.len() || (list("haystack_dates").is_some() && dates.len() != sessions.len());
    let in_turns = || {
        let mut turns = sessions.iter().filter_map(Value::as_array).flatten();
        turns.find_map(|turn| Some(format!("a turn {}", calendar::wrong_weekday(turn["content"].as_str()?)?)))
    };
    let faults = [
        (Fault::UnknownEvidence, unknown),
        (Fault::NoEvidence, none),
        (
            Fault::AskedEarly,
            early.map(|(asked, last)| format!("it is asked on {asked}, and a session is dated {last}")),
        ),
        (Fault::RepeatedSession, repeated),
        (Fault::WrongWeekday, dates.iter().chain(asked).find_map(wrong_weekday).or_else(in_turns)),
        (
            Fault::SessionDates,
            are_uneven.then(|| {
                format!("{} sessions have {} ids and {} dates", sessions.len(), ids.len(), dates.len())
            }),
        ),
    ];
    faults.into_iter().filter_map(|(fault, remark)| Some((fault, remark?))).collect()
}
