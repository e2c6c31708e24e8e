//! An answer in one column, and the offset at which it starts in another.

use crate::{
    dataset::{Settings, layouts::Layout, sample::Sample},
    format::columns::Task,
    support::error::Result,
};

pub(super) const LAYOUT: Layout = Layout { refine, ..Layout::NONE };

fn refine(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    if settings.label.is_some()
        && settings.choices.is_empty()
        && sample.first_named(settings, &["answerstart"]).is_some()
    {
        settings.task.get_or_insert(Task::Span);
    }
    Ok(())
}
