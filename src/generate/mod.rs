//! Expanding a suite into items: slots, factors, facts, gold and wording.

mod facts;
mod family;
pub(crate) mod gold;
mod timeline;

use std::{collections::BTreeMap, path::Path};

use rayon::prelude::*;

pub(crate) use crate::generate::family::Family;
use crate::{
    format::payload::{self, Payload},
    language::draw::Dealer,
    suite::{Suite, split::Split},
    support::{error::Result, json, progress, random::Key, stage::Stage, text},
};

/// The most that a suite may write.
const MAX_OUTPUT_BYTES: usize = 2 << 30;
/// About how much is generated before it is written.
const BATCH_BYTES: usize = 1 << 20;

/// Families of this size are made one at a time.
const LARGE_FAMILY_BYTES: usize = 32 << 20;

/// The secret seed of each sealed split.
pub(crate) type Secrets = BTreeMap<String, String>;

pub(crate) struct Generator<'a> {
    suite: &'a Suite,
    dealer: Dealer<'a>,
    /// For each split, the key that all its draws come from.
    roots: Vec<Key>,
    /// For each family, its split and its turn in balanced draws.
    seats: Vec<(usize, usize)>,
    splits_differ: bool,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(suite: &'a Suite, secrets: &Secrets) -> Self {
        let open = Key::from_seed(suite.parameters.seed);
        let roots = suite
            .splits
            .iter()
            .map(|split| secrets.get(&split.name).map_or(open, |secret| open.name(secret)))
            .collect();
        let splits_differ = suite.splits.iter().any(|split| split.is_held_out);

        // Families are dealt in shuffled rounds that each hold the splits' exact shares, so adding some moves none.
        let divisor = suite.splits.iter().fold(0, |divisor, split| gcd(divisor, split.share));
        let round: Vec<usize> = suite
            .splits
            .iter()
            .enumerate()
            .flat_map(|(at, split)| std::iter::repeat_n(at, split.share / divisor))
            .collect();
        let key = Key::from_seed(suite.parameters.split_seed).name("splits");
        let dealt = (0..).flat_map(|number| key.number(number).permutation(round.len())).map(|at| round[at]);
        let mut sizes = vec![0; suite.splits.len()];
        let seat = |(index, split): (usize, usize)| {
            sizes[split] += 1;
            (split, if splits_differ { sizes[split] - 1 } else { index })
        };
        let seats = dealt.take(suite.parameters.families).enumerate().map(seat).collect();
        Self { suite, dealer: Dealer::new(&suite.engine), roots, seats, splits_differ }
    }

    /// The split that the family with this index is in.
    pub(crate) fn split_of(&self, index: usize) -> &'a Split {
        &self.suite.splits[self.seats[index].0]
    }

    /// Hands the payload to `append` piece by piece, in memory that does not grow with it. Returns the number of items.
    fn write(&self, mut append: impl FnMut(&str, &[u8]) -> Result<()>) -> Result<usize> {
        let indices: Vec<usize> =
            (0..self.seats.len()).filter(|&index| !self.split_of(index).is_sealed).collect();
        let total = indices.len();
        let task = progress::task("generating", total);
        let (mut done, mut items, mut bytes, mut batch) = (0, 0, 0, 1);
        while done < total {
            let end = total.min(done + batch);
            let lines: Vec<_> = indices[done..end]
                .par_iter()
                .map(|&index| self.family(index).map(|family| lines(&family)))
                .collect();
            let mut files: BTreeMap<String, Vec<u8>> = BTreeMap::new();
            for (&index, made) in indices[done..end].iter().zip(lines) {
                let (count, split, contexts) = made?;
                (items, bytes) = (items + count, bytes + split.len() + contexts.len());
                let name = &self.split_of(index).name;
                for (file, lines) in
                    [(payload::split_file(name), split), (payload::context_file(name), contexts)]
                {
                    if !lines.is_empty() {
                        files.entry(file).or_default().extend(lines);
                    }
                }
            }
            let per_family = bytes / end + 1;
            if per_family.saturating_mul(total) > MAX_OUTPUT_BYTES {
                let message = format!(
                    "the output would be about {} MiB",
                    text::number(per_family.saturating_mul(total) >> 20)
                );
                let help = format!(
                    "the limit is {} MiB; make fewer families, or shorter items",
                    text::number(MAX_OUTPUT_BYTES >> 20)
                );
                return Err(self.suite.splits[0].place.error(message).fix(help));
            }
            files.iter().try_for_each(|(file, lines)| append(file, lines))?;
            task.advance(end - done);
            (done, batch) =
                (end, (BATCH_BYTES / per_family).max(if per_family < LARGE_FAMILY_BYTES { 8 } else { 1 }));
        }
        for (name, source) in &self.suite.files {
            append(&payload::source_file(name), source.text.as_bytes())?;
        }
        append(payload::PARAMETERS_FILE, json::pretty(&self.suite.parameters).as_bytes())?;
        Ok(items)
    }

    pub(crate) fn payload(&self) -> Result<Payload> {
        let mut payload = Payload::default();
        self.write(|file, bytes| {
            payload.files.entry(file.to_owned()).or_default().extend(bytes);
            Ok(())
        })?;
        Ok(payload)
    }
}

/// The number of items, and the lines of the split's file and of its contexts' file.
fn lines(family: &Family) -> (usize, Vec<u8>, Vec<u8>) {
    let (mut items, mut contexts) = (Vec::with_capacity(family.items.len() << 11), Vec::new());
    family.order.iter().for_each(|&at| json::push_line(&mut items, &family.items[at]));
    // Twins stand in the order of their ids, which says nothing of their variants.
    let mut histories: Vec<_> = family.histories.iter().collect();
    histories.sort_by_key(|history| &history.id);
    histories.iter().for_each(|history| json::push_line(&mut contexts, history));
    (family.items.len(), items, contexts)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Suite {
    /// Writes the suite's items and sources, unchecked, into a new or empty folder. Returns the number of items.
    ///
    /// ```
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let out = folder.path().join("draft");
    /// # let path = "src/ops/starter.yaml";
    /// let suite = benchseal::Suite::load(path, &Default::default())?;
    /// assert_eq!(suite.generate(&out)?, 480);
    /// # Ok::<(), benchseal::Error>(())
    /// ```
    pub fn generate(&self, out: impl AsRef<Path>) -> Result<usize> {
        let stage = Stage::new(out.as_ref())?;
        let items = Generator::new(self, &Secrets::new()).write(|file, bytes| stage.append(file, bytes))?;
        stage.commit()?;
        Ok(items)
    }
}
