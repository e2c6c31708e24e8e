//! Guessing that a set is multiple choice. Options taken for other columns would hide the commonest shortcuts.

use serde_json::Value;

use crate::{
    dataset::{
        Settings,
        choices::marks,
        column::key,
        lettering, names,
        names::OPTIONS as LISTS,
        path::loosely,
        sample::{Sample, flags, unpacked},
    },
    support::{error::Result, text},
    tabular::literal,
};

// All in the form that `loosely` gives.
const STEMS: &[&str] = &[
    "choice",
    "option",
    "ending",
    "sol",
    "solution",
    "answer",
    "ans",
    "op",
    "warrant",
    "alternative",
    "hyp",
    "mcanswer",
    "",
];
const RIGHT: &[&str] = &["correctanswer", "rightanswer", "bestanswer", "sentencegood", "correct", "answer"];
/// Without a plural's "s" or a number.
const WRONG: &[&str] = &[
    "distractor",
    "bestincorrectanswer",
    "incorrectanswer",
    "wronganswer",
    "hallucinatedanswer",
    "sentencebad",
    "incorrect",
];

fn unnumbered(column: &str) -> String {
    loosely(column).trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
}

impl Sample<'_> {
    fn is_list(&self, column: &str) -> bool {
        self.first(column).is_some_and(|value| match value {
            Value::String(cell) => literal::parse(&cell).is_some() || lettering::alone(&cell).is_some(),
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
            let has_third = || self.rows.iter().any(|row| row.keys().any(|column| loosely(column) == "c"));
            (found.len() > if stem.is_empty() && !has_third() { 2 } else { 1 }).then_some(found)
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
        let scores = self
            .named(settings, &["targetscores", "mc1targets", "mc2targets", "mc0targets"])
            .into_iter()
            .find(|column| has_marks(column));
        let scores = scores.filter(|column| self.first(&format!("{column}.labels")).is_none());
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
        // Several wrong answers that are joined into one text are no option.
        let is_joined = |column: &String| column.ends_with('s') && !self.is_list(column);
        if wrong.iter().any(is_joined) {
            return None;
        }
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

    /// A list whose name says that it holds answers or the like, and that is as long as there are labels.
    fn list_for(&self, settings: &Settings, label: &str) -> Option<String> {
        let is_named = |column: &String| {
            ["answer", "option", "choice", "candidate", "ending"]
                .iter()
                .any(|word| loosely(column).contains(word))
        };
        let labels = self.distinct(label).saturating_sub(1).max(2);
        let fits = |cell: &Value| {
            unpacked(cell)
                .as_array()
                .is_some_and(|list| list.len() >= labels && list.iter().all(Value::is_string))
        };
        self.free(settings).into_iter().filter(is_named).find(|column| self.mostly(column, fits))
    }

    /// Refuses answers that are letters where no options were found, since the rules for options would not run.
    pub(super) fn expect_no_letters(&self, settings: &Settings) -> Result<()> {
        let is_letter = |cell: &Value| {
            matches!(key(cell).trim().trim_matches(['(', ')']).as_bytes(), [b'A'..=b'E' | b'a'..=b'e'])
        };
        let is_open = settings.choices.is_empty() && settings.task.is_none() && settings.labels.is_empty();
        match settings
            .label
            .as_ref()
            .filter(|label| is_open && names::is_answer(label) && self.mostly(label, is_letter))
        {
            Some(label) => Err(self.doubt(
                &format!("`{label}` holds the letters of options, and no options were found"),
                "`--choices COLUMN`, or --task classification",
            )),
            None => Ok(()),
        }
    }

    /// Takes another list for the options, if the labels are letters or numbers.
    pub(super) fn guess_inner_options(&self, settings: &mut Settings) {
        let is_short = |label: &String| self.mostly(label, |cell| key(cell).len() <= 2);
        if settings.choices.is_empty() && settings.label.as_ref().is_some_and(is_short) {
            let named = || self.list_for(settings, settings.label.as_ref()?);
            let found = self.inner_lists(settings).next().or_else(named);
            settings.choices = found.into_iter().collect();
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
