use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Passed, flags::SuiteFlags, output::Output};
use crate::{error::Result, suite::Suite, text};

#[derive(Args)]
pub(super) struct Generate {
    /// A built-in suite's name, or a suite's folder
    suite: PathBuf,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overrides: SuiteFlags,
    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub(super) fn run(self) -> Result<Passed> {
        let suite = Suite::load(&self.suite, &self.overrides.overrides())?;
        let (items, out) = (suite.generate(&self.out)?, self.out.display().to_string());
        let result = json!({"format": crate::FORMAT, "name": suite.name, "items": items, "families": suite.families(), "path": out});
        let size = format!("{} in {}", text::count(items, "item"), text::count(suite.families(), "family"));
        self.output.show(&result, || text::printable(&format!("wrote {size} to {out}, unchecked\n")))?;
        Ok(true)
    }
}
