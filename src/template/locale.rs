//! Dates, lists and numbers in a suite's language, by the Unicode CLDR.

use icu_datetime::{
    FixedCalendarDateTimeFormatter,
    fieldsets::{E, YMD},
    input::Date,
};
use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_list::{ListFormatter, options::ListFormatterOptions};

type Formatter<Fields> = FixedCalendarDateTimeFormatter<icu_calendar::Gregorian, Fields>;

pub(crate) struct Locale {
    pub(crate) is_english: bool,
    /// Whether one and a half is written 1,5.
    pub(crate) has_decimal_comma: bool,
    dates: Formatter<YMD>,
    weekdays: Formatter<E>,
    /// With "and", and with "or".
    lists: [ListFormatter; 2],
    numbers: DecimalFormatter,
}

fn gregorian(date: jiff::civil::Date) -> Option<Date<icu_calendar::Gregorian>> {
    Date::try_new_gregorian(date.year().into(), date.month() as u8, date.day() as u8).ok()
}

impl Locale {
    /// Nothing unless the tag is that of a language that the CLDR knows.
    pub(crate) fn of(tag: &str) -> Option<Self> {
        let (locale, style): (icu_locale_core::Locale, _) =
            (tag.parse().ok()?, ListFormatterOptions::default());
        let numbers = DecimalFormatter::try_new((&locale).into(), Default::default()).ok()?;
        let known = Self {
            is_english: locale.id.language.as_str() == "en",
            has_decimal_comma: numbers.format(&"1.5".parse::<Decimal>().ok()?).to_string().contains(','),
            dates: Formatter::try_new((&locale).into(), YMD::long()).ok()?,
            weekdays: Formatter::try_new((&locale).into(), E::long()).ok()?,
            lists: [
                ListFormatter::try_new_and((&locale).into(), style).ok()?,
                ListFormatter::try_new_or((&locale).into(), style).ok()?,
            ],
            numbers,
        };
        // An unknown language falls back to a neutral one, whose months are M01 to M12.
        (!known.date(jiff::civil::date(2000, 3, 1))?.contains("M03")).then_some(known)
    }

    pub(super) fn date(&self, date: jiff::civil::Date) -> Option<String> {
        Some(self.dates.format(&gregorian(date)?).to_string())
    }

    /// The day that is written so in this language.
    pub(crate) fn read_date(&self, text: &str) -> Option<jiff::civil::Date> {
        let bare = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let figures =
            text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|run| run.parse::<i16>().ok());
        let (written, figures) = (bare(text), figures.take(3).collect::<Vec<_>>());
        let year = *figures.iter().find(|figure| **figure > 999)?;
        let days = figures.iter().filter_map(|&day| i8::try_from(day).ok());
        days.flat_map(|day| (1..=12).filter_map(move |month| jiff::civil::Date::new(year, month, day).ok()))
            .find(|&date| self.date(date).is_some_and(|own| bare(&own) == written))
    }

    /// The text with its figures as English has them: "1.234,5 kg" becomes "1234.5 kg".
    pub(crate) fn with_decimal_point(&self, text: &str) -> String {
        let groups_by_points = self.number("1000000").is_some_and(|million| million.contains('.'));
        let letters: Vec<char> = text.chars().collect();
        let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
        let plain = |(at, &letter): (usize, &char)| {
            let is_inside = self.has_decimal_comma && is_digit(at.wrapping_sub(1)) && is_digit(at + 1);
            let is_after_zero = is_inside && letters[at - 1] == '0' && !is_digit(at.wrapping_sub(2));
            let before_group =
                is_inside && !is_after_zero && is_digit(at + 2) && is_digit(at + 3) && !is_digit(at + 4);
            match letter {
                ',' if is_inside => Some('.'),
                _ if before_group && (letter.is_whitespace() || (letter == '.' && groups_by_points)) => None,
                _ => Some(letter),
            }
        };
        letters.iter().enumerate().filter_map(plain).collect()
    }

    pub(super) fn weekday(&self, date: jiff::civil::Date) -> Option<String> {
        Some(self.weekdays.format(&gregorian(date)?).to_string())
    }

    pub(super) fn list(&self, texts: &[String], is_choice: bool) -> String {
        self.lists[usize::from(is_choice)].format(texts.iter()).to_string()
    }

    /// `digits` is a plain decimal, such as -1234.50.
    pub(super) fn number(&self, digits: &str) -> Option<String> {
        Some(self.numbers.format(&digits.parse::<Decimal>().ok()?).to_string())
    }
}
