//! Scores as tables, for the terminal and for the page.

use indexmap::{IndexMap, IndexSet};

use crate::{
    format::{
        report::Verdict,
        score::{Figures, Judged, Outcome, Scored, Share, Summary, Tested},
    },
    protocol::analysis::ACCURACY,
    report::{
        grid::{Grid, Tone},
        terminal::{BOLD, DIM, GREEN, PLAIN, Page, RED},
    },
    support::text,
};

/// The most runs whose details go to a terminal, and the most classes in a confusion matrix.
const MOST_DETAILED: usize = 4;
const MOST_CLASSES: usize = 12;

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn range([low, high]: [f64; 2]) -> String {
    format!("{:.1} to {:.1}", low * 100.0, high * 100.0)
}

fn counted(share: &Share) -> String {
    format!("{} ({}/{})", percent(share.value), share.hits, share.trials)
}

fn marked(is_exploratory: bool) -> String {
    if is_exploratory { "exploratory" } else { "registered" }.to_owned()
}

pub(crate) fn title(run: &Summary) -> String {
    format!("{} in {}", run.system, run.arm)
}

pub(crate) fn runs(scored: &Scored) -> Grid {
    let row = |run: &Summary| {
        let head = [run.system.clone(), run.arm.clone()];
        let Some(figures) = &run.figures else {
            return (Tone::Warning, head.into_iter().chain(["unavailable".to_owned()]).collect());
        };
        let lost = [
            (&figures.missing, "missing"),
            (&figures.parse_failures, "unparsed"),
            (&figures.provider_failures, "failed"),
        ];
        let lost: Vec<String> = lost
            .iter()
            .filter(|(ids, _)| !ids.is_empty())
            .map(|(ids, kind)| format!("{} {kind}", text::number(ids.len())))
            .collect();
        let cells = [
            percent(figures.accuracy),
            range(figures.interval),
            figures.macro_f1.map(|mean| format!("{mean:.3}")).unwrap_or_default(),
            figures
                .families
                .as_ref()
                .map(|families| format!("{}/{}", families.complete.hits, families.complete.trials))
                .unwrap_or_default(),
            lost.join(", "),
            marked(run.exploratory),
        ];
        (Tone::Plain, head.into_iter().chain(cells).collect())
    };
    Grid::new(
        "Runs",
        ["system", "arm", "accuracy", "95% interval", "macro F1", "whole families", "counted wrong", ""],
        scored.runs.iter().map(row),
    )
}

/// Each class's figures, and on request its row of the confusion matrix.
pub(super) fn classes(figures: &Figures, with_confusion: bool) -> Grid {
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
    let rates = figures.rates.iter().filter(|(name, _)| *name != ACCURACY).map(|(name, share)| {
        (
            Tone::Plain,
            vec![
                name.clone(),
                counted(share),
                range(share.interval),
                percent(share.lower_bound),
                percent(share.upper_bound),
            ],
        )
    });
    let mut grids =
        vec![correlation, Grid::new("Rates", ["rate", "value", "Wilson 95%", "at least", "at most"], rates)];
    grids.extend(figures.by.iter().map(|(factor, levels)| {
        let rows = levels.iter().map(|(level, rates)| {
            (Tone::Plain, vec![level.clone(), counted(&rates[ACCURACY]), range(rates[ACCURACY].interval)])
        });
        Grid::new(format!("By {factor}"), [factor.as_str(), "accuracy", "Wilson 95%"], rows)
    }));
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

fn others(figures: &Figures) -> Grid {
    let mut rows = Vec::new();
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
    for (name, ids) in [
        ("missing", &figures.missing),
        ("parse failures", &figures.parse_failures),
        ("provider failures", &figures.provider_failures),
    ] {
        let more =
            if ids.len() > 5 { format!(" and {} more", text::number(ids.len() - 5)) } else { String::new() };
        rows.extend((!ids.is_empty()).then(|| (name, ids[..ids.len().min(5)].join(", ") + &more)));
    }
    Grid::new(
        "Consistency, cost and failures",
        [""; 0],
        rows.into_iter().map(|(name, line)| (Tone::Plain, vec![name.to_owned(), line])),
    )
}

/// A run's tables besides its classes; unless `is_whole`, only the ones that the protocol or the user asked for.
pub(crate) fn details(run: &Summary, is_whole: bool) -> Vec<Grid> {
    let Some(figures) = &run.figures else { return Vec::new() };
    let grids = asked(figures).into_iter().chain(is_whole.then(|| others(figures)));
    grids.filter(|grid| !grid.rows.is_empty()).collect()
}

pub(crate) fn contrasts(scored: &Scored) -> Grid {
    let rows = scored.contrasts.iter().map(|each| {
        let inside: Vec<&str> = each.system.iter().chain(&each.arm).map(String::as_str).collect();
        let cells = [
            each.name.clone(),
            inside.join(", "),
            format!("{} − {}", percent(each.values[0]), percent(each.values[1])),
            format!("{:+.1}", each.difference * 100.0),
            range(each.interval),
            format!("{:.4}", each.p_value),
            format!("{:.4}", each.holm),
            marked(each.exploratory),
        ];
        (Tone::Plain, cells.into())
    });
    Grid::new("Contrasts", ["contrast", "in", "sides", "points", "95% interval", "p", "Holm", ""], rows)
}

pub(super) fn test(test: &Tested) -> String {
    let Some(value) = test.value else { return format!("{}: {}", test.subject, test.remark) };
    let limits = [("≥", test.at_least), ("≤", test.at_most)]
        .into_iter()
        .filter_map(|(sign, limit)| Some(format!("{sign} {}", limit?)));
    let arm = test.arm.as_ref().map(|arm| format!(" in {arm}")).unwrap_or_default();
    let needs =
        limits.chain(test.significant.then(|| "significant".to_owned())).collect::<Vec<_>>().join(" and ");
    format!("{}{arm}: {value:.3} ({}), needs {needs}", test.subject, test.remark)
}

pub(super) fn name(hypothesis: &Judged) -> String {
    format!("{}{}", hypothesis.name, if hypothesis.must_pass { " (must pass)" } else { "" })
}

pub(super) fn outcome(hypothesis: &Judged) -> (Tone, String) {
    let (tone, outcome) = match hypothesis.outcome {
        Outcome::Met => (Tone::Good, "met"),
        Outcome::NotMet => (if hypothesis.must_pass { Tone::Error } else { Tone::Warning }, "not met"),
        Outcome::Untested => (if hypothesis.must_pass { Tone::Error } else { Tone::Plain }, "not tested"),
    };
    (tone, format!("{outcome}{}", if hypothesis.exploratory { ", exploratory" } else { "" }))
}

fn hypotheses(scored: &Scored) -> Grid {
    let rows = scored.hypotheses.iter().flat_map(|each| {
        let ((tone, outcome), name) = (outcome(each), name(each));
        let head = (tone, vec![name, each.system.clone().unwrap_or_default(), outcome, each.claim.clone()]);
        [head].into_iter().chain(
            each.tests
                .iter()
                .filter(|_| each.must_pass || each.tests.iter().any(|own| own.value.is_some()))
                .map(|own| (Tone::Faint, vec![String::new(), String::new(), String::new(), test(own)])),
        )
    });
    Grid::new("Hypotheses", ["hypothesis", "system", "outcome", "claim and tests"], rows)
}

/// The registered runs that are absent, in a line for each system.
pub(crate) fn absent(scored: &Scored) -> Vec<String> {
    let of_system = |runs: &[crate::format::score::Absent]| {
        let seeds = |seeds: &[u64]| seeds.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        let is_started =
            |arm: &String| scored.runs.iter().any(|run| run.system == runs[0].system && run.arm == *arm);
        let arms = runs.iter().map(|run| {
            if is_started(&run.arm) {
                format!("{} (seeds {})", run.arm, seeds(&run.seeds))
            } else {
                run.arm.clone()
            }
        });
        format!("registered and absent for {}: {}", runs[0].system, arms.collect::<Vec<_>>().join(", "))
    };
    scored.absent.chunk_by(|a, b| a.system == b.system).map(of_system).collect()
}

/// The verdict in one sentence, where the protocol has a hypothesis that must pass.
pub(crate) fn verdict(scored: &Scored) -> Option<String> {
    scored.hypotheses.iter().find(|each| each.must_pass)?;
    let failed = |outcome, words: &str| {
        let names: IndexSet<&String> = scored
            .hypotheses
            .iter()
            .filter(|each| each.must_pass && each.outcome == outcome)
            .map(|each| &each.name)
            .collect();
        (!names.is_empty()).then(|| {
            format!(
                "{} must pass, and {} {words}",
                text::names(&names),
                if names.len() == 1 { "was" } else { "were" }
            )
        })
    };
    let faults: Vec<String> = failed(Outcome::NotMet, "not met")
        .into_iter()
        .chain(failed(Outcome::Untested, "not tested"))
        .collect();
    Some(if faults.is_empty() {
        "every hypothesis that must pass is met".to_owned()
    } else {
        faults.join("; ")
    })
}

pub(crate) fn human(scored: &Scored) -> String {
    let mut page = Page::default();
    page.add(BOLD, scored.provenance.title())
        .line(PLAIN, format!(": {} in {}", text::count(scored.items, "item"), scored.splits.join(", ")));
    page.line(DIM, format!("  ID {}", scored.provenance.id()));
    scored.notes.iter().for_each(|note| _ = page.line(DIM, format!("  {note}")));
    page.grid(&runs(scored));
    for run in &scored.runs {
        let is_whole = scored.runs.len() <= MOST_DETAILED;
        let grids: Vec<Grid> = run
            .figures
            .iter()
            .filter(|_| is_whole)
            .map(|figures| classes(figures, true))
            .chain(details(run, is_whole))
            .collect();
        if grids.iter().any(|grid| !grid.rows.is_empty()) {
            page.gap().line(BOLD, title(run));
        }
        grids.iter().for_each(|grid| _ = page.grid(grid));
    }
    page.grid(&contrasts(scored)).grid(&hypotheses(scored)).gap();
    absent(scored)
        .iter()
        .flat_map(|line| crate::report::terminal::wrap(line, crate::report::terminal::WIDTH))
        .for_each(|line| _ = page.line(DIM, line));
    if let Some(sentence) = verdict(scored) {
        let (style, word) = if scored.verdict == Verdict::Pass { (GREEN, "pass") } else { (RED, "fail") };
        page.add(style, word).line(PLAIN, format!(": {sentence}"));
    }
    page.finish().trim_end().to_owned() + "\n"
}
