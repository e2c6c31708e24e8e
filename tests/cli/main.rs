//! The binary, as users run it. Ignored tests need outside tools or the corpus; `.ci/run` runs them.

#![allow(clippy::unwrap_used)]

mod attest;
mod bad_rows;
mod build;
mod compatibility;
mod corpus;
mod docs;
mod episodes;
mod export;
mod false_alarms;
mod filter;
mod format_2;
mod formats;
mod freeze;
mod fuzz;
mod histories;
mod language;
mod layers;
mod layouts;
mod leaks;
mod loaders;
#[path = "../../benches/support/mock.rs"]
mod mock;
#[path = "../../benches/support/planted.rs"]
mod planted;
mod questions;
mod readers;
mod replies;
mod rules;
mod run;
mod safety;
mod sandbox;
mod score;
mod seal;
mod shortcuts;
mod snapshots;
mod split;
mod starters;
mod suites;
#[path = "../../benches/support/synthetic.rs"]
mod synthetic;
mod tamper;
mod tasks;
mod unread;
mod verdicts;
mod verify;
