//! Rates and their differences, with whole families as the unit of uncertainty.

use crate::{
    format::score::Method,
    stats::{
        bootstrap::Draws,
        randomisation,
        resampling::RESAMPLES,
        tally::{Tally, Term, total},
    },
};

/// Past this many families, the bootstrap stands in for the permutation test.
const MOST_PERMUTED: usize = 2000;

/// The bootstrap of one rate. It has at least one trial.
pub(crate) fn rate(tallies: Vec<Tally>) -> Draws {
    Draws::of(&without_empty_families(vec![Term { weight: 1.0, tallies }]), true)
}

fn without_empty_families(mut terms: Vec<Term>) -> Vec<Term> {
    let is_used = |at: &usize| terms.iter().any(|term| term.tallies[*at].trials > 0);
    let used: Vec<usize> = (0..terms[0].tallies.len()).filter(is_used).collect();
    terms.iter_mut().for_each(|term| term.tallies = used.iter().map(|&at| term.tallies[at]).collect());
    terms
}

/// The mean, with equal weights, of each pair's first rate minus its second.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    pub(crate) estimate: f64,
    pub(crate) interval: [f64; 2],
    pub(crate) p_value: f64,
    pub(crate) method: Method,
    pub(crate) families: usize,
}

impl Difference {
    /// Each side of each pair has a tally for each family, and at least one trial.
    pub(crate) fn of(pairs: Vec<[Vec<Tally>; 2]>) -> Self {
        let weight = 1.0 / pairs.len() as f64;
        let signed = pairs.into_iter().flat_map(|sides| sides.into_iter().zip([weight, -weight]));
        let terms =
            without_empty_families(signed.map(|(tallies, weight)| Term { weight, tallies }).collect());
        let totals: Vec<Tally> = terms.iter().map(|term| total(&term.tallies)).collect();
        let families = 0..terms[0].tallies.len();
        let on_side = |side: usize, family: usize| {
            terms.iter().skip(side).step_by(2).map(move |term| term.tallies[family])
        };
        let is_on = |side: usize, family: usize| on_side(side, family).any(|tally| tally.trials > 0);
        let are_apart = !families.clone().any(|family| is_on(0, family) && is_on(1, family));
        let weighs_alike = |at: usize, family: usize| {
            let scaled =
                |own: usize| u64::from(terms[own].tallies[family].trials) * u64::from(totals[own ^ 1].trials);
            scaled(at) == scaled(at ^ 1)
        };
        let are_paired = (0..terms.len()).all(|at| families.clone().all(|family| weighs_alike(at, family)));
        let are_single =
            terms.len() == 2 && terms.iter().flat_map(|term| &term.tallies).all(|tally| tally.trials <= 1);

        let draws = Draws::of(&terms, !are_apart);
        let (method, p_value) = if are_paired {
            let part = |family: usize| {
                let parts = terms.iter().zip(&totals);
                parts
                    .map(|(term, all)| {
                        term.weight * f64::from(term.tallies[family].hits) / f64::from(all.trials)
                    })
                    .sum()
            };
            (Method::SignFlip, randomisation::sign_flips(families.clone().map(part).collect()))
        } else if are_apart && are_single {
            (Method::Fisher, randomisation::fisher(totals[0], totals[1]))
        } else if are_apart && families.len() <= MOST_PERMUTED {
            let members = |side: usize| {
                let own = families.clone().filter(|&family| is_on(side, family));
                own.map(|family| on_side(side, family).collect()).collect()
            };
            (Method::Permutation, randomisation::permutations([0, 1].map(members)))
        } else {
            (Method::Bootstrap, draws.p_value())
        };
        Self {
            estimate: terms.iter().zip(&totals).map(|(term, all)| term.weight * all.rate()).sum(),
            interval: draws.interval(),
            // Exact tests share the least value that a resampled one can give.
            p_value: p_value.clamp(1.0 / (RESAMPLES + 1) as f64, 1.0),
            method,
            families: families.len(),
        }
    }
}

/// Holm's adjustment, in a set of `tests` of which the others count as not significant.
pub(crate) fn holm(p_values: &[f64], tests: usize) -> Vec<f64> {
    let mut order: Vec<usize> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let (mut adjusted, mut highest) = (vec![1.0; p_values.len()], 0.0f64);
    for (rank, at) in order.into_iter().enumerate() {
        highest = highest.max(p_values[at] * (tests - rank) as f64).min(1.0);
        adjusted[at] = highest;
    }
    adjusted
}

#[cfg(test)]
mod tests {
    use super::*;

    fn single(hits: usize, trials: usize) -> Vec<Tally> {
        (0..trials).map(|at| Tally { hits: (at < hits).into(), trials: 1 }).collect()
    }

    /// With no event in n trials, the mid-p limit and the exact one-sided bound are both 1 - 0.05^(1/n).
    #[test]
    fn a_sample_without_spread_still_has_an_interval() {
        let limit = 1.0 - 0.05f64.powf(0.01);
        let [low, high] = Difference::of(vec![[single(90, 100), single(90, 100)]]).interval;
        assert!((low + limit).abs() < 0.002 && (high - limit).abs() < 0.002, "{low} {high}");
        let flawless = rate(single(100, 100));
        assert!((flawless.bounds[0] - (1.0 - limit)).abs() < 0.002 && flawless.interval()[1] == 1.0);
    }

    #[test]
    fn many_families_change_neither_the_range_nor_an_exact_test() {
        assert!(rate(single(19_999, 20_000)).interval()[1] <= 1.0);
        let four = Difference::of(vec![[single(19_004, 20_000), single(19_000, 20_000)]]);
        assert!((four.p_value - 0.125).abs() < 1e-9);
    }
}
