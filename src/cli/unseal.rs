use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Passed, output::Output};
use crate::{
    english,
    error::Result,
    release::{bag::Bag, open::Stored, seal::Keys},
    text,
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
        let splits =
            Stored::verified(Bag::open(&self.release)?, &Keys::read(&self.identity)?)?.unseal(&self.out)?;
        let sizes: Vec<String> = splits
            .iter()
            .map(|(split, rows)| format!("`{split}` ({})", text::count(*rows, "item")))
            .collect();
        let out = self.out.display().to_string();
        let human =
            || format!("opened {} into {out}, as the release commits to\n", english::list(&sizes, "and"));
        self.output.show(&json!({"format": crate::FORMAT, "path": out, "splits": splits}), || {
            text::printable(&human())
        })?;
        Ok(true)
    }
}
