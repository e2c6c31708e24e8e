//! Releases: BagIt bags that are frozen once and can be verified by anyone.

pub(crate) mod attest;
pub(crate) mod bag;
mod card;
mod contents;
mod croissant;
pub(crate) mod diff;
mod exposure;
pub(crate) mod freeze;
pub(crate) mod open;
pub(crate) mod pack;
mod rebuild;
pub(crate) mod record;
pub(crate) mod seal;
mod secrecy;
mod shelf;
pub(crate) mod terms;
pub(crate) mod verify;
mod zipped;
