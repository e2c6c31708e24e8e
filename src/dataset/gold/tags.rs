//! A tag for each token.

use serde_json::Value;

use crate::{
    dataset::{
        Dataset, Field, RECORD_BREAK,
        column::{Categorical, key},
        flaw::Fault,
    },
    support::text,
    tabular::literal,
};

/// How many rows show which field holds the tokens.
const SAMPLE: usize = 1000;
/// Text with more different words than this is no sequence of tags.
const MOST_TAGS: usize = 500;

/// A list's elements, or the words of a text.
pub(crate) fn elements(cell: &str) -> Vec<String> {
    match literal::parse(cell) {
        Some(Value::Array(list)) if !cell.contains(RECORD_BREAK) => list.iter().map(key).collect(),
        _ if cell.contains(RECORD_BREAK) => cell.split(RECORD_BREAK).map(str::to_owned).collect(),
        _ => cell.split_whitespace().map(str::to_owned).collect(),
    }
}

/// The field whose length most often is that of the tags, and in what share of the rows.
fn tokens<'a>(dataset: &'a Dataset, typed: &Categorical) -> Option<(&'a Field, f64)> {
    let rows = (0..dataset.rows()).filter_map(|row| Some((row, elements(typed.name(row)?).len())));
    let rows: Vec<(usize, usize)> = rows.take(SAMPLE).collect();
    let share = |field: &Field| {
        let fitting =
            rows.iter().filter(|&&(row, tags)| tags > 1 && elements(field.texts.get(row)).len() == tags);
        fitting.count() as f64 / rows.len().max(1) as f64
    };
    dataset.fields.iter().rev().map(|field| (field, share(field))).max_by(|a, b| a.1.total_cmp(&b.1))
}

pub(super) fn fit_tokens(dataset: &Dataset, typed: &Categorical) -> bool {
    let all: Vec<String> = typed.names.iter().take(SAMPLE).flat_map(|name| elements(name)).collect();
    let distinct = all.iter().collect::<foldhash::HashSet<_>>().len();
    distinct <= MOST_TAGS
        && distinct * 3 <= all.len()
        && tokens(dataset, typed).is_some_and(|(_, share)| share > 0.5)
}

/// A tag's place in its entity, and the entity's type. The place is a letter of BIOES, so `L`, `U` and `M` become `E`,
/// `S` and `I`.
fn parts(tag: &str) -> Option<(char, &str)> {
    let (place, kind) = tag.split_once(['-', '_']).unwrap_or((tag, ""));
    let place = ["B", "I", "E", "S", "L", "U", "M"].iter().position(|letter| *letter == place)?;
    Some((['B', 'I', 'E', 'S', 'E', 'S', 'I'][place], kind))
}

/// Whether a tag goes on with the entity of the one before it.
fn continues(before: Option<&str>, tag: &str) -> bool {
    matches!((before.and_then(parts), parts(tag)), (Some(('B' | 'I', open)), Some(('I' | 'E', own))) if open == own)
}

/// The entities that a sequence marks, each as its type with its first and last token. A tag of no such scheme, as for a
/// part of speech, is a unit by itself.
pub(crate) fn units<'a>(tags: &[&'a str]) -> Vec<(&'a str, usize, usize)> {
    let mut units: Vec<(&str, usize, usize)> = Vec::new();
    for (at, &tag) in tags.iter().enumerate().filter(|(_, tag)| **tag != "O") {
        match units.last_mut() {
            Some(open) if continues(at.checked_sub(1).map(|before| tags[before]), tag) => open.2 = at,
            _ => units.push((
                parts(tag).map(|(_, kind)| kind).filter(|kind| !kind.is_empty()).unwrap_or(tag),
                at,
                at,
            )),
        }
    }
    units
}

/// What a dataset's habits demand of a sequence.
struct Scheme {
    /// Entities open with `B-`, unlike in IOB1.
    opens: bool,
    /// Entities close with `E-` or `L-`.
    closes: bool,
}

impl Scheme {
    fn of(typed: &Categorical) -> Self {
        let (mut marked, mut bare, mut closed) = (0, 0, 0);
        for tags in typed.names.iter().map(|name| elements(name)) {
            let tags: Vec<&str> = tags.iter().map(String::as_str).collect();
            for (_, first, last) in units(&tags) {
                let [opening, closing] = [first, last].map(|at| parts(tags[at]).map(|(place, _)| place));
                marked += usize::from(matches!(opening, Some('B' | 'S')));
                bare += usize::from(!matches!(opening, Some('B' | 'S')));
                closed += usize::from(matches!(closing, Some('E' | 'S')));
            }
        }
        Self { opens: marked > bare, closes: closed * 2 > marked + bare }
    }

    fn fault(&self, tags: &[&str]) -> Option<String> {
        units(tags).into_iter().filter(|_| self.opens).find_map(|(_, first, last)| {
            let [opening, closing] = [first, last].map(|at| parts(tags[at]).map(|(place, _)| place));
            match (opening?, closing?) {
                ('I' | 'E', _) => {
                    Some(format!("`{}` at token {} continues no entity", tags[first], first + 1))
                }
                (_, 'B' | 'I') if self.closes => {
                    Some(format!("`{}` at token {} is never closed", tags[last], last + 1))
                }
                _ => None,
            }
        })
    }
}

pub(super) fn settle(dataset: &mut Dataset, typed: &Categorical) {
    let (scheme, field) = (Scheme::of(typed), tokens(dataset, typed).map(|(field, _)| field));
    let (mut labels, mut faults) = (Categorical::default(), Vec::new());
    for row in 0..dataset.rows() {
        let tags: Vec<String> = elements(typed.name(row).unwrap_or_default())
            .iter()
            .map(|tag| tag.trim().replace(' ', "_"))
            .collect();
        let count = field.map_or(0, |field| elements(field.texts.get(row)).len());
        labels.push(&tags.join(" "));
        if typed.get(row).is_some() && tags.len() != count {
            faults.push((
                row,
                Fault::TagCount,
                format!("{} for {}", text::count(tags.len(), "tag"), text::count(count, "token")),
            ));
        }
        faults.extend(
            scheme
                .fault(&tags.iter().map(String::as_str).collect::<Vec<_>>())
                .map(|remark| (row, Fault::TagOrder, remark)),
        );
    }
    dataset.labels = labels;
    faults.into_iter().for_each(|(row, fault, remark)| dataset.flag(row, fault, remark));
}
