//! Bytes as text. Format 1 reads UTF-8, UTF-16 and Windows-1252, with or without a byte order mark.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Error, Result};

/// The text in an encoding that is known.
pub(crate) fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>> {
    let (text, is_broken) = encoding.decode_with_bom_removal(bytes);
    let (at, cause) = match (text.find('\0'), is_broken) {
        (Some(at), _) => (at, "the file holds a NUL byte, so it is not text, or is UTF-32".to_owned()),
        (None, true) => (
            text.find('\u{fffd}').unwrap_or_default(),
            format!(
                "the file mixes {} with another encoding, or uses one that is not supported",
                encoding.name()
            ),
        ),
        (None, false) => return Ok(text),
    };
    Err(Error::new(cause).on_line(text[..at].matches('\n').count() + 1).fix("save the file as UTF-8"))
}

/// The text, and its encoding.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static Encoding)> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| unmarked(bytes), |(encoding, _)| encoding);
    Ok((decode_as(bytes, encoding)?, encoding))
}

/// The encoding of a file without a mark. The bytes that stored suites generate depend on this choice, so it is not left
/// to a statistical detector, whose answer for the same file changes between its versions.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let pairs = || bytes.as_chunks::<2>().0.iter().take(256);
    let is_usual = |is_ascii: fn(&&[u8; 2]) -> bool| pairs().filter(is_ascii).count() * 2 > pairs().count();
    // Windows-1252 text forms a multi-byte UTF-8 character only by rare accident.
    let is_legacy = || {
        let sound =
            bytes.utf8_chunks().flat_map(|chunk| chunk.valid().matches(|letter: char| !letter.is_ascii()));
        sound.count() * 20 <= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
    };
    match () {
        () if is_usual(|pair| matches!(pair, [1..=255, 0])) => UTF_16LE,
        () if is_usual(|pair| matches!(pair, [0, 1..=255])) => UTF_16BE,
        () if Encoding::utf8_valid_up_to(bytes) < bytes.len() && is_legacy() => WINDOWS_1252,
        () => UTF_8,
    }
}
