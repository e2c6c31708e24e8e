//! Blind review of the gold: a sheet out, filled sheets in, and the record of how far they agree.

pub(crate) mod sheet;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::{
    dataset::Dataset,
    disk,
    error::{Error, Result},
    json,
    score::exam::Exam,
    stamp::Stamp,
    stats::{kappa, rounded},
    text,
};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Person,
    Model,
}

/// `review.json`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Review {
    format: u64,
    #[serde(flatten)]
    pub(crate) stamp: Stamp,
    pub(crate) readers: Vec<Reader>,
    pub(crate) pairs: Vec<Pair>,
    /// Among the readers, on the items that all of them labelled.
    pub(crate) fleiss_kappa: Option<f64>,
    /// The items on which any reader differs from the gold.
    pub(crate) disputed: Vec<Disputed>,
    /// The gold of each item that was read, by a code that depends on its text.
    items: IndexMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Reader {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// With the gold.
    #[serde(flatten)]
    pub(crate) agreement: Agreement,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Pair {
    pub(crate) readers: [String; 2],
    #[serde(flatten)]
    pub(crate) agreement: Agreement,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Agreement {
    pub(crate) items: usize,
    pub(crate) agreement: f64,
    pub(crate) cohen_kappa: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Disputed {
    pub(crate) id: String,
    pub(crate) gold: String,
    /// By reader.
    pub(crate) labels: IndexMap<String, String>,
    pub(crate) notes: IndexMap<String, String>,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Person { "person" } else { "model" }
    }
}

impl Agreement {
    fn of(pairs: &[[&str; 2]]) -> Self {
        Self {
            items: pairs.len(),
            agreement: rounded(kappa::agreement(pairs)),
            cohen_kappa: kappa::cohen(pairs).map(rounded),
        }
    }
}

impl Review {
    /// Each sheet comes with its reader's name and kind.
    pub(crate) fn of(exam: &Exam<'_>, stamp: &Stamp, sheets: &[(String, Kind, PathBuf)]) -> Result<Self> {
        let (codes, mut read) = (sheet::codes(exam), IndexMap::new());
        for (name, kind, file) in sheets {
            if read.insert(name, (*kind, sheet::read(exam, &codes, file)?)).is_some() {
                return Err(Error::new(format!("two sheets are by `{name}`"))
                    .fix("name each reader, as in `--person NAME=FILE`"));
            }
        }
        let gold = |row: usize| exam.gold(row).unwrap_or_default();
        let label = |reader: usize, row: usize| read[reader].1.get(&row).map(|filled| filled.label.as_str());
        let rows: Vec<usize> = (0..exam.items.len())
            .filter(|&row| (0..read.len()).any(|reader| label(reader, row).is_some()))
            .collect();
        let readers = read.iter().map(|(name, (kind, filled))| {
            let pairs: Vec<[&str; 2]> =
                filled.iter().map(|(&row, filled)| [filled.label.as_str(), gold(row)]).collect();
            Reader { name: (*name).clone(), kind: *kind, agreement: Agreement::of(&pairs) }
        });
        let names: Vec<&String> = read.keys().copied().collect();
        let pairs = (0..read.len())
            .flat_map(|first| (first + 1..read.len()).map(move |second| [first, second]))
            .filter_map(|pair| {
                let shared: Vec<[&str; 2]> = rows
                    .iter()
                    .filter_map(|&row| Some([label(pair[0], row)?, label(pair[1], row)?]))
                    .collect();
                (!shared.is_empty()).then(|| Pair {
                    readers: pair.map(|at| names[at].clone()),
                    agreement: Agreement::of(&shared),
                })
            });
        let by_all: Vec<Vec<&str>> = rows
            .iter()
            .filter_map(|&row| (0..read.len()).map(|reader| label(reader, row)).collect())
            .collect();
        let disputed = rows
            .iter()
            .filter(|&&row| {
                (0..read.len()).filter_map(|reader| label(reader, row)).any(|label| label != gold(row))
            })
            .map(|&row| {
                let filled = || {
                    read.iter().filter_map(|(name, (_, filled))| Some(((*name).clone(), filled.get(&row)?)))
                };
                Disputed {
                    id: exam.items[row].id.clone(),
                    gold: gold(row).to_owned(),
                    labels: filled().map(|(name, filled)| (name, filled.label.clone())).collect(),
                    notes: filled().filter_map(|(name, filled)| Some((name, filled.note.clone()?))).collect(),
                }
            });
        Ok(Self {
            format: crate::FORMAT,
            stamp: stamp.clone(),
            readers: readers.collect(),
            pairs: pairs.collect(),
            fleiss_kappa: kappa::fleiss(&by_all).map(rounded),
            disputed: disputed.collect(),
            items: rows.iter().map(|&row| (codes[row].clone(), gold(row).to_owned())).collect(),
        })
    }

    /// Reads a record that is to be frozen with these items. It must be about them as they are, and about none that is sealed.
    pub(crate) fn read(file: &Path, dataset: &Dataset, sealed: &[String]) -> Result<Self> {
        let review: Self =
            json::document(&disk::read_limited(file, 256 << 20)?, file.display(), "the record of a review")?;
        let exam = Exam::new(dataset)?;
        let codes = sheet::codes(&exam);
        let open = (0..codes.len()).filter(|&row| !sealed.contains(&exam.items[row].split));
        let same = open
            .filter(|&row| {
                review.items.get(&codes[row]).is_some_and(|gold| Some(gold.as_str()) == exam.gold(row))
            })
            .count();
        match review.items.len().saturating_sub(same) {
            0 => Ok(review),
            other => Err(Error::new(format!(
                "the text or gold has changed, or is sealed, for {other} of the {} reviewed",
                text::count(review.items.len(), "item")
            ))
            .in_file(file.display())
            .fix("review the open items as they are now, or keep an earlier record of open items with `--include`")),
        }
    }
}
