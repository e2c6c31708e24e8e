//! A release that is about to be frozen.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    dataset::Dataset,
    format::{
        gate::Gate,
        payload::Payload,
        release::{self, DATA, FileEntry, Record},
        review::Review,
    },
    release::{diff::Side, open::hashes, options::ResolvedFreezeOptions},
    support::{digest, error::Result},
};

/// All that a release is made from.
pub(crate) struct Draft<'a> {
    pub(crate) name: &'a str,
    pub(crate) version: &'a str,
    pub(crate) description: String,
    pub(crate) licence: Option<String>,
    pub(crate) gate: Gate,
    /// With the files that will be sealed.
    pub(crate) payload: Payload,
    /// Those files, for each sealed split.
    pub(crate) inside: BTreeMap<String, Vec<String>>,
    pub(crate) included: Vec<FileEntry>,
    pub(crate) review: Option<Review>,
    pub(crate) dataset: Dataset,
    pub(crate) resolved: ResolvedFreezeOptions,
}

impl Draft<'_> {
    pub(super) fn is_sealed(&self, name: &String) -> bool {
        self.inside.values().any(|names| names.contains(name))
    }

    /// Each file of the payload and its hash, with the sealed ones or without.
    pub(super) fn hashes(&self, with_sealed: bool) -> BTreeSet<(String, String)> {
        let included =
            self.included.iter().map(|entry| (entry.path[DATA.len()..].to_owned(), entry.sha256.clone()));
        hashes(&self.payload)
            .into_iter()
            .filter(|(name, _)| with_sealed || !self.is_sealed(name))
            .chain(included)
            .collect()
    }

    pub(super) fn side(&self, with_sealed: bool) -> Side<'_> {
        let (gate, licence) = (self.gate.clone(), self.licence.clone());
        Side {
            dataset: &self.dataset,
            gate,
            licence,
            files: self.hashes(with_sealed),
            closed: BTreeMap::new(),
            damage: None,
        }
    }

    /// The content ID that it will have. A seal's ciphertext is drawn afresh, so with one there is none yet.
    pub(super) fn content_id(&self) -> Option<String> {
        self.inside.is_empty().then(|| {
            let own =
                self.payload.files.iter().map(|(name, bytes)| FileEntry::of(&format!("{DATA}{name}"), bytes));
            digest::sha256(release::list(&own.chain(self.included.clone()).collect::<Vec<_>>()).as_bytes())
        })
    }

    /// Whether a release's record says all that this draft would say of itself, and no more.
    pub(super) fn is_described_by(&self, record: &Record) -> bool {
        (&record.whole_gate(), &record.licence, &record.description)
            == (&self.gate, &self.licence, &self.description)
            && record.amends.as_ref() == self.resolved.parent.as_ref().map(|(_, amends)| amends)
            && self.review.is_none()
    }

    pub(super) fn expect_no_secrets_included(&self) -> Result<()> {
        let secret: Vec<String> =
            self.inside.values().flatten().map(|name| digest::sha256(&self.payload.files[name])).collect();
        self.resolved.expect_no_secrets(&self.dataset, &self.included, &secret)
    }

    pub(super) fn rows_in(&self, split: &str) -> usize {
        (0..self.dataset.rows()).filter(|&row| self.dataset.splits.name(row) == Some(split)).count()
    }
}
