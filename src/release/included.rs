//! Searching the files that are included with a study for what belongs inside a seal.

use std::{collections::HashSet, fmt::Write, path::Path};

use aho_corasick::AhoCorasick;

use crate::{
    dataset::Dataset,
    format::payload::MAX_FILE_BYTES,
    support::{
        disk, encoding,
        error::{Error, Result},
    },
};

/// The most sealed rows that included files are searched for.
const MOST_ROWS: usize = 20_000;
/// The longest stretch of a row's text that is looked for, in characters.
const LONGEST_MARK: usize = 120;
/// A stretch of this many characters, or an id of `LONG_ID`, gives a row away by itself.
const TELLING: usize = 20;
const LONG_ID: usize = 12;
/// Shorter stretches count where a file holds half of them, and at least this many.
const MANY_SHORT: usize = 5;
/// How text files start that keep their words in a form of their own.
const ENCODED: [&str; 4] = ["%PDF", "%!PS", "{\\rtf", "MIME-Version:"];

/// Stretches of sealed rows that no open row has.
pub(super) struct Marks {
    finder: AhoCorasick,
    /// For each of the finder's patterns, the mark that it spells.
    spelled: Vec<usize>,
    is_telling: Vec<bool>,
}

/// The longest stretch of a text that JSON, CSV and XML write unchanged, and that is ASCII if it can be.
fn mark(shown: &str) -> Option<String> {
    let longest = |must_be_ascii: bool| {
        let is_changed = |letter: char| {
            letter.is_control()
                || "\"'\\/<>&\u{2029}".contains(letter)
                || (must_be_ascii && !letter.is_ascii())
        };
        let stretch = shown.split(is_changed).map(str::trim).max_by_key(|stretch| stretch.len())?;
        Some(stretch.chars().take(LONGEST_MARK).collect::<String>())
    };
    longest(true)
        .filter(|mark| mark.len() >= TELLING)
        .or_else(|| longest(false))
        .filter(|mark| mark.len() > 3)
}

/// The text as Python's `json` writes it.
fn escaped(text: &str) -> String {
    text.encode_utf16().fold(String::new(), |mut escaped, unit| {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => escaped.push(byte.into()),
            None => _ = write!(escaped, "\\u{unit:04x}"),
        }
        escaped
    })
}

fn finder(patterns: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<AhoCorasick> {
    AhoCorasick::builder().ascii_case_insensitive(true).build(patterns).map_err(|cause| {
        Error::new(format!("included files cannot be searched for sealed rows: {cause}")).fix("include none")
    })
}

impl Marks {
    pub(super) fn new(dataset: &Dataset, sealed: &[String]) -> Result<Self> {
        let is_sealed = |row: &usize| sealed.iter().any(|split| dataset.splits.name(*row) == Some(split));
        let (closed, open): (Vec<usize>, Vec<usize>) = (0..dataset.rows()).partition(is_sealed);
        let mut marks = indexmap::IndexMap::new();
        for &row in closed.iter().step_by(closed.len() / MOST_ROWS + 1) {
            for mark in dataset.parts(row).filter_map(mark) {
                let is_telling = mark.len() >= TELLING;
                marks.insert(mark, is_telling);
            }
            marks.extend(dataset.id(row).filter(|id| id.len() >= LONG_ID).map(|id| (id.to_owned(), true)));
        }
        // What an open row says too, such as an instruction, is no secret.
        let (all, mut public) = (finder(marks.keys())?, HashSet::new());
        for row in open {
            let said = format!("{} {}", dataset.shown(row), dataset.id(row).unwrap_or_default());
            public.extend(all.find_overlapping_iter(&said).map(|found| found.pattern().as_usize()));
        }
        let (mut patterns, mut spelled, mut is_telling) = (Vec::new(), Vec::new(), Vec::new());
        for (_, (mark, tells)) in marks.into_iter().enumerate().filter(|(at, _)| !public.contains(at)) {
            patterns.extend((!mark.is_ascii()).then(|| escaped(&mark)).into_iter().chain([mark]));
            spelled.resize(patterns.len(), is_telling.len());
            is_telling.push(tells);
        }
        Ok(Self { finder: finder(patterns)?, spelled, is_telling })
    }

    fn are_in(&self, bytes: &[u8]) -> bool {
        let enough = (self.is_telling.iter().filter(|tells| !**tells).count() / 2).max(MANY_SHORT);
        let mut short = HashSet::new();
        let mut marks = self.finder.find_overlapping_iter(bytes).map(|found| self.spelled[found.pattern()]);
        marks.any(|mark| self.is_telling[mark] || (short.insert(mark) && short.len() >= enough))
    }

    /// Refuses a file that holds sealed rows and, unless the user `vouches` for it, one that cannot be searched.
    pub(super) fn expect_absent(&self, file: &Path, vouches: bool) -> Result<()> {
        let is_small = file.metadata().is_ok_and(|found| found.len() <= MAX_FILE_BYTES);
        let bytes = if is_small { Some(disk::read_limited(file, MAX_FILE_BYTES)?) } else { None };
        let text = bytes.as_deref().and_then(|bytes| encoding::decode(bytes).ok()).map(|(text, _)| text);
        if text.as_deref().map(str::as_bytes).or(bytes.as_deref()).is_some_and(|bytes| self.are_in(bytes)) {
            return Err(would_publish(file));
        }
        if vouches || text.as_deref().is_some_and(is_plain) {
            return Ok(());
        }
        Err(Error::new("the file is not plain text, so it cannot be searched for sealed rows")
            .in_file(file.display())
            .fix("if you know that it holds none, name it with `--include-unchecked`"))
    }
}

/// Compressed data without a zero byte reads as Windows-1252, but is full of control characters.
fn is_plain(text: &str) -> bool {
    let is_odd = |letter: &char| letter.is_control() && !letter.is_whitespace() && *letter != '\x1b';
    !ENCODED.iter().any(|start| text.starts_with(start))
        && text.chars().filter(is_odd).count() * 200 <= text.len()
}

pub(super) fn would_publish(file: &Path) -> Error {
    Error::new("the file holds sealed rows or a secret key, and including it would publish it")
        .in_file(file.display())
        .fix("keep it out of what `--include` names")
}

/// Whether a file holds a secret key of age, SSH or OpenSSL.
pub(super) fn is_secret_key(path: &Path) -> bool {
    let is_key = |line: &str| {
        line.starts_with("AGE-SECRET-KEY-")
            || (line.starts_with("-----BEGIN") && line.contains("PRIVATE KEY"))
    };
    disk::read_text(path, 1 << 16).is_ok_and(|text| text.lines().map(str::trim).any(is_key))
}
