use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{
    Passed,
    flags::Items,
    output::{self, Output},
};
use crate::{
    error::{Error, Result},
    json, report,
    review::{self, Kind, sheet},
    score::exam::Exam,
    text,
};

#[derive(Args)]
pub(super) struct Review {
    /// Write the blind sheet here or, with filled sheets, the record that `--review` freezes
    #[arg(long, value_name = "FILE", required_unless_present_any = ["person", "model"])]
    out: Option<PathBuf>,
    /// Put this many items on the sheet [default: all]
    #[arg(long, value_name = "N", conflicts_with_all = ["person", "model"], value_parser = clap::value_parser!(u32).range(1..))]
    sample: Option<u32>,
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
        let opened = self.items.open()?;
        let exam = Exam::new(&opened.dataset)?;
        let people = self.person.iter().map(|given| reader(given, Kind::Person));
        let sheets: Vec<_> =
            people.chain(self.model.iter().map(|given| reader(given, Kind::Model))).collect();
        let out = self.out.as_deref();
        if let Some(taken) = out.filter(|out| {
            out.is_file() && (sheets.is_empty() || out.extension().is_none_or(|ending| ending != "json"))
        }) {
            return Err(Error::new("the file is already there, and may hold a reader's work")
                .in_file(taken.display())
                .fix("name a new file"));
        }
        if !sheets.is_empty() {
            let review = review::Review::of(&exam, &opened.stamp, &sheets)?;
            out.iter().try_for_each(|out| output::write(Some(out), &json::pretty(&review)))?;
            return self.output.show(&review, || report::review::human(&review)).map(|()| true);
        }
        let rows = sheet::sample(
            &exam,
            &exam.rows_in(&self.items.split)?,
            self.sample.map_or(usize::MAX, |size| size as usize),
            self.sample_seed,
        );
        output::write(out, &sheet::write(&exam, &opened.stamp, &rows))?;
        let (path, release) =
            (out.unwrap_or(Path::new("-")).display().to_string(), self.items.release.display());
        let human = || {
            let next = format!("benchseal review {release} --person FILE --model FILE --out review.json");
            format!(
                "wrote {} to {path}; give each reader a copy to fill in the `label` column, then:\n\n  {next}\n",
                text::count(rows.len(), "item")
            )
        };
        let result = json::merged([
            json!({"format": crate::FORMAT}),
            json::value(&opened.stamp),
            json!({"path": path, "items": rows.len()}),
        ]);
        self.output.show(&result, || text::printable(&human())).map(|()| true)
    }
}
