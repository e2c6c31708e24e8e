//! Scoring predictions, and computing the analysis that the protocol registers.

mod answer;
pub(crate) mod baseline;
pub(crate) mod contrasts;
pub(crate) mod family;
pub(crate) mod figures;
pub(crate) mod hypotheses;
mod logs;
pub(crate) mod plan;
mod prediction;
pub(crate) mod prediction_files;
mod reply;
pub(crate) mod runs;
pub(crate) mod scorer;
mod written;

use std::path::PathBuf;

use indexmap::IndexSet;

use crate::{
    dataset::Dataset,
    format::{
        Document,
        provenance::Provenance,
        report::Verdict,
        score::{Absent, Figures, Measured, Outcome, Scored, Summary},
    },
    protocol::analysis::Analysis,
    score::{
        plan::Plan,
        runs::{Names, Run},
        scorer::Scorer,
    },
    support::{error::Result, text},
};

/// How the name of a scripted reference starts, so that none is taken for a model.
const SCRIPT: &str = "script:";

pub(crate) struct Request {
    pub(crate) files: Vec<PathBuf>,
    pub(crate) names: Names,
    /// Another reading of the labels.
    pub(crate) gold: Option<PathBuf>,
    pub(crate) by: Vec<String>,
    /// Contrasts besides the registered ones.
    pub(crate) contrasts: Vec<String>,
}

/// An available run as the registered analysis takes it: without seeds beyond the registered ones, if it has all those.
struct Trusted {
    run: Run,
    is_registered: bool,
}

/// Whether a system is one of those that the study is about.
fn is_studied(analysis: &Analysis, system: &str) -> bool {
    if analysis.systems.is_empty() {
        !system.starts_with(SCRIPT)
    } else {
        analysis.systems.iter().any(|own| own == system)
    }
}

impl Trusted {
    fn new(plan: &Plan<'_>, run: &Run, is_as_registered: bool) -> Self {
        let (mut run, dataset) = (run.clone(), plan.scorer.dataset);
        let seeds: Vec<String> = plan.analysis.seeds.iter().map(u64::to_string).collect();
        let has_seeds = seeds.iter().all(|seed| run.seeds.contains_key(seed));
        run.seeds.retain(|seed, _| !has_seeds || seeds.is_empty() || seeds.contains(seed));
        let has_arm = dataset.own_arms().iter().any(|arm| arm.name == run.arm)
            || (dataset.own_arms().is_empty() && run.arm == dataset.plain_arm());
        Self {
            is_registered: is_as_registered && has_seeds && has_arm && is_studied(plan.analysis, &run.system),
            run,
        }
    }
}

/// Scores these splits, or all.
pub(crate) fn score(
    dataset: &Dataset,
    provenance: &Provenance,
    splits: &[String],
    request: &Request,
) -> Result<Scored> {
    let (mut scorer, mut notes) = (Scorer::new(dataset)?, dataset.assumed.clone());
    if let Some(file) = &request.gold {
        notes.push(format!(
            "{} gives other gold for {}",
            file.display(),
            text::count(scorer.regrade(file)?, "item")
        ));
    }
    request.by.iter().try_for_each(|factor| scorer.expect_property(factor))?;
    let (none, rows) = (Analysis::default(), scorer.rows_in(splits)?);
    let plan = Plan::new(&scorer, &none);
    let mut runs = runs::sort(&scorer, provenance, &prediction_files::read(&request.files)?, &request.names)?;
    let splits: IndexSet<&String> = rows.iter().map(|&row| &scorer.items[row].split).collect();
    notes.extend(narrow(&scorer, &mut runs, &rows)?);

    // Hypotheses are tested on their own split where it is in view; anywhere else they are exploratory.
    let own_split = plan.analysis.split.as_ref().filter(|split| splits.contains(split));
    let tested: Vec<usize> = rows
        .iter()
        .copied()
        .filter(|&row| own_split.is_none_or(|split| scorer.items[row].split == *split))
        .collect();
    let is_whole = plan.analysis.split.is_none()
        && dataset.sealed.is_empty()
        && rows.len() == scorer.rows_in(&[])?.len();
    let is_as_registered = (own_split.is_some() || is_whole)
        && dataset.protocol.is_some()
        && !provenance.draft
        && request.gold.is_none();
    notes.extend(
        own_split
            .filter(|_| splits.len() > 1)
            .map(|split| format!("the registered contrasts and hypotheses are on `{split}` alone")),
    );
    let trusted: Vec<Trusted> = runs
        .iter()
        .filter(|run| run.is_available())
        .map(|run| Trusted::new(&plan, run, is_as_registered))
        .collect();

    let mut contrasts = Vec::new();
    for (name, contrast) in &plan.analysis.contrasts {
        contrasts.extend(contrasts::measure(&plan, &trusted, &tested, name, contrast)?);
    }
    contrasts::adjust(&mut contrasts, plan.analysis.contrasts.len());
    let hypotheses = hypotheses::judge(&plan, &trusted, &tested, &contrasts)?;
    let mut others = request
        .contrasts
        .iter()
        .map(|written| contrasts::asked(&plan, &trusted, written))
        .collect::<Result<Vec<_>>>()?;
    if others.is_empty() {
        others = contrasts::usual(&trusted, &contrasts);
    }
    let registered = contrasts.len();
    for contrast in &others {
        let measured = contrasts::measure(&plan, &trusted, &rows, &contrast.sides.join(" vs "), contrast)?;
        contrasts.extend(measured.into_iter().map(|each| Measured { exploratory: true, ..each }));
    }
    contrasts::adjust(&mut contrasts[registered..], 0);

    let summary = |run: &Run| {
        let own = Trusted::new(&plan, run, is_as_registered);
        Ok(Summary {
            system: run.system.clone(),
            arm: run.arm.clone(),
            seeds: run.seeds.keys().filter(|seed| !seed.is_empty()).cloned().collect(),
            exploratory: !own.is_registered || own.run.seeds.len() < run.seeds.len(),
            available: run.is_available(),
            figures: run.is_available().then(|| Figures::of(&plan, run, &rows, &request.by)).transpose()?,
        })
    };
    let holds = hypotheses.iter().all(|each| !each.must_pass || each.outcome == Outcome::Met);
    Ok(Scored {
        format: Scored::FORMAT,
        provenance: provenance.clone(),
        verdict: if holds { Verdict::Pass } else { Verdict::Fail },
        items: rows.len(),
        splits: splits.into_iter().cloned().collect(),
        notes,
        absent: absent(&plan, &runs),
        runs: runs.iter().map(summary).collect::<Result<_>>()?,
        contrasts,
        hypotheses,
    })
}

/// Drops the predictions outside `rows`, and says what the user might not expect.
fn narrow(scorer: &Scorer<'_>, runs: &mut [Run], rows: &[usize]) -> Result<Vec<String>> {
    let (mut outside, mut covered) = (0, foldhash::HashSet::default());
    for trials in runs.iter_mut().flat_map(|run| run.seeds.values_mut()) {
        outside += trials.extract_if(|row, _| rows.binary_search(row).is_err()).count();
        covered.extend(trials.keys().map(|&row| &scorer.items[row].split));
    }
    if covered.is_empty() {
        return Err(crate::support::error::Error::new("no prediction is for an item in view that has gold")
            .fix("name another `--split`"));
    }
    // A run with nothing in view stays, so that its items count as missing.
    for trials in runs
        .iter_mut()
        .filter(|run| run.seeds.values().all(|trials| trials.is_empty()))
        .flat_map(|run| run.seeds.values_mut())
    {
        trials.insert(rows[0], runs::Trial { status: prediction::Status::Missing, ..runs::Trial::default() });
    }
    let bare: IndexSet<&String> =
        rows.iter().map(|&row| &scorer.items[row].split).filter(|split| !covered.contains(split)).collect();
    let notes = [
        (outside > 0).then(|| {
            format!("left out: {} for items out of view or without gold", text::count(outside, "prediction"))
        }),
        (!bare.is_empty()).then(|| {
            format!(
                "there is no prediction for {}, which counts as wrong; `--split` narrows the view",
                text::names(bare)
            )
        }),
    ];
    Ok(notes.into_iter().flatten().collect())
}

fn absent(plan: &Plan<'_>, runs: &[Run]) -> Vec<Absent> {
    let (analysis, dataset) = (plan.analysis, plan.scorer.dataset);
    let present = runs.iter().map(|run| &run.system).filter(|system| is_studied(analysis, system));
    let systems: IndexSet<&String> = analysis.systems.iter().chain(present).collect();
    let arms = &dataset.arms()[..dataset.own_arms().len().max(usize::from(dataset.protocol.is_some()))];
    let lacking = |system: &String, arm: &str| {
        let run = runs.iter().find(|run| run.system == *system && run.arm == arm);
        let seeds: Vec<u64> = analysis
            .seeds
            .iter()
            .copied()
            .filter(|seed| run.is_none_or(|run| !run.seeds.contains_key(&seed.to_string())))
            .collect();
        (run.is_none() || !seeds.is_empty()).then(|| Absent {
            system: system.clone(),
            arm: arm.to_owned(),
            seeds,
        })
    };
    systems.into_iter().flat_map(|system| arms.iter().filter_map(move |arm| lacking(system, arm))).collect()
}
