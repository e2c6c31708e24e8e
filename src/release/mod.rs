//! Releases: BagIt bags that are frozen once and can be verified by anyone.

pub(crate) mod bag;
mod card;
mod croissant;
pub(crate) mod diff;
pub(crate) mod freeze;
pub(crate) mod open;
pub(crate) mod record;
mod shelf;
pub(crate) mod verify;
