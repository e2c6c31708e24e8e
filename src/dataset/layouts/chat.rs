//! A chat whose last assistant turn is the gold. Its column is both the input and the label.

use crate::{
    dataset::{Settings, layouts::Layout, names, sample::Sample, turns},
    format::columns::Task,
    support::error::Result,
};

pub(super) const LAYOUT: Layout = Layout { fill, ..Layout::NONE };

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    let has_gold = settings.names_gold()
        || sample
            .free(settings)
            .iter()
            .any(|column| names::is_gold(column) || names::is_among(column, names::SCORES));
    let candidates = if settings.text.is_empty() { sample.free(settings) } else { settings.text.clone() };
    let is_chat = |column: &String| sample.mostly(column, turns::ends_with_reply);
    let given = settings.label.clone().filter(is_chat);
    let Some(chat) = given.or_else(|| candidates.into_iter().find(is_chat).filter(|_| !has_gold)) else {
        return Ok(());
    };
    if settings.text.is_empty() {
        settings.text =
            [sample.named(settings, &["system", "tools", "functions"]), vec![chat.clone()]].concat();
    }
    settings.label = Some(chat);
    settings.task.get_or_insert(Task::FreeAnswer);
    Ok(())
}
