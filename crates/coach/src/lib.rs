//! Mancala (Kalah) for people: opponents, hints, reviews, puzzles and lessons.
//!
//! ```
//! use mankala_coach::{Level, Thinker};
//! use mankala_engine::{Engine, Job};
//! use mankala_rules::{Position, Rules};
//!
//! let (engine, began) = (Engine::default(), std::time::Instant::now());
//! let clock = || began.elapsed();
//! let thinker = Thinker::new(&engine, Job::new(&|| false), &clock);
//!
//! let seed = 1;
//! let choice = Level::Perfect.choose(&Position::standard(Rules::MANKALA), seed, &thinker);
//! assert!(choice.is_some_and(|choice| choice.pit == 3 && choice.proven));
//! ```

mod advice;
mod assessment;
mod audit;
mod choice;
mod dice;
mod lesson;
mod level;
mod novice;
mod perfect;
mod pie;
mod puzzle;
mod review;
mod starts;
mod story;
mod thinker;
mod turn;
mod why;

pub use advice::{Advice, Warning};
pub use assessment::{Assessment, Worth};
pub use choice::{Choice, Decision};
pub use lesson::{Lesson, Step, Try};
pub use level::{Level, choose_at_random, choose_until};
pub use puzzle::{Puzzle, PuzzleOrder, Theme};
pub use review::{Review, ReviewedMove, Summary, Verdict};
pub use starts::{Handicap, Start};
pub use story::{Moment, Story};
pub use thinker::{Clock, Thinker};
pub use turn::Turn;
pub use why::{Account, Fact, Kind, OutOfTime, Pressure, Scene, Sweep, When, Why};
