//! Ends games as their time runs out, whether or not anybody is watching.

use std::time::Duration;

use mankala_app::Environment;
use mankala_app::games::Caller;

use super::changes::Games;
use crate::failure::Result;
use crate::limits::ClientId;
use crate::store::Store;

/// While a clock runs, the database hears this often that the server is up.
const HEARTBEAT: Duration = Duration::from_secs(1);

impl Games {
    /// Runs for as long as the server does, and sleeps while no game has a deadline.
    pub(crate) async fn keep_time(self) {
        loop {
            let games = self.clone();
            match self.with_store(move |store| games.check_clocks(store)).await {
                Ok(Some(wait)) => tokio::time::sleep(wait.min(HEARTBEAT)).await,
                Ok(None) => self.has_deadline.notified().await,
                Err(_) => tokio::time::sleep(HEARTBEAT).await,
            }
        }
    }

    /// Returns the time to the next deadline.
    pub(crate) fn check_clocks(&self, store: &Store) -> Result<Option<Duration>> {
        let checks = store.clock_checks(self.presence.now())?.into_iter();
        let checks = checks.map(|check| (check, Caller::default(), ClientId::SERVER)).collect();
        self.commit(store, checks).into_iter().try_for_each(|step| step.map(drop))?;
        let wait = |deadline: i64| (deadline - self.presence.now()).max(0).cast_unsigned();
        Ok(store.next_deadline()?.map(wait).map(Duration::from_micros))
    }
}
