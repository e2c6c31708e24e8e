use std::path::{Path, PathBuf};

use clap::Args;

use crate::{
    cli::{
        Passed,
        flags::Items,
        output::{self, Output},
    },
    format::review::Kind,
    ops, report,
    support::{error::Result, json},
};

#[derive(Args)]
pub(super) struct Review {
    /// Write the blind sheet here or, with filled sheets, the record that `--review` freezes
    #[arg(long, value_name = "FILE", required_unless_present_any = ["person", "model"])]
    out: Option<PathBuf>,
    /// Put this many items on the sheet [default: all]
    #[arg(long, value_name = "N", conflicts_with_all = ["person", "model"], value_parser = clap::value_parser!(u32).range(1..))]
    sample: Option<u32>,
    /// Take the suspects of this JSON report of `check` or `score`, the likeliest first, in place of a drawn sample
    #[arg(long, value_name = "REPORT", conflicts_with_all = ["person", "model"])]
    suspects: Option<PathBuf>,
    /// Fix the sample and its order with this seed
    #[arg(long, value_name = "N", default_value = "42")]
    sample_seed: u64,
    /// A sheet that a person filled in; repeatable
    #[arg(long, value_name = "[NAME=]FILE")]
    person: Vec<String>,
    /// A sheet that a model filled in; repeatable
    #[arg(long, value_name = "[NAME=]FILE")]
    model: Vec<String>,
    #[command(flatten)]
    items: Items,
    #[command(flatten)]
    output: Output,
}

/// A reader's name, which is the file's unless one is given, with the kind and the file.
fn reader(given: &str, kind: Kind) -> (String, Kind, PathBuf) {
    match given.split_once('=').filter(|_| !Path::new(given).exists()) {
        Some((name, file)) => (name.to_owned(), kind, file.into()),
        None => (
            Path::new(given).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            kind,
            given.into(),
        ),
    }
}

impl Review {
    pub(super) fn run(self) -> Result<Passed> {
        let items = self.items.request();
        let people = self.person.iter().map(|given| reader(given, Kind::Person));
        let sheets: Vec<_> =
            people.chain(self.model.iter().map(|given| reader(given, Kind::Model))).collect();
        let out = self.out.as_deref();
        if sheets.is_empty() {
            let size = self.sample.map_or(usize::MAX, |size| size as usize);
            let (sheet, text) = ops::review::sheet(
                &items,
                self.suspects.as_deref(),
                size,
                self.sample_seed,
                out.unwrap_or(Path::new("-")),
            )?;
            output::write(out, &text)?;
            self.output.show(&sheet, || report::summary::sheet(&sheet, &items.path))?;
        } else {
            let review = ops::review::compare(&items, &sheets, out)?;
            out.iter().try_for_each(|out| output::write(Some(out), &json::pretty(&review)))?;
            self.output.show(&review, || report::review::human(&review))?;
        }
        Ok(true)
    }
}
