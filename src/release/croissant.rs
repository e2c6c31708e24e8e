//! `croissant.json`: the release in MLCommons' Croissant 1.1.

use serde_json::{Map, Value, json};

use crate::{
    dataset::{
        Dataset,
        types::{Kind, Types},
    },
    format::{
        hf_card::Config,
        release::{DATA, FileEntry, Record},
    },
    support::json,
};

/// The terms that the specification's context maps into its own namespace.
const TERMS: [&str; 28] = [
    "arrayShape",
    "citeAs",
    "column",
    "containedIn",
    "equivalentProperty",
    "extract",
    "field",
    "fileProperty",
    "fileObject",
    "fileSet",
    "format",
    "includes",
    "isArray",
    "isLiveDataset",
    "jsonPath",
    "key",
    "md5",
    "parentField",
    "path",
    "recordSet",
    "references",
    "regex",
    "repeated",
    "replace",
    "samplingRate",
    "separator",
    "source",
    "subField",
];

fn context() -> Value {
    let mut context = json!({
        "@language": "en",
        "@vocab": "https://schema.org/",
        "cr": "http://mlcommons.org/croissant/",
        "rai": "http://mlcommons.org/croissant/RAI/",
        "dct": "http://purl.org/dc/terms/",
        "sc": "https://schema.org/",
        "conformsTo": "dct:conformsTo",
        "data": {"@id": "cr:data", "@type": "@json"},
        "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
        "examples": {"@id": "cr:examples", "@type": "@json"},
        "transform": "cr:transform",
    });
    TERMS.into_iter().for_each(|term| context[term] = format!("cr:{term}").into());
    context
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("jsonl" | "ndjson") => "application/jsonlines",
        Some("json") => "application/json",
        Some("csv") => "text/csv",
        Some("tsv") => "text/tab-separated-values",
        Some("parquet") => "application/x-parquet",
        Some("gz") => "application/gzip",
        _ => "text/plain",
    }
}

pub(super) fn croissant(
    record: &Record,
    dataset: &Dataset,
    configs: &[Config],
    entries: &[FileEntry],
) -> Value {
    let entries: foldhash::HashMap<&String, &FileEntry> =
        entries.iter().map(|entry| (&entry.path, entry)).collect();
    let (mut files, mut record_sets) = (Vec::new(), Vec::new());
    for (config, (split, path)) in
        configs.iter().flat_map(|config| config.files.iter().map(move |file| (config, file)))
    {
        let (path, name) = (format!("{DATA}{path}"), path.replace('/', "-"));
        let Some(entry) = entries.get(&path) else { continue };
        files.push(json!({
            "@type": "cr:FileObject", "@id": path, "name": path, "contentUrl": path,
            "contentSize": format!("{} B", entry.size), "encodingFormat": media_type(&path), "sha256": entry.sha256,
        }));
        // Croissant cannot describe the rows of a file that is packed, or whose layout needs explaining.
        if path.ends_with(".gz") || !config.options.is_empty() {
            continue;
        }
        let set = if dataset.generated.is_some() && config.name == "default" {
            split.clone()
        } else {
            name.replace('.', "_")
        };
        let field = |(keys, kind): &(Vec<String>, Kind)| {
            let named: Vec<&str> = keys.iter().map(String::as_str).filter(|key| !key.is_empty()).collect();
            let id = format!(
                "{set}/{}",
                named.join("_").replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
            );
            let kind = match kind {
                Kind::Bool => "sc:Boolean",
                Kind::Integer => "sc:Integer",
                Kind::Float => "sc:Float",
                _ => "sc:Text",
            };
            let mut field = json!({"@type": "cr:Field", "@id": id, "name": named.join("."), "dataType": kind, "source": {"fileObject": {"@id": path}, "extract": {"column": keys[0]}}});
            if named.len() > 1 {
                field["source"]["transform"] =
                    named[1..].iter().map(|key| json!({"jsonPath": format!("'{key}'")})).collect();
            }
            if named.len() < keys.len() {
                field["isArray"] = true.into();
            }
            field
        };
        let fields: Vec<Value> = columns(dataset, config, split).iter().map(field).collect();
        record_sets.push(json!({"@type": "cr:RecordSet", "@id": set, "name": set, "field": fields}));
    }
    let mut described = Map::new();
    described.extend([("@context".to_owned(), context()), ("@type".to_owned(), "sc:Dataset".into())]);
    let description =
        if record.description.is_empty() { "A dataset frozen by benchseal." } else { &record.description };
    let licence = record.licence.as_ref().map(|licence| format!("https://spdx.org/licenses/{licence}.html"));
    let about = json!({
        "conformsTo": "http://mlcommons.org/croissant/1.1", "name": record.name, "version": record.version, "description": description,
        "identifier": format!("sha256:{}", record.content_id), "license": licence, "distribution": files, "recordSet": record_sets,
    });
    described.extend(
        about
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key.clone(), value.clone())),
    );
    described.into()
}

/// The keys that lead to each scalar of a split's files that Croissant can address: those inside one list at most.
fn columns(dataset: &Dataset, config: &Config, split: &str) -> Vec<(Vec<String>, Kind)> {
    let Some(generated) = &dataset.generated else {
        return dataset.columns.iter().map(|column| (vec![column.clone()], Kind::Text)).collect();
    };
    let items = generated
        .items
        .iter()
        .filter(|item| config.name == "default" && item.split == split)
        .map(json::value);
    let histories = generated
        .histories
        .values()
        .filter(|(history, _)| config.name != "default" && history.split == split);
    let mut types = Types::default();
    // The gate has refused a field that changes its type, unless that was waived.
    items
        .chain(histories.map(|(history, _)| json::value(history)))
        .for_each(|row| drop(types.note(&row, "")));
    let is_described = |keys: &[&str]| {
        !["meta", "facts"].contains(&keys[0]) && keys.iter().filter(|key| key.is_empty()).count() < 2
    };
    types
        .leaves()
        .into_iter()
        .filter(|(keys, _)| is_described(keys))
        .map(|(keys, kind)| (keys.into_iter().map(str::to_owned).collect(), kind))
        .collect()
}
