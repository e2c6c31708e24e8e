//! Flags that several commands share.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::{
    dataset::{Brought, LabelAs, Settings},
    error::Result,
    gate::{Gate, Policy, Waiver},
    release::{
        open::{Kind, Opened},
        seal::Keys,
        terms::FreezeOptions,
    },
    suite::Overrides,
};

const SETTINGS_FILE: &str = "benchseal.yaml";

pub(super) fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.trim().to_owned(), value.to_owned()))
        .ok_or("it needs an `=`")
}

#[derive(Args)]
#[command(next_help_heading = "Suite")]
pub(super) struct SuiteFlags {
    /// Fix every draw with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make this many families
    #[arg(long, value_name = "N")]
    families: Option<usize>,
    /// The release's version
    #[arg(long, value_name = "V")]
    version: Option<String>,
    /// Deal the same families into splits anew
    #[arg(long, value_name = "N")]
    split_seed: Option<u64>,
    /// Set a parameter that the suite declares
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

impl SuiteFlags {
    pub(super) fn overrides(&self) -> Overrides {
        let (version, set) = (self.version.clone(), self.set.iter().cloned().collect());
        Overrides { seed: self.seed, families: self.families, version, split_seed: self.split_seed, set }
    }

    /// Refuses the flags where `path` is not a suite, since they would be ignored.
    pub(super) fn expect_suite(&self, is_suite: bool) -> Result<()> {
        let given = self.seed.or(self.split_seed).is_some()
            || self.families.is_some()
            || self.version.is_some()
            || !self.set.is_empty();
        match given && !is_suite {
            true => Err(crate::Error::new(
                "`--seed`, `--families`, `--version`, `--split-seed` and `--set` apply only to a suite",
            )
            .fix("leave them out")),
            false => Ok(()),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Gate")]
pub(super) struct GateFlags {
    /// Do not run this rule
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    allow: Vec<String>,
    /// Make this rule's findings warnings
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    warn: Vec<String>,
    /// Make this rule's findings errors
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    deny: Vec<String>,
    /// Accept this rule's findings, and record why
    #[arg(long, value_name = "RULE=REASON", value_parser = pair)]
    waive: Vec<(String, String)>,
    /// Apply a suite's levels to other data
    #[arg(long)]
    strict: bool,
    /// Above this many rows, probe a sample of whole groups [default: 20000]
    #[arg(long, value_name = "N")]
    probe_rows: Option<usize>,
}

impl GateFlags {
    /// `gate` with these flags on top.
    pub(super) fn on(&self, gate: &Gate) -> Gate {
        let levels = [(&self.allow, Policy::Allow), (&self.warn, Policy::Warn), (&self.deny, Policy::Deny)];
        let levels = levels
            .into_iter()
            .flat_map(|(rules, policy)| rules.iter().map(move |rule| (rule.clone(), policy)))
            .collect();
        let waivers = self.waive.iter().map(|(rule, reason)| Waiver::new(rule, reason)).collect();
        let mut gate = gate.overlaid(&Gate { levels, waivers, strict: self.strict, ..Gate::default() });
        gate.thresholds.probe_rows = self.probe_rows.unwrap_or(gate.thresholds.probe_rows);
        gate
    }
}

#[derive(Args)]
#[command(next_help_heading = "Columns (each a name, or a path such as events[].text; guessed if left out)")]
pub(super) struct ColumnFlags {
    /// What the model under test sees; repeatable
    #[arg(long, value_name = "COL")]
    text: Vec<String>,
    /// The gold class, or the right option's index, letter or text
    #[arg(long, value_name = "COL", conflicts_with_all = ["correct", "no_label"])]
    label: Option<String>,
    /// The data has no label
    #[arg(long)]
    no_label: bool,
    /// How the label names an option
    #[arg(long, value_enum, value_name = "READING")]
    label_as: Option<LabelAs>,
    /// One column that lists the options, or one for each; repeatable
    #[arg(long, value_name = "COL")]
    choices: Vec<String>,
    /// The column that always holds the right option
    #[arg(long, value_name = "COL")]
    correct: Option<String>,
    /// The row's id
    #[arg(long, value_name = "COL")]
    id: Option<String>,
    /// Rows that belong together
    #[arg(long, value_name = "COL")]
    group: Option<String>,
    /// The row's split [default: from the file's name]
    #[arg(long, value_name = "COL")]
    split: Option<String>,
    /// Given cross-validation folds
    #[arg(long, value_name = "COL")]
    fold: Option<String>,
    /// The classes that must all be there
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    labels: Vec<String>,
    /// The row's variant within its group
    #[arg(long, value_name = "COL")]
    variant: Option<String>,
    /// A column that is identical within a group; repeatable
    #[arg(long, value_name = "COL")]
    same: Vec<String>,
    /// Material that the model is not shown; repeatable
    #[arg(long, value_name = "COL")]
    hidden: Vec<String>,
    /// Also run the shortcut rules inside each value of this column
    #[arg(long, value_name = "COL")]
    by: Option<String>,
    /// A JSON Schema that every row must meet
    #[arg(long, value_name = "FILE")]
    schema: Option<PathBuf>,
    /// Read settings from this file [default: benchseal.yaml, if it is here]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl ColumnFlags {
    /// Whether any flag says what the input or the gold is.
    pub(super) fn names_roles(&self) -> bool {
        let singles =
            [&self.label, &self.correct, &self.id, &self.group, &self.split, &self.fold, &self.variant];
        singles.iter().any(|column| column.is_some())
            || [&self.text, &self.choices, &self.labels, &self.same, &self.hidden]
                .iter()
                .any(|columns| !columns.is_empty())
    }

    /// Reads data files whose rows will be written again.
    pub(super) fn data_files(&self, paths: &[PathBuf]) -> Result<Brought> {
        let settings = self.settings(paths)?;
        if let Some(path) = settings.paths.iter().find(|path| Kind::of(path).is_some()) {
            return Err(crate::Error::new("this is a suite or a release, not data files")
                .in_file(path.display())
                .fix("change the suite, or name the files under the release's data/splits/"));
        }
        Brought::read(&settings.paths, &settings)
    }

    /// The settings file's settings, with these flags and paths in place of its own.
    pub(super) fn settings(&self, paths: &[PathBuf]) -> Result<Settings> {
        let file = self.config.as_deref().or(Some(Path::new(SETTINGS_FILE)).filter(|file| file.is_file()));
        let mut settings = file.map(Settings::read).transpose()?.unwrap_or_default();
        if let Some(file) = file {
            crate::audit::validate(&settings.gate, &[]).map_err(|error| error.in_file(file.display()))?;
        }
        if self.label.is_some() || self.correct.is_some() || self.no_label {
            (settings.label, settings.correct, settings.no_label) =
                (self.label.clone(), self.correct.clone(), self.no_label);
        }
        let lists = [
            (&mut settings.text, &self.text),
            (&mut settings.choices, &self.choices),
            (&mut settings.labels, &self.labels),
            (&mut settings.same, &self.same),
            (&mut settings.hidden, &self.hidden),
        ];
        lists
            .into_iter()
            .filter(|(_, given)| !given.is_empty())
            .for_each(|(setting, given)| setting.clone_from(given));
        let singles = [
            (&mut settings.id, &self.id),
            (&mut settings.group, &self.group),
            (&mut settings.split, &self.split),
            (&mut settings.fold, &self.fold),
            (&mut settings.variant, &self.variant),
            (&mut settings.by, &self.by),
        ];
        singles
            .into_iter()
            .filter(|(_, given)| given.is_some())
            .for_each(|(setting, given)| setting.clone_from(given));
        settings.label_as = self.label_as.or(settings.label_as);
        settings.schema = self.schema.clone().or(settings.schema);
        if !paths.is_empty() {
            settings.paths = paths.to_vec();
        }
        if settings.paths.is_empty() {
            return Err(crate::Error::new("there is nothing to read")
                .fix(format!("name a path, or list `paths` in {SETTINGS_FILE}")));
        }
        Ok(settings)
    }
}

#[derive(Args)]
pub(super) struct Identity {
    /// A file of age secret keys, which opens sealed splits
    #[arg(long, value_name = "FILE")]
    pub(super) identity: Vec<PathBuf>,
}

impl Identity {
    pub(super) fn keys(&self) -> Result<Keys> {
        Keys::read(&self.identity)
    }
}

/// The items that a command works on.
#[derive(Args)]
pub(super) struct Items {
    /// A release, which is verified first; or a suite or a generated folder, as a draft
    pub(super) release: PathBuf,
    /// Take only this split; repeatable
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub(super) split: Vec<String>,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    suite: SuiteFlags,
}

impl Items {
    pub(super) fn open(&self) -> Result<Opened> {
        self.suite.expect_suite(matches!(Kind::of(&self.release), Some(Kind::Suite) | None))?;
        Opened::verified(&self.release, &self.suite.overrides(), &self.identity.keys()?)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Release")]
pub(super) struct ReleaseFlags {
    /// Write frozen/ and manifests/ under this folder
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub(super) root: PathBuf,
    /// The data's licence, as an SPDX identifier
    #[arg(long, alias = "license", value_name = "ID")]
    licence: Option<String>,
    /// What the data is, for the card
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    /// Another file or folder of the study; repeatable
    #[arg(long, value_name = "PATH")]
    include: Vec<PathBuf>,
    /// The record that `benchseal review --out` wrote
    #[arg(long, value_name = "FILE")]
    review: Option<PathBuf>,
    /// Encrypt this split; repeatable
    #[arg(long, value_name = "SPLIT", value_delimiter = ',')]
    seal: Vec<String>,
    /// An age public key that opens the seals, or a file of them; repeatable
    #[arg(long, value_name = "KEY")]
    recipient: Vec<String>,
    #[command(flatten)]
    identity: Identity,
    /// The release that this one corrects
    #[arg(long, value_name = "RELEASE", requires = "reason")]
    amends: Option<PathBuf>,
    /// Why it needed correcting
    #[arg(long, value_name = "TEXT", requires = "amends")]
    reason: Option<String>,
    /// Whether any results on it had been seen [default: recorded as not stated]
    #[arg(long, value_name = "yes|no", requires = "amends", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    results_seen: Option<bool>,
}

impl ReleaseFlags {
    pub(super) fn options(&self, gate: &GateFlags) -> FreezeOptions {
        FreezeOptions {
            gate: gate.on(&Gate::default()),
            licence: self.licence.clone(),
            description: self.description.clone(),
            protocol: None,
            review: self.review.clone(),
            include: self.include.clone(),
            seal: self.seal.clone(),
            recipients: self.recipient.clone(),
            identities: self.identity.identity.clone(),
            amends: self.amends.clone(),
            reason: self.reason.clone().unwrap_or_default(),
            results_seen: self.results_seen,
        }
    }
}
