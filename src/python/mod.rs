//! `benchseal._native`, on which the typed package in `python/benchseal/` is built.

mod objects;
mod tables;
mod worker;

use std::{collections::HashMap, ffi::OsString, path::PathBuf};

use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    cli::{
        self,
        embedded::{self, Call},
    },
    ops::{self, items::ItemsRequest},
    python::objects::Objects,
    suite::Overrides,
    support::{error::Error, host::Host},
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The exception that `benchseal._errors` makes of an error.
fn raised(py: Python<'_>, error: &Error) -> PyErr {
    let parts = (
        embedded::printed(error),
        error.message(),
        error.help(),
        error.file(),
        error.line(),
        error.is_failure(),
    );
    py.import("benchseal._errors")
        .and_then(|own| own.call_method1("from_native", parts))
        .map_or_else(|fault| fault, PyErr::from_value)
}

/// Runs a command, and returns its answer as JSON. `options` is JSON too, and `tables` stand in for files.
#[pyfunction]
fn call(
    py: Python<'_>,
    command: String,
    paths: Vec<PathBuf>,
    options: &str,
    tables: HashMap<PathBuf, Bound<'_, PyAny>>,
    objects: [Objects; 2],
    progress: &Bound<'_, PyAny>,
) -> PyResult<String> {
    let options = serde_json::from_str(options).map_err(|cause| PyValueError::new_err(cause.to_string()))?;
    let mut host = Host::default();
    for (path, table) in tables {
        host.tables.insert(path, tables::bytes_of(&table)?.map_err(|error| raised(py, &error))?);
    }
    let call = Call { command, paths, options, objects: objects.map(objects::adapters) };
    let answer =
        worker::watched(host, progress, || embedded::call(call))?.map_err(|error| raised(py, &error))?;
    serde_json::to_string(&answer).map_err(|cause| PyValueError::new_err(cause.to_string()))
}

/// The items of a release as JSON Lines.
#[pyfunction]
fn load(
    release: PathBuf,
    splits: Vec<String>,
    identities: Vec<PathBuf>,
    progress: &Bound<'_, PyAny>,
) -> PyResult<Vec<u8>> {
    let items = ItemsRequest { path: release, splits, identities, overrides: Overrides::default() };
    worker::watched(Host::default(), progress, move || ops::items::load(&items))?
        .map_err(|error| raised(progress.py(), &error))
}

/// Runs a command line, and returns its exit code.
#[pyfunction]
fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| cli::exit_code(words))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(load, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
