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
        None if value.is_array() => Err("a list cannot be printed as it is; add `| list` or `| join`".into()),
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
    field(value, "name").or_else(|| field(value, "text")).unwrap_or(value).clone()
}

/// The value as an item shows it.
pub(crate) fn to_json(value: &Value) -> Json {
    let value = shown(value);
    if let Some(items) = value.as_array() {
        items.iter().map(to_json).collect()
    } else if let Some(fields) = value.as_map() {
        fields_to_json(fields).into()
    } else if let Some(text) = value.as_str() {
        text.into()
    } else {
        serde_json::to_value(value).unwrap_or(Json::Null)
    }
}

pub(crate) fn fields_to_json(fields: &Map) -> serde_json::Map<String, Json> {
    fields
        .iter()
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
