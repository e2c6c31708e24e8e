//! How data made elsewhere is read: the column flags, and `benchseal.yaml`.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    error::Result,
    gate::Gate,
    yaml::{Form, Never, Source},
};

/// How a label names one of a row's options.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LabelAs {
    /// Its position, counted from 0.
    Index0,
    /// Its position, counted from 1.
    Index1,
    /// Its letter, or the name that the data gives it.
    Letter,
    /// Its text.
    Text,
    /// A list or object with a mark for each option: 1 or true for the right one, 0 or false for the others.
    Marks,
}

/// Which columns mean what. Each is a name or a path such as `events[].text`; what is left out is guessed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Settings {
    /// What a bare `benchseal check` reads, relative to the settings file.
    #[serde(deserialize_with = "one_or_more", skip_serializing)]
    #[schemars(with = "Form<Vec<String>, Never>")]
    pub paths: Vec<PathBuf>,
    /// What the model under test sees.
    #[serde(deserialize_with = "one_or_more")]
    #[schemars(with = "Form<Vec<String>, Never>")]
    pub text: Vec<String>,
    /// The gold class, or the right option.
    pub label: Option<String>,
    /// Says that there is no label, so that none is guessed.
    pub no_label: bool,
    /// How the label names an option.
    pub label_as: Option<LabelAs>,
    /// One column that lists the options, or one column for each.
    #[serde(deserialize_with = "one_or_more")]
    #[schemars(with = "Form<Vec<String>, Never>")]
    pub choices: Vec<String>,
    /// The column that always holds the right option.
    pub correct: Option<String>,
    /// The row's id.
    pub id: Option<String>,
    /// Rows that belong together.
    pub group: Option<String>,
    /// The row's split. By default it comes from the file's name.
    pub split: Option<String>,
    /// Given cross-validation folds.
    pub fold: Option<String>,
    /// The classes that must all be there.
    #[serde(deserialize_with = "one_or_more")]
    #[schemars(with = "Form<Vec<Form<Never, Never>>, Never>")]
    pub labels: Vec<String>,
    /// The row's variant within its group.
    pub variant: Option<String>,
    /// Columns that are identical within a group.
    #[serde(deserialize_with = "one_or_more")]
    #[schemars(with = "Form<Vec<String>, Never>")]
    pub same: Vec<String>,
    /// Material that the model is not shown.
    #[serde(deserialize_with = "one_or_more")]
    #[schemars(with = "Form<Vec<String>, Never>")]
    pub hidden: Vec<String>,
    /// The shortcut rules also run inside each value of this column.
    pub by: Option<String>,
    /// A JSON Schema that every row must meet.
    #[serde(skip_serializing)]
    pub schema: Option<PathBuf>,
    /// Other data for the `transfer` probe to train on.
    #[serde(deserialize_with = "one_or_more", skip_serializing)]
    #[schemars(with = "Form<Vec<String>, Never>")]
    pub train: Vec<PathBuf>,
    /// An earlier JSON report, whose findings `benchseal check` accepts. Freezing takes no notice of it.
    #[serde(skip_serializing)]
    pub baseline: Option<PathBuf>,
    /// Levels, thresholds and waivers.
    #[serde(skip_serializing)]
    pub gate: Gate,
}

fn one_or_more<'de, D: Deserializer<'de>, T: From<String>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let names = match Form::<Vec<Form<Never, Never>>, Never>::deserialize(deserializer)? {
        Form::List(names) => names.iter().map(Form::text).collect(),
        name => vec![name.text()],
    };
    Ok(names.into_iter().map(T::from).collect())
}

impl Settings {
    /// Reads a `benchseal.yaml`. The paths in it are relative to its folder.
    pub fn read(file: impl AsRef<Path>) -> Result<Self> {
        let mut settings = Source::read(file.as_ref())?.parse::<Option<Self>>()?.unwrap_or_default();
        if let [all] = &settings.labels[..] {
            settings.labels = all.split(',').map(str::to_owned).collect();
        }
        let folder = file.as_ref().parent().unwrap_or(Path::new(""));
        for path in settings
            .paths
            .iter_mut()
            .chain(&mut settings.train)
            .chain(&mut settings.schema)
            .chain(&mut settings.baseline)
        {
            *path = folder.join(&path);
        }
        Ok(settings)
    }

    /// The columns whose role rules out any other.
    pub(super) fn columns(&self) -> impl Iterator<Item = &String> {
        let single =
            [&self.label, &self.correct, &self.id, &self.group, &self.split, &self.fold, &self.variant];
        [&self.text, &self.choices, &self.hidden].into_iter().flatten().chain(single.into_iter().flatten())
    }
}
