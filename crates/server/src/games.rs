//! The one way to the saved games. A change is written, then told to watchers, and then the
//! computer is woken, all under one lock and even if the one who asked has hung up.

use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use crate::caller::Caller;
use crate::computer::Computer;
use crate::live::{Live, News, Watch};
use crate::refusal::{Refusal, Result};
use crate::saved_game::SavedGame;
use crate::store::Store;

#[derive(Clone)]
pub(crate) struct Games {
    store: Arc<Mutex<Store>>,
    live: Live<News>,
    computer: Computer,
}

impl Games {
    pub(crate) fn new(store: Store, computer: Computer) -> Self {
        Self { store: Arc::new(store.into()), live: Live::default(), computer }
    }

    /// Lets the computer take the turns that it had when the server last stopped.
    pub(crate) async fn resume(&self) -> Result<()> {
        for id in self.read(Store::awaiting_computer).await? {
            self.computer.wake(self, id);
        }
        Ok(())
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.locked(|_, store| query(store)).await
    }

    pub(crate) async fn get(&self, id: String) -> Result<SavedGame> {
        self.read(move |store| store.load(&id)).await
    }

    pub(crate) async fn add(&self, mut new: Vec<SavedGame>) -> Result<Vec<SavedGame>> {
        self.locked(|games, store| games.commit(store, &mut new).map(|()| new)).await
    }

    /// Makes the game's next revision, unless `edit` refuses.
    pub(crate) async fn change(
        &self,
        id: String,
        edit: impl FnOnce(&mut SavedGame) -> Result<()> + Send + 'static,
    ) -> Result<SavedGame> {
        self.locked(move |games, store| {
            let mut game = store.load(&id)?;
            edit(&mut game)?;
            game.revision += 1;
            games.commit(store, std::slice::from_mut(&mut game))?;
            Ok(game)
        })
        .await
    }

    /// Returns the game as it last stood.
    pub(crate) async fn delete(&self, id: String, caller: Caller) -> Result<SavedGame> {
        self.locked(move |games, store| {
            let game = store.load(&id)?;
            game.member(&caller)?;
            store.delete(&id)?;
            games.live.tell(&id, || None);
            Ok(game)
        })
        .await
    }

    pub(crate) async fn watch(&self, id: String) -> Result<Watch<News>> {
        self.locked(move |games, store| match store.load(&id) {
            Err(Refusal::NoSuchGame) => Ok(games.live.watch(&id, Some(None))),
            game => Ok(games.live.watch(&id, Some(Some(Arc::new(game?))))),
        })
        .await
    }

    fn commit(&self, store: &mut Store, changed: &mut [SavedGame]) -> Result<()> {
        store.save(changed)?;
        for game in changed {
            self.live.tell(&game.id, || Some(game.clone().into()));
            if game.level_to_move().is_some() {
                self.computer.wake(self, game.id.clone());
            }
        }
        Ok(())
    }

    /// Waiters queue on the lock, so the database takes one thread however many there are.
    async fn locked<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, &mut Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut store = self.store.clone().lock_owned().await;
        let games = self.clone();
        spawn_blocking(move || work(&games, &mut store)).await?
    }
}
