//! Search and perfect play for Mancala (Kalah).
//!
//! An [`Engine`] proves values, within the limits of a [`Job`]. A [`Search`] gives a quick estimate.
//!
//! ```
//! use mankala_engine::{Engine, Job};
//! use mankala_rules::{Position, Rules};
//!
//! let position = Position::parse(Rules::MANKALA, "0,0,2,0,1,0/1,1,0,0,1,0 22 20 S")?;
//! let began = std::time::Instant::now();
//! let solution = Engine::default().solve(&position, Job::new(&|| began.elapsed().as_secs() > 9));
//! assert_eq!((solution.value.exact(), solution.pit), (Some(4), Some(5)));
//! # Ok::<(), mankala_rules::PositionError>(())
//! ```

mod batch;
mod board;
mod engine;
mod forecast;
mod job;
mod row;
mod search;
mod solver;
mod system;
mod tables;
#[cfg(test)]
mod testing;
mod value;
mod vectors;

pub use batch::{Batch, batch};
pub use engine::{Engine, Solution};
pub use job::{Job, Progress, Stop};
pub use search::{Scope, Search};
pub use solver::{
    Claim, Effort, Finding, Goal, Journal, JournalError, LeadAnswer, LeadQuestion, OpenQuestion,
    Proof, Transcript, Verifier, is_book_move,
};
pub use tables::{StoredTable, TableError, TableStore};
pub use value::{Bounds, Value};
pub use vectors::Vectors;
#[cfg(feature = "tuning")]
pub use {forecast::training::train_forecast, search::tuning::tune, solver::training::train};
