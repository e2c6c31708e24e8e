use crate::{
    audit::{Audit, Outcome, rules::Rule, split_counts},
    format::{
        columns::Task,
        report::{Finding, Level},
    },
    support::text,
};

pub(crate) const RULE: Rule = Rule {
    name: "class-balance",
    summary: "Skewed classes.",
    doc: "If a suite declares `invariants.shares`, it is an error for a split to miss them by a whole item (in format 2, a \
          whole family). Without declared shares, the rule warns when always answering the largest class would reach a \
          skill of 0.20 in plain accuracy (60% with two classes), or when the largest class is over ten times the \
          smallest. Where rows have several labels, it names each label that is in under 1% of the rows or in over 90%.",
    help: "even out the classes, or report balanced accuracy or macro F1 beside that baseline",
    find: Some(find),
    ..Rule::ERROR
};

/// The labels of a multi-label task that nearly all rows have, or lack.
fn one_sided(audit: &Audit<'_>) -> Option<Finding> {
    let (dataset, rows) = (audit.dataset, audit.dataset.labels.filled());
    let mut sizes = dataset.class_counts(&(0..dataset.rows()).collect::<Vec<_>>());
    sizes.retain(|_, size| *size * 100 < rows || *size * 10 > rows * 9);
    let message = format!(
        "each of these labels is in under 1% of the rows or in over 90%: {}",
        text::names(sizes.keys())
    );
    let finding = Finding::new(
        message,
        "add rows with the rare side of each, or report F1 for each label",
        sizes.values().sum(),
        Vec::new(),
    );
    (!sizes.is_empty()).then(|| finding.at_most(Level::Warning))
}

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let dataset = audit.dataset;
    if dataset.task == Task::MultiLabel {
        return Ok(one_sided(audit).into_iter().collect());
    } else if dataset.labels.filled() == 0 || !dataset.has_classes() {
        return Err("there are no classes".into());
    }
    if let Some((shares, place)) =
        dataset.generated.as_ref().and_then(|generated| generated.suite.invariants.shares.as_ref())
    {
        // Format 2 deals labels to whole families.
        let variants = dataset
            .generated
            .iter()
            .flat_map(|generated| &generated.suite.splits)
            .map(|split| split.variants.len());
        let slack = 0.999 * variants.max().filter(|_| dataset.is_of_format_2()).unwrap_or(1) as f64;
        for (split, counts) in split_counts(dataset) {
            let expected = shares.iter().map(|share| share * counts.rows as f64);
            if let Some(((label, count), expected)) = counts
                .labels
                .iter()
                .zip(expected)
                .find(|&((_, &count), expected)| (count as f64 - expected).abs() > slack)
            {
                let message = format!(
                    "`{label}` has {count} of the {} of `{split}`, where its declared share is {expected:.0}",
                    text::count(counts.rows, "item")
                );
                return Ok(vec![
                    Finding::new(
                        message,
                        "check that each variant's facts lead to the label that it is meant to have",
                        counts.rows,
                        Vec::new(),
                    )
                    .of_kind("share")
                    .citing(place),
                ]);
            }
        }
        return Ok(Vec::new());
    }
    let mut sizes: Vec<(usize, &String)> = dataset
        .labels
        .counts()
        .into_iter()
        .zip(&dataset.labels.names)
        .filter(|(size, _)| *size > 0)
        .collect();
    sizes.sort_by_key(|(size, _)| *size);
    let ((least, rarest), (most, commonest)) = (sizes[0], sizes[sizes.len() - 1]);
    let (majority, chance) = (most as f64 / dataset.labels.filled() as f64, 1.0 / sizes.len() as f64);
    let [rarest, commonest] = [rarest, commonest].map(|label| text::clip(label, 60));
    let message = match sizes.len() {
        1 => format!("every label is `{commonest}`, so always answering it scores 1.00"),
        _ => format!(
            "always answering `{commonest}` scores {majority:.2} against {chance:.2} for even classes; it has {}, and `{rarest}` has {}",
            text::count(most, "row"),
            text::number(least)
        ),
    };
    let is_skewed = majority - chance >= 0.2 * (1.0 - chance) - 1e-9 || most > least * 10;
    Ok(is_skewed
        .then(|| Finding::new(message, RULE.help, most, Vec::new()).at_most(Level::Warning))
        .into_iter()
        .collect())
}
