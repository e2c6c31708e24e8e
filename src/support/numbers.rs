//! Numbers as they stand in prose.

/// The value of "1,250.5" or "-3". A comma counts only between groups of three digits.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let are_digits = |part: &str| part.bytes().all(|digit| digit.is_ascii_digit());
    let is_grouped = |(at, group): (usize, &str)| match at {
        0 => are_digits(group) && (group.len() == whole.len() || (1..=3).contains(&group.len())),
        _ => are_digits(group) && group.len() == 3,
    };
    let is_number = whole.split(',').enumerate().all(is_grouped) && are_digits(fraction);
    let value: f64 = is_number.then(|| unsigned.replace(',', "").parse().ok())??;
    Some(if text.starts_with(['-', '−']) { -value } else { value }).filter(|value| value.is_finite())
}

/// As [`parse`], but a currency sign may come first, as in "$9.50".
pub(crate) fn parse_amount(text: &str) -> Option<f64> {
    parse(text.trim_start_matches(['$', '£', '€']))
}

/// The numbers of a text, in order. Digits that follow a letter, as in "M5", are part of a name.
pub(crate) fn all(text: &str) -> impl Iterator<Item = f64> {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '.' | ',' | '-' | '−');
    text.split(move |letter| !is_part(letter)).filter_map(|run| {
        parse(run.trim_start_matches(',').trim_end_matches(|letter: char| !letter.is_ascii_digit()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_told_from_names_and_lists() {
        let found: Vec<f64> =
            all("M5 rose 25%, to $1,250.50 from -3. It is 4kg; see 1,2 or 2024-01-02.").collect();
        assert_eq!(found, [25.0, 1250.5, -3.0, 4.0]);
    }
}
