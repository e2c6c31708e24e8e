//! The operators and filters of format 2 that work on numbers and lists.

use std::{cell::Cell, cmp::Ordering};

use tera::{Kwargs, Value};

use crate::{
    support::{numbers, text},
    template::{
        Dialect, MAX_STEPS,
        exact::Exact,
        filters::{Filter, elements, optional, required},
        value,
    },
};

thread_local! {
    /// Whether format 1 has just put two numbers in the wrong order, because they are text.
    pub(super) static IS_MISORDERED: Cell<bool> = const { Cell::new(false) };
}

/// These replace Tera's ordering operators: always in format 2, and in format 1 where a pool has numbers that are text.
pub(super) const ORDERING: &[Filter] = &[
    ("_less", &[], |value, arguments, dialect| Ok(order(value, other(arguments)?, dialect)?.is_lt().into())),
    ("_at_most", &[], |value, arguments, dialect| {
        Ok(order(value, other(arguments)?, dialect)?.is_le().into())
    }),
    ("_more", &[], |value, arguments, dialect| Ok(order(value, other(arguments)?, dialect)?.is_gt().into())),
    ("_at_least", &[], |value, arguments, dialect| {
        Ok(order(value, other(arguments)?, dialect)?.is_ge().into())
    }),
    ("_sorting", &[], |list, _, dialect| {
        for pair in list.as_array().unwrap_or_default().windows(2) {
            let fields = pair[0]
                .as_map()
                .into_iter()
                .flatten()
                .filter_map(|(name, own)| Some((own, pair[1].as_map()?.get(name)?)));
            fields.chain([(&pair[0], &pair[1])]).for_each(|(a, b)| _ = order(a, b, dialect));
        }
        Ok(list.clone())
    }),
];

pub(super) const EXACT: &[Filter] = &[
    ("_plus", &[], |value, arguments, _| computed(value, arguments, Exact::plus)),
    ("_minus", &[], |value, arguments, _| computed(value, arguments, |a, b| a.plus(b.negated()))),
    ("_times", &[], |value, arguments, _| computed(value, arguments, Exact::times)),
    ("_over", &[], |value, arguments, _| computed(value, arguments, Exact::over)),
    ("_quotient", &[], |value, arguments, _| {
        computed(value, arguments, |a, b| Ok(Exact::whole(a.over(b)?.floor())))
    }),
    ("_remainder", &[], |value, arguments, _| {
        computed(value, arguments, |a, b| a.plus(b.times(Exact::whole(-a.over(b)?.floor()))?))
    }),
    ("_power", &[], |value, arguments, _| computed(value, arguments, Exact::power)),
    ("_number", &[], |value, _, _| {
        let spelled = value.as_array().filter(|list| list.iter().any(value::is_spelled));
        Ok(spelled.map_or_else(
            || value::unspelled(value),
            |list| list.iter().map(value::unspelled).collect::<Vec<_>>().into(),
        ))
    }),
    ("_arguments", &[], |list, _, _| Ok(if let [only] = elements(list)? { only } else { list }.clone())),
    ("_written", &[], |value, _, _| Ok(value::written(value.clone()))),
    ("whole", &[], |value, _, _| Ok(value::whole(value))),
    ("abs", &[], |value, _, _| {
        Exact::of(value).and_then(|own| if own.sign().is_lt() { own.negated() } else { own }.value())
    }),
    ("round", &["precision", "method"], |value, arguments, _| {
        Exact::of(value)?
            .rounded(places(arguments, "precision")?.unwrap_or(0), optional(arguments, "method")?)?
            .value()
    }),
    ("sum", &[], |list, _, _| {
        elements(list)?.iter().try_fold(Exact::whole(0), |sum, each| sum.plus(Exact::of(each)?))?.value()
    }),
    ("min", &["attribute"], |list, arguments, dialect| {
        sorted(list, arguments, dialect)?.first().cloned().ok_or(EMPTY.into())
    }),
    ("max", &["attribute"], |list, arguments, dialect| {
        sorted(list, arguments, dialect)?.pop().ok_or(EMPTY.into())
    }),
    ("sort", &["attribute"], |list, arguments, dialect| sorted(list, arguments, dialect).map(Value::from)),
    ("range", &[], |ends, _, _| range(ends)),
    ("number", &["places"], |value, arguments, dialect| {
        grouped(value, places(arguments, "places")?, dialect)
    }),
    ("money", &[], |value, _, dialect| grouped(value, Some(2), dialect)),
    ("fold", &["table"], fold),
];

const EMPTY: &str = "the list is empty";

fn other(arguments: &Kwargs) -> Result<&Value, String> {
    required(arguments, "other").map_err(|_| "a value is missing".into())
}

fn computed(
    value: &Value,
    arguments: &Kwargs,
    operation: fn(Exact, Exact) -> Result<Exact, String>,
) -> Result<Value, String> {
    operation(Exact::of(value)?, Exact::of(other(arguments)?)?)?.value()
}

fn places(arguments: &Kwargs, name: &str) -> Result<Option<i64>, String> {
    let given =
        required(arguments, name).ok().map(|given| given.as_i64().filter(|places| places.abs() <= 15));
    given.map(|places| places.ok_or(format!("`{name}` must be a whole number up to 15"))).transpose()
}

fn order(first: &Value, second: &Value, dialect: &Dialect) -> Result<Ordering, String> {
    let (a, b) = (value::unspelled(first), value::unspelled(second));
    let pair = || format!("{} and {}", value::described(first), value::described(second));
    let order = a.partial_cmp(&b).ok_or_else(|| format!("{} cannot be put in order", pair()))?;
    let [a, b] = [&a, &b].map(|own| own.as_str().and_then(numbers::parse_amount));
    match a.zip(b) {
        Some(_) if dialect.is_exact => {
            return Err(format!(
                "{} would be put in order by their spelling; make every cell of their column a number, or use `| float`",
                pair()
            ));
        }
        Some((a, b)) if a.partial_cmp(&b) != Some(order) => IS_MISORDERED.set(true),
        _ => {}
    }
    Ok(order)
}

fn sorted(list: &Value, arguments: &Kwargs, dialect: &Dialect) -> Result<Vec<Value>, String> {
    let attribute = optional(arguments, "attribute")?;
    let key = |own: &Value| match attribute {
        Some(name) => {
            own.get_from_path(name).cloned().ok_or(format!("{} has no `{name}`", value::described(own)))
        }
        None => Ok(own.clone()),
    };
    let mut keyed: Vec<(Value, Value)> =
        elements(list)?.iter().map(|own| Ok((key(own)?, own.clone()))).collect::<Result<_, String>>()?;
    keyed.sort_by_cached_key(|(key, _)| value::unspelled(key));
    keyed.windows(2).try_for_each(|pair| order(&pair[0].0, &pair[1].0, dialect).map(drop))?;
    Ok(keyed.into_iter().map(|(_, own)| own).collect())
}

/// `range(END)`, `range(START, END)` or `range(START, END, STEP)`. The end is left out.
fn range(ends: &Value) -> Result<Value, String> {
    let given = ends
        .as_array()
        .unwrap_or(std::slice::from_ref(ends))
        .iter()
        .map(Exact::of)
        .collect::<Result<Vec<_>, _>>()?;
    let (start, end, step) = match given[..] {
        [end] => (Exact::whole(0), end, Exact::whole(1)),
        [start, end] => (start, end, Exact::whole(1)),
        [start, end, step] => (start, end, step),
        _ => return Err("write it as `range(END)`, `range(START, END)` or `range(START, END, STEP)`".into()),
    };
    let size = -start.plus(end.negated())?.over(step)?.floor();
    if size > MAX_STEPS as i128 {
        return Err(format!("the range is past the limit of {}", text::count(MAX_STEPS, "number")));
    }
    (0..size)
        .map(|at| start.plus(step.times(Exact::whole(at))?)?.value())
        .collect::<Result<Vec<_>, _>>()
        .map(Value::from)
}

/// With its thousands marked, and rounded to so many places if they are given.
fn grouped(value: &Value, places: Option<i64>, dialect: &Dialect) -> Result<Value, String> {
    let number = Exact::of(value)?;
    let digits = places
        .map_or(Ok(number), |places| number.rounded(places, None))?
        .digits(places.unwrap_or(0).max(0) as usize)?;
    let english = || {
        let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
        let sign = if whole.starts_with('-') { "-" } else { "" };
        Some(format!("{sign}{}{fraction}", text::number(whole[sign.len()..].parse().ok()?)))
    };
    dialect
        .locale
        .as_ref()
        .map_or_else(english, |locale| locale.number(&digits))
        .map(Value::from)
        .ok_or("the number is too large".into())
}

/// Combines a list from the left: the table's row for what has been reached, and in it the column for the next element.
fn fold(list: &Value, arguments: &Kwargs, _: &Dialect) -> Result<Value, String> {
    let (table, steps) = (required(arguments, "table")?, elements(list)?);
    let mut reached = steps.first().map_or_else(Value::none, value::stored);
    for step in steps.iter().skip(1) {
        let Ok(name) = value::text(&reached) else { break };
        let is_its_row = |row: &&Value| {
            value::field(row, "name").is_some_and(|own| value::text(own).is_ok_and(|own| own == name))
        };
        let row =
            table.as_array().map_or_else(|| value::field(table, &name), |rows| rows.iter().find(is_its_row));
        let column = value::text(step)?;
        // A CSV file's headers are in lower case, with `_` for spaces.
        let header = column.to_lowercase().replace(' ', "_");
        let cell = row.and_then(|row| value::field(row, &column).or_else(|| value::field(row, &header)));
        reached = cell.cloned().unwrap_or_else(Value::none);
    }
    Ok(reached)
}
