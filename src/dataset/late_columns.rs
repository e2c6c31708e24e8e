//! Columns that are first filled below the rows from which the others were guessed.

use foldhash::{HashMap, HashSet};
use serde_json::{Map, Value};

use crate::dataset::{sample::is_blank, sources::Sources};

/// How many such columns are followed, and how many rows are kept of each.
const MOST_COLUMNS: usize = 100;
const ROWS_EACH: usize = 200;

type Cells = Map<String, Value>;

pub(super) struct LateColumns {
    early: HashSet<String>,
    counts: HashMap<String, usize>,
    rows: Vec<Cells>,
}

impl LateColumns {
    pub(super) fn after(sample: &[Cells]) -> Self {
        let early =
            sample.iter().flatten().filter(|(_, cell)| !is_blank(cell)).map(|(column, _)| column.clone());
        Self { early: early.collect(), counts: HashMap::default(), rows: Vec::new() }
    }

    pub(super) fn note(&mut self, cells: &Cells) {
        let mut is_wanted = false;
        for (column, _) in
            cells.iter().filter(|(column, cell)| !self.early.contains(*column) && !is_blank(cell))
        {
            if self.counts.len() < MOST_COLUMNS || self.counts.contains_key(column) {
                let count = self.counts.entry(column.clone()).or_default();
                *count += 1;
                is_wanted |= *count <= ROWS_EACH;
            }
        }
        self.rows.extend(is_wanted.then(|| cells.clone()));
    }

    /// Some rows that have them. Where every row has keys of its own, those are data and not columns.
    pub(super) fn rows(self) -> Vec<Cells> {
        if self.counts.len() < MOST_COLUMNS { self.rows } else { Vec::new() }
    }

    /// The same among all the rows that can be read.
    pub(super) fn among(sources: &Sources<'_>, sample: &[Cells]) -> Vec<Cells> {
        let mut late = Self::after(sample);
        let read = sources.for_each(|_, row| {
            late.note(&row.cells);
            Ok(())
        });
        read.map_or(Vec::new(), |_| late.rows())
    }
}
