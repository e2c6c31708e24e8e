//! The Cochran-Mantel-Haenszel test, which takes all trials as independent.

use crate::{
    format::score::Stratified,
    stats::{normal_tail, rounded, rounded_p, tally::Tally},
};

/// Without a continuity correction. Nothing if no stratum has both sides and both outcomes.
pub(crate) fn mantel_haenszel(strata: &[[Tally; 2]]) -> Option<Stratified> {
    let (mut excess, mut variance, mut odds) = (0.0, 0.0, [0.0; 2]);
    for [first, second] in strata.iter().filter(|sides| sides.iter().all(|side| side.trials > 0)) {
        let [a, b, c, d] = [first.hits, first.misses(), second.hits, second.misses()].map(f64::from);
        let all = a + b + c + d;
        excess += a - (a + b) * (a + c) / all;
        variance += (a + b) * (c + d) * (a + c) * (b + d) / (all * all * (all - 1.0));
        odds = [odds[0] + a * d / all, odds[1] + b * c / all];
    }
    (variance > 0.0).then(|| Stratified {
        strata: strata.len(),
        odds_ratio: (odds[1] > 0.0).then(|| rounded(odds[0] / odds[1])),
        statistic: rounded(excess * excess / variance),
        p_value: rounded_p(2.0 * normal_tail(excess.abs() / variance.sqrt())),
    })
}
