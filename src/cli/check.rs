use std::path::PathBuf;

use clap::Args;

use super::{
    Passed,
    flags::{ColumnFlags, GateFlags, Identity, SuiteFlags},
    output::{ALL_FORMATS, Format, Output},
};
use crate::{
    audit,
    dataset::{Dataset, Settings},
    error::{Error, Result},
    release::{
        bag::Bag,
        open::{Kind, Opened, Stored},
        seal::Keys,
    },
    report::{self, check::Checked, terminal::Page},
    suite::Overrides,
};

#[derive(Args)]
pub(super) struct Check {
    /// A suite, a generated folder, a release, or data files and folders [default: `paths` in benchseal.yaml]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run only this rule; repeatable
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    only: Vec<String>,
    /// Fail only on what is new or worse than in this earlier JSON report
    #[arg(long, value_name = "REPORT")]
    baseline: Option<PathBuf>,
    /// Other data, or a suite, for the `transfer` probe to train on
    #[arg(long, value_name = "PATH")]
    train: Vec<PathBuf>,
    /// Report test rows that this earlier release already exposed; repeatable
    #[arg(long, value_name = "RELEASE")]
    against: Vec<PathBuf>,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    columns: ColumnFlags,
    #[command(flatten)]
    gate: GateFlags,
    #[command(flatten)]
    suite: SuiteFlags,
    #[command(flatten)]
    output: Output<ALL_FORMATS>,
}

impl Check {
    pub(super) fn run(self) -> Result<Passed> {
        let settings = self.columns.settings(&self.paths)?;
        audit::validate(&self.gate.on(&settings.gate), &self.only)?;
        let baseline = self
            .baseline
            .as_deref()
            .or(settings.baseline.as_deref())
            .map(audit::baseline::read)
            .transpose()?;
        let dataset = self.output.targets().and_then(|_| self.read(&settings))?;
        let mut report =
            audit::check_only(&dataset, &self.gate.on(&dataset.gate.overlaid(&settings.gate)), &self.only)?;
        baseline.iter().for_each(|baseline| audit::baseline::apply(&mut report, baseline));
        let title =
            settings.paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ");
        let has_files = !matches!(Kind::of(&settings.paths[0]), Some(Kind::Suite));
        let checked = Checked { report: &report, dataset: &dataset, title: &title, has_files };
        self.output.show_as(&report, |format| match format {
            Format::Html => report::html::check::render(&checked),
            Format::Sarif => report::sarif::render(&checked),
            Format::Junit => report::junit::render(&checked),
            Format::Markdown => report::markdown::render(&checked),
            Format::Human | Format::Json => {
                let mut page = Page::default();
                report::check::human(&mut page, &report, &title, dataset.generated.is_some());
                page.finish()
            }
        })?;
        Ok(report.passed())
    }

    fn read(&self, settings: &Settings) -> Result<Dataset> {
        let whole = settings.paths.iter().find_map(|path| Some((path, Kind::of(path)?)));
        self.suite.expect_suite(matches!(whole, Some((_, Kind::Suite))))?;
        let train = if self.train.is_empty() { &settings.train } else { &self.train };
        let is_whole = |paths: &[PathBuf]| matches!(paths, [path] if Kind::of(path).is_some());
        let mut dataset = match whole {
            None => Dataset::read(
                &settings.paths,
                &Settings {
                    train: if is_whole(train) { Vec::new() } else { train.clone() },
                    ..settings.clone()
                },
            )?,
            Some((path, _)) if settings.paths.len() > 1 || self.columns.names_roles() => {
                let message = format!("{} knows its own columns, and is checked by itself", path.display());
                return Err(Error::new(message)
                    .fix("leave out the other paths and the column flags, or name its data files"));
            }
            Some((path, _)) => {
                let mut dataset = Opened::at(path, &self.suite.overrides(), &self.identity.keys()?)?.dataset;
                settings.by.iter().try_for_each(|column| dataset.subset_by(column))?;
                settings.schema.iter().try_for_each(|schema| dataset.hold_to(schema))?;
                dataset
            }
        };
        if dataset.training.is_none() && !train.is_empty() {
            let training = if is_whole(train) {
                Opened::at(&train[0], &Overrides::default(), &Keys::default())?.dataset
            } else {
                Dataset::read(train, &Settings::default())?
            };
            dataset.training = Some(Box::new(training));
        }
        for path in &self.against {
            let earlier = Stored::verified(Bag::open(path)?, &Keys::default())?;
            dataset.earlier.push(earlier.exposed()?);
        }
        Ok(dataset)
    }
}
