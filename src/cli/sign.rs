use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;

use crate::{
    cli::{Passed, output::Output},
    ops, report,
    support::error::{Error, Result},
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
        let signed = ops::attest::sign(&self.release, &self.key, passphrase)?;
        self.output.show(&signed, || report::summary::signed(&signed))?;
        Ok(true)
    }
}
