//! New splits that do not leak into each other.

use std::path::Path;

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::{
    audit::{
        outcomes::Outcomes,
        probe_set::members,
        punctuation,
        rewordings::Rewordings,
        row_groups::{Links, RowGroups},
    },
    dataset::{
        Dataset, ExternalData,
        column::{Categorical, key},
        path::ColumnPath,
        split_names,
        write::Originals,
    },
    format::{
        Document,
        curate::{Dealt, Part},
    },
    learn::folds,
    stats::rounded,
    support::{
        error::{Error, Result},
        random::Key,
        stage::Stage,
        text,
    },
    tabular::file::DataFile,
};

/// A share that misses the one asked for by more than this is reported.
const TOLERANCE: f64 = 0.02;

/// The most rewordings that a row is linked with at once.
const MOST_REWORDINGS: usize = 8;
/// The most times that the rows are dealt in search of splits that keep all rewordings together.
const MOST_ROUNDS: usize = 12;

pub(crate) struct Plan {
    /// Each split's name and share of the rows.
    pub(crate) shares: Vec<(String, f64)>,
    pub(crate) seed: u64,
    /// A column each of whose values goes into one split only.
    pub(crate) hold_out: Option<String>,
}

impl Plan {
    /// The shares as fractions. They may be given as percentages.
    fn fractions(&self) -> Result<Vec<f64>> {
        let refusal =
            |message: String| Err(Error::new(message).fix("write them as `--shares train=0.8,test=0.2`"));
        for (at, (name, share)) in self.shares.iter().enumerate() {
            crate::support::disk::check_name("name of a split", name)?;
            if self.shares[..at].iter().any(|(other, _)| other.eq_ignore_ascii_case(name)) {
                return refusal(format!("`{name}` has two shares"));
            }
            if !share.is_finite() || *share <= 0.0 {
                return refusal(format!("the share of `{name}` is not above zero"));
            }
        }
        let sum: f64 = self.shares.iter().map(|(_, share)| share).sum();
        match [1.0, 100.0].into_iter().any(|whole| (sum / whole - 1.0).abs() < 0.011) {
            _ if self.shares.len() < 2 => refusal("there must be at least two shares".into()),
            true => Ok(self.shares.iter().map(|(_, share)| share / sum).collect()),
            false => refusal(format!("the shares add up to {}, not 1", rounded(sum))),
        }
    }

    /// Without a split column, the files' names are all that tells the splits apart. Returns a warning for each name
    /// that will be read as another, and refuses two that will be read as one.
    fn misread_names(&self) -> Result<Vec<String>> {
        let names = || self.shares.iter().map(|(name, _)| name.as_str());
        let alone: Vec<String> =
            names().map(|name| split_names::of_file(Path::new(name), Path::new(name))).collect();
        let read =
            split_names::told_apart(&names().zip(alone.iter().map(String::as_str)).collect::<Vec<_>>());
        let mut warnings = Vec::new();
        for (name, own) in names().zip(&read).filter(|(name, own)| name != own) {
            let message = format!("by its file's name, `{name}` will be read as the split `{own}`");
            if read.iter().filter(|other| *other == own).count() > 1 {
                return Err(Error::new(format!("{message}, and so will another"))
                    .fix("choose names that differ in their letters, such as `fold_a` or `test_seen`"));
            }
            warnings.push(message);
        }
        Ok(warnings)
    }
}

/// The rows that must stay together: groups, copies, near copies, and rows with one held-out value.
fn links(dataset: &Dataset, originals: &Originals<'_>, hold_out: Option<&str>) -> Result<Links> {
    let (row_groups, mut links) = (RowGroups::new(dataset), Links::new(dataset.rows()));
    members(row_groups.groups.iter()).iter().chain(&row_groups.repeats).for_each(|rows| links.join(rows));
    row_groups.near.iter().for_each(|pair| links.join(pair));
    punctuation::twins(dataset, &row_groups).iter().for_each(|rows| links.join(rows));
    if let Some(name) = hold_out {
        let (path, mut values, mut columns) = (ColumnPath::new(name), Categorical::default(), Vec::new());
        originals.for_each(|row, cells| {
            values.push(&text::fold(&path.find(&cells).map(|cell| key(&cell)).unwrap_or_default()));
            columns.extend(cells.keys().filter(|_| row == 0).cloned());
        })?;
        if values.names.is_empty() {
            return Err(
                Error::new(format!("no row has a value in `{name}`")).fix(text::suggest(name, columns))
            );
        }
        values.members().iter().for_each(|rows| links.join(rows));
    }
    Ok(links)
}

/// Each row's part, by whole units, with each class in its share.
fn deal(dataset: &Dataset, units: &[Vec<usize>], shares: &[f64], seed: u64) -> Vec<usize> {
    let (outcomes, sizes) =
        (Outcomes::of(dataset).ok(), dataset.class_counts(&(0..dataset.rows()).collect::<Vec<_>>()));
    // Of a row's several labels, the rarest is the hardest to spread.
    let rarest = |row: usize| dataset.label_set(row)?.iter().copied().min_by_key(|&label| sizes[label]);
    let stratum = |&row: &usize| match &dataset.choices {
        Some(choices) => choices.gold[row].map_or(0, |option| option as usize + 1),
        None => outcomes
            .as_ref()
            .map_or_else(|| rarest(row), |outcomes| outcomes.values.get(row))
            .map_or(0, |class| class + 1),
    };
    let strata: Vec<Vec<usize>> = units.iter().map(|rows| rows.iter().map(stratum).collect()).collect();
    let classes = strata.iter().flatten().max().map_or(0, |last| last + 1);
    let mut parts = vec![0; dataset.rows()];
    for (rows, part) in
        units.iter().zip(folds::deal(&strata, classes, shares, Key::from_seed(seed).name("split")))
    {
        rows.iter().for_each(|&row| parts[row] = part);
    }
    parts
}

struct Deal {
    units: Vec<Vec<usize>>,
    /// Each row's part.
    parts: Vec<usize>,
    /// Whether some rewordings had to be parted, since together they would swallow the set.
    parts_rewordings: bool,
}

/// A deal with rewordings together. A row is compared with its nearest only, so each deal may show rewordings that closer
/// ones hid.
fn deal_with_rewordings(dataset: &Dataset, mut links: Links, shares: &[f64], seed: u64) -> Result<Deal> {
    let rewordings = Rewordings::new(dataset)?;
    let parted = |parts: &[usize]| -> Vec<[usize; 2]> {
        let of_row = |row: usize| {
            let others = rewordings.of(row, MOST_REWORDINGS, |other| parts[other] != parts[row]);
            others.into_iter().map(move |other| [row, other])
        };
        (0..dataset.rows()).into_par_iter().flat_map_iter(of_row).collect()
    };
    let mut pairs = parted(&Vec::from_iter(0..dataset.rows()));
    let (mut rounds, mut sizes) = (1..MOST_ROUNDS, Vec::new());
    loop {
        links.join_unless_swallowed(&pairs);
        let units = members(links.numbered().0.into_iter());
        let parts = deal(dataset, &units, shares, seed);
        if !pairs.is_empty() {
            pairs = parted(&parts);
        }
        if pairs.is_empty() || sizes.contains(&units.len()) || rounds.next().is_none() {
            return Ok(Deal { units, parts, parts_rewordings: !pairs.is_empty() });
        }
        sizes.push(units.len());
    }
}

/// Deals the rows into a new folder, with one file for each split.
pub(crate) fn split(external: &ExternalData, plan: &Plan, out: &Path) -> Result<Dealt> {
    let (dataset, shares) = (&external.dataset, plan.fractions()?);
    let originals = Originals::new(&external.inputs)?;
    let links = links(dataset, &originals, plan.hold_out.as_deref())?;
    let Deal { units, parts, parts_rewordings } = deal_with_rewordings(dataset, links, &shares, plan.seed)?;
    let warning = parts_rewordings
        .then(|| "so many rows are rewordings of each other that they cannot all stay together".to_owned());
    let together = format!(
        "the {} make {} that must stay together, the largest of {}",
        text::count(dataset.rows(), "row"),
        text::count(units.len(), "group"),
        text::number(units.iter().map(Vec::len).max().unwrap_or(0)),
    );

    let stage = Stage::new(out)?;
    let (mut splits, mut warnings) = (IndexMap::new(), Vec::from_iter(warning));
    warnings.extend(
        external.settings.split.is_none().then(|| plan.misread_names()).transpose()?.into_iter().flatten(),
    );
    for (at, ((name, _), asked)) in plan.shares.iter().zip(shares).enumerate() {
        let is_kept: Vec<bool> = parts.iter().map(|&part| part == at).collect();
        let rows: Vec<usize> = (0..parts.len()).filter(|&row| is_kept[row]).collect();
        if rows.is_empty() {
            let help =
                "ask for fewer or more even splits, or name narrower columns with `--group` and `--hold-out`";
            return Err(Error::new(format!("`{name}` would be empty: {together}")).fix(help));
        }
        let overwrite = external.settings.split.as_deref().map(|column| (column, name.as_str()));
        let (bytes, ending) = originals.joined(&is_kept, overwrite)?;
        let file = format!("{name}.{ending}");
        stage.append(&file, &bytes)?;
        if let Some((column, _)) = overwrite {
            DataFile::open(&file, &bytes)?.for_each(&mut |row| {
                let old = ColumnPath::new(column).find(&row.cells).map(|cell| key(&cell)).filter(|cell| cell != name);
                warnings.extend(old.map(|old| format!("`{column}` cannot be rewritten, and still says `{old}` in {file}; read the new files without `--split`")));
                Ok(false)
            })?;
        }
        let (share, labels) = (rows.len() as f64 / parts.len() as f64, dataset.class_counts(&rows));
        if (share - asked).abs() > TOLERANCE {
            warnings.push(format!(
                "`{name}` has {:.0}% of the rows, not {:.0}%: {together}",
                share * 100.0,
                asked * 100.0
            ));
        }
        let absent: Vec<&String> =
            labels.iter().filter(|(_, count)| **count == 0).map(|(label, _)| label).collect();
        if !absent.is_empty() {
            warnings.push(format!("`{name}` has no row labelled {}", text::names(absent)));
        }
        let path = out.join(file).display().to_string();
        splits.insert(
            name.clone(),
            Part { path, rows: rows.len(), share: rounded(share), asked: rounded(asked), labels },
        );
    }
    stage.commit()?;
    let assumed = dataset.assumed.clone();
    Ok(Dealt {
        format: Dealt::FORMAT,
        rows: parts.len(),
        groups: units.len(),
        seed: plan.seed,
        assumed,
        splits,
        warnings,
    })
}
