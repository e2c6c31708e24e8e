//! Counts of hits.

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tally {
    pub(crate) hits: u32,
    pub(crate) trials: u32,
}

impl Tally {
    pub(crate) fn rate(self) -> f64 {
        f64::from(self.hits) / f64::from(self.trials)
    }

    pub(crate) fn misses(self) -> u32 {
        self.trials - self.hits
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { hits: self.hits + other.hits, trials: self.trials + other.trials }
    }
}

pub(crate) fn total(tallies: &[Tally]) -> Tally {
    tallies.iter().copied().fold(Tally::default(), Tally::plus)
}

/// A rate in a weighted sum of rates, with a tally for each family.
pub(super) struct Term {
    pub(super) weight: f64,
    pub(super) tallies: Vec<Tally>,
}
