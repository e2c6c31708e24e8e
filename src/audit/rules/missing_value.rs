use crate::{
    audit::{Audit, Outcome, rules::Rule},
    dataset::Dataset,
    format::report::Finding,
};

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

pub(crate) fn lacks_label(dataset: &Dataset, row: usize) -> bool {
    dataset.is_labelled() && dataset.labels.get(row).is_none()
}

pub(crate) fn lacks_input(dataset: &Dataset, row: usize) -> bool {
    let is_blank = |text: &str| text.trim().is_empty();
    let no_text =
        !dataset.fields.is_empty() && dataset.fields.iter().all(|field| is_blank(field.texts.get(row)));
    no_text
        || dataset
            .choices
            .as_ref()
            .is_some_and(|choices| choices.range(row).len() < 2 || choices.of(row).any(is_blank))
}

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let dataset = audit.dataset;
    let [unlabelled, empty] = [lacks_label, lacks_input].map(|lacks| {
        (0..dataset.rows()).filter(move |&row| lacks(dataset, row)).map(|row| (row, dataset.shown(row)))
    });
    let findings = [
        audit.faulty_as("label", unlabelled, |rows| format!("the label is missing in {rows}"), RULE.help),
        audit.faulty_as(
            "input",
            empty,
            |rows| format!("the input, or an option, is missing in {rows}"),
            RULE.help,
        ),
    ];
    Ok(findings.into_iter().flatten().collect())
}
