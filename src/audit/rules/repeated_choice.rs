use super::Rule;
use crate::{audit::{Audit, Outcome, findings::Finding}, text};

pub(crate) const RULE: Rule = Rule {
    name: "repeated-choice",
    summary: "Two equal options in a row.",
    doc: "If the repeated option is the right one, a correct answer can be marked wrong; if not, the row is easier than it \
          looks. White space is folded, but case counts: `SS` and `Ss` are different genotypes.",
    help: "replace one of the two options",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let choices = audit.dataset.choices.as_ref().ok_or("there are no options")?;
    let repeated = |row| {
        let mut options: Vec<String> = choices.of(row).map(text::squeeze).filter(|option| !option.is_empty()).collect();
        options.sort_unstable();
        options.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| (row, format!("twice: {}", pair[0])))
    };
    let faults = (0..audit.dataset.rows()).filter_map(repeated);
    Ok(audit.faulty(faults, |rows| format!("an option is repeated in {rows}"), RULE.help).into_iter().collect())
}
