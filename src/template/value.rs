//! How the values of templates print and are stored.

use std::borrow::Cow;

use serde_json::Value as Json;
use tera::{Map, Value, value::Key};

use crate::template::MAX_TEXT_BYTES;

pub(crate) fn field<'a>(value: &'a Value, name: &'a str) -> Option<&'a Value> {
    value.as_map()?.get(&Key::Str(name))
}

pub(crate) fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    fields.into_iter().map(|(name, value)| (Key::String(name.into()), value)).collect::<Map>().into()
}

/// A key that no template can write. It marks a mapping that stays one, although it has a `name` or a `text`.
const WHOLE: Key<'static> = Key::Bool(true);

/// A number that prints as it was written, such as `9.50`. Tera's mark of safe text is free for this, since nothing here
/// is escaped.
pub(crate) fn spelled(digits: &str) -> Value {
    Value::safe_string(digits)
}

pub(super) fn is_spelled(value: &Value) -> bool {
    value.is_string() && value.is_safe()
}

/// The number that a value spells, or else the value.
pub(crate) fn unspelled(value: &Value) -> Value {
    let digits = value.as_str().filter(|_| value.is_safe());
    let whole = digits.and_then(|digits| digits.parse::<i64>().ok()).map(Value::from);
    whole
        .or_else(|| crate::support::numbers::parse(digits?).map(Value::from))
        .unwrap_or_else(|| value.clone())
}

/// A mapping as a suite wrote it out, which is no row and so does not stand for its name.
pub(crate) fn written(value: Value) -> Value {
    if field(&value, "name").or(field(&value, "text")).is_none() {
        return value;
    }
    value.into_map().into_iter().flatten().chain([(WHOLE, true.into())]).collect::<Map>().into()
}

/// The value with every row in it kept as a mapping of the fields that it has.
pub(crate) fn whole(value: &Value) -> Value {
    match (value.as_array(), value.as_map()) {
        (Some(list), _) => list.iter().map(whole).collect::<Vec<_>>().into(),
        (_, Some(fields)) => {
            let present = fields.iter().filter(|(_, own)| !own.is_none());
            written(present.map(|(name, own)| (name.clone(), whole(own))).collect::<Map>().into())
        }
        _ => unspelled(value),
    }
}

fn is_whole(value: &Value) -> bool {
    value.as_map().is_some_and(|fields| fields.contains_key(&WHOLE))
}

/// The name of a row in this value that holds a mapping, which would be lost where the row stands for its name.
pub(super) fn losing_row(value: &Value) -> Option<String> {
    let Some(fields) = value.as_map() else { return value.as_array()?.iter().find_map(losing_row) };
    match field(value, "name").filter(|_| !is_whole(value)) {
        _ if field(value, "text").is_some() && !is_whole(value) => None,
        Some(name) => fields.values().any(Value::is_map).then(|| name.to_string()),
        None => fields.values().find_map(losing_row),
    }
}

/// The value in a few words, for a message.
pub(crate) fn described(value: &Value) -> String {
    let first = value.as_map().and_then(|fields| fields.values().find(|own| own.is_string()));
    match text(value).ok().or_else(|| text(first?).ok()).map(|own| crate::support::text::clip(&own, 40)) {
        Some(own) if value.is_map() => format!("the row `{own}`"),
        Some(own) if value.is_string() && !value.is_safe() => format!("the text `{own}`"),
        Some(own) => own,
        None => kind(value).to_owned(),
    }
}

pub(crate) fn kind(value: &Value) -> &'static str {
    match () {
        () if value.is_none() || value.is_undefined() => "a missing value",
        () if value.is_array() => "a list",
        () if value.is_map() => "a row",
        () if value.is_string() => "text",
        () if value.is_bool() => "true or false",
        () => "a number",
    }
}

/// What a row stands for when it is printed: a fact's wording, or else its name.
fn shown(value: &Value) -> &Value {
    field(value, "text").or_else(|| field(value, "name")).unwrap_or(value)
}

/// The value as it is printed.
pub(crate) fn text(value: &Value) -> Result<Cow<'_, str>, String> {
    let value = shown(value);
    match value.as_str() {
        Some(text) => Ok(text.into()),
        None if value.is_number() || value.is_bool() => Ok(value.to_string().into()),
        None if value.is_array() => {
            Err("a list cannot be printed as it is; add `| list` or `| join`, or for options `| lettered`"
                .into())
        }
        None if value.is_map() => {
            Err("a row without a `name` cannot be printed; print one of its fields".into())
        }
        None => Err("the value to print is missing".into()),
    }
}

/// The value as a fact stores it: a row stands for its name.
pub(crate) fn stored(value: &Value) -> Value {
    if let Some(items) = value.as_array() {
        return items.iter().map(stored).collect::<Vec<_>>().into();
    }
    unspelled(
        field(value, "name").or_else(|| field(value, "text")).filter(|_| !is_whole(value)).unwrap_or(value),
    )
}

/// The value as an item shows it.
pub(crate) fn to_json(value: &Value) -> Json {
    let value = if is_whole(value) { value } else { shown(value) };
    if let Some(items) = value.as_array() {
        items.iter().map(to_json).collect()
    } else if let Some(fields) = value.as_map() {
        Json::Object(fields_to_json(fields))
    } else if let Some(text) = value.as_str() {
        text.into()
    } else {
        serde_json::to_value(value).unwrap_or(Json::Null)
    }
}

pub(crate) fn fields_to_json<T: FromIterator<(String, Json)>>(fields: &Map) -> T {
    fields
        .iter()
        .filter(|(name, _)| **name != WHOLE)
        .map(|(name, item)| (name.as_str().map_or_else(|| name.to_string(), str::to_owned), to_json(item)))
        .collect()
}

pub(crate) fn from_json(value: &Json) -> Value {
    match value {
        Json::Null => Value::none(),
        Json::Bool(value) => (*value).into(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.as_f64().into(), Value::from),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => items.iter().map(from_json).collect::<Vec<_>>().into(),
        Json::Object(fields) => record(fields.iter().map(|(name, item)| (name.as_str(), from_json(item)))),
    }
}

/// Whether the value is small and shallow enough to store. Lists share their parts, so a short
/// template can describe an enormous one.
pub(crate) fn fits(value: &Value) -> bool {
    fn spend(value: &Value, depth: usize, left: &mut usize) -> Option<()> {
        *left = left.checked_sub(value.as_str().map_or(0, str::len) + 1)?;
        let depth = depth.checked_sub(1)?;
        value.as_array().unwrap_or_default().iter().try_for_each(|item| spend(item, depth, left))?;
        value.as_map().into_iter().flat_map(Map::values).try_for_each(|item| spend(item, depth, left))
    }
    spend(value, 32, &mut { MAX_TEXT_BYTES }).is_some()
}
