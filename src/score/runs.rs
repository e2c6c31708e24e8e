//! Sorting predictions into runs, and judging each.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use indexmap::IndexMap;
use rayon::prelude::*;

use crate::{
    format::provenance::Provenance,
    score::{
        prediction::{Extras, Prediction, Status},
        reply::{field_of, option_of},
        scorer::{ParsedResponse, Scorer},
    },
    support::{
        error::{Error, Result},
        text,
    },
};

/// The system of predictions that name none.
const ANY_SYSTEM: &str = "model";
/// The arm of predictions that name none, where the protocol has several.
pub(super) const UNNAMED_ARM: &str = "unnamed";

/// What became of one item under one seed.
#[derive(Clone, Default)]
pub(super) struct Trial {
    pub(super) status: Status,
    pub(super) reading: ParsedResponse,
    /// The kinds of forbidden value in the reply.
    pub(super) stated: Vec<String>,
    pub(super) extras: Extras,
}

/// One system's predictions in one arm.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) system: String,
    pub(super) arm: String,
    /// For each seed, the trial of each row that has a prediction. No seed is an empty one.
    pub(super) seeds: IndexMap<String, HashMap<usize, Trial>>,
}

static MISSING: Trial = Trial {
    status: Status::Missing,
    reading: ParsedResponse { label: None, answer: None, is_correct: false },
    stated: Vec::new(),
    extras: Extras { score: None, tokens: None, latency: None, cited: None },
};

impl Run {
    /// A row's trial under each seed.
    pub(super) fn of(&self, row: usize) -> impl Iterator<Item = &Trial> {
        self.seeds.values().map(move |trials| trials.get(&row).unwrap_or(&MISSING))
    }

    /// Every trial of these rows.
    pub(super) fn trials<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = (usize, &'a Trial)> {
        rows.iter().flat_map(move |&row| self.of(row).map(move |trial| (row, trial)))
    }

    /// Whether the provider did not refuse every call.
    pub(super) fn is_available(&self) -> bool {
        self.seeds.values().flat_map(HashMap::values).any(|trial| trial.status != Status::ProviderFailure)
    }
}

/// What stands in for a prediction's own system and arm.
pub(crate) struct Names {
    /// Replaces the system of every prediction.
    pub(crate) system: Option<String>,
    /// The arm of predictions that name none.
    pub(crate) arm: Option<String>,
}

pub(super) fn sort(
    scorer: &Scorer<'_>,
    provenance: &Provenance,
    predictions: &[Prediction],
    names: &Names,
) -> Result<Vec<Run>> {
    let at = |prediction: &Prediction, error: Error| error.in_file(&prediction.file).on_line(prediction.line);
    let judged: Vec<Result<_>> = predictions
        .par_iter()
        .map(|each| judge(scorer, provenance, each, names).map_err(|error| at(each, error)))
        .collect();
    let (mut runs, mut answered) = (IndexMap::new(), HashMap::default());
    for (prediction, judged) in predictions.iter().zip(judged) {
        let (row, arm, trial) = judged?;
        let system = names.system.as_deref().or(prediction.system.as_deref()).unwrap_or(ANY_SYSTEM);
        let entry = runs.entry((system, arm.clone()));
        let number = entry.index();
        let run = entry.or_insert_with(|| Run { system: system.to_owned(), arm, seeds: IndexMap::new() });
        let trials = run.seeds.entry(prediction.seed.clone().unwrap_or_default()).or_default();
        if trial.status == Status::ProviderFailure {
            trials.entry(row).or_insert(trial);
            continue;
        }
        match answered.entry((number, &prediction.seed, row)) {
            Entry::Vacant(entry) => entry.insert(prediction),
            Entry::Occupied(first) => {
                let (id, first) = (text::clip(&prediction.id, 60), first.get());
                let message = format!(
                    "`{id}` already has a prediction of this system, arm and seed, at {}:{}",
                    first.file, first.line
                );
                return Err(at(
                    prediction,
                    Error::new(message)
                        .fix("keep one, or tell them apart with a `system`, `arm` or `seed` column"),
                ));
            }
        };
        trials.insert(row, trial);
    }
    Ok(runs.into_values().collect())
}

/// The arm that a prediction was made in. It is refused if it was made on other text.
fn arm_of(
    scorer: &Scorer<'_>,
    provenance: &Provenance,
    row: usize,
    prediction: &Prediction,
    names: &Names,
) -> Result<String> {
    let (dataset, named) = (scorer.dataset, prediction.arm.as_deref().or(names.arm.as_deref()));
    let (own, known) = (dataset.own_arms(), dataset.arms());
    let usual = named.unwrap_or(if own.len() > 1 { UNNAMED_ARM } else { known[0] });
    let again = "export this release, and run the model on that";
    let Some(hash) = &prediction.input_hash else {
        let is_own = |id: &String| {
            *id == provenance.id()
                || provenance.rebuild_of.as_ref() == Some(id)
                || id.strip_prefix("draft-") == Some(&provenance.content_id)
        };
        return match prediction.release_id.as_ref().is_none_or(is_own) {
            true => Ok(usual.to_owned()),
            false => Err(Error::new(
                "the prediction is stamped with another release's ID, and has no `input_hash`",
            )
            .fix(again)),
        };
    };
    let fits = |arm: &str| {
        let prompt = dataset.prompt_in(arm, row)?;
        Ok::<_, Error>(
            prompt.hash() == *hash && prediction.shown.as_ref().is_none_or(|shown| *shown == prompt.text()),
        )
    };
    // A table of the items carries the hash of the bare input, and goes with any arm.
    let candidates =
        known.iter().filter(|arm| named.is_none_or(|named| named == **arm || !known.contains(&named)));
    for &arm in candidates.chain([&dataset.plain_arm()]) {
        if fits(arm)? {
            return Ok(if named.is_none() && arm != dataset.plain_arm() { arm } else { usual }.to_owned());
        }
    }
    Err(Error::new(format!(
        "the prediction for `{}` was made on other text than this release has",
        text::clip(&prediction.id, 60)
    ))
    .fix(again))
}

fn judge(
    scorer: &Scorer<'_>,
    provenance: &Provenance,
    prediction: &Prediction,
    names: &Names,
) -> Result<(usize, String, Trial)> {
    let (dataset, row) = (scorer.dataset, scorer.row(&prediction.id)?);
    let name = arm_of(scorer, provenance, row, prediction, names)?;
    let arm = dataset.own_arms().iter().find(|arm| arm.name == name);
    let options = if arm.is_some_and(|arm| arm.options.is_some()) {
        dataset.prompt_in(&name, row)?.options
    } else {
        Vec::new()
    };
    let parsed = prediction.response.as_deref().and_then(|response| match arm {
        Some(arm) => arm.field.as_ref().map_or(Some(response.to_owned()), |field| field_of(response, field)),
        // Without a registered format, the reply may be in that of the first arm, or bare.
        None => dataset
            .own_arms()
            .first()
            .and_then(|arm| field_of(response, arm.field.as_ref()?))
            .or(Some(response.to_owned())),
    });
    let answer = prediction.answer.as_deref();
    let reading = match (&prediction.prediction, &parsed) {
        _ if prediction.status != Status::Answered => None,
        (Some(given), _) => {
            scorer.read(row, given, answer).or_else(|| scorer.read(row, option_of(&options, given)?, answer))
        }
        (None, Some(reply)) if options.is_empty() => scorer.read(row, reply, answer),
        (None, reply) => {
            reply.as_ref().and_then(|reply| scorer.read(row, option_of(&options, reply)?, answer))
        }
    };
    let status = if prediction.status == Status::Answered && reading.is_none() {
        Status::ParseFailure
    } else {
        prediction.status
    };
    let said =
        [&prediction.prediction, &prediction.answer, &prediction.response, &parsed].into_iter().flatten();
    let stated = said.flat_map(|text| scorer.stated(row, text)).map(str::to_owned).collect();
    Ok((
        row,
        name,
        Trial { status, reading: reading.unwrap_or_default(), stated, extras: prediction.extras.clone() },
    ))
}
