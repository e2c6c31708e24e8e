use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::{
        Passed,
        flags::{GateFlags, ReleaseFlags, SuiteFlags},
        output::Output,
    },
    release::freeze,
    report,
    suite::Suite,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Build {
    /// A built-in suite's name, or a suite's folder
    suite: PathBuf,
    #[command(flatten)]
    release: ReleaseFlags,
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
        let frozen = freeze::build(&suite, &self.release.root, &self.release.options(&self.gate))?;
        self.output.show(&frozen, || {
            report::release::frozen(&frozen, &format!("{} {}", suite.name, suite.version), true)
        })?;
        Ok(frozen.release.is_some())
    }
}
