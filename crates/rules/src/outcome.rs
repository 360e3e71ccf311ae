//! How a game ended.

use crate::Side;

crate::named_enum! {
    /// Why a game ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Reason {
        /// The ordinary ending: a row ran out of stones, or under `end=pass` both did.
        EmptyRow = "empty-row",
        /// A store came to hold more than half of the stones.
        Majority = "majority",
        /// The loser gave up.
        Resigned = "resigned",
        /// The players agreed to a draw.
        Agreed = "agreed",
        /// The loser failed to make a legal move.
        Forfeit = "forfeit",
        /// Both failed to, and so neither has any point.
        DoubleForfeit = "double-forfeit",
        /// The loser's clock ran out.
        Time = "time",
        /// Whoever ran the event decided it.
        Adjudicated = "adjudicated",
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The stones in South's store.
    pub south: u16,
    /// The stones in North's store.
    pub north: u16,
    /// `None` for a draw or a double forfeit. In a game that was cut short it need not have the fuller store.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: Reason,
}
