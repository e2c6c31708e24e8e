//! Comparing free-text answers, whatever their case, articles, punctuation and way of writing numbers and dates.

use crate::{calendar::MONTHS, text};

const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// An answer's words in their normal form.
#[derive(PartialEq)]
pub(crate) struct Words(Vec<String>);

/// Words, numbers and signs. A point, a minus or a comma between thousands belongs to its number.
fn tokens(text: &str) -> Vec<String> {
    let (letters, mut tokens, mut token) =
        (text::fold(text).chars().collect::<Vec<_>>(), Vec::new(), String::new());
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    for (at, &letter) in letters.iter().enumerate() {
        let after_digit = at > 0 && is_digit(at - 1);
        match letter {
            ',' if after_digit && (1..=3).all(|ahead| is_digit(at + ahead)) && !is_digit(at + 4) => {}
            '.' if after_digit && is_digit(at + 1) => token.push(letter),
            '-' | '−' if is_digit(at + 1) && (at == 0 || letters[at - 1] == ' ') => token.push('-'),
            '\'' | '’' => {}
            _ if text::is_spaced_letter(letter) => token.push(letter),
            _ => {
                tokens.extend((!token.is_empty()).then(|| std::mem::take(&mut token)));
                tokens.extend(
                    ("%+/<>=".contains(letter) || text::is_unspaced(letter)).then(|| letter.to_string()),
                );
            }
        }
    }
    tokens.extend((!token.is_empty()).then_some(token));
    tokens
}

fn is_number(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(|letter: char| letter.is_ascii_digit())
        && word.parse::<f64>().is_ok()
        && !word.contains('e')
}

fn plain(word: String) -> String {
    let ordinal = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|ending| word.strip_suffix(ending))
        .filter(|number| is_number(number));
    match ordinal.unwrap_or(&word) {
        "percent" => "%",
        decimal if decimal.contains('.') && is_number(decimal) => {
            decimal.trim_end_matches('0').trim_end_matches('.')
        }
        other => other,
    }
    .to_owned()
}

/// The number that the words begin with, and how many of them spell it.
fn spelled(words: &[String]) -> Option<(String, usize)> {
    let small = |word: &String| {
        UNITS
            .iter()
            .position(|unit| unit == word)
            .or_else(|| Some(20 + 10 * TENS.iter().position(|tens| tens == word)?))
    };
    let (mut whole, mut part, mut room, mut used) = (0, 0, usize::MAX, 0);
    for (at, word) in words.iter().enumerate().take(20) {
        match (word.as_str(), small(word)) {
            (_, Some(value)) if value < room && (at == 0 || value > 0) => {
                (part, room) = (part + value, if value >= 20 { 10 } else { 0 })
            }
            ("hundred", _) if (1..100).contains(&part) => (part, room) = (part * 100, 100),
            ("thousand", _) if part > 0 => (whole, part, room) = (whole + part * 1000, 0, 100),
            ("million", _) if part > 0 => (whole, part, room) = (whole + part * 1_000_000, 0, 100),
            ("and", _) if room == 100 => continue,
            _ => break,
        }
        used = at + 1;
    }
    (used > 0).then(|| ((whole + part).to_string(), used))
}

/// The date that the words begin with, as "3 march 2025", "march 3 2025" or "2025 03 03".
fn date(words: &[String]) -> Option<(String, usize)> {
    let [first, second, third] = words.first_chunk()?;
    let month = |word: &str| {
        let named = MONTHS.iter().position(|month| word.len() >= 3 && month.to_lowercase().starts_with(word));
        named.map(|at| (at + 1).to_string())
    };
    let (year, month, day) = match (month(first), month(second)) {
        (Some(month), _) => (third, month, second),
        (_, Some(month)) => (third, month, first),
        _ => (first, Some(second.clone()).filter(|month| month.len() == 2)?, third),
    };
    let date = jiff::civil::Date::new(
        year.parse().ok().filter(|_| year.len() == 4)?,
        month.parse().ok()?,
        day.parse().ok()?,
    );
    Some((date.ok()?.to_string(), 3))
}

impl Words {
    pub(crate) fn of(text: &str) -> Self {
        let mut words: Vec<String> = tokens(text).into_iter().map(plain).collect();
        let is_article = |word: &String| ["a", "an", "the"].contains(&word.as_str());
        // A last "a" is a name, as in "vitamin A".
        let last = words.pop();
        words.retain(|word| !is_article(word));
        words.extend(last);
        for read in [spelled, date] {
            let (mut rest, mut joined) = (&words[..], Vec::new());
            while let Some(first) = rest.first() {
                let (word, used) = read(rest).unwrap_or_else(|| (first.clone(), 1));
                joined.push(word);
                rest = &rest[used..];
            }
            words = joined;
        }
        // An answer of signs alone is compared as it is.
        Self(if words.is_empty() { text.split_whitespace().map(str::to_owned).collect() } else { words })
    }

    /// Whether this reply gives the `gold`. A number may add the unit that the `question` names, or leave out the gold's.
    pub(crate) fn gives(&self, gold: &Self, question: &str) -> bool {
        let is_code =
            |joined: &str| joined.len() >= 6 && joined.contains(|letter: char| letter.is_ascii_digit());
        match (&self.0[..], &gold.0[..]) {
            _ if self == gold => true,
            ([number, unit], [only]) if is_number(only) && number == only => Self::of(question)
                .0
                .iter()
                .any(|word| word.trim_end_matches('s') == unit.trim_end_matches('s')),
            ([only], [number, unit]) if is_number(only) && number == only => {
                unit == "%" || unit.chars().all(char::is_alphabetic)
            }
            // A phone number or a code is the same without its spaces.
            ([only], parts) | (parts, [only]) => is_code(only) && parts.concat() == *only,
            _ => false,
        }
    }

    /// Whether the value stands anywhere in this reply, other than as part of a longer word or number.
    pub(crate) fn holds(&self, value: &Self) -> bool {
        let run_together = value.0.concat();
        !value.0.is_empty()
            && (self.0.windows(value.0.len()).any(|run| run == value.0) || self.0.contains(&run_together))
    }

    pub(crate) fn text(&self) -> String {
        self.0.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::Words;

    #[test]
    fn answers_match_by_what_they_say() {
        let gives =
            |(reply, gold): (&str, &str)| Words::of(reply).gives(&Words::of(gold), "How many days ago?");
        for pair in [
            ("the Wonky  saucer.", "Wonky Saucer"),
            ("Twenty-one days", "21"),
            ("two thousand three hundred and five", "£2,305.00"),
            ("March 3rd, 2025", "3 March 2025"),
            ("2025-03-03", "3 March 2025"),
            ("14 percent", "14%"),
            ("07700900142", "07700 900142"),
            ("45", "45 days"),
        ] {
            assert!(gives(pair), "{pair:?}");
        }
        for pair in [
            ("21 weeks", "21"),
            ("1500", "500"),
            ("-5", "5"),
            ("1.5", "15"),
            ("one two", "3"),
            ("", "a"),
            ("C", "C++"),
            ("vitamin", "vitamin A"),
            ("4 March 2025", "3 March 2025"),
            ("not monthly", "monthly"),
            ("?", "!"),
        ] {
            assert!(!gives(pair), "{pair:?}");
        }
        let reply = Words::of("It was £1,500, or ZP-572-DK.");
        assert!(
            reply.holds(&Words::of("zp 572 dk"))
                && reply.holds(&Words::of("1500"))
                && !reply.holds(&Words::of("500"))
        );
    }
}
