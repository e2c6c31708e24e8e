use crate::{
    audit::{Audit, Outcome, rules::Rule},
    format::report::Finding,
    support::text,
};

pub(crate) const RULE: Rule = Rule {
    name: "conflicting-labels",
    summary: "The same input with different gold.",
    doc: "No model can get both rows right, so one of the labels is wrong, or the input lacks what decides it. Inputs are \
          compared as for `duplicate-item`. For multiple choice the right option's text is compared, so shuffled options \
          are no conflict. In a suite, the free-text answer counts as gold too.",
    help: "correct the labels or remove the rows; in a suite, word the fact that tells these variants apart",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let dataset = audit.dataset;
    let answer =
        |row: usize| dataset.generated.as_ref().and_then(|generated| generated.items[row].answer.as_deref());
    if !dataset.is_labelled() && (0..dataset.rows()).all(|row| answer(row).is_none()) {
        return Err("there is no label".into());
    }
    let gold = |row: usize| (dataset.labels.get(row), answer(row));
    let (mut examples, mut count) = (Vec::new(), 0);
    for rows in &audit.row_groups.repeats {
        let mut labelled = rows.iter().copied().filter(|&row| gold(row) != (None, None));
        if let Some((first, other)) =
            labelled.next().and_then(|first| Some((first, labelled.find(|&row| gold(row) != gold(first))?)))
        {
            examples.extend([first, other]);
            count += rows.len();
        }
    }
    let message = format!(
        "the gold differs between copies of {}, in {}",
        text::count(examples.len() / 2, "input"),
        text::count(count, "row")
    );
    Ok((count > 0)
        .then(|| Finding::new(message, RULE.help, count, audit.rows(examples)))
        .into_iter()
        .collect())
}
