//! What changed between two datasets, item by item.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use crate::{
    dataset::{Dataset, generated::Generated},
    format::{
        Document,
        diff::{Change, Counts, Difference, Piece, Replacement, Rewording, Summary},
        fact::Fact,
        gate::Gate,
        item::Item,
        release::Seal,
    },
    generate::scenario_of,
    support::json,
};

/// One side of a comparison.
pub(crate) struct Side<'a> {
    pub(crate) dataset: &'a Dataset,
    pub(crate) gate: Gate,
    pub(crate) licence: Option<String>,
    /// Each file of the payload and its hash.
    pub(crate) files: BTreeSet<(String, String)>,
    /// The seals that were not opened.
    pub(crate) closed: BTreeMap<String, Seal>,
    /// How a release differs from what was frozen.
    pub(crate) damage: Option<String>,
}

/// The two texts word by word, with runs of changed words joined.
pub(crate) fn words(old: &str, new: &str) -> Vec<Piece> {
    let (mut pieces, mut removed, mut added) = (Vec::new(), String::new(), String::new());
    let diff = TextDiff::from_words(old, new);
    let changes: Vec<_> = diff
        .iter_all_changes()
        .map(|change| (change.tag(), change.value()))
        .chain([(ChangeTag::Equal, "")])
        .collect();
    for (at, &(tag, text)) in changes.iter().enumerate() {
        let bridges =
            text == " " && !(removed.is_empty() && added.is_empty()) && changes[at + 1].0 != ChangeTag::Equal;
        match tag {
            ChangeTag::Delete => removed.push_str(text),
            ChangeTag::Insert => added.push_str(text),
            ChangeTag::Equal if bridges => {
                [&mut removed, &mut added].into_iter().for_each(|run| run.push(' '))
            }
            ChangeTag::Equal => {
                pieces.extend((!removed.is_empty()).then(|| Piece::Removed(std::mem::take(&mut removed))));
                pieces.extend((!added.is_empty()).then(|| Piece::Added(std::mem::take(&mut added))));
                match pieces.last_mut() {
                    Some(Piece::Same(run)) => run.push_str(text),
                    _ => pieces.extend((!text.is_empty()).then(|| Piece::Same(text.to_owned()))),
                }
            }
        }
    }
    pieces
}

fn input_text(item: &Item) -> String {
    json::flatten(&json::value(&item.input))
}

/// For each new item, the old one that it continues: by id or, where the data has none, by its text, and then by
/// its place between rows that did not change.
fn matches(old: &[Item], new: &[Item], have_ids: bool) -> Vec<Option<usize>> {
    let mut matched: Vec<Option<usize>> = vec![None; new.len()];
    let mut is_taken = vec![false; old.len()];
    let text = |item: &Item| json::value(&(&item.input, &item.hidden)).to_string();
    let keys: [&dyn Fn(&Item) -> String; 3] = [
        &|item| item.id.clone(),
        &|item| format!("{:?}{}", (&item.split, &item.label, &item.answer), text(item)),
        &text,
    ];
    for key in if have_ids { &keys[..1] } else { &keys[1..] } {
        let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::new();
        (0..old.len())
            .filter(|&at| !is_taken[at])
            .for_each(|at| waiting.entry(key(&old[at])).or_default().push_back(at));
        for (item, matched) in new.iter().zip(&mut matched).filter(|(_, matched)| matched.is_none()) {
            *matched =
                waiting.get_mut(&key(item)).and_then(VecDeque::pop_front).inspect(|&at| is_taken[at] = true);
        }
    }
    let mut next = 0;
    for (item, matched) in new.iter().zip(&mut matched).filter(|_| !have_ids) {
        let is_like =
            |at: &usize| TextDiff::from_words(input_text(&old[*at]), input_text(item)).ratio() >= 0.7;
        *matched = matched.or_else(|| {
            (next..old.len().min(next + 5))
                .filter(|&at| !is_taken[at])
                .find(is_like)
                .inspect(|&at| is_taken[at] = true)
        });
        next = matched.map_or(next, |at| at + 1);
    }
    matched
}

/// Pairs the items that no id joins by their places in a suite, since in format 2 another scenario has another id.
fn match_places(old: &[Item], new: &[Item], matched: &mut [Option<usize>]) {
    let kept: BTreeSet<usize> = matched.iter().flatten().copied().collect();
    let place = |item: &Item| (item.meta.family_number, item.variant());
    let mut free: HashMap<_, usize> =
        (0..old.len()).filter(|at| !kept.contains(at)).map(|at| (place(&old[at]), at)).collect();
    new.iter()
        .zip(matched)
        .for_each(|(item, matched)| *matched = matched.or_else(|| free.remove(&place(item))));
}

/// Whether a suite's item under the same id is about something else: its facts differ, or the same wordings say other things.
fn is_another_scenario([before, after]: [&Generated; 2], was: &Item, item: &Item) -> bool {
    if (&was.input, &was.hidden) == (&item.input, &item.hidden) && before.history(was) == after.history(item)
    {
        return false;
    }
    let facts = |generated: &'_ Generated, own: &Item| {
        let in_history = generated.history(own).into_iter().flat_map(|history| &history.facts);
        in_history.chain(&own.meta.facts).cloned().collect::<Vec<_>>()
    };
    let (old, new) = (facts(before, was), facts(after, item));
    let differ = |(old, new): (&Fact, &Fact)| {
        scenario_of(old).into_iter().any(|(name, own)| new.get(name).is_some_and(|other| other != own))
    };
    let wordings = |generated: &Generated, facts: &[Fact]| -> Vec<String> {
        facts
            .iter()
            .filter_map(|fact| Some(generated.suite.wording(fact.text("wording")?)?.0.written.clone()))
            .collect()
    };
    let [from, to] = [was, item].map(|own| crate::support::text::clip(&input_text(own), 5000));
    old.len() != new.len()
        || old.iter().zip(&new).any(differ)
        || (wordings(before, &old) == wordings(after, &new)
            && TextDiff::from_words(&from, &to).ratio() < 0.75)
}

impl Difference {
    /// The items of `private` splits are only counted, and those of a split that is closed on either side are left out.
    pub(crate) fn between(old: &Side<'_>, new: &Side<'_>, private: &[String]) -> Self {
        let closed: BTreeSet<&String> = old.closed.keys().chain(new.closed.keys()).collect();
        let mut tally = Tally { open: Self::default(), sealed: Self::default(), private, closed: &closed };
        tally.compare_items(old.dataset, new.dataset);
        tally.compare_contexts(old.dataset, new.dataset);
        let sealed = private.iter().any(|split| !closed.contains(split)).then(|| tally.sealed.counts());
        let mut found = Self { format: Self::FORMAT, sealed, ..tally.open };
        found.notes.extend(closed.iter().map(|split| {
            format!("the items of the sealed split `{split}` were not compared; `--identity` opens it")
        }));
        found.notes.extend([old, new].into_iter().filter_map(|side| side.damage.clone()));
        let [before, after] = [old, new]
            .map(|side| side.dataset.protocol.as_ref().map_or("", |protocol| protocol.source.text.as_str()));
        for change in TextDiff::from_lines(before, after)
            .iter_all_changes()
            .filter(|change| change.tag() != ChangeTag::Equal)
        {
            let line = change.value().trim_end().to_owned();
            found.protocol.push(if change.tag() == ChangeTag::Delete {
                Piece::Removed(line)
            } else {
                Piece::Added(line)
            });
        }
        let [before, after] = [old, new].map(|side| {
            let parameters = side.dataset.generated.as_ref().map(|generated| &generated.suite.parameters);
            serde_json::json!({"gate": side.gate, "licence": side.licence, "parameters": parameters, "sealed": side.closed})
        });
        let changes = changed_leaves(&before, &after).into_iter();
        found.settings = changes
            .map(|(path, from, to)| Change { id: path.trim_start_matches('.').to_owned(), from, to })
            .collect();
        let files: BTreeSet<&String> =
            old.files.symmetric_difference(&new.files).map(|(name, _)| name).collect();
        found.files = files.into_iter().cloned().collect();
        let counts = [
            found.added.len(),
            found.removed.len(),
            found.replaced.len(),
            found.relabelled.len(),
            found.reworded.len(),
            found.moved.len(),
        ];
        found.identical = counts == [0; 6]
            && found.protocol.is_empty()
            && found.settings.is_empty()
            && found.files.is_empty()
            && old.damage.is_none()
            && new.damage.is_none();
        found
    }

    pub(crate) fn counts(&self) -> Counts {
        Counts {
            added: self.added.len(),
            removed: self.removed.len(),
            replaced: self.replaced.len(),
            relabelled: self.relabelled.len(),
            reworded: self.reworded.chunk_by(|a, b| a.id == b.id).count(),
            moved: self.moved.len(),
            unchanged: self.unchanged,
        }
    }

    fn reword(&mut self, id: &str, from: &Value, to: &Value) {
        self.reworded.extend(changed_leaves(from, to).into_iter().map(|(path, from, to)| Rewording {
            id: id.to_owned(),
            field: path.trim_start_matches('.').to_owned(),
            words: words(&json::flatten(&from), &json::flatten(&to)),
        }));
    }
}

/// Keeps the changes to sealed items apart from the others.
struct Tally<'a> {
    open: Difference,
    sealed: Difference,
    private: &'a [String],
    closed: &'a BTreeSet<&'a String>,
}

impl Tally<'_> {
    /// Where a change to an item of these splits belongs.
    fn of(&mut self, splits: &[&String]) -> &mut Difference {
        if splits.iter().any(|split| self.private.contains(split)) {
            &mut self.sealed
        } else {
            &mut self.open
        }
    }

    fn compare_items(&mut self, before: &Dataset, after: &Dataset) {
        let [old, new] = [before, after].map(|dataset| {
            let items = (0..dataset.rows()).map(|row| dataset.item(row).into_owned());
            items.filter(|item| !self.closed.contains(&item.split)).collect::<Vec<_>>()
        });
        let mut matched = matches(&old, &new, before.ids.is_some() && after.ids.is_some());
        let suites = before.generated.as_ref().zip(after.generated.as_ref()).map(<[&Generated; 2]>::from);
        let is_same_draw = |[old, new]: [&Generated; 2]| {
            (&old.suite.name, old.suite.parameters.seed) == (&new.suite.name, new.suite.parameters.seed)
        };
        if after.is_of_format_2() && suites.is_some_and(is_same_draw) {
            match_places(&old, &new, &mut matched);
        }
        let summary = |item: &Item| Summary {
            id: item.id.clone(),
            split: item.split.clone(),
            text: crate::support::text::clip(&input_text(item), 200),
        };
        let kept: BTreeSet<usize> = matched.iter().flatten().copied().collect();
        for was in (0..old.len()).filter(|at| !kept.contains(at)).map(|at| &old[at]) {
            self.of(&[&was.split]).removed.push(summary(was));
        }
        for (item, matched) in new.iter().zip(matched) {
            let Some(was) = matched.map(|at| &old[at]) else {
                self.of(&[&item.split]).added.push(summary(item));
                continue;
            };
            let found = self.of(&[&was.split, &item.split]);
            if suites.is_some_and(|suites| {
                was.id != item.id || (!after.is_of_format_2() && is_another_scenario(suites, was, item))
            }) {
                found.replaced.push(Replacement { item: summary(item), was: summary(was) });
                continue;
            }
            let changes = found.relabelled.len() + found.moved.len() + found.reworded.len();
            let change =
                |from: Value, to: Value| (from != to).then(|| Change { id: item.id.clone(), from, to });
            let label = change(json::value(&was.label), json::value(&item.label))
                .or_else(|| change(json::value(&was.answer), json::value(&item.answer)));
            found.relabelled.extend(label.or_else(|| {
                change(
                    json::value(&(&was.evidence, &was.forbidden)),
                    json::value(&(&item.evidence, &item.forbidden)),
                )
            }));
            found.moved.extend(change(was.split.as_str().into(), item.split.as_str().into()));
            if (&was.input, &was.hidden) != (&item.input, &item.hidden) {
                let [from, to] =
                    [was, item].map(|item| serde_json::json!({"input": item.input, "hidden": item.hidden}));
                found.reword(&item.id, &from, &to);
            }
            found.unchanged +=
                usize::from(changes == found.relabelled.len() + found.moved.len() + found.reworded.len());
        }
    }

    fn compare_contexts(&mut self, before: &Dataset, after: &Dataset) {
        let Some((before, after)) = before.generated.as_ref().zip(after.generated.as_ref()) else { return };
        for (id, (history, _)) in &after.histories {
            if let Some((was, _)) = before.histories.get(id).filter(|(was, _)| was.records != history.records)
            {
                let [from, to] = [was, history].map(|history| {
                    history
                        .records
                        .iter()
                        .map(|record| (record.id.clone(), record.transcript()))
                        .collect::<Value>()
                });
                if !self.closed.contains(&was.split) && !self.closed.contains(&history.split) {
                    self.of(&[&was.split, &history.split]).reword(id, &from, &to);
                }
            }
        }
    }
}

/// Each path at which two values differ, with both scalars; a missing one is null.
fn changed_leaves(old: &Value, new: &Value) -> Vec<(String, Value, Value)> {
    let [old, new] = [old, new].map(|value| {
        let mut leaves = Vec::new();
        json::leaves(value, "", &mut leaves);
        leaves.into_iter().filter(|(_, leaf)| !leaf.is_null()).collect::<indexmap::IndexMap<_, _>>()
    });
    let paths: indexmap::IndexSet<&String> =
        old.keys().chain(new.keys()).filter(|path| old.get(*path) != new.get(*path)).collect();
    let at = |leaves: &indexmap::IndexMap<String, &Value>, path: &String| {
        leaves.get(path).map_or(Value::Null, |leaf| (*leaf).clone())
    };
    paths.into_iter().map(|path| (path.clone(), at(&old, path), at(&new, path))).collect()
}
