//! Spider and its successors, whose `query` is the gold and no input.

use crate::{
    dataset::{
        Settings,
        layouts::{Layout, name_columns},
        sample::Sample,
    },
    format::columns::Task,
    support::error::Result,
};

pub(super) const LAYOUT: Layout = Layout { fill, columns: &["db_id", "question", "query"], ..Layout::NONE };

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    if LAYOUT.is_in(sample) {
        name_columns(sample, settings, &["db_id", "question"], "query");
        settings.task = settings.task.or(settings.label.is_some().then_some(Task::FreeAnswer));
    }
    Ok(())
}
