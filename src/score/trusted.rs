//! Which runs the protocol registered.

use crate::{
    protocol::analysis::Analysis,
    score::{
        plan::Plan,
        runs::{Run, SCRIPT},
    },
};

/// An available run as the registered analysis takes it: without seeds beyond the registered ones, if it has all those.
pub(super) struct Trusted {
    pub(super) run: Run,
    pub(super) is_registered: bool,
}

/// Whether a system is one of those that the study is about.
pub(super) fn is_studied(analysis: &Analysis, system: &str) -> bool {
    if analysis.systems.is_empty() {
        !system.starts_with(SCRIPT)
    } else {
        analysis.systems.iter().any(|own| own == system)
    }
}

impl Trusted {
    /// `is_as_registered` says whether the items in view and their gold are the registered ones.
    pub(super) fn new(plan: &Plan<'_>, mut run: Run, is_as_registered: bool) -> Self {
        let dataset = plan.scorer.dataset;
        let seeds: Vec<String> = plan.analysis.seeds.iter().map(u64::to_string).collect();
        let has_seeds = seeds.iter().all(|seed| run.seeds.contains_key(seed));
        run.seeds.retain(|seed, _| !has_seeds || seeds.is_empty() || seeds.contains(seed));
        let has_arm = dataset.own_arm(&run.arm).is_some()
            || plan.analysis.cascades.contains_key(&run.arm)
            || (dataset.own_arms().is_empty() && run.arm == dataset.plain_arm());
        let is_as_planned = has_seeds && has_arm && run.departures.is_empty();
        Self {
            is_registered: is_as_registered && is_as_planned && is_studied(plan.analysis, &run.system),
            run,
        }
    }
}
