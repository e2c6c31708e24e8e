//! How well scores follow the gold: Pearson's and Spearman's correlation, and AUROC. None is defined where a side is constant.

pub(crate) fn pearson(a: &[f64], b: &[f64]) -> Option<f64> {
    let centred = |values: &[f64]| {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|value| value - mean).collect::<Vec<_>>()
    };
    let varies = |values: &[f64]| values.iter().any(|value| *value != values[0]);
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (x, y) = (centred(a), centred(b));
    (varies(a) && varies(b)).then(|| dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt())
}

/// Equal values share the mean of their ranks.
pub(crate) fn spearman(a: &[f64], b: &[f64]) -> Option<f64> {
    let ranks = |values: &[f64]| {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        let rank = |value: &f64| {
            sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value)
        };
        values.iter().map(|value| rank(value) as f64).collect::<Vec<_>>()
    };
    pearson(&ranks(a), &ranks(b))
}

/// The chance that a positive's score is above a negative's, with a tie as a half.
pub(crate) fn auroc(positives: &[f64], mut negatives: Vec<f64>) -> Option<f64> {
    negatives.sort_by(f64::total_cmp);
    let halves = |score: &f64| {
        negatives.partition_point(|other| other < score) + negatives.partition_point(|other| other <= score)
    };
    let pairs = positives.len() * negatives.len();
    (pairs > 0).then(|| positives.iter().map(halves).sum::<usize>() as f64 / (2 * pairs) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The example in the manual of `scipy.stats.spearmanr`.
    #[test]
    fn ties_share_their_ranks() {
        let rho = spearman(&[1.0, 2.0, 3.0, 4.0, 5.0], &[5.0, 6.0, 7.0, 8.0, 7.0]).unwrap();
        assert!((rho - 0.8207826816681233).abs() < 1e-12);
        assert_eq!(pearson(&[1.0, 2.0], &[3.0, 3.0]), None);
    }
}
