//! Expressions that only look a value up, such as `values[plan.picks[0]].name`. They are the commonest kind, and are
//! followed here at a fraction of the cost of a rendering.

use crate::template::{Context, Value, value};

#[derive(Clone)]
pub(super) struct Lookup {
    name: String,
    steps: Vec<Step>,
}

#[derive(Clone)]
enum Step {
    Field(String),
    Place(usize),
    Key(Lookup),
}

/// The most brackets inside one another.
const MOST_DEPTH: usize = 8;

fn word(text: &str) -> (&str, &str) {
    text.split_at(
        text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').unwrap_or(text.len()),
    )
}

impl Lookup {
    /// Nothing for any other expression.
    pub(super) fn parse(expression: &str) -> Option<Self> {
        Self::read(expression, MOST_DEPTH)
            .filter(|(lookup, rest)| rest.is_empty() && !lookup.steps.is_empty())
            .map(|(lookup, _)| lookup)
    }

    fn read(text: &str, depth: usize) -> Option<(Self, &str)> {
        let ((name, mut rest), mut steps) = (word(text), Vec::new());
        loop {
            let (step, after) = if let Some((field, after)) = rest.strip_prefix('.').map(word) {
                (Step::Field(field.to_owned()), after)
            } else if let Some(inside) = rest.strip_prefix('[') {
                let place = word(inside).0.parse().ok().map(|place| (Step::Place(place), word(inside).1));
                let (step, after) = place.or_else(|| {
                    Self::read(inside, depth.checked_sub(1)?).map(|(key, after)| (Step::Key(key), after))
                })?;
                (step, after.strip_prefix(']')?)
            } else {
                return Some((Self { name: name.to_owned(), steps }, rest));
            };
            steps.push(step);
            rest = after;
        }
    }

    /// The value, if every step finds one. Anything else is left to Tera, which has the rules and the messages for it.
    pub(super) fn find<'a>(&'a self, context: &'a Context) -> Option<&'a Value> {
        self.steps.iter().try_fold(context.get(&self.name)?, |value, step| match step {
            Step::Field(name) => value::field(value, name),
            Step::Place(place) => value.as_array()?.get(*place),
            Step::Key(key) => {
                let key = key.find(context)?;
                key.as_str().map_or_else(
                    || value.as_array()?.get(usize::try_from(key.as_i64()?).ok()?),
                    |name| value::field(value, name),
                )
            }
        })
    }
}
