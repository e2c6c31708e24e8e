//! The record of a blind review.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::format::provenance::Provenance;

/// `review.json`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Review {
    pub(crate) format: u64,
    #[serde(flatten)]
    pub(crate) provenance: Provenance,
    pub(crate) readers: Vec<Reader>,
    pub(crate) pairs: Vec<Pair>,
    /// Among the readers, on the items that all of them labelled.
    pub(crate) fleiss_kappa: Option<f64>,
    /// The items on which any reader differs from the gold.
    pub(crate) disputed: Vec<Disputed>,
    /// The gold of each item that was read, by a code that depends on its text.
    pub(crate) items: IndexMap<String, String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Person,
    Model,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Person { "person" } else { "model" }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Reader {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// With the gold.
    #[serde(flatten)]
    pub(crate) agreement: Agreement,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Pair {
    pub(crate) readers: [String; 2],
    #[serde(flatten)]
    pub(crate) agreement: Agreement,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Agreement {
    pub(crate) items: usize,
    pub(crate) agreement: f64,
    pub(crate) cohen_kappa: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Disputed {
    pub(crate) id: String,
    pub(crate) gold: String,
    /// By reader.
    pub(crate) labels: IndexMap<String, String>,
    pub(crate) notes: IndexMap<String, String>,
}
