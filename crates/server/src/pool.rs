//! Runs searches a few at a time, on threads that give way to people's moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use mankala_coach::Thinker;
use mankala_engine::{Job, Progress, Solver};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Semaphore, oneshot};

use crate::refusal::{Refusal, Result};

/// On a scale of 0 to 99. Linux makes it a niceness of about 10.
const PRIORITY: u8 = 25;

/// What a search works with. Its job stops when nobody waits for it any more.
pub(crate) struct Desk<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) job: Job<'a>,
    pub(crate) thinker: Thinker<'a>,
}

#[derive(Clone)]
pub(crate) struct Pool {
    solver: Arc<Solver>,
    job: Job<'static>,
    desks: Arc<Semaphore>,
    /// Never runs out. It counts the searches that run or wait.
    queue: Arc<Semaphore>,
}

struct RaiseOnDrop(Arc<AtomicBool>);

impl Drop for RaiseOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Pool {
    pub(crate) fn new(solver: &Arc<Solver>, job: Job<'static>, at_once: usize) -> Self {
        let [desks, queue] = [at_once, Semaphore::MAX_PERMITS].map(|n| Semaphore::new(n).into());
        Self { solver: solver.clone(), job, desks, queue }
    }

    /// The searches that run or wait.
    pub(crate) fn load(&self) -> usize {
        Semaphore::MAX_PERMITS - self.queue.available_permits()
    }

    /// Takes a place in the queue at once. Dropping the future stops the search.
    pub(crate) fn run<T, P, W>(
        &self,
        on_progress: P,
        work: W,
    ) -> impl Future<Output = Result<T>> + use<T, P, W>
    where
        T: Send + 'static,
        P: Fn(Progress) + Send + Sync + 'static,
        W: FnOnce(Desk) -> T + Send + 'static,
    {
        let Self { solver, job, desks, queue } = self.clone();
        let place = queue.try_acquire_owned();
        async move {
            let desk = desks.acquire_owned().await;
            let (abandoned, (sender, answer)) = (Arc::<AtomicBool>::default(), oneshot::channel());
            let _waiting = RaiseOnDrop(abandoned.clone());
            // A thread of its own, as a priority once lowered cannot be raised again.
            let search = thread::Builder::new().name("search".into()).spawn(move || {
                let (_held, began) = ((place, desk), Instant::now());
                give_way();
                let (stop, clock) = (|| abandoned.load(Relaxed), || began.elapsed());
                let job = job.until(&stop).reporting(&on_progress);
                let thinker = Thinker::new(&solver, job, &clock);
                let _ = sender.send(work(Desk { solver: &solver, job, thinker }));
            });
            search.map_err(|error| Refusal::Internal(error.to_string()))?;
            answer.await.map_err(|error| Refusal::Internal(error.to_string()))
        }
    }
}

/// A system that refuses still searches.
fn give_way() {
    if let Ok(priority) = PRIORITY.try_into() {
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(priority));
    }
}
