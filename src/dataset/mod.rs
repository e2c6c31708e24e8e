//! The one in-memory form of a dataset. Generated and brought data meet here.

pub(crate) mod arms;
mod builder;
mod choices;
pub(crate) mod column;
mod external;
pub(crate) mod generated;
mod guess;
mod items;
mod labels;
pub(crate) mod path;
mod schema;
mod settings;
pub(crate) mod split_names;
pub(crate) mod types;
pub(crate) mod write;

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;

pub(crate) use crate::dataset::external::{DROPPED_FILE, ExternalData, Input};
pub use crate::dataset::settings::Settings;
use crate::{
    dataset::{
        column::{Categorical, StringColumn},
        generated::Generated,
    },
    format::{columns::FileFormat, gate::Gate},
    language::Label,
    protocol::Protocol,
};

/// Stands between the records of a list field. Every tokeniser takes it for white space.
pub(crate) const RECORD_BREAK: &str = "\u{2029}";

/// Rows that are ready for the gate.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let file = folder.path().join("test.csv");
/// # std::fs::write(&file, "text,label\nfine,good\nawful,bad\n").unwrap();
/// let dataset = benchseal::Dataset::read(&[file], &Default::default())?;
/// assert_eq!(dataset.rows(), 2);
/// # Ok::<(), benchseal::Error>(())
/// ```
#[derive(Default)]
pub struct Dataset {
    pub(crate) files: Vec<String>,
    /// How each data file was read.
    pub(crate) formats: Vec<FileFormat>,
    pub(crate) origins: Vec<Origin>,
    /// What the model sees.
    pub(crate) fields: Vec<Field>,
    /// Each context's text, and which one each row has.
    pub(crate) contexts: Option<(StringColumn, Categorical)>,
    pub(crate) choices: Option<Choices>,
    /// The gold class or, with choices, the text of the right option.
    pub(crate) labels: Categorical,
    /// Whether most labels are their row's own, as with free-text answers.
    pub(crate) labels_are_answers: bool,
    /// The classes that were declared, which come first among the labels.
    pub(crate) declared: Vec<Label>,
    /// Rows whose label was spelled unlike its class, and that spelling.
    pub(crate) respelled: Vec<(usize, String)>,
    pub(crate) ids: Option<StringColumn>,
    pub(crate) groups: Option<Categorical>,
    pub(crate) splits: Categorical,
    pub(crate) folds: Option<Categorical>,
    pub(crate) variants: Option<Categorical>,
    /// The column inside whose values the probes also run.
    pub(crate) subsets: Option<(String, Categorical)>,
    /// Fields that must be identical within a group.
    pub(crate) same: Vec<Field>,
    pub(crate) hidden: Vec<Field>,
    pub(crate) metadata: Vec<Metadata>,
    /// Lines that break a schema, and how.
    pub(crate) malformed: Vec<(Origin, String)>,
    /// Whether any schema was applied.
    pub(crate) has_schema: bool,
    /// The data of `--train`, which only the `transfer` probe reads.
    pub(crate) training: Option<Box<Dataset>>,
    /// The earlier releases of `--against`, each with its name.
    pub(crate) earlier: Vec<(String, Dataset)>,
    /// The splits that are missing because they are sealed.
    pub(crate) sealed: Vec<String>,
    /// The columns that have a role, as the files spell them.
    pub(crate) columns: Vec<String>,
    /// What was guessed while reading.
    pub(crate) assumed: Vec<String>,
    /// The settings that came with the data.
    pub(crate) gate: Gate,
    pub(crate) protocol: Option<Arc<Protocol>>,
    pub(crate) generated: Option<Generated>,
    item_ids: OnceLock<Vec<String>>,
    classes: OnceLock<Vec<Label>>,
}

/// Where a row stands. For Parquet, the line is the row's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Origin {
    pub(crate) file: u32,
    pub(crate) line: u32,
}

pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) texts: StringColumn,
}

/// The options of all rows, one after another.
#[derive(Default)]
pub(crate) struct Choices {
    pub(crate) texts: StringColumn,
    /// Where each row's options end.
    ends: Vec<usize>,
    /// The index of each row's right option.
    pub(crate) gold: Vec<Option<u32>>,
    /// Whether the options' order is the one that a model is shown.
    pub(crate) are_ordered: bool,
    /// The number of the first option, where labels are numbers.
    pub(crate) counted_from: Option<usize>,
}

impl Choices {
    pub(crate) fn range(&self, row: usize) -> std::ops::Range<usize> {
        row.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[row]
    }

    pub(crate) fn of(&self, row: usize) -> impl ExactSizeIterator<Item = &str> {
        self.range(row).map(|at| self.texts.get(at))
    }
}

/// A column that is not input. Only equality and order matter, so a number stands for each value.
pub(crate) struct Metadata {
    pub(crate) name: String,
    pub(crate) keys: Vec<f64>,
    pub(crate) is_numeric: bool,
    /// The values themselves, unless there are too many to break scores down by.
    pub(crate) values: Option<Categorical>,
}

impl Dataset {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.origins.len()
    }

    /// The gate's settings that came with the data: a suite's, a release's, or those in [`Settings`].
    pub fn gate(&self) -> &Gate {
        &self.gate
    }

    pub(crate) fn is_labelled(&self) -> bool {
        !self.labels.names.is_empty()
    }

    pub(crate) fn context(&self, row: usize) -> Option<&str> {
        let (texts, codes) = self.contexts.as_ref()?;
        Some(texts.get(codes.get(row)?))
    }

    /// The row's fields and options, without its context.
    pub(crate) fn parts(&self, row: usize) -> impl Iterator<Item = &str> {
        let options = self.choices.iter().flat_map(move |choices| choices.of(row));
        self.fields.iter().map(move |field| field.texts.get(row)).chain(options)
    }

    /// The same as one text.
    pub(crate) fn shown(&self, row: usize) -> String {
        self.parts(row).collect::<Vec<_>>().join(" ")
    }

    /// How many of these rows each class has; nothing where the labels are not classes.
    pub(crate) fn class_counts(&self, rows: &[usize]) -> IndexMap<String, usize> {
        if self.choices.is_some() || self.labels_are_answers {
            return IndexMap::new();
        }
        let mut counts = vec![0; self.labels.names.len()];
        rows.iter().filter_map(|&row| self.labels.get(row)).for_each(|class| counts[class] += 1);
        self.labels.names.iter().cloned().zip(counts).collect()
    }

    pub(crate) fn id(&self, row: usize) -> Option<&str> {
        self.ids.as_ref().map(|ids| ids.get(row)).filter(|id| !id.is_empty())
    }
}
