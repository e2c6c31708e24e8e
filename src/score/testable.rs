//! Refusing a protocol whose analysis these items cannot carry.

use crate::{
    dataset::Dataset,
    protocol::{
        analysis::{Between, REPLY, TRACE},
        hypothesis::Subject,
    },
    score::{
        plan::{Mark, Plan, expect_kinds_of},
        scorer::Scorer,
    },
    stats::proportion,
    support::{
        error::{Error, Result},
        text,
    },
};

/// Whether any label, given for any of these rows, counts towards a rate. Free text and scores may always.
fn can_count(plan: &Plan<'_>, rate: &str, rows: &[usize]) -> Result<bool> {
    let reads = |name: &str| plan.analysis.rates[rate].counts.names().any(|own| own == name);
    let is_open = plan.scorer.dataset.has_answers()
        || ["score", REPLY, TRACE].into_iter().any(reads)
        || !(reads("prediction") || reads("role"));
    for &row in rows {
        for trial in plan.possible(row) {
            if plan.mark(rate, row, &trial)? == Mark::Hit || is_open {
                return Ok(true);
            }
        }
    }
    Ok(rows.is_empty() || is_open)
}

/// Refuses a rate that looks for a kind of forbidden value which the suite does not have, since it could never count one.
pub(crate) fn expect_known_kinds(dataset: &Dataset) -> Result<()> {
    let rates = dataset.protocol.iter().flat_map(|protocol| protocol.analysis.rates.values());
    rates.into_iter().try_for_each(|rate| expect_kinds_of(dataset, rate))
}
/// Refuses a protocol with a hypothesis that these items are too few to test, or a condition that cannot be computed.
pub(crate) fn expect_testable(dataset: &Dataset) -> Result<()> {
    let Some(protocol) = dataset.protocol.as_ref().filter(|protocol| !protocol.analysis.is_empty()) else {
        return Ok(());
    };
    expect_known_kinds(dataset)?;
    let in_protocol = |error: Error| error.in_file(&protocol.source.name);
    let scorer = Scorer::new(dataset).map_err(in_protocol)?;
    let (plan, splits) = (Plan::new(&scorer, &protocol.analysis), &protocol.analysis.splits);
    for split in splits.chunks(1).chain(splits.is_empty().then_some(&[][..])) {
        expect_testable_on(&plan, &scorer.rows_in(split).map_err(in_protocol)?, &in_protocol)?;
    }
    Ok(())
}

fn expect_testable_on(plan: &Plan<'_>, rows: &[usize], in_protocol: &dyn Fn(Error) -> Error) -> Result<()> {
    let (scorer, analysis, dataset) = (plan.scorer, plan.analysis, plan.scorer.dataset);
    let classes = || dataset.classes().iter().map(|class| &class.name);
    if let Some(unknown) =
        analysis.positive.as_ref().filter(|positive| classes().all(|name| name != *positive))
    {
        return Err(in_protocol(
            Error::new(format!("`positive` is the unknown label `{unknown}`"))
                .fix(text::suggest(unknown, classes())),
        ));
    }
    let golds =
        dataset.own_arms().iter().flat_map(|arm| arm.output.fields.values()).flat_map(|own| &own.gold);
    golds.into_iter().try_for_each(|property| scorer.expect_property(property)).map_err(in_protocol)?;
    for rate in analysis.rates.keys() {
        if !can_count(plan, rate, &plan.stratum(rate, rows)?)? {
            let error = analysis.rates[rate]
                .counts
                .place
                .error(format!("no prediction would count towards `{rate}`"));
            return Err(
                error.fix(format!("compare `prediction` with one of {}, in quotes", text::names(classes())))
            );
        }
    }
    for contrast in analysis.contrasts.values() {
        if let Between::Levels(factor) = &contrast.between {
            scorer.expect_property(factor).map_err(in_protocol)?;
        }
        contrast.strata.iter().try_for_each(|factor| scorer.expect_property(factor)).map_err(in_protocol)?;
        plan.sides(contrast, rows)?;
    }
    for (name, test) in analysis
        .hypotheses
        .iter()
        .flat_map(|(name, hypothesis)| hypothesis.tests.iter().map(move |test| (name, test)))
    {
        let refusal = |needed: String, size: usize| {
            let error = test
                .place
                .error(format!("`{name}` would be tested on {}, and {needed}", text::count(size, "item")));
            Err(error.fix("add items to its stratum, or change the test"))
        };
        let (size, least) = (plan.size(test, rows)?, analysis.min_stratum.max(1));
        if size < least {
            return refusal(format!("`min-stratum` is {least}"), size);
        }
        match &test.subject {
            Subject::Rate { name, .. } if test.significant => {
                let limit = test.at_most.unwrap_or(1.0).min(1.0 - test.at_least.unwrap_or(0.0));
                let [flawless, usual] = [0, 2].map(|errors| proportion::trials_to_certify(limit, errors));
                match flawless.zip(usual) {
                    Some((needed, _)) if needed <= size => {}
                    Some((needed, usual)) => {
                        return refusal(
                            format!(
                                "a significant result for `{name}` takes {needed} with no error, or {usual} with two"
                            ),
                            size,
                        );
                    }
                    None => {
                        return refusal(format!("no number of items can prove that limit of `{name}`"), size);
                    }
                }
            }
            Subject::Contrast(name) if test.significant => {
                let sides = plan.sides(&analysis.contrasts[name], rows)?;
                let families: foldhash::HashSet<usize> =
                    sides.iter().flatten().map(|&row| scorer.families[row]).collect();
                // With n families, the least p that flipping their signs can give is 2 / 2^n.
                let needed = (2.0 * analysis.contrasts.len() as f64 / 0.05).log2().floor() as usize + 1;
                if families.len() < needed {
                    return refusal(
                        format!(
                            "they are in {}, where a significant contrast takes {needed}",
                            text::count(families.len(), "family")
                        ),
                        size,
                    );
                }
            }
            _ => {}
        }
    }
    Ok(())
}
