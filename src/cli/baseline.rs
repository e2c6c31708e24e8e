use std::path::PathBuf;

use clap::Args;

use super::{Passed, flags::Items, output};
use crate::{
    error::{Error, Result},
    json,
    score::{baseline, exam::Exam},
};

#[derive(Args)]
pub(super) struct Baseline {
    /// majority, lexical, cue-overlap, gold, or one that the protocol declares
    #[arg(long)]
    kind: Option<String>,
    /// Write the predictions, as JSON Lines, to this file and not to standard output
    #[arg(long, alias = "out", value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    items: Items,
}

impl Baseline {
    pub(super) fn run(self) -> Result<Passed> {
        let opened = self.items.open()?;
        let (exam, mut lines) = (Exam::new(&opened.dataset)?, Vec::new());
        let kind = self.kind.ok_or_else(|| {
            let kinds: String =
                baseline::kinds(&exam).iter().map(|(name, about)| format!("\n{name}: {about}")).collect();
            Error::new("no baseline is named").fix(format!("give `--kind` one of these scripts:{kinds}"))
        })?;
        baseline::predict(&exam, &opened.stamp, &kind, &exam.rows_in(&self.items.split)?)?
            .iter()
            .for_each(|line| json::push_line(&mut lines, line));
        output::write(self.output.as_deref(), &String::from_utf8_lossy(&lines)).map(|()| true)
    }
}
