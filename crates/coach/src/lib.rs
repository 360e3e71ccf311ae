//! Computer opponents for Mancala (Kalah), and what positions are worth.

mod assessment;
mod dice;
mod level;
mod novice;
mod perfect;
mod thinker;

pub use assessment::{Assessment, Worth};
pub use level::{Choice, Level, choose_until};
pub use thinker::{Clock, Thinker};
