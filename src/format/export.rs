//! What an export says about itself.

use serde::Serialize;

use crate::format::provenance::Provenance;

/// `export.json`.
#[derive(Serialize)]
pub(crate) struct Exported {
    pub(crate) format: u64,
    #[serde(flatten)]
    pub(crate) provenance: Provenance,
    pub(crate) to: Target,
    /// Nothing for a table of the bare items.
    pub(crate) arm: Option<String>,
    pub(crate) items: usize,
    pub(crate) files: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Target {
    /// JSON Lines of ids and messages, without gold
    Prompts,
    /// A task for Inspect
    Inspect,
    /// A task for lm-evaluation-harness
    LmEval,
    /// A file for each split, with gold
    Parquet,
    /// A file for each split, with gold
    Csv,
    /// Histories in LongMemEval's layout
    Longmemeval,
}
