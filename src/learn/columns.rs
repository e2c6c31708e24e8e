//! A sparse matrix of counts, by column.

use std::hash::BuildHasher;

use foldhash::{HashMap, HashMapExt, fast::FixedState};

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) row: u32,
    pub(crate) count: f32,
}

#[derive(Default)]
pub(crate) struct Columns {
    /// Where each column starts, and where the last one ends.
    starts: Vec<usize>,
    entries: Vec<Entry>,
}

impl Columns {
    /// Counts how often each row names each of `width` columns.
    pub(crate) fn count(rows: impl Iterator<Item = impl Iterator<Item = u32>> + Clone, width: usize) -> Self {
        let (mut starts, mut last) = (vec![0; width + 1], vec![u32::MAX; width]);
        for (named, row) in rows.clone().zip(0..) {
            named.for_each(|column| {
                let column = column as usize;
                starts[column + 1] += usize::from(std::mem::replace(&mut last[column], row) != row);
            });
        }
        (1..=width).for_each(|column| starts[column] += starts[column - 1]);
        let (mut entries, mut ends) = (vec![Entry { row: 0, count: 0.0 }; starts[width]], starts.clone());
        last.fill(u32::MAX);
        for (named, row) in rows.zip(0..) {
            named.for_each(|column| {
                let column = column as usize;
                ends[column] += usize::from(std::mem::replace(&mut last[column], row) != row);
                let entry = &mut entries[ends[column] - 1];
                *entry = Entry { row, count: entry.count + 1.0 };
            });
        }
        Self { starts, entries }
    }

    pub(super) fn of_dense(dense: &super::Dense) -> Self {
        let entries = (0..dense.width()).flat_map(|feature| dense.column(feature).zip(0..));
        Self {
            starts: (0..=dense.width()).map(|feature| feature * dense.len()).collect(),
            entries: entries.map(|(count, row)| Entry { row, count }).collect(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    pub(crate) fn get(&self, column: usize) -> &[Entry] {
        &self.entries[self.starts[column]..self.starts[column + 1]]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[Entry]> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }

    /// One copy of each distinct column, and how many it stands for. Under an L2 penalty, k equal columns act as
    /// one that is √k times as long, so the optimum stays the same.
    pub(super) fn merged(&self) -> (Self, Vec<f32>) {
        let bits = |entry: &Entry| u64::from(entry.row) << 32 | u64::from(entry.count.to_bits());
        let mut first: HashMap<u64, u32> = HashMap::with_capacity(self.len() / 2);
        let mut copies = vec![0.0; self.len()];
        for (at, column) in self.iter().enumerate().filter(|(_, column)| !column.is_empty()) {
            let mut hash =
                column.iter().fold(0, |hash, entry| FixedState::default().hash_one((hash, bits(entry))));
            loop {
                let kept = *first.entry(hash).or_insert(at as u32) as usize;
                if kept == at || self.get(kept).iter().map(bits).eq(column.iter().map(bits)) {
                    copies[kept] += 1.0;
                    break;
                }
                hash = hash.wrapping_add(1);
            }
        }
        // Short columns stand together by length, so that the processor predicts where each loop ends.
        let mut order: Vec<usize> = (0..self.len()).filter(|&at| copies[at] > 0.0).collect();
        order.sort_by_key(|&at| self.get(at).len().min(32));
        let mut merged = Self { starts: vec![0], entries: Vec::new() };
        for &at in &order {
            merged.entries.extend(self.get(at));
            merged.starts.push(merged.entries.len());
        }
        (merged, order.into_iter().map(|at| copies[at]).collect())
    }
}
