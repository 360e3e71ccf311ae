//! How long work is steered and watched.

use std::path::Path;
use std::time::Duration;

use crate::{Bounds, Journal, Vectors};

/// Asked often during long work, from any thread; `true` ends the work. It stands for both
/// deadlines and cancellation, so the engine needs no clock.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// What long work is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// An endgame table is being built.
    Building {
        /// The stones in play that it will reach.
        stones: u16,
        /// How much is done.
        percent: u8,
        /// Whether it will be kept on the disk.
        is_stored: bool,
        /// The instructions that build it.
        vectors: Vectors,
    },
    /// A proof is under way.
    Proving {
        /// The positions searched so far.
        nodes: u64,
        /// What is known of the position being worked on, for its mover.
        bounds: Bounds,
    },
    /// That stored table is damaged, or is not what its name says, and is being rebuilt.
    Damaged(&'a Path),
    /// A table could not be stored there. It is used from memory all the same.
    NotStored(&'a Path, &'a std::io::Error),
    /// A long proof has got further with one of its steps.
    Testing {
        /// The step asks whether the mover can end this far ahead.
        lead: i32,
        /// A rough guess at how much of it is done, from 0 to 1.
        share: f32,
    },
}

/// The limits of a piece of work, and who hears how it goes.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub(crate) stop: Stop<'a>,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
    pub(crate) threads: usize,
    /// The widest that it may use.
    pub(crate) vectors: Vectors,
    pub(crate) journal: Option<&'a Journal>,
    pub(crate) book: bool,
    pub(crate) builds: bool,
    pub(crate) deadline: Option<Deadline<'a>>,
}

/// When a whole job ends, whatever ends its parts.
#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    at: Duration,
    clock: &'a (dyn Fn() -> Duration + Sync),
    stop: Stop<'a>,
}

impl Deadline<'_> {
    pub(crate) fn time_left(&self) -> Duration {
        self.at.saturating_sub((self.clock)())
    }
}

impl<'a> Job<'a> {
    /// Work on one thread, in silence, until `stop`.
    pub fn new(stop: Stop<'a>) -> Self {
        let progress = &|_: Progress| {};
        Self {
            stop,
            progress,
            threads: 1,
            vectors: Vectors::Avx2,
            journal: None,
            book: true,
            builds: true,
            deadline: None,
        }
    }

    /// The same job, ended by another function.
    #[must_use]
    pub fn until(self, stop: Stop<'a>) -> Self {
        Self { stop, ..self }
    }

    /// Builds only a table that fits the time until `clock` shows `deadline`. A table serves the
    /// whole job, so its build heeds the present stop function, and none that [`Self::until`] sets
    /// later for a part. Proofs still end only when they are stopped.
    #[must_use]
    pub fn due_at(self, deadline: Duration, clock: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        Self { deadline: Some(Deadline { at: deadline, clock, stop: self.stop }), ..self }
    }

    /// Whether the job is to end now.
    pub fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// What ends the work on a table, which serves the whole job.
    pub(crate) fn whole_stop(&self) -> Stop<'a> {
        self.deadline.map_or(self.stop, |deadline| deadline.stop)
    }

    /// Uses that many threads, or as many as the system and the engine's memory allow.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Reports to that function, from any thread.
    #[must_use]
    pub fn reporting(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Proves even what the opening book knows.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { book: false, ..self }
    }

    /// Uses a stored table, but builds only a small one: for work with no time to wait.
    #[must_use]
    pub fn without_long_builds(self) -> Self {
        Self { builds: false, ..self }
    }

    /// Uses no wider vector instructions than those.
    #[must_use]
    pub fn with_vectors(self, vectors: Vectors) -> Self {
        Self { vectors, ..self }
    }

    /// Starts from what the journal holds, and adds to it each step of a long proof under its rules.
    /// It leaves the book out, as a journal must hold the whole proof to be checked.
    #[must_use]
    pub fn keeping(self, journal: &'a Journal) -> Self {
        Self { journal: Some(journal), ..self.without_book() }
    }
}
