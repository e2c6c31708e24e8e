use crate::{
    audit::{
        Audit, Outcome,
        probe_result::ProbeResult,
        probe_set::{CHOICES, ProbeSet},
        rules::Rule,
        target::Target,
    },
    stats::skill::UNTRAINED,
    support::text,
};

pub(crate) const RULE: Rule = Rule {
    name: "length-cue",
    summary: "The label is predictable from length.",
    doc: "For each field, the probe sees only its number of characters, and looks for a trend, with at most one range of \
          lengths for each class. For multiple choice, one probe picks the longest option and one the shortest. Right \
          answers that were written with care and wrong ones that were dashed off differ in this way. Opposite trends in \
          two subsets can cancel out; `--by` uncovers them.",
    help: "match the lengths across labels, or across the options of a row",
    measure: Some(measure),
    reads_rows: true,
    ..Rule::ERROR
};

fn measure(audit: &Audit<'_>, sample: &ProbeSet) -> Outcome<ProbeResult> {
    let length = |words: &str| text::length(words.trim());
    if let Some(choices) = &audit.dataset.choices {
        let by = |model, sign: f32| {
            let lengths = sample
                .rows
                .iter()
                .flat_map(|&row| choices.probed_texts(row))
                .map(|option| sign * length(option) as f32);
            sample.measure(
                CHOICES,
                model,
                &format!("taking the {model} option"),
                sample.best_options(lengths),
                UNTRAINED,
            )
        };
        return Ok(vec![by("longest", 1.0), by("shortest", -1.0)]);
    }
    let probe = |field: &crate::dataset::Field| {
        let lengths: Vec<f64> = sample.rows.iter().map(|&row| length(field.texts.get(row)) as f64).collect();
        Target::own(sample).by_number(
            &field.name,
            "length",
            &format!("the length of `{}`", field.name),
            &lengths,
        )
    };
    Ok(audit.dataset.fields.iter().map(probe).collect())
}
