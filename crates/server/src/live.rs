//! Tells those who watch a game of each change to it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::broadcast::{self, error::RecvError};

use crate::saved_game::SavedGame;

/// A watcher further behind skips changes, which is harmless: each carries the whole game.
const BACKLOG: usize = 16;

/// A game as it now stands, or `None` if there is no such game any more.
pub(crate) type News = Option<Arc<SavedGame>>;

#[derive(Clone, Default)]
pub(crate) struct Live(Arc<Mutex<HashMap<String, broadcast::Sender<News>>>>);

impl Live {
    pub(crate) fn watch(&self, id: &str, present: News) -> Watch {
        let mut channels = self.channels();
        let channel = channels.entry(id.to_owned());
        let changes = channel.or_insert_with(|| broadcast::Sender::new(BACKLOG)).subscribe();
        Watch { id: id.to_owned(), present: Some(present), changes, live: self.clone() }
    }

    pub(crate) fn tell(&self, id: &str, game: Option<&SavedGame>) {
        if let Some(channel) = self.channels().get(id) {
            // It fails only if the last watcher has just left.
            let _ = channel.send(game.cloned().map(Arc::new));
        }
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<String, broadcast::Sender<News>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One watcher's hold on one game.
pub(crate) struct Watch {
    pub(crate) id: String,
    present: Option<News>,
    changes: broadcast::Receiver<News>,
    live: Live,
}

impl Watch {
    /// The game as it stood when the watch began, and then after each change.
    pub(crate) async fn next(&mut self) -> Option<News> {
        if let Some(present) = self.present.take() {
            return Some(present);
        }
        loop {
            match self.changes.recv().await {
                Err(RecvError::Lagged(_)) => {}
                news => return news.ok(),
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut channels = self.live.channels();
        // Lets go of the channel under the lock, so that of two who leave at once one is the last.
        self.changes = broadcast::channel(1).1;
        if channels.get(&self.id).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.remove(&self.id);
        }
    }
}
