use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::{Passed, flags::SuiteFlags, output::Output},
    format::{
        Document,
        summary::{ArmMessages, ArmPreview, FamilyPreview},
    },
    ops::suites,
    report,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Preview {
    /// A built-in suite's name, or a suite's folder
    suite: PathBuf,
    /// The family's number, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    family: usize,
    /// Show this arm's prompt for the family's first variant; give two to compare them
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    arm: Vec<String>,
    #[command(flatten)]
    overrides: SuiteFlags,
    #[command(flatten)]
    output: Output,
}

impl Preview {
    pub(super) fn run(self) -> Result<Passed> {
        let suites::Preview { title, family, prompts } =
            suites::preview(&self.suite, &self.overrides.overrides(), self.family, &self.arm)?;
        if prompts.is_empty() {
            let result = FamilyPreview {
                format: FamilyPreview::FORMAT,
                items: &family.items,
                contexts: &family.histories,
            };
            self.output.show(&result, || report::preview::family(&title, &family))?;
        } else {
            let item = &family.items[0];
            let arms = prompts
                .iter()
                .map(|(arm, prompt)| ArmMessages { arm: (*arm).to_owned(), messages: prompt.messages() })
                .collect();
            let result = ArmPreview { format: ArmPreview::FORMAT, id: item.id.clone(), arms };
            self.output.show(&result, || report::preview::arms(&title, item, &prompts))?;
        }
        Ok(true)
    }
}
