use rayon::prelude::*;

use crate::{
    audit::{Audit, Outcome, rules::Rule},
    dataset::RECORD_BREAK,
    format::report::Finding,
    support::english,
};

pub(crate) const RULE: Rule = Rule {
    name: "render-defect",
    summary: "Traces of a template in the text.",
    doc: "An unfilled `{{ name }}`, a wrong article (\"a aisle\", \"an user\") or a doubled word (\"the the\") tells a reader \
          that nobody read the item, and can mark one variant. In a suite, any doubled word counts, and so does the gap \
          that an empty slot leaves: two spaces, a space before punctuation, or empty brackets.",
    help: "mend the wording; the filter `a` picks the article, as in `{{ seat | a }}`",
    find: Some(find),
    ..Rule::ERROR_IN_SUITE
};

/// Words that follow "a" when it is a letter or a variable, and not an article.
const AFTER_LETTER: &[&str] = &[
    "and", "or", "is", "are", "in", "of", "on", "as", "at", "if", "it", "into", "equals", "also", "after",
    "else", "um", "uh", "e", "o", "un", "una", "el",
];
const NEVER_DOUBLED: &[&str] = &["the", "a", "an", "of", "and", "with"];
const OFTEN_DOUBLED: &[&str] =
    &["had", "that", "very", "no", "so", "bye", "ha", "is", "her", "really", "many"];

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let (dataset, is_suite) = (audit.dataset, audit.dataset.generated.is_some());
    let in_contexts: Vec<Option<String>> = dataset
        .contexts
        .iter()
        .flat_map(|(texts, _)| (0..texts.len()).map(|at| defect(texts.get(at), is_suite)))
        .collect();
    let of_row = |row: usize| {
        let own = match &dataset.generated {
            Some(generated) => {
                generated.items[row].leaves().iter().find_map(|(_, leaf)| defect(leaf.as_str()?, true))
            }
            None => dataset
                .fields
                .iter()
                .map(|field| field.texts.get(row))
                .chain(dataset.choices.iter().flat_map(|choices| choices.of(row)))
                .find_map(|text| defect(text, false)),
        };
        Some((row, own.or_else(|| in_contexts[dataset.contexts.as_ref()?.1.get(row)?].clone())?))
    };
    let faults: Vec<(usize, String)> = (0..dataset.rows()).into_par_iter().filter_map(of_row).collect();
    let first = faults.first().map(|(_, defect)| defect.clone()).unwrap_or_default();
    Ok(audit
        .faulty(faults, |rows| format!("the text has a defect in {rows}, such as {first}"), RULE.help)
        .into_iter()
        .collect())
}

fn defect(text: &str, is_suite: bool) -> Option<String> {
    let quote = |kind: &str, at: usize| {
        let around = &text[text.floor_char_boundary(at.saturating_sub(25))..text.ceil_char_boundary(at + 35)];
        format!("{kind}: \"…{}…\"", around.replace(RECORD_BREAK, " ").replace(['\r', '\n'], " "))
    };
    let is_placeholder = |&(at, _): &(usize, &str)| {
        let inside = text[at + 2..text.ceil_char_boundary(at + 60)]
            .split_once("}}")
            .map_or("", |(inside, _)| inside.trim());
        inside.len() > 2
            && inside.starts_with(char::is_alphabetic)
            && inside.chars().all(|letter| letter.is_alphanumeric() || "_. |".contains(letter))
    };
    if let Some((at, _)) = text.match_indices("{{").find(is_placeholder) {
        return Some(quote("an unfilled placeholder", at));
    }
    if let Some(at) = is_suite.then(|| gap(text)).flatten() {
        return Some(quote("an empty slot", at));
    }
    let mut before = "";
    for word in text.split(' ') {
        let bare = || word.trim_end_matches([',', '.', ';', ':', '!', '?']);
        let is_plain =
            || bare().len() > 1 && bare().bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'-');
        let is_doubled = !before.is_empty() && word.starts_with(before) && before == bare();
        let kind = match before {
            _ if is_doubled
                && (NEVER_DOUBLED.contains(&before)
                    || (is_suite && is_plain() && !OFTEN_DOUBLED.contains(&before))) =>
            {
                Some("a doubled word")
            }
            // "an historic" is some writers' own choice.
            "a" | "an"
                if is_plain()
                    && !AFTER_LETTER.contains(&bare())
                    && !word.starts_with('h')
                    && english::article(word) != before =>
            {
                Some("a wrong article")
            }
            _ => None,
        };
        if let Some(kind) = kind {
            return Some(quote(kind, word.as_ptr().addr() - text.as_ptr().addr()));
        }
        before = word;
    }
    None
}

/// Where an empty value seems to have been printed. Indented lines and tables keep their spaces.
fn gap(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    bytes.windows(3).enumerate().position(|(at, run)| match run {
        [before, b' ', b' '] => {
            before.is_ascii_lowercase() && bytes.get(at + 3).is_some_and(u8::is_ascii_lowercase)
        }
        [before, b' ', b',' | b'.' | b';'] => {
            before.is_ascii_alphanumeric() && bytes.get(at + 3).is_none_or(u8::is_ascii_whitespace)
        }
        other => other == b" ()",
    })
}
