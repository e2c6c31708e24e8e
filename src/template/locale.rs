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
