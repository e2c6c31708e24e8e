//! Multiple choice: the options in their shapes, and the label's way of naming one.

use serde_json::Value;

use crate::{
    dataset::{
        Choices, Dataset,
        column::{Categorical, StringColumn, key},
        path::loosely,
    },
    format::columns::LabelAs,
    support::{
        error::{Error, Result},
        json, text,
    },
    tabular::literal,
};

/// The most options in a row.
const MAX_OPTIONS: usize = 1000;

/// Collects each row's options, with the names that the data gives them.
pub(super) struct Options {
    choices: Choices,
    names: StringColumn,
    /// Whether a cell is an object that maps each option's text to its mark.
    are_keys: bool,
}

/// The named options in one cell: a list, parallel `text` and `label` lists, a list of such pairs, or an object.
fn listed(cell: &Value) -> Option<Vec<(String, String)>> {
    let named = |name: Option<&Value>, text: &Value| (name.map(key).unwrap_or_default(), json::flatten(text));
    match cell {
        Value::Null => Some(Vec::new()),
        Value::String(text) if text.trim().is_empty() => Some(Vec::new()),
        Value::String(text) => listed(&literal::parse(text)?),
        Value::Array(items) => Some(
            items.iter().map(|item| named(item.get("label"), item.get("text").unwrap_or(item))).collect(),
        ),
        Value::Object(fields) => Some(match fields.get("text").and_then(Value::as_array) {
            Some(texts) => {
                texts.iter().enumerate().map(|(at, text)| named(cell["label"].get(at), text)).collect()
            }
            None => fields
                .iter()
                .filter(|(_, text)| !text.is_null())
                .map(|(name, text)| (name.clone(), json::flatten(text)))
                .collect(),
        }),
        _ => None,
    }
}

/// Whether each option is marked as right, where a list or an object holds nothing but marks.
pub(super) fn marks(cell: &Value) -> Option<Vec<bool>> {
    let mark = |value: &Value| match key(value).as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    };
    match cell {
        Value::String(text) => marks(&literal::parse(text)?),
        Value::Array(values) => values.iter().map(mark).collect(),
        Value::Object(fields) => fields.values().map(mark).collect(),
        _ => None,
    }
}

impl Options {
    pub(super) fn new(are_keys: bool) -> Self {
        Self { choices: Choices::default(), names: StringColumn::default(), are_keys }
    }

    /// Adds a row from its cells and their columns' names. With `right_first`, the first cell is the right option.
    pub(super) fn push(&mut self, cells: &[(&str, &Value)], right_first: bool) -> Result<()> {
        let mut options = Vec::new();
        for (at, &(column, cell)) in cells.iter().enumerate() {
            let may_list = cells.len() == 1 || (right_first && at > 0);
            match listed(cell).filter(|_| may_list) {
                Some(list) if self.are_keys => {
                    options.extend(list.into_iter().map(|(text, _)| (String::new(), text)))
                }
                Some(list) => options.extend(list),
                None if cells.len() == 1 => {
                    let message = format!(
                        "`{column}` does not hold a list of options: `{}`",
                        text::clip(&json::flatten(cell), 60)
                    );
                    return Err(Error::new(message).fix(
                        "write it as [\"one\", \"two\"], or give `--choices` once for each option's column",
                    ));
                }
                None => options.push((column.to_owned(), json::flatten(cell))),
            }
        }
        // Rows with fewer options leave the last columns empty.
        while cells.len() > 1 && options.last().is_some_and(|(_, text)| text.trim().is_empty()) {
            options.pop();
        }
        if options.len() > MAX_OPTIONS {
            return Err(Error::new(format!(
                "the row is past the limit of {}",
                text::count(MAX_OPTIONS, "option")
            ))
            .fix("check `--choices`"));
        }
        for (name, text) in &options {
            self.names.push(name);
            self.choices.texts.push(text);
        }
        self.choices.ends.push(self.names.len());
        Ok(())
    }

    fn option(&self, row: usize, label: &str, reading: LabelAs) -> Option<u32> {
        let (range, label) = (self.choices.range(row), label.trim());
        let found = match reading {
            LabelAs::Index0 => label.parse().ok(),
            LabelAs::Index1 => label.parse::<usize>().ok()?.checked_sub(1),
            LabelAs::Letter => {
                let bare = label.trim_matches(['(', ')', '.']).to_lowercase();
                let letter =
                    bare.bytes().next().filter(|letter| bare.len() == 1 && letter.is_ascii_lowercase());
                range
                    .clone()
                    .position(|at| loosely(self.names.get(at)) == loosely(label))
                    .or(letter.map(|letter| usize::from(letter - b'a')))
            }
            LabelAs::Text => {
                let position = |same: &dyn Fn(&str) -> bool| self.choices.of(row).position(same);
                position(&|option| key(&option.trim().into()) == label)
                    .or_else(|| position(&|option| text::fold(option) == text::fold(label)))
            }
            LabelAs::Marks => {
                let marks = marks(&literal::parse(label)?).filter(|marks| marks.len() == range.len())?;
                marks.iter().position(|&mark| mark).filter(|&at| !marks[at + 1..].contains(&true))
            }
        };
        found.filter(|&at| at < range.len()).map(|at| at as u32)
    }

    /// Decides which option each label names, stores the result in `dataset`, and returns the reading.
    pub(super) fn finish(
        mut self,
        dataset: &mut Dataset,
        labels: Option<&Categorical>,
        asked: Option<LabelAs>,
    ) -> Result<Option<LabelAs>> {
        let rows = 0..dataset.rows();
        let (gold, reading) = match labels {
            Some(labels) => {
                self.read_labels(dataset, labels, asked).map(|(gold, reading)| (gold, Some(reading)))?
            }
            None => (
                rows.clone()
                    .map(|row| self.choices.of(row).next().filter(|text| !text.trim().is_empty()).map(|_| 0))
                    .collect(),
                None,
            ),
        };
        dataset.labels = rows
            .map(|row| {
                gold[row]
                    .and_then(|at| self.choices.of(row).nth(at as usize))
                    .map(text::squeeze)
                    .unwrap_or_default()
            })
            .collect();
        (self.choices.gold, self.choices.are_ordered) = (gold, labels.is_some());
        self.choices.counted_from =
            [LabelAs::Index0, LabelAs::Index1].iter().position(|counting| Some(*counting) == reading);
        dataset.choices = Some(self.choices);
        Ok(reading)
    }

    fn read_labels(
        &self,
        dataset: &Dataset,
        labels: &Categorical,
        asked: Option<LabelAs>,
    ) -> Result<(Vec<Option<u32>>, LabelAs)> {
        // Hidden test labels are often -1.
        let label = |row: usize| {
            labels
                .name(row)
                .filter(|&label| label != "-1" || self.option(row, label, LabelAs::Text).is_some())
        };
        let read = |reading| {
            let gold: Vec<_> =
                (0..dataset.rows()).map(|row| self.option(row, label(row)?, reading)).collect();
            let misfits: Vec<usize> =
                (0..gold.len()).filter(|&row| gold[row].is_none() && label(row).is_some()).collect();
            (gold, reading, misfits)
        };
        let all = [LabelAs::Index0, LabelAs::Index1, LabelAs::Letter, LabelAs::Text, LabelAs::Marks];
        let mut readings: Vec<_> =
            all.into_iter().filter(|reading| asked.is_none_or(|asked| asked == *reading)).map(read).collect();
        readings.sort_by_key(|(.., misfits)| misfits.len());
        let (gold, reading, misfits) = readings.remove(0);
        let at_row = |error: Error, row: usize| {
            error
                .in_file(&dataset.files[dataset.origins[row].file as usize])
                .on_line(dataset.origins[row].line as usize)
        };
        if let Some(&row) = misfits.first() {
            let message = format!(
                "the label `{}` {} of the row's {}",
                text::clip(label(row).unwrap_or_default(), 60),
                if reading == LabelAs::Marks { "does not mark exactly one" } else { "names none" },
                text::count(self.choices.range(row).len(), "option")
            );
            return Err(at_row(
                Error::new(message).fix(format!("correct it; the labels read best as `{}`", name(reading))),
                row,
            ));
        }
        for (other, rival, _) in readings.iter().filter(|(.., misfits)| misfits.is_empty()) {
            if let Some(row) = (0..gold.len()).find(|&row| gold[row] != other[row]) {
                let (first, second) = (name(reading), name(*rival));
                let message = format!(
                    "the labels fit both as `{first}` and as `{second}`, and these name different options"
                );
                return Err(at_row(
                    Error::new(message).fix(format!("add `--label-as {first}` or `--label-as {second}`")),
                    row,
                ));
            }
        }
        Ok((gold, reading))
    }
}

pub(super) fn name(reading: LabelAs) -> String {
    json::flatten(&json::value(&reading))
}
