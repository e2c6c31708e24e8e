//! Two-sided tests of no difference, which exchange whole families.

use crate::stats::{
    binomial::log_upper_tail,
    normal_tail,
    resampling::{RESAMPLES, resampled},
    tally::{Tally, total},
};

/// Up to this many differences, every pattern of signs is counted.
const MOST_ENUMERATED: usize = 16;
/// Past this many, a normal curve stands in for the flips.
const MOST_FLIPPED: usize = 10_000;
/// Sums that differ by less are equal but for rounding.
const ROUNDING: f64 = 1e-12;

fn share_of_draws(count: usize) -> f64 {
    (count + 1) as f64 / (RESAMPLES + 1) as f64
}

/// The sign-flip test of the families' paired differences. With differences of one size it is McNemar's exact test.
pub(super) fn sign_flips(mut differences: Vec<f64>) -> f64 {
    differences.retain(|difference| difference.abs() > ROUNDING);
    differences.sort_by(f64::total_cmp);
    let (count, observed) = (differences.len(), differences.iter().sum::<f64>().abs() - ROUNDING);
    if differences.iter().all(|each| (each.abs() - differences[0].abs()).abs() < ROUNDING) {
        let gains = differences.iter().filter(|each| **each > 0.0).count();
        return 2.0 * libm::exp(log_upper_tail(gains.max(count - gains), count, 0.5));
    }
    let is_as_far = |flips: &mut dyn FnMut(usize) -> usize| {
        let signed = differences.iter().enumerate().map(|(at, each)| [*each, -each][flips(at)]);
        signed.sum::<f64>().abs() >= observed
    };
    if count <= MOST_ENUMERATED {
        let far = (0..1usize << count).filter(|signs| is_as_far(&mut |at| signs >> at & 1)).count();
        far as f64 / (1usize << count) as f64
    } else if count <= MOST_FLIPPED {
        let far = resampled("sign flips", |stream| is_as_far(&mut |_| stream.below(2)));
        share_of_draws(far.into_iter().filter(|&is_far| is_far).count())
    } else {
        2.0 * normal_tail(observed / differences.iter().map(|each| each * each).sum::<f64>().sqrt())
    }
}

/// Fisher's exact test: the chance of all tables with these margins that are no likelier than this one.
pub(super) fn fisher(first: Tally, second: Tally) -> f64 {
    let log_factorial = |count: u32| libm::lgamma(f64::from(count) + 1.0);
    let log_ways = |of: u32, take: u32| log_factorial(of) - log_factorial(take) - log_factorial(of - take);
    let Tally { hits, trials } = first.plus(second);
    let log_chance =
        |own: u32| log_ways(first.trials, own) + log_ways(second.trials, hits - own) - log_ways(trials, hits);
    let (tables, observed) =
        (hits.saturating_sub(second.trials)..=hits.min(first.trials), log_chance(first.hits));
    tables.map(log_chance).filter(|chance| *chance <= observed + 1e-7).map(libm::exp).sum()
}

/// The permutation test of two sets of families. Each family has a tally for each pooled system.
pub(super) fn permutations([first, second]: [Vec<Vec<Tally>>; 2]) -> f64 {
    let (taken, families) = (first.len(), [first, second].concat());
    let of_system = |system: usize| total(&families.iter().map(|family| family[system]).collect::<Vec<_>>());
    let totals: Vec<Tally> = (0..families[0].len()).map(of_system).collect();
    let difference = |chosen: &[usize]| {
        let in_system = |(system, all): (usize, &Tally)| {
            let own = chosen.iter().map(|&at| families[at][system]).fold(Tally::default(), Tally::plus);
            own.rate() - Tally { hits: all.hits - own.hits, trials: all.trials - own.trials }.rate()
        };
        totals.iter().enumerate().map(in_system).sum::<f64>()
    };
    let order: Vec<usize> = (0..families.len()).collect();
    let observed = difference(&order[..taken]);
    let draws = resampled("permutations", |stream| {
        let mut order = order.clone();
        (0..taken).for_each(|at| order.swap(at, at + stream.below(families.len() - at)));
        difference(&order[..taken])
    });
    // A draw that leaves a side without trials has no difference, and counts against significance.
    let tail = |sign: f64| {
        draws.iter().filter(|draw| draw.is_nan() || sign * (*draw - observed) > -ROUNDING).count()
    };
    2.0 * share_of_draws(tail(1.0).min(tail(-1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures are SciPy's.
    #[test]
    fn small_samples_get_their_exact_p() {
        let tally = |hits, trials| Tally { hits, trials };
        assert!((fisher(tally(16, 16), tally(285, 300)) - 1.0).abs() < 1e-9);
        assert!((fisher(tally(8, 10), tally(1, 6)) - 0.034_965_034_965).abs() < 1e-9);
        assert!((sign_flips(vec![0.1, 0.0, 0.1, 0.1, 0.1]) - 0.125).abs() < 1e-12);
        assert_eq!(sign_flips(vec![0.3, 0.2, -0.1]), 0.5);
    }
}
