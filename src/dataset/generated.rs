//! Reading a payload: a suite's items with the suite that made them, or frozen data made elsewhere.

use std::{collections::BTreeMap, sync::Arc};

use indexmap::{IndexMap, IndexSet};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    dataset::{
        Dataset, Field, Metadata, Origin, RECORD_BREAK,
        column::{Categorical, StringColumn},
        schema::Schema,
        types::Types,
    },
    format::{
        columns::Task,
        fact::{Fact, SharedFields},
        item::{History, Item, letter},
        parameters::Parameters,
        payload::{self, Payload},
        {self},
    },
    generate::{Generator, Secrets},
    language::Label,
    protocol::Protocol,
    suite::{
        Suite,
        folder::{Folder, PROTOCOL_FILE},
    },
    support::{
        error::{Error, Result},
        json, text,
        yaml::Source,
    },
    tabular::file::DataFile,
};

pub(crate) struct Generated {
    pub(crate) suite: Suite,
    /// One for each row.
    pub(crate) items: Vec<Item>,
    pub(crate) histories: IndexMap<String, (History, Origin)>,
    pub(crate) secrets: Secrets,
}

impl Generated {
    pub(crate) fn history(&self, item: &Item) -> Option<&History> {
        self.histories.get(item.context.as_ref()?).map(|(history, _)| history)
    }

    /// The ids of the wordings in an item's input and history.
    pub(crate) fn shown_wordings<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a str> {
        let own =
            item.meta.facts.iter().filter(|fact| fact.text("at").is_some_and(|at| at.starts_with("input")));
        let in_history = self.history(item).into_iter().flat_map(|history| &history.facts);
        own.chain(in_history).filter_map(|fact| fact.text("wording"))
    }

    /// The wordings that an item shows, in any order.
    pub(crate) fn skeleton<'a>(&'a self, item: &'a Item) -> Vec<&'a str> {
        let mut wordings: Vec<&str> = self.shown_wordings(item).collect();
        wordings.sort_unstable();
        wordings
    }
}

impl Payload {
    /// The secret seeds of the sealed splits that were opened, and the names of those that were not.
    pub(crate) fn secrets(&self) -> (Secrets, Vec<String>) {
        let named = |ending: &'static str| {
            self.under(payload::SEALED)
                .filter_map(move |(_, name, bytes)| Some((name.strip_suffix(ending)?.to_owned(), bytes)))
        };
        let secrets: Secrets = named(".seed")
            .map(|(split, seed)| (split, String::from_utf8_lossy(seed).trim().to_owned()))
            .collect();
        let absent =
            named(".age").map(|(split, _)| split).filter(|split| !secrets.contains_key(split)).collect();
        (secrets, absent)
    }

    /// The suite that made the payload, with its parameters. `root` is shown before the payload's paths.
    pub(crate) fn suite(&self, root: &str) -> Result<Option<Suite>> {
        let Some(parameters) = self.files.get(payload::PARAMETERS_FILE) else { return Ok(None) };
        let parameters: Parameters = format::read(parameters, format!("{root}{}", payload::PARAMETERS_FILE))?;
        let mut files: BTreeMap<_, _> =
            self.under(payload::SOURCE).map(|(_, name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
        files.extend(
            self.files.get(payload::PROTOCOL_FILE).map(|bytes| (PROTOCOL_FILE.to_owned(), bytes.clone())),
        );
        let folder = Folder::in_memory(files, format!("{root}{}", payload::SOURCE))
            .with_protocol_in(format!("{root}{}", payload::PROTOCOL));
        Suite::stored(folder, &parameters.overrides(), &self.secrets().1).map(Some)
    }
}

impl Dataset {
    /// Generates a suite's items in memory.
    pub fn generate(suite: &Suite) -> Result<Self> {
        let dataset = Self::generate_from(suite.again(&[])?)?;
        dataset.generated.iter().try_for_each(|generated| generated.suite.expect_sound())?;
        Ok(dataset)
    }

    pub(crate) fn generate_from(suite: Suite) -> Result<Self> {
        let payload = Generator::new(&suite, &Secrets::new()).payload()?;
        Self::from_items(&payload, "", suite)
    }

    /// `root` is shown before the payload's paths.
    pub(crate) fn from_payload(payload: &Payload, root: &str) -> Result<Self> {
        if let Some(suite) = payload.suite(root)? {
            return Self::from_items(payload, root, suite);
        }
        let (inputs, settings, gold) = payload.data_files(root)?;
        let schema = payload.files.get(payload::SCHEMA_FILE);
        let schema = schema.map(|bytes| Source::new(format!("{root}{}", payload::SCHEMA_FILE), bytes));
        let mut dataset = Self::from_inputs(&inputs, &settings, &gold, schema.transpose()?)?;
        if let Some(bytes) = payload.files.get(payload::PROTOCOL_FILE) {
            dataset.protocol = Some(Arc::new(Protocol::standalone(&Source::new(
                format!("{root}{}", payload::PROTOCOL_FILE),
                bytes,
            )?)?));
        }
        Ok(dataset)
    }

    pub(crate) fn from_items(payload: &Payload, root: &str, suite: Suite) -> Result<Self> {
        let mut dataset = Self {
            has_schema: true,
            gate: suite.gate.clone(),
            protocol: suite.protocol.clone(),
            ..Self::default()
        };
        let schema = suite.invariants.schema.as_ref().map(Schema::new).transpose()?;
        let (items, origins): (Vec<Item>, Vec<Origin>) = dataset
            .lines(payload, payload::SPLITS, root, schema.as_ref(), |item: &mut Item| &mut item.meta.facts)?
            .into_iter()
            .unzip();
        let mut histories = IndexMap::new();
        for (history, origin) in
            dataset
                .lines(payload, payload::CONTEXTS, root, None, |history: &mut History| &mut history.facts)?
        {
            if let Some((first, _)) = histories.insert(history.id.clone(), (history, origin)) {
                dataset.malformed.push((origin, format!("two contexts have the id `{}`", first.id)));
            }
        }
        dataset.origins = origins;

        let column = |part: &str| {
            let mut texts = StringColumn::default();
            items.iter().for_each(|item| texts.push_value(&item.part(part).unwrap_or_default()));
            Field { name: part.to_owned(), texts }
        };
        let input: IndexSet<&String> = suite
            .input
            .iter()
            .map(|(name, _)| name)
            .chain(items.iter().flat_map(|item| item.input.keys()))
            .collect();
        dataset.fields = input.iter().map(|name| column(&format!("input.{name}"))).collect();
        dataset.hidden = suite.hidden.iter().map(|(name, _)| column(&format!("hidden.{name}"))).collect();
        if suite.timeline.is_some() {
            let mut texts = StringColumn::default();
            let mut codes = Categorical::default();
            for (id, (history, _)) in &histories {
                texts.push(
                    &history
                        .records
                        .iter()
                        .map(|record| record.transcript())
                        .collect::<Vec<_>>()
                        .join(RECORD_BREAK),
                );
                codes.names.insert(id.clone());
            }
            items.iter().for_each(|item| {
                codes.push(
                    item.context.as_deref().filter(|id| histories.contains_key(*id)).unwrap_or_default(),
                )
            });
            dataset.contexts = Some((texts, codes));
        }
        let mut ids = StringColumn::default();
        items.iter().for_each(|item| ids.push(&item.id));
        dataset.ids = Some(ids);
        dataset.groups = Some(items.iter().map(|item| &item.family).collect());
        dataset.splits = items.iter().map(|item| &item.split).collect();
        let most_options = items
            .iter()
            .filter_map(Item::choices)
            .map(<[_]>::len)
            .max()
            .filter(|_| !suite.choices.is_empty());
        let lettered = |at: usize| Label { name: letter(at), definition: String::new(), aliases: Vec::new() };
        let declared =
            most_options.map_or_else(|| suite.labels.clone(), |most| (0..most).map(lettered).collect());
        dataset.set_labels(
            &items.iter().map(|item| item.label.as_deref().unwrap_or_default()).collect(),
            declared,
        );
        dataset.undecided = (0..items.len()).filter(|&row| suite.expects_direction(&items[row])).collect();
        dataset.as_options = dataset.with_options(&items).map(Box::new);
        dataset.task = match suite.gold.rules.iter().any(|rule| rule.answer.is_some()) {
            _ if dataset.is_labelled() => Task::Classification,
            true => Task::FreeAnswer,
            false => Task::Unlabelled,
        };
        for (name, _) in &suite.tags {
            let mut tag = Metadata::new(&format!("meta.tags.{name}"));
            items.iter().for_each(|item| tag.push(item.property(name).unwrap_or_default()));
            dataset.metadata.push(tag);
        }
        dataset.generated = Some(Generated { suite, items, histories, secrets: payload.secrets().0 });
        Ok(dataset)
    }

    /// Reads the files of a folder of the payload. A line that breaks a schema is noted, and kept if it can be used.
    fn lines<T: DeserializeOwned>(
        &mut self,
        payload: &Payload,
        folder: &str,
        root: &str,
        schema: Option<&Schema>,
        facts_of: fn(&mut T) -> &mut [Fact],
    ) -> Result<Vec<(T, Origin)>> {
        let (mut read, mut types, mut fields) = (Vec::new(), Types::default(), SharedFields::default());
        for (path, name, bytes) in payload.under(folder) {
            let file = self.files.len();
            self.files.push(format!("{root}{path}"));
            DataFile::lines(&self.files[file], bytes)?.for_each(&mut |row| {
                let (origin, line) = (Origin::at(file, row.line), Value::from(row.cells));
                let split = line["split"].as_str().filter(|split| name.strip_suffix(".jsonl") != Some(split));
                let misfiled = split.map(|split| {
                    format!("`split` is `{}` in the file of another split", text::clip(split, 40))
                });
                let fault = misfiled.or_else(|| schema?.fault(&line)).or_else(|| types.note(&line, "").err());
                match serde_json::from_value(line) {
                    Ok(mut parsed) => {
                        fields.share(facts_of(&mut parsed));
                        read.push((parsed, origin));
                        self.malformed.extend(fault.map(|fault| (origin, fault)));
                    }
                    Err(cause) => self.malformed.push((origin, text::clip(&cause.to_string(), 160))),
                }
                Ok(true)
            })?;
        }
        Ok(read)
    }

    /// Applies `--schema` to a suite's items.
    pub(crate) fn hold_to(&mut self, schema: &std::path::Path) -> Result<()> {
        let (schema, items) = (
            Schema::new(&Source::read(schema)?)?,
            self.generated.iter().flat_map(|generated| &generated.items),
        );
        self.malformed.extend(
            items
                .zip(&self.origins)
                .filter_map(|(item, origin)| Some((*origin, schema.fault(&json::value(item))?))),
        );
        Ok(())
    }

    /// Applies `--by` to stored items, where it names the split, a factor or a tag.
    pub(crate) fn subset_by(&mut self, column: &str) -> Result<()> {
        let name = column.rsplit('.').next().unwrap_or(column);
        let value = |item: &Item| {
            if name == "split" {
                item.split.clone()
            } else {
                item.property(name).unwrap_or_default().to_owned()
            }
        };
        let codes: Categorical = (0..self.rows()).map(|row| value(&self.item(row))).collect();
        if codes.names.is_empty() {
            let first = (self.rows() > 0).then(|| self.item(0));
            let known = first.iter().flat_map(|item| item.meta.factors.keys().chain(item.meta.tags.keys()));
            return Err(Error::new(format!("the items have no factor or tag `{name}`"))
                .fix(text::suggest(name, known)));
        }
        self.subsets = Some((name.to_owned(), codes));
        Ok(())
    }
}
