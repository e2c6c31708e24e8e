//! Guessing which column holds the gold.

use foldhash::HashMap;

use crate::{
    dataset::{
        Settings,
        column::key,
        names::{self, ANSWERS, CLASSES, LABELS, REPLIES, REQUESTS, SCORES},
        path::loosely,
        sample::{Sample, flags},
    },
    format::columns::Task,
    support::{
        error::{Error, Result},
        text,
    },
};

/// Names for gold, and what else a column with one of them must be.
type Tier<'a> = (&'a [&'a str], &'a dyn Fn(&String) -> bool);

impl Sample<'_> {
    /// Whether, in nine of ten rows that have both, each column's value fixes the other's.
    fn say_the_same(&self, first: &str, second: &str) -> bool {
        let pairs = self.values(first).into_iter().zip(self.values(second));
        let pairs: Vec<[String; 2]> =
            pairs.filter(|(a, b)| !a.is_empty() && !b.is_empty()).map(|(a, b)| [a, b]).collect();
        let mut counts: HashMap<&[String; 2], usize> = HashMap::default();
        pairs.iter().for_each(|pair| *counts.entry(pair).or_default() += 1);
        let explained = |side: usize| {
            let mut most: HashMap<&str, usize> = HashMap::default();
            counts.iter().for_each(|(pair, &count)| {
                _ = most.entry(&pair[side]).and_modify(|most| *most = count.max(*most)).or_insert(count)
            });
            most.values().sum::<usize>()
        };
        !pairs.is_empty() && [0, 1].into_iter().all(|side| explained(side) * 10 >= pairs.len() * 9)
    }

    /// The columns with the likeliest names for gold.
    fn candidates(&self, settings: &Settings) -> Vec<String> {
        let is_filled = |column: &String| self.is_filled(column);
        let asks_for_reply = self.columns.iter().any(|column| names::is_among(column, REQUESTS));
        let has_replies =
            self.named(settings, REPLIES).iter().any(|column| is_filled(column) && column != "summary");
        let is_question = self.columns.iter().any(|column| names::is_among(column, &["question", "problem"]));
        let tiers: [Tier<'_>; 5] = [
            (LABELS, &|_| true),
            (ANSWERS, &|_| true),
            (CLASSES, &|column| {
                loosely(column) != "category" || !(asks_for_reply || (has_replies && is_question))
            }),
            (SCORES, &|column| self.is_numeric(column)),
            (REPLIES, &is_filled),
        ];
        let wanted: &[&str] = match settings.task {
            Some(Task::Regression) => SCORES,
            Some(Task::FreeAnswer) => &[&["answer", "target"], ANSWERS, REPLIES].concat(),
            _ => &[],
        };
        let found = |(names, fits): Tier<'_>| {
            let mut found: Vec<String> = self.named(settings, names).into_iter().filter(fits).collect();
            found.sort_by_key(|column| names.iter().position(|name| *name == loosely(column)));
            found
        };
        let found = |tier: Tier<'_>| {
            found(tier).into_iter().take(if tier.0 == REPLIES { 1 } else { usize::MAX }).collect::<Vec<_>>()
        };
        let by_task = self.first_named(settings, wanted).map(|column| vec![column]);
        by_task.or_else(|| tiers.into_iter().map(found).find(|found| !found.is_empty())).unwrap_or_default()
    }

    /// Refuses to take the rows for unlabelled while a column that is left over may be their gold. Where the user named
    /// the input, only a column that looks like gold counts.
    pub(super) fn expect_no_gold_left(&self, settings: &Settings, is_input_given: bool) -> Result<()> {
        let may_be_gold = |column: &String| match () {
            () if names::is_bookkeeping(column) || !self.is_filled(column) => false,
            () if names::hints_at_gold(column) => true,
            () if is_input_given => column.starts_with("column ") && self.is_class(column),
            () => !names::is_commentary(column) && !self.is_prose(column) && self.distinct(column) > 1,
        };
        let left: Vec<String> = self.free(settings).into_iter().take(100).filter(may_be_gold).collect();
        if left.is_empty() {
            return Ok(());
        }
        Err(self.unnamed_label(&left))
    }

    /// The error for columns that may be the label, though none is named like one.
    pub(super) fn unnamed_label(&self, candidates: &[String]) -> Error {
        let flags = format!("{} or --no-label", flags("--label", candidates, " or "));
        self.doubt("no column has a usual name for the label", &flags)
    }

    pub(super) fn label(&self, settings: &Settings) -> Result<Option<String>> {
        let found = self.candidates(settings);
        let Some(first) = found.first() else { return Ok(None) };
        // An item of benchseal's own may have an answer beside its label.
        if found[1..].iter().all(|other| self.say_the_same(first, other))
            || (first == "label" && self.has_own_items())
        {
            return Ok(Some(first.clone()));
        }
        // An option's letter or number is the surest gold, and its text is then held against it.
        let is_short = |column: &&String| self.mostly(column, |cell| key(cell).len() <= 3);
        let short: Vec<&String> =
            found.iter().filter(is_short).filter(|_| !settings.choices.is_empty()).collect();
        match short[..] {
            [first, ref others @ ..] if others.iter().all(|other| self.say_the_same(first, other)) => {
                Ok(Some(first.clone()))
            }
            _ => Err(self.doubt(
                &format!("{} could each be the label", text::names(&found)),
                &flags("--label", &found, " or "),
            )),
        }
    }
}
