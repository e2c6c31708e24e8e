//! Any row as an item, for the commands that hand data on.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::{
    dataset::{Dataset, Field, RECORD_BREAK},
    format::item::{History, Item, Meta, letter},
    language::Label,
    support::{
        error::{Error, Result},
        random::Key,
        text,
    },
};

impl Dataset {
    /// The row as an item. Data made elsewhere gets its ids from its splits and places unless it has its own, and
    /// its options in a drawn order where the right one always came first.
    pub(crate) fn item(&self, row: usize) -> Cow<'_, Item> {
        if let Some(generated) = &self.generated {
            return Cow::Borrowed(&generated.items[row]);
        }
        let cell = |field: &Field| {
            let (name, text) =
                (field.name.strip_prefix("input.").unwrap_or(&field.name), field.texts.get(row));
            (
                name.to_owned(),
                if text.contains(RECORD_BREAK) {
                    text.split(RECORD_BREAK).collect()
                } else {
                    Value::from(text)
                },
            )
        };
        let (split, id) =
            (self.splits.name(row).unwrap_or_default().to_owned(), self.item_ids()[row].clone());
        let (mut input, mut label): (Map<_, _>, _) =
            (self.fields.iter().map(cell).collect(), self.labels.name(row).map(str::to_owned));
        if let Some(choices) = &self.choices {
            let options: Vec<&str> = choices.of(row).collect();
            let order = self.option_order(row);
            input.insert("choices".into(), order.iter().map(|&at| options[at]).collect());
            let right = self.right_letters(row);
            label = if choices.wants_all {
                Some(right.join(", ")).filter(|all| !all.is_empty())
            } else {
                right.into_iter().next()
            };
        }
        let (label, answer) = if self.task.is_written() { (None, label) } else { (label, None) };
        let variant = self
            .variants
            .as_ref()
            .and_then(|variants| Some(("variant".to_owned(), variants.name(row)?.to_owned())));
        let subset = self
            .subsets
            .as_ref()
            .and_then(|(column, codes)| Some((column.clone(), codes.name(row)?.to_owned())));
        Cow::Owned(Item {
            family: self.groups.as_ref().and_then(|groups| groups.name(row)).unwrap_or(&id).to_owned(),
            id,
            split,
            input,
            hidden: (!self.hidden.is_empty()).then(|| self.hidden.iter().map(cell).collect()),
            label,
            answer,
            meta: Meta {
                family_number: row + 1,
                factors: variant.into_iter().collect(),
                tags: subset
                    .into_iter()
                    .chain(self.metadata.iter().filter_map(|column| {
                        Some((column.name.clone(), column.values.as_ref()?.name(row)?.to_owned()))
                    }))
                    .collect(),
                ..Meta::default()
            },
            ..Item::default()
        })
    }

    /// An id for every row that no other has: its own, or its split with its own id or its place there.
    fn item_ids(&self) -> &[String] {
        self.item_ids.get_or_init(|| {
            let are_distinct =
                |ids: &Vec<String>| ids.iter().collect::<foldhash::HashSet<_>>().len() == ids.len();
            let (rows, split) = (0..self.rows(), |row| self.splits.name(row).unwrap_or_default());
            let own = rows
                .clone()
                .map(|row| self.id(row).map(str::to_owned))
                .collect::<Option<Vec<_>>>()
                .filter(are_distinct);
            let within_split = || {
                rows.clone()
                    .map(|row| Some(format!("{}-{}", split(row), self.id(row)?)))
                    .collect::<Option<Vec<_>>>()
                    .filter(are_distinct)
            };
            own.or_else(within_split).unwrap_or_else(|| {
                let mut ids = vec![String::new(); self.rows()];
                self.splits
                    .members()
                    .iter()
                    .flat_map(|rows| rows.iter().enumerate())
                    .for_each(|(at, &row)| ids[row] = format!("{}-{}", split(row), at + 1));
                ids
            })
        })
    }

    pub(crate) fn history(&self, row: usize) -> Option<&History> {
        self.generated.as_ref().and_then(|generated| generated.history(&generated.items[row]))
    }

    /// The classes that a prediction may name; for multiple choice, the options' letters.
    pub(crate) fn classes(&self) -> &[Label] {
        self.classes.get_or_init(|| {
            let plain = |name: String| Label { name, definition: String::new(), aliases: Vec::new() };
            match &self.choices {
                Some(choices) => (0..(0..self.rows()).map(|row| choices.range(row).len()).max().unwrap_or(0))
                    .map(letter)
                    .map(plain)
                    .collect(),
                None if self.task.is_written() => Vec::new(),
                None => self
                    .declared
                    .iter()
                    .cloned()
                    .chain(self.labels.names.iter().skip(self.declared.len()).cloned().map(plain))
                    .map(|mut class| {
                        class.aliases.extend(
                            self.numbered_classes
                                .iter()
                                .position(|name| *name == class.name)
                                .map(|at| at.to_string()),
                        );
                        class
                    })
                    .collect(),
            }
        })
    }

    /// The letters under which a row's right options are shown.
    pub(crate) fn right_letters(&self, row: usize) -> Vec<String> {
        let is_right = |at: usize| {
            self.choices.as_ref().is_some_and(|choices| choices.right(row).contains(&(at as u32)))
        };
        self.option_order(row)
            .into_iter()
            .enumerate()
            .filter(|&(_, at)| is_right(at))
            .map(|(shown, _)| letter(shown))
            .collect()
    }

    /// A row's options in the order in which they are shown.
    pub(crate) fn option_order(&self, row: usize) -> Vec<usize> {
        let Some(choices) = &self.choices else { return Vec::new() };
        let count = choices.range(row).len();
        if choices.are_ordered {
            (0..count).collect()
        } else {
            Key::from_seed(0).name(&self.item_ids()[row]).permutation(count)
        }
    }

    /// Whether any gold is free text.
    pub(crate) fn has_answers(&self) -> bool {
        self.task.is_written()
            || self
                .generated
                .iter()
                .filter(|generated| generated.suite.choices.is_empty())
                .flat_map(|generated| &generated.suite.gold.rules)
                .any(|rule| rule.answer.is_some())
    }

    /// The rows of these splits, or all rows.
    pub(crate) fn rows_in(&self, splits: &[String]) -> Result<Vec<usize>> {
        match splits.iter().find(|split| !self.splits.names.contains(*split)) {
            Some(split) if self.sealed.contains(split) => {
                Err(Error::new(format!("the split `{split}` is sealed"))
                    .fix("give its key with `--identity`"))
            }
            Some(split) => Err(Error::new(format!("there is no split `{split}`"))
                .fix(text::suggest(split, &self.splits.names))),
            None => Ok((0..self.rows())
                .filter(|&row| {
                    splits.is_empty() || splits.iter().any(|split| self.splits.name(row) == Some(split))
                })
                .collect()),
        }
    }
}
