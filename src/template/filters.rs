//! The filters that templates may use.

use std::cell::{Cell, RefCell};

use jiff::civil::Date;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use crate::{
    format::item,
    support::{calendar, english},
    template::{Dialect, MAX_STEPS, MAX_TEXT_BYTES, exact::Exact, value},
};

/// Tera's own filters that neither depend on hash order nor multiply the size of their input, with their arguments.
pub(super) const KEPT: &[(&str, &[&str])] = &[
    ("abs", &[]),
    ("default", &["value", "boolean"]),
    ("first", &[]),
    ("float", &[]),
    ("get", &["key", "default"]),
    ("int", &["base"]),
    ("keys", &[]),
    ("last", &[]),
    ("length", &[]),
    ("nth", &["n"]),
    ("reverse", &[]),
    ("round", &["precision", "method"]),
    ("sort", &["attribute"]),
    ("split", &["pat"]),
    ("unique", &[]),
    ("values", &[]),
];
/// The filters that write English.
pub(super) const ENGLISH: [&str; 6] = ["a", "plural", "possessive", "they", "them", "their"];

/// A filter's name, the names of its arguments, and what it does. One whose name starts with `_` is no template's to use.
pub(super) type Filter =
    (&'static str, &'static [&'static str], fn(&Value, &Kwargs, &Dialect) -> Result<Value, String>);

pub(super) const OWN: &[Filter] = &[
    ("a", &[], |value, _, _| reword(value, |text| format!("{} {text}", english::article(text)))),
    ("capital", &[], |value, _, _| reword(value, english::capital)),
    ("lower", &[], |value, _, _| reword(value, str::to_lowercase)),
    ("upper", &[], |value, _, _| reword(value, str::to_uppercase)),
    ("trim", &[], |value, _, _| reword(value, |text| text.trim().to_owned())),
    ("str", &[], |value, _, dialect| printed(value, dialect).map(Value::from)),
    ("possessive", &[], |value, _, _| reword(value, |text| format!("{text}'s"))),
    ("plural", &["n"], |value, arguments, _| plural(value, arguments)),
    ("list", &["with"], list),
    ("join", &["sep"], join),
    ("replace", &["from", "to"], replace),
    ("lettered", &[], lettered),
    ("they", &[], |value, _, _| pronoun(value, ["she", "he", "they"])),
    ("them", &[], |value, _, _| pronoun(value, ["her", "him", "them"])),
    ("their", &[], |value, _, _| pronoun(value, ["her", "his", "their"])),
    ("date", &["format"], format_date),
    ("weekday", &[], |value, _, dialect| {
        let day = date(value)?;
        Ok(dialect
            .locale
            .as_ref()
            .and_then(|locale| locale.weekday(day))
            .unwrap_or(calendar::weekday(day).to_owned())
            .into())
    }),
    ("plus", &["days"], |value, arguments, _| plus(value, arguments)),
    ("days_until", &["date"], |value, arguments, _| {
        Ok(calendar::days_between(date(value)?, date(required(arguments, "date")?)?).into())
    }),
    ("_text", &[], |value, _, dialect| {
        if value.is_string() && !value.is_safe() {
            Ok(value.clone())
        } else {
            printed(value, dialect).map(Value::from)
        }
    }),
];

thread_local! {
    /// Loop steps left for the template that this thread is rendering.
    pub(super) static STEPS: Cell<usize> = const { Cell::new(MAX_STEPS) };
    /// Tera only renders text, so an expression hands its value out through here.
    pub(super) static RESULT: RefCell<Option<Value>> = const { RefCell::new(None) };
}

/// The value as text. In format 2, a number has its exact digits, and a decimal point in every language.
pub(super) fn plain_text(value: &Value, dialect: &Dialect) -> Result<String, String> {
    if dialect.is_exact && value.is_f64() {
        Exact::of(value)?.digits(0)
    } else {
        Ok(value::text(value)?.into_owned())
    }
}

/// The value as a sentence has it: its plain text, with the language's decimal mark.
pub(super) fn printed(value: &Value, dialect: &Dialect) -> Result<String, String> {
    let text = plain_text(value, dialect)?;
    let has_comma = dialect.locale.as_ref().is_some_and(|locale| locale.has_decimal_comma)
        && value::unspelled(value).is_f64();
    Ok(if has_comma { text.replace(',', "").replace('.', ",") } else { text })
}

pub(super) fn register<'a>(tera: &mut Tera, filters: impl Iterator<Item = &'a Filter>, dialect: &Dialect) {
    for &(name, _, filter) in filters {
        let (dialect, named) =
            (dialect.clone(), if name.starts_with('_') { String::new() } else { format!("`{name}`: ") });
        tera.register_filter(name, move |value: &Value, arguments: Kwargs, _: &State<'_>| {
            filter(value, &arguments, &dialect).map_err(|reason| Error::message(format!("{named}{reason}")))
        });
    }
    tera.register_filter("_keep", |value: &Value, _: Kwargs, _: &State<'_>| {
        RESULT.set(Some(value.clone()));
        ""
    });
    tera.register_filter("_steps", |value: &Value, _: Kwargs, _: &State<'_>| -> TeraResult<Value> {
        let left = STEPS.get().checked_sub(value.len().unwrap_or(0) + 1);
        STEPS.set(left.ok_or_else(|| {
            Error::message(format!("the loops take more than the limit of {MAX_STEPS} steps"))
        })?);
        Ok(value.clone())
    });
}

fn reword(value: &Value, change: impl Fn(&str) -> String) -> Result<Value, String> {
    Ok(change(&value::text(value)?).into())
}

pub(super) fn optional<'a>(arguments: &'a Kwargs, name: &'a str) -> Result<Option<&'a str>, String> {
    arguments.get::<&str>(name).map_err(|_| format!("`{name}` must be text"))
}

pub(super) fn required<'a>(arguments: &'a Kwargs, name: &'a str) -> Result<&'a Value, String> {
    arguments.must_get::<&Value>(name).map_err(|_| format!("it needs `({name}=…)`"))
}

pub(super) fn elements(list: &Value) -> Result<&[Value], String> {
    list.as_array().ok_or_else(|| format!("it needs a list, not {}", value::kind(list)))
}

fn texts(value: &Value, dialect: &Dialect) -> Result<Vec<String>, String> {
    let (mut texts, mut size) = (Vec::new(), 0);
    for item in elements(value)? {
        let text = printed(item, dialect)?;
        size += text.len();
        if size > MAX_TEXT_BYTES {
            return Err(super::too_long());
        }
        texts.push(text);
    }
    Ok(texts)
}

fn list(value: &Value, arguments: &Kwargs, dialect: &Dialect) -> Result<Value, String> {
    let (texts, word) = (texts(value, dialect)?, optional(arguments, "with")?.unwrap_or("and"));
    let locale = dialect.locale.as_ref().filter(|_| ["and", "or"].contains(&word));
    Ok(locale.map_or_else(|| english::list(&texts, word), |locale| locale.list(&texts, word == "or")).into())
}

/// Options as lines that start with "A. ", "B. " and so on.
fn lettered(value: &Value, _: &Kwargs, dialect: &Dialect) -> Result<Value, String> {
    let line = |(at, text): (usize, &String)| format!("{}. {text}", item::letter(at));
    Ok(texts(value, dialect)?.iter().enumerate().map(line).collect::<Vec<_>>().join("\n").into())
}

fn replace(value: &Value, arguments: &Kwargs, dialect: &Dialect) -> Result<Value, String> {
    let (text, from) = (printed(value, dialect)?, printed(required(arguments, "from")?, dialect)?);
    let to = printed(required(arguments, "to")?, dialect)?;
    match text.matches(&from).count().saturating_mul(to.len()) > MAX_TEXT_BYTES {
        true => Err(super::too_long()),
        false => Ok(text.replace(&from, &to).into()),
    }
}

fn join(value: &Value, arguments: &Kwargs, dialect: &Dialect) -> Result<Value, String> {
    let (parts, separator) = (texts(value, dialect)?, optional(arguments, "sep")?.unwrap_or(" "));
    if parts.len() * separator.len() > MAX_TEXT_BYTES {
        Err(super::too_long())
    } else {
        Ok(parts.join(separator).into())
    }
}

fn plural(value: &Value, arguments: &Kwargs) -> Result<Value, String> {
    let one = required(arguments, "n").is_ok_and(|count| value::unspelled(count).as_f64() == Some(1.0));
    reword(value, |text| if one { text.to_owned() } else { english::plural(text) })
}

fn pronoun(value: &Value, forms: [&'static str; 3]) -> Result<Value, String> {
    let declared = value::field(value, "pronoun").unwrap_or(value).as_str();
    let at = ["she", "he", "they"].iter().position(|&pronoun| Some(pronoun) == declared);
    at.map(|at| forms[at].into())
        .ok_or_else(|| "it needs a row whose `pronoun` is she, he or they".to_owned())
}

fn date(value: &Value) -> Result<Date, String> {
    let found =
        || value::text(value).map_or_else(|_| value::kind(value).to_owned(), |text| format!("`{text}`"));
    value
        .as_str()
        .and_then(calendar::parse)
        .ok_or_else(|| format!("it needs a date such as 2025-03-31, not {}", found()))
}

fn format_date(value: &Value, arguments: &Kwargs, dialect: &Dialect) -> Result<Value, String> {
    let Some(format) = optional(arguments, "format")? else {
        let day = date(value)?;
        return Ok(dialect
            .locale
            .as_ref()
            .and_then(|locale| locale.date(day))
            .unwrap_or_else(|| calendar::in_words(day))
            .into());
    };
    if !dialect.is_english() && ["%A", "%a", "%B", "%b"].iter().any(|code| format.contains(code)) {
        return Err("a `format` names days and months in English; leave it out, and use `weekday`".into());
    }
    jiff::fmt::strtime::format(format, date(value)?).map(Value::from).map_err(|cause| cause.to_string())
}

fn plus(value: &Value, arguments: &Kwargs) -> Result<Value, String> {
    let days = required(arguments, "days")?.as_i64().ok_or("`days` must be a whole number")?;
    Ok(calendar::plus(date(value)?, days).ok_or("the date leaves the years 1 to 9999")?.to_string().into())
}
