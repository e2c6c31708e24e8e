//! The commands as functions, for Python. Its keyword arguments are the flags, so both are checked and run by the same code.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    cli::{
        Cli, Command, guard,
        output::{self, CAPTURED, Rendered},
        replaced_suites, run, without_panics,
    },
    dataset::Origin,
    ops::check::Checked,
    report,
    run::adapter::Adapter,
    support::{
        error::{Error, Result},
        host, json, text,
    },
};

/// The flags that only say how to print.
const OF_THE_TERMINAL: [&str; 3] = ["format", "output", "help"];

pub(crate) struct Call {
    pub(crate) command: String,
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) options: Map<String, Value>,
    /// The memory systems and the policies that are Python's objects.
    pub(crate) objects: [IndexMap<String, Adapter>; 2],
}

#[derive(Serialize)]
pub(crate) struct Answer {
    passed: bool,
    #[serde(flatten)]
    rendered: Rendered,
    /// For each finding of a check, the positions of its rows in each file or table.
    rows: Vec<IndexMap<String, Vec<u32>>>,
    notices: Vec<String>,
}

/// The values that a flag takes for a Python value.
fn values(flag: &Arg, value: &Value) -> Vec<String> {
    let joined = |own: &Value| {
        own.as_array().map_or_else(
            || json::flatten(own),
            |list| list.iter().map(json::flatten).collect::<Vec<_>>().join(","),
        )
    };
    match value {
        Value::Null => Vec::new(),
        Value::Array(list) => list.iter().map(joined).collect(),
        Value::Object(pairs) => pairs.iter().map(|(key, own)| format!("{key}={}", joined(own))).collect(),
        Value::Bool(is_so) if flag.get_possible_values().iter().any(|own| own.get_name() == "yes") => {
            vec![if *is_so { "yes" } else { "no" }.to_owned()]
        }
        _ => vec![json::flatten(value)],
    }
}

fn words(command: &clap::Command, call: &Call) -> Result<Vec<OsString>> {
    let flags: IndexMap<String, &Arg> = command
        .get_arguments()
        .filter_map(|flag| {
            Some((flag.get_long().filter(|name| !OF_THE_TERMINAL.contains(name))?.replace('-', "_"), flag))
        })
        .collect();
    let mut words: Vec<OsString> = vec!["benchseal".into(), call.command.clone().into()];
    for (name, value) in &call.options {
        let unknown = || {
            Error::new(format!("`{}` takes no `{name}`", call.command)).fix(text::suggest(name, flags.keys()))
        };
        let (flag, long) = (flags.get(name).ok_or_else(unknown)?, format!("--{}", name.replace('_', "-")));
        match (flag.get_action(), value) {
            (ArgAction::SetTrue, Value::Bool(is_set)) => words.extend(is_set.then(|| long.into())),
            _ => words.extend(values(flag, value).iter().map(|own| format!("{long}={own}").into())),
        }
    }
    words.push("--".into());
    words.extend(call.paths.iter().map(Into::into));
    Ok(words)
}

/// A table's rows are counted as its owner does, however many nested rows each holds.
fn positions(Checked { report, dataset, .. }: &Checked) -> Vec<IndexMap<String, Vec<u32>>> {
    let are_tables: Vec<bool> = dataset.files.iter().map(|file| host::holds(file.as_ref())).collect();
    let of_rows = |rows: &[usize]| {
        let mut all: IndexMap<String, Vec<u32>> =
            dataset.files.iter().map(|file| (file.clone(), Vec::new())).collect();
        for Origin { file, line, row } in rows.iter().map(|&row| dataset.origins[row]) {
            let number = if are_tables[file as usize] || row == 0 { line } else { row };
            all[&dataset.files[file as usize]].push(number - 1);
        }
        for own in all.values_mut() {
            own.sort_unstable();
            own.dedup();
        }
        all
    };
    report.findings.iter().map(|finding| of_rows(&finding.rows)).collect()
}

pub(crate) fn call(call: Call) -> Result<Answer> {
    // A list comes as a list, so a comma in a value is only a comma.
    let cli = Cli::command().mut_subcommands(|own| own.mut_args(|flag| flag.value_delimiter(None)));
    let own = cli
        .find_subcommand(&call.command)
        .ok_or_else(|| Error::new(format!("unknown command `{}`", call.command)))?;
    let words = words(own, &call)?;
    let misused = |fault: clap::Error| {
        let said = fault.render().to_string();
        Error::new(text::squeeze(said.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default()))
    };
    let arguments = cli.try_get_matches_from(words).map_err(misused)?;
    let command = Cli::from_arg_matches(&arguments).map_err(misused)?.command;
    let own = arguments.subcommand().map_or(&arguments, |(_, own)| own);
    guard::expect_outside_releases(own)?;
    CAPTURED.set(Some(Rendered::default()));
    let (passed, rows) = without_panics(|| match command {
        Command::Check(check) => {
            check.checked().map(|checked| (checked.report.passed(), positions(&checked)))
        }
        Command::Run(mut own) => {
            own.objects = call.objects;
            Ok((own.run()?, Vec::new()))
        }
        other => Ok((run(other)?, Vec::new())),
    })?;
    Ok(Answer { passed, rendered: CAPTURED.take().unwrap_or_default(), rows, notices: replaced_suites(own)? })
}

/// An error as the command prints it.
pub(crate) fn printed(error: &Error) -> String {
    output::plain(&report::error::human(error))
}
