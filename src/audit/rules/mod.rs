//! The rules. Each is one file, which also holds its manual, and one line below.

use super::{
    Audit, Outcome,
    findings::{Finding, Level, Location},
    sample::{Measured, Sample},
};
use crate::{
    error::{Error, Result},
    text,
};

macro_rules! rules {
    ($($rule:ident,)*) => {
        $(pub(crate) mod $rule;)*
        /// In the order of the report and of the rules page.
        pub(crate) const RULES: &[&Rule] = &[$(&$rule::RULE),*];
    };
}

rules! {
    schema,
    missing_value,
    label_spelling,
    duplicate_id,
    duplicate_item,
    near_duplicate,
    conflicting_labels,
    split_overlap,
    exposed_item,
    repeated_choice,
    class_coverage,
    class_balance,
    family_shape,
    gold_mismatch,
    evidence,
    timeline,
    hidden_leak,
    arm_shape,
    render_defect,
    lexical_separability,
    partial_input,
    label_in_input,
    length_cue,
    answer_position,
    template_signature,
    label_in_id,
    row_order,
    label_in_metadata,
    matched_record,
    overlap_cue,
    token_cue,
    transfer,
    low_power,
    unused_waiver,
}

pub(crate) struct Rule {
    pub(crate) name: &'static str,
    /// The most that its findings weigh by default.
    pub(crate) level: Level,
    /// The same in a suite, or with `--strict`.
    pub(crate) level_in_suite: Level,
    /// What it finds, in one line.
    pub(crate) summary: &'static str,
    /// How it decides, why that matters, and an example.
    pub(crate) doc: &'static str,
    /// What to do about a finding.
    pub(crate) help: &'static str,
    /// Looks at every row.
    pub(crate) find: Option<fn(&Audit<'_>) -> Outcome<Finding>>,
    /// Runs probes, which the gate then judges.
    pub(crate) measure: Option<fn(&Audit<'_>, &Sample) -> Outcome<Measured>>,
    /// Whether a probe's finding lists the words that give labels away.
    pub(crate) names_cues: bool,
    /// Whether its probes read what the model sees, so that dropping the rows that they solve can help.
    pub(crate) reads_rows: bool,
    /// The lines of a suite that a probe's finding points at.
    pub(crate) cites: Option<fn(&Audit<'_>) -> Vec<Location>>,
}

impl Rule {
    const ERROR: Self = Self {
        name: "",
        level: Level::Error,
        level_in_suite: Level::Error,
        summary: "",
        doc: "",
        help: "",
        find: None,
        measure: None,
        names_cues: false,
        reads_rows: false,
        cites: None,
    };
    const ERROR_IN_SUITE: Self = Self { level: Level::Warning, ..Self::ERROR };
    const WARNING: Self = Self { level_in_suite: Level::Warning, ..Self::ERROR_IN_SUITE };
    const NOTE: Self = Self { level: Level::Note, level_in_suite: Level::Note, ..Self::ERROR };

    pub(crate) fn default_level(&self) -> String {
        match self.level == self.level_in_suite {
            true => self.level.name().to_owned(),
            false => format!("{}; {} in a suite", self.level.name(), self.level_in_suite.name()),
        }
    }

    /// The rule's manual, as Markdown.
    pub(crate) fn manual(&self) -> String {
        let help = crate::english::capital(self.help);
        format!(
            "## {}\n\n{} Level: {}.\n\n{}\n\nFix: {help}.\n",
            self.name,
            self.summary,
            self.default_level(),
            self.doc
        )
    }
}

pub(crate) fn named(name: &str) -> Result<&'static Rule> {
    let unknown = || {
        Error::new(format!("unknown rule `{name}`")).fix(format!(
            "{} (`benchseal explain` lists the rules)",
            text::suggest(name, RULES.iter().map(|rule| rule.name))
        ))
    };
    RULES.iter().copied().find(|rule| rule.name == name).ok_or_else(unknown)
}

/// The reason to skip a rule that predicts classes.
fn needs_classes(sample: &Sample) -> Result<(), super::Stop> {
    if sample.options.is_some() { Err("the labels are options, not classes".into()) } else { Ok(()) }
}
