//! What a suite's format and language change about its templates.

use std::sync::Arc;

use crate::template::locale::Locale;

#[derive(Clone, Default)]
pub(crate) struct Dialect {
    /// Whether it is of format 2, in which numbers are exact and a mapping that is written out stays one.
    pub(crate) is_exact: bool,
    /// Whether a pool of format 1 has numbers that are text, so that every ordering must be watched.
    pub(crate) has_text_numbers: bool,
    pub(crate) locale: Option<Arc<Locale>>,
}

impl Dialect {
    pub(crate) fn is_english(&self) -> bool {
        self.locale.as_ref().is_none_or(|locale| locale.is_english)
    }
}
