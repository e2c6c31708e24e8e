//! Searching the files that are included with a study for what belongs inside a seal.

use std::{collections::HashSet, path::Path};
use unicode_normalization::UnicodeNormalization;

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
/// The longest stretch of a row's text that is looked for, in letters and digits.
const LONGEST_MARK: usize = 100;
/// How many stretches are taken from a long text, from its start to its end.
const MARKS_EACH: usize = 4;
/// How many records of a list are looked for.
const MOST_RECORDS: usize = 20;
/// A stretch of this many bytes, or an id of `LONG_ID`, gives a row away by itself.
const TELLING: usize = 18;
const LONG_ID: usize = 12;
/// Shorter stretches count where a file holds half of them, and at least this many.
const MANY_SHORT: usize = 5;
/// How text files start that keep their words in a form of their own.
const ENCODED: [&str; 4] = ["%PDF", "%!PS", "{\\rtf", "MIME-Version:"];

/// What follows the letter in HTML's names for letters with accents, as in `&eacute;`.
const ACCENTS: [&str; 8] = ["acute", "grave", "circ", "uml", "tilde", "cedil", "ring", "caron"];

/// Stretches of sealed rows that no open row has.
pub(super) struct Marks {
    finder: AhoCorasick,
    is_telling: Vec<bool>,
}

/// A text's letters and digits without their accents, which stay the same however it is wrapped, quoted or escaped. JSON
/// inside JSON, as in a notebook, doubles the backslashes, so a run of them counts as one.
fn skeleton(text: &str) -> String {
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let (mut skeleton, mut rest) = (String::with_capacity(text.len()), &*text);
    let coded = |digits: &str, radix| {
        u32::from_str_radix(digits, radix).ok().map(|code| char::from_u32(code).unwrap_or(' '))
    };
    let in_entity = |name: &str| match name.strip_prefix('#') {
        Some(number) => number.strip_prefix(['x', 'X']).map_or(coded(number, 10), |hex| coded(hex, 16)),
        None => name.chars().next().filter(|_| name.get(1..).is_some_and(|rest| ACCENTS.contains(&rest))),
    };
    while let Some(first) = rest.chars().next() {
        let entity = || {
            let (name, _) = rest.get(1..rest.floor_char_boundary(10))?.split_once(';')?;
            (!name.contains(' ')).then(|| (in_entity(name).unwrap_or(' '), name.len() + 2))
        };
        let (letter, length) = match (first, rest.as_bytes().get(1)) {
            ('\\', Some(b'n' | b'r' | b't')) => (' ', 2),
            ('\\', Some(b'u')) => {
                rest.get(2..6).and_then(|hex| coded(hex, 16)).map_or((' ', 1), |letter| (letter, 6))
            }
            ('&', _) => entity().unwrap_or((' ', 1)),
            _ => (first, first.len_utf8()),
        };
        let letters = letter.to_lowercase().nfd();
        skeleton.extend(letters.filter(|letter| letter.is_alphanumeric() && letter.len_utf16() == 1));
        rest = &rest[length..];
    }
    skeleton
}

/// Stretches from all along a text, since its start may be an instruction that every row has.
fn marks_of(shown: &str) -> Vec<String> {
    let letters: Vec<char> = skeleton(shown).chars().collect();
    let spare = letters.len().saturating_sub(LONGEST_MARK);
    let mark =
        |at: usize| letters[spare * at / (MARKS_EACH - 1)..].iter().take(LONGEST_MARK).collect::<String>();
    (0..MARKS_EACH).map(mark).filter(|mark| mark.len() > 3).collect()
}

fn finder(patterns: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<AhoCorasick> {
    AhoCorasick::new(patterns).map_err(|cause| {
        Error::new(format!("included files cannot be searched for sealed rows: {cause}")).fix("include none")
    })
}

impl Marks {
    pub(super) fn new(dataset: &Dataset, sealed: &[String]) -> Result<Self> {
        let is_sealed = |row: &usize| sealed.iter().any(|split| dataset.splits.name(*row) == Some(split));
        let (closed, open): (Vec<usize>, Vec<usize>) = (0..dataset.rows()).partition(is_sealed);
        let mut marks = indexmap::IndexMap::new();
        for &row in closed.iter().step_by(closed.len() / MOST_ROWS + 1) {
            for mark in dataset
                .parts(row)
                .flat_map(|part| part.split(crate::dataset::RECORD_BREAK).take(MOST_RECORDS))
                .flat_map(marks_of)
            {
                let is_telling = mark.len() >= TELLING;
                marks.insert(mark, is_telling);
            }
            marks.extend(dataset.id(row).map(skeleton).filter(|id| id.len() >= LONG_ID).map(|id| (id, true)));
        }
        // What an open row says too, such as an instruction, is no secret.
        let (all, mut public) = (finder(marks.keys())?, HashSet::new());
        for row in open {
            let said = skeleton(&format!("{} {}", dataset.shown(row), dataset.id(row).unwrap_or_default()));
            public.extend(all.find_overlapping_iter(&said).map(|found| found.pattern().as_usize()));
        }
        let secret = marks.into_iter().enumerate().filter(|(at, _)| !public.contains(at));
        let (patterns, is_telling): (Vec<String>, _) = secret.map(|(_, mark)| mark).unzip();
        Ok(Self { finder: finder(patterns)?, is_telling })
    }

    fn are_in(&self, text: &str) -> bool {
        let skeleton = skeleton(text);
        let enough = (self.is_telling.iter().filter(|tells| !**tells).count() / 2).max(MANY_SHORT);
        let mut short = HashSet::new();
        let mut marks = self.finder.find_overlapping_iter(&skeleton).map(|found| found.pattern().as_usize());
        marks.any(|mark| self.is_telling[mark] || (short.insert(mark) && short.len() >= enough))
    }

    /// Refuses a file that holds sealed rows and, unless the user `vouches` for it, one that cannot be searched.
    pub(super) fn expect_absent(&self, file: &Path, vouches: bool) -> Result<()> {
        let is_small = file.metadata().is_ok_and(|found| found.len() <= MAX_FILE_BYTES);
        let bytes = if is_small { Some(disk::read_limited(file, MAX_FILE_BYTES)?) } else { None };
        let text = bytes.as_deref().and_then(|bytes| encoding::decode(bytes).ok()).map(|(text, _)| text);
        if text
            .clone()
            .or_else(|| bytes.as_deref().map(String::from_utf8_lossy))
            .is_some_and(|text| self.are_in(&text))
        {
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
pub(crate) fn is_secret_key(path: &Path) -> bool {
    let is_key = |line: &str| {
        line.starts_with("AGE-SECRET-KEY-")
            || (line.starts_with("-----BEGIN") && line.contains("PRIVATE KEY"))
    };
    let head = disk::head(path, 1 << 16);
    let text = encoding::decode(&head).map_or_else(|_| String::from_utf8_lossy(&head), |(text, _)| text);
    text.lines().map(str::trim).any(is_key)
}
