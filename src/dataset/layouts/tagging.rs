//! A list of tokens, and a list of their tags.

use crate::{
    dataset::{
        Settings,
        layouts::Layout,
        sample::{Sample, unpacked},
    },
    format::columns::Task,
    support::error::Result,
};

pub(super) const LAYOUT: Layout = Layout { fill, ..Layout::NONE };

const TOKENS: &[&str] = &["tokens", "words", "token"];
/// In the order in which they are preferred.
const TAGS: &[&str] =
    &["nertags", "tags", "ner", "labels", "label", "slots", "slotlabels", "upos", "postags", "pos"];

fn fill(sample: &Sample<'_>, settings: &mut Settings) -> Result<()> {
    let is_list = |column: &String| sample.mostly(column, |cell| unpacked(cell).is_array());
    let tokens = sample.first_named(&Settings::default(), TOKENS).filter(is_list);
    let Some(tokens) = tokens.filter(|tokens| settings.text.is_empty() || settings.text.contains(tokens))
    else {
        return Ok(());
    };
    let tags = TAGS.iter().filter_map(|name| sample.first_named(settings, &[name])).find(is_list);
    if let Some(tags) =
        tags.filter(|_| !settings.names_gold() && matches!(settings.task, None | Some(Task::Tagging)))
    {
        // Lists under the plainest names may also be a row's several labels, which the gold itself shows.
        settings.task = settings.task.or((!tags.starts_with("label")).then_some(Task::Tagging));
        settings.label = Some(tags);
    }
    if settings.text.is_empty() && settings.label.as_ref().is_some_and(is_list) {
        settings.text = vec![tokens];
    }
    Ok(())
}
