//! Long work that leaves the interpreter free, and stops on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use mankala_engine::Stop;
use pyo3::prelude::*;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Python runs signal handlers only on its own thread, so that one watches while another works.
pub(crate) fn interruptibly<T: Send>(
    py: Python,
    work: impl FnOnce(Stop) -> T + Send,
) -> PyResult<T> {
    watching(py, |_| Ok(()), work)
}

/// The same, and calls `look` now and then. An error from it stops the work too.
pub(crate) fn watching<T: Send>(
    py: Python,
    look: impl Fn(Python) -> PyResult<()> + Sync,
    work: impl FnOnce(Stop) -> T + Send,
) -> PyResult<T> {
    let is_stopped = &AtomicBool::new(false);
    py.detach(|| {
        thread::scope(|scope| {
            let (working, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _working = working;
                work(&|| is_stopped.load(Relaxed))
            })?;
            while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                let signals = Python::try_attach(|py| py.check_signals().and_then(|()| look(py)))
                    .unwrap_or(Ok(()));
                signals.inspect_err(|_| is_stopped.store(true, Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
