//! Dates, which suites and items hold as `YYYY-MM-DD` text so that they compare as text.

use jiff::{Span, civil::Date};

pub(crate) const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
pub(crate) const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(crate) fn parse(text: &str) -> Option<Date> {
    let bytes = text.as_bytes();
    (bytes.len() == 10 && bytes[4] == b'-' && bytes[7] == b'-').then(|| text.parse().ok())?
}

pub(crate) fn plus(date: Date, days: i64) -> Option<Date> {
    date.checked_add(Span::new().try_days(days).ok()?).ok().filter(|date| date.year() >= 1)
}

pub(crate) fn days_between(from: Date, to: Date) -> i64 {
    from.duration_until(to).as_hours() / 24
}

pub(crate) fn weekday(date: Date) -> &'static str {
    WEEKDAYS[date.weekday().to_monday_zero_offset() as usize]
}

/// "3 March 2025".
pub(crate) fn in_words(date: Date) -> String {
    format!("{} {} {}", date.day(), MONTHS[date.month() as usize - 1], date.year())
}

/// The text's words, without the punctuation around them.
pub(crate) fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric())).collect()
}

/// The date that these words start with, as "2025-03-03", "3 March 2025" or "March 3rd 2025", and how many it takes.
pub(crate) fn leading_date(words: &[&str]) -> Option<(Date, usize)> {
    let spelled = |day: &str, month: &str, year: &str| {
        let month = MONTHS.iter().position(|name| *name == month)? as i8 + 1;
        Date::new(year.parse().ok()?, month, day.trim_end_matches(char::is_alphabetic).parse().ok()?).ok()
    };
    parse(words.first()?).map(|date| (date, 1)).or_else(|| {
        let [first, second, year] = words.first_chunk()?;
        Some((spelled(first, second, year).or_else(|| spelled(second, first, year))?, 3))
    })
}

/// Finds "Monday 3 March 2025", "Monday, March 3rd, 2025" or "Monday 2025-03-03" with the wrong weekday.
pub(crate) fn wrong_weekday(text: &str) -> Option<String> {
    WEEKDAYS.iter().find(|day| text.contains(*day))?;
    let words = words(text);
    words.iter().enumerate().filter(|(_, word)| WEEKDAYS.contains(word)).find_map(|(at, said)| {
        let (date, _) = leading_date(&words[at + 1..])?;
        (weekday(date) != *said).then(|| format!("says {said}, and {date} is a {}", weekday(date)))
    })
}
