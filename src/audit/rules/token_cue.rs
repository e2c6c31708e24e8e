use crate::{
    audit::{Audit, Outcome, cues, rules::Rule},
    format::report::Finding,
    support::text,
};

pub(crate) const RULE: Rule = Rule {
    name: "token-cue",
    summary: "A single token goes with a label.",
    doc: "Every token of every field, punctuation included, gets an exact test of whether it goes with a class more often \
          than chance. Rows of one group that agree count once, and the significance level is corrected for the size of \
          the vocabulary. For options, a token's coverage is how often it is in exactly one option, and its productivity \
          is how often that option is the right one (or a wrong one, if the token marks those). This finds a cue that is \
          too rare to lift a probe's score.",
    help: "use each cue in the other classes as well, or reword the rows that hold it",
    find: Some(find),
    ..Rule::WARNING
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let samples = audit.samples()?;
    let views: Vec<_> = samples
        .iter()
        .filter(|sample| !sample.is_obvious)
        .flat_map(|sample| sample.parts.iter().map(move |view| (sample, view)))
        .collect();
    let mut findings = Vec::new();
    for &(sample, view) in &views {
        let found = cues::find(audit, sample, view, audit.thresholds.significance / views.len() as f64);
        if found.cues.is_empty() {
            continue;
        }
        let inside = sample
            .subset
            .as_ref()
            .map(|subset| format!("where {}, ", text::clip(subset, 80)))
            .unwrap_or_default();
        let message = format!(
            "{inside}the gold goes with {} of `{}`, in {}: {}",
            text::count(found.tokens, "token"),
            view.name,
            text::count(found.rows.len(), "row"),
            cues::quoted(&found)
        );
        let finding =
            Finding::new(message, RULE.help, found.rows.len(), cues::locations(audit, &found, &view.name))
                .on(&view.name);
        findings.push(Finding {
            cues: found.cues,
            rows: found.rows,
            subset: sample.subset.clone(),
            ..finding
        });
    }
    Ok(findings)
}
