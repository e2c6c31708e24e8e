//! Agreement beyond chance. There is no figure where chance alone gives full agreement.

use std::collections::BTreeMap;

fn shares<'a>(labels: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, f64> {
    let mut counts = BTreeMap::new();
    labels.for_each(|label| *counts.entry(label).or_insert(0.0) += 1.0);
    let all: f64 = counts.values().sum();
    counts.into_iter().map(|(label, count)| (label, count / all)).collect()
}

fn kappa(observed: f64, expected: f64) -> Option<f64> {
    Some((observed - expected) / (1.0 - expected)).filter(|kappa| kappa.is_finite() && expected < 1.0 - 1e-12)
}

pub(crate) fn agreement(pairs: &[[&str; 2]]) -> f64 {
    pairs.iter().filter(|[first, second]| first == second).count() as f64 / pairs.len() as f64
}

/// Cohen's, from two readers' labels of each item.
pub(crate) fn cohen(pairs: &[[&str; 2]]) -> Option<f64> {
    let [first, second] = [0, 1].map(|reader| shares(pairs.iter().map(|pair| pair[reader])));
    kappa(
        agreement(pairs),
        first.iter().map(|(label, share)| share * second.get(label).unwrap_or(&0.0)).sum(),
    )
}

/// Fleiss', from every reader's label of each item.
pub(crate) fn fleiss(items: &[Vec<&str>]) -> Option<f64> {
    let squares = |shares: BTreeMap<&str, f64>| shares.values().map(|share| share * share).sum::<f64>();
    let readers = items.first()?.len() as f64;
    let agreeing =
        |labels: &Vec<&str>| (readers * squares(shares(labels.iter().copied())) - 1.0) / (readers - 1.0);
    kappa(
        items.iter().map(agreeing).sum::<f64>() / items.len() as f64,
        squares(shares(items.iter().flatten().copied())),
    )
}
