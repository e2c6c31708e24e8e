//! Accepting the findings of an earlier report, so that only what is new or worse fails the gate.

use std::path::Path;

use crate::{
    audit::rules::{class_balance, low_power},
    format,
    format::report::{Finding, Level, Report},
    support::{disk, error::Result, text},
};

const REASON: &str = "no worse than in the baseline";

pub(crate) fn read(file: &Path) -> Result<Report> {
    format::read(&disk::read_limited(file, 256 << 20)?, file.display())
}

/// A message without its numbers and the names that it quotes, and with one word for one and many.
fn shape(message: &str) -> Vec<&str> {
    let words =
        message.split(':').next().unwrap_or_default().split('`').step_by(2).flat_map(str::split_whitespace);
    let is_fixed =
        |word: &&str| word.chars().all(char::is_alphabetic) && !["is", "are", "and"].contains(word);
    words
        .map(|word| word.trim_end_matches([',', ';']))
        .filter(is_fixed)
        .map(|word| word.trim_end_matches(['s', 'e', 'i', 'y']))
        .collect()
}

/// `rows` is the size of the dataset now.
fn covers(baseline: &Report, old: &Finding, new: &Finding, rows: usize) -> bool {
    let is_as_grave = old.level >= new.level || old.waived.as_deref() == Some(REASON);
    if (&old.rule, &old.view, &old.subset) != (&new.rule, &new.view, &new.subset) || !is_as_grave {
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
    new.count <= old.count
        && shape(&old.message) == shape(&new.message)
        && (is_listed || old.locations.len() < old.count || !new.cues.is_empty())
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
            (&old.rule, &old.view, &old.subset) == (&finding.rule, &finding.view, &finding.subset)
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
            "the baseline is out of date, as {} no longer fails; write it again to keep that gain",
            text::names(gone)
        ));
    }
    report.conclude();
}
