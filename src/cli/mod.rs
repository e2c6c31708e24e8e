//! The command line. Each command parses its flags, calls the library and prints.

mod baseline;
mod build;
mod check;
mod completions;
mod diff;
mod explain;
mod export;
mod filter;
mod flags;
mod freeze;
mod generate;
mod guard;
mod init;
mod list;
mod output;
mod pack;
mod preview;
mod review;
mod run;
mod schema;
mod score;
mod sign;
mod split;
mod timestamp;
mod unseal;
mod verify;

use std::{io::Write, panic, process::ExitCode, sync::Mutex};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    report,
    support::{
        error::{Error, Result},
        progress,
    },
};

/// Generate counterfactual benchmarks, reject datasets that a shortcut solves, and freeze what passes.
#[derive(Parser)]
#[command(
    name = "benchseal",
    version,
    after_help = "Exit codes: 0 done or passed; 1 rejected, failed or different; 2 unusable input or usage.\n\
                  Start with `benchseal list`, `benchseal init DIR` or `benchseal check YOUR_DATA`."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in suites
    List(list::List),
    /// Start a suite of your own
    Init(init::Init),
    /// Show one family, or prompt arms side by side
    Preview(preview::Preview),
    /// Write a suite's items, unchecked
    Generate(generate::Generate),
    /// Run the gate on a suite, a release or any data
    Check(check::Check),
    /// Generate, check and freeze a suite
    Build(build::Build),
    /// Check and freeze data made elsewhere
    Freeze(freeze::Freeze),
    /// Prove that a release is whole and is the registered one
    Verify(verify::Verify),
    /// Show what changed between two releases, item by item
    Diff(diff::Diff),
    /// Sign a release with an SSH key
    Sign(sign::Sign),
    /// Ask for an RFC 3161 timestamp of a release, or attach the reply
    Timestamp(timestamp::Timestamp),
    /// Open a release's sealed splits
    Unseal(unseal::Unseal),
    /// Make one zip of a release, to deposit
    Pack(pack::Pack),
    /// Run models on a release, as its protocol registers it
    Run(run::Run),
    /// Hand a release to an evaluation harness
    Export(export::Export),
    /// Write the predictions of a scripted reference
    Baseline(baseline::Baseline),
    /// Score predictions, and compute the registered analysis
    Score(score::Score),
    /// Write a blind sheet of items, or compare filled ones with the gold
    Review(review::Review),
    /// Make new splits that do not leak into each other
    Split(split::Split),
    /// Drop the rows that a shortcut solves
    Filter(filter::Filter),
    /// Show a rule's documentation, or list the rules
    Explain(explain::Explain),
    /// Print the JSON Schema of one of benchseal's files
    Schema(schema::Schema),
    /// Print a shell's completion script
    Completions(completions::Completions),
}

/// Whether a command that ran to its end says yes (exit 0) or no (exit 1).
type Passed = bool;

fn run(command: Command) -> Result<Passed> {
    match command {
        Command::List(command) => command.run(),
        Command::Init(command) => command.run(),
        Command::Preview(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Build(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Freeze(command) => command.run(),
        Command::Diff(command) => command.run(),
        Command::Sign(command) => command.run(),
        Command::Timestamp(command) => command.run(),
        Command::Unseal(command) => command.run(),
        Command::Pack(command) => command.run(),
        Command::Split(command) => command.run(),
        Command::Run(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Baseline(command) => command.run(),
        Command::Score(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Filter(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Schema(command) => command.run(),
    }
}

/// The body of the `benchseal` binary. It is not part of the library's interface.
pub fn run_command_line() -> ExitCode {
    // Panics of the Parquet reader become errors, so none is printed until it is known to have ended the run.
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|cause| drop(LAST_PANIC.lock().map(|mut last| *last = cause.to_string()))));
    let arguments = Cli::command().get_matches();
    let command = Cli::from_arg_matches(&arguments).unwrap_or_else(|fault| fault.exit()).command;
    let guarded = || {
        arguments.subcommand().iter().try_for_each(|(_, own)| guard::claim_files(own))?;
        run(command)
    };
    progress::show_on_terminal();
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(guarded)).unwrap_or_else(|_| {
        let cause = LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default();
        Err(Error::new(format!("internal error: {cause}"))
            .fix("this is a bug in benchseal; please report it with the input"))
    });
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let _ = anstream::stderr().write_all(report::error::human(&error).as_bytes());
            ExitCode::from(if error.is_failure() { 1 } else { 2 })
        }
    }
}
