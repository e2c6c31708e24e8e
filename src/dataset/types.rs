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

/// An object with more keys than this maps data to data, and is no set of columns.
const MOST_FIELDS: usize = 200;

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

    /// Nothing for null.
    fn kind_of(&self, value: &Value) -> Option<Kind> {
        Some(match value {
            Value::Null => return None,
            Value::Bool(_) => Kind::Bool,
            Value::Number(number) if number.is_f64() || self.kind == Some(Kind::Float) => Kind::Float,
            Value::Number(_) => Kind::Integer,
            Value::String(_) => Kind::Text,
            Value::Array(_) => Kind::List,
            Value::Object(_) => Kind::Object,
        })
    }

    fn field(&mut self, key: &str) -> &mut Self {
        let at = self
            .inner
            .get_index_of(key)
            .unwrap_or_else(|| self.inner.insert_full(key.to_owned(), Self::default()).0);
        &mut self.inner[at]
    }

    /// Takes in an object, whatever its types. A field that changes its type becomes text, to hold its values as JSON.
    pub(crate) fn widen_fields(&mut self, object: &Value) {
        self.kind = Some(Kind::Object);
        object.as_object().into_iter().flatten().for_each(|(key, value)| self.field(key).widen(value));
    }

    fn widen(&mut self, value: &Value) {
        let Some(kind) = self.kind_of(value) else { return };
        let fits =
            self.kind.is_none_or(|known| known == kind || (known, kind) == (Kind::Integer, Kind::Float));
        self.kind = Some(kind);
        match value {
            Value::Array(elements) if fits => {
                elements.iter().for_each(|element| self.field("").widen(element))
            }
            Value::Object(_) if fits => self.widen_fields(value),
            _ => {}
        }
        if !fits || self.inner.len() > MOST_FIELDS || (value.is_u64() && !value.is_i64()) {
            *self = Self { kind: Some(Kind::Text), inner: IndexMap::new() };
        }
    }

    /// Makes text of whatever never held a value, so that no field is left out.
    pub(crate) fn complete(&mut self) {
        match self.kind {
            Some(Kind::List) => _ = self.field(""),
            None | Some(Kind::Object) if self.inner.is_empty() => self.kind = Some(Kind::Text),
            _ => {}
        }
        self.inner.values_mut().for_each(Self::complete);
    }

    /// Takes in a value, and describes the first field whose type differs from the one seen before.
    pub(crate) fn note(&mut self, value: &Value, name: &str) -> Result<(), String> {
        let Some(kind) = self.kind_of(value) else { return Ok(()) };
        match self.kind {
            Some(known) if known != kind && (known, kind) != (Kind::Integer, Kind::Float) => {
                return Err(format!("`{name}` is {} here and {} elsewhere", kind.name(), known.name()));
            }
            _ => self.kind = Some(kind),
        }
        let mut inside =
            |key: &str, value: &Value| self.field(key).note(value, if key.is_empty() { name } else { key });
        value.as_array().into_iter().flatten().try_for_each(|element| inside("", element))?;
        value.as_object().into_iter().flatten().try_for_each(|(key, field)| inside(key, field))
    }
}
