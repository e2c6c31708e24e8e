use std::path::PathBuf;

use clap::Args;

use super::{Passed, flags::Items, output::Output};
use crate::{
    error::Result,
    export::{Target, export},
    text,
};

#[derive(Args)]
pub(super) struct Export {
    /// What to write
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Target,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The prompt arm [default: the protocol's first]
    #[arg(long, value_name = "NAME")]
    arm: Option<String>,
    #[command(flatten)]
    items: Items,
    #[command(flatten)]
    output: Output,
}

impl Export {
    pub(super) fn run(self) -> Result<Passed> {
        let opened = self.items.open()?;
        let exported = export(
            &opened.dataset,
            &opened.stamp,
            self.to,
            self.arm.as_deref(),
            &self.items.split,
            &self.out,
        )?;
        self.output.show(&exported, || {
            let (out, arms) = (self.out.display().to_string(), opened.dataset.arms());
            let arm = exported.arm.as_ref().map(|arm| format!(" in the arm `{arm}`")).unwrap_or_default();
            let mut lines = vec![format!(
                "wrote {} of {}{arm} to {out}",
                text::count(exported.items, "item"),
                exported.stamp.title()
            )];
            lines.extend(opened.dataset.assumed.iter().cloned());
            lines.extend(
                (self.arm.is_none() && exported.arm.is_some() && arms.len() > 1)
                    .then(|| format!("`--arm` also takes {}", arms[1..].join(", "))),
            );
            lines.push(String::new());
            lines.extend(
                exported
                    .next_steps(&self.items.release.display().to_string(), &out)
                    .iter()
                    .map(|step| format!("  {step}")),
            );
            text::printable(&(lines.join("\n") + "\n"))
        })?;
        Ok(true)
    }
}
