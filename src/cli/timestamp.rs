use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::{Passed, output::Output},
    ops, report,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Timestamp {
    /// A release's folder
    release: PathBuf,
    /// Write the request here [default: NAME-VERSION.tsq]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The authority that the printed command sends it to
    #[arg(long, value_name = "URL", default_value = "https://freetsa.org/tsr")]
    tsa: String,
    /// Store the authority's reply in the release
    #[arg(long, value_name = "FILE", conflicts_with_all = ["out", "tsa"])]
    attach: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Timestamp {
    pub(super) fn run(self) -> Result<Passed> {
        if let Some(reply) = &self.attach {
            let attached = ops::attest::attach_timestamp(&self.release, reply)?;
            self.output.show(&attached, || report::summary::attached(&attached))?;
        } else {
            let requested = ops::attest::request_timestamp(&self.release, self.out.as_deref(), &self.tsa)?;
            self.output.show(&requested, || report::summary::requested(&requested, &self.release))?;
        }
        Ok(true)
    }
}
