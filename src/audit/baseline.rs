//! Accepting the findings of an earlier report, so that only what is new or worse fails the gate.

use std::path::Path;

use crate::{
    audit::rules::{self, RULES, class_balance, low_power, timeline},
    format,
    format::report::{Finding, Level, Report},
    support::{disk, error::Result, text},
};

const REASON: &str = "no worse than in the baseline";

/// The kinds of finding in a report from before findings had codes: the rule, words of the message, and the kind. The
/// first that fits counts. These messages are history, so the table never changes.
const UNCODED: &[(&str, &str, &str)] = &[
    ("missing-value", "the label is missing", "label"),
    ("missing-value", "the input, or an option", "input"),
    ("split-overlap", "is held out for", "held-out"),
    ("split-overlap", "in more than one split:", "input"),
    ("split-overlap", "joined by a shared field", "inferred-group"),
    ("split-overlap", "in more than one split", "group"),
    ("exposed-item", "near copies", "near"),
    ("class-coverage", "is not a declared one", "undeclared"),
    ("class-balance", "its declared share", "share"),
    ("family-shape", "a variant is missing", "variant"),
    ("family-shape", "is declared identical", "same"),
    ("family-shape", "does not have its", "records"),
    ("family-shape", "are missing", "family"),
    ("gold-mismatch", "both required and forbidden", "forbidden"),
    ("gold-mismatch", "no longer states", "text"),
    ("gold-mismatch", "does not state", "wording"),
    ("timeline", "the assertion", "assertion"),
    ("timeline", "is inconsistent", "history"),
    ("arm-shape", "reads the gold", "reads-gold"),
    ("arm-shape", "differ outside", "matched"),
    ("arm-shape", "differs within a block", "block"),
    ("arm-shape", "states the answer", "states-answer"),
    ("low-power", "no rule had anything", "nothing-checked"),
];

pub(crate) fn read(file: &Path) -> Result<Report> {
    let mut baseline: Report = format::read(&disk::read_baseline(file, 256 << 20)?, file.display())?;
    for finding in &mut baseline.findings {
        let kind = if finding.code.is_empty() { kind_of_uncoded(finding) } else { finding.kind().to_owned() };
        finding.rule = rules::current_name(RULES, &finding.rule).to_owned();
        finding.code = Finding::code(&finding.rule, &kind);
    }
    for probe in &mut baseline.probes {
        probe.rule = rules::current_name(RULES, &probe.rule).to_owned();
    }
    Ok(baseline)
}

fn kind_of_uncoded(Finding { rule, message, .. }: &Finding) -> String {
    let known = UNCODED.iter().find(|(own, words, _)| own == rule && message.contains(words));
    match known.map(|(.., kind)| *kind) {
        Some("assertion") => {
            let claim = message.split_once('"').and_then(|(_, rest)| rest.rsplit_once("\" fails in"));
            timeline::assertion_kind(claim.unwrap_or_default().0)
        }
        kind => kind.unwrap_or_default().to_owned(),
    }
}

/// `rows` is the size of the dataset now.
fn covers(baseline: &Report, old: &Finding, new: &Finding, rows: usize) -> bool {
    let is_as_grave = old.level >= new.level || old.waived.as_deref() == Some(REASON);
    if (&old.code, &old.view, &old.subset) != (&new.code, &new.view, &new.subset) || !is_as_grave {
        return false;
    }
    if let Some(skill) = new.skill {
        // Scores move a little with every added row, so worse means past the interval that the baseline measured.
        let probes = baseline
            .probes
            .iter()
            .filter(|probe| (&probe.rule, &probe.view, &probe.subset) == (&old.rule, &old.view, &old.subset));
        return old
            .skill
            .is_some_and(|old| skill <= probes.map(|probe| probe.interval[1]).fold(old, f64::max));
    }
    if new.rule == class_balance::RULE.name && new.locations.is_empty() {
        // Its count is the largest class, which grows with the set.
        return new.count.saturating_mul(baseline.rows) <= old.count.saturating_mul(rows);
    }
    if new.count == 0 {
        return old.count == 0
            && new
                .message
                .split('`')
                .skip(1)
                .step_by(2)
                .all(|name| old.message.contains(&format!("`{name}`")));
    }
    // Where the baseline lists every row of a fault, a row that it does not list is new even if another was mended.
    let is_listed = new
        .locations
        .iter()
        .all(|row| old.locations.iter().any(|known| text::fold(&known.text) == text::fold(&row.text)));
    new.count <= old.count && (is_listed || old.locations.len() < old.count || !new.cues.is_empty())
}

/// Turns the findings that the baseline covers into notes. That nothing could be checked is never accepted.
pub(crate) fn apply(report: &mut Report, baseline: &Report) {
    let mut unused: Vec<&Finding> = baseline.findings.iter().collect();
    for finding in report.findings.iter_mut().filter(|finding| finding.level > Level::Note) {
        let is_acceptable = finding.rule != low_power::RULE.name || finding.level != Level::Error;
        if let Some(at) =
            unused.iter().position(|old| is_acceptable && covers(baseline, old, finding, report.rows))
        {
            unused.remove(at);
            (finding.level, finding.waived) = (Level::Note, Some(REASON.to_owned()));
        } else if let Some(old) = unused.iter().find(|old| {
            (&old.code, &old.view, &old.subset) == (&finding.code, &finding.view, &finding.subset)
        }) {
            let then = old
                .skill
                .map_or_else(|| text::count(old.count, "row"), |skill| format!("a skill of {skill:.2}"));
            finding.message += &format!(
                "; this is new or worse, as the baseline had {then} at the level {}",
                old.level.name()
            );
        }
    }
    let is_gone = |old: &&&Finding| {
        old.level == Level::Error
            && report.rules.contains(&old.rule)
            && report.findings.iter().all(|new| new.rule != old.rule)
    };
    let gone: indexmap::IndexSet<&String> = unused.iter().filter(is_gone).map(|old| &old.rule).collect();
    if !gone.is_empty() {
        report.assumed.push(format!(
            "the baseline is out of date, as {} no longer fails; write it again, so that the fault cannot return unnoticed",
            text::names(gone)
        ));
    }
    report.conclude();
}
