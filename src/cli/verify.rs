use std::path::PathBuf;

use clap::Args;

use super::{Passed, output::Output};
use crate::{
    error::Result,
    release::verify::{VerifyOptions, verify},
    report,
};

#[derive(Args)]
pub(super) struct Verify {
    /// A release's folder
    release: PathBuf,
    /// The registered release ID
    #[arg(long)]
    id: Option<String>,
    /// The registered manifest [default: the one under the same root]
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
    /// Generate the items again from the stored suite, and compare
    #[arg(long)]
    rebuild: bool,
    #[command(flatten)]
    output: Output,
}

impl Verify {
    pub(super) fn run(self) -> Result<Passed> {
        let found = verify(
            &self.release,
            &VerifyOptions { id: self.id, manifest: self.manifest, rebuild: self.rebuild },
        )?;
        self.output.show(&found, || report::release::verification(&found))?;
        Ok(found.passed())
    }
}
