//! The gate: runs the rules over a dataset and gives the verdict.

pub(crate) mod agreement;
mod articles;
pub(crate) mod baseline;
pub(crate) mod context;
mod cues;
pub(crate) mod fact_context;
mod levels;
mod near;
pub(crate) mod outcomes;
pub(crate) mod probe_set;
pub(crate) mod row_groups;
pub(crate) mod rules;
mod significance;
mod target;
mod unseen;

use indexmap::IndexMap;
use rayon::prelude::*;

pub(crate) use crate::audit::{
    context::{Audit, Outcome, Stop},
    levels::{expect_reasons, validate},
};
use crate::{
    audit::{
        probe_set::ProbeResult,
        rules::{RULES, Rule},
    },
    dataset::Dataset,
    format::{
        Document,
        gate::{Gate, Policy},
        report::{Finding, Report, Skipped, SplitCounts, Verdict},
    },
    support::{error::Result, progress},
};

/// What one rule came back with.
#[derive(Default)]
struct Run {
    findings: Vec<Finding>,
    /// The probes of each sample, by its index.
    measured: Vec<(usize, Vec<ProbeResult>)>,
    /// Why nothing ran.
    skipped: Option<String>,
}

/// Runs every rule of the gate.
///
/// ```
/// use benchseal::{Dataset, Suite};
///
/// # let path = "src/ops/starter.yaml";
/// let dataset = Dataset::generate(&Suite::load(path, &Default::default())?)?;
/// let report = benchseal::check(&dataset, dataset.gate())?;
/// assert!(report.passed());
/// assert!(report.probes.iter().all(|probe| probe.skill < 0.2));
/// # Ok::<(), benchseal::Error>(())
/// ```
pub fn check(dataset: &Dataset, gate: &Gate) -> Result<Report> {
    check_only(dataset, gate, &[]).map(|audited| audited.report)
}

pub(crate) struct Audited {
    pub(crate) report: Report,
    /// The rows of a few groups, to show side by side.
    pub(crate) examples: Vec<Vec<usize>>,
}

/// Runs the rules in `only`, or all if it is empty.
pub(crate) fn check_only(dataset: &Dataset, gate: &Gate, only: &[String]) -> Result<Audited> {
    validate(gate, only).map_err(|error| match &dataset.generated {
        Some(generated) if validate(&generated.suite.gate, &[]).is_err() => {
            generated.suite.gate_place.locate(error)
        }
        _ => error,
    })?;
    let chosen: Vec<&Rule> = RULES
        .iter()
        .copied()
        .filter(|rule| only.is_empty() || only.iter().any(|name| rule.answers_to(name)))
        .collect();
    let task = progress::task("checking", chosen.len() + 1);
    let audit = Audit::new(dataset, &gate.thresholds)?;
    task.advance(1);
    // A rule that is asked for by name runs, whatever a settings file allows.
    let is_allowed = |rule: &Rule| only.is_empty() && rule.policy(gate) == Some(Policy::Allow);
    let start = |rule: &&Rule| {
        let run = if is_allowed(rule) {
            Ok(Run { skipped: Some("it is allowed".into()), ..Run::default() })
        } else {
            run(rule, &audit)
        };
        task.advance(1);
        run
    };
    let runs = chosen
        .par_iter()
        .with_max_len(1)
        .map(start)
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<Vec<Run>>>()?;

    let mut report = Report {
        format: Report::FORMAT,
        verdict: Verdict::Fail,
        task: Some(dataset.task),
        rows: dataset.rows(),
        groups: audit.row_groups.group_count,
        assumed: dataset.assumed.iter().chain(&audit.notes).cloned().collect(),
        splits: split_counts(dataset),
        findings: Vec::new(),
        probes: Vec::new(),
        skipped: Vec::new(),
        rules: Vec::new(),
        gate: gate.clone(),
    };
    // Bonferroni, over all the probes of the run.
    let probes: usize = runs.iter().flat_map(|run| &run.measured).map(|(_, measured)| measured.len()).sum();
    let significance = gate.thresholds.significance / probes.max(1) as f64;
    let samples = audit.samples.as_deref().unwrap_or_default();
    let nothing_ran = chosen
        .iter()
        .zip(&runs)
        .all(|(rule, run)| run.skipped.is_some() || rule.name == rules::low_power::RULE.name);
    for (rule, mut run) in chosen.iter().zip(runs) {
        for (at, measured) in &run.measured {
            report
                .probes
                .extend(measured.iter().map(|model| significance::probe(rule, &samples[*at], model)));
            run.findings.extend(significance::findings(&audit, rule, &samples[*at], measured, significance));
        }
        keep_gravest(&mut run.findings);
        if rule.name == rules::low_power::RULE.name && !is_allowed(rule) {
            run = Run::of(rules::low_power::find(&audit, significance))?;
        }
        report
            .findings
            .extend(run.findings.into_iter().map(|finding| levels::apply(rule, gate, dataset, finding)));
        match run.skipped {
            Some(reason) => report.skipped.push(Skipped { rule: rule.name.to_owned(), reason }),
            None => report.rules.push(rule.name.to_owned()),
        }
    }
    if report.findings.is_empty()
        && (dataset.rows() == 0 || (nothing_ran && only != [rules::low_power::RULE.name]))
    {
        report.findings.push(levels::apply(
            &rules::low_power::RULE,
            gate,
            dataset,
            rules::low_power::nothing_checked(),
        ));
    }
    levels::waive(&mut report);
    report.conclude();
    if let Some(fuller) = &dataset.fuller {
        unseen::expect_same_findings([
            (dataset, &report),
            (fuller, &check_only(fuller, gate, only)?.report),
        ])?;
    }
    Ok(Audited { report, examples: examples(&audit) })
}

/// A shortcut that shows both with and without the rare classes is one fault. The graver finding stands for it, or else
/// the one on all rows.
fn keep_gravest(findings: &mut Vec<Finding>) {
    let rank = |finding: &Finding| match finding.subset.as_deref() {
        None => Some((finding.level, true)),
        Some(context::COMMON) => Some((finding.level, false)),
        Some(_) => None,
    };
    let ranks: Vec<_> =
        findings.iter().filter_map(|finding| Some((finding.view.clone(), rank(finding)?))).collect();
    findings.retain(|finding| {
        rank(finding).is_none_or(|own| {
            !ranks.iter().any(|(view, other)| *view == finding.view && other.1 != own.1 && *other > own)
        })
    });
}

impl Run {
    fn of(outcome: Outcome<Finding>) -> Result<Self> {
        match outcome {
            Ok(findings) => Ok(Self { findings, ..Self::default() }),
            Err(Stop::Skip(reason)) => Ok(Self { skipped: Some(reason), ..Self::default() }),
            Err(Stop::Error(error)) => Err(error),
        }
    }
}

fn run(rule: &Rule, audit: &Audit<'_>) -> Result<Run> {
    let mut run = Run::of(rule.find.map_or_else(|| Err("".into()), |find| find(audit)))?;
    let Some(measure) = rule.measure else { return Ok(run) };
    let outcomes: Vec<Outcome<ProbeResult>> = match audit.samples() {
        Ok(samples) => samples.par_iter().map(|sample| measure(audit, sample)).collect(),
        Err(stop) => vec![Err(stop)],
    };
    for (at, outcome) in outcomes.into_iter().enumerate() {
        match outcome {
            Ok(measured) => run.measured.push((at, measured)),
            Err(Stop::Skip(reason)) if rule.find.is_none() && at == 0 => run.skipped = Some(reason),
            Err(Stop::Skip(_)) => {}
            Err(Stop::Error(error)) => return Err(error),
        }
    }
    run.skipped = run.skipped.filter(|_| run.measured.is_empty());
    Ok(run)
}

fn split_counts(dataset: &Dataset) -> IndexMap<String, SplitCounts> {
    let counts = |rows: Vec<usize>| SplitCounts { rows: rows.len(), labels: dataset.class_counts(&rows) };
    dataset.splits.names.iter().cloned().zip(dataset.splits.members().into_iter().map(counts)).collect()
}

/// The rows of the first few groups that hold more than one label, or else of the first that hold several rows.
fn examples(audit: &Audit<'_>) -> Vec<Vec<usize>> {
    let mut groups = probe_set::members(audit.row_groups.groups.iter().take(50_000));
    let labels = &audit.dataset.labels;
    groups.retain(|rows| {
        rows.iter().any(|&row| audit.row_groups.inputs[row] != audit.row_groups.inputs[rows[0]])
    });
    groups.sort_by_key(|rows| rows.iter().all(|&row| labels.get(row) == labels.get(rows[0])));
    groups.truncate(2);
    groups
}
