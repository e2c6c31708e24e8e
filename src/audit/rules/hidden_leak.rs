use rayon::prelude::*;

use crate::{
    audit::{Audit, Outcome, rules::Rule},
    dataset::RECORD_BREAK,
    format::report::Finding,
    protocol::prompt,
    support::{error::Result, json, text},
};

pub(crate) const RULE: Rule = Rule {
    name: "hidden-leak",
    summary: "Hidden material in the input, the context or a first prompt.",
    doc: "What is `hidden` is for a later turn, and an item that shows it earlier tests nothing. Each hidden value of four \
          characters or more, and each of its sentences of six words or more, is looked for in the input, in the context \
          and in every arm's first prompt, after folding case and white space. A suite lists the hidden fields that may \
          show under `invariants.shown`. For other data, name the columns with `--hidden`.",
    help: "take the material out of the first turn, or declare that it may be shown",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let dataset = audit.dataset;
    if dataset.hidden.is_empty() {
        return Err("nothing is hidden".into());
    }
    let leak = |row: usize| -> Result<Option<(usize, String)>> {
        let mut shown = vec![("the input".to_owned(), dataset.shown(row))];
        shown.extend(dataset.context(row).map(|context| ("the context".to_owned(), context.to_owned())));
        let mut values: Vec<String> = dataset
            .hidden
            .iter()
            .flat_map(|field| field.texts.get(row).split(RECORD_BREAK))
            .map(str::to_owned)
            .collect();
        if let Some(generated) = &dataset.generated {
            let (suite, item) = (&generated.suite, &generated.items[row]);
            let is_secret = |path: &str| {
                path.strip_prefix("hidden.").is_some_and(|rest| {
                    !suite.invariants.shown.iter().any(|field| rest.split(['.', '[']).next() == Some(field))
                })
            };
            values = item
                .leaves()
                .into_iter()
                .filter(|(path, _)| is_secret(path))
                .map(|(_, leaf)| json::flatten(leaf))
                .collect();
            for (protocol, arm) in suite
                .protocol
                .iter()
                .flat_map(|protocol| protocol.arms.iter().map(move |arm| (protocol, arm)))
            {
                let rendered = prompt::render(protocol, arm, &suite.labels, item, generated.history(item))?;
                shown.extend((!arm.reveals).then(|| (format!("the arm `{}`", arm.name), rendered.text())));
            }
        }
        let values: Vec<String> =
            values.iter().map(|value| text::fold(value)).filter(|value| value.chars().count() >= 4).collect();
        let sentences = values
            .iter()
            .flat_map(|value| value.split(". "))
            .map(|sentence| sentence.trim_end_matches('.'))
            .filter(|sentence| sentence.split(' ').count() >= 6);
        let secrets: Vec<&str> = values.iter().map(String::as_str).chain(sentences).collect();
        Ok(shown.iter().find_map(|(part, text)| {
            let text = text::fold(text);
            secrets
                .iter()
                .find(|secret| text::has_phrase(&text, secret))
                .map(|secret| (row, format!("{part} shows: {secret}")))
        }))
    };
    let leaks = (0..dataset.rows())
        .into_par_iter()
        .map(leak)
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<Vec<_>>>()?;
    Ok(audit
        .faulty(
            leaks.into_iter().flatten(),
            |rows| format!("hidden material is visible in {rows}"),
            RULE.help,
        )
        .into_iter()
        .collect())
}
