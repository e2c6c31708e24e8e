//! Options that are written out inside the question. Its column is both the input and the options.

use crate::{
    dataset::{Settings, column::key, layouts::Layout, lettering, path::ColumnPath, sample::Sample},
    format::columns::Task,
    support::{error::Result, text},
};

pub(super) const LAYOUT: Layout = Layout { refine, ..Layout::NONE };

/// How many of the rows with gold have options in this column, one of which the gold names.
fn fitting(sample: &Sample<'_>, column: &str, label: &str) -> usize {
    let (column, label) = (ColumnPath::new(column), ColumnPath::new(label));
    let fits = |row| {
        let (gold, (_, options)) = (key(&*label.find(row)?), lettering::inline(column.find(row)?.as_str()?)?);
        let bare = gold.trim().trim_matches(['(', ')', '.']);
        let is_named =
            |(at, option): (usize, &String)| bare == option || lettering::after_letter(&gold, at).is_some();
        ((bare.len() == 1 && bare.starts_with(char::is_alphanumeric))
            || options.iter().enumerate().any(is_named))
        .then_some(())
    };
    sample.rows.iter().filter_map(fits).count()
}

fn refine(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    let is_open = settings.choices.is_empty() && matches!(settings.task, None | Some(Task::MultipleChoice));
    let Some(label) = settings.label.as_ref().filter(|_| is_open) else { return Ok(()) };
    let found = settings
        .text
        .iter()
        .map(|column| (fitting(sample, column, label), column))
        .max_by_key(|(rows, _)| *rows);
    let (Some((rows, column)), labelled) = (found, sample.cells(label).len()) else { return Ok(()) };
    if rows > 0 && (rows * 10 >= labelled * 9 || settings.task.is_some()) {
        (settings.choices, settings.task) = (vec![column.clone()], Some(Task::MultipleChoice));
    } else if rows * 5 > labelled {
        let message = format!(
            "`{column}` lists options in {} of the first {}, so the rows hold different tasks",
            text::number(rows),
            text::number(labelled)
        );
        return Err(sample.doubt(
            &message,
            "--task free-answer, or check each task's file by itself, so that its options are probed",
        ));
    }
    Ok(())
}
