//! Telling a dataset's task from all its gold.

use foldhash::HashMap;
use serde_json::Value;

use crate::{
    dataset::{
        Dataset, Settings,
        column::Categorical,
        gold::{classes::MAX_CLASSES, sets, spans, tags},
        names::{self, SCORES},
    },
    format::columns::Task,
    tabular::literal,
};

/// Numbers with no more values than this are classes, unless their column's name or a fraction says otherwise.
const FEW: usize = 20;

/// The values of the gold, each with its number of rows.
struct Values<'a>(Vec<(&'a str, usize)>);

impl Values<'_> {
    fn rows(&self, test: impl Fn(&str) -> bool) -> usize {
        self.0.iter().filter(|(value, _)| test(value)).map(|(_, rows)| rows).sum()
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.rows(test) * 2 > self.rows(|_| true)
    }

    /// Whether the values are sets of a few labels: their parts recur, and some value has several.
    fn are_sets(&self, most_labels: usize) -> bool {
        let sets: Vec<(Vec<String>, usize)> =
            self.0.iter().map(|&(value, rows)| (sets::parts(value), rows)).collect();
        let mut parts: HashMap<&str, (usize, usize)> = HashMap::default();
        for (part, rows) in sets.iter().flat_map(|(set, rows)| set.iter().map(move |part| (part, rows))) {
            let (values, uses) = parts.entry(part).or_default();
            (*values, *uses) = (*values + 1, *uses + rows);
        }
        let (uses, shared) = (
            parts.values().map(|(_, uses)| uses).sum::<usize>(),
            parts.values().filter(|(values, _)| *values > 1).count(),
        );
        sets.iter().any(|(set, _)| set.len() != 1)
            && parts.len() <= most_labels
            && parts.len() * 3 <= uses
            && shared * 2 > parts.len()
    }
}

pub(super) fn infer(dataset: &Dataset, typed: &Categorical, settings: &Settings) -> Task {
    let values = Values(typed.names.iter().map(String::as_str).zip(typed.counts()).collect());
    let (distinct, filled) = (values.0.len(), typed.filled());
    let column = settings.label.as_deref().unwrap_or_default().rsplit('.').next().unwrap_or_default();
    let is_answer = names::is_answer(column);
    let list = |value: &str| literal::parse(value).filter(Value::is_array);
    let number = |value: &str| value.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let singles = values.0.iter().filter(|(_, rows)| *rows == 1).count();

    if distinct == 0 {
        Task::Unlabelled
    } else if values.rows(spans::has_offset) * 2 > values.rows(|value| !spans::is_empty(value)) {
        Task::Span
    } else if values.mostly(|value| list(value).is_some()) {
        let is_flat = values.mostly(|value| {
            list(value).is_some_and(|list| {
                list.as_array().into_iter().flatten().all(|part| !part.is_object() && !part.is_array())
            })
        });
        match is_flat {
            true if !is_answer && tags::fit_tokens(dataset, typed) => Task::Tagging,
            true if values.are_sets(if is_answer { FEW } else { MAX_CLASSES })
                || (!is_answer && distinct * 2 <= filled) =>
            {
                Task::MultiLabel
            }
            _ => Task::FreeAnswer,
        }
    } else if !settings.labels.is_empty() {
        Task::Classification
    } else if !is_answer && tags::fit_tokens(dataset, typed) {
        Task::Tagging
    } else if values.mostly(|value| number(value).is_some()) && !is_answer && !values.are_sets(MAX_CLASSES) {
        let has_fractions =
            values.rows(|value| number(value).is_some_and(|number| number.fract() != 0.0)) * 10 > filled;
        // Classes are numbered closely and scores lie on a short scale, while the results of sums are scattered.
        let largest = values
            .0
            .iter()
            .filter_map(|(value, _)| number(value))
            .fold(0.0, |largest: f64, number| largest.max(number.abs()));
        let are_scattered = distinct > FEW && largest > 1000.0_f64.max(3.0 * distinct as f64);
        match (names::is_among(column, SCORES), has_fractions) {
            _ if are_scattered && (column == "target" || column.starts_with("column ")) => Task::FreeAnswer,
            (true, true) => Task::Regression,
            (true, false) if distinct > FEW / 2 => Task::Regression,
            (false, true) if distinct > 5 => Task::Regression,
            _ if distinct > 2 && distinct * 2 > filled => Task::FreeAnswer,
            _ => Task::Classification,
        }
    } else if !is_answer && values.are_sets(MAX_CLASSES) {
        Task::MultiLabel
    } else if (distinct > 2 && distinct * 2 > filled)
        || ((is_answer || column == "target") && distinct > FEW && (is_answer || singles * 10 > filled))
    {
        Task::FreeAnswer
    } else {
        Task::Classification
    }
}
