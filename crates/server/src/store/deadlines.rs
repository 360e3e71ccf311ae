//! The games whose time runs, and the heartbeat by which the server knows that it has been down.

use mankala_app::{FollowUp, Request};

use super::Store;
use crate::failure::Result;

/// While any game has a deadline there is a transaction each second. A gap of this many microseconds
/// means that the machine has slept, or that its disk was full.
const LONGEST_SILENCE: i64 = 5_000_000;
/// Other people's moves get in between batches of this many.
const MOST_CHECKED: i64 = 100;

impl Store {
    pub(crate) fn next_deadline(&self) -> Result<Option<i64>> {
        let query = "SELECT min(deadline) FROM games WHERE deadline NOT NULL";
        Ok(self.connection.prepare_cached(query)?.query_row([], |row| row.get(0))?)
    }

    /// What ends the games whose time is up.
    pub(crate) fn clock_checks(&self, now: i64) -> Result<Vec<Request>> {
        let ids = self.due_by(now, MOST_CHECKED)?.into_iter();
        Ok(ids.map(|id| FollowUp::CheckClock(id).into()).collect())
    }

    /// What has to come before anything else, if the server has been down.
    pub(super) fn resumptions(&self, now: i64) -> Result<Vec<Request>> {
        if self.last_commit.get().is_some_and(|last| now - last < LONGEST_SILENCE) {
            return Ok(Vec::new());
        }
        let mut query = self.connection.prepare_cached("SELECT at FROM heartbeat")?;
        let stopped = query.query_row([], |row| row.get(0))?;
        let ids = self.due_by(i64::MAX, i64::MAX)?.into_iter();
        Ok(ids.map(|id| FollowUp::ResumeClock(id, stopped).into()).collect())
    }

    pub(super) fn beat(&self, now: i64) -> Result<()> {
        if self.next_deadline()?.is_some() {
            self.connection.prepare_cached("UPDATE heartbeat SET at = ?")?.execute([now])?;
        }
        Ok(())
    }

    fn due_by(&self, time: i64, most: i64) -> Result<Vec<String>> {
        let query = "SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?";
        let mut query = self.connection.prepare_cached(query)?;
        query.query_and_then([time, most], |row| Ok(row.get(0)?))?.collect()
    }
}
