//! From a payload to a release: the gate, and then the bag's own files.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    card::{self, Config},
    croissant,
    diff::{Difference, Side},
    open::hashes,
    record::{self, BAGIT, CONTENT_FILE, Counts, DATA, FileEntry, RECORD_FILE, ROOT_FILE, Record},
    shelf::Shelf,
};
use crate::{
    audit::{self, findings::Report},
    dataset::Dataset,
    error::Result,
    gate::Gate,
    generate::{Generator, Secrets},
    json,
    payload::{self, Payload},
    suite::Suite,
};

/// How to freeze.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct FreezeOptions {
    /// Settings on top of the suite's own. Whatever loosens the gate needs a waiver.
    pub gate: Gate,
    /// An SPDX identifier, in place of the suite's.
    pub licence: Option<String>,
}

/// What came of freezing.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Frozen {
    /// Whether the release was written.
    pub status: Status,
    /// The release, unless the data was rejected or is in conflict.
    #[serde(flatten)]
    pub release: Option<Release>,
    /// The gate's report.
    #[serde(flatten)]
    pub report: Report,
    /// Why the version cannot be frozen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) difference: Option<Difference>,
}

/// Whether a release was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It was written.
    Frozen,
    /// The same release was already there.
    Unchanged,
    /// The gate found an error.
    Rejected,
    /// Something else is already frozen under this name and version.
    Conflict,
}

/// A release on the disk.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Release {
    /// Its name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// Identifies all of it.
    pub release_id: String,
    /// Identifies its payload.
    pub content_id: String,
    /// Its folder.
    pub path: PathBuf,
    /// Its manifest.
    pub manifest: PathBuf,
}

/// A payload that is about to be checked and frozen.
pub(super) struct Draft {
    pub(super) name: String,
    pub(super) version: String,
    pub(super) description: String,
    pub(super) licence: Option<String>,
    pub(super) gate: Gate,
    pub(super) payload: Payload,
}

/// Every file of a new release.
pub(super) struct Contents {
    pub(super) record: Record,
    pub(super) files: BTreeMap<String, Vec<u8>>,
    pub(super) entries: Vec<FileEntry>,
}

/// Generates a suite, runs the gate, and freezes what passes under `root`, all or nothing.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let root = folder.path();
/// # let path = "src/cli/starter.yaml";
/// let suite = benchseal::Suite::load(path, &Default::default())?;
/// let frozen = benchseal::build(&suite, root, &Default::default())?;
/// assert_eq!(frozen.status, benchseal::Status::Frozen);
/// assert!(root.join("frozen/door-passes-1.0.0/release.json").is_file());
/// # Ok::<(), benchseal::Error>(())
/// ```
pub fn build(suite: &Suite, root: impl AsRef<Path>, options: &FreezeOptions) -> Result<Frozen> {
    audit::validate(&suite.gate, &[]).map_err(|error| suite.gate_place.locate(error))?;
    let draft = Draft {
        name: suite.name.clone(),
        version: suite.version.clone(),
        description: suite.description.clone(),
        licence: options.licence.clone().or(suite.licence.clone()),
        gate: suite.gate.overlaid(&options.gate),
        payload: Generator::new(suite, &Secrets::new()).payload()?,
    };
    // The audit names files as the release will; the user is shown their own.
    let own_file = |file: &str| {
        let name = [payload::SOURCE, payload::PROTOCOL]
            .iter()
            .find_map(|folder| file.strip_prefix(DATA)?.strip_prefix(folder))?;
        suite.files.get(name).map(|source| source.name.clone())
    };
    draft.freeze(root.as_ref(), &own_file)
}

impl Draft {
    /// `own_file` gives the name under which the user knows a file of the release.
    pub(super) fn freeze(self, root: &Path, own_file: &dyn Fn(&str) -> Option<String>) -> Result<Frozen> {
        let shown = |error: crate::Error| {
            error.file().and_then(own_file).map_or(error.clone(), |file| error.moved_to(file))
        };
        let dataset = Dataset::from_payload(&self.payload, DATA).map_err(shown)?;
        audit::validate(&self.gate, &[])?;
        audit::expect_reasons(&self.gate, dataset.generated.is_some())?;
        let report = audit::check(&dataset, &self.gate).map_err(shown)?;
        let mut frozen = Frozen {
            status: Status::Rejected,
            release: None,
            report: report.clone(),
            conflict: None,
            difference: None,
        };
        frozen.report.relocate(own_file);
        if report.passed() {
            let side = Side {
                dataset: &dataset,
                gate: self.gate.clone(),
                licence: self.licence.clone(),
                files: hashes(&self.payload),
            };
            let contents = self.contents(&dataset, &report);
            Shelf::new(root, &contents.record).put(&contents, &side, &mut frozen)?;
        }
        Ok(frozen)
    }

    fn contents(self, dataset: &Dataset, report: &Report) -> Contents {
        let config = |name, folder| Config {
            name,
            files: self
                .payload
                .under(folder)
                .map(|(path, name, _)| (split_of(dataset, path, name), path.to_owned()))
                .collect(),
        };
        let configs: Vec<Config> =
            [config("default", payload::SPLITS), config("contexts", payload::CONTEXTS)]
                .into_iter()
                .filter(|config| !config.files.is_empty())
                .collect();
        let mut files: BTreeMap<String, Vec<u8>> =
            self.payload.files.into_iter().map(|(name, bytes)| (format!("{DATA}{name}"), bytes)).collect();
        let mut entries: Vec<FileEntry> =
            files.iter().map(|(name, bytes)| FileEntry::of(name, bytes)).collect();
        let content_list = record::list(&entries);
        let content_id = crate::digest::sha256(content_list.as_bytes());
        let record = Record {
            format: crate::FORMAT,
            canary: record::canary(&self.name, &self.version, &content_id),
            name: self.name,
            version: self.version,
            licence: self.licence,
            description: self.description,
            generator: concat!("benchseal ", env!("CARGO_PKG_VERSION")).to_owned(),
            content_id,
            counts: Counts { items: report.rows, families: report.groups },
            splits: report.splits.clone(),
            waivers: self.gate.waivers.clone(),
            gate: Gate { waivers: Vec::new(), ..self.gate },
            amends: None,
        };
        let size: u64 = entries.iter().map(|entry| entry.size).sum();
        let tags = [
            (CONTENT_FILE, content_list),
            ("bagit.txt", BAGIT.to_owned()),
            (
                "bag-info.txt",
                format!(
                    "Bag-Software-Agent: {}\nExternal-Identifier: {}\nPayload-Oxum: {size}.{}\n",
                    record.generator,
                    record.title(),
                    entries.len()
                ),
            ),
            (".gitattributes", "* -text\n".to_owned()),
            (RECORD_FILE, json::pretty(&record)),
            ("audit.json", json::pretty(report)),
            ("README.md", card::card(&record, dataset, report, &configs)),
            ("croissant.json", json::pretty(&croissant::croissant(&record, dataset, &configs, &entries))),
        ];
        let tag_entries: Vec<FileEntry> =
            tags.iter().map(|(name, text)| FileEntry::of(name, text.as_bytes())).collect();
        let root_list = record::list(&tag_entries);
        entries.extend(tag_entries.into_iter().chain([FileEntry::of(ROOT_FILE, root_list.as_bytes())]));
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        files.extend(
            tags.into_iter()
                .chain([(ROOT_FILE, root_list)])
                .map(|(name, text)| (name.to_owned(), text.into_bytes())),
        );
        Contents { record, files, entries }
    }
}

/// The split of a file's rows: that of its first row or, for a file of contexts, its name.
fn split_of(dataset: &Dataset, path: &str, name: &str) -> String {
    let first = dataset
        .origins
        .iter()
        .position(|origin| dataset.files[origin.file as usize].strip_prefix(DATA) == Some(path));
    first
        .and_then(|row| dataset.splits.name(row))
        .unwrap_or(name.split('.').next().unwrap_or(name))
        .to_owned()
}
