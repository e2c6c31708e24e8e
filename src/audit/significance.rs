//! From a probe's scores to findings.

use crate::{
    audit::{
        Audit, cues,
        probe_set::{ProbeResult, ProbeSet},
        rules::Rule,
    },
    format::report::{Finding, Level, Probe},
    stats::{rounded, rounded_p},
    support::text,
};

/// A TF-IDF skill under this means that rows which belong together were in different folds.
const FAR_BELOW_CHANCE: f64 = -0.2;

pub(super) fn probe(rule: &Rule, sample: &ProbeSet, measured: &ProbeResult) -> Probe {
    let skill = &measured.skill;
    let classes = sample.classes.iter().filter(|_| sample.classes.len() <= 12).cloned();
    Probe {
        rule: rule.name.to_owned(),
        view: measured.view.clone(),
        model: measured.model.to_owned(),
        subset: sample.subset.clone(),
        rows: measured.guesses.len(),
        accuracy: rounded(skill.accuracy),
        balanced_accuracy: rounded(skill.balanced_accuracy),
        macro_f1: rounded(skill.macro_f1),
        chance: rounded(skill.chance),
        skill: rounded(skill.skill),
        interval: skill.interval.map(rounded),
        p_value: rounded_p(skill.p_value),
        confusion: classes
            .zip(&skill.confusion)
            .map(|(class, row)| (class, row.iter().map(|&count| rounded(count)).collect()))
            .collect(),
    }
}

/// At most one finding for each view, from its best model. `significance` is the level for a single probe.
pub(super) fn findings(
    audit: &Audit<'_>,
    rule: &Rule,
    sample: &ProbeSet,
    measured: &[ProbeResult],
    significance: f64,
) -> Vec<Finding> {
    let by_skill = |a: &&ProbeResult, b: &&ProbeResult| a.skill.skill.total_cmp(&b.skill.skill);
    let judge = |models: &[ProbeResult]| {
        let counts = |model: &&ProbeResult| {
            model.skill.p_value < significance && rounded(model.skill.skill) >= audit.thresholds.warning
        };
        let is_sunk = |model: &&ProbeResult| {
            ["word", "char"].contains(&model.model)
                && model.skill.skill < FAR_BELOW_CHANCE
                && 1.0 - model.skill.p_value < significance
        };
        let best = models
            .iter()
            .rev()
            .filter(counts)
            .max_by(by_skill)
            .map(|model| shortcut(audit, rule, sample, model));
        best.or_else(|| models.iter().filter(is_sunk).min_by(by_skill).map(missed_groups))
    };
    measured
        .chunk_by(|a, b| a.view == b.view)
        .filter_map(judge)
        .map(|finding| Finding { subset: sample.subset.clone(), ..finding })
        .collect()
}

fn missed_groups(model: &ProbeResult) -> Finding {
    let (score, chance) = (model.skill.balanced_accuracy, model.skill.chance);
    let message = format!(
        "the {} probe scores {score:.2}, far below chance at {chance:.2}: related rows with different labels fell into different folds",
        model.model
    );
    Finding::new(
        message,
        "name the rows that belong together with `--group`; until then a shortcut can hide",
        model.guesses.len(),
        Vec::new(),
    )
    .on(&model.view)
    .of_kind("below-chance")
    .at_most(Level::Note)
}

fn shortcut(audit: &Audit<'_>, rule: &Rule, sample: &ProbeSet, model: &ProbeResult) -> Finding {
    let (skill, limits) = (&model.skill, audit.thresholds);
    let is_error = rounded(skill.skill) >= limits.error && rule.level_in_suite == Level::Error;
    let inside = sample
        .subset
        .as_ref()
        .map(|subset| format!("where {}, ", text::clip(subset, 80)))
        .unwrap_or_default();
    let target = &sample.claim;
    let mut message = format!(
        "{inside}{} {target}: {:.2} against chance at {:.2} ({} probe), a skill of {:.2} where {:.2} is {}",
        model.subject,
        skill.balanced_accuracy,
        skill.chance,
        model.model,
        skill.skill,
        if is_error { limits.error } else { limits.warning },
        if is_error { "the limit" } else { "worth a warning" },
    );
    let solved: Vec<usize> = (0..model.guesses.len().min(sample.rows.len()))
        .filter(|&at| model.guesses[at] == [sample.truth[at]])
        .map(|at| sample.rows[at])
        .collect();
    let view = sample.view(&model.view).filter(|_| rule.names_cues);
    let found = view
        .map(|view| cues::find(audit, sample, view, limits.significance))
        .filter(|found| !found.cues.is_empty());
    let mut finding = Finding::new("", rule.help, solved.len(), audit.rows(solved.iter().copied().take(3)));
    finding.locations.splice(0..0, rule.cites.map(|cites| cites(audit)).unwrap_or_default());
    if let Some(found) = found {
        message += &format!("; the cues include {}", cues::quoted(&found));
        (finding.locations, finding.cues) = (cues::locations(audit, &found, &model.view), found.cues);
    }
    Finding { message, skill: Some(rounded(skill.skill)), ..finding }.on(&model.view).at_most(if is_error {
        Level::Error
    } else {
        Level::Warning
    })
}
