//! Runs the searches behind hints, analysis, reviews and puzzles, a bounded number at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use mankala_coach::Thinker;
use mankala_engine::{Job, Progress, Solver};
use mankala_rules::Position;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::refusal::Result;

const SEARCHES_AT_ONCE: usize = 2;

/// How long a search may take. The two kinds queue apart, so a hint never waits for a review.
#[derive(Clone, Copy)]
pub(crate) enum Length {
    /// Under a second.
    Short,
    Long,
}

/// What a search works with. Its job stops when nobody waits for it any more.
pub(crate) struct Desk<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) job: Job<'a>,
    pub(crate) thinker: Thinker<'a>,
}

#[derive(Clone)]
pub(crate) struct Tutor {
    solver: Arc<Solver>,
    job: Job<'static>,
    queues: [Arc<Semaphore>; 2],
    preparing: Arc<Semaphore>,
}

impl Tutor {
    pub(crate) fn new(solver: Arc<Solver>, job: Job<'static>) -> Self {
        let queues = [(); 2].map(|()| Semaphore::new(SEARCHES_AT_ONCE).into());
        Self { solver, job, queues, preparing: Semaphore::new(1).into() }
    }

    /// Dropping the future stops the search. `on_building` hears of a table's progress in percent.
    pub(crate) async fn study<T: Send + 'static>(
        &self,
        length: Length,
        on_building: impl Fn(u8) + Send + Sync + 'static,
        work: impl FnOnce(Desk) -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.queues[length as usize].clone().acquire_owned().await;
        let (Self { solver, job, .. }, waiter) = (self.clone(), Arc::new(()));
        let waiting = Arc::downgrade(&waiter);
        let search = spawn_blocking(move || {
            let (_permit, began) = (permit, Instant::now());
            let report = |progress: Progress| {
                if let Progress::Building { percent, .. } = progress {
                    on_building(percent);
                }
            };
            let (stop, clock) = (|| waiting.strong_count() == 0, || began.elapsed());
            let job = job.until(&stop).reporting(&report);
            work(Desk { solver: &solver, job, thinker: Thinker::new(&solver, job, &clock) })
        });
        Ok(search.await?)
    }

    /// A question that is answered within `time`, from the tables that there are.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        time: Duration,
        question: impl FnOnce(Thinker) -> T + Send + 'static,
    ) -> Result<T> {
        self.study(Length::Short, |_| {}, move |desk| question(desk.thinker.within(time))).await
    }

    /// Builds in the background the table that a short question has no time for, for the next one.
    pub(crate) fn prepare(&self, position: Position) {
        if let Ok(permit) = self.preparing.clone().try_acquire_owned() {
            let Self { solver, job, .. } = self.clone();
            spawn_blocking(move || {
                let _permit = permit;
                solver.prepare(&position, job.threads(1));
            });
        }
    }
}
