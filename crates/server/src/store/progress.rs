//! Each owner's progress, as one document.

use mankala_app::games::Caller;
use mankala_app::practice::{Change, Progress};
use rusqlite::OptionalExtension;

use super::Store;
use crate::failure::{Failure, Result};
use crate::limits::ClientId;
use crate::system::System;

/// What a try counts for beside its text. Each change goes through them all, so they must stay few.
const PUZZLE_TRY_BYTES: usize = 256;

/// Progress as it is to be stored.
pub(super) struct Rewritten {
    owner: String,
    document: Option<String>,
    /// By how many bytes it has grown.
    pub(super) growth: i64,
}

impl Store {
    /// With the bytes that it counts for.
    pub(super) fn progress(&self, owner: &str) -> Result<(Progress, usize)> {
        let mut query =
            self.connection.prepare_cached("SELECT document FROM progress WHERE owner = ?")?;
        let Some(document) = query.query_row([owner], |row| row.get::<_, String>(0)).optional()?
        else {
            return Ok(Default::default());
        };
        let progress: Progress = serde_json::from_str(&document).map_err(Failure::internal)?;
        let bytes = document.len() + progress.tries.len() * PUZZLE_TRY_BYTES;
        Ok((progress, bytes))
    }

    pub(super) fn rewrite(&self, owner: String, change: Change) -> Result<Rewritten> {
        let (mut progress, before) = self.progress(&owner)?;
        progress.apply(change, &System);
        let document = (progress != Progress::default()).then(|| serde_json::to_string(&progress));
        let document = document.transpose().map_err(Failure::internal)?;
        let after =
            document.as_ref().map_or(0, String::len) + progress.tries.len() * PUZZLE_TRY_BYTES;
        Ok(Rewritten { owner, document, growth: after as i64 - before as i64 })
    }

    pub(super) fn write_progress(&self, progress: &Rewritten, client: &ClientId) -> Result<()> {
        let Rewritten { owner, document, growth } = progress;
        match document {
            Some(document) => {
                self.connection.execute("REPLACE INTO progress VALUES (?, ?)", [owner, document])
            }
            None => self.connection.execute("DELETE FROM progress WHERE owner = ?", [owner]),
        }?;
        self.count_stored(client, *growth)
    }

    /// Gives the host the games, rooms and progress that their browser has as a visitor.
    pub(crate) fn adopt(&self, client: &ClientId, host: &Caller) -> Result<()> {
        let Some((owner, visitor)) = host.owner().zip(host.browser()) else { return Ok(()) };
        let transaction = self.connection.unchecked_transaction()?;
        for (owner, change) in
            [(owner, Change::Add(self.progress(visitor)?.0)), (visitor, Change::Reset)]
        {
            self.write_progress(&self.rewrite(owner.into(), change)?, client)?;
        }
        transaction
            .execute("UPDATE members SET owner = ? WHERE owner = ? AND listed", [owner, visitor])?;
        transaction.execute("UPDATE rooms SET owner = ? WHERE owner = ?", [owner, visitor])?;
        Ok(transaction.commit()?)
    }
}
