//! Data made elsewhere: finding its files, and reading them under one set of columns.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    dataset::{Dataset, Settings, builder::Builder, guess, schema::Schema, split_names},
    format::{columns::FileFormat, payload::MAX_FILE_BYTES},
    support::{
        claims, disk,
        error::{Error, Result},
        text,
        yaml::Source,
    },
    tabular::{
        file::DataFile,
        limits::{MAX_TOTAL_BYTES, too_much},
    },
};

/// How many rows of each file the columns are guessed from.
const SAMPLE: usize = 1000;
pub(super) const DATA_ENDINGS: [&str; 11] =
    ["jsonl", "ndjson", "json", "csv", "tsv", "tab", "txt", "parquet", "pq", "gz", "dat"];
/// Where `filter` lists the rows that it dropped.
pub(crate) const DROPPED_FILE: &str = "dropped.jsonl";
/// Files that stand beside data without being it, by how their names start.
const NOT_DATA: [&str; 13] = [
    DROPPED_FILE,
    "readme",
    "license",
    "licence",
    "citation",
    "changelog",
    "notice",
    "requirements",
    "makefile",
    "dataset_info",
    "dataset_dict",
    "croissant",
    "state.json",
];

/// A data file, read.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    /// The split of rows that name none.
    pub(crate) split: String,
    /// How to read it, where a release says so.
    pub(crate) format: Option<FileFormat>,
}

impl Input {
    pub(crate) fn open(&self) -> Result<DataFile<'_>> {
        match &self.format {
            Some(format) => DataFile::open_as(&self.name, &self.bytes, format),
            None => DataFile::open(&self.name, &self.bytes),
        }
    }
}

/// Reads the files that `paths` name or hold, and says which were left out.
fn gather(paths: &[PathBuf]) -> Result<(Vec<Input>, Vec<String>)> {
    let (mut inputs, mut left_out, mut seen) = (Vec::new(), Vec::new(), std::collections::HashSet::new());
    for path in paths {
        let (files, others) = if path.is_dir() {
            disk::visible_files(path)?.into_iter().partition(|file| looks_like_data(file))
        } else {
            (vec![path.clone()], Vec::new())
        };
        if files.is_empty() {
            return Err(Error::new("the folder holds no data file")
                .in_file(path.display())
                .fix("name a JSON Lines, JSON, CSV, TSV or Parquet file"));
        }
        others.iter().filter(|file| file.ends_with(DROPPED_FILE)).try_for_each(|file| claims::input(file))?;
        left_out.extend(others.iter().map(|file| disk::relative(file, path)));
        for file in files {
            let identity = file.canonicalize().unwrap_or_else(|_| file.clone());
            if seen.insert(identity) {
                let split = split_names::of_file(&file, path);
                inputs.push(Input {
                    name: file.display().to_string(),
                    bytes: disk::read_limited(&file, MAX_FILE_BYTES)?,
                    split,
                    format: None,
                });
            }
        }
    }
    let names = split_names::told_apart(
        &inputs.iter().map(|input| (input.name.as_str(), input.split.as_str())).collect::<Vec<_>>(),
    );
    inputs.iter_mut().zip(names).for_each(|(input, name)| input.split = name);
    Ok((
        inputs,
        (!left_out.is_empty())
            .then(|| format!("these are not data: {}", text::names(left_out)))
            .into_iter()
            .collect(),
    ))
}

fn looks_like_data(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let has_ending = name.rsplit_once('.').is_none_or(|(_, ending)| DATA_ENDINGS.contains(&ending));
    let is_own_report = || {
        let head = String::from_utf8_lossy(&disk::head(file, 40)).into_owned();
        head.starts_with("{\n  \"format\": ") && head.contains(",\n  \"verdict\": ")
    };
    has_ending
        && !NOT_DATA.iter().any(|start| name.starts_with(start))
        && !(name.ends_with(".json") && is_own_report())
}

/// Data files, with the rows that were read from them.
pub(crate) struct ExternalData {
    pub(crate) inputs: Vec<Input>,
    /// With whatever was guessed.
    pub(crate) settings: Settings,
    pub(crate) dataset: Dataset,
}

impl ExternalData {
    pub(crate) fn read(paths: &[PathBuf], settings: &Settings) -> Result<Self> {
        let ((inputs, left_out), mut settings) = (gather(paths)?, settings.clone());
        let schema = settings.schema.as_deref().map(Source::read).transpose()?;
        let mut dataset = Dataset::from_inputs(&inputs, &mut settings, schema, true)?;
        dataset.assumed.extend(left_out);
        Ok(Self { inputs, settings, dataset })
    }
}

impl Dataset {
    /// Reads data files, or folders of them: JSON Lines, JSON, CSV, TSV or Parquet, gzipped or not.
    pub fn read(paths: &[PathBuf], settings: &Settings) -> Result<Self> {
        ExternalData::read(paths, settings).map(|external| external.dataset)
    }

    /// Reads files that are already in memory. `settings` is completed with whatever is guessed.
    pub(crate) fn from_inputs(
        inputs: &[Input],
        settings: &mut Settings,
        schema: Option<Arc<Source>>,
        may_guess: bool,
    ) -> Result<Self> {
        let (mut files, mut size) = (Vec::new(), 0);
        for input in inputs {
            let file = input.open()?;
            size += file.size();
            if size > MAX_TOTAL_BYTES {
                return Err(too_much().in_file(&input.name));
            }
            files.push(file);
        }
        let mut sample = Vec::new();
        for file in &files {
            let enough = sample.len() + (SAMPLE / files.len()).max(20);
            file.for_each(&mut |row| {
                sample.push(row.cells);
                Ok(sample.len() < enough)
            })?;
        }
        let first = inputs.first().map(|input| input.name.as_str()).unwrap_or_default();
        let is_label_given = settings.label.is_some();
        let mut assumed = if may_guess {
            guess::complete(settings, &sample).map_err(|error| error.in_file(first))?
        } else {
            Vec::new()
        };
        let schema = schema.as_ref().map(Schema::new).transpose()?;

        let mut builder = Builder::new(settings, &sample, schema)?;
        let mut notes = indexmap::IndexSet::new();
        for (input, file) in inputs.iter().zip(files) {
            builder.add_file(&file, &input.split)?;
            notes.extend(file.notes());
        }
        assumed.extend(notes);
        let (mut dataset, reading) = builder.finish().map_err(|error| error.in_file(first))?;
        if let Some(column) = settings.label.take_if(|_| dataset.rows() > 0 && !dataset.is_labelled()) {
            let cause = format!("no row has a label in `{column}`");
            if is_label_given {
                return Err(Error::new(cause).in_file(first).fix("fill in the labels, or pass `--no-label`"));
            }
            assumed.push(format!("there is no label, since {cause}"));
        }
        assumed.extend(
            reading
                .filter(|_| settings.label_as.is_none() && settings.label.is_some())
                .map(|reading| format!("--label-as {}", crate::dataset::choices::name(reading))),
        );
        if may_guess && settings.split.is_none() && dataset.splits.names.len() > 1 {
            assumed.push(format!("the splits are {}, from the names", text::names(&dataset.splits.names)));
        }
        assumed.append(&mut dataset.assumed);
        (settings.label_as, dataset.assumed, dataset.gate) = (reading, assumed, settings.gate.clone());
        if !settings.train.is_empty() {
            let mut shown = Settings {
                text: settings.text.clone(),
                label: settings.label.clone(),
                ..Settings::default()
            };
            dataset.training =
                Some(Box::new(Self::from_inputs(&gather(&settings.train)?.0, &mut shown, None, false)?));
        }
        Ok(dataset)
    }
}
