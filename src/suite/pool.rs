//! Pools: lists written in the suite, or in a YAML or CSV file beside it.

use std::{collections::BTreeSet, sync::Arc};

use serde_json::{Map, Value as Json};

use crate::{
    suite::folder::Folder,
    support::{
        error::Result,
        yaml::{Node, Place, Source},
    },
    tabular::table::Table,
    template::{Fields, Value, value},
};

#[derive(Clone)]
pub(crate) struct Pool {
    pub(crate) rows: Value,
    /// The fields of its rows, where they are mappings.
    pub(crate) fields: Option<Fields>,
    pub(crate) place: Place,
}

impl Pool {
    /// Reads a pool, and adds every key in it to `all_fields`.
    pub(super) fn load(
        node: &Node,
        source: &Arc<Source>,
        folder: &mut Folder,
        all_fields: &mut BTreeSet<String>,
    ) -> Result<Self> {
        let named_at = source.place(node.line());
        let (rows, place) = match node.as_str() {
            Some(name) => {
                let file = folder.include(name, &named_at)?;
                let is_yaml = [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending));
                (if is_yaml { file.parse::<Node>()?.to_json() } else { table_rows(&file)? }, file.place(1))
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
        Ok(Self {
            rows: value::from_json(&rows.into()),
            fields: (!fields.is_empty()).then(|| Arc::new(fields)),
            place,
        })
    }

    pub(crate) fn rows(&self) -> &[Value] {
        self.rows.as_array().unwrap_or_default()
    }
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
