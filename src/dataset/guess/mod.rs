//! Guessing the columns that no flag names, from the first rows.

mod options;

use std::{borrow::Cow, collections::HashSet};

use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value};

use crate::{
    dataset::{
        Settings,
        column::key,
        path::{ColumnPath, loosely},
    },
    support::{
        error::{Error, Result},
        text,
    },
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
    "ideal",
];
const LESS_USUAL_LABELS: &[&str] =
    &["class", "category", "sentiment", "intent", "polarity", "isduplicate", "cop", "y"];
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
    "messages",
];
const IDS: &[&str] = &["id", "uid", "guid", "idx", "qid", "pairid", "exampleid", "itemid", "questionid"];
const GROUPS: &[&str] = &["family", "group", "familyid", "groupid"];

struct Sample<'a> {
    rows: &'a [Map<String, Value>],
    columns: IndexSet<&'a str>,
}

impl<'a> Sample<'a> {
    /// Keys that nearly every row lacks, as when a row's keys hold data, can have no role.
    fn new(rows: &'a [Map<String, Value>]) -> Self {
        let mut counts: IndexMap<&str, usize> = IndexMap::new();
        rows.iter().flat_map(Map::keys).for_each(|column| *counts.entry(column).or_default() += 1);
        let has_many = counts.len() > 200;
        counts.retain(|_, count| !has_many || *count * 20 >= rows.len());
        Self { rows, columns: counts.into_keys().collect() }
    }
    fn values(&self, column: &str) -> Vec<String> {
        let path = ColumnPath::new(column);
        self.rows.iter().map(|row| path.find(row).map(|value| key(&value)).unwrap_or_default()).collect()
    }

    fn distinct(&self, column: &str) -> usize {
        self.values(column).into_iter().collect::<HashSet<_>>().len()
    }

    fn first(&self, column: &str) -> Option<Value> {
        let path = ColumnPath::new(column);
        self.rows.iter().filter_map(|row| path.find(row)).find(|value| !value.is_null()).map(Cow::into_owned)
    }

    /// The fields of a column that holds a small object, or else the column.
    fn parts(&self, column: String) -> Vec<String> {
        match self.first(&column) {
            Some(Value::Object(fields)) if fields.len() <= 12 => {
                fields.keys().map(|field| format!("{column}.{field}")).collect()
            }
            _ => vec![column],
        }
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

    /// Whether the rows are items of benchseal's own.
    fn has_own_items(&self) -> bool {
        ["family", "input", "meta"].iter().all(|column| self.columns.contains(column))
    }

    fn doubt(&self, message: &str, flags: &str) -> Error {
        Error::new(format!("{message}; the columns are {}", text::names(&self.columns)))
            .fix(format!("add {flags}"))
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
        if found.iter().all(says_the_same) || (first == "label" && self.has_own_items()) {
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
        let mut found = self.named(settings, if self.has_own_items() { &["input"] } else { TEXTS });
        let never_meet = |pair: &&[String]| {
            !self.rows.iter().any(|row| pair.iter().all(|column| ColumnPath::new(column).find(row).is_some()))
        };
        if let Some(pair) = found.windows(2).find(never_meet) {
            return Err(Error::new(format!(
                "no row has both {}, which may be one input under two names",
                text::names(pair)
            ))
            .fix(format!(
                "give the column one name in all the files, or add {}",
                flags("--text", &found, " ")
            )));
        }
        // An object that holds the options keeps its other fields.
        let holder =
            settings.choices.first().and_then(|options| options.split_once('.')).map(|(holder, _)| holder);
        if let Some(holder) = holder.filter(|holder| TEXTS.contains(&loosely(holder).as_str())) {
            let is_free = |part: &String| !settings.columns().any(|taken| taken.starts_with(part));
            found.extend(self.parts(holder.to_owned()).into_iter().filter(is_free));
        }
        if found.is_empty() {
            let free = self.free(settings);
            found = match (prose.len(), free.len()) {
                (1, _) => prose,
                (_, 1) => free,
                (0, _) if !settings.choices.is_empty() => Vec::new(),
                (0, _) => return Err(self.doubt("no column looks like the model's input", "`--text COLUMN`")),
                _ => return Err(self.unclear(&prose)),
            };
        }
        let mut seen = HashSet::new();
        found.retain(|column| seen.insert(self.values(column)));
        // The fields of an object are probed one by one.
        Ok(found.into_iter().flat_map(|column| self.parts(column)).collect())
    }

    fn unclear(&self, columns: &[String]) -> Error {
        self.doubt(
            "it is not clear which columns the model sees",
            &format!("{} for those that it does", flags("--text", columns, " ")),
        )
    }

    /// Checks that the guessed input leaves out nothing that is likely to be input, and names the prose that it does.
    fn unseen(&self, settings: &Settings, lacks_label: bool) -> Result<Option<String>> {
        let (prose, short): (Vec<_>, Vec<_>) =
            self.free(settings).into_iter().take(100).partition(|column| self.is_prose(column));
        let is_class =
            |column: &&String| (2..=100.min(self.rows.len() / 2).max(2)).contains(&self.distinct(column));
        let classes: Vec<String> = prose.iter().chain(&short).filter(is_class).cloned().collect();
        if lacks_label && !classes.is_empty() {
            return Err(self.doubt(
                "no column has a usual name for the label",
                &format!("{} or --no-label", flags("--label", &classes, " or ")),
            ));
        }
        let shown: Vec<_> = settings.text.iter().map(|column| self.values(column)).collect();
        let unseen: Vec<_> = prose.iter().filter(|column| !shown.contains(&self.values(column))).collect();
        if settings.choices.is_empty() {
            self.refuse_series(&unseen)?;
        }
        let size = |values: &[String]| values.iter().map(String::len).sum::<usize>();
        let unseen_size: usize = unseen.iter().map(|column| size(&self.values(column))).sum();
        if lacks_label && unseen_size > 10 * size(&shown.concat()) {
            return Err(self.unclear(&settings.text.iter().chain(unseen).cloned().collect::<Vec<_>>()));
        }
        Ok((!unseen.is_empty()).then(|| format!("the model does not see {}", text::names(unseen))))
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
    let sample = Sample::new(rows);
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let given = settings.clone();
    let pick = |settings: &Settings, names, fits: &dyn Fn(usize) -> bool| {
        sample.named(settings, names).into_iter().find(|column| fits(sample.distinct(column)))
    };
    settings.id =
        given.id.clone().or_else(|| pick(settings, IDS, &|distinct| distinct * 4 >= rows.len() * 3));
    // The plainest name is trusted further, so that many repeated ids are not safer than a few.
    settings.id =
        settings.id.take().or_else(|| pick(settings, &["id"], &|distinct| distinct * 2 > rows.len()));
    settings.group = given
        .group
        .clone()
        .or_else(|| pick(settings, GROUPS, &|distinct| distinct >= 10 && distinct * 50 >= rows.len()));
    settings.split = given.split.clone().or_else(|| pick(settings, &["split"], &|distinct| distinct <= 20));
    let may_have_options = given.text.is_empty() && given.choices.is_empty();
    let lacks_gold =
        |settings: &Settings| settings.label.is_none() && settings.correct.is_none() && !given.no_label;
    if may_have_options {
        sample.guess_options(settings, lacks_gold(&given));
    }
    if lacks_gold(settings) {
        settings.label = sample.label(settings)?;
    }
    if may_have_options {
        sample.guess_inner_options(settings);
    }
    let repeating = sample.named(settings, &["id"]).into_iter().filter(|_| settings.id.is_none());
    let mut assumed: Vec<String> = repeating
        .map(|column| format!("`{column}` repeats too often to be the id; if it is, add --id {column}"))
        .collect();
    if given.text.is_empty() {
        settings.text = sample.texts(settings)?;
        assumed.extend(sample.unseen(settings, lacks_gold(settings))?);
    } else if let Some(options) = sample.options(settings).filter(|_| given.choices.is_empty()) {
        assumed
            .push(format!("there are no options; if there are, add {}", flags("--choices", &options, " ")));
    }
    assumed.extend(lacks_gold(settings).then(|| "there is no label".to_owned()));

    let lists = [("--text", &given.text, &settings.text), ("--choices", &given.choices, &settings.choices)];
    let singles = [
        ("--label", &given.label, &settings.label),
        ("--correct", &given.correct, &settings.correct),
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
