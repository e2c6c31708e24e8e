//! The items with their gold, and what a reply to one of them amounts to.

use std::{borrow::Cow, path::Path};

use foldhash::HashMap;
use indexmap::IndexSet;

use crate::{
    dataset::{Dataset, column::key, gold::sets},
    format::{
        item::{Item, letter},
        payload::MAX_FILE_BYTES,
    },
    score::{
        answer::Words,
        reply::{bare, loose, objects},
        written,
    },
    support::{
        disk,
        error::{Error, Result},
        json, text,
    },
    tabular::{file::DataFile, table},
};

pub(crate) struct Scorer<'a> {
    pub(crate) dataset: &'a Dataset,
    pub(crate) items: Vec<Cow<'a, Item>>,
    /// Each row's family, numbered from 0.
    pub(crate) families: Vec<usize>,
    rows: HashMap<String, usize>,
    /// Each class by every loose spelling of it.
    spellings: HashMap<String, usize>,
    /// The label of every item that has an answer, which a free-text reply therefore implies.
    answering: Option<String>,
}

/// What a reply says.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct ParsedResponse {
    pub(crate) label: Option<String>,
    /// Its free-text answer, in normal form.
    pub(crate) answer: Option<String>,
    pub(crate) is_correct: bool,
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(dataset: &'a Dataset) -> Result<Self> {
        let items: Vec<Cow<'a, Item>> = (0..dataset.rows()).map(|row| dataset.item(row)).collect();
        if items.iter().all(|item| item.label.is_none() && item.answer.is_none()) {
            return Err(Error::new("the items have no gold").fix("freeze data that has a label column"));
        }
        let mut known = IndexSet::new();
        let families = items.iter().map(|item| known.insert_full(&item.family).0).collect();
        let rows = items.iter().enumerate().map(|(row, item)| (item.id.clone(), row)).collect();
        let names = dataset.classes().iter().enumerate().rev();
        let spellings = names.flat_map(|(at, class)| {
            class.aliases.iter().chain([&class.name]).map(move |name| (loose(name), at))
        });
        let spellings = spellings.filter(|(name, _)| !name.is_empty()).collect();
        let answering: IndexSet<_> =
            items.iter().filter(|item| item.answer.is_some()).map(|item| item.label.clone()).collect();
        let answering = answering.first().filter(|_| answering.len() == 1).cloned().flatten();
        Ok(Self { dataset, items, families, rows, spellings, answering })
    }

    /// The rows of these splits, or of all, that have gold.
    pub(crate) fn rows_in(&self, splits: &[String]) -> Result<Vec<usize>> {
        let mut rows = self.dataset.rows_in(splits)?;
        rows.retain(|&row| self.gold(row).is_some());
        Some(rows)
            .filter(|rows| !rows.is_empty())
            .ok_or_else(|| Error::new("these items have no gold").fix("name another `--split`"))
    }

    /// The right reply.
    pub(crate) fn gold(&self, row: usize) -> Option<&str> {
        self.items[row].answer.as_deref().or(self.items[row].label.as_deref())
    }

    pub(crate) fn row(&self, id: &str) -> Result<usize> {
        let found = self.rows.get(id).or_else(|| self.rows.get(id.strip_suffix("_abs")?));
        found.copied().ok_or_else(|| {
            Error::new(format!("no item has the id `{}`", text::clip(id, 60))).fix(match self.dataset.sealed.is_empty() {
                true => "use the ids that `benchseal export` gives for this release, and keep them as text in a spreadsheet",
                false => "if it is in a sealed split, give `--identity`",
            })
        })
    }

    /// An item's split, label, or level of a factor or tag.
    pub(crate) fn property(&self, row: usize, name: &str) -> Option<&str> {
        let item = &self.items[row];
        item.property(name).or(match name {
            "split" => Some(&item.split),
            "label" => item.label.as_deref(),
            _ => None,
        })
    }

    pub(crate) fn expect_property(&self, name: &str) -> Result<()> {
        if (0..self.items.len()).any(|row| self.property(row, name).is_some()) {
            return Ok(());
        }
        let known = self.items.iter().flat_map(|item| item.meta.factors.keys().chain(item.meta.tags.keys()));
        let known: IndexSet<&str> = known.map(String::as_str).chain(["split", "label"]).collect();
        Err(Error::new(format!("the items have no factor or tag `{name}`")).fix(text::suggest(name, known)))
    }

    /// The class that a reply names. An option is named by its letter, its text, or its place as the data counts it.
    pub(super) fn class(&self, row: usize, reply: &str) -> Option<String> {
        let (classes, reply) = (self.dataset.classes(), key(&reply.trim().into()));
        let named = classes
            .iter()
            .position(|class| class.name == reply)
            .or_else(|| self.spellings.get(&loose(&reply)).copied());
        let Some(choices) = &self.dataset.choices else { return named.map(|at| classes[at].name.clone()) };
        let options = self.items[row].input.get("choices")?.as_array()?;
        let place = reply
            .parse::<usize>()
            .ok()
            .zip(choices.counted_from)
            .and_then(|(place, first)| place.checked_sub(first));
        let position = |same: fn(&str) -> String| {
            options.iter().position(|option| same(&json::flatten(option)) == same(&reply))
        };
        let at = [named, place].into_iter().flatten().find(|&at| at < options.len());
        let as_printed = |&at: &usize| {
            let (own, said) = (text::fold(&json::flatten(&options[at])), text::fold(&reply));
            let mark = said.strip_suffix(&own).map(|mark| bare(mark.trim_end().trim_end_matches(':')));
            mark.is_some_and(|mark| mark == letter(at).to_lowercase())
                && said[..said.len() - own.len()].ends_with(' ')
        };
        at.or_else(|| position(text::squeeze))
            .or_else(|| position(text::fold))
            .or_else(|| (0..options.len()).find(as_printed))
            .map(letter)
    }

    /// The label for a reply to a row with several right options: all that it names, or the gold if one is enough and it
    /// names one.
    fn among_several(&self, row: usize, reply: &str) -> Option<String> {
        let choices = self.dataset.choices.as_ref().filter(|choices| choices.has_several_right())?;
        if !choices.wants_all {
            let right = self.dataset.right_letters(row);
            return self.items[row].label.clone().filter(|gold| {
                right.contains(gold) && self.class(row, reply).is_some_and(|letter| right.contains(&letter))
            });
        }
        let reply = reply.trim().replace(" and ", ",");
        let parts = match reply.bytes().all(|letter| letter.is_ascii_uppercase() || letter == b' ') {
            true => reply.matches(char::is_alphabetic).map(str::to_owned).collect(),
            false => sets::parts(&reply),
        };
        let mut letters: Vec<String> =
            parts.iter().map(|part| self.class(row, part)).collect::<Option<_>>()?;
        letters.sort_by_key(|letter| (letter.len(), letter.clone()));
        letters.dedup();
        Some(letters.join(", ")).filter(|letters| !letters.is_empty())
    }

    /// Reads a reply, with the free-text `answer` that may come beside a label. Nothing if it cannot be used.
    pub(crate) fn read(&self, row: usize, reply: &str, answer: Option<&str>) -> Option<ParsedResponse> {
        let item = &self.items[row];
        if written::applies(self.dataset.task) {
            let answer = Some(written::normal(self.dataset, reply)?);
            return Some(ParsedResponse { label: None, is_correct: answer == item.answer, answer });
        }
        let label = self.among_several(row, reply).or_else(|| self.class(row, reply));
        let answer = answer
            .or(label.is_none().then_some(reply))
            .filter(|text| self.dataset.has_answers() && !text.trim().is_empty());
        let answer = answer
            .filter(|_| label.is_none() || self.answering.is_none() || label == self.answering)
            .map(Words::of);
        let gold = item.answer.as_deref().map(Words::of);
        // Gold from `--gold` replaces all that the row accepted.
        let others = self
            .dataset
            .also_accepted
            .get(&row)
            .filter(|_| item.answer.as_deref() == self.dataset.labels.name(row));
        let others: Vec<Words> = others.into_iter().flatten().map(|other| Words::of(other)).collect();
        let is_gold = answer.as_ref().is_some_and(|answer| {
            let question = self.dataset.shown(row);
            gold.iter().chain(&others).any(|gold| answer.gives(gold, &question))
        });
        if label.is_none() && answer.is_none() {
            return None;
        }
        let label =
            label.or_else(|| self.answering.clone()).or_else(|| item.label.clone().filter(|_| is_gold));
        let is_correct = label == item.label && (is_gold || gold.is_none());
        Some(ParsedResponse {
            label,
            answer: if is_gold { gold } else { answer }.map(|words| words.text()),
            is_correct,
        })
    }

    /// The kinds of forbidden value that stand anywhere in a reply.
    pub(super) fn stated(&self, row: usize, reply: &str) -> Vec<&str> {
        let Some(forbidden) = self.items[row].forbidden.as_ref().filter(|forbidden| !forbidden.is_empty())
        else {
            return Vec::new();
        };
        // In JSON, an escape such as `\n` would join the value to the word before it.
        let decoded = objects(reply).into_iter().map(|object| json::flatten(&object));
        let texts: IndexSet<String> = decoded.chain([reply.to_owned(), reply.replace("\\n", " ")]).collect();
        let readings: Vec<Words> = texts.iter().map(|text| Words::of(text)).collect();
        let question = self.dataset.shown(row);
        let states =
            |value: Words| readings.iter().any(|words| words.holds(&value) || words.gives(&value, &question));
        forbidden
            .iter()
            .filter(|each| states(Words::of(&each.value)))
            .map(|each| each.kind.as_str())
            .collect()
    }

    /// Takes other gold from a file of `id` with `label`, `answer` or both. Returns how many items change.
    pub(crate) fn regrade(&mut self, file: &Path) -> Result<usize> {
        let (name, bytes) = (file.display().to_string(), disk::read_limited(file, MAX_FILE_BYTES)?);
        let (mut seen, mut changed) = (foldhash::HashSet::default(), 0);
        DataFile::open(&name, &bytes)?.for_each(&mut |line| {
            let cell = |names: &[&str]| {
                crate::score::prediction_files::cell(&line.cells, names)
                    .map(|text| table::unguarded(&text).to_owned())
            };
            let needed = || {
                Error::new("the row lacks an `id`, or both `label` and `answer`")
                    .fix("give each row an id and its gold")
            };
            let row = self.row(&cell(&["id"]).ok_or_else(needed)?)?;
            let given = match self.dataset.has_answers() {
                true => (cell(&["label", "gold"]), cell(&["answer"])),
                false => (cell(&["label", "gold", "answer"]), None),
            };
            let (label, answer) = match given {
                (None, None) => return Err(needed()),
                (Some(text), None) if self.dataset.classes().is_empty() => (
                    None,
                    Some(
                        written::applies(self.dataset.task)
                            .then(|| written::normal(self.dataset, &text))
                            .flatten()
                            .unwrap_or(text),
                    ),
                ),
                (None, answer) => (self.answering.clone().or(self.items[row].label.clone()), answer),
                (Some(label), answer) => {
                    let names = self.dataset.classes().iter().map(|class| &class.name);
                    let unknown = || {
                        Error::new(format!("unknown label `{}`", text::clip(&label, 60)))
                            .fix(text::suggest(&label, names))
                    };
                    let label = Some(self.class(row, &label).ok_or_else(unknown)?);
                    let kept = self.items[row].answer.clone().filter(|_| label == self.items[row].label);
                    (label, answer.or(kept))
                }
            };
            if !seen.insert(row) {
                return Err(Error::new("the id has gold on an earlier line too").fix("keep one of the two"));
            }
            let item = self.items[row].to_mut();
            changed += usize::from((&item.label, &item.answer) != (&label, &answer));
            (item.label, item.answer) = (label, answer);
            Ok(true)
        })?;
        if seen.is_empty() {
            return Err(Error::new("the file holds no gold")
                .in_file(name)
                .fix("list ids with their `label` or `answer`"));
        }
        Ok(changed)
    }
}
