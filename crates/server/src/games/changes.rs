//! The one way to the saved games and rooms. A change is written, then told to watchers, and then the
//! computer is woken, all under one lock and even if the one who asked has hung up.
//!
//! Changes that arrive while the disk is busy queue up, and share the next transaction and its sync.

use std::sync::Arc;

use mankala_app::games::{Caller, SavedGame};
use mankala_app::{Answer, Reader, Request, Step};
use mankala_text::Catalogue;
use tokio::sync::{Mutex, Notify, mpsc, oneshot};
use tokio::task::spawn_blocking;

use super::latest::{LatestRooms, RoomWatch};
use super::live::{Live, Watch};
use super::presence::Presence;
use crate::failure::{Failure, Result};
use crate::limits::ClientId;
use crate::store::{Store, Written};

/// A game as it now stands, or `None` if there is no such game any more.
pub(crate) type News = Option<Arc<SavedGame>>;
/// The id of a game in which the computer is to move, and the client that it counts against.
pub(crate) type DueTurn = (String, ClientId);

type Queue = Vec<((Request, Caller, ClientId), oneshot::Sender<Result<Step>>)>;

#[derive(Clone)]
pub(crate) struct Games {
    store: Arc<Mutex<Store>>,
    queue: Arc<parking_lot::Mutex<Queue>>,
    pub(super) live: Live<News>,
    rooms: LatestRooms,
    pub(crate) presence: Presence,
    /// Wakes the timekeeper.
    pub(super) has_deadline: Arc<Notify>,
    due: mpsc::UnboundedSender<DueTurn>,
}

impl Games {
    /// Also returns the computer's turns as they fall due, first those that the last stop left.
    pub(crate) fn new(store: Store) -> Result<(Self, mpsc::UnboundedReceiver<DueTurn>)> {
        let (due, turns) = mpsc::unbounded_channel();
        for turn in store.awaiting_computer()? {
            let _ = due.send(turn);
        }
        let games = Self {
            store: Arc::new(store.into()),
            queue: Arc::default(),
            live: Live::default(),
            rooms: LatestRooms::default(),
            presence: Presence::default(),
            has_deadline: Arc::default(),
            due,
        };
        Ok((games, turns))
    }

    /// It takes time, and so is not for the async threads.
    pub(crate) fn render(&self, answer: &Answer, caller: &Caller, text: &Catalogue) -> String {
        answer.render(&Reader { caller, text, environment: &self.presence })
    }

    /// Waiters queue on the lock, so the database takes one thread however many there are.
    pub(crate) async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.store.clone().lock_owned().await;
        spawn_blocking(move || work(&store)).await?
    }

    pub(crate) async fn watch(&self, id: String) -> Result<Watch<News>> {
        let live = self.live.clone();
        self.with_store(move |store| Ok(live.watch(&id, Some(store.game(&id)?.map(Arc::new)))))
            .await
    }

    pub(crate) async fn watch_room(&self, id: String) -> Result<RoomWatch> {
        let rooms = self.rooms.clone();
        if let Some(watch) = rooms.join(&id) {
            return Ok(watch);
        }
        self.with_store(move |store| Ok(rooms.start(&id, store.room(&id)?.map(Arc::new)))).await
    }

    /// Returns once what it changes is on disk.
    pub(crate) async fn handle(
        &self,
        request: Request,
        caller: Caller,
        client: ClientId,
    ) -> Result<Step> {
        if !request.needs(&caller).may_write {
            let presence = self.presence.clone();
            return self
                .with_store(move |it| Ok(it.handle(request, &caller, &presence)?.step))
                .await;
        }
        let (reply, answer) = oneshot::channel();
        let is_first = {
            let mut queue = self.queue.lock();
            queue.push(((request, caller, client), reply));
            queue.len() == 1
        };
        if is_first {
            let (games, writer) = (self.clone(), self.clone());
            tokio::spawn(async move { games.with_store(move |it| writer.commit_queue(it)).await });
        }
        answer.await.map_err(Failure::internal)?
    }

    fn commit_queue(&self, store: &Store) -> Result<()> {
        let queued = std::mem::take(&mut *self.queue.lock());
        let (requests, replies): (Vec<_>, Vec<_>) = queued.into_iter().unzip();
        for (step, reply) in self.commit(store, requests).into_iter().zip(replies) {
            // It fails only if the one who asked has hung up.
            let _ = reply.send(step);
        }
        Ok(())
    }

    pub(super) fn commit(
        &self,
        store: &Store,
        requests: Vec<(Request, Caller, ClientId)>,
    ) -> Vec<Result<Step>> {
        let (Written { games, rooms }, steps) = store.commit(requests, &self.presence);
        games.into_iter().for_each(|(game, client)| self.announce(game, &client));
        rooms.into_iter().for_each(|room| self.rooms.tell(room));
        steps
    }

    fn announce(&self, game: SavedGame, client: &ClientId) {
        let game = Arc::new(game);
        self.live.tell(&game.id, || game.is_kept().then(|| game.clone()));
        if game.deadline().is_some() {
            self.has_deadline.notify_one();
        }
        if game.awaits_computer() {
            let _ = self.due.send((game.id.clone(), client.clone()));
        }
    }
}
