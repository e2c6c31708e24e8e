//! The result of `score`, and the predictions that `baseline` writes.

use indexmap::IndexMap;
use serde::Serialize;

use crate::format::{provenance::Provenance, report::Verdict};

#[derive(Serialize)]
pub(crate) struct Scored {
    pub(crate) format: u64,
    #[serde(flatten)]
    pub(crate) provenance: Provenance,
    /// Whether every must-pass hypothesis was tested and met.
    pub(crate) verdict: Verdict,
    pub(crate) items: usize,
    pub(crate) splits: Vec<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) runs: Vec<Summary>,
    pub(crate) contrasts: Vec<Measured>,
    pub(crate) hypotheses: Vec<Judged>,
    /// Registered runs that have no prediction.
    pub(crate) absent: Vec<Absent>,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub(crate) system: String,
    pub(crate) arm: String,
    pub(crate) seeds: Vec<String>,
    pub(crate) exploratory: bool,
    /// False, with no figures, where the provider refused every call.
    pub(crate) available: bool,
    #[serde(flatten)]
    pub(crate) figures: Option<Figures>,
}

#[derive(Serialize)]
pub(crate) struct Absent {
    pub(crate) system: String,
    pub(crate) arm: String,
    /// The registered seeds that it lacks.
    pub(crate) seeds: Vec<u64>,
}

#[derive(Serialize)]
pub(crate) struct Figures {
    pub(crate) trials: usize,
    pub(crate) correct: usize,
    pub(crate) accuracy: f64,
    /// The accuracy's 95% interval, by a bootstrap over families.
    pub(crate) interval: [f64; 2],
    pub(crate) macro_f1: Option<f64>,
    /// For tagging, the types of entity; for a multi-label task, the labels.
    pub(crate) classes: IndexMap<String, Class>,
    /// For regression.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) correlation: Option<Correlation>,
    /// For each gold class, how many trials gave each class. Zeros are left out.
    pub(crate) confusion: IndexMap<String, IndexMap<String, usize>>,
    /// The ids of trials that count as wrong for want of a reply; one for each seed.
    pub(crate) missing: Vec<String>,
    pub(crate) parse_failures: Vec<String>,
    pub(crate) provider_failures: Vec<String>,
    pub(crate) rates: IndexMap<String, Share>,
    /// For each factor of `--by` and each of its levels, the same rates.
    pub(crate) by: IndexMap<String, IndexMap<String, IndexMap<String, Share>>>,
    pub(crate) families: Option<Families>,
    pub(crate) stability: Option<Stability>,
    pub(crate) curve: Vec<Point>,
    pub(crate) tokens: Option<Spread>,
    pub(crate) latency: Option<Spread>,
    pub(crate) traceability: Option<Traceability>,
}

#[derive(Serialize)]
pub(crate) struct Class {
    pub(crate) support: usize,
    pub(crate) precision: f64,
    pub(crate) recall: f64,
    pub(crate) f1: f64,
    /// The F1 before rounding.
    #[serde(skip)]
    pub(crate) exact_f1: f64,
}

/// Between gold and predicted scores, over the trials that gave one.
#[derive(Serialize)]
pub(crate) struct Correlation {
    pub(crate) trials: usize,
    pub(crate) pearson: Option<f64>,
    pub(crate) spearman: Option<f64>,
    pub(crate) mean_absolute_error: f64,
}

#[derive(Serialize)]
pub(crate) struct Point {
    pub(crate) threshold: f64,
    /// For each gold class, the share of its trials with at least this score.
    pub(crate) at_or_above: IndexMap<String, f64>,
    /// The declared rates, if such a score predicts the protocol's `positive` label and a lower one does not.
    pub(crate) rates: IndexMap<String, f64>,
}

#[derive(Serialize)]
pub(crate) struct Spread {
    pub(crate) trials: usize,
    pub(crate) total: f64,
    pub(crate) mean: f64,
    pub(crate) median: f64,
    pub(crate) p95: f64,
}

/// Over the trials whose item has evidence.
#[derive(Serialize)]
pub(crate) struct Traceability {
    /// Those that cite some of it.
    pub(crate) traced: Share,
    /// The share of citations that are evidence, and the share of evidence that is cited.
    pub(crate) precision: f64,
    pub(crate) recall: f64,
}

/// A share of trials. Its interval and bounds take each item as one trial, however many seeds repeat it.
#[derive(Clone, Serialize)]
pub(crate) struct Share {
    pub(crate) hits: usize,
    pub(crate) trials: usize,
    pub(crate) items: usize,
    pub(crate) value: f64,
    /// Wilson's 95% interval.
    pub(crate) interval: [f64; 2],
    /// The exact one-sided 95% bounds.
    pub(crate) lower_bound: f64,
    pub(crate) upper_bound: f64,
}

#[derive(Serialize)]
pub(crate) struct Families {
    /// The families of two items or more in which every item is right.
    pub(crate) complete: Share,
    pub(crate) transitions: Transitions,
}

/// Over the pairs of variants that share their invariant text and differ in their gold.
#[derive(Default, Serialize)]
pub(crate) struct Transitions {
    /// Both are right.
    pub(crate) expected: usize,
    /// The prediction changes, and one is right.
    pub(crate) partial: usize,
    /// The prediction does not change.
    pub(crate) missed: usize,
    /// The prediction changes, and neither is right.
    pub(crate) wrong_direction: usize,
}

#[derive(Serialize)]
pub(crate) struct Stability {
    /// The share of items with one prediction under all seeds.
    pub(crate) unanimous: f64,
    /// The mean entropy of an item's predictions, in bits.
    pub(crate) entropy: f64,
    /// Each seed's accuracy.
    pub(crate) accuracy: IndexMap<String, f64>,
}

#[derive(Serialize)]
pub(crate) struct Measured {
    pub(crate) name: String,
    pub(crate) rate: String,
    /// `arm`, `system`, or a factor.
    pub(crate) between: String,
    pub(crate) sides: [String; 2],
    /// Nothing where the sides are systems.
    pub(crate) system: Option<String>,
    /// Nothing where the sides are arms.
    pub(crate) arm: Option<String>,
    pub(crate) families: usize,
    pub(crate) values: [f64; 2],
    /// The first side's rate minus the second's.
    pub(crate) difference: f64,
    pub(crate) interval: [f64; 2],
    pub(crate) p_value: f64,
    /// After Holm's adjustment, among the system's registered contrasts or among its others.
    pub(crate) holm: f64,
    pub(crate) exploratory: bool,
    /// The difference, its interval and Holm's p before rounding.
    #[serde(skip)]
    pub(crate) exact: (f64, [f64; 2], f64),
    /// False for a pool that lacks a registered system.
    #[serde(skip)]
    pub(crate) is_whole: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Met,
    Untested,
    NotMet,
}

#[derive(Serialize)]
pub(crate) struct Judged {
    pub(crate) name: String,
    pub(crate) claim: String,
    pub(crate) must_pass: bool,
    /// Nothing where it is about several systems at once.
    pub(crate) system: Option<String>,
    pub(crate) outcome: Outcome,
    pub(crate) exploratory: bool,
    pub(crate) tests: Vec<Tested>,
}

#[derive(Serialize)]
pub(crate) struct Tested {
    /// The rate or the contrast.
    pub(crate) subject: String,
    pub(crate) arm: Option<String>,
    pub(crate) value: Option<f64>,
    pub(crate) at_least: Option<f64>,
    pub(crate) at_most: Option<f64>,
    pub(crate) significant: bool,
    pub(crate) outcome: Outcome,
    /// What decided it besides the value, or why it was not tested.
    pub(crate) remark: String,
    #[serde(skip)]
    pub(crate) is_exploratory: bool,
}

#[derive(Serialize)]
pub(crate) struct Scripted {
    pub(crate) id: String,
    pub(crate) system: String,
    pub(crate) prediction: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) predicted_answer: Option<String>,
    pub(crate) input_hash: String,
    pub(crate) release_id: String,
}
