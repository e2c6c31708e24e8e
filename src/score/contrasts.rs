//! Paired differences between arms, systems, or the levels of a factor.

use indexmap::IndexSet;

use crate::{
    audit::probe_set::members,
    format::score::Measured,
    protocol::analysis::{ACCURACY, Between, Contrast},
    score::{Trusted, plan::Plan},
    stats::{
        cluster::{Clustered, Tally, holm, total},
        rounded, rounded_p,
    },
    support::{
        error::{Error, Result},
        text,
    },
};

/// The name under which systems are pooled.
pub(super) const POOLED: &str = "pooled";

/// A contrast of accuracy, from `arm=A,B`, `system=A,B` or `FACTOR=A,B`.
pub(super) fn asked(plan: &Plan<'_>, runs: &[Trusted], written: &str) -> Result<Contrast> {
    let unclear = || {
        Error::new(format!("`{written}` is not a contrast"))
            .fix("write it as `arm=A,B`, `system=A,B` or `FACTOR=A,B`")
    };
    let (kind, (first, second)) = written
        .split_once('=')
        .and_then(|(kind, sides)| Some((kind, sides.split_once(',')?)))
        .ok_or_else(unclear)?;
    let (between, known): (_, IndexSet<&str>) = match kind {
        "arm" => (Between::Arms, runs.iter().map(|each| each.run.arm.as_str()).collect()),
        "system" => (Between::Systems, runs.iter().map(|each| each.run.system.as_str()).collect()),
        factor => {
            plan.scorer.expect_property(factor)?;
            (
                Between::Levels(factor.to_owned()),
                (0..plan.scorer.items.len()).filter_map(|row| plan.scorer.property(row, factor)).collect(),
            )
        }
    };
    match [first, second].into_iter().find(|side| !known.contains(side)) {
        Some(side) => {
            Err(Error::new(format!("there is no {kind} `{side}` to contrast"))
                .fix(text::suggest(side, known)))
        }
        None => Ok(of_accuracy(between, first, second)),
    }
}

fn of_accuracy(between: Between, first: &str, second: &str) -> Contrast {
    Contrast {
        rate: ACCURACY.to_owned(),
        among: None,
        between,
        sides: [first, second].map(str::to_owned),
        arm: None,
    }
}

/// Each later arm against the first, and each later system against the first, where no such contrast was `measured`.
pub(super) fn usual(runs: &[Trusted], measured: &[Measured]) -> Vec<Contrast> {
    let arms: IndexSet<&str> = runs.iter().map(|each| each.run.arm.as_str()).collect();
    let systems: IndexSet<&str> = runs.iter().map(|each| each.run.system.as_str()).collect();
    let kinds = [(Between::Arms, arms), (Between::Systems, systems)].into_iter();
    let wanted = kinds.filter(|(between, _)| measured.iter().all(|each| each.between != between.name()));
    wanted
        .flat_map(|(between, names)| {
            names.iter().skip(1).map(|name| of_accuracy(between.clone(), name, names[0])).collect::<Vec<_>>()
        })
        .collect()
}

/// A contrast in each system and arm that has both its sides, and pooled over systems if the protocol says so.
pub(super) fn measure(
    plan: &Plan<'_>,
    runs: &[Trusted],
    rows: &[usize],
    name: &str,
    contrast: &Contrast,
) -> Result<Vec<Measured>> {
    let (strata, [first, second]) = (plan.sides(contrast, rows)?, &contrast.sides);
    let find =
        |system: &str, arm: &str| runs.iter().find(|each| each.run.system == system && each.run.arm == arm);
    let in_arm = runs.iter().filter(|each| {
        contrast.between == Between::Arms || contrast.arm.as_ref().is_none_or(|arm| *arm == each.run.arm)
    });
    let pairs: Vec<[&Trusted; 2]> = in_arm
        .filter(|_| strata.iter().all(|rows| !rows.is_empty()))
        .filter_map(|each| match contrast.between {
            Between::Arms => Some([each, find(&each.run.system, second)?]).filter(|_| each.run.arm == *first),
            Between::Systems => {
                Some([each, find(second, &each.run.arm)?]).filter(|_| each.run.system == *first)
            }
            Between::Levels(_) => Some([each, each]),
        })
        .collect();
    let arm = |pair: &[&Trusted; 2]| (contrast.between != Between::Arms).then(|| pair[0].run.arm.clone());
    let one = |pairs: &[[&Trusted; 2]], system: Option<&str>, is_whole: bool| {
        let side = |pair: &[&Trusted; 2], at: usize| plan.tallies(&contrast.rate, &pair[at].run, &strata[at]);
        let tallies: Vec<[Vec<Tally>; 2]> =
            pairs.iter().map(|pair| Ok([side(pair, 0)?, side(pair, 1)?])).collect::<Result<_>>()?;
        let values = [0, 1].map(|at| {
            rounded(tallies.iter().map(|pair| total(&pair[at]).rate()).sum::<f64>() / pairs.len() as f64)
        });
        let clustered = Clustered::difference(tallies);
        let (difference, interval, p_value) =
            (clustered.estimate(), clustered.interval(), clustered.p_value());
        Ok(Measured {
            name: name.to_owned(),
            rate: contrast.rate.clone(),
            between: contrast.between.name().to_owned(),
            sides: contrast.sides.clone(),
            system: system.map(str::to_owned),
            arm: arm(&pairs[0]),
            families: clustered.families(),
            values,
            difference: rounded(difference),
            interval: interval.map(rounded),
            p_value: rounded_p(p_value),
            holm: 1.0,
            exploratory: !is_whole || pairs.iter().flatten().any(|each| !each.is_registered),
            exact: (difference, interval, p_value),
            is_whole,
        })
    };
    let of_system = |pair: &[&Trusted; 2]| {
        one(
            &[*pair],
            Some(pair[0].run.system.as_str()).filter(|_| contrast.between != Between::Systems),
            true,
        )
    };
    let mut measured: Vec<Measured> = pairs.iter().map(of_system).collect::<Result<_>>()?;
    let is_pooled = |pair: &[&Trusted; 2]| {
        plan.analysis.pool
            && contrast.between != Between::Systems
            && crate::score::is_studied(plan.analysis, &pair[0].run.system)
    };
    let poolable: Vec<[&Trusted; 2]> = pairs.iter().copied().filter(is_pooled).collect();
    for set in members(poolable.iter().map(arm)).into_iter().filter(|set| set.len() > 1) {
        let pooled: Vec<_> = set.iter().map(|&at| poolable[at]).collect();
        measured.push(one(&pooled, Some(POOLED), pooled.len() >= plan.analysis.systems.len())?);
    }
    Ok(measured)
}

/// Applies Holm's adjustment within each system. Of the `registered` names, one that is absent still counts as a test.
pub(super) fn adjust(measured: &mut [Measured], registered: usize) {
    for set in members(measured.iter().map(|each| each.system.clone())) {
        let names: IndexSet<&String> = set.iter().map(|&at| &measured[at].name).collect();
        let tests = set.len() + registered.saturating_sub(names.len());
        let adjusted = holm(&set.iter().map(|&at| measured[at].exact.2).collect::<Vec<_>>(), tests);
        for (at, adjusted) in set.into_iter().zip(adjusted) {
            (measured[at].holm, measured[at].exact.2) = (rounded_p(adjusted), adjusted);
        }
    }
}
