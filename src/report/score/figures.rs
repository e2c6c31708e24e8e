//! The tables of one run.

use indexmap::{IndexMap, IndexSet};

use crate::{
    format::score::{Cell, Figures, Lenient, Share, Summary},
    protocol::analysis::ACCURACY,
    report::{
        grid::{Grid, Tone},
        score::episodes,
    },
    support::text,
};

/// The most classes in a confusion matrix.
const MOST_CLASSES: usize = 12;

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub(super) fn range([low, high]: [f64; 2]) -> String {
    format!("{:.1} to {:.1}", low * 100.0, high * 100.0)
}

fn counted(share: &Share) -> String {
    format!("{} ({}/{})", percent(share.value), share.hits, share.trials)
}

/// Each class's figures, and on request its row of the confusion matrix.
pub(crate) fn classes(figures: &Figures, with_confusion: bool) -> Grid {
    let given: IndexSet<&String> =
        figures.classes.keys().chain(figures.confusion.values().flat_map(IndexMap::keys)).collect();
    let given = given.iter().filter(|_| with_confusion && figures.classes.len() <= MOST_CLASSES);
    let rows = figures.classes.iter().map(|(name, class)| {
        let counts = given.clone().map(|column| {
            figures.confusion.get(name).and_then(|row| row.get(*column)).unwrap_or(&0).to_string()
        });
        let own = [class.precision, class.recall, class.f1].map(|figure| format!("{figure:.3}"));
        (Tone::Plain, [name.clone()].into_iter().chain(own).chain(counts).collect())
    });
    let head = ["gold", "precision", "recall", "F1"]
        .map(str::to_owned)
        .into_iter()
        .chain(given.clone().map(|name| format!("→ {name}")));
    Grid::new("Classes", head, rows)
}

/// The kinds of prediction that count as wrong for want of a usable reply, each with its items.
pub(super) fn unusable(figures: &Figures) -> impl Iterator<Item = (&'static str, &Vec<String>)> {
    let kinds = [
        ("missing", &figures.missing),
        ("unparsed", &figures.parse_failures),
        ("truncated", &figures.truncated),
        ("failed", &figures.provider_failures),
    ];
    kinds.into_iter().filter(|(_, ids)| !ids.is_empty())
}

fn rates(figures: &Figures) -> Grid {
    let rows = figures.rates.iter().filter(|(name, _)| *name != ACCURACY).map(|(name, share)| {
        let lenient = figures
            .lenient
            .as_ref()
            .and_then(|lenient| lenient.rates.get(name))
            .filter(|own| own.hits != share.hits);
        let remarks = [
            (share.hits > share.observed)
                .then(|| format!("{} observed, {} unusable", share.observed, share.unusable)),
            lenient.map(|own| format!("{} if lenient", counted(own))),
        ];
        let remarks = remarks.into_iter().flatten().collect::<Vec<_>>().join("; ");
        (
            Tone::Plain,
            vec![
                name.clone(),
                counted(share),
                range(share.interval),
                percent(share.lower_bound),
                percent(share.upper_bound),
                remarks,
            ],
        )
    });
    Grid::new("Rates", ["rate", "value", "95% interval", "at least", "at most", ""], rows)
}

/// A row for each cell, with every rate.
fn cross(cells: &[Cell]) -> Grid {
    let names: IndexSet<&String> = cells.iter().flat_map(|cell| cell.rates.keys()).collect();
    let traced: IndexSet<&String> = cells.iter().flat_map(|cell| cell.trace.keys()).collect();
    let rows = cells.iter().map(|cell| {
        let shares = names.iter().map(|name| cell.rates.get(*name).map(counted).unwrap_or_default());
        let means = traced.iter().map(|name| episodes::mean(&cell.trace, name));
        (Tone::Plain, cell.levels.values().cloned().chain(shares).chain(means).collect())
    });
    let head = cells.iter().take(1).flat_map(|cell| cell.levels.keys()).chain(names.iter().copied()).cloned();
    Grid::new("Cells", head.chain(traced.iter().map(|name| episodes::heading(name))), rows)
}

fn reread(lenient: &Lenient, is_whole: bool) -> Grid {
    let rows = lenient.examples.iter().take(if is_whole { usize::MAX } else { 1 });
    let rows = rows.map(|each| {
        (Tone::Plain, [&each.id, &each.reply, &each.strict, &each.lenient].map(String::clone).into())
    });
    let changed = format!("reply (of {} that differ)", text::number(lenient.changed));
    Grid::new("The lenient reading", ["item", &changed, "read strictly", "read leniently"], rows)
}

/// The declared rates, and the breakdowns that were asked for.
fn asked(figures: &Figures) -> Vec<Grid> {
    let correlation = figures.correlation.iter().map(|found| {
        let shown =
            |figure: Option<f64>| figure.map_or("undefined".to_owned(), |figure| format!("{figure:.3}"));
        (
            Tone::Plain,
            vec![
                text::number(found.trials),
                shown(found.pearson),
                shown(found.spearman),
                shown(Some(found.mean_absolute_error)),
            ],
        )
    });
    let correlation =
        Grid::new("Scores", ["scores given", "Pearson", "Spearman", "mean absolute error"], correlation);
    let mut grids = vec![correlation, rates(figures), cross(&figures.cross)];
    grids.extend(figures.by.iter().map(|(factor, levels)| {
        let rows = levels.iter().map(|(level, rates)| {
            (Tone::Plain, vec![level.clone(), counted(&rates[ACCURACY]), range(rates[ACCURACY].interval)])
        });
        Grid::new(format!("By {factor}"), [factor.as_str(), "accuracy", "95% interval"], rows)
    }));
    grids.extend(episodes::fields(figures));
    let Some(first) = figures.curve.first() else { return grids };
    let points = figures.curve.iter().step_by(figures.curve.len().div_ceil(11)).map(|point| {
        let shares = if point.rates.is_empty() { &point.at_or_above } else { &point.rates };
        (
            Tone::Plain,
            [format!("{:.3}", point.threshold)]
                .into_iter()
                .chain(shares.values().copied().map(percent))
                .collect(),
        )
    });
    let names =
        if first.rates.is_empty() { &first.at_or_above } else { &first.rates }.keys().map(String::as_str);
    grids.push(Grid::new("Threshold curve", ["score at least"].into_iter().chain(names), points));
    grids
}

fn others(run: &Summary, figures: &Figures) -> Grid {
    let (mut rows, attempts) = (Vec::new(), run.attempts);
    rows.extend(figures.families.iter().flat_map(|families| &families.flips).map(|flips| {
        (
            "flips",
            format!("{} of {} with the same gold", percent(flips.value), text::count(flips.pairs, "pair")),
        )
    }));
    rows.extend((!figures.roles.is_empty()).then(|| {
        (
            "roles chosen",
            figures
                .roles
                .iter()
                .map(|(role, count)| format!("{role} {count}"))
                .collect::<Vec<_>>()
                .join(", "),
        )
    }));
    rows.extend((attempts.failed > 0).then(|| {
        let [made, failed, retried] = [attempts.made, attempts.failed, attempts.retried].map(text::number);
        ("attempts", format!("{made} made, {failed} failed, {retried} retried"))
    }));
    rows.extend((!figures.stated_in_reasoning.is_empty()).then(|| {
        let kinds = figures.stated_in_reasoning.iter().map(|(kind, count)| format!("{count} {kind}"));
        ("in reasoning", format!("{}; no rate counts these", kinds.collect::<Vec<_>>().join(", ")))
    }));
    if let Some(pairs) = figures.families.as_ref().map(|families| &families.transitions) {
        let counts = format!(
            "{} expected, {} partial, {} missed, {} in the wrong direction",
            pairs.expected, pairs.partial, pairs.missed, pairs.wrong_direction
        );
        rows.push(("transitions", counts));
    }
    rows.extend(figures.stability.iter().map(|stable| {
        let seeds: Vec<String> = stable
            .accuracy
            .iter()
            .map(|(seed, accuracy)| format!("{seed}: {}", percent(*accuracy)))
            .collect();
        (
            "seeds",
            format!(
                "{} of items unanimous, entropy {:.2} bits; {}",
                percent(stable.unanimous),
                stable.entropy,
                seeds.join(", ")
            ),
        )
    }));
    for (name, spread) in [("tokens", &figures.tokens), ("latency", &figures.latency)] {
        rows.extend(spread.iter().map(|each| {
            (
                name,
                format!(
                    "mean {}, median {}, 95th percentile {}, total {}",
                    each.mean, each.median, each.p95, each.total
                ),
            )
        }));
    }
    rows.extend((!figures.growth.is_empty()).then(|| {
        let sizes: Vec<String> =
            figures.growth.iter().map(|size| text::number(size.round() as usize)).collect();
        ("store size", format!("{} after each quarter of the history", sizes.join(" → ")))
    }));
    rows.extend(figures.traceability.iter().map(|cited| {
        (
            "traceability",
            format!(
                "{} cite evidence; precision {:.2}, recall {:.2}",
                counted(&cited.traced),
                cited.precision,
                cited.recall
            ),
        )
    }));
    for (name, ids) in unusable(figures) {
        let more =
            if ids.len() > 5 { format!(" and {} more", text::number(ids.len() - 5)) } else { String::new() };
        rows.push((name, ids[..ids.len().min(5)].join(", ") + &more));
    }
    Grid::new(
        "Consistency, cost and failures",
        [""; 0],
        rows.into_iter().map(|(name, line)| (Tone::Plain, vec![name.to_owned(), line])),
    )
}

/// A run's tables besides its classes; unless `is_whole`, only the ones that the protocol or the user asked for.
pub(crate) fn details(run: &Summary, figures: &Figures, is_whole: bool) -> Vec<Grid> {
    let lenient = figures.lenient.iter().map(|lenient| reread(lenient, is_whole));
    let perturbations = run.perturbations.iter().map(|(name, own)| {
        let failed = own.value.map_or("not tested".to_owned(), |share| {
            format!("{} ({}/{})", percent(share), own.failed, own.pairs)
        });
        (Tone::Plain, vec![name.clone(), own.expect.clone(), failed, text::number(own.unusable)])
    });
    let perturbations =
        Grid::new("Perturbations", ["perturbation", "expects", "failed", "unusable pairs"], perturbations);
    let grids = asked(figures)
        .into_iter()
        .chain([perturbations])
        .chain(lenient)
        .chain(is_whole.then(|| others(run, figures)));
    grids.filter(|grid| !grid.rows.is_empty()).collect()
}
