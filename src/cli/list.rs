use clap::Args;
use serde_json::json;

use super::{Passed, output::Output};
use crate::{
    error::Result,
    report::terminal::{BOLD, DIM, PLAIN, Page, WIDTH, wrap},
    suite::{Overrides, Suite, folder::built_in_names},
    text,
};

#[derive(Args)]
pub(super) struct List {
    #[command(flatten)]
    output: Output,
}

impl List {
    pub(super) fn run(self) -> Result<Passed> {
        let (mut page, mut listed) = (Page::default(), Vec::new());
        for name in built_in_names() {
            let suite = Suite::load(name, &Overrides::default())?;
            let items: usize = suite.splits.iter().map(|split| split.share * split.variants.len()).sum();
            let labels: Vec<&str> = suite.labels.iter().map(|label| label.name.as_str()).collect();
            page.gap()
                .add(BOLD, name)
                .line(DIM, format!("  {}  {}", text::count(items, "item"), labels.join(", ")).trim_end());
            for line in wrap(&suite.description, WIDTH - 2) {
                page.line(PLAIN, format!("  {line}"));
            }
            listed.push(json!({
                "name": name, "version": suite.version, "description": suite.description, "families": suite.families(), "items": items,
                "labels": labels, "parameters": suite.parameters.values,
            }));
        }
        self.output.show(&json!({"format": crate::FORMAT, "suites": listed}), || page.clone().finish())?;
        Ok(true)
    }
}
