//! Guessing that a set is multiple choice. Options taken for other columns would hide the commonest shortcuts.

use serde_json::Value;

use crate::{
    dataset::{
        Settings,
        choices::marks,
        guess::{Sample, flags},
        path::loosely,
    },
    support::{error::Result, text},
    tabular::literal,
};

// All in the form that `loosely` gives.
const LISTS: &[&str] = &["choices", "options", "endings", "candidates", "answerchoices"];
const STEMS: &[&str] =
    &["choice", "option", "ending", "sol", "solution", "answer", "ans", "op", "warrant", "alternative", ""];
const RIGHT: &[&str] = &["correctanswer", "rightanswer", "bestanswer", "chosen", "correct", "answer"];
/// Without a plural's "s" or a number.
const WRONG: &[&str] = &[
    "distractor",
    "bestincorrectanswer",
    "incorrectanswer",
    "wronganswer",
    "hallucinatedanswer",
    "rejected",
    "incorrect",
];

fn unnumbered(column: &str) -> String {
    loosely(column).trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
}

impl Sample<'_> {
    fn is_list(&self, column: &str) -> bool {
        self.first(column).is_some_and(|value| match value {
            Value::String(cell) => literal::parse(&cell).is_some(),
            other => other.is_array() || other.is_object(),
        })
    }

    /// Columns such as `option1`, `option2` or `A` to `D`.
    fn series(&self, settings: &Settings) -> Option<Vec<String>> {
        let free = self.free(settings);
        let kinds =
            STEMS.iter().flat_map(|stem| ["abcdefghij", "0123456789", "123456789"].map(|ends| (stem, ends)));
        kinds.into_iter().find_map(|(stem, ends)| {
            let find = |end| free.iter().find(|column| loosely(column) == format!("{stem}{end}")).cloned();
            let found: Vec<String> = ends.chars().map_while(find).collect();
            (found.len() > if stem.is_empty() { 2 } else { 1 }).then_some(found)
        })
    }

    /// A list of options, or a column for each.
    pub(super) fn options(&self, settings: &Settings) -> Option<Vec<String>> {
        let list = self.named(settings, LISTS).into_iter().find(|column| self.is_list(column));
        list.map(|list| vec![list]).or_else(|| self.series(settings))
    }

    /// A list of options inside an object, as in `question.choices`.
    fn inner_lists(&self, settings: &Settings) -> impl Iterator<Item = String> {
        let is_named =
            |path: &String| path.rsplit_once('.').is_some_and(|(_, field)| LISTS.contains(&&*loosely(field)));
        let parts = self.free(settings).into_iter().flat_map(|column| self.parts(column));
        parts.filter(is_named).filter(|path| self.is_list(path))
    }

    /// Options that come with a mark for each, and the column of the marks.
    fn marked(&self, settings: &Settings) -> Option<(String, String)> {
        let has_marks = |column: &str| self.first(column).is_some_and(|cell| marks(&cell).is_some());
        let scores = self.named(settings, &["targetscores"]).into_iter().find(|column| has_marks(column));
        scores.map(|column| (column.clone(), column)).or_else(|| {
            self.inner_lists(settings).find_map(|list| {
                let labels = format!("{}.labels", list.rsplit_once('.')?.0);
                has_marks(&labels).then_some((list, labels))
            })
        })
    }

    /// The column of the right option, and those of the wrong ones.
    fn right_and_wrong(&self, settings: &Settings) -> Option<(String, Vec<String>)> {
        let free: Vec<_> =
            self.free(settings).into_iter().filter(|column| self.distinct(column) > 1).collect();
        let right = RIGHT.iter().find_map(|name| free.iter().find(|column| loosely(column) == *name))?;
        let called = |name: &&str| -> Vec<String> {
            free.iter().filter(|column| unnumbered(column).trim_end_matches('s') == *name).cloned().collect()
        };
        let wrong = WRONG.iter().map(called).find(|wrong| !wrong.is_empty())?;
        // A pair of columns that say yes and no holds no options.
        (self.distinct(right) > 2.min(self.rows.len() - 1)).then(|| (right.clone(), wrong))
    }

    /// Fills in the options, and the gold where their shape settles it.
    pub(super) fn guess_options(&self, settings: &mut Settings, wants_label: bool) {
        if let Some(columns) = self.options(settings) {
            settings.choices = columns;
        } else if let Some((options, labels)) = self.marked(settings).filter(|_| wants_label) {
            (settings.choices, settings.label) = (vec![options], Some(labels));
        } else if let Some((right, wrong)) = self.right_and_wrong(settings).filter(|_| wants_label) {
            (settings.choices, settings.correct) = (wrong, Some(right));
        }
    }

    /// Takes a list inside an object for the options, if the labels are letters or numbers.
    pub(super) fn guess_inner_options(&self, settings: &mut Settings) {
        let is_short = |label: &String| self.values(label).iter().all(|value| value.len() <= 2);
        if settings.choices.is_empty() && settings.label.as_ref().is_some_and(is_short) {
            settings.choices = self.inner_lists(settings).take(1).collect();
        }
    }

    /// Refuses to pass over numbered columns of prose, which are options or input.
    pub(super) fn refuse_series(&self, unseen: &[&String]) -> Result<()> {
        let like = |first: &&String| -> Vec<String> {
            unseen
                .iter()
                .filter(|other| unnumbered(other) == unnumbered(first))
                .map(|&other| other.clone())
                .collect()
        };
        unseen.iter().map(like).find(|series| series.len() > 1).map_or(Ok(()), |series| {
            Err(self.doubt(
                &format!("{} could be options", text::names(&series)),
                &format!(
                    "{}, or `--text` for each column that the model sees",
                    flags("--choices", &series, " ")
                ),
            ))
        })
    }
}
