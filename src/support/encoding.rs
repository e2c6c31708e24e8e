//! Text files as people save them: UTF-8 or UTF-16, with or without a mark, or Windows-1252.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::support::error::{Error, Result};

/// The file's text, and the name of its encoding where that had to be guessed.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<&'static str>)> {
    let save = "save the file as UTF-8";
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err(Error::new("the file is UTF-32").fix(save));
    }
    let (declared, mark) = Encoding::for_bom(bytes).map_or((unmarked_utf16(bytes), 0), |(e, n)| (Some(e), n));
    let bytes = &bytes[mark..];
    if let Some(encoding) = declared.filter(|&encoding| encoding != UTF_8) {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        return Ok((text.ok_or_else(|| Error::new("the file is broken UTF-16").fix(save))?, None));
    }
    let line_of = |offset: usize| memchr::memchr_iter(b'\n', &bytes[..offset]).count() + 1;
    if let Some(at) = memchr::memchr(0, bytes) {
        return Err(Error::new("the file holds a NUL byte, so it is not text")
            .on_line(line_of(at))
            .fix(save));
    }
    let broken_at = match std::str::from_utf8(bytes) {
        Ok(text) => return Ok((Cow::Borrowed(text), None)),
        Err(cause) => cause.valid_up_to(),
    };
    // Windows-1252 text forms a multi-byte UTF-8 character only by rare accident.
    let (whole, broken) = bytes.utf8_chunks().fold((0, 0), |(whole, broken), chunk| {
        let accented = chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        (whole + accented, broken + usize::from(!chunk.invalid().is_empty()))
    });
    if declared.is_some() || whole * 20 > broken {
        let message = "the file mixes UTF-8 with another encoding, or uses one that is not supported";
        return Err(Error::new(message).on_line(line_of(broken_at)).fix(save));
    }
    Ok((WINDOWS_1252.decode_without_bom_handling(bytes).0, Some("Windows-1252")))
}

/// UTF-16 without a mark shows as a zero beside most ASCII characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let most = |zero: usize| {
        pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs().count()
    };
    if most(1) { Some(UTF_16LE) } else { most(0).then_some(UTF_16BE) }
}
