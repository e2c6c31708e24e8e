//! The gate's settings: levels, thresholds and waivers.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a rule's findings do to the verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Policy {
    /// The rule does not run.
    Allow,
    /// Its findings are warnings at most.
    Warn,
    /// Its findings fail the gate.
    Deny,
}

/// Settings of the gate, as they stand under `gate:` in a suite or in `benchseal.yaml`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Gate {
    /// Rules whose level differs from the default.
    pub levels: BTreeMap<String, Policy>,
    /// Where a probe's result becomes a finding.
    pub thresholds: Thresholds,
    /// Findings that are accepted, each with its reason.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waivers: Vec<Waiver>,
    /// Whether data made elsewhere is held to the levels of a suite.
    pub strict: bool,
}

/// Where a probe's result becomes a finding.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Thresholds {
    /// The skill at which a probe gives an error.
    pub error: f64,
    /// The skill at which a probe gives a warning.
    pub warning: f64,
    /// The significance level, over all the probes of a run.
    pub significance: f64,
    /// Above this many rows, the probes take a sample of whole groups.
    pub probe_rows: usize,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { error: 0.20, warning: 0.05, significance: 0.01, probe_rows: 20_000 }
    }
}

impl Thresholds {
    /// Whether any of them lets through what the defaults would not.
    pub(crate) fn are_loose(&self) -> bool {
        let usual = Self::default();
        self.error > usual.error
            || self.warning > usual.warning
            || self.significance < usual.significance
            || self.probe_rows < usual.probe_rows
    }
}

/// Accepts a rule's findings. They stay in the report, as notes with the reason.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Waiver {
    /// The rule, or `thresholds` to account for looser ones.
    pub rule: String,
    /// Only the findings on this view.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<String>,
    /// Why the findings are acceptable.
    pub reason: String,
}

impl Waiver {
    /// Waives all of a rule's findings.
    pub fn new(rule: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { rule: rule.into(), view: None, reason: reason.into() }
    }
}

impl Gate {
    /// These settings with `other`'s on top, where those differ from the defaults.
    pub(crate) fn overlaid(&self, other: &Self) -> Self {
        let (mut merged, usual, given) = (self.clone(), Thresholds::default(), &other.thresholds);
        merged.levels.extend(other.levels.clone());
        merged.waivers.extend(other.waivers.iter().filter(|waiver| !self.waivers.contains(waiver)).cloned());
        merged.strict |= other.strict;
        let pick = |own: f64, given: f64, usual: f64| if given == usual { own } else { given };
        merged.thresholds = Thresholds {
            error: pick(self.thresholds.error, given.error, usual.error),
            warning: pick(self.thresholds.warning, given.warning, usual.warning),
            significance: pick(self.thresholds.significance, given.significance, usual.significance),
            probe_rows: if given.probe_rows == usual.probe_rows {
                self.thresholds.probe_rows
            } else {
                given.probe_rows
            },
        };
        merged
    }
}
