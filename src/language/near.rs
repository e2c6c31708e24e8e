//! Names that are easily taken for another.

use crate::{
    language::spec::Nearness,
    support::random::Key,
    template::{Value, value},
};

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

/// A few near names of `original` for each of the ways in `by`, so that the ways are about equally likely.
pub(crate) fn names(original: &Value, by: &[Nearness], donors: &[Value], key: Key) -> Vec<Value> {
    let name = value::text(original).unwrap_or_default();
    let (given, rest) = name.split_at(name.find(' ').unwrap_or(name.len()));
    let letters: Vec<char> = given.chars().collect();
    let mut near = Vec::new();
    for way in by {
        let of_original = |name: String| (original, name);
        let mut made: Vec<(&Value, String)> = match way {
            Nearness::Letter => other_vowels(&name).into_iter().map(of_original).collect(),
            Nearness::Swap => {
                let swapped = |at: usize| {
                    letters[..at - 1].iter().chain([&letters[at], &letters[at - 1]]).chain(&letters[at + 1..])
                };
                (2..letters.len()).map(|at| of_original(swapped(at).collect::<String>() + rest)).collect()
            }
            Nearness::Short => (3..letters.len())
                .take(2)
                .map(|end| of_original(letters[..end].iter().collect::<String>() + rest))
                .collect(),
            Nearness::Surname => {
                let some = key.stream().without_replacement(donors.len()).take(4).map(|at| &donors[at]);
                some.filter_map(|donor| {
                    Some((donor, value::text(donor).ok()?.split(' ').next()?.to_owned() + rest))
                })
                .collect()
            }
        };
        made.retain(|(_, other)| *other != name);
        key.stream().shuffle(&mut made);
        near.extend(made.into_iter().take(3).map(|(row, name)| renamed(row, &name)));
    }
    near
}

/// The name with one vowel of its last word changed. A vowel that stands beside no other changes most naturally.
fn other_vowels(name: &str) -> Vec<String> {
    let last_word = name.rfind(' ').map_or(0, |space| space + 1);
    let is_alone =
        |at: &usize| !name[..*at].to_lowercase().ends_with(VOWELS) && !name[at + 1..].starts_with(VOWELS);
    let places = name.match_indices(VOWELS).map(|(at, _)| at).filter(|&at| at > last_word);
    let (alone, others): (Vec<usize>, Vec<usize>) = places.partition(is_alone);
    let places = if alone.is_empty() { others } else { alone };
    places
        .into_iter()
        .flat_map(|at| VOWELS.map(|vowel| format!("{}{vowel}{}", &name[..at], &name[at + 1..])))
        .collect()
}

fn renamed(row: &Value, name: &str) -> Value {
    let Some(mut fields) = row.as_map().cloned() else { return name.into() };
    fields.insert("name".into(), name.into());
    fields.into()
}
