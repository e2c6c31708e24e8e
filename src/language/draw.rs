//! Drawing slots.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use crate::{
    language::{
        allowance::Allowance,
        near,
        slot::{Candidates, Draw, Slot, SlotKind},
    },
    support::{calendar, error::Result, random::Key, text},
    template::{Context, Engine, Template, Value, value},
};

/// The most candidates that a draw may have to look at.
const MAX_CANDIDATES: usize = 1_000_000;

/// Where a draw gets its randomness.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    /// Belongs to this family, conversation or fact alone.
    pub(crate) own: Key,
    /// Shared by all that take turns in a balanced draw.
    pub(crate) shared: Key,
    /// This one's turn.
    pub(crate) turn: usize,
}

impl Deal {
    pub(crate) fn name(self, name: &str) -> Self {
        Self { own: self.own.name(name), shared: self.shared.name(name), turn: self.turn }
    }

    /// The deal for one of several things inside this one, which take turns among themselves.
    pub(crate) fn part(self, turn: usize) -> Self {
        Self { own: self.own.number(turn as u64), shared: self.own, turn }
    }
}

/// Shuffled orders of large pools, which many families read.
type Decks = Mutex<HashMap<(Key, usize), Arc<Vec<usize>>>>;

pub(crate) struct Dealer<'a> {
    pub(crate) engine: &'a Engine,
    decks: Decks,
}

enum Range {
    List(Value),
    Numbers { low: i64, step: i64, size: usize, are_dates: bool },
}

const EPOCH: jiff::civil::Date = jiff::civil::date(2000, 1, 1);

impl Range {
    fn size(&self) -> usize {
        match self {
            Self::List(list) => list.len().unwrap_or(0),
            Self::Numbers { size, .. } => *size,
        }
    }

    fn get(&self, at: usize) -> Value {
        match *self {
            Self::List(ref list) => list.as_array().unwrap_or_default()[at].clone(),
            Self::Numbers { low, step, are_dates: false, .. } => (low + at as i64 * step).into(),
            Self::Numbers { low, step, .. } => {
                calendar::plus(EPOCH, low + at as i64 * step).map(|date| date.to_string()).into()
            }
        }
    }
}

impl<'a> Dealer<'a> {
    pub(crate) fn new(engine: &'a Engine) -> Self {
        Self { engine, decks: Mutex::default() }
    }

    /// Gives each slot its value in `context`.
    pub(crate) fn fill<'s>(
        &self,
        slots: impl IntoIterator<Item = &'s Slot>,
        context: &mut Context,
        deal: Deal,
    ) -> Result<()> {
        let allowance = Allowance::default();
        for slot in slots {
            let value = match &slot.kind {
                SlotKind::Computed(template) => {
                    let value = self.engine.value(template, context)?;
                    // Lists and rows are shared with their pools, and only text is new.
                    if value.is_string() {
                        allowance.spend(&value, &slot.place)?;
                    }
                    value
                }
                SlotKind::Drawn(draw) => {
                    let levels = draw.per.iter().filter_map(|factor| context.get(factor)).map(value::stored);
                    let deal =
                        levels.fold(deal.name(&slot.name), |deal, level| deal.name(&level.to_string()));
                    self.draw(slot, draw, context, deal)?
                }
            };
            context.insert_value(slot.name.clone(), value);
        }
        Ok(())
    }

    /// The order in which a balanced draw goes through `size` candidates, from its `turn` on.
    pub(crate) fn balanced(
        &self,
        shared: Key,
        turn: usize,
        size: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let key = shared.number((turn / size.max(1)) as u64);
        let shuffled = || Arc::new(key.permutation(size));
        let deck = if size < 256 {
            shuffled()
        } else {
            let mut decks = self.decks.lock().unwrap_or_else(PoisonError::into_inner);
            if decks.len() > 64 {
                decks.clear();
            }
            Arc::clone(decks.entry((key, size)).or_insert_with(shuffled))
        };
        (0..size).map(move |offset| deck[(turn + offset) % size])
    }

    fn draw(&self, slot: &Slot, draw: &Draw, context: &mut Context, deal: Deal) -> Result<Value> {
        let range = self.range(&draw.candidates, context, deal.own)?;
        let (size, wanted) = (range.size(), draw.count.unwrap_or(1));
        if wanted > 10_000 || (size > MAX_CANDIDATES && (draw.balanced || draw.weight.is_some())) {
            let help = "take at most 10,000 values, and balance or weight at most 1,000,000 candidates";
            return Err(slot.place.error(format!("the draw of `{}` is past the limit", slot.name)).fix(help));
        }
        let mut taken = Vec::new();
        for other in &draw.except {
            let other = value::stored(&self.engine.value(other, context)?);
            taken.extend(other.as_array().map_or_else(|| vec![other.clone()], <[Value]>::to_vec));
        }
        let order: Box<dyn Iterator<Item = usize>> = match &draw.weight {
            Some(weight) => Box::new(self.by_weight(weight, &range, context, deal.own)?.into_iter()),
            None if draw.balanced => Box::new(self.balanced(deal.shared, deal.turn * wanted, size)),
            None => Box::new(deal.own.stream().without_replacement(size)),
        };
        let mut drawn = Vec::new();
        for candidate in order.take(MAX_CANDIDATES).map(|at| range.get(at)) {
            if drawn.len() == wanted {
                break;
            }
            let name = value::stored(&candidate);
            if !taken.contains(&name)
                && self
                    .about(&candidate, draw.condition.as_ref(), context)?
                    .is_none_or(|fits| fits.is_truthy())
            {
                taken.push(name);
                drawn.push(candidate);
            }
        }
        if drawn.len() < wanted {
            let (needed, fit) = (text::count(wanted, "value"), text::number(drawn.len()));
            let message = format!(
                "the pool is too small: `{}` needs {needed}, and only {fit} of the {} can be drawn",
                slot.name,
                text::number(size)
            );
            return Err(slot
                .place
                .error(message)
                .fix("add to the pool, lower `count`, or loosen `where` and `except`"));
        }
        Ok(if draw.count.is_some() { drawn.into() } else { drawn.swap_remove(0) })
    }

    /// Evaluates an expression with `it` bound to a candidate, and then restores the outer `it`.
    fn about(
        &self,
        candidate: &Value,
        expression: Option<&Template>,
        context: &mut Context,
    ) -> Result<Option<Value>> {
        let Some(expression) = expression else { return Ok(None) };
        let outer = context.remove("it");
        context.insert_value("it", candidate.clone());
        let value = self.engine.value(expression, context);
        context.insert_value("it", outer.unwrap_or_else(Value::none));
        value.map(Some)
    }

    /// Weighted sampling without replacement, by Efraimidis and Spirakis's keys.
    fn by_weight(
        &self,
        weight: &Template,
        range: &Range,
        context: &mut Context,
        key: Key,
    ) -> Result<Vec<usize>> {
        let (mut stream, mut keyed) = (key.stream(), Vec::new());
        for at in 0..range.size() {
            let given = self.about(&range.get(at), Some(weight), context)?.and_then(|given| given.as_f64());
            let not_a_weight = || {
                weight.place.error("a weight is not a number of 0 or more").fix("give every candidate one")
            };
            let given = given.filter(|given| *given >= 0.0).ok_or_else(not_a_weight)?;
            let arrival = -libm::log(1.0 - stream.fraction()) / given;
            keyed.extend((given > 0.0).then_some((arrival, at)));
        }
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(keyed.into_iter().map(|(_, at)| at).collect())
    }

    fn range(&self, candidates: &Candidates, context: &Context, key: Key) -> Result<Range> {
        match candidates {
            Candidates::List(list) => self.engine.list(list, context).map(Range::List),
            Candidates::Near { name, by, donors } => {
                let donors = donors.as_ref().map(|donors| self.engine.list(donors, context)).transpose()?;
                let donors = donors.as_ref().and_then(Value::as_array).unwrap_or_default();
                Ok(Range::List(
                    near::names(&self.engine.value(name, context)?, by, donors, key.name("near")).into(),
                ))
            }
            Candidates::Between { low, high, step } => {
                let bound = |template| {
                    let bound = self.engine.value(template, context)?;
                    let days = bound
                        .as_str()
                        .and_then(calendar::parse)
                        .map(|date| (calendar::days_between(EPOCH, date), true));
                    Ok(days.or(bound
                        .as_i64()
                        .filter(|number| number.unsigned_abs() < 1 << 53)
                        .map(|number| (number, false))))
                };
                let (bounds, step): (Result<_>, _) =
                    (bound(low).and_then(|low| Ok((low, bound(high)?))), i64::from(*step));
                match bounds? {
                    (Some((low, are_dates)), Some((high, also))) if are_dates == also && low <= high => {
                        Ok(Range::Numbers { low, step, size: ((high - low) / step + 1) as usize, are_dates })
                    }
                    _ => Err(low
                        .place
                        .error("these are not the ends of a range")
                        .fix("give two whole numbers or two dates, the lower first")),
                }
            }
        }
    }
}
