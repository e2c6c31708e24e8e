//! What a probe learns to predict, and how its scores become guesses.

use std::borrow::Cow;

use indexmap::IndexSet;

use crate::{
    audit::{
        probe_set::{ProbeResult, ProbeSet, View},
        row_groups,
    },
    dataset::{Choices, Dataset},
    learn::{self, Features, Scores, Task, lookup, token_list::token_list, tokens::Lexicon},
    stats::skill::{CROSS_VALIDATED, Skill},
};

/// The most positions or texts of options that are taken for classes.
const MOST_CLASSES: usize = 30;

pub(crate) struct Target<'a> {
    sample: &'a ProbeSet,
    pub(crate) task: Cow<'a, Task>,
    /// Where the task classifies rows of multiple choice, the class that each option stands for.
    classes: Option<Vec<usize>>,
}

impl<'a> Target<'a> {
    /// The sample's own task: each row's class or, for each option, whether it is right.
    pub(crate) fn own(sample: &'a ProbeSet) -> Self {
        Self { sample, task: Cow::Borrowed(&sample.task), classes: None }
    }

    /// One class for each row: its label, or the position of its right option.
    pub(crate) fn of_rows(dataset: &Dataset, sample: &'a ProbeSet) -> Result<Self, &'static str> {
        let Some(choices) = &dataset.choices else { return Ok(Self::own(sample)) };
        let positions = sample.rows.iter().flat_map(|&row| 0..choices.probed(row).count() as u64);
        let target = choices.are_ordered.then(|| Self::keyed(sample, positions)).flatten();
        target.ok_or("the options have no order, or are too many")
    }

    /// The same, but by the right option's text where a few recur, as "yes" and "no" do.
    pub(crate) fn of_answers(dataset: &Dataset, sample: &'a ProbeSet) -> Result<Self, &'static str> {
        let by_text = |choices: &Choices| {
            Self::keyed(
                sample,
                sample.rows.iter().flat_map(|&row| choices.probed_texts(row)).map(row_groups::hash),
            )
        };
        dataset.choices.as_ref().and_then(by_text).map_or_else(|| Self::of_rows(dataset, sample), Ok)
    }

    /// `keys` has one key for each option of each row.
    fn keyed(sample: &'a ProbeSet, keys: impl Iterator<Item = u64>) -> Option<Self> {
        let mut known = IndexSet::new();
        let classes = keys.map(|key| Some(known.insert_full(key).0).filter(|&class| class < MOST_CLASSES));
        let classes: Vec<usize> = classes.collect::<Option<_>>()?;
        let (mut task, mut first) =
            (Task { classes: known.len().max(2), fold_count: sample.task.fold_count, ..Task::default() }, 0);
        for (count, truth) in sample.options.as_ref()?.iter().zip(&sample.truth) {
            task.labels.push(classes[first + truth]);
            task.folds.push(sample.task.folds[first]);
            first += count;
        }
        Some(Self { sample, task: Cow::Owned(task), classes: Some(classes) })
    }

    pub(crate) fn learned(
        &self,
        view: &str,
        model: &'static str,
        subject: &str,
        scores: &Scores,
    ) -> ProbeResult {
        let sample = self.sample;
        let Some(classes) = &self.classes else {
            return sample.measure(view, model, subject, sample.guesses(scores), CROSS_VALIDATED);
        };
        let rows = sample.row_of_examples();
        let options = sample.best_options(rows.iter().zip(classes).map(|(&at, &class)| scores.of(at)[class]));
        let mut measured = sample.measure(view, model, subject, options, CROSS_VALIDATED);
        // A skewed key lifts the share of right options, and telling which options a row has lifts the balanced
        // accuracy on classes. Only a shortcut lifts both.
        let guesses: Vec<_> = (0..sample.rows.len()).map(|at| learn::best(scores.of(at))).collect();
        let balanced = Skill::of_classes(
            &self.task.labels,
            &guesses,
            self.task.classes,
            &sample.groups,
            CROSS_VALIDATED,
        );
        if balanced.skill < measured.skill.skill {
            measured.skill = balanced;
        }
        measured
    }

    /// The `word`, `char` and `token` models on a view.
    pub(crate) fn lexical(&self, view: &View, lexicon: &Lexicon, subject: &str) -> Vec<ProbeResult> {
        let (characters, (words, tokens)) = rayon::join(
            || learn::logistic(&Features::characters(&view.documents, lexicon), &self.task),
            || {
                rayon::join(
                    || learn::logistic(&Features::words(&view.documents, lexicon), &self.task),
                    || token_list(&view.symbols(lexicon).columns, &self.task),
                )
            },
        );
        [("word", words), ("char", characters), ("token", tokens)]
            .map(|(model, scores)| self.learned(&view.name, model, subject, &scores))
            .into()
    }

    /// The same models on other text than the sample's own views, one for each example.
    pub(crate) fn lexical_on(&self, view: &str, texts: &[String], subject: &str) -> Vec<ProbeResult> {
        let mut lexicon = Lexicon::default();
        let view = View::new(view, texts.iter().map(|text| lexicon.read(text)).collect());
        self.lexical(&view, &lexicon, subject)
    }

    /// A model that learns a trend in one number.
    pub(crate) fn by_number(
        &self,
        view: &str,
        model: &'static str,
        subject: &str,
        values: &[f64],
    ) -> ProbeResult {
        self.learned(view, model, subject, &lookup::by_trend(values, &self.task))
    }
}
