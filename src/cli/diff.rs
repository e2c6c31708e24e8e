use std::path::PathBuf;

use clap::Args;

use super::{
    Passed,
    flags::Identity,
    output::{Format, Output, WITH_HTML},
};
use crate::{
    error::Result,
    release::{diff::Difference, open::Opened},
    report::{self, terminal::Page},
    suite::Overrides,
};

#[derive(Args)]
pub(super) struct Diff {
    /// The earlier release, generated folder or suite
    #[arg(value_name = "A")]
    old: PathBuf,
    /// The later one
    #[arg(value_name = "B")]
    new: PathBuf,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    output: Output<WITH_HTML>,
}

impl Diff {
    pub(super) fn run(self) -> Result<Passed> {
        let keys = self.identity.keys()?;
        let [old, new] = [&self.old, &self.new].map(|path| Opened::at(path, &Overrides::default(), &keys));
        let difference = Difference::between(&old?.side(), &new?.side(), &[]);
        self.output.show_as(&difference, |format| {
            if format == Format::Html {
                return report::html::diff::render(
                    &difference,
                    &format!("{} → {}", self.old.display(), self.new.display()),
                );
            }
            let mut page = Page::default();
            report::diff::human(&mut page, &difference);
            page.finish()
        })?;
        Ok(difference.identical)
    }
}
