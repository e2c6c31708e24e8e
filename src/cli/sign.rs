use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use super::{Passed, output::Output};
use crate::{
    error::{Error, Result},
    release::attest::signature,
    text,
};

const PASSPHRASE: &str = "BENCHSEAL_PASSPHRASE";

#[derive(Args)]
pub(super) struct Sign {
    /// A release's folder
    release: PathBuf,
    /// A private SSH key. Its passphrase comes from BENCHSEAL_PASSPHRASE, the terminal or standard input
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    #[command(flatten)]
    output: Output,
}

fn passphrase() -> Result<String> {
    let typed = || match io::stdin().is_terminal() {
        true => rpassword::prompt_password("Passphrase: ").ok(),
        false => io::stdin().lines().next()?.ok(),
    };
    let missing =
        || Error::new("the key has a passphrase").fix(format!("type it, pipe it in, or set {PASSPHRASE}"));
    std::env::var(PASSPHRASE).ok().or_else(typed).ok_or_else(missing)
}

impl Sign {
    pub(super) fn run(self) -> Result<Passed> {
        let signed = signature::sign(&self.release, &self.key, passphrase)?;
        let result = json!({"format": crate::FORMAT, "path": signed.file, "key": signed.key});
        self.output
            .show(&result, || text::printable(&format!("signed with {}: {}\n", signed.key, signed.file)))?;
        Ok(true)
    }
}
