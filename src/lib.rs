//! Generates counterfactual benchmarks from templates, rejects datasets that a shortcut can solve, and freezes what
//! passes as a release that anyone can verify.
//!
//! | To | Call |
//! |---|---|
//! | Read a suite, and write its items | [`Suite::load`], [`Suite::generate`] |
//! | Get rows for the gate | [`Dataset::generate`], [`Dataset::read`] |
//! | Run the gate | [`check`] |
//! | Freeze a suite, or data made elsewhere | [`build`], [`freeze`] |
//! | Verify a release | [`verify`] |

mod audit;
mod calendar;
mod cli;
mod curate;
mod dataset;
mod digest;
mod disk;
mod encoding;
mod english;
mod error;
mod export;
mod gate;
mod generate;
mod hub;
mod item;
mod json;
mod learn;
mod payload;
mod progress;
mod random;
mod release;
mod report;
mod review;
mod score;
mod stamp;
mod stats;
mod suite;
mod table;
mod template;
mod text;
mod yaml;

pub use audit::{
    check,
    findings::{Cue, Finding, Level, Location, Probe, Report, Skipped, SplitCounts, Verdict},
};
#[doc(hidden)]
pub use cli::run_command_line;
pub use dataset::{Dataset, LabelAs, Settings};
pub use error::{Error, Result};
pub use gate::{Gate, Policy, Thresholds, Waiver};
pub use release::{
    freeze::{Frozen, Release, Status, build, freeze},
    terms::FreezeOptions,
    verify::{Problem, Verification, VerifyOptions, verify},
};
pub use suite::{Overrides, Suite};

/// The version of everything that benchseal reads and writes.
const FORMAT: u64 = 1;
