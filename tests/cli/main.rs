//! The binary, as users run it. Ignored tests need outside tools or the corpus; `.ci/run` runs them.

#![allow(clippy::unwrap_used)]

mod build;
mod corpus;
mod fuzz;
mod histories;
mod language;
mod readers;
mod rules;
mod sandbox;
mod suites;
#[path = "../../benches/support/synthetic.rs"]
mod synthetic;
mod verify;
