//! Models that look the label up by one value.

use foldhash::{HashMap, HashMapExt};

use crate::learn::{Scores, Task};

const MOST_BINS: usize = 32;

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
            .filter(|part| parts[part[0]] != crate::learn::TRAINING_ONLY)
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

/// Cuts the range of one number into at most as many stretches as there are classes, and gives each stretch the class
/// that suits the other folds best. It finds a trend, such as "the longer, the likelier", and not a pattern such as parity.
pub(crate) fn by_trend(values: &[f64], task: &Task) -> Scores {
    let (bins, mut scores) = (into_bins(values, MOST_BINS), Scores::new(task));
    for fold in 0..task.fold_count {
        // The share of each class that lies before each bin.
        let (sizes, mut before) = (task.training_counts(fold), vec![vec![0.0; task.classes]; MOST_BINS + 1]);
        for example in (0..bins.len()).filter(|&example| task.folds[example] != fold) {
            before[bins[example] as usize + 1][task.labels[example]] +=
                1.0 / sizes[task.labels[example]] as f32;
        }
        (1..=MOST_BINS)
            .for_each(|bin| (0..task.classes).for_each(|class| before[bin][class] += before[bin - 1][class]));
        let shares =
            |start: usize, end: usize| before[end].iter().zip(&before[start]).map(|(end, start)| end - start);
        let recall: Vec<Vec<f32>> = (0..=MOST_BINS)
            .map(|end| (0..end).map(|start| shares(start, end).fold(0.0, f32::max)).collect())
            .collect();
        // The best summed recall over the bins before each one, and the starts of its stretches; one more may be cut in each round.
        let mut best: Vec<(f32, Vec<usize>)> =
            recall.iter().map(|ending| (ending.first().copied().unwrap_or(0.0), vec![0])).collect();
        for _ in 1..task.classes.min(MOST_BINS) {
            for end in (1..=MOST_BINS).rev() {
                for start in 1..end {
                    if best[start].0 + recall[end][start] > best[end].0 + 1e-5 {
                        best[end] =
                            (best[start].0 + recall[end][start], [&best[start].1[..], &[start]].concat());
                    }
                }
            }
        }
        let starts = &best[MOST_BINS].1;
        for example in (0..bins.len()).filter(|&example| task.folds[example] == fold) {
            let stretch = starts.partition_point(|&start| start <= bins[example] as usize);
            let own = shares(starts[stretch - 1], starts.get(stretch).copied().unwrap_or(MOST_BINS));
            scores
                .of_mut(example)
                .iter_mut()
                .zip(own)
                .for_each(|(score, share)| *score = (share * 1e4).round());
        }
    }
    scores
}

/// A key for each value: its bin, among a number of equally full ones that suits the number of values.
pub(crate) fn binned(values: &[f64]) -> Vec<u64> {
    into_bins(values, (values.len().isqrt() / 3).clamp(2, MOST_BINS))
}

/// Equal values stay together, and where there are few distinct ones, each has its own bin.
pub(super) fn into_bins(values: &[f64], bins: usize) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let mut distinct = sorted.clone();
    distinct.dedup();
    let below = |among: &[f64], value: f64| among.partition_point(|&other| other < value);
    let rank = |value: f64| (below(&sorted, value) + sorted.partition_point(|&other| other <= value) - 1) / 2;
    let bin = |&value: &f64| {
        if distinct.len() <= bins { below(&distinct, value) } else { rank(value) * bins / values.len() }
    };
    values.iter().map(|value| bin(value) as u64).collect()
}
