//! Replies of which one is better: `chosen` and `rejected`, or two outputs and a label.

use crate::{
    dataset::{Settings, layouts::Layout, names, path::loosely, sample::Sample},
    format::columns::Task,
    support::error::Result,
};

pub(super) const LAYOUT: Layout = Layout { fill, ..Layout::NONE };

const CHOSEN: &[&str] =
    &["chosen", "chosenresponse", "responsechosen", "textchosen", "preferredoutput", "responsej"];
const REJECTED: &[&str] =
    &["rejected", "rejectedresponse", "responserejected", "textrejected", "nonpreferredoutput", "responsek"];
const OUTPUTS: [&str; 5] = ["output", "response", "completion", "conversation", "reply"];

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    if !matches!(settings.task, None | Some(Task::Preference)) {
        return Ok(());
    }
    let pair = |[first, second]: [&[&str]; 2]| {
        sample.first_named(settings, first).zip(sample.first_named(settings, second))
    };
    let numbered = |stem: &str| {
        let named = |ends: [char; 2]| ends.map(|end| format!("{stem}{end}"));
        [['a', 'b'], ['0', '1'], ['1', '2']]
            .into_iter()
            .map(named)
            .find_map(|[first, second]| pair([&[&first], &[&second]]))
    };
    if settings.choices.is_empty() {
        // Two columns that say yes and no hold no replies.
        let are_replies =
            |(chosen, _): &(String, String)| sample.distinct(chosen) > 2.min(sample.rows.len() - 1);
        if let Some((chosen, rejected)) =
            pair([CHOSEN, REJECTED]).filter(|pair| !settings.names_gold() && are_replies(pair))
        {
            (settings.correct, settings.choices) = (Some(chosen), vec![rejected]);
        } else if let Some((first, second)) = OUTPUTS.into_iter().find_map(numbered) {
            settings.choices = vec![first, second];
        }
    }
    let is_output = |column: &String| {
        OUTPUTS.iter().any(|stem| loosely(column).strip_prefix(stem).is_some_and(|end| end.len() == 1))
    };
    if settings.correct.as_ref().is_some_and(|column| names::is_among(column, CHOSEN))
        || (settings.choices.len() == 2 && settings.choices.iter().all(is_output))
    {
        settings.task = Some(Task::Preference);
    }
    Ok(())
}
