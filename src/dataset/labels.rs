//! Turning labels, as they were typed, into classes.

use crate::{
    dataset::{Dataset, column::Categorical},
    language::Label,
    support::{
        error::{Error, Result},
        text,
    },
    tabular::split_word,
};

/// The most classes that the probes take.
const MAX_CLASSES: usize = 1000;

const PLACEHOLDERS: [&str; 12] =
    ["-1", "-", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None"];

impl Dataset {
    /// Empties the labels that stand for "no label", as `-1` does in a hidden test split and `-` in SNLI. As a class of
    /// its own, one would thin out the skill of every probe.
    pub(super) fn without_placeholder(&mut self, typed: Categorical) -> Categorical {
        let (has, splits) = (|name: &str| typed.names.contains(name), self.splits.members());
        let is_placeholder = |mark: &&str| {
            let marked = |rows: &[usize]| rows.iter().filter(|&&row| typed.name(row) == Some(mark)).count();
            let is_hidden = |&(name, rows): &(&String, &Vec<usize>)| {
                split_word(name).is_some() && marked(rows) == rows.len()
            };
            let (hidden, open): (Vec<_>, Vec<_>) = self.splits.names.iter().zip(&splits).partition(is_hidden);
            let open: Vec<usize> = open.into_iter().flat_map(|(_, rows)| rows).copied().collect();
            let is_in_scale = match *mark {
                "-1" => !has("0") || has("-2") || (hidden.is_empty() && !has("2")),
                "-" | "?" => has("+"),
                "None" => !has("0") && !has("1"),
                _ => false,
            };
            !is_in_scale && typed.names.len() > 2 && marked(&open) * 20 < open.len()
        };
        let marks: Vec<&str> =
            PLACEHOLDERS.into_iter().filter(|mark| has(mark)).filter(is_placeholder).collect();
        if marks.is_empty() {
            return typed;
        }
        self.assumed.extend(
            marks
                .iter()
                .map(|mark| format!("`{mark}` stands for no label; to make it a class, list it in --labels")),
        );
        (0..self.rows())
            .map(|row| typed.name(row).filter(|name| !marks.contains(name)).unwrap_or_default())
            .collect()
    }

    /// Makes one class of labels that differ only in case or spacing, unless they were declared apart. The declared
    /// spelling names the class, or else the commonest.
    pub(super) fn set_labels(&mut self, typed: &Categorical, declared: Vec<Label>) -> Result<()> {
        let classes =
            typed.usual_spellings(&declared.iter().map(|label| label.name.as_str()).collect::<Vec<_>>());
        self.labels = Categorical::default();
        self.labels.names.extend(declared.iter().map(|label| label.name.clone()));
        for row in 0..self.rows() {
            let class = typed.get(row).map_or("", |code| classes[code]);
            self.labels.push(class.trim());
            self.respelled.extend(
                typed
                    .name(row)
                    .filter(|&spelling| spelling != class)
                    .map(|spelling| (row, spelling.to_owned())),
            );
        }
        self.labels_are_answers = declared.is_empty()
            && self.labels.names.len() > 2
            && self.labels.names.len() * 2 > self.labels.filled();
        self.declared = declared;
        if self.labels.names.len() > MAX_CLASSES && !self.labels_are_answers {
            let message = format!(
                "the labels make {}, past the limit of {}",
                text::count(self.labels.names.len(), "class"),
                text::number(MAX_CLASSES)
            );
            return Err(Error::new(message)
                .in_file(&self.files[0])
                .fix("name the column of classes with `--label`, or pass `--no-label`"));
        }
        Ok(())
    }
}
