//! A suite's items as multiple choice, for the rules that look at options.

use crate::{
    dataset::{
        Dataset, Field,
        choices::{Options, Shape},
        column::Categorical,
    },
    format::{
        columns::Task,
        item::{CHOICES, Item, letter},
    },
    support::json,
};

impl Dataset {
    /// Nothing unless every item has options, and each label is the letter of one.
    pub(super) fn with_options(&self, items: &[Item]) -> Option<Self> {
        let (mut options, mut labels) = (Options::new(Shape::default()), Categorical::default());
        for item in items {
            let texts: Vec<String> = item.choices()?.iter().map(json::flatten).collect();
            let place =
                |label: &String| (0..texts.len()).find(|&at| letter(at) == *label || texts[at] == *label);
            let gold = item.label.as_ref().map_or(Some(None), |label| place(label).map(Some))?;
            labels.push(gold.map_or("", |at| &texts[at]));
            options.push(&[(CHOICES, &texts.into())]).ok()?;
            options.choices.gold.push(gold.map(|at| at as u32));
        }
        let is_lettered = items
            .iter()
            .filter_map(|item| item.label.as_ref())
            .any(|label| *label == letter(0) || *label == letter(1));
        let others = self.fields.iter().filter(|field| field.name.strip_prefix("input.") != Some(CHOICES));
        options.choices.are_ordered = true;
        is_lettered.then(|| Self {
            files: self.files.clone(),
            origins: self.origins.clone(),
            task: Task::MultipleChoice,
            fields: others
                .map(|field| Field { name: field.name.clone(), texts: field.texts.clone() })
                .collect(),
            contexts: self.contexts.clone(),
            choices: Some(options.choices),
            labels,
            undecided: self.undecided.clone(),
            ids: self.ids.clone(),
            groups: self.groups.clone(),
            splits: self.splits.clone(),
            ..Self::default()
        })
    }
}
