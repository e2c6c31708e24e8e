//! The types of the fields of JSON rows.

use indexmap::IndexMap;
use serde_json::Value;

/// The JSON type of every field seen so far. Arrow-based loaders refuse a field that changes its type.
#[derive(Default)]
pub(crate) struct Types {
    /// Nothing where only null was seen.
    pub(crate) kind: Option<Kind>,
    /// An object's fields; a list's elements stand under the empty name.
    pub(crate) inner: IndexMap<String, Types>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Bool,
    Integer,
    Float,
    Text,
    List,
    Object,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Integer => "int64",
            Self::Float => "float64",
            Self::Text => "string",
            Self::List => "list",
            Self::Object => "struct",
        }
    }
}

impl Types {
    /// Each scalar's kind, with the keys that lead to it. A list adds an empty key.
    pub(crate) fn leaves(&self) -> Vec<(Vec<&str>, Kind)> {
        let inside = self.inner.iter().flat_map(|(key, inner)| {
            inner.leaves().into_iter().map(move |(path, kind)| ([&[key.as_str()], &path[..]].concat(), kind))
        });
        self.kind
            .filter(|kind| !matches!(kind, Kind::List | Kind::Object))
            .map(|kind| (Vec::new(), kind))
            .into_iter()
            .chain(inside)
            .collect()
    }

    pub(crate) fn note(&mut self, value: &Value, name: &str) -> Result<(), String> {
        let kind = match value {
            Value::Null => return Ok(()),
            Value::Bool(_) => Kind::Bool,
            Value::Number(number) if number.is_f64() || self.kind == Some(Kind::Float) => Kind::Float,
            Value::Number(_) => Kind::Integer,
            Value::String(_) => Kind::Text,
            Value::Array(_) => Kind::List,
            Value::Object(_) => Kind::Object,
        };
        match self.kind {
            Some(known) if known != kind && (known, kind) != (Kind::Integer, Kind::Float) => {
                return Err(format!("`{name}` is {} here and {} elsewhere", kind.name(), known.name()));
            }
            _ => self.kind = Some(kind),
        }
        let mut inside = |key: &str, value: &Value| {
            let at = self
                .inner
                .get_index_of(key)
                .unwrap_or_else(|| self.inner.insert_full(key.to_owned(), Self::default()).0);
            self.inner[at].note(value, if key.is_empty() { name } else { key })
        };
        value.as_array().into_iter().flatten().try_for_each(|element| inside("", element))?;
        value.as_object().into_iter().flatten().try_for_each(|(key, field)| inside(key, field))
    }
}
