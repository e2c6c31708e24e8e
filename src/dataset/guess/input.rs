//! Guessing which columns the model sees.

use std::collections::HashSet;

use crate::{
    dataset::{
        Settings,
        names::{self, TEXTS},
        path::ColumnPath,
        sample::{Sample, flags},
        turns,
    },
    format::columns::Task,
    support::{
        error::{Error, Result},
        text,
    },
};

/// A column of prose is long from this many bytes a cell.
const LONG: usize = 20;

impl Sample<'_> {
    pub(super) fn texts(&self, settings: &Settings) -> Result<Vec<String>> {
        // Beside a preference, a whole chat repeats the chosen reply.
        let is_preference = settings.task == Some(Task::Preference);
        let may_be_shown = |column: &String| !(is_preference && self.mostly(column, turns::ends_with_reply));
        let mut found = self.named(settings, if self.has_own_items() { &["input"] } else { TEXTS });
        found.retain(may_be_shown);
        // Code is the input where the gold is what it puts out.
        found.splice(
            ..0,
            self.named(settings, &["code"])
                .into_iter()
                .filter(|_| settings.label.as_deref() == Some("output")),
        );
        let never_meet = |pair: &&[String]| {
            !self.rows.iter().any(|row| pair.iter().all(|column| ColumnPath::new(column).find(row).is_some()))
        };
        if let Some(pair) = found.windows(2).find(never_meet) {
            let message =
                format!("no row has both {}, which may be one input under two names", text::names(pair));
            return Err(Error::new(message).fix(format!(
                "give the column one name in all the files, or add {}",
                flags("--text", &found, " ")
            )));
        }
        // What a row inherits from the passage that it is nested in is input too.
        let is_inherited = |column: &String| {
            column.split_once('.').is_some_and(|(parent, _)| names::is_among(parent, TEXTS))
                || (settings.rows.is_some() && column.starts_with("column "))
        };
        found.splice(
            ..0,
            self.free(settings).into_iter().filter(|column| is_inherited(column) && self.is_prose(column)),
        );
        // An object that holds the options keeps its other fields.
        let holder =
            settings.choices.first().and_then(|options| options.split_once('.')).map(|(holder, _)| holder);
        if let Some(holder) = holder.filter(|holder| names::is_among(holder, TEXTS)) {
            let is_free = |part: &String| !settings.columns().any(|taken| taken.starts_with(part));
            let parts: Vec<String> = self.parts(holder.to_owned()).into_iter().filter(is_free).collect();
            let has_prose = parts.iter().any(|part| self.is_prose(part));
            found.extend(parts.into_iter().filter(|part| !has_prose || self.is_prose(part)));
        }
        if found.is_empty() {
            let free: Vec<String> = self.free(settings).into_iter().filter(may_be_shown).collect();
            let prose: Vec<String> = free
                .iter()
                .filter(|column| self.is_prose(column) && !names::is_commentary(column))
                .cloned()
                .collect();
            found = match (prose.len(), free.len()) {
                (1, _) => prose,
                (0, _) if is_preference => Vec::new(),
                (_, 1) => free,
                (0, _) if !settings.choices.is_empty() => Vec::new(),
                (0, _) => {
                    return Err(
                        self.doubt("no column looks like the model's input", &flags("--text", &free, " or "))
                    );
                }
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

    /// The columns of prose that the guessed input leaves out. It is an error if a column that is left out is likely to
    /// be options or gold.
    pub(super) fn unseen(&self, settings: &Settings, lacks_label: bool) -> Result<Vec<String>> {
        let (prose, short): (Vec<_>, Vec<_>) =
            self.free(settings).into_iter().take(100).partition(|column| self.is_prose(column));
        let is_scalar = |column: &&String| self.mostly(column, |cell| !cell.is_array() && !cell.is_object());
        let may_be_gold = |column: &&String| {
            self.is_class(column) || (self.is_numeric(column) && self.mostly(column, |cell| cell.is_f64()))
        };
        let classes: Vec<String> =
            prose.iter().chain(&short).filter(is_scalar).filter(may_be_gold).cloned().collect();
        if lacks_label && !classes.is_empty() {
            return Err(self.unnamed_label(&classes));
        }
        let shown: Vec<_> = settings.text.iter().map(|column| self.values(column)).collect();
        let is_shown = |column: &String| {
            let values = self.values(column);
            shown
                .iter()
                .any(|shown| shown.iter().zip(&values).all(|(whole, part)| whole.contains(part.as_str())))
        };
        let unseen: Vec<String> = prose.into_iter().filter(|column| !is_shown(column)).collect();
        if settings.choices.is_empty() {
            self.refuse_series(
                &unseen
                    .iter()
                    .filter(|column| !names::is_commentary(column) && self.is_filled(column))
                    .collect::<Vec<_>>(),
            )?;
        }
        let others: Vec<String> =
            unseen.iter().filter(is_scalar).filter(|column| self.may_matter(column)).cloned().collect();
        if lacks_label && !others.is_empty() {
            let all = flags("--text", &[&settings.text[..], &others].concat(), " ");
            let help = format!("{}, or {all} --no-label", flags("--label", &others, " or "));
            return Err(self.doubt(&format!("{} could be input or gold", text::names(&others)), &help));
        }
        Ok(unseen)
    }

    /// Whether prose that the model is not shown is long, varies, and has no name that explains why.
    pub(super) fn may_matter(&self, column: &str) -> bool {
        let varies = self.distinct(column) * 20 > self.cells(column).len() || self.length(column) > 5 * LONG;
        !names::is_commentary(column)
            && self.length(column) >= LONG
            && varies
            && !self.mostly(column, turns::ends_with_reply)
    }
}
