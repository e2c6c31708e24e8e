//! PubMedQA, whose `LABELS` are the headings of an abstract and no gold.

use crate::{
    dataset::{
        Settings,
        layouts::{Layout, name_columns},
        sample::Sample,
    },
    support::error::Result,
};

pub(super) const LAYOUT: Layout =
    Layout { fill, columns: &["QUESTION", "CONTEXTS", "final_decision"], ..Layout::NONE };

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    if LAYOUT.is_in(sample) {
        name_columns(sample, settings, &["CONTEXTS", "QUESTION"], "final_decision");
    }
    Ok(())
}
