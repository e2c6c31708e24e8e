//! `protocol.yaml`: the prompt arms, and the analysis that is registered with them.

pub(crate) mod analysis;
pub(crate) mod baseline;
pub(crate) mod memory;
pub(crate) mod output;
pub(crate) mod prompt;
pub(crate) mod team;

use std::{collections::BTreeSet, sync::Arc};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    format::{self, Document, run::Decoding},
    language::{Label, reader::Reader, slot::Slot, spec},
    protocol::{
        analysis::{Analysis, AnalysisFile},
        baseline::{Baseline, BaselineFile},
        memory::{Memory, MemoryDesign, MemoryFile},
        output::{Output, OutputFile},
        team::{Admission, STORE, Team, TeamFile},
    },
    support::{
        error::Result,
        yaml::{At, Node, Place, Source},
    },
    template::{Engine, Fields, Scope, Template},
};

/// What a prompt may read of an item without showing gold.
pub(crate) const OPEN_NAMES: [&str; 5] = ["input", "choices", "labels", "history", "id"];
/// What it may read besides, at the risk of giving the label away.
const OTHER_NAMES: [&str; 6] = ["hidden", "roles", "facts", "factors", "tags", "evidence"];
/// What it may read only with `reveals`.
pub(crate) const GOLD_NAMES: [&str; 2] = ["label", "answer"];

/// The prompts and the analysis plan of a study.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Protocol")]
pub(crate) struct ProtocolFile {
    /// The version of the format: 1.
    #[expect(dead_code, reason = "it is read before the rest of the file")]
    format: u64,
    /// The components of every prompt, in order. `system` is the system message; the others make the user's.
    #[serde(default)]
    prompt: IndexMap<String, At<String>>,
    /// How replies are read, unless an arm says otherwise.
    output: Option<At<OutputFile>>,
    /// How the model is asked to write. A run that departs from it is exploratory.
    decoding: Option<At<DecodingFile>>,
    /// What the memory system of an arm is asked, and the settings of the built-in designs.
    #[serde(default)]
    memory: MemoryFile,
    /// What the team of an arm reads, and the settings of the built-in policies.
    team: Option<At<TeamFile>>,
    /// The ways of prompting, by name.
    #[serde(default)]
    arms: IndexMap<String, At<ArmFile>>,
    /// Sets of arms that differ in the named components alone.
    #[serde(default)]
    matched: Vec<At<MatchedFile>>,
    /// Scripted references over a suite's facts, by name.
    #[serde(default)]
    baselines: IndexMap<String, At<BaselineFile>>,
    /// What will be computed from the predictions.
    #[serde(default)]
    analysis: AnalysisFile,
}

impl Document for ProtocolFile {
    const KIND: &str = "a protocol";
    const FORMAT: u64 = 1;
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ArmFile {
    /// What the arm is for.
    #[serde(default)]
    about: String,
    /// The components that it replaces.
    #[serde(default)]
    prompt: IndexMap<String, At<String>>,
    /// Draws made for each item, such as the order of the options.
    #[serde(default)]
    slots: spec::Slots,
    /// Fixes those draws.
    #[serde(default)]
    seed: u64,
    /// Declares that the prompt shows gold on purpose.
    reveals: Option<Reveals>,
    /// How its replies are read.
    output: Option<At<OutputFile>>,
    /// A second turn, after the model has looked records up.
    lookup: Option<LookupFile>,
    /// The memory design that is fed the history, and whose answer fills `history` in the prompt.
    memory: Option<MemoryDesign>,
    /// The policy by which a team fills `store` in the prompt.
    team: Option<Admission>,
    /// Whether the team's agents read the store, as they do by default.
    write_back: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct DecodingFile {
    /// It is left to the server by default.
    temperature: Option<f64>,
    /// The most tokens in a reply, reasoning included. It is left to the server by default.
    max_tokens: Option<std::num::NonZeroU64>,
    /// Whether the reply is held to the JSON schema that follows from `output`.
    #[serde(default)]
    schema: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Reveals {
    /// The label, or something that depends on it.
    Label,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LookupFile {
    /// The field of the first reply that lists the ids to look up.
    field: String,
    /// How many records are returned.
    budget: usize,
    /// The records, as a list of `id` and `record`.
    records: Node,
    /// Ids that take up part of the budget, whatever the model asked for.
    forced: Node,
    /// Ids that stay, if the model asked for them, when forced ones displace its picks.
    kept: Node,
    /// The message that follows the records.
    prompt: At<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct MatchedFile {
    /// Each is compared with the first.
    arms: Vec<String>,
    /// The components in which they may differ.
    vary: Vec<String>,
}

pub(crate) struct Protocol {
    pub(crate) source: Arc<Source>,
    pub(crate) arms: Vec<Arm>,
    /// How the replies in other arms are read.
    pub(crate) output: Output,
    pub(crate) decoding: Option<Decoding>,
    pub(crate) memory: Memory,
    pub(crate) team: Option<Team>,
    pub(crate) matched: Vec<Matched>,
    pub(crate) baselines: Vec<Baseline>,
    pub(crate) analysis: Analysis,
    pub(crate) engine: Engine,
}

pub(crate) struct Arm {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) components: Vec<(String, Template)>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) seed: u64,
    pub(crate) reveals: bool,
    pub(crate) output: Output,
    pub(crate) lookup: Option<Lookup>,
    pub(crate) episode: Option<Episode>,
    pub(crate) place: Place,
}

/// What happens before an arm's prompt can be filled in.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Episode {
    Memory(MemoryDesign),
    Team { policy: Admission, write_back: bool },
}

pub(crate) struct Lookup {
    pub(crate) field: String,
    pub(crate) budget: usize,
    pub(crate) records: Template,
    pub(crate) forced: Template,
    pub(crate) kept: Template,
    pub(crate) prompt: Template,
}

pub(crate) struct Matched {
    pub(crate) arms: Vec<usize>,
    pub(crate) vary: Vec<String>,
    pub(crate) place: Place,
}

/// The suite that a protocol belongs to, against which its names are checked.
pub(crate) struct Design<'a> {
    pub(crate) input: BTreeSet<String>,
    pub(crate) hidden: BTreeSet<String>,
    pub(crate) factors: BTreeSet<String>,
    pub(crate) labels: &'a [Label],
    pub(crate) fact_fields: &'a Fields,
    pub(crate) gold: &'a Scope,
    pub(crate) dialect: crate::template::Dialect,
}

impl Arm {
    /// The names that its first prompt depends on.
    pub(crate) fn names(&self) -> BTreeSet<&str> {
        let slots = self.slots.iter().flat_map(Slot::names);
        self.components.iter().flat_map(|(_, component)| component.names()).chain(slots).collect()
    }

    /// Whether its prompt is known only while it runs.
    pub(crate) fn needs_runner(&self) -> bool {
        !matches!(self.episode, None | Some(Episode::Memory(MemoryDesign::None | MemoryDesign::Full)))
    }

    /// Refuses an episode that could not do what the arm's name promises.
    fn expect_playable(&self, team: Option<&Team>, decoding: Option<Decoding>) -> Result<()> {
        let fault = |message: &str, fix: &str| {
            Err(self.place.error(format!("the arm `{}` {message}", self.name)).fix(fix))
        };
        let reads = |field: &str| self.components.iter().any(|(_, text)| text.reads("input", field));
        let policy = match self.episode {
            Some(Episode::Team { policy, .. }) => Some(policy),
            _ => None,
        };
        match (policy, team) {
            _ if decoding.is_some_and(|own| own.schema) && self.output.field.is_none() => {
                fault("has no JSON reply that `schema` could hold", "give `output` a `field`")
            }
            (None, _) if self.episode.is_some() && !self.names().contains("history") => {
                fault("never shows what its memory returns", "put `{{ history }}` in its prompt")
            }
            (Some(_), None) => fault("has a team without a schedule", "add `team:` at the top of the file"),
            (Some(_), _) if !self.names().contains(STORE) => {
                fault("never shows its team's store", "put `{{ store }}` in its prompt")
            }
            (Some(_), Some(team))
                if team
                    .schedule
                    .fields()
                    .any(|field| team.schedule.reads("input", field) && reads(field)) =>
            {
                fault("shows the consumer the team's sources", "let its prompt read `store` in their place")
            }
            (Some(Admission::SourceType), Some(team)) if team.settings.trusted_types.is_empty() => {
                fault("trusts no type of source", "list them under `team:` as `trusted-types`")
            }
            _ => Ok(()),
        }
    }
}

impl Protocol {
    /// Reads the protocol of data made elsewhere.
    pub(crate) fn standalone(source: &Arc<Source>) -> Result<Self> {
        Self::read(source, None)
    }

    pub(crate) fn read(source: &Arc<Source>, design: Option<&Design<'_>>) -> Result<Self> {
        let file: ProtocolFile = format::read_yaml(source)?;
        let mut reader = Reader::new(source);
        reader.compiler.dialect = design.map(|design| design.dialect.clone()).unwrap_or_default();
        let mut scope = Scope::default();
        for name in OPEN_NAMES.into_iter().chain(OTHER_NAMES).chain(GOLD_NAMES) {
            let keys = design.and_then(|design| match name {
                "input" => Some(&design.input),
                "hidden" => Some(&design.hidden),
                "factors" => Some(&design.factors),
                _ => None,
            });
            scope = scope.and(name, keys.cloned().map(Arc::new));
        }
        let input = Scope::default().and("input", design.map(|design| Arc::new(design.input.clone())));
        let memory = reader.memory(&file.memory, &input)?;
        let team = file.team.as_ref().map(|team| reader.team(team, &input, &scope)).transpose()?;
        let decoding = file.decoding.as_ref().map(|decoding| reader.decoding(decoding)).transpose()?;
        let arms: Vec<Arm> = file
            .arms
            .iter()
            .map(|(name, arm)| reader.arm(name, arm, &file, &scope))
            .collect::<Result<_>>()?;
        arms.iter().try_for_each(|arm| arm.expect_playable(team.as_ref(), decoding))?;

        let mut matched = Vec::new();
        for set in &file.matched {
            let place = source.place(set.line);
            set.arms.iter().try_for_each(|arm| place.expect_among(arm, "arm", file.arms.keys()))?;
            set.vary
                .iter()
                .try_for_each(|component| place.expect_among(component, "component", file.prompt.keys()))?;
            matched.push(Matched {
                arms: set.arms.iter().filter_map(|arm| file.arms.get_index_of(arm)).collect(),
                vary: set.vary.clone(),
                place,
            });
        }
        let mut baselines = Vec::new();
        for (name, written) in &file.baselines {
            let place = source.place(written.line);
            let design = design.ok_or_else(|| {
                place.error("a baseline reads a suite's facts, and this data has none").fix("remove it")
            })?;
            let Design { gold, fact_fields, labels, ref input, .. } = *design;
            baselines.push(reader.baseline(
                name,
                written,
                &baseline::Names { gold, fact_fields, labels, input },
            )?);
        }
        let output = reader.output(file.output.as_ref(), None)?;
        let outputs = arms.iter().map(|arm| &arm.output).chain([&output]);
        let fields = outputs.flat_map(|output| output.fields.keys().cloned()).collect();
        let analysis =
            reader.analysis(&file.analysis, &file.arms.keys().collect::<Vec<_>>(), &scope, fields)?;
        Ok(Self {
            source: Arc::clone(source),
            arms,
            output,
            decoding,
            memory,
            team,
            matched,
            baselines,
            analysis,
            engine: reader.compiler.finish()?,
        })
    }

    pub(crate) fn arm(&self, name: &str) -> Result<&Arm> {
        let known = self.arms.iter().map(|arm| &arm.name);
        let unknown = || {
            crate::support::error::Error::new(format!("unknown arm `{name}`"))
                .fix(crate::support::text::suggest(name, known))
        };
        self.arms.iter().find(|arm| arm.name == name).ok_or_else(unknown)
    }
}

impl Reader {
    fn decoding(&self, file: &At<DecodingFile>) -> Result<Decoding> {
        if file.temperature.is_some_and(|temperature| !(0.0..f64::INFINITY).contains(&temperature)) {
            let error = self.source.place(file.line).error("the temperature is not a number from 0 up");
            return Err(error.fix("write it like 0.7"));
        }
        Ok(Decoding {
            temperature: file.temperature,
            max_tokens: file.max_tokens.map(u64::from),
            schema: file.schema,
        })
    }
    fn arm(&mut self, name: &str, arm: &At<ArmFile>, file: &ProtocolFile, scope: &Scope) -> Result<Arm> {
        let (place, mut scope) = (self.source.place(arm.line), scope.clone());
        crate::support::disk::check_name("name of an arm", name).map_err(|error| place.locate(error))?;
        let episode = match (arm.memory, arm.team, &arm.lookup) {
            (None, Some(policy), None) => {
                scope = scope.and(STORE, None);
                Some(Episode::Team { policy, write_back: arm.write_back.unwrap_or(true) })
            }
            (_, None, _) if arm.write_back.is_some() => {
                return Err(place
                    .error("`write-back` has no effect without a team")
                    .fix("give the arm a `team`"));
            }
            (memory, None, None) => memory.map(Episode::Memory),
            (None, None, Some(_)) => None,
            _ => {
                return Err(place
                    .error("the arm has two episodes")
                    .fix("keep one of `lookup`, `memory` and `team`"));
            }
        };
        let slots = self.slots(&arm.slots, &mut scope)?;
        for (component, text) in &arm.prompt {
            self.source.place(text.line).expect_among(component, "component", file.prompt.keys())?;
        }
        let mut components = Vec::new();
        for (component, usual) in &file.prompt {
            let text = arm.prompt.get(component).unwrap_or(usual);
            components
                .push((component.clone(), self.compiler.text(text, self.source.place(text.line), &scope)?));
        }
        if components.is_empty() {
            return Err(place
                .error("the arm has no prompt")
                .fix("list the components under `prompt:`, at the top of the file"));
        }
        let output = self.output(arm.output.as_ref().or(file.output.as_ref()), Some(&scope))?;
        let lookup = arm.lookup.as_ref().map(|lookup| {
            Ok(Lookup {
                field: lookup.field.clone(),
                budget: lookup.budget,
                records: self.list(&lookup.records, &scope)?,
                forced: self.list(&lookup.forced, &scope)?,
                kept: self.list(&lookup.kept, &scope)?,
                prompt: self.compiler.text(&lookup.prompt, self.source.place(lookup.prompt.line), &scope)?,
            })
        });
        let lookup: Result<_> = lookup.transpose();
        let (name, about) = (name.to_owned(), crate::support::text::squeeze(&arm.about));
        Ok(Arm {
            name,
            about,
            components,
            slots,
            seed: arm.seed,
            reveals: arm.reveals.is_some(),
            output,
            lookup: lookup?,
            episode,
            place,
        })
    }
}
