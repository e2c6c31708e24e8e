use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Passed, flags::SuiteFlags, output::Output};
use crate::{
    error::{Error, Result},
    generate::{Generator, Secrets, prompt},
    report,
    suite::Suite,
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
        let suite = Suite::load(&self.suite, &self.overrides.overrides())?;
        if !(1..=suite.families()).contains(&self.family) {
            return Err(Error::new(format!("there is no family {}", self.family))
                .fix(format!("choose from 1 to {}, or raise `--families`", suite.families())));
        }
        let (family, title) = (
            Generator::new(&suite, &Secrets::new()).family(self.family - 1)?,
            format!("{}, family {}", suite.name, self.family),
        );
        if self.arm.is_empty() {
            let result =
                json!({"format": crate::FORMAT, "items": family.items, "contexts": family.histories});
            return self.output.show(&result, || report::preview::family(&title, &family)).map(|()| true);
        }
        if self.arm.len() > 3 {
            return Err(Error::new("at most three arms fit side by side").fix("name fewer"));
        }
        let protocol = suite
            .protocol
            .as_ref()
            .ok_or_else(|| Error::new("the suite has no prompt arms").fix("add a protocol.yaml beside it"))?;
        let (item, mut prompts) = (&family.items[0], Vec::new());
        for name in &self.arm {
            prompts.push((
                name.as_str(),
                prompt::render(protocol, protocol.arm(name)?, &suite.labels, item, family.histories.first())?,
            ));
        }
        let arms: Vec<_> = prompts
            .iter()
            .map(|(name, prompt)| json!({"arm": name, "messages": prompt.messages()}))
            .collect();
        self.output.show(&json!({"format": crate::FORMAT, "id": item.id, "arms": arms}), || {
            report::preview::arms(&title, item, &prompts)
        })?;
        Ok(true)
    }
}
