//! A short decision list of the most telling tokens. It finds the one giveaway word that TF-IDF drowns in long text.

use std::borrow::Borrow;

use crate::learn::{Columns, Learner, Scores, Task};

const TOKENS_PER_CLASS: usize = 5;
/// How many standard deviations above the class's share a token must be to join the list.
const LEAST_Z: f64 = 3.0;

/// It has a column for each token and a row for each example.
pub(crate) struct TokenList<C>(pub(crate) C);

impl<C: Borrow<Columns>> Learner for TokenList<C> {
    fn scores(&self, task: &Task) -> Scores {
        token_list(self.0.borrow(), task)
    }
}

fn token_list(tokens: &Columns, task: &Task) -> Scores {
    let mut scores = Scores::new(task);
    let common: Vec<usize> = (0..tokens.len()).filter(|&token| tokens.get(token).len() >= 3).collect();
    for fold in 0..task.fold_count {
        let sizes = task.training_counts(fold);
        let mut decided = vec![false; task.labels.len()];
        for (precision, token, class) in choose(tokens, &common, task, fold, &sizes) {
            for example in tokens.get(token).iter().map(|entry| entry.row as usize) {
                if !std::mem::replace(&mut decided[example], true) && task.folds[example] == fold {
                    scores.of_mut(example)[class] = 1.0 + precision as f32;
                }
            }
        }
        // Examples that hold none of the tokens get the class that is most often left over.
        let mut left = vec![0usize; task.classes];
        let undecided = || (0..decided.len()).filter(|&example| !decided[example]);
        undecided()
            .filter(|&example| task.folds[example] != fold)
            .for_each(|example| left[task.labels[example]] += 1);
        let shares: Vec<f32> =
            left.iter().zip(&sizes).map(|(&left, &size)| left as f32 / size.max(1) as f32).collect();
        undecided()
            .filter(|&example| task.folds[example] == fold)
            .for_each(|example| scores.of_mut(example).copy_from_slice(&shares));
    }
    scores
}

/// The list for one fold, as precision, token and class, with the most precise first.
fn choose(
    tokens: &Columns,
    common: &[usize],
    task: &Task,
    fold: usize,
    sizes: &[usize],
) -> Vec<(f64, usize, usize)> {
    let total = sizes.iter().sum::<usize>() as f64;
    let (mut candidates, mut counts) = (vec![Vec::new(); task.classes], vec![0.0; task.classes]);
    for &token in common {
        counts.fill(0.0);
        let training = tokens
            .get(token)
            .iter()
            .map(|entry| entry.row as usize)
            .filter(|&example| task.folds[example] != fold);
        training.for_each(|example| counts[task.labels[example]] += 1.0);
        let holders: f64 = counts.iter().sum();
        for (class, &count) in counts.iter().enumerate().filter(|(_, count)| **count >= 3.0) {
            let prior = sizes[class] as f64 / total;
            let z = (count - holders * prior)
                / (holders * prior * (1.0 - prior) * (1.0 - holders / total)).sqrt();
            if z >= LEAST_Z && z.is_finite() {
                candidates[class].push((z, (count + prior) / (holders + 1.0), token));
            }
        }
    }
    let mut list = Vec::new();
    for (class, mut candidates) in candidates.into_iter().enumerate() {
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        list.extend(
            candidates
                .into_iter()
                .take(TOKENS_PER_CLASS)
                .map(|(_, precision, token)| (precision, token, class)),
        );
    }
    list.sort_by(|a, b| b.0.total_cmp(&a.0));
    list
}
