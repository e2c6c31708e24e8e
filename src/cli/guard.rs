//! Claiming the files that the arguments name, before a command does anything.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use crate::{
    release::bag::expect_outside,
    support::{
        claims,
        error::{Error, Result},
    },
};

/// The arguments that name something to write.
const WRITTEN: [&str; 4] = ["out", "output", "root", "dir"];

pub(super) fn claim_files(arguments: &ArgMatches) -> Result<()> {
    claims::enforce();
    let values = |id: &str| {
        let given = arguments.try_get_raw(id).ok().flatten().into_iter().flatten();
        given.map(Path::new).filter(|path| *path != Path::new("-")).collect::<Vec<_>>()
    };
    for path in WRITTEN.into_iter().flat_map(values) {
        expect_outside(path)?;
        claims::output(path)?;
    }
    if WRITTEN.into_iter().flat_map(values).any(Path::is_file) {
        crate::ops::settings::protect_usual()?;
    }
    // A key that this run turns out not to need is an input all the same.
    ["identity", "key", "include", "train"].into_iter().flat_map(values).try_for_each(claims::input)?;
    values("out").into_iter().try_for_each(|out| expect_apart(out, &values("output")))
}

fn expect_apart(out: &Path, reports: &[&Path]) -> Result<()> {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| PathBuf::from(path));
    if reports.iter().any(|report| absolute(report) == absolute(out)) {
        let message = format!("the report would replace {}, which `--out` writes", out.display());
        return Err(Error::new(message).fix("give `--output` another file, or leave it out"));
    }
    Ok(())
}
