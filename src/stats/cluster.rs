//! Rates and their differences, with whole families as the unit of uncertainty.

use rayon::prelude::*;

use crate::{
    stats::{Z_95, normal_tail},
    support::random::{Key, Stream},
};

const RESAMPLES: usize = 10_000;
/// How many resamples share one random stream. It is fixed, so that the number of threads changes nothing.
const BATCH: usize = 500;
/// Past this many families, the normal limits of the bootstrap and of the sign-flip test stand in for them.
const MOST_RESAMPLED: usize = 10_000;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) hits: f64,
    pub(crate) trials: f64,
}

impl Tally {
    pub(crate) fn add(&mut self, other: Self) {
        (self.hits, self.trials) = (self.hits + other.hits, self.trials + other.trials);
    }

    pub(crate) fn rate(self) -> f64 {
        self.hits / self.trials
    }
}

pub(crate) fn total(tallies: &[Tally]) -> Tally {
    tallies.iter().fold(Tally::default(), |sum, each| Tally {
        hits: sum.hits + each.hits,
        trials: sum.trials + each.trials,
    })
}

/// A weighted sum of rates. Each term has its weight, and a tally for each family.
pub(crate) struct Clustered(Vec<(f64, Vec<Tally>)>);

fn resampled<T: Send>(name: &str, draw: impl Fn(&mut Stream) -> T + Sync) -> Vec<T> {
    let batch = |number: usize| {
        let mut stream = Key::from_seed(0).name(name).number(number as u64).stream();
        (0..BATCH).map(|_| draw(&mut stream)).collect::<Vec<_>>()
    };
    (0..RESAMPLES / BATCH).into_par_iter().flat_map_iter(batch).collect()
}

impl Clustered {
    pub(crate) fn rate(tallies: Vec<Tally>) -> Self {
        Self::new(vec![(1.0, tallies)])
    }

    /// The mean, with equal weights, of each pair's first rate minus its second.
    pub(crate) fn difference(pairs: Vec<[Vec<Tally>; 2]>) -> Self {
        let weight = 1.0 / pairs.len() as f64;
        Self::new(
            pairs.into_iter().flat_map(|[first, second]| [(weight, first), (-weight, second)]).collect(),
        )
    }

    /// Leaves out the families that have no trial.
    fn new(terms: Vec<(f64, Vec<Tally>)>) -> Self {
        let used: Vec<usize> = (0..terms[0].1.len())
            .filter(|&at| terms.iter().any(|(_, tallies)| tallies[at].trials > 0.0))
            .collect();
        Self(
            terms
                .iter()
                .map(|(weight, tallies)| (*weight, used.iter().map(|&at| tallies[at]).collect()))
                .collect(),
        )
    }

    pub(crate) fn families(&self) -> usize {
        self.0[0].1.len()
    }

    pub(crate) fn estimate(&self) -> f64 {
        self.0.iter().map(|(weight, tallies)| weight * total(tallies).rate()).sum()
    }

    /// Each family's share of the estimate's distance from what it would be with the `centre` of each term as its rate.
    fn pulls(&self, centre: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut pulls = vec![0.0; self.families()];
        for (at, (weight, tallies)) in self.0.iter().enumerate() {
            let (rate, trials) = (centre(at), total(tallies).trials);
            pulls
                .iter_mut()
                .zip(tallies)
                .for_each(|(pull, tally)| *pull += weight * (tally.hits - rate * tally.trials) / trials);
        }
        pulls
    }

    /// The 95% percentile interval of a bootstrap over families. All terms share each resample, so pairs stay pairs.
    pub(crate) fn interval(&self) -> [f64; 2] {
        let families = self.families();
        if families > MOST_RESAMPLED {
            let margin = Z_95 * length(&self.pulls(|at| total(&self.0[at].1).rate()));
            return [self.estimate() - margin, self.estimate() + margin];
        }
        let mut estimates = resampled("bootstrap", |stream| {
            let mut sums = vec![Tally::default(); self.0.len()];
            for _ in 0..families {
                let family = stream.below(families);
                sums.iter_mut().zip(&self.0).for_each(|(sum, (_, tallies))| sum.add(tallies[family]));
            }
            sums.iter().zip(&self.0).map(|(sum, (weight, _))| weight * sum.rate()).sum::<f64>()
        });
        // A resample may miss one side of a contrast between families altogether.
        estimates.retain(|estimate| estimate.is_finite());
        estimates.sort_by(f64::total_cmp);
        [0.025, 0.975].map(|share| quantile(&estimates, share))
    }

    /// For a difference: the two-sided sign-flip test over families, with the plus-one correction. Each family counts
    /// from the rate that both sides share under the null; where it is on both sides alike, that is its plain difference.
    pub(crate) fn p_value(&self) -> f64 {
        let pulls = self.pulls(|at| total(&[total(&self.0[at].1), total(&self.0[at ^ 1].1)]).rate());
        let observed = self.estimate().abs() - 1e-12;
        if self.families() > MOST_RESAMPLED {
            return (2.0 * normal_tail(observed / length(&pulls))).clamp(1.0 / (RESAMPLES + 1) as f64, 1.0);
        }
        let flipped = resampled("sign flips", |stream| {
            pulls.iter().map(|pull| [*pull, -pull][stream.below(2)]).sum::<f64>()
        });
        (flipped.iter().filter(|sum| sum.abs() >= observed).count() + 1) as f64 / (RESAMPLES + 1) as f64
    }
}

fn length(values: &[f64]) -> f64 {
    values.iter().map(|value| value * value).sum::<f64>().sqrt()
}

/// A quantile of sorted values, by linear interpolation. There is at least one.
pub(crate) fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    below + (above - below) * place.fract()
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

    /// Forty families of four, each with its own ease and its own gain, for a true difference of 0.1.
    #[test]
    fn the_interval_covers_the_truth_on_clustered_data() {
        let covers = |seed: &u64| {
            let (mut stream, mut sides) = (Key::from_seed(*seed).stream(), [Vec::new(), Vec::new()]);
            for _ in 0..40 {
                let (ease, gain) = (0.2 + 0.5 * stream.fraction(), 0.6 * stream.fraction() - 0.2);
                for (side, chance) in sides.iter_mut().zip([(ease + gain) * 0.9, ease * 0.9 - 0.01]) {
                    side.push(Tally {
                        hits: (0..4).map(|_| f64::from(stream.fraction() < chance)).sum(),
                        trials: 4.0,
                    });
                }
            }
            let [low, high] = Clustered::difference(vec![sides]).interval();
            low <= 0.1 + 1e-9 && 0.1 - 1e-9 <= high
        };
        let covered = (0..1000).filter(covers).count();
        assert!((920..=970).contains(&covered), "{covered}");
    }

    #[test]
    fn past_the_limit_the_normal_figures_continue_the_resampled_ones() {
        let figures = |families: usize| {
            let side = |every: usize| {
                (0..families)
                    .map(|at| Tally { hits: f64::from(at % every < every / 2), trials: 1.0 })
                    .collect()
            };
            let difference = Clustered::difference(vec![[side(2), side(51)]]);
            (difference.interval(), difference.p_value())
        };
        let [(drawn, drawn_p), (normal, normal_p)] = [MOST_RESAMPLED, MOST_RESAMPLED + 1].map(figures);
        assert!(
            (0..2).all(|end| (drawn[end] - normal[end]).abs() < 0.001) && (drawn_p - normal_p).abs() < 0.02
        );
    }
}
