//! Fills a dataset from rows, by the columns that the settings name.

use std::borrow::Cow;

use indexmap::IndexSet;
use serde_json::{Map, Value};

use crate::{
    dataset::{
        Dataset, Field, Metadata, Origin, Settings,
        choices::Options,
        column::{Categorical, StringColumn, key},
        path::{ColumnPath, loosely},
        schema::Schema,
    },
    format::columns::LabelAs,
    language::Label,
    support::{
        error::{Error, Result},
        text,
    },
    tabular::{
        Row,
        file::DataFile,
        limits::{MAX_ROWS, too_many_rows},
    },
};

/// The most other columns that are tested for the label.
const MAX_METADATA: usize = 40;
/// The most values with which such a column becomes a tag of the items.
const MAX_LEVELS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Text(usize),
    Same(usize),
    Hidden(usize),
    Option,
    Label,
    Id,
    Group,
    Split,
    Fold,
    Variant,
    By,
}

struct Column {
    role: Role,
    path: ColumnPath,
    /// Whether any row had it.
    is_found: bool,
}

pub(super) struct Builder<'a> {
    settings: &'a Settings,
    columns: Vec<Column>,
    known: IndexSet<String>,
    schema: Option<Schema>,
    labels: Categorical,
    options: Options,
    dataset: Dataset,
}

impl Metadata {
    pub(super) fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            keys: Vec::new(),
            is_numeric: true,
            values: Some(Categorical::default()),
        }
    }

    pub(super) fn push(&mut self, cell: &str) {
        let number = if cell.is_empty() {
            Some(f64::MIN)
        } else {
            cell.trim().parse::<f64>().ok().filter(|number| number.is_finite())
        };
        self.values.iter_mut().for_each(|values| values.push(cell.trim()));
        self.values.take_if(|values| values.names.len() > MAX_LEVELS);
        self.is_numeric &= number.is_some();
        self.keys.push(number.unwrap_or_else(|| (xxhash_rust::xxh3::xxh3_64(cell.as_bytes()) >> 12) as f64));
    }
}

impl<'a> Builder<'a> {
    pub(super) fn new(
        settings: &'a Settings,
        sample: &[Map<String, Value>],
        schema: Option<Schema>,
    ) -> Result<Self> {
        if settings.correct.is_some() && (settings.label.is_some() || settings.choices.is_empty()) {
            return Err(Error::new("`--correct` stands in place of `--label`, beside `--choices`")
                .fix("name the other options with `--choices`, and leave out `--label`"));
        }
        let is_wrong_option = |column: &&String| {
            settings.correct.as_ref().is_none_or(|correct| loosely(correct) != loosely(column))
        };
        let options = settings.correct.iter().chain(settings.choices.iter().filter(is_wrong_option));
        let mut named: Vec<(Role, &String)> = options.map(|column| (Role::Option, column)).collect();
        for (role, columns) in [
            (Role::Text as fn(usize) -> Role, &settings.text),
            (Role::Same, &settings.same),
            (Role::Hidden, &settings.hidden),
        ] {
            named.extend(columns.iter().enumerate().map(|(at, column)| (role(at), column)));
        }
        let singles = [
            (Role::Label, &settings.label),
            (Role::Id, &settings.id),
            (Role::Group, &settings.group),
            (Role::Split, &settings.split),
            (Role::Fold, &settings.fold),
            (Role::Variant, &settings.variant),
            (Role::By, &settings.by),
        ];
        named.extend(singles.into_iter().filter_map(|(role, column)| Some((role, column.as_ref()?))));
        let columns: Vec<Column> = named
            .into_iter()
            .map(|(role, name)| Column { role, path: ColumnPath::new(name), is_found: false })
            .collect();

        let known: IndexSet<String> = sample.iter().flat_map(Map::keys).cloned().collect();
        let is_free = |name: &&String| {
            !columns.iter().any(|column| column.role != Role::By && column.path.is_within(name))
        };
        let is_scalar = |name: &&String| {
            sample.iter().filter_map(|row| row.get(*name)).all(|cell| !cell.is_array() && !cell.is_object())
        };
        let fields = |names: &[String]| {
            names.iter().map(|name| Field { name: name.clone(), texts: StringColumn::default() }).collect()
        };
        let dataset = Dataset {
            fields: fields(&settings.text),
            same: fields(&settings.same),
            hidden: fields(&settings.hidden),
            metadata: known
                .iter()
                .filter(is_free)
                .filter(is_scalar)
                .take(MAX_METADATA)
                .map(|name| Metadata::new(name))
                .collect(),
            columns: known.iter().filter(|name| !is_free(name)).cloned().collect(),
            has_schema: schema.is_some(),
            ..Dataset::default()
        };
        Ok(Self {
            settings,
            columns,
            known,
            schema,
            labels: Categorical::default(),
            options: Options::new(settings.label.as_slice() == settings.choices),
            dataset,
        })
    }

    pub(super) fn add_file(&mut self, file: &DataFile<'_>, split: &str) -> Result<()> {
        self.dataset.files.push(file.name.to_owned());
        self.dataset.formats.push(file.format.clone());
        let before = self.dataset.rows();
        file.for_each(&mut |row| self.add_row(row, split).map(|()| true))?;
        self.dataset
            .assumed
            .extend((self.dataset.rows() == before).then(|| format!("{} has no rows", file.short_name())));
        Ok(())
    }

    fn add_row(&mut self, row: Row<'_>, split: &str) -> Result<()> {
        let dataset = &mut self.dataset;
        if dataset.rows() == MAX_ROWS {
            return Err(too_many_rows());
        }
        let origin = Origin { file: dataset.files.len() as u32 - 1, line: row.line as u32 };
        let (mut split, mut options) = (Cow::from(row.split.unwrap_or(split)), Vec::new());
        for column in &mut self.columns {
            let cell = column.path.find(&row.cells);
            column.is_found |= cell.is_some();
            let cell = cell.unwrap_or(Cow::Owned(Value::Null));
            let name = || key(&cell).trim().to_owned();
            match column.role {
                Role::Text(at) => dataset.fields[at].texts.push_value(&cell),
                Role::Same(at) => dataset.same[at].texts.push_value(&cell),
                Role::Hidden(at) => dataset.hidden[at].texts.push_value(&cell),
                Role::Option => options.push((column.path.name.as_str(), cell)),
                Role::Label => self.labels.push(&key(&cell)),
                Role::Id => dataset.ids.get_or_insert_default().push(&name()),
                Role::Group => dataset.groups.get_or_insert_default().push(&name()),
                Role::Split => split = Some(name()).filter(|name| !name.is_empty()).map_or(split, Cow::Owned),
                Role::Fold if name().is_empty() && column.is_found => {
                    return Err(Error::new(format!("the row has no `{}`", column.path.name))
                        .fix("give every row a fold, or leave out `--fold`"));
                }
                Role::Fold => dataset.folds.get_or_insert_default().push(&name()),
                Role::Variant => dataset.variants.get_or_insert_default().push(&name()),
                Role::By => dataset
                    .subsets
                    .get_or_insert_with(|| (column.path.name.clone(), Categorical::default()))
                    .1
                    .push(&name()),
            }
        }
        if !options.is_empty() {
            let cells: Vec<(&str, &Value)> =
                options.iter().map(|(name, cell)| (*name, cell.as_ref())).collect();
            self.options.push(&cells, self.settings.correct.is_some())?;
        }
        for column in &mut dataset.metadata {
            column.push(&row.cells.get(&column.name).map(key).unwrap_or_default());
        }
        dataset.splits.push(&split);
        dataset.origins.push(origin);
        dataset.malformed.extend(
            self.schema
                .as_ref()
                .and_then(|schema| schema.fault(&row.cells.into()))
                .map(|fault| (origin, fault)),
        );
        Ok(())
    }

    /// The dataset, and the way in which its labels name options.
    pub(super) fn finish(mut self) -> Result<(Dataset, Option<LabelAs>)> {
        if let Some(lost) = self.columns.iter().find(|column| !column.is_found && self.dataset.rows() > 0) {
            let name = &lost.path.name;
            let message =
                format!("no row has a column `{name}`; the columns are {}", text::names(&self.known));
            return Err(Error::new(message).fix(text::suggest(name, &self.known)));
        }
        self.dataset.splits.respell();
        if self.settings.choices.is_empty() {
            let class = |name: &String| Label {
                name: key(&name.trim().into()),
                definition: String::new(),
                aliases: Vec::new(),
            };
            let mut declared: Vec<Label> = Vec::new();
            for label in self.settings.labels.iter().map(class) {
                declared.extend(declared.iter().all(|other| other.name != label.name).then_some(label));
            }
            if declared.is_empty() {
                self.labels = self.dataset.without_placeholder(self.labels);
            }
            self.dataset.set_labels(&self.labels, declared)?;
            return Ok((self.dataset, None));
        }
        let labels = self.settings.correct.is_none().then_some(&self.labels);
        let reading = self.options.finish(&mut self.dataset, labels, self.settings.label_as)?;
        Ok((self.dataset, reading.filter(|_| self.settings.label.is_some())))
    }
}
