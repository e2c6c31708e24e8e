//! Opening whatever a command is pointed at: a release, a generated folder or a suite.

use std::{collections::BTreeSet, path::Path};

use super::{
    bag::Bag,
    diff::Side,
    record::{DATA, Record},
    verify::{Verification, VerifyOptions, verify_bag},
};
use crate::{
    dataset::Dataset,
    digest,
    error::Result,
    generate::{Generator, Secrets},
    payload::Payload,
    suite::{Overrides, Suite, folder},
};

pub(crate) enum Kind {
    Release,
    Generated,
    Suite,
}

impl Kind {
    /// Nothing for data files, or a folder of them.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let is_yaml = path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
        let is_built_in =
            !path.exists() && folder::built_in_names().iter().any(|name| Path::new(name) == path);
        match () {
            () if Bag::is_at(path) => Some(Self::Release),
            () if Payload::is_at(path) => Some(Self::Generated),
            () => (is_yaml || is_built_in || path.join(folder::SUITE_FILE).is_file()).then_some(Self::Suite),
        }
    }
}

pub(crate) struct Opened {
    pub(crate) dataset: Dataset,
    /// A release's record, and how it verified.
    pub(crate) release: Option<(Record, Verification)>,
    /// Each file of the payload and its hash.
    files: BTreeSet<(String, String)>,
}

pub(super) fn hashes(payload: &Payload) -> BTreeSet<(String, String)> {
    payload.files.iter().map(|(name, bytes)| (name.clone(), digest::sha256(bytes))).collect()
}

impl Opened {
    /// Anything that is neither a release nor a generated folder is taken for a suite.
    pub(crate) fn at(path: &Path, overrides: &Overrides) -> Result<Self> {
        match Kind::of(path) {
            Some(Kind::Release) => Self::release(&Bag::open(path)?),
            Some(Kind::Generated) => {
                let payload = Payload::read(path)?;
                let root = format!("{}/", path.display().to_string().trim_end_matches('/'));
                Ok(Self {
                    dataset: Dataset::from_payload(&payload, &root)?,
                    release: None,
                    files: hashes(&payload),
                })
            }
            _ => {
                let suite = Suite::load(path, overrides)?;
                let payload = Generator::new(&suite, &Secrets::new()).payload()?;
                Ok(Self {
                    dataset: Dataset::from_items(&payload, "", suite)?,
                    release: None,
                    files: hashes(&payload),
                })
            }
        }
    }

    pub(super) fn release(bag: &Bag) -> Result<Self> {
        let (record, verification) = (bag.record()?, verify_bag(bag, &VerifyOptions::default())?);
        let mut dataset = Dataset::from_payload(&bag.payload()?, &bag.data_root())?;
        dataset.gate = record.whole_gate();
        let files = verification
            .files
            .iter()
            .filter_map(|entry| Some((entry.path.strip_prefix(DATA)?.to_owned(), entry.sha256.clone())))
            .collect();
        Ok(Self { dataset, release: Some((record, verification)), files })
    }

    pub(crate) fn side(&self) -> Side<'_> {
        let suite = self.dataset.generated.as_ref().map(|generated| &generated.suite);
        let licence = self.release.as_ref().map_or_else(
            || suite.and_then(|suite| suite.licence.clone()),
            |(record, _)| record.licence.clone(),
        );
        Side { dataset: &self.dataset, gate: self.dataset.gate.clone(), licence, files: self.files.clone() }
    }
}
