//! Which labels a model's held-out scores dispute.
//!
//! Each label is taken to be the true class, or else, at some rate, any other. The true class follows the softmax of the
//! scores at some temperature. Rate and temperature are fitted by maximum likelihood, and Bayes' rule then gives the chance
//! that each label is wrong.

use rayon::prelude::*;

use crate::learn::{Scores, Task, best, softmax};

/// An example whose label is in doubt.
pub(crate) struct Doubt {
    pub(crate) example: usize,
    /// The class that the scores favour.
    pub(crate) favoured: usize,
    /// The chance that its label is wrong.
    pub(crate) chance: f64,
    /// How many times likelier the favoured class is than its label.
    pub(crate) odds: f32,
}

/// The fit at one temperature.
struct Fit {
    log_likelihood: f64,
    chances: Vec<f64>,
}

/// `shares` is the probability that the model gives each example's label.
fn fit_rate(shares: &[f64], classes: usize) -> Fit {
    let parts = |share: f64, rate: f64| [(1.0 - rate) * share, rate * (1.0 - share) / (classes - 1) as f64];
    let chances = |rate: f64| {
        shares
            .iter()
            .map(move |&share| parts(share, rate))
            .map(|[right, wrong]| wrong / (right + wrong).max(1e-300))
    };
    let rate =
        (0..40).fold(0.05, |rate, _| (chances(rate).sum::<f64>() / shares.len() as f64).clamp(1e-4, 0.3));
    let log_likelihood = shares.iter().map(|&share| libm::log(parts(share, rate).iter().sum())).sum();
    Fit { log_likelihood, chances: chances(rate).collect() }
}

/// The examples whose label is not the favourite, the most doubtful first. The `models` were trained with balanced class
/// weights, and their scores are added.
pub(crate) fn doubts(models: &[&Scores], task: &Task) -> Vec<Doubt> {
    let priors: Vec<f32> =
        task.training_counts(task.fold_count).iter().map(|&count| libm::logf(count.max(1) as f32)).collect();
    let scaled = |example: usize, scale: f32| -> Vec<f32> {
        let sum = |class: usize| models.iter().map(|scores| scores.of(example)[class]).sum::<f32>();
        (0..task.classes).map(|class| scale * sum(class) / models.len() as f32 + priors[class]).collect()
    };
    let fit = |step: i32| {
        let scale = libm::powf(1.25, step as f32);
        let share = |(example, &label): (usize, &usize)| {
            let mut scores = scaled(example, scale);
            softmax(&mut scores);
            f64::from(scores[label])
        };
        (scale, fit_rate(&task.labels.iter().enumerate().map(share).collect::<Vec<_>>(), task.classes))
    };
    let fits: Vec<(f32, Fit)> = (0..11).into_par_iter().map(fit).collect();
    let Some((scale, fit)) = fits.iter().max_by(|a, b| a.1.log_likelihood.total_cmp(&b.1.log_likelihood))
    else {
        return Vec::new();
    };
    let doubt = |(example, &chance): (usize, &f64)| {
        let (scores, label) = (scaled(example, *scale), task.labels[example]);
        let favourites = best(&scores);
        let favoured = *favourites.first().filter(|_| !favourites.contains(&label))?;
        Some(Doubt { example, favoured, chance, odds: libm::expf(scores[favoured] - scores[label]) })
    };
    let mut doubts: Vec<Doubt> = fit.chances.iter().enumerate().filter_map(doubt).collect();
    doubts.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    doubts
}
