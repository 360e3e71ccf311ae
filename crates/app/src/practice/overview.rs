//! A player's progress on one screen.

use mankala_text::{Catalogue, say};
use serde::Serialize;
use utoipa::ToSchema;

use super::faults::{Fault, kinds};
use super::history::{PastGame, Score};
use super::progress::Progress;
use super::rating::PuzzleProgress;
use super::strength::{Opponent, Strength};
use super::training::Training;

/// The rating after a game.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RatingPoint {
    /// In Unix milliseconds.
    at: i64,
    rating: i32,
}

/// The rated games against one opponent.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LevelResults {
    /// A level, or `match`.
    opponent: &'static str,
    /// A level's own rating; `null` for `match`.
    rating: Option<i32>,
    /// When the caller began.
    first: Score,
    /// When the computer did.
    second: Score,
}

/// The mistakes of one kind.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FaultSum {
    kind: &'static str,
    /// The kind in the request's language.
    title: String,
    count: usize,
    /// What they cost together.
    stones: u32,
    /// The chapter of the course that teaches it.
    chapter: &'static str,
    /// The puzzles that train it.
    theme: &'static str,
}

/// The caller's progress. Its games are those against the computer on the standard board.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Overview {
    /// On our own scale; `null` before the first rated game.
    rating: Option<i32>,
    /// Whether it rests on fewer than ten games.
    provisional: bool,
    /// One for each rated game, the oldest first.
    history: Vec<RatingPoint>,
    /// How many games did not count, because of a hint, an undo or an early review.
    helped: usize,
    /// For every opponent.
    results: Vec<LevelResults>,
    /// How many of the latest 20 games have been studied. The next two fields are of those.
    studied: usize,
    /// By proved mistakes, in a game; `null` with none studied.
    stones_lost: Option<f64>,
    /// The dearest first.
    mistakes: Vec<FaultSum>,
    /// Whether there are none, although a game was played to its last move.
    flawless: bool,
    /// How many are still to be studied.
    unstudied: usize,
    /// Whether that is none.
    done: bool,
    /// How many of the caller's own mistakes are due as puzzles.
    due: usize,
    puzzles: PuzzleProgress,
}

impl Overview {
    /// At that time, in Unix seconds.
    pub(super) fn new(progress: &Progress, now: i64, text: &Catalogue) -> Self {
        let training = &progress.training;
        let history: Vec<_> = training
            .ratings()
            .map(|(game, rating)| RatingPoint {
                at: game.at.saturating_mul(1000),
                rating: rating.strength.0,
            })
            .collect();
        let studied: Vec<_> =
            training.latest_games().filter_map(|game| game.faults.as_deref()).collect();
        let mistakes = sums(&studied.concat(), text);
        let stones: u32 = mistakes.iter().map(|sum| sum.stones).sum();
        let unstudied = training.latest_games().count() - studied.len();
        let is_played_out = |game: &PastGame| {
            game.faults.is_some() && game.game().is_some_and(|game| game.to_move().is_none())
        };
        Self {
            helped: training.games.iter().filter(|game| !game.rated).count(),
            flawless: mistakes.is_empty() && training.latest_games().any(is_played_out),
            rating: history.last().map(|point| point.rating),
            provisional: training.rating().is_provisional(),
            history,
            results: Opponent::all().map(|opponent| results(training, opponent)).collect(),
            studied: studied.len(),
            stones_lost: (!studied.is_empty()).then(|| f64::from(stones) / studied.len() as f64),
            mistakes,
            unstudied,
            done: unstudied == 0,
            due: training.drills(now).due.len(),
            puzzles: progress.standing(),
        }
    }
}

fn results(training: &Training, opponent: Opponent) -> LevelResults {
    let mut scores = [Score::default(); 2];
    for (game, _) in training.ratings().filter(|(game, _)| game.opponent == opponent.name()) {
        scores[game.side() as usize].add(game);
    }
    let rating = match opponent {
        Opponent::Level(level) => Some(Strength::of(level).0),
        Opponent::Match => None,
    };
    LevelResults { opponent: opponent.name(), rating, first: scores[0], second: scores[1] }
}

fn sums(faults: &[Fault], text: &Catalogue) -> Vec<FaultSum> {
    let mut sums = Vec::<FaultSum>::new();
    for (kind, (chapter, theme)) in kinds() {
        let losses = faults.iter().filter(|fault| fault.0 == kind).map(|fault| u32::from(fault.1));
        let (count, stones) = (losses.clone().count(), losses.sum());
        if count > 0 {
            let (title, theme) = (say!(text, &format!("mistake-{kind}")), theme.name());
            let place = sums.partition_point(|dearer| dearer.stones >= stones);
            sums.insert(place, FaultSum { kind, title, count, stones, chapter, theme });
        }
    }
    sums
}
