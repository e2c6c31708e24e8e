//! Probes that learn nothing: each picks one of a row's candidates by a fixed rule.

use crate::{
    audit::{Audit, probe_result::ProbeResult, probe_set::members},
    learn,
    stats::skill::{Guess, Skill, UNTRAINED},
};

/// A row whose target is none of its candidates counts as having this many, so that no pick gets it by luck.
const COUNTLESS: usize = 1 << 30;

/// The candidates of one row.
pub(crate) struct Lineup<Candidate> {
    pub(crate) row: usize,
    pub(crate) candidates: Vec<Candidate>,
    /// The place of the one that is to be found.
    pub(crate) target: Option<usize>,
}

impl<Candidate> Lineup<Candidate> {
    /// Among how many candidates a guess has to find the target. One that stands alone tells nothing of any rule.
    pub(crate) fn size(&self) -> usize {
        self.target.map(|_| self.candidates.len()).filter(|&size| size > 1).unwrap_or(COUNTLESS)
    }
}

/// A probe's name, what it takes, and the value by which it prefers a candidate.
pub(crate) type Pick<Candidate> = (&'static str, &'static str, fn(&Candidate) -> Option<f64>);

/// `claim` words a finding from what a probe takes.
pub(crate) fn probes<Candidate>(
    audit: &Audit<'_>,
    view: &str,
    lineups: &[Lineup<Candidate>],
    picks: &[Pick<Candidate>],
    claim: impl Fn(&str) -> String,
) -> Vec<ProbeResult> {
    let rows: Vec<usize> = lineups.iter().map(|lineup| lineup.row).collect();
    let truth: Vec<usize> = lineups.iter().map(|lineup| lineup.target.unwrap_or(0)).collect();
    let sizes: Vec<usize> = lineups.iter().map(Lineup::size).collect();
    let groups = members(rows.iter().map(|&row| audit.row_groups.groups[row]));
    let probe = |&(model, taken, value): &Pick<Candidate>| {
        let guess = |lineup: &Lineup<Candidate>| {
            let values: Vec<f64> =
                lineup.candidates.iter().map(|each| value(each).unwrap_or(f64::MIN)).collect();
            if lineup.size() == COUNTLESS { Guess::new() } else { learn::highest(&values) }
        };
        let guesses: Vec<Guess> = lineups.iter().map(guess).collect();
        let skill = Skill::of_options(&truth, &guesses, &sizes, &groups, UNTRAINED);
        let applies = guesses.iter().any(|guess| !guess.is_empty());
        applies.then(|| ProbeResult::new(view, model, claim(taken), skill, guesses, &rows, &truth))
    };
    picks.iter().filter_map(probe).collect()
}
