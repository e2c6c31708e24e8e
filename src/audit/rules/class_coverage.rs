use crate::{
    audit::{Audit, Outcome, rules::Rule, split_counts},
    format::report::Finding,
    support::{english, text},
};

pub(crate) const RULE: Rule = Rule {
    name: "class-coverage",
    summary: "A declared label with no rows, or a label that was not declared.",
    doc: "A class that never occurs, overall or in one split, cannot be tested: a model that never predicts it loses \
          nothing. Classes are declared by a suite's `labels`, or with `--labels A,B,C`.",
    help: "add rows of the class, or remove it from the labels",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let (dataset, declared) = (audit.dataset, audit.dataset.declared.len());
    if declared == 0 {
        return Err("no labels are declared".into());
    }
    let (totals, splits) = (dataset.labels.counts(), split_counts(dataset));
    let labelled = || {
        splits
            .iter()
            .enumerate()
            .filter(|(at, _)| !dataset.unlabelled_splits.contains(at))
            .map(|(_, split)| split)
    };
    let mut gaps = Vec::new();
    for (class, label) in dataset.declared.iter().enumerate() {
        let empty: Vec<_> =
            labelled().filter(|(_, counts)| counts.labels[class] == 0).map(|(name, _)| name).collect();
        if totals[class] == 0 {
            gaps.push(format!("`{}` has no rows", label.name));
        } else if !empty.is_empty() {
            gaps.push(format!("`{}` has no rows in {}", label.name, text::names(empty)));
        }
    }
    gaps.truncate(12);
    let missing = (!gaps.is_empty()).then(|| {
        Finding::new(format!("the class {}", english::list(&gaps, "and")), RULE.help, 0, Vec::new())
    });
    let missing = missing.map(|finding| {
        dataset
            .generated
            .iter()
            .fold(finding, |finding, generated| finding.citing(&generated.suite.gold.place))
    });
    let strays = (0..dataset.rows())
        .filter(|&row| dataset.labels.get(row).is_some_and(|class| class >= declared))
        .map(|row| (row, dataset.shown(row)));
    let message = |rows: &str| {
        format!(
            "the label is not a declared one in {rows}: {}",
            text::names(dataset.labels.names.iter().skip(declared))
        )
    };
    Ok(missing
        .into_iter()
        .chain(audit.faulty_as("undeclared", strays, message, "correct the labels, or declare them"))
        .collect())
}
