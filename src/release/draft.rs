//! A release that is about to be frozen.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    dataset::Dataset,
    format::{
        gate::Gate,
        payload::Payload,
        release::{DATA, FileEntry},
        review::Review,
    },
    release::{diff::Side, open::hashes, options::ResolvedFreezeOptions},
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

    pub(super) fn rows_in(&self, split: &str) -> usize {
        (0..self.dataset.rows()).filter(|&row| self.dataset.splits.name(row) == Some(split)).count()
    }
}
