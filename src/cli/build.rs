use std::path::PathBuf;

use clap::Args;

use super::{
    Passed,
    flags::{GateFlags, SuiteFlags},
    output::Output,
};
use crate::{
    error::Result,
    release::freeze::{self, FreezeOptions},
    report,
    suite::Suite,
};

#[derive(Args)]
pub(super) struct Build {
    /// A built-in suite's name, or a suite's folder
    suite: PathBuf,
    /// Write frozen/ and manifests/ under this folder
    #[arg(long, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    #[command(flatten)]
    overrides: SuiteFlags,
    #[command(flatten)]
    gate: GateFlags,
    #[command(flatten)]
    output: Output,
}

impl Build {
    pub(super) fn run(self) -> Result<Passed> {
        let suite = Suite::load(&self.suite, &self.overrides.overrides())?;
        let frozen = freeze::build(
            &suite,
            &self.root,
            &FreezeOptions { gate: self.gate.on(&Default::default()), licence: None },
        )?;
        self.output.show(&frozen, || {
            report::release::frozen(&frozen, &format!("{} {}", suite.name, suite.version), true)
        })?;
        Ok(frozen.release.is_some())
    }
}
