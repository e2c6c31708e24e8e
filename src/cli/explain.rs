use clap::Args;

use crate::{
    audit::rules::{self, RULES, Rule},
    cli::{Passed, output::Output},
    format::{Document, summary::RuleList},
    report::terminal::{BOLD, PLAIN, Page, wrap},
    support::error::Result,
};

#[derive(Args)]
pub(super) struct Explain {
    /// The rule. Without one, all are listed
    rule: Option<String>,
    /// Print every rule's documentation, as the rules page has it
    #[arg(long, conflicts_with = "rule")]
    all: bool,
    #[command(flatten)]
    output: Output,
}

fn manual(rule: &Rule) -> String {
    wrap(&rule.manual(), 110).join("\n") + "\n"
}

impl Explain {
    pub(super) fn run(self) -> Result<Passed> {
        if let Some(rule) = self.rule.as_deref().map(rules::named).transpose()? {
            return self.output.show(&rule.described(), || manual(rule)).map(|()| true);
        }
        let human = || {
            if self.all {
                let head = "# Rules\n\nThis page is the output of `benchseal explain --all`. [The gate](gate.md) describes the probes and their statistics.\n";
                return RULES.iter().fold(head.to_owned(), |page, rule| page + "\n" + &manual(rule));
            }
            let mut page = Page::default();
            let rows = RULES.iter().map(|rule| {
                (PLAIN, vec![rule.name.to_owned(), rule.level.name().to_owned(), rule.summary.to_owned()])
            });
            page.table(0, &rows.collect::<Vec<_>>()).gap().line(BOLD, "`benchseal explain RULE` says more.");
            page.finish()
        };
        let rules = RULES.iter().map(|rule| rule.described()).collect();
        self.output.show(&RuleList { format: RuleList::FORMAT, rules }, human)?;
        Ok(true)
    }
}
