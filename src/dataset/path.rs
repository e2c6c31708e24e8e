//! Column names, and paths into nested data: `input.question`, `events[].text`, `options[0]`.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::tabular::literal;

#[derive(Debug, PartialEq)]
enum Step {
    Key(String),
    Index(usize),
    Each,
}

pub(crate) struct ColumnPath {
    pub(crate) name: String,
    /// Empty where the name is not a path.
    steps: Vec<Step>,
}

/// A column's name without what differs between the ways that people type it.
pub(crate) fn loosely(name: &str) -> String {
    name.chars()
        .filter(|letter| !letter.is_whitespace() && !"_-#".contains(*letter))
        .flat_map(char::to_lowercase)
        .collect()
}

fn get<'a>(row: &'a Map<String, Value>, name: &str) -> Option<&'a Value> {
    row.get(name).or_else(|| {
        let wanted = loosely(name);
        row.iter().find(|(key, _)| loosely(key) == wanted).map(|(_, value)| value)
    })
}

fn parse(path: &str) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for part in path.split('.') {
        let (key, mut brackets) = part.split_at(part.find('[').unwrap_or(part.len()));
        steps.push(Step::Key((!key.is_empty()).then(|| key.to_owned())?));
        while !brackets.is_empty() {
            let (inside, rest) = brackets.strip_prefix('[')?.split_once(']')?;
            steps.push(if matches!(inside, "" | "*") {
                Step::Each
            } else {
                Step::Index(inside.parse().ok()?)
            });
            brackets = rest;
        }
    }
    (2..=256).contains(&steps.len()).then_some(steps)
}

fn follow(value: &Value, steps: &[Step]) -> Option<Value> {
    let Some((step, rest)) = steps.split_first() else { return Some(value.clone()) };
    match (step, value) {
        // A table's cell may hold a list or an object as text.
        (_, Value::String(cell)) => follow(&literal::parse(cell)?, steps),
        (Step::Key(key), Value::Object(fields)) => follow(get(fields, key)?, rest),
        (Step::Index(at), Value::Array(items)) => follow(items.get(*at)?, rest),
        (Step::Each, Value::Array(items)) => {
            let found: Vec<Value> = items.iter().filter_map(|item| follow(item, rest)).collect();
            (!found.is_empty()).then(|| found.into())
        }
        _ => None,
    }
}

impl ColumnPath {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), steps: parse(name).unwrap_or_default() }
    }

    /// The row's value here. A column with exactly this name wins over the path.
    pub(crate) fn find<'a>(&self, row: &'a Map<String, Value>) -> Option<Cow<'a, Value>> {
        let nested = || match self.steps.split_first()? {
            (Step::Key(root), rest) => follow(get(row, root)?, rest).map(Cow::Owned),
            _ => None,
        };
        row.get(&self.name)
            .map(Cow::Borrowed)
            .or_else(nested)
            .or_else(|| get(row, &self.name).map(Cow::Borrowed))
    }

    /// Whether this is the column `name`, or lies inside it.
    pub(crate) fn is_within(&self, name: &str) -> bool {
        let root = self.name.split(['.', '[']).next().unwrap_or_default();
        let is_inherited = name.contains('.') && self.name.starts_with(name);
        is_inherited || [self.name.as_str(), root].iter().any(|own| loosely(own) == loosely(name))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn paths_reach_into_lists_objects_and_cells() {
        let row = json!({"a.b": 1, "a": {"b": 2, "c": [3, 4]}, "Gold Label": 5, "e": [{"t": "x"}, {}, {"t": "y"}], "py": "['p', \"q's\"]"});
        let find = |path| ColumnPath::new(path).find(row.as_object().unwrap()).map(Cow::into_owned);
        assert_eq!(find("a.b"), Some(json!(1)));
        assert_eq!(find("a.c[1]"), Some(json!(4)));
        assert_eq!(find("gold_label"), Some(json!(5)));
        assert_eq!(find("e[].t"), Some(json!(["x", "y"])));
        assert_eq!(find("py[1]"), Some(json!("q's")));
        assert_eq!([find("a.c[2]"), find("a..b"), find("a[")], [None, None, None]);
    }
}
