//! Guessing the columns that no flag names, from the first rows.

use std::collections::HashSet;

use indexmap::IndexSet;
use serde_json::{Map, Value};

use super::{
    Settings,
    column::key,
    path::{ColumnPath, loosely},
    read::literal,
};
use crate::{
    error::{Error, Result},
    text,
};

// All in the form that `loosely` gives.
const LABELS: &[&str] = &[
    "label",
    "goldlabel",
    "gold",
    "answer",
    "target",
    "answerkey",
    "answeridx",
    "answerindex",
    "correctanswer",
    "labels",
];
const LESS_USUAL_LABELS: &[&str] =
    &["class", "category", "sentiment", "intent", "polarity", "isduplicate", "y"];
const TEXTS: &[&str] = &[
    "text",
    "premise",
    "hypothesis",
    "question",
    "input",
    "inputs",
    "sentence",
    "sentence1",
    "sentence2",
    "question1",
    "question2",
    "text1",
    "text2",
    "texta",
    "textb",
    "claim",
    "evidence",
    "context",
    "passage",
    "paragraph",
    "article",
    "story",
    "prompt",
    "instruction",
    "query",
    "review",
    "ctx",
    "goal",
    "title",
    "content",
    "utterance",
    "tweet",
    "statement",
    "comment",
    "message",
];
const OPTION_LISTS: &[&str] = &["choices", "options", "endings", "candidates", "answerchoices"];
const OPTION_STEMS: &[&str] = &["choice", "option", "ending", "sol", "answer", "op", ""];
const IDS: &[&str] = &["id", "uid", "guid", "idx", "qid", "pairid", "exampleid", "itemid", "questionid"];
const GROUPS: &[&str] = &["family", "group", "familyid", "groupid"];

struct Sample<'a> {
    rows: &'a [Map<String, Value>],
    columns: IndexSet<&'a str>,
}

impl Sample<'_> {
    fn values(&self, column: &str) -> Vec<String> {
        let path = ColumnPath::new(column);
        self.rows.iter().map(|row| path.find(row).map(|value| key(&value)).unwrap_or_default()).collect()
    }

    fn distinct(&self, column: &str) -> usize {
        self.values(column).into_iter().collect::<HashSet<_>>().len()
    }

    fn first(&self, column: &str) -> Option<&Value> {
        self.rows.iter().filter_map(|row| row.get(column)).find(|value| !value.is_null())
    }

    /// The columns that have no role yet.
    fn free(&self, settings: &Settings) -> Vec<String> {
        let taken: Vec<_> = settings.columns().map(|column| ColumnPath::new(column)).collect();
        self.columns
            .iter()
            .filter(|column| !taken.iter().any(|path| path.is_within(column)))
            .map(|column| (*column).to_owned())
            .collect()
    }

    fn named(&self, settings: &Settings, names: &[&str]) -> Vec<String> {
        self.free(settings).into_iter().filter(|column| names.contains(&loosely(column).as_str())).collect()
    }

    fn is_prose(&self, column: &str) -> bool {
        let is_prose = |value: &&String| value.trim().contains(' ') || value.chars().any(text::is_unspaced);
        self.values(column).iter().filter(is_prose).count() * 2 > self.rows.len()
    }

    fn doubt(&self, message: &str, flags: &str) -> Error {
        Error::new(format!("{message}; the columns are {}", text::names(&self.columns)))
            .fix(format!("add {flags}"))
    }

    /// Columns such as `option1`, `option2` or `A` to `D`.
    fn option_columns(&self, settings: &Settings) -> Vec<String> {
        let free = self.free(settings);
        for (stem, marks) in OPTION_STEMS
            .iter()
            .flat_map(|stem| ["abcdefghij", "0123456789", "123456789"].map(|marks| (stem, marks)))
        {
            let find = |mark| free.iter().find(|column| loosely(column) == format!("{stem}{mark}")).cloned();
            let found: Vec<String> = marks.chars().map_while(find).collect();
            if found.len() > if stem.is_empty() { 2 } else { 1 } {
                return found;
            }
        }
        Vec::new()
    }

    fn label(&self, settings: &Settings) -> Result<Option<String>> {
        let mut found = [LABELS, LESS_USUAL_LABELS]
            .into_iter()
            .map(|names| self.named(settings, names))
            .find(|found| !found.is_empty())
            .unwrap_or_default();
        found.sort_by_key(|column| LABELS.iter().position(|name| *name == loosely(column)));
        let Some(first) = found.first() else { return Ok(None) };
        let says_the_same = |other: &String| {
            let pairs: HashSet<_> = self.values(first).into_iter().zip(self.values(other)).collect();
            pairs.len() == self.distinct(first) && pairs.len() == self.distinct(other)
        };
        // An item of benchseal's own may have an answer beside its label.
        if found.iter().all(says_the_same)
            || (first == "label" && ["family", "meta"].iter().all(|column| self.columns.contains(column)))
        {
            return Ok(Some(first.clone()));
        }
        Err(self.doubt(
            &format!("{} could each be the label", text::names(&found)),
            &flags("--label", &found, " or "),
        ))
    }

    fn texts(&self, settings: &Settings) -> Result<Vec<String>> {
        let prose: Vec<String> =
            self.free(settings).into_iter().filter(|column| self.is_prose(column)).collect();
        let mut found = self.named(settings, TEXTS);
        if found.is_empty() {
            let free = self.free(settings);
            found = match (prose.len(), free.len()) {
                (1, _) => prose,
                (_, 1) => free,
                (0, _) if !settings.choices.is_empty() => Vec::new(),
                (0, _) => return Err(self.doubt("no column looks like the model's input", "`--text COLUMN`")),
                _ => {
                    return Err(self.doubt(
                        "it is not clear which columns the model sees",
                        &format!("{} for those that it does", flags("--text", &prose, " ")),
                    ));
                }
            };
        }
        let mut seen = HashSet::new();
        found.retain(|column| seen.insert(self.values(column)));
        // The fields of an object are probed one by one.
        let parts = |column: String| match self.first(&column) {
            Some(Value::Object(fields)) if fields.len() <= 12 => {
                fields.keys().map(|field| format!("{column}.{field}")).collect()
            }
            _ => vec![column],
        };
        Ok(found.into_iter().flat_map(parts).collect())
    }
}

/// The flag once for each column, as it would be typed.
fn flags(flag: &str, columns: &[String], between: &str) -> String {
    let is_plain =
        |column: &str| column.chars().all(|letter| letter.is_alphanumeric() || "_.-".contains(letter));
    let typed = columns.iter().map(|column| {
        if is_plain(column) { format!("{flag} {column}") } else { format!("{flag} '{column}'") }
    });
    typed.collect::<Vec<_>>().join(between)
}

/// Fills in `settings`, and returns what was assumed.
pub(super) fn complete(settings: &mut Settings, rows: &[Map<String, Value>]) -> Result<Vec<String>> {
    let sample =
        Sample { rows, columns: rows.iter().flat_map(Map::keys).map(String::as_str).take(200_000).collect() };
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let given = settings.clone();
    let pick = |settings: &Settings, names, fits: &dyn Fn(usize) -> bool| {
        sample.named(settings, names).into_iter().find(|column| fits(sample.distinct(column)))
    };
    settings.id =
        given.id.clone().or_else(|| pick(settings, IDS, &|distinct| distinct * 4 >= rows.len() * 3));
    settings.group = given
        .group
        .clone()
        .or_else(|| pick(settings, GROUPS, &|distinct| distinct >= 10 && distinct * 50 >= rows.len()));
    settings.split = given.split.clone().or_else(|| pick(settings, &["split"], &|distinct| distinct <= 20));
    if given.text.is_empty() && given.choices.is_empty() {
        let is_list = |column: &String| {
            sample
                .first(column)
                .is_some_and(|value| value.as_str().is_none_or(|cell| literal::parse(cell).is_some()))
        };
        settings.choices = sample
            .named(settings, OPTION_LISTS)
            .into_iter()
            .find(is_list)
            .map_or_else(|| sample.option_columns(settings), |list| vec![list]);
    }
    let wants_label = given.label.is_none() && given.correct.is_none() && !given.no_label;
    if wants_label {
        settings.label = sample.label(settings)?;
    }
    let mut assumed = Vec::new();
    if given.text.is_empty() {
        settings.text = sample.texts(settings)?;
        let (prose, short): (Vec<_>, Vec<_>) =
            sample.free(settings).into_iter().take(100).partition(|column| sample.is_prose(column));
        let classes: Vec<String> = prose
            .iter()
            .chain(&short)
            .filter(|column| (2..=100.min(rows.len() / 2).max(2)).contains(&sample.distinct(column)))
            .cloned()
            .collect();
        if wants_label && settings.label.is_none() && !classes.is_empty() {
            return Err(sample.doubt(
                "no column has a usual name for the label",
                &format!("{} or --no-label", flags("--label", &classes, " or ")),
            ));
        }
        let shown: Vec<_> = settings.text.iter().map(|column| sample.values(column)).collect();
        let unseen: Vec<_> = prose.iter().filter(|column| !shown.contains(&sample.values(column))).collect();
        assumed
            .extend((!unseen.is_empty()).then(|| format!("the model does not see {}", text::names(unseen))));
    }
    assumed.extend((wants_label && settings.label.is_none()).then(|| "there is no label".to_owned()));

    let lists = [("--text", &given.text, &settings.text), ("--choices", &given.choices, &settings.choices)];
    let singles = [
        ("--label", &given.label, &settings.label),
        ("--id", &given.id, &settings.id),
        ("--group", &given.group, &settings.group),
        ("--split", &given.split, &settings.split),
    ];
    let all = lists
        .map(|(flag, given, now)| (flag, given.as_slice(), now.as_slice()))
        .into_iter()
        .chain(singles.map(|(flag, given, now)| (flag, given.as_slice(), now.as_slice())));
    let typed: Vec<String> =
        all.filter(|(_, given, now)| given != now).map(|(flag, _, now)| flags(flag, now, " ")).collect();
    Ok((!typed.is_empty()).then(|| typed.join(" ")).into_iter().chain(assumed).collect())
}
