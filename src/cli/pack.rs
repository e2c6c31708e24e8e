use std::path::PathBuf;

use clap::Args;

use super::{Passed, output::Output};
use crate::{error::Result, release::pack::pack, text};

#[derive(Args)]
pub(super) struct Pack {
    /// A release's folder
    release: PathBuf,
    /// Write the zip here, or into this folder [default: NAME-VERSION.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Pack {
    pub(super) fn run(self) -> Result<Passed> {
        let packed = pack(&self.release, self.out.as_deref())?;
        let size = text::count(packed.size as usize, "byte");
        let human =
            || format!("wrote {} ({size}); for the registration:\n\n{}\n", packed.path, packed.statement);
        self.output.show(&packed, || text::printable(&human()))?;
        Ok(true)
    }
}
