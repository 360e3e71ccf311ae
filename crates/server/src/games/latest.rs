//! The present state of each room that somebody watches. A whole class connects at once, and so shares
//! one copy, read once.

use std::collections::HashMap;
use std::sync::Arc;

use mankala_app::rooms::Room;
use parking_lot::Mutex;
use tokio::sync::watch;

/// A room as it now stands, or `None` if there is no such room any more.
pub(crate) type RoomNews = Option<Arc<Room>>;

#[derive(Clone, Default)]
pub(super) struct LatestRooms(Arc<Mutex<HashMap<String, watch::Sender<RoomNews>>>>);

impl LatestRooms {
    /// `None` unless it is being watched already.
    pub(super) fn join(&self, id: &str) -> Option<RoomWatch> {
        self.0.lock().get(id).map(|channel| self.subscribe(id, channel))
    }

    /// `stored` must be read under the lock that changes are told under.
    pub(super) fn start(&self, id: &str, stored: RoomNews) -> RoomWatch {
        let mut channels = self.0.lock();
        self.subscribe(
            id,
            channels.entry(id.to_owned()).or_insert_with(|| watch::Sender::new(stored)),
        )
    }

    fn subscribe(&self, id: &str, channel: &watch::Sender<RoomNews>) -> RoomWatch {
        RoomWatch { id: id.to_owned(), news: channel.subscribe(), rooms: self.clone() }
    }

    pub(super) fn tell(&self, room: Room) {
        if let Some(channel) = self.0.lock().get(&room.id) {
            channel.send_replace(room.is_kept().then(|| Arc::new(room)));
        }
    }
}

/// One watcher's hold on one room.
pub(crate) struct RoomWatch {
    pub(crate) id: String,
    pub(crate) news: watch::Receiver<RoomNews>,
    rooms: LatestRooms,
}

impl Drop for RoomWatch {
    fn drop(&mut self) {
        let mut channels = self.rooms.0.lock();
        // Lets go of the channel under the lock, so that of two who leave at once one is the last.
        self.news = watch::channel(None).1;
        if channels.get(&self.id).is_some_and(|channel| channel.receiver_count() == 0) {
            channels.remove(&self.id);
        }
    }
}
