//! Any row as an item, for the commands that hand data on.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::{Dataset, Field, RECORD_BREAK};
use crate::{
    error::Result,
    generate::prompt::{self, Prompt},
    item::{History, Item, Meta},
    suite::{
        Label,
        protocol::{Arm, Protocol},
    },
};

/// The letter of an option: A to Z, and then its number.
pub(crate) fn letter(option: usize) -> String {
    u8::try_from(option)
        .ok()
        .filter(|&at| at < 26)
        .map_or_else(|| (option + 1).to_string(), |at| char::from(b'A' + at).to_string())
}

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
            let order = if choices.are_ordered {
                (0..options.len()).collect()
            } else {
                crate::random::Key::from_seed(0).name(&id).permutation(options.len())
            };
            input.insert("choices".into(), order.iter().map(|&at| options[at]).collect());
            label = order.iter().position(|&at| Some(at as u32) == choices.gold[row]).map(letter);
        }
        let (label, answer) = if self.labels_are_answers { (None, label) } else { (label, None) };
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
                tags: subset.into_iter().collect(),
                facts: Vec::new(),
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
                None if self.labels_are_answers => Vec::new(),
                None => self
                    .declared
                    .iter()
                    .cloned()
                    .chain(self.labels.names.iter().skip(self.declared.len()).cloned().map(plain))
                    .collect(),
            }
        })
    }

    pub(crate) fn prompt(&self, protocol: &Protocol, arm: &Arm, row: usize) -> Result<Prompt> {
        prompt::render(protocol, arm, self.classes(), &self.item(row), self.history(row))
    }
}
