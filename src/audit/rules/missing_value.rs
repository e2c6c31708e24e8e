use super::Rule;
use crate::{audit::{Audit, Outcome, findings::Finding}};

pub(crate) const RULE: Rule = Rule {
    name: "missing-value",
    summary: "A row with no label or no input, where the others have them.",
    doc: "A row has no input when all its text columns are empty, or when it has fewer than two options or an empty one. \
          Such a row cannot be answered or scored, and harnesses differ in whether they drop it. One empty field beside \
          filled ones is allowed.",
    help: "fill in the values or remove the rows; check a split that is unlabelled on purpose by itself",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let (dataset, rows) = (audit.dataset, 0..audit.dataset.rows());
    let is_blank = |text: &str| text.trim().is_empty();
    let lacks_input = |&row: &usize| {
        let no_text = !dataset.fields.is_empty() && dataset.fields.iter().all(|field| is_blank(field.texts.get(row)));
        no_text || dataset.choices.as_ref().is_some_and(|choices| choices.range(row).len() < 2 || choices.of(row).any(is_blank))
    };
    let unlabelled = rows.clone().filter(|&row| dataset.is_labelled() && dataset.labels.get(row).is_none()).map(|row| (row, dataset.shown(row)));
    let empty = rows.filter(lacks_input).map(|row| (row, dataset.shown(row)));
    let findings = [
        audit.faulty(unlabelled, |rows| format!("the label is missing in {rows}"), RULE.help),
        audit.faulty(empty, |rows| format!("the input, or an option, is missing in {rows}"), RULE.help),
    ];
    Ok(findings.into_iter().flatten().collect())
}
