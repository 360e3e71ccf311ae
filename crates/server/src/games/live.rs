//! Tells those who watch a game of each change to it, or of the computer's progress in it.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::broadcast::{self, error::RecvError};

/// A watcher further behind skips the older items, which is harmless: each replaces the last.
pub(crate) const BACKLOG: usize = 16;

#[derive(Clone)]
pub(crate) struct Live<T>(Arc<Mutex<HashMap<String, broadcast::Sender<T>>>>);

impl<T> Default for Live<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone> Live<T> {
    pub(crate) fn watch(&self, id: &str, present: Option<T>) -> Watch<T> {
        let mut channels = self.0.lock();
        let channel = channels.entry(id.to_owned());
        let changes = channel.or_insert_with(|| broadcast::Sender::new(BACKLOG)).subscribe();
        Watch { id: id.to_owned(), present, changes, live: self.clone() }
    }

    /// The item is made only if somebody watches.
    pub(crate) fn tell(&self, id: &str, item: impl FnOnce() -> T) {
        if let Some(channel) = self.0.lock().get(id) {
            // It fails only if the last watcher has just left.
            let _ = channel.send(item());
        }
    }
}

/// One watcher's hold on one game.
pub(crate) struct Watch<T: Clone> {
    pub(crate) id: String,
    /// What stood when the watch began, until [`Self::next`] takes it.
    pub(crate) present: Option<T>,
    changes: broadcast::Receiver<T>,
    live: Live<T>,
}

impl<T: Clone> Watch<T> {
    pub(crate) fn skip_backlog(&mut self) {
        self.changes = self.changes.resubscribe();
    }

    /// What stood when the watch began, if anything, and then each new item.
    pub(crate) async fn next(&mut self) -> Option<T> {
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

impl<T: Clone> Drop for Watch<T> {
    fn drop(&mut self) {
        let mut channels = self.live.0.lock();
        // Lets go of the channel under the lock, so that of two who leave at once one is the last.
        self.changes = broadcast::channel(1).1;
        if channels.get(&self.id).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.remove(&self.id);
        }
    }
}
