//! `benchseal._native`, on which the typed package in `python/benchseal/` is built.

mod objects;
mod worker;

use std::{collections::HashMap, ffi::OsString, path::PathBuf};

use arrow_array::{RecordBatchReader, ffi_stream::RecordBatchStreamReader};
use arrow_ipc::writer::StreamWriter;
use arrow_pyarrow::FromPyArrow;
use arrow_schema::ArrowError;
use pyo3::{exceptions::PyValueError, prelude::*, types::PyBytes};

use crate::{
    cli::{
        self,
        embedded::{self, Call},
    },
    ops::{self, items::ItemsRequest},
    python::objects::Objects,
    suite::Overrides,
    support::{
        error::{Error, Result},
        host::Host,
    },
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

/// A table as the bytes of a file: JSON Lines as they are, and anything else through Arrow's C stream interface.
fn bytes_of(table: &Bound<'_, PyAny>) -> PyResult<Result<Vec<u8>>> {
    if let Ok(lines) = table.cast::<PyBytes>() {
        return Ok(Ok(lines.as_bytes().to_vec()));
    }
    let mut batches = RecordBatchStreamReader::from_pyarrow_bound(table)?;
    let written = table.py().detach(move || {
        let mut writer = StreamWriter::try_new(Vec::new(), &batches.schema())?;
        batches.try_for_each(|batch| writer.write(&batch?))?;
        writer.into_inner()
    });
    let unreadable = |cause: ArrowError| {
        Error::new(format!("the table cannot be read: {cause}")).fix("pass it as a list of dicts")
    };
    Ok(written.map_err(unreadable))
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
        host.tables.insert(path, bytes_of(&table)?.map_err(|error| raised(py, &error))?);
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
