//! The layouts that the usual names of columns do not explain. Each is one file, and one line below.

mod chat;
mod flat_span;
mod headerless;
mod inline_options;
mod label_columns;
mod locomo;
mod longmemeval;
mod preference;
mod pubmedqa;
mod tagging;
mod text_to_sql;

use indexmap::IndexSet;
use serde_json::{Map, Value};

use crate::{
    dataset::{Settings, flaw::Fault, sample::Sample},
    support::error::Result,
};

pub(super) const LAYOUTS: &[Layout] = &[
    longmemeval::LAYOUT,
    locomo::LAYOUT,
    pubmedqa::LAYOUT,
    text_to_sql::LAYOUT,
    preference::LAYOUT,
    chat::LAYOUT,
    tagging::LAYOUT,
    label_columns::LAYOUT,
    headerless::LAYOUT,
    inline_options::LAYOUT,
    flat_span::LAYOUT,
];

/// Completes a row that a layout's conventions leave incomplete, and returns its faults.
pub(super) type Inspect = fn(&mut Map<String, Value>) -> Vec<(Fault, String)>;
/// Fills in what the settings leave open, if the rows have the layout.
type Fill = fn(&Sample<'_>, &mut Settings) -> Result<()>;

pub(super) struct Layout {
    /// Runs before the usual names are tried.
    pub(super) fill: Fill,
    /// Runs once the input and the gold are known.
    refine: Fill,
    /// The columns by which a benchmark's own layout is known. It says all that the model sees.
    columns: &'static [&'static str],
    /// Runs on each row that has those.
    inspect: Option<Inspect>,
}

impl Layout {
    const NONE: Self = Self { fill: |_, _| Ok(()), refine: |_, _| Ok(()), columns: &[], inspect: None };

    fn is_among(&self, has: impl Fn(&str) -> bool) -> bool {
        !self.columns.is_empty() && self.columns.iter().all(|column| has(column))
    }

    fn is_in(&self, sample: &Sample<'_>) -> bool {
        self.is_among(|column| sample.columns.contains(column))
    }
}

/// Sets the input and the gold to those of these columns that the rows have, unless they are given.
fn name_columns(sample: &Sample<'_>, settings: &mut Settings, text: &[&str], label: &str) {
    if settings.text.is_empty() {
        settings.text = text
            .iter()
            .filter(|column| sample.columns.contains(*column))
            .map(|column| (*column).to_owned())
            .collect();
    }
    if !settings.names_gold() && sample.columns.contains(label) {
        settings.label = Some(label.to_owned());
    }
}

pub(super) fn refine(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    LAYOUTS.iter().try_for_each(|layout| (layout.refine)(sample, settings))
}

/// Whether a benchmark's own layout says that the model does not see what is left.
pub(super) fn is_known(sample: &Sample<'_>) -> bool {
    LAYOUTS.iter().any(|layout| layout.is_in(sample))
}

pub(super) fn inspection(columns: &IndexSet<String>) -> Option<Inspect> {
    LAYOUTS.iter().find(|layout| layout.is_among(|column| columns.contains(column)))?.inspect
}
