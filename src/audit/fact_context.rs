//! Each item's gold, derived again from the facts that are stored with it.

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::{
    dataset::generated::Generated,
    format::item::{Fact, Item},
    generate::gold::{self, Derived},
    suite::Suite,
    support::error::{Error, Result},
    template::{Context, Value, value},
};

pub(crate) struct FactContexts<'a> {
    generated: &'a Generated,
    histories: IndexMap<&'a str, Vec<Value>>,
}

pub(crate) struct Rederived {
    pub(crate) gold: Derived,
    /// The indices of the suite's assertions that do not hold.
    pub(crate) failed: Vec<usize>,
}

/// In format 2, a mapping that a fact has kept stays one.
fn values(facts: &[Fact], suite: &Suite) -> Vec<Value> {
    let read = |field| {
        if suite.engine.dialect.is_exact {
            value::whole(&value::from_json(field))
        } else {
            value::from_json(field)
        }
    };
    facts
        .iter()
        .map(|fact| value::record(fact.iter().map(|(name, field)| (name.as_str(), read(field)))))
        .collect()
}

impl<'a> FactContexts<'a> {
    pub(crate) fn new(generated: &'a Generated) -> Self {
        Self {
            generated,
            histories: generated
                .histories
                .iter()
                .map(|(id, (history, _))| (id.as_str(), values(&history.facts, &generated.suite)))
                .collect(),
        }
    }

    /// What gold rules may read for this item.
    pub(crate) fn of(&self, item: &Item) -> Result<Context> {
        let suite = &self.generated.suite;
        let splits = suite.splits_in(suite.edition_of(item.meta.family_number.saturating_sub(1)));
        let split = splits
            .iter()
            .find(|split| split.name == item.split)
            .ok_or_else(|| Error::new(format!("the suite has no split `{}`", item.split)))?;
        let history = item.context.as_deref().and_then(|id| self.histories.get(id));
        gold::fact_context(suite, split, history.map_or(&[], Vec::as_slice), values(&item.meta.facts, suite))
    }

    pub(crate) fn rederive(&self) -> Vec<Result<Rederived>> {
        let suite = &self.generated.suite;
        let rederive = |item| {
            let (fact_context, mut failed) = (self.of(item)?, Vec::new());
            for (at, (_, condition)) in suite.invariants.assertions.iter().enumerate() {
                failed.extend((!suite.engine.holds(Some(condition), &fact_context)?).then_some(at));
            }
            Ok(Rederived {
                gold: gold::derive(&suite.gold, &suite.engine, &fact_context)?.of_item(suite, item)?,
                failed,
            })
        };
        self.generated.items.par_iter().map(rederive).collect()
    }
}
