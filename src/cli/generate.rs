use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::{Passed, flags::SuiteFlags, output::Output},
    ops, report,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Generate {
    /// A built-in suite's name, or a suite's folder
    suite: PathBuf,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overrides: SuiteFlags,
    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub(super) fn run(self) -> Result<Passed> {
        let generated = ops::suites::generate(&self.suite, &self.overrides.overrides(), &self.out)?;
        self.output.show(&generated, || report::summary::generated(&generated))?;
        Ok(true)
    }
}
