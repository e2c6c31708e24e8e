//! The first rows of a dataset, from which its columns are guessed.

use std::{borrow::Cow, collections::HashSet};

use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value};

use crate::{
    dataset::{Settings, column::key, names, path::ColumnPath},
    support::{error::Error, text},
    tabular::literal,
};

pub(super) struct Sample<'a> {
    pub(super) rows: &'a [Map<String, Value>],
    pub(super) columns: IndexSet<&'a str>,
}

pub(super) fn is_blank(cell: &Value) -> bool {
    cell.is_null() || cell.as_str().is_some_and(|text| text.trim().is_empty())
}

/// A cell with the list or object that it spells out, if it does.
pub(super) fn unpacked(cell: &Value) -> Cow<'_, Value> {
    cell.as_str().and_then(literal::parse).map_or(Cow::Borrowed(cell), Cow::Owned)
}

/// The flag once for each column, as it would be typed.
pub(crate) fn flags(flag: &str, columns: &[String], between: &str) -> String {
    columns
        .iter()
        .map(|column| format!("{flag} {}", text::shell_word(column)))
        .collect::<Vec<_>>()
        .join(between)
}

impl<'a> Sample<'a> {
    /// A column without a value can have no role, nor can keys that nearly every row lacks, as when keys hold data.
    pub(super) fn new(rows: &'a [Map<String, Value>]) -> Self {
        let mut counts: IndexMap<&str, usize> = IndexMap::new();
        for (column, cell) in rows.iter().flatten() {
            *counts.entry(column).or_default() += usize::from(!is_blank(cell));
        }
        let least = if counts.len() > 200 { rows.len().div_ceil(20) } else { 1 };
        counts.retain(|_, count| *count >= least);
        Self { rows, columns: counts.into_keys().collect() }
    }

    /// The column's cells that hold anything.
    pub(super) fn cells(&self, column: &str) -> Vec<Cow<'a, Value>> {
        let path = ColumnPath::new(column);
        self.rows.iter().filter_map(|row| path.find(row)).filter(|cell| !is_blank(cell)).collect()
    }

    /// Whether over half of the rows have a value in the column.
    pub(super) fn is_filled(&self, column: &str) -> bool {
        self.cells(column).len() * 2 > self.rows.len()
    }

    /// Whether over half of the column's filled cells pass the test.
    pub(super) fn mostly(&self, column: &str, test: impl Fn(&Value) -> bool) -> bool {
        let cells = self.cells(column);
        cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len()
    }

    /// A value for each row, which is empty where it has none.
    pub(super) fn values(&self, column: &str) -> Vec<String> {
        let path = ColumnPath::new(column);
        self.rows.iter().map(|row| path.find(row).map(|value| key(&value)).unwrap_or_default()).collect()
    }

    pub(super) fn distinct(&self, column: &str) -> usize {
        self.values(column).into_iter().collect::<HashSet<_>>().len()
    }

    /// The mean number of bytes in the column's cells.
    pub(super) fn length(&self, column: &str) -> usize {
        self.values(column).iter().map(String::len).sum::<usize>() / self.cells(column).len().max(1)
    }

    pub(super) fn first(&self, column: &str) -> Option<Value> {
        let path = ColumnPath::new(column);
        self.rows.iter().filter_map(|row| path.find(row)).find(|value| !is_blank(value)).map(Cow::into_owned)
    }

    /// The fields of a column that holds a small object, or else the column.
    pub(super) fn parts(&self, column: String) -> Vec<String> {
        match self.first(&column) {
            Some(Value::Object(fields)) if fields.len() <= 12 => {
                fields.keys().map(|field| format!("{column}.{field}")).collect()
            }
            _ => vec![column],
        }
    }

    /// The columns that have no role yet.
    pub(super) fn free(&self, settings: &Settings) -> Vec<String> {
        let taken: Vec<_> = settings.columns().map(|column| ColumnPath::new(column)).collect();
        let is_free = |column: &&&str| !taken.iter().any(|path| path.is_within(column));
        self.columns.iter().filter(is_free).map(|column| (*column).to_owned()).collect()
    }

    pub(super) fn named(&self, settings: &Settings, names: &[&str]) -> Vec<String> {
        self.free(settings).into_iter().filter(|column| names::is_among(column, names)).collect()
    }

    /// The free column with the earliest of these names.
    pub(super) fn first_named(&self, settings: &Settings, names: &[&str]) -> Option<String> {
        names.iter().find_map(|name| self.named(settings, &[name]).pop())
    }

    pub(super) fn is_prose(&self, column: &str) -> bool {
        self.mostly(column, |cell| {
            let value = key(cell);
            (value.trim().contains(' ') && value.contains(char::is_alphabetic))
                || value.chars().any(text::is_unspaced)
        })
    }

    pub(super) fn is_numeric(&self, column: &str) -> bool {
        self.mostly(column, |cell| key(cell).trim().parse::<f64>().is_ok())
    }

    /// Whether the column has a few values that recur.
    pub(super) fn is_class(&self, column: &str) -> bool {
        (2..=100.min(self.rows.len() / 2).max(2)).contains(&self.distinct(column))
    }

    /// The error for a guess that cannot be made, with the `flags` that would settle it.
    pub(super) fn doubt(&self, message: &str, flags: &str) -> Error {
        Error::new(format!("{message}; the columns are {}", text::names(&self.columns)))
            .fix(format!("add {flags}"))
    }
}
