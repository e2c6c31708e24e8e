//! The Bayesian bootstrap over families, with one imagined family that keeps it from collapsing.
//!
//! Each draw gives every family a random weight (Rubin, 1981). A sample in which nothing went wrong would then have no
//! spread, so each draw also weighs one more family that is all hits or all misses. For families of one trial, taking each
//! case half of the time gives Lancaster's mid-p interval, and taking the worse case gives the bound of Clopper and Pearson.

use std::collections::BTreeMap;

use crate::{
    stats::{
        resampling::{quantile, resampled},
        tally::{Tally, Term},
    },
    support::random::Stream,
};

/// The draws of a weighted sum of rates, in order.
pub(crate) struct Draws {
    all: Vec<f64>,
    /// The one-sided 95% bounds, for which the imagined family always goes the worse way.
    pub(crate) bounds: [f64; 2],
}

/// A draw from the gamma distribution, by the method of Marsaglia and Tsang. It is the sum of `count` families' weights.
fn weight(stream: &mut Stream, count: usize) -> f64 {
    let mut uniform = || 1.0 - stream.fraction();
    if count == 1 {
        return -libm::log(uniform()) + f64::MIN_POSITIVE;
    }
    let scale = count as f64 - 1.0 / 3.0;
    loop {
        let normal = (-2.0 * libm::log(uniform())).sqrt() * libm::cos(std::f64::consts::TAU * uniform());
        let root = 1.0 + normal / (9.0 * scale).sqrt();
        let cube = root * root * root;
        if cube > 0.0 && libm::log(uniform()) < normal * normal / 2.0 + scale * (1.0 - cube + libm::log(cube))
        {
            return scale * cube;
        }
    }
}

/// The size of the family that a random trial is in.
fn usual_size(tallies: &[Tally]) -> f64 {
    let squares: f64 = tallies.iter().map(|each| f64::from(each.trials) * f64::from(each.trials)).sum();
    squares / tallies.iter().map(|each| f64::from(each.trials)).sum::<f64>()
}

impl Draws {
    /// Terms of opposite signs share the imagined family if `are_paired`, and otherwise have one each.
    pub(super) fn of(terms: &[Term], are_paired: bool) -> Self {
        // Families with the same tallies are drawn together, so that the cost does not grow with their number.
        let mut kinds = BTreeMap::<Vec<Tally>, usize>::new();
        for family in 0..terms[0].tallies.len() {
            *kinds.entry(terms.iter().map(|term| term.tallies[family]).collect()).or_default() += 1;
        }
        let sizes: Vec<f64> = terms.iter().map(|term| usual_size(&term.tallies)).collect();
        // For the added terms and for the subtracted ones, their sum with the imagined family at its worst and at its best.
        let draws: Vec<[[f64; 2]; 2]> = resampled("bootstrap", |stream| {
            let mut sums = vec![(0.0, 0.0); terms.len()];
            for (tallies, &count) in &kinds {
                let weight = weight(stream, count);
                for ((hits, trials), tally) in sums.iter_mut().zip(tallies) {
                    *hits += weight * f64::from(tally.hits);
                    *trials += weight * f64::from(tally.trials);
                }
            }
            let first = weight(stream, 1);
            let (imagined, mut sides) =
                ([first, if are_paired { first } else { weight(stream, 1) }], [[0.0; 2]; 2]);
            for ((term, (hits, trials)), size) in terms.iter().zip(sums).zip(&sizes) {
                let side = usize::from(term.weight < 0.0);
                let extra = imagined[side] * size;
                sides[side][side] += term.weight * (hits / (trials + extra));
                sides[side][1 - side] += term.weight * ((hits + extra) / (trials + extra));
            }
            sides
        });
        let case =
            |[first, second]: [usize; 2]| draws.iter().map(move |draw| draw[0][first] + draw[1][second]);
        let sorted = |cases: &[[usize; 2]]| {
            let mut values: Vec<f64> = cases.iter().copied().flat_map(case).collect();
            values.sort_unstable_by(f64::total_cmp);
            values
        };
        Self {
            all: sorted(&[[0, 0], [1, 1], [0, 1], [1, 0]][..if are_paired { 2 } else { 4 }]),
            bounds: [quantile(&sorted(&[[0, 0]]), 0.05), quantile(&sorted(&[[1, 1]]), 0.95)],
        }
    }

    /// The central 95% of the draws.
    pub(crate) fn interval(&self) -> [f64; 2] {
        [0.025, 0.975].map(|share| quantile(&self.all, share).clamp(-1.0, 1.0))
    }

    /// Twice the share of draws on the rarer side of zero.
    pub(super) fn p_value(&self) -> f64 {
        let below = self.all.partition_point(|draw| *draw < 0.0);
        2.0 * below.min(self.all.len() - below) as f64 / self.all.len() as f64
    }
}
