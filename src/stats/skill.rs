//! How far above chance a probe's guesses are, and whether luck could have done it.
//!
//! The test is one-sided and normal, with groups as its unit. Its variance is the largest of three: the exact one
//! under shuffled labels (Hoeffding), which guards against rare classes; the cluster-robust one, which guards
//! against rows that move together; and the sign-flip one over groups, which guards against having few of them.

use crate::stats::{Z_95, normal_tail};

/// Held-out scores are not independent, since each row also trains the others' models. That can double the
/// variance; the calibration benchmark shows that this factor is enough for five folds.
pub(crate) const CROSS_VALIDATED: f64 = 1.5;
/// The factor where every other row is in the training set.
pub(crate) const LEFT_ONE_OUT: f64 = 2.0;
/// The factor for a guess that learns nothing.
pub(crate) const UNTRAINED: f64 = 1.0;

/// The classes or options that share a row's credit. An empty list means all of them.
pub(crate) type Guess = Vec<usize>;

pub(crate) struct Skill {
    pub(crate) accuracy: f64,
    pub(crate) balanced_accuracy: f64,
    pub(crate) macro_f1: f64,
    pub(crate) chance: f64,
    pub(crate) skill: f64,
    pub(crate) interval: [f64; 2],
    pub(crate) p_value: f64,
    /// For each true class, the credit that each class was given.
    pub(crate) confusion: Vec<Vec<f64>>,
}

pub(crate) fn credit(guess: &Guess, truth: usize, among: usize) -> f64 {
    if guess.is_empty() { 1.0 / among as f64 } else { f64::from(guess.contains(&truth)) / guess.len() as f64 }
}

fn shares(guess: &Guess, classes: usize, mut take: impl FnMut(usize, f64)) {
    if guess.is_empty() {
        (0..classes).for_each(|class| take(class, 1.0 / classes as f64));
    }
    guess.iter().for_each(|&class| take(class, 1.0 / guess.len() as f64));
}

fn squares(values: impl Iterator<Item = f64>) -> f64 {
    values.map(|value| value * value).sum()
}

impl Skill {
    /// Fills in the skill, its interval and its p-value. `spread` is the cluster-robust variance of the score.
    fn tested(mut self, score: f64, spread: f64, null_variance: f64, inflation: f64) -> Self {
        let room = 1.0 - self.chance;
        let (lead, margin) = (score - self.chance, Z_95 * (spread * inflation).sqrt());
        if room > 1e-9 {
            self.skill = lead / room;
            self.interval = [(lead - margin) / room, ((lead + margin) / room).min(1.0)];
        }
        let variance = null_variance.max(spread) * inflation;
        self.p_value = if variance > 1e-18 { normal_tail(lead / variance.sqrt()) } else { 0.5 };
        self
    }

    /// For classes, by balanced accuracy. `groups` lists each group's rows.
    pub(crate) fn of_classes(
        truth: &[usize],
        guesses: &[Guess],
        classes: usize,
        groups: &[Vec<usize>],
        inflation: f64,
    ) -> Self {
        let rows = truth.len() as f64;
        let (mut confusion, mut sizes) = (vec![vec![0.0; classes]; classes], vec![0.0; classes]);
        let (mut given, mut given_squared) = (vec![0.0; classes], vec![0.0; classes]);
        for (&label, guess) in truth.iter().zip(guesses) {
            sizes[label] += 1.0;
            shares(guess, classes, |class, share| {
                confusion[label][class] += share;
                given[class] += share;
                given_squared[class] += share * share;
            });
        }
        let present: Vec<usize> = (0..classes).filter(|&class| sizes[class] > 0.0).collect();
        let count = present.len() as f64;
        let mean = |of: &dyn Fn(usize) -> f64| present.iter().map(|&class| of(class)).sum::<f64>() / count;
        let (recall, weight) = (
            |class: usize| confusion[class][class] / sizes[class],
            |class: usize| 1.0 / (count * sizes[class]),
        );

        let shuffled =
            mean(&|class| weight(class) * (given_squared[class] - given[class] * given[class] / rows))
                / (rows - 1.0).max(1.0);
        let own = |row: usize| {
            weight(truth[row]) * (credit(&guesses[row], truth[row], classes) - recall(truth[row]))
        };
        let spread =
            squares(groups.iter().map(|group| group.iter().map(|&row| own(row)).sum())) * correction(groups);
        let mut within = vec![0.0; classes];
        let flipped = squares(groups.iter().map(|group| {
            within.fill(0.0);
            group.iter().for_each(|&row| {
                shares(&guesses[row], classes, |class, share| within[class] += share / group.len() as f64)
            });
            group
                .iter()
                .map(|&row| weight(truth[row]) * (within[truth[row]] - given[truth[row]] / rows))
                .sum()
        }));
        let balanced_accuracy = mean(&recall);
        let measured = Self {
            accuracy: mean(&|class| confusion[class][class]) * count / rows,
            balanced_accuracy,
            macro_f1: mean(&|class| 2.0 * confusion[class][class] / (sizes[class] + given[class])),
            chance: 1.0 / count,
            skill: 0.0,
            interval: [0.0; 2],
            p_value: 1.0,
            confusion: confusion.clone(),
        };
        measured.tested(balanced_accuracy, spread, shuffled.max(flipped), inflation)
    }

    /// For options, by plain accuracy. `options` is the number of options in each row.
    pub(crate) fn of_options(
        truth: &[usize],
        guesses: &[Guess],
        options: &[usize],
        groups: &[Vec<usize>],
        inflation: f64,
    ) -> Self {
        let rows = truth.len() as f64;
        let (earned, luck) = (
            |row: usize| credit(&guesses[row], truth[row], options[row]),
            |row: usize| 1.0 / options[row] as f64,
        );
        let (accuracy, chance) = (
            (0..truth.len()).map(earned).sum::<f64>() / rows,
            (0..truth.len()).map(luck).sum::<f64>() / rows,
        );
        let around = |centre: f64| {
            squares(
                groups
                    .iter()
                    .map(|group| group.iter().map(|&row| (earned(row) - luck(row) - centre) / rows).sum()),
            )
        };
        let shuffled = (0..truth.len())
            .filter(|&row| !guesses[row].is_empty())
            .map(|row| luck(row) / guesses[row].len() as f64 - luck(row) * luck(row));
        let null_variance = around(0.0).max(shuffled.sum::<f64>() / (rows * rows));
        let measured = Self {
            accuracy,
            balanced_accuracy: accuracy,
            macro_f1: accuracy,
            chance,
            skill: 0.0,
            interval: [0.0; 2],
            p_value: 1.0,
            confusion: Vec::new(),
        };
        measured.tested(accuracy, around(accuracy - chance) * correction(groups), null_variance, inflation)
    }
}

/// The small-sample factor of a cluster-robust variance.
fn correction(groups: &[Vec<usize>]) -> f64 {
    groups.len() as f64 / (groups.len() as f64 - 1.0).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn singles(rows: usize) -> Vec<Vec<usize>> {
        (0..rows).map(|row| vec![row]).collect()
    }

    #[test]
    fn scores_match_a_hand_calculation_with_a_tie() {
        let skill =
            Skill::of_classes(&[0, 0, 0, 1], &[vec![0], vec![0], vec![], vec![1]], 2, &singles(4), UNTRAINED);
        assert_eq!(skill.accuracy, 3.5 / 4.0);
        assert!(
            (skill.balanced_accuracy - 11.0 / 12.0).abs() < 1e-12 && (skill.skill - 5.0 / 6.0).abs() < 1e-12
        );
        assert!((skill.macro_f1 - (5.0 / 5.5 + 2.0 / 2.5) / 2.0).abs() < 1e-12);
    }

    #[test]
    fn copies_inside_a_group_add_no_evidence() {
        let truth: Vec<usize> = (0..400).map(|row| row / 100 % 2).collect();
        let guesses: Vec<Guess> = truth.iter().map(|&label| vec![label]).collect();
        let four: Vec<Vec<usize>> = (0..4).map(|group| (group * 100..group * 100 + 100).collect()).collect();
        // Four lucky groups are z = 2.
        assert!((Skill::of_classes(&truth, &guesses, 2, &four, UNTRAINED).p_value - 0.02275).abs() < 1e-4);
        assert!(Skill::of_classes(&truth, &guesses, 2, &singles(400), UNTRAINED).p_value < 1e-50);
    }
}
