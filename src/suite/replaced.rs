//! The built-in suites that have a successor.

use indexmap::IndexMap;

use crate::{
    format::summary::Replacement,
    support::{error::Result, yaml::Source},
};

const TABLE: &[u8] = include_bytes!("../../templates/replaced.yaml");

/// What replaces the built-in suite of this name, if anything does.
pub(crate) fn replacement(name: &str) -> Result<Option<Replacement>> {
    let mut table: IndexMap<String, Replacement> =
        Source::new("templates/replaced.yaml".to_owned(), TABLE)?.parse()?;
    Ok(table.swap_remove(name))
}

/// The same in a sentence, for whoever still uses the old one.
pub(crate) fn notice(name: &str) -> Result<Option<String>> {
    Ok(replacement(name)?.map(|Replacement { by, faults }| format!("`{by}` replaces `{name}`. {faults}")))
}
