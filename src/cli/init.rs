use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::{Passed, output::Output},
    ops, report,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Init {
    /// A new or empty folder
    dir: PathBuf,
    /// Copy this suite, or one of the starters multiple-choice, arithmetic, needle, chain, tool-call, perturbation and german
    #[arg(long, value_name = "SUITE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Init {
    pub(super) fn run(self) -> Result<Passed> {
        let written = ops::suites::init(&self.dir, self.from.as_deref())?;
        self.output.show(&written, || report::summary::initialised(&written))?;
        Ok(true)
    }
}
