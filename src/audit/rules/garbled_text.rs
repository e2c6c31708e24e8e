use rayon::prelude::*;

use crate::{
    audit::{Audit, Outcome, rules::Rule},
    format::report::Finding,
    support::text,
};

pub(crate) const RULE: Rule = Rule {
    name: "garbled-text",
    summary: "Text that was damaged by a wrong encoding.",
    doc: "UTF-8 that was read as Windows-1252 and saved again has \"Ã©\" for \"é\". A replacement character marks a byte \
          that was lost. An escape such as `\\u00e9` that stands in the text was never decoded; inside code it is left \
          alone. A model sees the damage, and it often marks one source of rows.",
    help: "export the rows again from their source, as UTF-8",
    find: Some(find),
    ..Rule::WARNING
};

type Search = fn(&str) -> Option<usize>;

const KINDS: [(&str, &str, Search); 3] = [
    ("double-encoding", "the text is encoded twice", double_encoding),
    ("replacement", "the text has a replacement character", |text| text.find('\u{fffd}')),
    ("escape", "the text has an escape that was never decoded", escape),
];

/// The byte that a character is in Windows-1252 or Latin-1.
fn byte(letter: char) -> Option<u8> {
    u8::try_from(letter).ok().or_else(|| {
        let mut buffer = [0; 4];
        let (bytes, _, is_lacking) = encoding_rs::WINDOWS_1252.encode(letter.encode_utf8(&mut buffer));
        (!is_lacking).then(|| bytes[0])
    })
}

/// Where some characters are, byte for byte, the UTF-8 of another. Real text does that by chance, as in „Spaß“, so a
/// single one counts only where it starts as the common victims do.
fn double_encoding(text: &str) -> Option<usize> {
    let is_start = |&(at, letter): &(usize, char)| {
        let bytes: Vec<u8> =
            text[at..].chars().take(8).map_while(byte).take_while(|byte| !byte.is_ascii()).collect();
        let decoded = bytes.utf8_chunks().next().map_or(0, |chunk| chunk.valid().chars().count());
        decoded >= if "ÂÃâð".contains(letter) { 1 } else { 2 }
    };
    let leads = text.char_indices().filter(|(_, letter)| ('Â'..='ð').contains(letter));
    (!text.is_ascii()).then(|| leads.into_iter().find(is_start))?.map(|(at, _)| at)
}

fn escape(text: &str) -> Option<usize> {
    let has_digits = |at: usize, count: usize| {
        text.get(at..at + count).is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
    };
    let is_escape = |&at: &usize| match text.as_bytes().get(at + 1) {
        Some(b'u') => has_digits(at + 2, 4),
        Some(b'x') => {
            has_digits(at + 2, 2) && text[at + 4..].starts_with("\\x") && text.as_bytes()[at + 2] >= b'c'
        }
        _ => false,
    };
    let is_code =
        || ["```", "def ", ";\n", "{\"", "print(", "return ", "'\\u"].iter().any(|mark| text.contains(mark));
    memchr::memchr_iter(b'\\', text.as_bytes()).find(is_escape).filter(|_| !is_code())
}

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let dataset = audit.dataset;
    let of_kind = |(kind, fault, search): (&str, &str, Search)| {
        let in_row = |row: usize| {
            let gold = dataset.labels.name(row).filter(|_| dataset.task.is_written());
            dataset.parts(row).chain(gold).find_map(|part| Some((row, text::around(part, search(part)?))))
        };
        let faults: Vec<_> = (0..dataset.rows()).into_par_iter().filter_map(in_row).collect();
        audit.faulty_as(kind, faults, |rows| format!("{fault} in {rows}"), RULE.help)
    };
    Ok(KINDS.into_iter().filter_map(of_kind).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_accents_are_not_taken_for_damage() {
        for garbled in ["cafÃ©", "itâ€™s", "Â£5", "Ð¿Ñ€Ð¸", "ðŸ˜€"] {
            assert!(double_encoding(garbled).is_some(), "{garbled}");
        }
        for sound in ["„Spaß“", "«CAFÉ»", "SÃO", "âme", "það", "déjà\u{a0}»"] {
            assert_eq!(double_encoding(sound), None, "{sound}");
        }
    }
}
