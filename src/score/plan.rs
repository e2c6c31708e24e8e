//! The registered analysis, applied to the items: who is in each stratum, and what each trial counts as.

use crate::{
    dataset::Dataset,
    format::score::Share,
    protocol::{
        analysis::{ACCURACY, Analysis, Between, Contrast, Subject, Test},
        prompt::describe,
    },
    score::{
        prediction::Status,
        runs::{Run, Trial},
        scorer::Scorer,
    },
    stats::{
        cluster::{Tally, total},
        proportion, rounded,
    },
    support::{
        error::{Error, Result},
        text,
    },
    template::{Context, Engine, Template, value},
};

pub(super) struct Plan<'a> {
    pub(super) scorer: &'a Scorer<'a>,
    pub(super) analysis: &'a Analysis,
    engine: Option<&'a Engine>,
    /// What conditions may read of each item; none where the protocol has no condition.
    contexts: Vec<Context>,
}

impl Share {
    /// Nothing without trials.
    pub(super) fn new(hits: usize, items: usize, repeats: usize) -> Option<Self> {
        (items > 0).then(|| Self {
            hits,
            trials: items * repeats,
            items,
            value: rounded(hits as f64 / (items * repeats) as f64),
            interval: proportion::wilson(hits as f64 / repeats as f64, items).map(rounded),
            lower_bound: rounded(proportion::lower_bound(hits / repeats, items)),
            upper_bound: rounded(proportion::upper_bound(hits.div_ceil(repeats), items)),
        })
    }
}

impl<'a> Plan<'a> {
    /// `none` stands in where there is no protocol.
    pub(super) fn new(scorer: &'a Scorer<'a>, none: &'a Analysis) -> Self {
        let protocol = scorer.dataset.protocol.as_deref();
        let analysis = protocol.map_or(none, |protocol| &protocol.analysis);
        let has_conditions = !analysis.rates.is_empty()
            || analysis.contrasts.values().any(|contrast| contrast.among.is_some());
        let contexts = scorer
            .items
            .iter()
            .filter(|_| has_conditions)
            .map(|item| describe(item, scorer.dataset.classes()))
            .collect();
        Self { scorer, analysis, engine: protocol.map(|protocol| &protocol.engine), contexts }
    }

    fn meeting(&self, condition: Option<&Template>, rows: &[usize]) -> Result<Vec<usize>> {
        let Some(engine) = self.engine.filter(|_| condition.is_some()) else { return Ok(rows.to_vec()) };
        let kept = rows.iter().map(|&row| Ok(engine.holds(condition, &self.contexts[row])?.then_some(row)));
        kept.filter_map(Result::transpose).collect()
    }

    /// Those of the rows that a rate is taken among.
    pub(super) fn stratum(&self, rate: &str, rows: &[usize]) -> Result<Vec<usize>> {
        self.meeting(self.analysis.rates.get(rate).and_then(|rate| rate.among.as_ref()), rows)
    }

    /// Those of the rows on each side of a contrast.
    pub(super) fn sides(&self, contrast: &Contrast, rows: &[usize]) -> Result<[Vec<usize>; 2]> {
        let rows = self.meeting(contrast.among.as_ref(), &self.stratum(&contrast.rate, rows)?)?;
        Ok(contrast.sides.each_ref().map(|side| match &contrast.between {
            Between::Levels(factor) => {
                rows.iter().copied().filter(|&row| self.scorer.property(row, factor) == Some(side)).collect()
            }
            Between::Arms | Between::Systems => rows.clone(),
        }))
    }

    /// Whether a trial counts towards a rate. One that cannot be used always counts against the system.
    pub(super) fn counts(&self, rate: &str, row: usize, trial: &Trial) -> Result<bool> {
        let Some((rate, engine)) = self.analysis.rates.get(rate).zip(self.engine) else {
            return Ok(trial.reading.is_correct);
        };
        if trial.status != Status::Answered {
            return Ok(rate.is_failure);
        }
        let (mut context, reading) = (self.contexts[row].clone(), &trial.reading);
        context.insert_value(
            "prediction",
            reading.label.as_deref().or(reading.answer.as_deref()).unwrap_or_default().into(),
        );
        context.insert_value("correct", reading.is_correct.into());
        context.insert_value("stated", value::from_json(&trial.stated.clone().into()));
        engine.holds(Some(&rate.counts), &context)
    }

    /// Whether any label, given for any of these rows, counts towards a rate. Free text may always.
    fn can_count(&self, rate: &str, rows: &[usize]) -> Result<bool> {
        let dataset = self.scorer.dataset;
        if dataset.has_answers() || self.analysis.rates[rate].counts.names().all(|name| name != "prediction")
        {
            return Ok(true);
        }
        for (&row, class) in
            rows.iter().flat_map(|row| dataset.classes().iter().map(move |class| (row, class)))
        {
            let reading = self.scorer.read(row, &class.name, None).unwrap_or_default();
            let stated =
                self.scorer.items[row].forbidden.iter().flatten().map(|each| each.kind.clone()).collect();
            if self.counts(rate, row, &Trial { reading, stated, ..Trial::default() })? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The fewest and the most hits that a share could have had, if its unusable predictions had been usable.
    pub(super) fn hits_between(
        &self,
        rate: &str,
        run: &Run,
        rows: &[usize],
        hits: usize,
    ) -> Result<[usize; 2]> {
        let unusable = run
            .trials(&self.stratum(rate, rows)?)
            .filter(|(_, trial)| trial.status != Status::Answered)
            .count();
        let is_failure = self.analysis.rates.get(rate).is_some_and(|rate| rate.is_failure);
        Ok(if is_failure { [hits - unusable, hits] } else { [hits, hits + unusable] })
    }

    /// A rate's tally in each family, over these rows of its stratum.
    pub(super) fn tallies(&self, rate: &str, run: &Run, rows: &[usize]) -> Result<Vec<Tally>> {
        let mut tallies =
            vec![Tally::default(); self.scorer.families.iter().max().map_or(0, |last| last + 1)];
        for (row, trial) in run.trials(rows) {
            tallies[self.scorer.families[row]]
                .add(Tally { hits: self.counts(rate, row, trial)?.into(), trials: 1.0 });
        }
        Ok(tallies)
    }

    pub(super) fn share(&self, rate: &str, run: &Run, rows: &[usize]) -> Result<Option<Share>> {
        let rows = self.stratum(rate, rows)?;
        Ok(Share::new(total(&self.tallies(rate, run, &rows)?).hits as usize, rows.len(), run.seeds.len()))
    }

    /// The fewest of the rows that one side of a test rests on.
    pub(super) fn size(&self, test: &Test, rows: &[usize]) -> Result<usize> {
        Ok(match &test.subject {
            Subject::Rate { name, .. } => self.stratum(name, rows)?.len(),
            Subject::Contrast(name) => {
                self.sides(&self.analysis.contrasts[name], rows)?.iter().map(Vec::len).min().unwrap_or(0)
            }
        })
    }
}

/// Refuses a protocol with a hypothesis that these items are too few to test, or a condition that cannot be computed.
pub(crate) fn expect_testable(dataset: &Dataset) -> Result<()> {
    let Some(protocol) = dataset.protocol.as_ref().filter(|protocol| !protocol.analysis.is_empty()) else {
        return Ok(());
    };
    let in_protocol = |error: Error| error.in_file(&protocol.source.name);
    let scorer = Scorer::new(dataset).map_err(in_protocol)?;
    let (plan, analysis) = (Plan::new(&scorer, &protocol.analysis), &protocol.analysis);
    let rows = scorer.rows_in(analysis.split.as_slice()).map_err(in_protocol)?;
    let classes = || dataset.classes().iter().map(|class| &class.name);
    if let Some(unknown) =
        analysis.positive.as_ref().filter(|positive| classes().all(|name| name != *positive))
    {
        return Err(in_protocol(
            Error::new(format!("`positive` is the unknown label `{unknown}`"))
                .fix(text::suggest(unknown, classes())),
        ));
    }
    for rate in analysis.rates.keys() {
        let stratum = plan.stratum(rate, &rows)?;
        stratum.first().map(|&row| plan.counts(rate, row, &Trial::default())).transpose()?;
        if !stratum.is_empty() && !plan.can_count(rate, &stratum)? {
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
        plan.sides(contrast, &rows)?;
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
        let (size, least) = (plan.size(test, &rows)?, analysis.min_stratum.max(1));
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
                            format!("certifying `{name}` takes {needed} with no error, or {usual} with two"),
                            size,
                        );
                    }
                    None => {
                        return refusal(
                            format!("no number of them can certify that limit of `{name}`"),
                            size,
                        );
                    }
                }
            }
            Subject::Contrast(name) if test.significant => {
                let sides = plan.sides(&analysis.contrasts[name], &rows)?;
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

/// `accuracy` and the declared rates.
pub(super) fn rate_names(analysis: &Analysis) -> impl Iterator<Item = &str> {
    [ACCURACY].into_iter().chain(analysis.rates.keys().map(String::as_str))
}
