//! Doing a call's work on other threads, while Python's own shows the progress and listens for Ctrl-C.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::Ordering,
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::support::host::{HOST, Host};

const TICK: Duration = Duration::from_millis(50);
/// How long an interrupted call is waited for. After that it ends in the background.
const GRACE: Duration = Duration::from_secs(3);

/// The name of the latest step that has not ended, and the share of it that is done.
fn step(host: &Host) -> Option<(String, f64)> {
    let mut steps = host.steps.lock().unwrap_or_else(PoisonError::into_inner);
    steps.retain(|bar| bar.upgrade().is_some());
    let bar = steps.last()?.upgrade()?;
    Some((bar.message(), bar.position() as f64 / bar.length().unwrap_or(0).max(1) as f64))
}

/// `progress` is called with [`step`] at every tick.
pub(super) fn watched<T: Send + 'static>(
    host: Host,
    progress: &Bound<'_, PyAny>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (py, host, (sender, receiver)) = (progress.py(), Arc::new(host), mpsc::channel());
    // A pool for each call keeps calls apart, and works after a fork, where the threads of a shared one would be gone.
    let shared = Arc::clone(&host);
    let pool = rayon::ThreadPoolBuilder::new()
        .stack_size(8 << 20)
        .start_handler(move |_| HOST.with(|own| drop(own.set(Arc::clone(&shared)))))
        .build()
        .map_err(|cause| PyRuntimeError::new_err(cause.to_string()))?;
    pool.spawn(move || drop(panic::catch_unwind(AssertUnwindSafe(work)).map(|done| sender.send(done))));
    let receiver = Mutex::new(receiver);
    let wait =
        |time| py.detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(time));
    loop {
        match wait(TICK) {
            Ok(done) => return Ok(done),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("internal error in benchseal"));
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Err(interrupt) = py.check_signals().and_then(|()| progress.call1((step(&host),))) {
            host.interrupt.store(true, Ordering::Relaxed);
            drop(wait(GRACE));
            return Err(interrupt);
        }
    }
}
