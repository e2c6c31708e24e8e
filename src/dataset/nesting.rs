//! Rows inside rows, as `--rows` names them: `paragraphs[].qas[]`, or `questions[]+answers[]` for lists side by side.

use serde_json::{Map, Value};

use crate::{
    dataset::{
        names::{self, OPTIONS, QUESTIONS},
        turns,
    },
    support::{
        error::{Error, Result},
        text,
    },
};

type Cells = Map<String, Value>;

/// For each step down, the keys that it takes together.
pub(super) struct Nesting(Vec<Vec<String>>);

impl Nesting {
    pub(super) fn new(path: &str) -> Self {
        let keys = |step: &str| step.split('+').map(|key| key.trim_end_matches("[]").to_owned()).collect();
        Self(path.split('.').filter(|step| !matches!(*step, "" | "[]")).take(128).map(keys).collect())
    }

    /// The key or sheet at which the path starts.
    pub(super) fn start(&self) -> Option<&str> {
        Some(&self.0.first()?[0])
    }

    /// Hands `take` each row inside this one until it returns false. The file's rows already stand under `container`.
    pub(super) fn expand(
        &self,
        cells: Cells,
        container: Option<&str>,
        take: &mut dyn FnMut(Cells) -> Result<bool>,
    ) -> Result<bool> {
        let skipped = usize::from(container.is_some() && container == self.start());
        descend(cells, &[], "parent", &self.0[skipped..], take)
    }
}

/// A row inherits its parent's fields. Where both have one, the parent's is named after it, as `passage.text`.
/// `owners` has the fields that `parent` inherited itself, each with the name of the one that it came from.
fn descend(
    mut parent: Cells,
    owners: &[(&str, &str)],
    name: &str,
    steps: &[Vec<String>],
    take: &mut dyn FnMut(Cells) -> Result<bool>,
) -> Result<bool> {
    let Some((keys, rest)) = steps.split_first() else { return take(parent) };
    let mut lists = Vec::new();
    for key in keys {
        lists.push(match parent.shift_remove(key) {
            Some(Value::Array(elements)) => elements,
            Some(object @ Value::Object(_)) => vec![object],
            _ => {
                let message = format!("the row has no list `{key}`; it has {}", text::names(parent.keys()));
                return Err(
                    Error::new(message).fix("correct `--rows`, or leave the file out with `--exclude`")
                );
            }
        });
    }
    let owner = |key: &str| owners.iter().find(|(field, _)| *field == key).map_or(name, |(_, owner)| owner);
    let owned: Vec<(&str, &str)> =
        parent.keys().filter(|_| !rest.is_empty()).map(|key| (key.as_str(), owner(key))).collect();
    let count = lists.iter().map(Vec::len).max().unwrap_or(0);
    let mut lists: Vec<_> = lists.into_iter().map(Vec::into_iter).collect();
    for _ in 0..count {
        let mut child: Cells =
            keys.iter().cloned().zip(lists.iter_mut().map(|list| list.next().unwrap_or_default())).collect();
        if let (1, Some(Value::Object(fields))) = (keys.len(), child.values_mut().next()) {
            child = std::mem::take(fields);
        }
        let inherited = |(key, cell): (&String, &Value)| {
            (
                if child.contains_key(key) { format!("{}.{key}", owner(key)) } else { key.clone() },
                cell.clone(),
            )
        };
        let owners: Vec<_> = owned.iter().copied().filter(|(key, _)| !child.contains_key(*key)).collect();
        let mut row: Cells = parent.iter().map(inherited).collect();
        row.extend(child);
        if !descend(row, &owners, &keys[0], rest, take)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn has_question(row: &Cells) -> bool {
    row.iter().any(|(key, cell)| cell.is_string() && names::is_among(key, QUESTIONS))
}

/// The path from an object down to the questions inside it.
fn to_questions(row: &Cells, depth: usize) -> Option<String> {
    row.iter().filter(|_| depth < 4).find_map(|(key, cell)| {
        let (step, inner) = match cell {
            Value::Array(list) if !turns::is_chat(cell) => (format!("{key}[]"), list.first()?.as_object()?),
            Value::Object(inner) if !has_question(inner) => (key.clone(), inner),
            _ => return None,
        };
        match has_question(inner) {
            true => Some(judged_answers(inner).map_or(step.clone(), |answers| format!("{step}.{answers}[]"))),
            false => to_questions(inner, depth + 1).map(|rest| format!("{step}.{rest}")),
        }
    })
}

/// The list of a question's candidate answers, where each has a label of its own.
fn judged_answers(question: &Cells) -> Option<&'static str> {
    let first = question.get("answers")?.get(0)?;
    (first["label"].is_number() || first["label"].is_boolean()).then_some("answers")
}

/// Lists of questions, of options and of answers that run side by side.
fn side_by_side(row: &Cells) -> Option<String> {
    let length = |key: &str| row.get(key)?.as_array().map(Vec::len);
    let count = length("questions")?;
    let beside = row
        .keys()
        .filter(|key| (names::is_gold(key) || names::is_among(key, OPTIONS)) && length(key) == Some(count));
    let beside: String = beside.map(|key| format!("+{key}[]")).collect();
    (!beside.is_empty()).then(|| format!("questions[]{beside}"))
}

/// The path to the rows, where these only hold them.
pub(super) fn guess(rows: &[Cells]) -> Option<String> {
    let is_whole = |row: &Cells| has_question(row) || row.keys().any(|key| names::is_gold(key));
    let path = |row: &Cells| side_by_side(row).or_else(|| to_questions(row, 0).filter(|_| !is_whole(row)));
    let paths: Vec<String> = rows.iter().filter_map(path).collect();
    let is_usual = paths.len() * 2 > rows.len();
    paths.into_iter().max_by_key(String::len).filter(|_| is_usual)
}
