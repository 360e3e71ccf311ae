//! Puzzles: which one to set, and how it is shown.

use std::time::Duration;

use mankala_coach::{Puzzle, Theme, Thinker, Why};
use mankala_engine::Value;
use mankala_text::Catalogue;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rating::PuzzleProgress;
use crate::environment::today;
use crate::study::WhyView;
use crate::{Environment, Refusal, Result};

/// How long to look for a puzzle of just the right grade.
const CHOOSING_TIME: Duration = Duration::from_millis(400);
/// A slow device makes only one puzzle in that time, so it looks again while that is far off.
const MOST_LOOKS: usize = 8;

/// What a new puzzle is to be about.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PuzzleQuery {
    /// Such as `defence`; any by default.
    theme: Option<String>,
}

/// Which puzzle is wanted.
pub enum PuzzleChoice {
    /// A new one that suits the player.
    Suiting(PuzzleQuery),
    /// The day's, by UTC, the same for everyone.
    Daily,
    /// The one with that id.
    Numbered(String),
}

impl PuzzleChoice {
    /// For a player who has got so far.
    pub(super) fn make(
        self,
        standing: PuzzleProgress,
        thinker: Thinker,
        environment: &dyn Environment,
    ) -> Result<Puzzle> {
        let puzzle = match self {
            Self::Suiting(PuzzleQuery { theme }) => {
                let read =
                    |name: String| Theme::from_name(&name).ok_or(Refusal::UnknownTheme(name));
                suiting(
                    standing.fitting_grade(),
                    theme.map(read).transpose()?,
                    thinker,
                    environment,
                )
            }
            Self::Daily => {
                let day = today(environment).to_julian_day().unsigned_abs();
                thinker.puzzle(Puzzle::first_id(day.into()))
            }
            Self::Numbered(id) => thinker.puzzle(puzzle_number(&id)?),
        };
        puzzle.ok_or(Refusal::Stopped)
    }
}

pub(super) fn puzzle_number(id: &str) -> Result<u32> {
    id.parse().or(Err(Refusal::BadField("id".into())))
}

fn suiting(
    grade: u8,
    theme: Option<Theme>,
    thinker: Thinker,
    environment: &dyn Environment,
) -> Option<Puzzle> {
    let id = |number| theme.map_or(number, |theme| theme.puzzle_id(number));
    let ids = || id(environment.random() as u32);
    let distance = |puzzle: &Puzzle| puzzle.grade().abs_diff(grade);
    let look = || thinker.within(CHOOSING_TIME).puzzle_near(grade, ids);
    let mut nearest = look()?;
    for _ in 1..MOST_LOOKS {
        if distance(&nearest) > 1 {
            nearest = std::cmp::min_by_key(nearest, look()?, distance);
        }
    }
    Some(nearest)
}

/// The mover is to win, under `mankala`.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleView {
    id: u32,
    position: String,
    /// The player's moves, with best replies between them.
    solution: Vec<u8>,
    theme: &'static str,
    theme_text: String,
    /// How the solution wins, for when it has been seen.
    explanation: String,
    /// The solution against the most tempting other pit.
    why: Option<WhyView>,
    /// From 1 to 5.
    grade: u8,
    grade_text: String,
    progress: PuzzleProgress,
}

impl PuzzleView {
    /// With the caller's progress so far.
    pub(super) fn new(
        puzzle: &Puzzle,
        why: Option<&Why>,
        progress: PuzzleProgress,
        text: &Catalogue,
    ) -> Self {
        let margin = text.prospect(Value::Exact(puzzle.margin));
        Self {
            id: puzzle.id,
            position: puzzle.position.to_string(),
            theme: puzzle.theme.name(),
            theme_text: text.puzzle_theme(puzzle),
            explanation: why
                .iter()
                .map(|why| text.in_favour(why))
                .chain([margin])
                .collect::<Vec<_>>()
                .join(" "),
            why: why.map(|why| WhyView::new(why, text)),
            grade: puzzle.grade(),
            grade_text: text.puzzle_grade(puzzle),
            solution: puzzle.solution.clone(),
            progress,
        }
    }
}

/// How the first try at a puzzle went.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PuzzleResult {
    /// Whether the player found the whole solution.
    pub(super) solved: bool,
    /// The puzzle's, which saves making it again.
    #[schema(minimum = 1, maximum = 5)]
    pub(super) grade: Option<u8>,
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use mankala_engine::{Engine, Job};

    use super::*;

    struct Counter(Cell<u128>);

    impl Environment for Counter {
        fn now(&self) -> i64 {
            0
        }

        fn random(&self) -> u128 {
            self.0.replace(self.0.get() + 1)
        }
    }

    #[test]
    fn a_newcomer_gets_easy_puzzles_even_on_a_slow_device() {
        let (engine, dice, seconds) = (Engine::default(), Counter(Cell::new(0)), AtomicU64::new(0));
        let clock = || Duration::from_secs(seconds.fetch_add(1, Relaxed));
        let thinker = Thinker::new(&engine, Job::new(&|| false), &clock);
        let choice = || PuzzleChoice::Suiting(PuzzleQuery { theme: None });
        let grades =
            [(); 12].map(|()| choice().make(PuzzleProgress::NEW, thinker, &dice).unwrap().grade());
        assert!(grades.iter().all(|&grade| grade <= 2), "{grades:?}");
    }
}
