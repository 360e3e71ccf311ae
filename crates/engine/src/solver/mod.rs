//! Perfect play: exact values, proved by search over endgame tables.

mod book;
mod budget;
mod context;
mod fetching;
mod goal;
mod journal;
mod keys;
mod loaded;
mod node;
mod ordering;
mod planner;
mod proof;
mod prover;
mod rank;
mod sizing;
mod table_choice;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub(crate) mod training;
mod transposition;
mod verification;

pub use book::is_book_move;
pub use goal::Goal;
pub use journal::{
    Claim, Finding, Journal, JournalError, LeadAnswer, LeadQuestion, OpenQuestion, Transcript,
};
pub use proof::Proof;
pub use sizing::Effort;
pub use verification::Verifier;
pub(crate) use {fetching::Fetcher, loaded::LoadedTables};
