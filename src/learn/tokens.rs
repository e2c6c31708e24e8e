//! Text as numbered words. Each distinct word is lowered and split once, for all folds and views.

use foldhash::fast::FixedState;
use indexmap::IndexSet;
use unicode_normalization::char::is_combining_mark;

use crate::support::text::is_unspaced;

/// A text, as the numbers of its words.
pub(crate) type Document = Vec<u32>;

/// Hands on the pieces of a word.
pub(crate) type Splitter = fn(&str, &mut dyn FnMut(&str));

/// The lower-case words between white space.
#[derive(Default, Clone)]
pub(crate) struct Lexicon {
    words: IndexSet<Box<str>, FixedState>,
}

impl Lexicon {
    pub(crate) fn read(&mut self, text: &str) -> Document {
        // Python, whose tokens these must equal, also splits at four control characters.
        let is_space = |letter: char| letter.is_whitespace() || matches!(letter, '\x1c'..='\x1f');
        let lower = if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase() };
        lower.split(is_space).filter(|word| !word.is_empty()).map(|word| self.number(word)).collect()
    }

    pub(crate) fn number(&mut self, word: &str) -> u32 {
        self.words.get_index_of(word).unwrap_or_else(|| self.words.insert_full(word.into()).0) as u32
    }

    pub(crate) fn word(&self, number: u32) -> &str {
        &self.words[number as usize]
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    /// The documents with each word replaced by the pieces that `split` makes of it, and the lexicon of those.
    pub(crate) fn split(&self, documents: &[Document], split: Splitter) -> (Vec<Document>, Self) {
        let (mut pieces, mut numbers) = (Self::default(), Vec::new());
        let mut ranges = vec![None; self.len()];
        let mut convert = |document: &Document| {
            let mut converted = Vec::with_capacity(document.len() + document.len() / 4);
            for &word in document {
                let (start, end) = *ranges[word as usize].get_or_insert_with(|| {
                    let start = numbers.len() as u32;
                    split(self.word(word), &mut |piece| numbers.push(pieces.number(piece)));
                    (start, numbers.len() as u32)
                });
                numbers[start as usize..end as usize].iter().for_each(|&piece| converted.push(piece));
            }
            converted
        };
        (documents.iter().map(&mut convert).collect(), pieces)
    }
}

/// scikit-learn's tokens: runs of two or more letters, digits or underscores.
pub(crate) fn terms(word: &str, take: &mut dyn FnMut(&str)) {
    let is_part = |letter: char| {
        letter == '_' || (letter.is_alphanumeric() && (letter.is_ascii() || !is_combining_mark(letter)))
    };
    word.split(|letter| !is_part(letter)).filter(|run| run.chars().nth(1).is_some()).for_each(take);
}

/// Every run of letters and digits, every mark of punctuation, and every character of a script without spaces.
pub(crate) fn symbols(word: &str, take: &mut dyn FnMut(&str)) {
    let is_part = |letter: char| {
        (letter.is_alphanumeric() || letter == '_' || is_combining_mark(letter)) && !is_unspaced(letter)
    };
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        let continues = |&(at, letter): &(usize, char)| {
            is_part(letter)
                || (matches!(letter, '\'' | '’') && rest[at + letter.len_utf8()..].starts_with(is_part))
        };
        let end = if is_part(first) {
            rest.char_indices().find(|each| !continues(each)).map_or(rest.len(), |(at, _)| at)
        } else {
            first.len_utf8()
        };
        take(&rest[..end]);
        rest = &rest[end..];
    }
}

/// Like [`symbols`], without the punctuation.
pub(crate) fn plain_words(word: &str, take: &mut dyn FnMut(&str)) {
    symbols(word, &mut |symbol| {
        if symbol.starts_with(char::is_alphanumeric) {
            take(symbol);
        }
    });
}

/// The plain words of a whole text, in lower case.
pub(crate) fn words_of(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in crate::support::text::fold(text).split(' ') {
        plain_words(word, &mut |word| words.push(word.to_owned()));
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(text: &str, split: super::Splitter) -> String {
        let mut lexicon = Lexicon::default();
        let document = lexicon.read(text);
        let (documents, pieces) = lexicon.split(&[document], split);
        documents[0].iter().map(|&piece| pieces.word(piece)).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn terms_follow_scikit_learns_pattern() {
        assert_eq!(pieces("I can't<br />SEE a_b, Élan 42!", terms), "can|br|see|a_b|élan|42");
    }

    #[test]
    fn symbols_keep_punctuation_and_split_chinese() {
        assert_eq!(pieces("I can't, 'x' 很好!", symbols), "i|can't|,|'|x|'|很|好|!");
    }
}
