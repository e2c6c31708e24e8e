//! How a release reads the data files that it holds.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a label names one of a row's options.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LabelAs {
    /// Its position, counted from 0.
    Index0,
    /// Its position, counted from 1.
    Index1,
    /// Its letter, or the name that the data gives it.
    Letter,
    /// Its text.
    Text,
    /// A list or object with a mark for each option: 1 or true for the right one, 0 or false for the others.
    Marks,
}

/// `source/columns.json`. The content ID covers it, so a new field is written only where it says something.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub(crate) format: u64,
    pub(crate) columns: Columns,
    /// Each file's split.
    pub(crate) files: BTreeMap<String, String>,
    /// How each file is read. Format 1 does not say, and its files are told apart by their content.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) formats: BTreeMap<String, FileFormat>,
}

impl Layout {
    /// What format 1 wrote for the same columns.
    pub(crate) fn as_format_1(&self) -> Self {
        Self { format: 1, formats: BTreeMap::new(), ..self.clone() }
    }
}

/// All that it takes to get the rows out of a file's bytes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct FileFormat {
    #[serde(flatten)]
    pub(crate) syntax: Syntax,
    /// Its name in the WHATWG Encoding Standard, where the file is text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) encoding: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) compression: Option<Compression>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "syntax", rename_all = "kebab-case")]
pub(crate) enum Syntax {
    JsonLines,
    /// The rows are the lists under these keys or, without any, the document's own list or objects.
    Json {
        keys: Vec<String>,
    },
    Table(TableFormat),
    Parquet,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableFormat {
    pub(crate) delimiter: char,
    /// Whether quotes enclose cells, as in RFC 4180, or are part of the text.
    pub(crate) quoted: bool,
    /// How many records stand above the table, as a title.
    pub(crate) titles: usize,
    /// Whether its first record names the columns.
    pub(crate) header: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Compression {
    Gzip,
}

/// The role of each column, as it was given or guessed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Columns {
    pub(crate) text: Vec<String>,
    pub(crate) label: Option<String>,
    pub(crate) no_label: bool,
    pub(crate) label_as: Option<LabelAs>,
    pub(crate) choices: Vec<String>,
    pub(crate) correct: Option<String>,
    pub(crate) id: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) split: Option<String>,
    pub(crate) fold: Option<String>,
    pub(crate) labels: Vec<String>,
    pub(crate) variant: Option<String>,
    pub(crate) same: Vec<String>,
    pub(crate) hidden: Vec<String>,
    pub(crate) by: Option<String>,
}
