//! Results as text for people and programs. Nothing here decides anything.

pub(crate) mod check;
pub(crate) mod curate;
pub(crate) mod diff;
pub(crate) mod error;
pub(crate) mod preview;
pub(crate) mod release;
pub(crate) mod terminal;
