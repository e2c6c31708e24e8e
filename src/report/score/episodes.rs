//! The tables that come from `benchseal run`: its account, and what its episodes left.

use indexmap::{IndexMap, IndexSet};

use crate::{
    format::score::{Execution, Figures, Scored},
    report::grid::{Grid, Tone},
    support::text,
};

pub(crate) fn execution(scored: &Scored) -> Grid {
    let has_cost = scored.execution.iter().any(|own| own.cost.is_some() || own.uncounted > 0);
    let row = |own: &Execution| {
        let counts = [own.planned, own.answered, own.unparsed, own.calls, own.failed, own.retried];
        let tokens = [own.usage.prompt_tokens, own.usage.completion_tokens].map(|count| count as usize);
        let cost = match own.cost {
            None if own.uncounted > 0 => format!("{} uncounted", text::count(own.uncounted, "call")),
            cost => cost.map(|cost| format!("{cost:.4}")).unwrap_or_default(),
        };
        let cells = [own.system.clone(), own.arm.clone()]
            .into_iter()
            .chain(counts.into_iter().chain(tokens).map(text::number));
        let tone = if own.answered < own.planned { Tone::Warning } else { Tone::Plain };
        (tone, cells.chain(has_cost.then_some(cost)).collect())
    };
    let head = [
        "system",
        "arm",
        "planned",
        "answered",
        "unparsed",
        "calls",
        "failed",
        "retried",
        "tokens in",
        "out",
    ];
    Grid::new(
        "Execution",
        head.into_iter().chain(has_cost.then_some("cost")),
        scored.execution.iter().map(row),
    )
}

pub(super) fn heading(name: &str) -> String {
    name.replace('_', " ")
}

/// One of a trace's means, if it has it.
pub(super) fn mean(trace: &IndexMap<String, f64>, name: &str) -> String {
    let shown = |mean: &f64| match name {
        "exposed" | "false_adoption" => format!("{:.1}%", mean * 100.0),
        "context_size" | "store_size" => text::number(mean.round() as usize),
        _ => format!("{mean:.2}"),
    };
    trace.get(name).map(shown).unwrap_or_default()
}

/// A row for each run that has traces, after the cells that name it.
pub(super) fn traces<'a>(head: &[&str], runs: impl Iterator<Item = (Vec<String>, &'a Figures)>) -> Grid {
    let runs: Vec<_> = runs.filter(|(_, figures)| !figures.trace.is_empty()).collect();
    let names: IndexSet<&String> = runs.iter().flat_map(|(_, figures)| figures.trace.keys()).collect();
    let rows = runs.iter().map(|(own, figures)| {
        (
            Tone::Plain,
            own.iter().cloned().chain(names.iter().map(|name| mean(&figures.trace, name))).collect(),
        )
    });
    Grid::new(
        "Episodes",
        head.iter().copied().chain(names.iter().map(|name| name.as_str())).map(heading),
        rows,
    )
}

/// The confusion matrix of each further field of the replies.
pub(super) fn fields(figures: &Figures) -> impl Iterator<Item = Grid> {
    figures.fields.iter().map(|(name, matrix)| {
        let given: IndexSet<&String> =
            matrix.keys().chain(matrix.values().flat_map(IndexMap::keys)).collect();
        let rows = matrix.iter().map(|(gold, row)| {
            let counts = given.iter().map(|value| row.get(*value).unwrap_or(&0).to_string());
            (Tone::Plain, [gold.clone()].into_iter().chain(counts).collect())
        });
        let head = [name.clone()].into_iter().chain(given.iter().map(|value| format!("→ {value}")));
        Grid::new(format!("The field {name}"), head, rows)
    })
}
