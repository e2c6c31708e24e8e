use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::{Passed, output::Output},
    ops, report,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Unseal {
    /// A release's folder, or its zip
    release: PathBuf,
    /// A file of age secret keys
    #[arg(long, value_name = "FILE", required = true)]
    identity: Vec<PathBuf>,
    /// A new or empty folder for the payload, with its sealed splits opened
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Unseal {
    pub(super) fn run(self) -> Result<Passed> {
        let unsealed = ops::items::unseal(&self.release, &self.identity, &self.out)?;
        self.output.show(&unsealed, || report::summary::unsealed(&unsealed))?;
        Ok(true)
    }
}
