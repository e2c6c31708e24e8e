//! The figures of one run.

use indexmap::{IndexMap, IndexSet};

use crate::{
    audit::probe_set::members,
    format::{
        columns::Task,
        score::{Class, Figures, Point, Share, Spread, Traceability},
    },
    protocol::analysis::ACCURACY,
    score::{
        family::{self},
        plan::{Plan, rate_names},
        prediction::{Extras, Status},
        runs::{Run, Trial},
        scorer::Scorer,
        written,
    },
    stats::{
        cluster::{Clustered, quantile},
        rounded,
    },
    support::error::Result,
};

/// The column of the confusion matrix for trials that gave no class.
pub(crate) const UNUSABLE: &str = "(none)";
/// The most points on a threshold curve.
const MOST_THRESHOLDS: usize = 101;

fn ratio(part: usize, whole: usize) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

fn rates(plan: &Plan<'_>, run: &Run, rows: &[usize]) -> Result<IndexMap<String, Share>> {
    let share = |name: &str| Ok(plan.share(name, run, rows)?.map(|share| (name.to_owned(), share)));
    rate_names(plan.analysis).map(share).filter_map(Result::transpose).collect()
}

impl Class {
    pub(super) fn of(hits: usize, support: usize, given: usize) -> Self {
        let exact_f1 = ratio(2 * hits, support + given);
        Self {
            support,
            precision: rounded(ratio(hits, given)),
            recall: rounded(ratio(hits, support)),
            f1: rounded(exact_f1),
            exact_f1,
        }
    }
}

impl Figures {
    pub(super) fn of(plan: &Plan<'_>, run: &Run, rows: &[usize], by: &[String]) -> Result<Self> {
        let (scorer, rates_of_all) = (plan.scorer, rates(plan, run, rows)?);
        let ids = |status| {
            run.trials(rows)
                .filter(|(_, trial)| trial.status == status)
                .map(|(row, _)| scorer.items[row].id.clone())
                .collect()
        };
        let mut breakdown = IndexMap::new();
        for factor in by {
            let (level, mut levels) =
                (|row: usize| scorer.property(row, factor).unwrap_or(UNUSABLE), IndexMap::new());
            for set in members(rows.iter().map(|&row| level(row))) {
                let own: Vec<usize> = set.iter().map(|&at| rows[at]).collect();
                levels.insert(level(own[0]).to_owned(), rates(plan, run, &own)?);
            }
            // Numbers in their order, and then words in theirs.
            levels.sort_by_cached_key(|level: &String, _| {
                (level.parse::<i64>().unwrap_or(i64::MAX), level.clone())
            });
            breakdown.insert(factor.clone(), levels);
        }
        let (confusion, accuracy) = (confusion(scorer, run, rows), &rates_of_all[ACCURACY]);
        let task = scorer.dataset.task;
        let pairs = || {
            run.trials(rows)
                .filter_map(|(row, trial)| Some((scorer.gold(row)?, trial.reading.answer.as_deref())))
        };
        let classes = match task {
            Task::MultiLabel | Task::Tagging => written::classes(task, pairs()),
            _ if scorer
                .dataset
                .choices
                .as_ref()
                .is_some_and(|choices| choices.wants_all && choices.has_several_right()) =>
            {
                IndexMap::new()
            }
            _ => classes(scorer, &confusion),
        };
        let macro_f1 = (!classes.is_empty()).then(|| {
            rounded(classes.values().map(|class| class.exact_f1).sum::<f64>() / classes.len() as f64)
        });
        Ok(Self {
            trials: accuracy.trials,
            correct: accuracy.hits,
            accuracy: accuracy.value,
            interval: Clustered::rate(plan.tallies(ACCURACY, run, rows)?).interval().map(rounded),
            macro_f1,
            classes,
            correlation: (task == Task::Regression).then(|| written::correlation(pairs())).flatten(),
            confusion,
            missing: ids(Status::Missing),
            parse_failures: ids(Status::ParseFailure),
            provider_failures: ids(Status::ProviderFailure),
            rates: rates_of_all,
            by: breakdown,
            families: family::families(scorer, run, rows),
            stability: family::stability(run, rows),
            curve: curve(plan, run, rows)?,
            tokens: spread(run, rows, |extras| extras.tokens),
            latency: spread(run, rows, |extras| extras.latency),
            traceability: traceability(scorer, run, rows),
        })
    }
}

fn confusion(scorer: &Scorer<'_>, run: &Run, rows: &[usize]) -> IndexMap<String, IndexMap<String, usize>> {
    let order: IndexSet<&str> =
        scorer.dataset.classes().iter().map(|class| class.name.as_str()).chain([UNUSABLE]).collect();
    let mut counts = std::collections::BTreeMap::new();
    for (row, trial) in run.trials(rows) {
        let [gold, given] =
            [scorer.items[row].label.as_deref(), Some(trial.reading.label.as_deref().unwrap_or(UNUSABLE))];
        if let Some(cell) = gold.and_then(|gold| order.get_index_of(gold).zip(order.get_index_of(given?))) {
            *counts.entry(cell).or_insert(0) += 1;
        }
    }
    let mut confusion: IndexMap<String, IndexMap<String, usize>> = IndexMap::new();
    for ((gold, given), count) in counts {
        confusion.entry(order[gold].to_owned()).or_default().insert(order[given].to_owned(), count);
    }
    confusion
}

/// The figures of each class that is gold or was predicted.
fn classes(
    scorer: &Scorer<'_>,
    confusion: &IndexMap<String, IndexMap<String, usize>>,
) -> IndexMap<String, Class> {
    let figures = |name: &String| {
        let given = confusion.values().filter_map(|row| row.get(name)).sum::<usize>();
        let (support, hits) = confusion
            .get(name)
            .map_or((0, 0), |row| (row.values().sum(), row.get(name).copied().unwrap_or(0)));
        (support + given > 0).then(|| (name.clone(), Class::of(hits, support, given)))
    };
    scorer.dataset.classes().iter().filter_map(|class| figures(&class.name)).collect()
}

fn sorted(run: &Run, rows: &[usize], column: fn(&Extras) -> Option<f64>) -> Vec<f64> {
    let mut values: Vec<f64> = run.trials(rows).filter_map(|(_, trial)| column(&trial.extras)).collect();
    values.sort_by(f64::total_cmp);
    values
}

fn spread(run: &Run, rows: &[usize], column: fn(&Extras) -> Option<f64>) -> Option<Spread> {
    let values = Some(sorted(run, rows, column)).filter(|values| !values.is_empty())?;
    let (total, [median, p95]) =
        (values.iter().sum::<f64>(), [0.5, 0.95].map(|share| rounded(quantile(&values, share))));
    Some(Spread {
        trials: values.len(),
        total: rounded(total),
        mean: rounded(total / values.len() as f64),
        median,
        p95,
    })
}

/// A trial's score, and whether it counts below a threshold and above it.
type Ranked = (Option<f64>, [bool; 2]);

fn curve(plan: &Plan<'_>, run: &Run, rows: &[usize]) -> Result<Vec<Point>> {
    let mut scores = sorted(run, rows, |extras| extras.score);
    scores.dedup();
    let points = scores.len().min(MOST_THRESHOLDS);
    let mut classes: IndexMap<String, Vec<Ranked>> = IndexMap::new();
    let mut rates = classes.clone();
    for (row, trial) in run.trials(rows).filter(|_| points > 0) {
        let label = plan.scorer.items[row].label.iter();
        label.for_each(|label| {
            classes.entry(label.clone()).or_default().push((trial.extras.score, [false, true]))
        });
    }
    classes.sort_by_cached_key(|name, _| {
        plan.scorer.dataset.classes().iter().position(|class| class.name == *name)
    });
    for (positive, name) in plan
        .analysis
        .positive
        .iter()
        .filter(|_| points > 0)
        .flat_map(|positive| plan.analysis.rates.keys().map(move |name| (positive, name)))
    {
        for (row, trial) in run.trials(&plan.stratum(name, rows)?) {
            let [below, above] =
                [trial.reading.label.as_ref().filter(|label| *label != positive), Some(positive)].map(
                    |label| {
                        let reading =
                            label.and_then(|label| plan.scorer.read(row, label, None)).unwrap_or_default();
                        let status =
                            if trial.extras.score.is_some() { Status::Answered } else { Status::Missing };
                        plan.counts(name, row, &Trial { status, reading, ..trial.clone() })
                    },
                );
            rates.entry(name.clone()).or_default().push((trial.extras.score, [below?, above?]));
        }
    }
    let point = |at: usize| {
        let threshold = scores[at * (scores.len() - 1) / (points - 1).max(1)];
        let [at_or_above, rates] = [&classes, &rates].map(|sets| {
            let counts = |(score, counts): &&Ranked| {
                counts[usize::from(score.is_some_and(|score| score >= threshold))]
            };
            sets.iter()
                .map(|(name, trials)| {
                    (name.clone(), rounded(ratio(trials.iter().filter(counts).count(), trials.len())))
                })
                .collect()
        });
        Point { threshold, at_or_above, rates }
    };
    Ok((0..points).map(point).collect())
}

fn traceability(scorer: &Scorer<'_>, run: &Run, rows: &[usize]) -> Option<Traceability> {
    run.trials(rows).find(|(_, trial)| trial.extras.cited.is_some())?;
    let evidence = |row: usize| scorer.items[row].evidence.as_deref().unwrap_or_default();
    let rows: Vec<usize> = rows.iter().copied().filter(|&row| !evidence(row).is_empty()).collect();
    let (mut traced, mut right, mut cited, mut due) = (0, 0, 0, 0);
    for (row, trial) in run.trials(&rows) {
        let own: IndexSet<&String> = trial.extras.cited.iter().flatten().collect();
        let found = evidence(row).iter().filter(|id| own.contains(id)).count();
        (traced, right, cited, due) =
            (traced + usize::from(found > 0), right + found, cited + own.len(), due + evidence(row).len());
    }
    Some(Traceability {
        traced: Share::new(traced, rows.len(), run.seeds.len())?,
        precision: rounded(ratio(right, cited)),
        recall: rounded(ratio(right, due)),
    })
}
