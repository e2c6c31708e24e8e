//! Dropping the rows that a shortcut solves, round by round, until the gate finds no error.

use std::path::{Component, Path, PathBuf};

use indexmap::IndexMap;
use serde_json::json;

use crate::{
    audit::{self, Audit, outcomes::Outcomes, probe_set::members, rules},
    curate::{faults, predictability},
    dataset::{DROPPED_FILE, Dataset, ExternalData, GoldFiles, Input, write::Originals},
    format::{
        Document,
        columns::{FileFormat, Task},
        curate::{Filtered, Shortcut},
        gate::Gate,
        report::{Finding, Level, Report},
    },
    stats::rounded,
    support::{
        disk,
        error::{OnPath, Result},
        json, progress,
        random::Key,
        stage::Stage,
        text,
    },
};

/// A round drops this share of the rows at least, and at most.
const STEP: [f64; 2] = [0.02, 0.1];
const MOST_ROUNDS: usize = 60;

struct Filter<'a> {
    external: &'a ExternalData,
    originals: Originals<'a>,
    gate: &'a Gate,
    key: Key,
    /// The fewest rows that the probes may leave.
    floor: usize,
    /// For each original row that was dropped, the rule, how it broke it, and the round.
    reasons: Vec<Option<(&'static str, String, usize)>>,
    rounds: usize,
}

fn is_filterable(finding: &&Finding) -> bool {
    finding.level == Level::Error
        && finding.skill.is_some()
        && rules::named(&finding.rule).is_ok_and(|rule| rule.reads_rows)
}

/// The best score and the chance level of the probes behind a finding.
fn best(report: &Report, finding: &Finding) -> Option<(f64, f64)> {
    let probes = report.probes.iter().filter(|probe| {
        (&probe.rule, &probe.view, &probe.subset) == (&finding.rule, &finding.view, &finding.subset)
    });
    probes.map(|probe| (probe.balanced_accuracy, probe.chance)).max_by(|a, b| a.0.total_cmp(&b.0))
}

impl Filter<'_> {
    fn kept(&self) -> Vec<usize> {
        (0..self.reasons.len()).filter(|&row| self.reasons[row].is_none()).collect()
    }

    /// The kept rows as the files that will be written, and as a fresh `check` will read them.
    fn current(&self) -> Result<(Vec<Input>, Dataset)> {
        let is_kept: Vec<bool> = self.reasons.iter().map(Option::is_none).collect();
        let thinned = |(at, input): (usize, &Input)| {
            Ok(Input {
                name: input.name.clone(),
                bytes: self.originals.thinned(at, &is_kept)?.into(),
                split: input.split.clone(),
                // The kept rows are written as UTF-8.
                format: input.format.clone().map(|format| FileFormat { encoding: None, ..format }),
            })
        };
        let inputs = self.external.inputs.iter().enumerate().map(thinned).collect::<Result<Vec<_>>>()?;
        let schema =
            self.external.settings.schema.as_deref().map(crate::support::yaml::Source::read).transpose()?;
        let mut dataset = Dataset::from_inputs(&inputs, &self.external.settings, &GoldFiles::new(), schema)?;
        dataset.embedder.clone_from(&self.external.dataset.embedder);
        dataset.files.clone_from(&self.external.dataset.files);
        // Findings name the lines of the user's own files.
        dataset.origins = self.kept().iter().map(|&row| self.external.dataset.origins[row]).collect();
        Ok((inputs, dataset))
    }

    /// Drops the most predictable groups, each class in its share. Returns why that cannot go on, if so.
    fn round(&mut self, dataset: &Dataset, report: &Report, failing: &[&Finding]) -> Result<Option<String>> {
        let (kept, limit) = (self.kept(), self.gate.thresholds.error);
        let skill = failing.iter().filter_map(|finding| finding.skill).fold(0.0, f64::max);
        let room = kept.len().saturating_sub(self.floor);
        // With a share x of the rows gone, all of them solved, a skill s falls to about (s - x) / (1 - x).
        let needed = (skill - limit) / (1.0 - limit).max(1e-9);
        if dataset.task == Task::MultiLabel {
            return Ok(Some("a row has several labels, so no row stands for one label's shortcut; the rows need rewriting".into()));
        } else if room == 0 || self.rounds >= MOST_ROUNDS {
            return Ok(Some(format!(
                "at the floor of {}, a probe still has a skill of {skill:.2}",
                text::count(kept.len(), "row")
            )));
        } else if needed > 0.9 && self.floor * 10 > kept.len() {
            return Ok(Some(format!(
                "with a skill of {skill:.2} the shortcut solves nearly every row, so the rows need rewriting"
            )));
        }
        let audit = Audit::new(dataset, &self.gate.thresholds)?;
        let scores = predictability::of_rows(&audit, failing, self.key.number(self.rounds as u64))?;
        let groups = members(audit.row_groups.groups.iter());
        let mean = |group: usize| {
            groups[group].iter().map(|&row| scores[row].0).sum::<f64>() / groups[group].len() as f64
        };
        let mut order: Vec<(f64, usize)> = self
            .key
            .name("ties")
            .permutation(groups.len())
            .into_iter()
            .map(|group| (mean(group), group))
            .collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));

        let step = (((needed * 0.6).clamp(STEP[0], STEP[1]) * kept.len() as f64).ceil() as usize).min(room);
        let outcomes = Outcomes::of(dataset).ok().filter(|_| dataset.choices.is_none());
        let class = |row: usize| {
            (dataset.splits.get(row), outcomes.as_ref().and_then(|outcomes| outcomes.values.get(row)))
        };
        let mut allowance: IndexMap<_, f64> = IndexMap::new();
        (0..kept.len())
            .for_each(|row| *allowance.entry(class(row)).or_insert(0.5) += step as f64 / kept.len() as f64);
        let (mut dropped, chance) = (
            0,
            failing
                .iter()
                .filter_map(|finding| best(report, finding))
                .map(|(_, chance)| chance)
                .fold(1.0, f64::min),
        );
        self.rounds += 1;
        for &(mean, group) in &order {
            let rows = &groups[group];
            let fits = members(rows.iter().map(|&row| class(row)))
                .iter()
                .all(|set| set.len() as f64 <= allowance[&class(rows[set[0]])]);
            // A group too large for one round's allowance may still open a round.
            if dropped + rows.len() > room || !(fits || (dropped == 0 && rows.len() > 1 && mean > chance)) {
                continue;
            }
            let finding = failing[scores[rows[0]].1];
            let detail = format!(
                "the probes on `{}` get its group right {:.0}% of the time",
                finding.view,
                mean * 100.0
            );
            for &row in rows {
                allowance[&class(row)] -= 1.0;
                self.reasons[kept[row]] =
                    Some((rules::named(&finding.rule)?.name, detail.clone(), self.rounds));
            }
            dropped += rows.len();
        }
        Ok((dropped == 0).then(|| format!("dropping more would leave too few rows or unbalance the classes, and a probe still has a skill of {skill:.2}")))
    }

    fn write(&self, inputs: &[Input], out: &Path) -> Result<Vec<String>> {
        let (stage, dataset) = (Stage::new(out)?, &self.external.dataset);
        let names = names(inputs)?;
        inputs.iter().zip(&names).try_for_each(|(input, name)| stage.append(name, &input.bytes))?;
        let mut lines = Vec::new();
        self.originals.for_each(|row, cells| {
            if let Some((rule, detail, round)) = &self.reasons[row] {
                let (file, line) = (&dataset.files[dataset.origins[row].file as usize], dataset.origins[row].line);
                json::push_line(&mut lines, &json!({"file": file, "line": line, "rule": rule, "reason": detail, "round": round, "row": cells}));
            }
        })?;
        stage.append(DROPPED_FILE, &lines)?;
        stage.commit().map(|()| names.iter().map(|name| out.join(name).display().to_string()).collect())
    }
}

/// The files' paths below the deepest folder that holds them all.
fn names(inputs: &[Input]) -> Result<Vec<String>> {
    let whole = |input: &Input| {
        let path = std::path::absolute(&input.name).cannot("read", Path::new(&input.name))?;
        Ok(path.components().fold(PathBuf::new(), |path, part| {
            if part == Component::ParentDir {
                path.parent().unwrap_or(&path).to_owned()
            } else {
                path.join(part)
            }
        }))
    };
    let paths: Vec<PathBuf> = inputs.iter().map(whole).collect::<Result<_>>()?;
    let common = paths[0]
        .ancestors()
        .skip(1)
        .find(|folder| paths.iter().all(|path| path.starts_with(folder)))
        .unwrap_or(Path::new(""));
    Ok(paths
        .iter()
        .map(|path| disk::relative(path, common))
        .map(|name| if name == DROPPED_FILE { format!("kept-{name}") } else { name })
        .collect())
}

/// Writes the kept rows and the dropped ones into a new folder. The probes leave at least `floor` of the rows.
pub(crate) fn filter(
    external: &ExternalData,
    gate: &Gate,
    floor: f64,
    seed: u64,
    out: &Path,
) -> Result<Filtered> {
    drop(Stage::new(out)?);
    if external.dataset.fuller.is_some() {
        // The gate refuses a guess that decides a finding.
        audit::check(&external.dataset, gate)?;
    }
    let (whole, key) = (&external.dataset, Key::from_seed(seed).name("filter"));
    let floor = (floor * whole.rows() as f64).ceil() as usize;
    let mut filter = Filter {
        external,
        originals: Originals::new(&external.inputs)?,
        gate,
        key,
        floor,
        reasons: vec![None; whole.rows()],
        rounds: 0,
    };
    let (task, mut shortcuts) =
        (progress::task("filtering", whole.rows().saturating_sub(floor)), IndexMap::new());
    let (inputs, report, stop) = loop {
        let (kept, (inputs, dataset)) = (filter.kept(), filter.current()?);
        let report = audit::check(&dataset, gate)?;
        let mut faulty = faults::rows(&dataset, &report);
        // A fault that only the original files show, such as a row's absence from its file of gold, counts too.
        faulty.extend(faults::of_gold(whole, gate).filter(|_| kept.len() == whole.rows()));
        let failing: Vec<&Finding> = report.findings.iter().filter(is_filterable).collect();
        if faulty.is_empty() {
            for finding in &failing {
                shortcuts
                    .entry((finding.rule.clone(), finding.view.clone(), finding.subset.clone()))
                    .or_insert(((*finding).clone(), best(&report, finding)));
            }
            let stop = if failing.is_empty() { None } else { filter.round(&dataset, &report, &failing)? };
            if failing.is_empty() || stop.is_some() {
                break (inputs, report, stop);
            }
        }
        faulty.into_iter().for_each(|(row, (rule, detail))| {
            filter.reasons[kept[row]] = Some((rule, detail, filter.rounds))
        });
        task.advance(kept.len() - filter.kept().len());
    };
    let audit = Audit::new(whole, &gate.thresholds)?;
    let shortcut = |(finding, before): (Finding, Option<(f64, f64)>)| {
        let unfiltered = predictability::on_kept(
            &audit,
            &finding,
            |row| filter.reasons[row].is_none(),
            key.name("unfiltered"),
        )?;
        let ((before, chance), after_optimistic) =
            (before.unwrap_or_default(), best(&report, &finding).map(|(score, _)| score));
        let Finding { rule, view, subset, .. } = finding;
        Ok(Shortcut {
            rule,
            view,
            subset,
            chance,
            before,
            after_optimistic,
            after_trained_on_unfiltered: unfiltered.map(rounded),
        })
    };
    let shortcuts = shortcuts.into_values().map(shortcut).collect::<Result<_>>()?;
    let (mut dropped, kept) = (IndexMap::new(), filter.kept());
    filter
        .reasons
        .iter()
        .flatten()
        .for_each(|(rule, ..)| *dropped.entry((*rule).to_owned()).or_insert(0) += 1);
    let labels = whole
        .class_counts(&(0..whole.rows()).collect::<Vec<_>>())
        .into_iter()
        .zip(whole.class_counts(&kept).into_values());
    let findings: Vec<Finding> =
        report.findings.iter().filter(|finding| finding.level == Level::Error).cloned().collect();
    let others: indexmap::IndexSet<&String> = findings.iter().map(|finding| &finding.rule).collect();
    let emptied = whole.splits.names.iter().filter(|split| !report.splits.contains_key(*split));
    let emptied = emptied.map(|split| format!("no row of the split `{split}` is left"));
    Ok(Filtered {
        format: Filtered::FORMAT,
        verdict: report.verdict,
        rows: whole.rows(),
        kept: kept.len(),
        dropped,
        rounds: filter.rounds,
        cannot_help: stop.or_else(|| {
            (!others.is_empty())
                .then(|| format!("`filter` cannot choose the rows that would mend {}", text::names(&others)))
        }),
        shortcuts,
        labels: labels.map(|((label, before), after)| (label, [before, after])).collect(),
        assumed: whole.assumed.iter().cloned().chain(emptied).collect(),
        files: filter.write(&inputs, out)?,
        dropped_file: out.join(DROPPED_FILE).display().to_string(),
        findings,
    })
}
