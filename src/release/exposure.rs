//! Refusing a release that would publish what belongs inside a seal.

use std::{collections::HashSet, fs::File, path::Path};

use aho_corasick::AhoCorasick;

use crate::{
    dataset::{Dataset, generated::Generated},
    format::item::{Item, text_of},
    suite::split::Split,
    support::{
        disk,
        error::{Error, OnPath, Result},
        text,
    },
    template::value,
};

/// The most sealed rows that included files are searched for.
const MOST_ROWS: usize = 20_000;
/// The shortest and the longest stretch of a row's text that marks it, in characters.
const MARK: (usize, usize) = (20, 120);
/// The shortest id that marks a row.
const LONG_ID: usize = 12;
/// A pool is in use once this many of its values show, or half of them.
const SHOWN_VALUES: usize = 5;

/// Recognises sealed rows in other files.
pub(super) struct Marks(Option<AhoCorasick>);

/// The longest stretch of a text that JSON and CSV write unchanged, and that is ASCII if it can be.
fn mark(shown: &str) -> Option<String> {
    let longest = |must_be_ascii: bool| {
        let is_changed = |letter: char| {
            letter.is_control() || "\"\\/".contains(letter) || (must_be_ascii && !letter.is_ascii())
        };
        let stretch = shown.split(is_changed).map(str::trim).max_by_key(|stretch| stretch.len())?;
        Some(stretch.chars().take(MARK.1).collect::<String>()).filter(|mark| mark.chars().count() >= MARK.0)
    };
    longest(true).or_else(|| longest(false))
}

impl Marks {
    pub(super) fn new(dataset: &Dataset, sealed: &[String]) -> Self {
        let is_sealed = |row: &usize| sealed.iter().any(|split| dataset.splits.name(*row) == Some(split));
        let (closed, open): (Vec<usize>, Vec<usize>) = (0..dataset.rows()).partition(is_sealed);
        let of_row = |&row: &usize| {
            let texts = dataset.fields.iter().filter_map(move |field| mark(field.texts.get(row)));
            texts.chain(dataset.id(row).filter(|id| id.len() >= LONG_ID).map(str::to_owned))
        };
        let mut marks: Vec<String> =
            closed.iter().step_by(closed.len() / MOST_ROWS + 1).flat_map(of_row).collect();
        let Some(all) = AhoCorasick::new(&marks).ok().filter(|_| !marks.is_empty()) else {
            return Self(None);
        };
        // What an open row says too, such as an instruction, is no secret.
        let mut public = HashSet::new();
        for row in open {
            let said = format!("{} {}", dataset.shown(row), dataset.id(row).unwrap_or_default());
            public.extend(all.find_overlapping_iter(&said).map(|found| marks[found.pattern()].clone()));
        }
        marks.retain(|mark| !public.contains(mark));
        Self(AhoCorasick::new(&marks).ok().filter(|_| !marks.is_empty()))
    }

    pub(super) fn are_in(&self, path: &Path) -> Result<bool> {
        let Some(marks) = &self.0 else { return Ok(false) };
        let found = marks.stream_find_iter(File::open(path).cannot("read", path)?).next();
        Ok(found.transpose().cannot("read", path)?.is_some())
    }
}

/// Whether a file holds a secret key of age, SSH or OpenSSL.
pub(super) fn is_secret_key(path: &Path) -> bool {
    let is_key = |line: &str| {
        line.starts_with("AGE-SECRET-KEY-")
            || (line.starts_with("-----BEGIN") && line.contains("PRIVATE KEY"))
    };
    disk::read_text(path, 1 << 16).is_ok_and(|text| text.lines().map(str::trim).any(is_key))
}

/// The wordings that some items use, and all their text.
fn usage(generated: &Generated, is_wanted: impl Fn(&str) -> bool) -> (HashSet<&str>, String) {
    let items = || generated.items.iter().filter(|item| is_wanted(&item.split));
    let histories = || {
        generated.histories.values().map(|(history, _)| history).filter(|history| is_wanted(&history.split))
    };
    let facts =
        items().flat_map(|item| &item.meta.facts).chain(histories().flat_map(|history| &history.facts));
    let texts = items().flat_map(Item::leaves).filter_map(|(_, leaf)| leaf.as_str());
    let turns = histories().flat_map(|history| &history.records).flat_map(|record| &record.turns);
    let all: Vec<&str> = texts.chain(turns.map(|turn| turn.text.as_str())).collect();
    (facts.filter_map(|fact| text_of(fact, "wording")).collect(), all.join("\n").to_lowercase())
}

/// Refuses a wording or a pool that the suite shares among its splits, but that only a sealed split reaches.
pub(super) fn expect_none_shared_in_vain(
    generated: &Generated,
    closed: &Split,
    open: &[&Split],
) -> Result<()> {
    let (own, own_text) = usage(generated, |split| split == closed.name);
    let (public, public_text) = usage(generated, |split| open.iter().any(|open| open.name == split));
    let has_own_variant =
        closed.variants.iter().any(|variant| open.iter().all(|open| !open.variants.contains(variant)));
    let refusal = |what: &str| {
        format!("only the sealed split `{}` uses {what}, and it would stay in the open", closed.name)
    };
    for (_, set) in
        closed.wordings.iter().filter(|(name, _)| has_own_variant && !closed.own_wordings.contains_key(*name))
    {
        // Any other wording is as likely in an open split, and was only not drawn there.
        let is_set_unused = set.iter().all(|wording| !public.contains(wording.id.as_str()));
        let mut bound = set.iter().filter(|wording| is_set_unused || wording.when.is_some());
        if let Some(wording) =
            bound.find(|wording| own.contains(wording.id.as_str()) && !public.contains(wording.id.as_str()))
        {
            return Err(wording
                .text
                .place
                .error(refusal("this wording"))
                .fix("move it into a file of its own, and name that file as the split's `wordings`"));
        }
    }
    for (name, pool) in generated.suite.pools.iter().filter(|(name, _)| !closed.own_pools.contains_key(*name))
    {
        let values: Vec<String> = pool
            .rows()
            .iter()
            .filter_map(|row| value::text(row).ok())
            .map(|text| text.to_lowercase())
            .filter(|text| text.contains(char::is_alphabetic))
            .collect();
        let enough = values.len().div_ceil(2).clamp(1, SHOWN_VALUES);
        if !values.iter().any(|value| text::has_phrase(&public_text, value))
            && values.iter().filter(|value| text::has_phrase(&own_text, value)).nth(enough - 1).is_some()
        {
            let error: Error = pool.place.error(refusal(&format!("the pool `{name}`")));
            return Err(
                error.fix("name its file under the split's `pools`, and leave a stand-in for it here")
            );
        }
    }
    Ok(())
}
