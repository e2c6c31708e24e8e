//! The filters that templates may use.

use std::cell::{Cell, RefCell};

use jiff::civil::Date;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use crate::{
    support::{calendar, english},
    template::{MAX_STEPS, MAX_TEXT_BYTES, value},
};

/// Tera's own filters that neither depend on hash order nor multiply the size of their input.
const KEPT: &[&str] = &[
    "abs", "default", "first", "float", "get", "int", "keys", "last", "length", "nth", "reverse", "round",
    "sort", "split", "unique", "values",
];

type Filter = fn(&Value, &Kwargs) -> Result<Value, String>;

const OWN: &[(&str, Filter)] = &[
    ("a", |value, _| reword(value, |text| format!("{} {text}", english::article(text)))),
    ("capital", |value, _| reword(value, english::capital)),
    ("lower", |value, _| reword(value, str::to_lowercase)),
    ("upper", |value, _| reword(value, str::to_uppercase)),
    ("trim", |value, _| reword(value, |text| text.trim().to_owned())),
    ("str", |value, _| reword(value, str::to_owned)),
    ("possessive", |value, _| reword(value, |text| format!("{text}'s"))),
    ("plural", plural),
    ("list", |value, arguments| {
        Ok(english::list(&texts(value)?, optional(arguments, "with")?.unwrap_or("and")).into())
    }),
    ("join", join),
    ("they", |value, _| pronoun(value, ["she", "he", "they"])),
    ("them", |value, _| pronoun(value, ["her", "him", "them"])),
    ("their", |value, _| pronoun(value, ["her", "his", "their"])),
    ("date", format_date),
    ("weekday", |value, _| Ok(calendar::weekday(date(value)?).into())),
    ("plus", plus),
    ("days_until", |value, arguments| {
        Ok(calendar::days_between(date(value)?, date(required(arguments, "date")?)?).into())
    }),
];

thread_local! {
    /// Loop steps left for the template that this thread is rendering.
    pub(super) static STEPS: Cell<usize> = const { Cell::new(MAX_STEPS) };
    /// Tera only renders text, so an expression hands its value out through here.
    pub(super) static RESULT: RefCell<Option<Value>> = const { RefCell::new(None) };
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    OWN.iter().map(|(name, _)| *name).chain(KEPT.iter().copied())
}

pub(super) fn register(tera: &mut Tera) {
    for &(name, filter) in OWN {
        tera.register_filter(name, move |value: &Value, arguments: Kwargs, _: &State<'_>| {
            filter(value, &arguments).map_err(|reason| Error::message(format!("`{name}`: {reason}")))
        });
    }
    tera.register_filter("_text", |value: &Value, _: Kwargs, _: &State<'_>| -> TeraResult<Value> {
        if value.is_string() {
            Ok(value.clone())
        } else {
            value::text(value).map(Value::from).map_err(Error::message)
        }
    });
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

fn optional<'a>(arguments: &'a Kwargs, name: &'a str) -> Result<Option<&'a str>, String> {
    arguments.get::<&str>(name).map_err(|_| format!("`{name}` must be text"))
}

fn required<'a>(arguments: &'a Kwargs, name: &'a str) -> Result<&'a Value, String> {
    arguments.must_get::<&Value>(name).map_err(|_| format!("it needs `({name}=…)`"))
}

fn texts(value: &Value) -> Result<Vec<String>, String> {
    let (mut texts, mut size) = (Vec::new(), 0);
    for item in value.as_array().ok_or_else(|| format!("it needs a list, not {}", value::kind(value)))? {
        let text = value::text(item)?.into_owned();
        size += text.len();
        if size > MAX_TEXT_BYTES {
            return Err(super::too_long());
        }
        texts.push(text);
    }
    Ok(texts)
}

fn join(value: &Value, arguments: &Kwargs) -> Result<Value, String> {
    let (parts, separator) = (texts(value)?, optional(arguments, "sep")?.unwrap_or(" "));
    if parts.len() * separator.len() > MAX_TEXT_BYTES {
        Err(super::too_long())
    } else {
        Ok(parts.join(separator).into())
    }
}

fn plural(value: &Value, arguments: &Kwargs) -> Result<Value, String> {
    let one = required(arguments, "n").is_ok_and(|count| count.as_f64() == Some(1.0));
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

fn format_date(value: &Value, arguments: &Kwargs) -> Result<Value, String> {
    let Some(format) = optional(arguments, "format")? else {
        return Ok(calendar::in_words(date(value)?).into());
    };
    jiff::fmt::strtime::format(format, date(value)?).map(Value::from).map_err(|cause| cause.to_string())
}

fn plus(value: &Value, arguments: &Kwargs) -> Result<Value, String> {
    let days = required(arguments, "days")?.as_i64().ok_or("`days` must be a whole number")?;
    Ok(calendar::plus(date(value)?, days).ok_or("the date leaves the years 1 to 9999")?.to_string().into())
}
