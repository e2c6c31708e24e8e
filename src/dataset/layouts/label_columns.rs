//! A column of 0 and 1 for each of several labels.

use crate::{
    dataset::{Settings, column::key, layouts::Layout, names, sample::Sample},
    format::columns::Task,
    support::error::Result,
};

pub(super) const LAYOUT: Layout = Layout { fill, ..Layout::NONE };

/// Fewer such columns may be anything.
const LEAST: usize = 3;

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    let free = sample.free(settings);
    let is_asked = settings.task == Some(Task::MultiLabel);
    let has_other_gold =
        free.iter().any(|column| names::is_gold(column) || names::is_among(column, names::CLASSES));
    if settings.names_gold()
        || has_other_gold
        || !(is_asked || settings.task.is_none())
        || !settings.choices.is_empty()
    {
        return Ok(());
    }
    let is_flag = |column: &String| {
        let values: Vec<String> =
            sample.cells(column).iter().map(|cell| key(cell).trim().to_lowercase()).collect();
        let marks =
            values.iter().filter(|value| ["0", "1", "true", "false"].contains(&value.as_str())).count();
        marks > 0
            && marks + values.iter().filter(|value| ["-1", "none"].contains(&value.as_str())).count()
                == values.len()
    };
    let flags: Vec<String> = free.into_iter().take(1000).filter(is_flag).collect();
    if flags.len() >= if is_asked { 1 } else { LEAST } && settings.labels.is_empty() {
        (settings.task, settings.labels) = (Some(Task::MultiLabel), flags);
    }
    Ok(())
}
