//! Each owner's first tries at puzzles. The latest row holds their progress.

use rusqlite::{OptionalExtension, Row, params};

use super::Store;
use crate::refusal::Result;
use crate::wire::PuzzleProgress;

impl Store {
    pub(crate) fn puzzle_progress(&self, owner: &str) -> Result<PuzzleProgress> {
        let query = "SELECT rating, solved, tried, streak FROM puzzle_tries
                     WHERE owner = ? ORDER BY tried DESC LIMIT 1";
        let progress = |row: &Row<'_>| {
            let (rating, solved, tried, streak) = row.try_into()?;
            Ok(PuzzleProgress { rating, solved, tried, streak })
        };
        let latest = self.connection.prepare_cached(query)?.query_row([owner], progress);
        Ok(latest.optional()?.unwrap_or(PuzzleProgress::NEW))
    }

    /// A later try at the same puzzle changes nothing.
    pub(crate) fn record_try(
        &self,
        owner: &str,
        puzzle: u32,
        grade: u8,
        solved: bool,
    ) -> Result<PuzzleProgress> {
        let next = self.puzzle_progress(owner)?.after(grade, solved);
        self.connection.execute(
            "INSERT OR IGNORE INTO puzzle_tries (owner, puzzle, rating, solved, tried, streak) VALUES (?,?,?,?,?,?)",
            params![owner, puzzle, next.rating, next.solved, next.tried, next.streak],
        )?;
        self.puzzle_progress(owner)
    }
}
