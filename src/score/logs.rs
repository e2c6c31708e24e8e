//! What the logs of all harnesses have in common.

use std::path::Path;

use serde_json::Value;

use crate::{
    score::prediction::Prediction,
    support::{
        error::{Error, Result},
        json,
    },
};

/// Whether a file in a folder of logs is one, or a table of predictions, and not a harness's summary.
pub(super) fn may_hold_predictions(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_summary = name.ends_with(".json")
        && ["results", "logs.", "listing.", "eval-set."].iter().any(|start| name.starts_with(start));
    !is_summary
        && [".eval", ".json", ".jsonl", ".csv", ".tsv", ".parquet", ".gz"]
            .iter()
            .any(|ending| name.ends_with(ending))
}

pub(super) fn text(value: &Value) -> Option<String> {
    Some(json::flatten(value)).filter(|text| !text.is_empty())
}

/// A prediction with what the export put into a sample, which must be there.
pub(super) fn stamped(id: &Value, about: &Value) -> Result<Prediction> {
    let foreign = || {
        Error::new("the log is not of a benchseal export").fix("run the task that `benchseal export` writes")
    };
    Ok(Prediction {
        id: text(id).ok_or_else(foreign)?,
        arm: text(&about["arm"]),
        input_hash: Some(text(&about["input_hash"]).ok_or_else(foreign)?),
        release_id: text(&about["release_id"]),
        ..Prediction::default()
    })
}
