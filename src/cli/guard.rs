//! Refusing, before a command does anything, to write over what it reads or what is frozen.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use crate::{
    release::bag::expect_outside,
    support::error::{Error, Result},
};

/// The arguments that name something to write.
const WRITTEN: [&str; 4] = ["out", "output", "root", "dir"];
/// A report may replace the baseline that it was compared with.
const MAY_BE_REPLACED: &str = "baseline";

/// One name for a path, whether or not it exists.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn expect_harmless(arguments: &ArgMatches) -> Result<()> {
    let values = |id: &str| {
        let given = arguments.try_get_raw(id).ok().flatten().into_iter().flatten();
        given.map(Path::new).filter(|path| *path != Path::new("-")).collect::<Vec<_>>()
    };
    let others =
        arguments.ids().map(clap::Id::as_str).filter(|id| !WRITTEN.contains(id) && *id != MAY_BE_REPLACED);
    // Groups of arguments list the ids of their members, and no values.
    let read: Vec<PathBuf> = others
        .filter(|id| id.starts_with(char::is_lowercase))
        .flat_map(values)
        // A reader's sheet may be given as NAME=FILE.
        .flat_map(|path| {
            [
                path,
                path.to_str().and_then(|text| text.split_once('=')).map_or(path, |(_, file)| Path::new(file)),
            ]
        })
        .filter(|path| path.exists())
        .map(identity)
        .collect();
    for path in WRITTEN.into_iter().flat_map(values) {
        expect_outside(path)?;
        let own = identity(path);
        // A `.json` or `.txt` file in a folder of data may be an earlier report, which is there to be replaced.
        let is_among_data = || {
            let is_table = own.extension().is_some_and(|ending| {
                ["jsonl", "csv", "tsv", "parquet", "gz"].iter().any(|data| ending == *data)
            });
            is_table && values("paths").into_iter().any(|folder| own.starts_with(identity(folder)))
        };
        if path.is_file() && (read.contains(&own) || is_among_data()) {
            return Err(Error::new(format!(
                "{} is an input of this command, and would be lost",
                path.display()
            ))
            .fix("write to another file"));
        }
    }
    for (out, report) in values("out")
        .into_iter()
        .flat_map(|out| values("output").into_iter().map(move |report| (out, report)))
    {
        let is_its_file = || {
            values("paths").iter().any(|input| {
                input.file_name() == report.file_name()
                    || report.file_name().is_some_and(|name| input.join(name).exists())
            })
        };
        if identity(out) == identity(report) || (identity(report).starts_with(identity(out)) && is_its_file())
        {
            return Err(Error::new(format!(
                "the report would replace {}, which `--out` writes",
                report.display()
            ))
            .fix("give `--output` another file, or leave it out"));
        }
    }
    Ok(())
}
