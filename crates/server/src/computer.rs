//! The computer's turn.

use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::games::Games;
use crate::refusal::{Refusal, Result};

const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Computer {
    /// One for each search that may run at a time.
    searches: Arc<Semaphore>,
}

impl Computer {
    pub(crate) fn new() -> Self {
        // One core is left for people's moves.
        let cores = available_parallelism().map_or(1, usize::from);
        Self { searches: Arc::new(Semaphore::new((cores - 1).max(1))) }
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
        let _permit = self.searches.acquire().await;
        let game = games.get(id.to_owned()).await?;
        let Some(level) = game.level_to_move() else {
            return Ok(());
        };
        let (position, seed) = (*game.game().position(), game.seed.into());
        let choice = spawn_blocking(move || level.choose(&position, seed)).await?;
        let pit = choice.ok_or(Refusal::GameOver)?.pit;
        let played = games.change(game.id, move |now| {
            now.expect_revision(Some(game.revision))?;
            now.play(pit)
        });
        played.await.map(drop)
    }
}
