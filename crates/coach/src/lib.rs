//! Mancala (Kalah) for people: opponents, hints, reviews, puzzles and lessons.

mod advice;
mod assessment;
mod dice;
mod lesson;
mod level;
mod novice;
mod perfect;
mod puzzle;
mod review;
mod thinker;

pub use advice::{Advice, Point, Warning};
pub use assessment::{Assessment, Worth};
pub use lesson::{Lesson, Step, Try};
pub use level::{Choice, Level, choose_at_random, choose_until};
pub use puzzle::{Puzzle, Theme};
pub use review::{Review, ReviewedMove, Summary, Verdict};
pub use thinker::{Clock, Thinker};
