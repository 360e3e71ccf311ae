//! Lessons, puzzles, the strategy course, and a player's progress in them and in games.

mod course;
mod drills;
mod examples;
mod faults;
mod history;
mod lessons;
mod overview;
mod progress;
mod puzzles;
mod rating;
mod requests;
mod rules_of_thumb;
mod strength;
mod training;
mod worksheet;

pub use {
    drills::*, examples::*, history::*, progress::*, puzzles::*, rating::*, rules_of_thumb::*,
    strength::*, training::*, worksheet::*,
};
pub(crate) use {lessons::*, overview::*, requests::*};
