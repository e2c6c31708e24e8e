//! `review`: a blind sheet out, or filled sheets in. Neither replaces a file that may hold a reader's work.

use std::path::{Path, PathBuf};

use super::items::ItemsRequest;
use crate::{
    format::{
        Document,
        provenance::Provenance,
        review::{Kind, Review},
        summary::Sheet,
    },
    review::sheet,
    score::scorer::Scorer,
    support::error::{Error, Result},
};

fn taken(file: &Path) -> Error {
    Error::new("the file is already there, and may hold a reader's work")
        .in_file(file.display())
        .fix("name a new file")
}

/// A sheet of at most `size` items that is to go to `out`, and its text.
pub(crate) fn sheet(items: &ItemsRequest, size: usize, seed: u64, out: &Path) -> Result<(Sheet, String)> {
    let opened = items.open()?;
    let scorer = Scorer::new(&opened.dataset)?;
    if out.is_file() {
        return Err(taken(out));
    }
    let rows = sheet::sample(&scorer, &scorer.rows_in(&items.splits)?, size, seed);
    let text = sheet::write(&scorer, &opened.provenance, &rows);
    let Provenance { name, version, release_id, content_id, draft, .. } = opened.provenance.clone();
    let (path, items) = (out.display().to_string(), rows.len());
    Ok((Sheet { format: Sheet::FORMAT, name, version, release_id, content_id, draft, path, items }, text))
}

/// The record of filled sheets that is to go to `out`. Each sheet comes with its reader's name and kind.
pub(crate) fn compare(
    items: &ItemsRequest,
    sheets: &[(String, Kind, PathBuf)],
    out: Option<&Path>,
) -> Result<Review> {
    let opened = items.open()?;
    let scorer = Scorer::new(&opened.dataset)?;
    match out {
        Some(out) if out.is_file() && out.extension().is_none_or(|ending| ending != "json") => {
            Err(taken(out))
        }
        _ => Review::of(&scorer, &opened.provenance, sheets),
    }
}
