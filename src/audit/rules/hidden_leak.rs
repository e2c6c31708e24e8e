use aho_corasick::AhoCorasick;
use indexmap::IndexSet;
use rayon::prelude::*;

use crate::{
    audit::{Audit, Outcome, rules::Rule},
    dataset::{Dataset, RECORD_BREAK},
    format::report::Finding,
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
    let leaks: Vec<Result<_>> = (0..dataset.rows()).into_par_iter().map(|row| leak(dataset, row)).collect();
    let leaks = leaks.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten();
    Ok(Vec::from_iter(audit.faulty(leaks, |rows| format!("hidden material is visible in {rows}"), RULE.help)))
}

/// From this many secrets on, one pass over the text for all of them is faster than one for each.
const MANY_SECRETS: usize = 32;

fn leak(dataset: &Dataset, row: usize) -> Result<Option<(usize, String)>> {
    let secrets = secrets(dataset, row);
    let finder = (secrets.len() >= MANY_SECRETS).then(|| AhoCorasick::new(&secrets).ok()).flatten();
    for (part, text) in shown(dataset, row)? {
        let text = text::fold(&text);
        let found = match &finder {
            Some(finder) => {
                let mut found = finder.find_overlapping_iter(&text);
                found
                    .find(|found| text::stands_alone(&text, found.range()))
                    .map(|found| &secrets[found.pattern()])
            }
            None => secrets.iter().find(|secret| text::has_phrase(&text, secret)),
        };
        if let Some(secret) = found {
            return Ok(Some((row, format!("{part} shows: {secret}"))));
        }
    }
    Ok(None)
}

/// A row's hidden values, and their sentences, folded.
fn secrets(dataset: &Dataset, row: usize) -> Vec<String> {
    let mut values: Vec<String> = match &dataset.generated {
        Some(generated) => {
            let may_show = |field: &str| generated.suite.invariants.shown.iter().any(|shown| shown == field);
            let is_secret = |path: &str| {
                path.strip_prefix("hidden.")
                    .and_then(|rest| rest.split(['.', '[']).next())
                    .is_some_and(|field| !may_show(field))
            };
            let leaves = generated.items[row].leaves().into_iter().filter(|(path, _)| is_secret(path));
            leaves.map(|(_, leaf)| text::fold(&json::flatten(leaf))).collect()
        }
        None => dataset
            .hidden
            .iter()
            .flat_map(|field| field.texts.get(row).split(RECORD_BREAK))
            .map(text::fold)
            .collect(),
    };
    values.retain(|value| value.chars().count() >= 4);
    let sentences =
        values.iter().flat_map(|value| value.split(". ")).map(|sentence| sentence.trim_end_matches('.'));
    let sentences = sentences.filter(|sentence| sentence.split(' ').count() >= 6);
    let all: IndexSet<&str> = values.iter().map(String::as_str).chain(sentences).collect();
    all.into_iter().map(str::to_owned).collect()
}

/// Each thing that a model sees of a row before the second turn: its name and its text.
fn shown(dataset: &Dataset, row: usize) -> Result<Vec<(String, String)>> {
    let mut shown = vec![("the input".to_owned(), dataset.shown(row))];
    shown.extend(dataset.context(row).map(|context| ("the context".to_owned(), context.to_owned())));
    if let Some(protocol) = dataset.protocol.as_ref().filter(|_| dataset.generated.is_some()) {
        for arm in protocol.arms.iter().filter(|arm| !arm.reveals) {
            shown.push((format!("the arm `{}`", arm.name), dataset.prompt(protocol, arm, row)?.text()));
        }
    }
    Ok(shown)
}
