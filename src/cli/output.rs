//! `--format` and `--output`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum};
use serde::Serialize;

use crate::{
    disk,
    error::{Error, Result},
    json,
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Human,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Output {
    /// How to write the result
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Write the result to this file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub(super) fn show(&self, result: &impl Serialize, human: impl FnOnce() -> String) -> Result<()> {
        write(
            self.output.as_deref(),
            &if self.format == Format::Json { json::pretty(result) } else { human() },
        )
    }
}

/// Writes to the file, or else to standard output, where a closed pipe is no failure.
pub(super) fn write(file: Option<&Path>, text: &str) -> Result<()> {
    // Only text for people has styles, and users' own escapes were spelled out in it.
    let plain = || {
        if text.contains('\x1b') { anstream::adapter::strip_str(text).to_string() } else { text.to_owned() }
    };
    if let Some(file) = file.filter(|file| *file != Path::new("-")) {
        return crate::release::bag::expect_outside(file)
            .and_then(|()| disk::replace(file, plain().as_bytes()));
    }
    let written = match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => io::stdout().write_all(plain().as_bytes()),
        _ => anstream::stdout().write_all(text.as_bytes()),
    };
    match written.and_then(|()| io::stdout().flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::io("write to", Path::new("standard output"), &cause))
        }
        _ => Ok(()),
    }
}
