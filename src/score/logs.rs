//! The logs that Inspect and lm-eval write when they run an export.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use serde_json::{Map, Value};

use crate::{
    format::payload::MAX_FILE_BYTES,
    score::prediction::{Extras, Prediction, Status},
    support::{
        disk,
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

fn text(value: &Value) -> Option<String> {
    Some(json::flatten(value)).filter(|text| !text.is_empty())
}

/// A prediction with what the export put into a sample, which must be there.
fn stamped(id: &Value, about: &Value) -> Result<Prediction> {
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

/// The samples of an Inspect log, as a zip (`.eval`) or as JSON. Nothing if the bytes are neither.
pub(super) fn inspect(bytes: &[u8]) -> Result<Option<Vec<Prediction>>> {
    let broken = |cause: &dyn std::fmt::Display| {
        Error::new(format!("the Inspect log cannot be read: {cause}"))
            .fix("let the run finish, or copy the log again")
    };
    let parse = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        serde_json::from_str::<Value>(&text)
            .or_else(|_| serde_json::from_str(&crate::tabular::literal::without_nan(&text)))
    };
    if !bytes.starts_with(b"PK\x03\x04") {
        let is_log = memchr::memmem::find(&bytes[..bytes.len().min(200)], b"\"eval\"").is_some();
        let Some(log) =
            is_log.then(|| parse(bytes).ok()).flatten().filter(|log| log["eval"]["model"].is_string())
        else {
            return Ok(None);
        };
        let samples = log["samples"].as_array().into_iter().flatten().enumerate();
        return samples.map(|(at, sample)| inspect_sample(&log, sample, at)).collect::<Result<_>>().map(Some);
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|cause| broken(&cause))?;
    let names: Vec<String> = (0..archive.len())
        .filter_map(|at| String::from_utf8(archive.by_index_raw(at).ok()?.name_raw().to_vec()).ok())
        .collect();
    let Some(header) =
        ["header.json", "_journal/start.json"].into_iter().find(|name| names.iter().any(|own| own == name))
    else {
        return Ok(None);
    };
    let mut room = MAX_FILE_BYTES * 4;
    let mut entry = |name: &str| {
        let (file, mut bytes) = (archive.by_name(name).map_err(|cause| broken(&cause))?, Vec::new());
        let size = file.size();
        room = room
            .checked_sub(size)
            .filter(|_| size <= MAX_FILE_BYTES)
            .ok_or_else(|| broken(&"it unpacks to more than the limit"))?;
        file.take(size).read_to_end(&mut bytes).map_err(|cause| broken(&cause))?;
        parse(&bytes).map_err(|cause| broken(&cause))
    };
    let header = entry(header)?;
    let samples = names.iter().filter(|name| name.starts_with("samples/")).enumerate();
    samples.map(|(at, name)| inspect_sample(&header, &entry(name)?, at)).collect::<Result<_>>().map(Some)
}

fn inspect_sample(header: &Value, sample: &Value, at: usize) -> Result<Prediction> {
    let run = &header["eval"];
    // Content is a text or a list of parts, and a long text may be stored apart.
    let content = |message: &Value| -> String {
        let parts = message["content"]
            .as_array()
            .map_or(vec![&message["content"]], |parts| parts.iter().map(|part| &part["text"]).collect());
        let stored = |part: &str| {
            part.strip_prefix("attachment://").and_then(|key| sample["attachments"][key].as_str())
        };
        parts.into_iter().filter_map(Value::as_str).map(|part| stored(part).unwrap_or(part)).collect()
    };
    let epoch =
        text(&sample["epoch"]).filter(|_| run["config"]["epochs"].as_u64().is_some_and(|epochs| epochs > 1));
    let seed =
        text(&header["plan"]["config"]["seed"]).or_else(|| text(&run["model_generate_config"]["seed"]));
    let seed: Vec<String> = seed.into_iter().chain(epoch).collect();
    let usage = sample["model_usage"].as_object().filter(|usage| !usage.is_empty());
    Ok(Prediction {
        line: at + 1,
        system: text(&run["model"]),
        seed: (!seed.is_empty()).then(|| seed.join("/")),
        status: if sample["error"].is_null() && sample["output"]["error"].is_null() {
            Status::Answered
        } else {
            Status::ProviderFailure
        },
        response: Some(content(&sample["output"]["choices"][0]["message"])),
        shown: sample["input"]
            .as_array()
            .map(|messages| messages.iter().map(content).collect::<Vec<_>>().join("\n\n")),
        extras: Extras {
            tokens: usage.map(|usage| usage.values().filter_map(|each| each["total_tokens"].as_f64()).sum()),
            latency: sample["total_time"].as_f64(),
            ..Extras::default()
        },
        ..stamped(&sample["id"], &sample["metadata"])?
    })
}

pub(super) fn is_lm_eval(cells: &Map<String, Value>) -> bool {
    cells.contains_key("doc") && cells.contains_key("filtered_resps")
}

/// The settings of the run that wrote `samples_<task>_<time>.jsonl`, from `results_<time>.json` beside it.
pub(super) fn lm_eval_run(samples: &Path) -> Value {
    let time = samples
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .rsplit('_')
        .next()
        .unwrap_or_default()
        .to_owned();
    let results = disk::read_text(&samples.with_file_name(format!("results_{time}.json")), 64 << 20).ok();
    results
        .and_then(|text| serde_json::from_str(&crate::tabular::literal::without_nan(&text)).ok())
        .unwrap_or_default()
}

pub(super) fn lm_eval(cells: Map<String, Value>, run: &Value) -> Result<Prediction> {
    let (sample, settings) = (Value::from(cells), &run["config"]);
    let named = [&settings["model_args"]["pretrained"], &settings["model_args"]["model"], &settings["model"]];
    Ok(Prediction {
        system: named.into_iter().find_map(text),
        seed: text(&settings["gen_kwargs"]["seed"]).or_else(|| text(&settings["random_seed"])),
        response: Some(json::flatten(&sample["filtered_resps"][0])),
        shown: text(&sample["doc"]["prompt"]),
        ..stamped(&sample["doc"]["id"], &sample["doc"])?
    })
}
