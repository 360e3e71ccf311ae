//! The computer's turn.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use mankala_coach::{Choice, Level, Thinker};
use mankala_engine::{Job, Progress, Solver};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::games::Games;
use crate::live::{Live, Watch};
use crate::refusal::{Refusal, Result};
use crate::saved_game::SavedGame;

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Two, so that one game on a huge board does not hold up every other against `perfect`.
const PROOFS_AT_ONCE: usize = 2;

/// What the computer is doing with its endgame tables, for a turn in that revision of a game.
#[derive(Clone, Copy)]
pub(crate) struct Report {
    pub(crate) revision: u64,
    pub(crate) work: TableWork,
}

#[derive(Clone, Copy)]
pub(crate) enum TableWork {
    Building { percent: u8 },
    Damaged,
    NotStored,
}

#[derive(Clone)]
pub(crate) struct Computer {
    solver: Arc<Solver>,
    job: Job<'static>,
    /// A permit for each search of the quick levels that may run at a time.
    searches: Arc<Semaphore>,
    /// The same for `perfect`, whose turns may take half a minute.
    proofs: Arc<Semaphore>,
    reports: Live<Report>,
}

impl Computer {
    pub(crate) fn new(solver: Arc<Solver>, job: Job<'static>) -> Self {
        // One core is left for people's moves.
        let cores = available_parallelism().map_or(1, usize::from);
        Self {
            solver,
            job,
            searches: Semaphore::new((cores - 1).max(1)).into(),
            proofs: Semaphore::new(PROOFS_AT_ONCE).into(),
            reports: Live::default(),
        }
    }

    pub(crate) fn watch(&self, id: &str) -> Watch<Report> {
        self.reports.watch(id, None)
    }

    /// Makes one move in the background. Saving it wakes the computer again if it has another.
    pub(crate) fn wake(&self, games: &Games, id: String) {
        let (computer, games) = (self.clone(), games.clone());
        tokio::spawn(async move {
            // Any other refusal means that the game has changed or gone meanwhile.
            while let Err(Refusal::DiskFull | Refusal::Internal(_)) =
                computer.take_turn(&games, &id).await
            {
                tokio::time::sleep(RETRY_AFTER).await;
            }
        });
    }

    async fn take_turn(&self, games: &Games, id: &str) -> Result<()> {
        let mut changes = games.watch(id.to_owned()).await?;
        let game = changes.next().await.flatten().ok_or(Refusal::NoSuchGame)?;
        let Some(level) = game.level_to_move() else {
            return Ok(());
        };
        let choice = tokio::select! {
            choice = self.think(level, game.clone()) => choice?,
            _ = changes.next() => return Err(Refusal::StaleRevision),
        };
        let played = games.change(id.to_owned(), move |now| {
            now.expect_revision(Some(game.revision))?;
            now.play(choice.pit)?;
            if level == Level::Perfect && !choice.proven {
                now.mark_unproven();
            }
            Ok(())
        });
        played.await.map(drop)
    }

    /// Dropping the future stops the search.
    async fn think(&self, level: Level, game: Arc<SavedGame>) -> Result<Choice> {
        let queue = if level == Level::Perfect { &self.proofs } else { &self.searches };
        let permit = queue.clone().acquire_owned().await;
        let (computer, waiter) = (self.clone(), Arc::new(()));
        let waiting = Arc::downgrade(&waiter);
        let search = spawn_blocking(move || {
            let _permit = permit;
            computer.choose(level, &game, &waiting)
        });
        search.await?.ok_or(Refusal::GameOver)
    }

    fn choose(&self, level: Level, game: &SavedGame, waiting: &Weak<()>) -> Option<Choice> {
        let (began, last_tenth) = (Instant::now(), AtomicU8::new(u8::MAX));
        let report = |progress: Progress| {
            let work = match progress {
                // In tenths, as a screen reader reads out each one.
                Progress::Building { percent, .. }
                    if last_tenth.swap(percent / 10, Relaxed) != percent / 10 =>
                {
                    TableWork::Building { percent }
                }
                Progress::Damaged(_) => TableWork::Damaged,
                Progress::NotStored(..) => TableWork::NotStored,
                _ => return,
            };
            self.reports.tell(&game.id, || Report { revision: game.revision, work });
        };
        let (stop, clock) = (|| waiting.strong_count() == 0, || began.elapsed());
        let thinker = Thinker::new(&self.solver, self.job.until(&stop).reporting(&report), &clock);
        level.choose(game.game().position(), game.seed.into(), &thinker)
    }
}
