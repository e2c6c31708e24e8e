//! What a program that embeds benchseal shares with one call: tables in memory, an interrupt, and the call's progress.
//!
//! Each such call has threads of its own, and they alone know its host. On the command line there is none.

use std::{
    cell::OnceCell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use bytes::Bytes;
use indicatif::{ProgressBar, WeakProgressBar};

#[derive(Default)]
pub(crate) struct Host {
    /// The bytes that stand in for the files at these paths.
    pub(crate) tables: HashMap<PathBuf, Bytes>,
    pub(crate) interrupt: Arc<AtomicBool>,
    /// Every step that has begun, in order.
    pub(crate) steps: Mutex<Vec<WeakProgressBar>>,
}

thread_local! {
    pub(crate) static HOST: OnceCell<Arc<Host>> = const { OnceCell::new() };
}

fn with<T>(read: impl FnOnce(&Host) -> T) -> Option<T> {
    HOST.with(|host| host.get().map(|host| read(host)))
}

pub(crate) fn holds(path: &Path) -> bool {
    with(|host| host.tables.contains_key(path)) == Some(true)
}

pub(super) fn table(path: &Path) -> Option<Bytes> {
    with(|host| host.tables.get(path).cloned())?
}

pub(super) fn watch(bar: &ProgressBar) {
    with(|host| host.steps.lock().unwrap_or_else(PoisonError::into_inner).push(bar.downgrade()));
}

/// The host's interrupt, for work that must end in good order by itself.
pub(crate) fn interrupt() -> Option<Arc<AtomicBool>> {
    with(|host| Arc::clone(&host.interrupt))
}

/// Ends the call if it has been interrupted. Unwinding takes away whatever was half written.
pub(crate) fn checkpoint() {
    if with(|host| host.interrupt.load(Ordering::Relaxed)) == Some(true) && !std::thread::panicking() {
        std::panic::resume_unwind(Box::new("interrupted"));
    }
}
