//! Pools: lists written in the suite, or in a YAML or CSV file beside it.

use std::{collections::BTreeSet, sync::Arc};

use serde_json::{Map, Value as Json};

use crate::{
    suite::folder::Folder,
    support::{
        error::Result,
        numbers,
        yaml::{Node, Place, Source},
    },
    tabular::{file::DataFile, table::Table},
    template::{Fields, Value, value},
};

#[derive(Clone)]
pub(crate) struct Pool {
    pub(crate) rows: Value,
    /// The fields of its rows, where they are mappings.
    pub(crate) fields: Option<Fields>,
    pub(crate) place: Place,
    /// Whether a cell of its table is a number that stays text.
    pub(super) has_text_numbers: bool,
}

impl Pool {
    /// Reads a pool, and adds every key in it to `all_fields`.
    pub(super) fn load(
        node: &Node,
        source: &Arc<Source>,
        folder: &mut Folder,
        all_fields: &mut BTreeSet<String>,
        is_exact: bool,
    ) -> Result<Self> {
        let (named_at, mut spelled) = (source.place(node.line()), None);
        let (rows, place) = match node.as_str() {
            Some(name) => {
                let file = if is_exact {
                    folder.include_pool(name, &named_at)
                } else {
                    folder.include(name, &named_at)
                }?;
                let rows = if [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending)) {
                    file.parse::<Node>()?.to_json()
                } else if is_exact && name.ends_with(".jsonl") {
                    json_lines(&file)?
                } else {
                    let rows = table_rows(&file)?;
                    spelled = Some(spelled_columns(&rows));
                    rows
                };
                (rows, file.place(1))
            }
            None => (node.to_json(), named_at),
        };
        collect_keys(&rows, all_fields);
        let Json::Array(mut rows) = rows else {
            return Err(place
                .error("a pool must be a list")
                .fix("write it as a list, or name a file that holds one"));
        };
        let fields: BTreeSet<String> =
            rows.iter().filter_map(Json::as_object).flat_map(Map::keys).cloned().collect();
        for row in rows.iter_mut().filter_map(Json::as_object_mut) {
            for field in &fields {
                row.entry(field).or_insert(Json::Null);
            }
        }
        let mut cells =
            rows.iter().filter_map(Json::as_object).flat_map(Map::values).filter_map(Json::as_str);
        let has_text_numbers = spelled.is_some() && cells.any(|cell| numbers::parse_amount(cell).is_some());
        let row = |row: &Json| {
            if is_exact {
                exact_row(row, spelled.as_deref().unwrap_or_default())
            } else {
                value::from_json(row)
            }
        };
        Ok(Self {
            rows: rows.iter().map(row).collect::<Vec<_>>().into(),
            fields: (!fields.is_empty()).then(|| Arc::new(fields)),
            place,
            has_text_numbers,
        })
    }

    /// This pool with the rows of another after its own.
    pub(super) fn and(&self, more: &Self) -> Self {
        let fields: BTreeSet<&String> =
            self.fields.iter().chain(&more.fields).flat_map(|fields| fields.iter()).collect();
        let filled = |row: &Value| match row.as_map() {
            Some(_) => value::record(
                fields.iter().map(|name| (name.as_str(), value::field(row, name).cloned().into())),
            ),
            None => row.clone(),
        };
        let rows = self.rows().iter().chain(more.rows()).map(filled);
        Self { rows: rows.collect::<Vec<_>>().into(), ..self.clone() }
    }

    pub(crate) fn rows(&self) -> &[Value] {
        self.rows.as_array().unwrap_or_default()
    }
}

/// An element of a list in format 2. A mapping there is a row, and one that is a row's field stays a mapping.
fn exact_row(row: &Json, spelled: &[String]) -> Value {
    let field = |name: &String, cell: &Json| match cell {
        Json::String(digits) if spelled.contains(name) => value::spelled(digits),
        Json::Object(_) => value::whole(&value::from_json(cell)),
        other => exact_row(other, &[]),
    };
    match row {
        Json::Object(fields) => {
            value::record(fields.iter().map(|(name, cell)| (name.as_str(), field(name, cell))))
        }
        Json::Array(list) => list.iter().map(|inner| exact_row(inner, &[])).collect::<Vec<_>>().into(),
        other => value::from_json(other),
    }
}

/// The columns of text in which every filled cell is a number, such as `9.50` or `1,200`. A leading zero makes a code.
fn spelled_columns(rows: &Json) -> Vec<String> {
    let is_number = |cell: &str| {
        let digits = cell.trim_start_matches('-').as_bytes();
        numbers::parse(cell).is_some()
            && digits[0].is_ascii_digit()
            && digits.len() <= 20
            && (digits[0] != b'0' || digits.get(1).is_none_or(|next| *next == b'.'))
    };
    let columns = rows[0].as_object().into_iter().flat_map(Map::keys);
    let cells = |column: &str| {
        rows.as_array().into_iter().flatten().filter_map(|row| row[column].as_str()).collect::<Vec<_>>()
    };
    columns.filter(|column| cells(column).into_iter().all(is_number)).cloned().collect()
}

fn json_lines(file: &Source) -> Result<Json> {
    let mut rows = Vec::new();
    DataFile::lines(&file.name, file.text.as_bytes())?.for_each(&mut |row| {
        rows.push(Json::from(row.cells));
        Ok(true)
    })?;
    Ok(rows.into())
}

pub(super) fn collect_keys(value: &Json, keys: &mut BTreeSet<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        keys.insert(key.clone());
        collect_keys(inner, keys);
    }
    value.as_array().into_iter().flatten().for_each(|inner| collect_keys(inner, keys));
}

/// A column is numeric only if every cell is a number in its usual spelling, so `007` stays text.
fn table_rows(file: &Source) -> Result<Json> {
    let mut rows = Vec::new();
    let read = Table::open(&file.text).and_then(|table| {
        table.for_each(|_, _, row| {
            rows.push(row);
            Ok(true)
        })?;
        Ok(table.columns)
    });
    let as_number =
        |cell: &str| cell.parse::<serde_json::Number>().ok().filter(|number| number.to_string() == cell);
    for column in read.map_err(|error| error.in_file(&file.name))? {
        let cell = |row: &Map<String, Json>| row[&column].as_str().unwrap_or_default().trim().to_owned();
        let numeric = rows.iter().map(cell).all(|cell| cell.is_empty() || as_number(&cell).is_some());
        for row in &mut rows {
            row[&column] = match cell(row) {
                empty if empty.is_empty() => Json::Null,
                digits if numeric => as_number(&digits).into(),
                text => text.into(),
            };
        }
    }
    let lower = |row: Map<String, Json>| {
        row.into_iter().map(|(name, cell)| (name.to_lowercase().replace(' ', "_"), cell)).collect::<Json>()
    };
    Ok(rows.into_iter().map(lower).collect())
}
