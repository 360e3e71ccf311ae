//! What proofs are made with: an engine, a job, and the caller's clock.

use std::time::Duration;

use mankala_engine::{Engine, Job, Progress, Scope, Search};
use mankala_rules::Position;

/// The time since any fixed moment.
pub type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

/// How long [`Level::Perfect`](crate::Level::Perfect) may take over a move, unless told.
const USUAL_TIME: Duration = Duration::from_secs(30);
/// With less time, a large table would take all of it and still be left unfinished.
const TIME_TO_BUILD: Duration = Duration::from_secs(2);
/// An estimate gets this many nodes, about a hundredth of a second, even when the time is up.
const LEAST_ESTIMATE_NODES: u64 = 30_000;

/// An engine, and the time for each of any number of questions. Making one costs nothing.
#[derive(Clone, Copy)]
pub struct Thinker<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) job: Job<'a>,
    clock: Clock<'a>,
    time: Duration,
}

impl<'a> Thinker<'a> {
    /// A thinker with 30 seconds for each question, unless the job is stopped sooner.
    pub fn new(engine: &'a Engine, job: Job<'a>, clock: Clock<'a>) -> Self {
        Self { engine, job, clock, time: USUAL_TIME }
    }

    /// Allows that long for each question; [`Duration::MAX`] sets no limit.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Tells `listener` how its work is getting on.
    #[must_use]
    pub fn reporting(self, listener: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { job: self.job.reporting(listener), ..self }
    }

    /// Loads or builds now the table that this position would need, however long that takes.
    pub fn prepare(&self, position: &Position) {
        self.engine.prepare(position, self.job);
    }

    /// Starts the time of one question.
    pub(crate) fn begin(&self) -> TimeBudget<'a> {
        let job = if self.time < TIME_TO_BUILD { self.job.without_long_builds() } else { self.job };
        let began = (self.clock)();
        let job = job.due_at(began.saturating_add(self.time), self.clock);
        TimeBudget { job, clock: self.clock, began, time: self.time }
    }
}

/// One question's time. Most is for the proof, and the rest for an estimate if there is none.
pub(crate) struct TimeBudget<'a> {
    pub(crate) job: Job<'a>,
    clock: Clock<'a>,
    began: Duration,
    time: Duration,
}

impl TimeBudget<'_> {
    pub(crate) fn elapsed(&self) -> Duration {
        (self.clock)().saturating_sub(self.began)
    }

    /// When proofs must end.
    pub(crate) fn proof_time(&self) -> Duration {
        self.time - self.time / 8
    }

    /// Whether it is time to end work that was to take until `deadline`.
    pub(crate) fn is_past(&self, deadline: Duration) -> bool {
        self.job.is_stopped() || self.elapsed() >= deadline.min(self.time)
    }

    /// Searches for the rest of the time. `None` if the game is over.
    pub(crate) fn estimate(&self, position: &Position, scope: Scope) -> Option<Search> {
        Some(glance(position, scope)?.run(u64::MAX, &|| self.is_past(self.time)))
    }
}

/// A search that takes no time to speak of. `None` if the game is over.
pub(crate) fn glance(position: &Position, scope: Scope) -> Option<Search> {
    Some(Search::estimating(position, scope)?.run(LEAST_ESTIMATE_NODES, &|| false))
}
