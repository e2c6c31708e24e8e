use clap::Args;

use crate::{
    cli::{Passed, output::Output},
    ops, report,
    support::error::Result,
};

#[derive(Args)]
pub(super) struct List {
    #[command(flatten)]
    output: Output,
}

impl List {
    pub(super) fn run(self) -> Result<Passed> {
        let list = ops::suites::list()?;
        self.output.show(&list, || report::summary::suites(&list))?;
        Ok(true)
    }
}
