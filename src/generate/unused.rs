//! The rows of a suite's pools that are never drawn.

use std::{
    collections::HashSet,
    sync::{Mutex, PoisonError},
};

use crate::{generate::generator::Generator, support::yaml::Place, template::value};

impl Generator<'_> {
    /// From now on, notes each row that is drawn straight from a pool, also for a family that is then drawn again.
    pub(crate) fn note_draws(&mut self) {
        self.dealers.iter_mut().for_each(|dealer| dealer.drawn = Some(Mutex::default()));
    }

    /// Each shared pool that is drawn from, with the rows of it that were not.
    pub(crate) fn undrawn(&self) -> Vec<(&str, &Place, Vec<String>)> {
        let records: Vec<_> = self
            .dealers
            .iter()
            .flat_map(|dealer| &dealer.drawn)
            .map(|own| own.lock().unwrap_or_else(PoisonError::into_inner))
            .collect();
        let pools = self.suite.additions.last().map_or(&self.suite.pools, |last| &last.pools);
        let mut found = Vec::new();
        for (name, pool) in pools {
            let drawn: HashSet<usize> =
                records.iter().filter_map(|record| record.get(name)).flatten().copied().collect();
            let rows =
                pool.rows().iter().enumerate().filter(|(at, _)| !drawn.is_empty() && !drawn.contains(at));
            let rows: Vec<String> = rows.map(|(_, row)| value::described(row)).collect();
            found.extend((!rows.is_empty()).then_some((name.as_str(), &pool.place, rows)));
        }
        found
    }
}
