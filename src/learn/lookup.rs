//! Models that look the label up by one value.

use foldhash::{HashMap, HashMapExt};

use super::{Scores, Task};

fn members(keys: &[u64]) -> Vec<Vec<usize>> {
    let (mut numbers, mut members) = (HashMap::new(), Vec::<Vec<usize>>::new());
    for (example, key) in keys.iter().enumerate() {
        let number = *numbers.entry(key).or_insert(members.len());
        members.resize_with(members.len().max(number + 1), Vec::new);
        members[number].push(example);
    }
    members
}

/// Scores each example by the labels of those with its key, outside its own `part`, with classes weighted evenly.
/// `sizes` gives the size of each class outside a part.
fn vote<'a>(keys: &[u64], task: &Task, parts: &[usize], sizes: impl Fn(usize) -> &'a [usize]) -> Scores {
    let (mut scores, mut votes) = (Scores::new(task), vec![0usize; task.classes]);
    for mut sharing in members(keys).into_iter().filter(|sharing| sharing.len() > 1) {
        votes.fill(0);
        sharing.iter().for_each(|&example| votes[task.labels[example]] += 1);
        sharing.sort_by_key(|&example| parts[example]);
        for part in sharing
            .chunk_by(|&a, &b| parts[a] == parts[b])
            .filter(|part| parts[part[0]] != super::TRAINING_ONLY)
        {
            part.iter().for_each(|&example| votes[task.labels[example]] -= 1);
            let shares: Vec<f32> = votes
                .iter()
                .zip(sizes(parts[part[0]]))
                .map(|(&votes, &size)| votes as f32 / size.max(1) as f32)
                .collect();
            let total = shares.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            for &example in part {
                scores
                    .of_mut(example)
                    .iter_mut()
                    .zip(&shares)
                    .for_each(|(score, share)| *score = share / total);
                votes[task.labels[example]] += 1;
            }
        }
    }
    scores
}

/// Learns each key's label from the other folds.
pub(crate) fn by_fold(keys: &[u64], task: &Task) -> Scores {
    let sizes: Vec<Vec<usize>> = (0..task.fold_count).map(|fold| task.training_counts(fold)).collect();
    vote(keys, task, &task.folds, |fold| &sizes[fold])
}

/// Learns each key's label from all examples outside the example's own unit.
pub(crate) fn by_unit(keys: &[u64], task: &Task, units: &[usize]) -> Scores {
    let sizes = task.training_counts(task.fold_count);
    vote(keys, task, units, |_| &sizes)
}

/// A key for each value: its stretch among equally full ones. Equal values stay together, and a few distinct values
/// each keep their own key.
pub(crate) fn binned(values: &[f64]) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let bins = (values.len().isqrt() / 3).clamp(2, 32);
    let are_few = sorted.chunk_by(|a, b| a == b).nth(bins).is_none();
    let rank = |value: f64| {
        (sorted.partition_point(|&other| other < value) + sorted.partition_point(|&other| other <= value) - 1)
            / 2
    };
    values
        .iter()
        .map(|&value| if are_few { rank(value) } else { rank(value) * bins / values.len() } as u64)
        .collect()
}
