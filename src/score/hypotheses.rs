//! Each registered hypothesis, as met or not.

use indexmap::IndexSet;

use crate::{
    format::score::{Judged, Measured, Outcome, Tested},
    protocol::analysis::{Between, Hypothesis, Subject, Test},
    score::{Trusted, contrasts::POOLED, plan::Plan},
    stats::{proportion, rounded},
    support::error::Result,
};

struct Judge<'a> {
    plan: &'a Plan<'a>,
    runs: &'a [Trusted],
    rows: &'a [usize],
    contrasts: &'a [Measured],
}

fn is_shared(contrast: &Measured) -> bool {
    contrast.system.as_deref().is_none_or(|system| system == POOLED)
}

fn is_within(test: &Test, [low, high]: [f64; 2]) -> bool {
    test.at_least.is_none_or(|limit| low >= limit - 1e-12)
        && test.at_most.is_none_or(|limit| high <= limit + 1e-12)
}

pub(super) fn judge(
    plan: &Plan<'_>,
    runs: &[Trusted],
    rows: &[usize],
    contrasts: &[Measured],
) -> Result<Vec<Judged>> {
    let (judge, mut judged) = (Judge { plan, runs, rows, contrasts }, Vec::new());
    let registered = || plan.analysis.systems.iter();
    let systems: IndexSet<Option<&str>> = runs
        .iter()
        .map(|each| &each.run.system)
        .chain(registered())
        .map(|name| Some(name.as_str()))
        .collect();
    for (name, hypothesis) in &plan.analysis.hypotheses {
        let is_of_all = |test: &Test| matches!(&test.subject, Subject::Contrast(name) if contrasts.iter().any(|each| each.name == *name && is_shared(each)));
        let own = systems.iter().filter(|_| !hypothesis.tests.iter().all(is_of_all));
        let mut each =
            own.map(|system| judge.hypothesis(name, hypothesis, *system)).collect::<Result<Vec<_>>>()?;
        // A registered system is answerable even without a result.
        each.retain(|judged| {
            judged.tests.iter().any(|test| test.value.is_some())
                || registered().any(|name| Some(name) == judged.system.as_ref())
        });
        if each.is_empty() {
            each.push(judge.hypothesis(name, hypothesis, None)?);
        }
        judged.extend(each);
    }
    Ok(judged)
}

impl Judge<'_> {
    fn hypothesis(&self, name: &str, hypothesis: &Hypothesis, system: Option<&str>) -> Result<Judged> {
        let tests: Vec<Tested> = hypothesis
            .tests
            .iter()
            .map(|test| self.test(test, system))
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect();
        Ok(Judged {
            name: name.to_owned(),
            claim: hypothesis.claim.clone(),
            must_pass: hypothesis.must_pass,
            system: system.map(str::to_owned),
            outcome: tests.iter().map(|test| test.outcome).max().unwrap_or(Outcome::Untested),
            exploratory: tests.iter().any(|test| test.is_exploratory),
            tests,
        })
    }

    /// The test in each arm that it applies to.
    fn test(&self, test: &Test, system: Option<&str>) -> Result<Vec<Tested>> {
        let (Subject::Rate { name, .. } | Subject::Contrast(name)) = &test.subject;
        let untested = |remark: String| Tested {
            subject: name.clone(),
            arm: None,
            value: None,
            at_least: test.at_least,
            at_most: test.at_most,
            significant: test.significant,
            outcome: Outcome::Untested,
            remark,
            is_exploratory: false,
        };
        let size = self.plan.size(test, self.rows)?;
        if size < self.plan.analysis.min_stratum.max(1) {
            return Ok(vec![untested(format!(
                "its stratum has {}",
                crate::support::text::count(size, "item")
            ))]);
        }
        let tested = |arm: Option<&String>, value: f64, (is_sure, remark): (bool, String), is_exploratory| {
            let is_met = is_within(test, [value; 2]) && (is_sure || !test.significant);
            let outcome = if is_met { Outcome::Met } else { Outcome::NotMet };
            Tested {
                arm: arm.cloned(),
                value: Some(rounded(value)),
                outcome,
                is_exploratory,
                ..untested(remark)
            }
        };
        let mut results = Vec::new();
        if let Subject::Rate { arm, .. } = &test.subject {
            let applies = |each: &&Trusted| {
                Some(each.run.system.as_str()) == system
                    && arm.as_ref().is_none_or(|arm| *arm == each.run.arm)
            };
            for each in self.runs.iter().filter(applies) {
                let Some(share) = self.plan.share(name, &each.run, self.rows)? else { continue };
                let seeds = each.run.seeds.len();
                let [fewest, most] = self.plan.hits_between(name, &each.run, self.rows, share.hits)?;
                let value = |hits: usize| hits as f64 / share.trials as f64;
                if is_within(test, [value(share.hits); 2]) && !is_within(test, [fewest, most].map(value)) {
                    let remark = format!(
                        "it hangs on {}",
                        crate::support::text::count(most - fewest, "unusable prediction")
                    );
                    results.push(Tested {
                        arm: Some(each.run.arm.clone()),
                        value: Some(rounded(value(share.hits))),
                        ..untested(remark)
                    });
                    continue;
                }
                let bounds = [
                    proportion::lower_bound(fewest / seeds, size),
                    proportion::upper_bound(most.div_ceil(seeds), size),
                ];
                let sure = if test.significant {
                    format!(", bounds {:.3} and {:.3}", bounds[0], bounds[1])
                } else {
                    String::new()
                };
                let remark = format!("{} of {}{sure}", share.hits, share.trials);
                results.push(tested(
                    Some(&each.run.arm),
                    value(share.hits),
                    (is_within(test, bounds), remark),
                    !each.is_registered,
                ));
            }
        } else {
            let named = || self.contrasts.iter().filter(|each| each.name == *name);
            let (analysis, has_shared) = (self.plan.analysis, named().any(is_shared));
            let needs_pool = analysis.pool
                && analysis.systems.len() > 1
                && analysis.contrasts[name].between != Between::Systems;
            if needs_pool && !(has_shared && named().all(|each| each.is_whole)) {
                return Ok(vec![untested(
                    "it pools the registered systems, and one is absent or unavailable".into(),
                )]);
            }
            for each in named()
                .filter(|each| if has_shared { is_shared(each) } else { each.system.as_deref() == system })
            {
                let (difference, interval, holm) = each.exact;
                // The sign-flip test is of no difference at all, so a margin is held against the interval.
                let sure = match [test.at_least, test.at_most].into_iter().flatten().all(|limit| limit == 0.0)
                {
                    true => (holm < 0.05, format!("Holm's p {}", each.holm)),
                    false => (
                        is_within(test, interval),
                        format!("interval {:.3} to {:.3}", interval[0], interval[1]),
                    ),
                };
                results.push(tested(each.arm.as_ref(), difference, sure, each.exploratory));
            }
        }
        Ok(if results.is_empty() {
            vec![untested("its runs are absent or unavailable".into())]
        } else {
            results
        })
    }
}
