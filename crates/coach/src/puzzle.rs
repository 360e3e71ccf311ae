//! Puzzles, found in games between the lower levels.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use mankala_engine::{Goal, Job, Proof, Scope, Search};
use mankala_rules::{Event, Pit, Played, Position, Rules, Side};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Level, Thinker};

/// Off the standard board a theme may never occur, so a search for it ends after this many games.
const MOST_GAMES_SEARCHED: usize = 1500;
/// So many puzzles in a row of other grades, or seen before, mean that no more will come.
const MOST_PASSED_OVER: usize = 400;
/// With fewer pits to choose from, a guess would do.
const LEAST_CHOICES: usize = 3;
const MOST_OWN_MOVES: usize = 5;
const LARGE_CAPTURE: u16 = 4;
/// The least depth of each grade, in turns.
const GRADE_DEPTHS: [u8; 5] = [1, 2, 4, 6, 9];
const DEEPEST_GRADED: u8 = 12;

mankala_rules::named_enum! {
    /// What a puzzle's solution shows.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Theme {
        /// The first turn captures nothing, and a later one makes a large capture.
        PreparedCapture = "prepared-capture",
        /// The first turn has two extra moves or more.
        ExtraMoves = "extra-moves",
        /// A large capture is threatened, and the first move leaves the opponent none.
        Defence = "defence",
        /// One of the player's moves passes over its origin.
        Lap = "lap",
        /// After some preparation, the player's last move empties a row.
        EmptyRow = "empty-row",
        /// The first turn makes a large capture.
        Capture = "capture",
        /// The first move banks nothing, though another would.
        QuietMove = "quiet-move",
    }
}

impl Theme {
    /// Puzzles take these in turn, and in every second one grabbing the most stones fails.
    const CYCLE: [Self; 8] = [
        Self::PreparedCapture,
        Self::ExtraMoves,
        Self::Defence,
        Self::Lap,
        Self::EmptyRow,
        Self::Capture,
        Self::QuietMove,
        Self::PreparedCapture,
    ];

    /// The id of one of this theme's puzzles: another for each of half a billion numbers in a row.
    pub fn puzzle_id(self, number: u32) -> u32 {
        let place = Self::CYCLE.iter().position(|&theme| theme == self).unwrap_or(0);
        number.wrapping_mul(Self::CYCLE.len() as u32) + place as u32
    }

    /// A test that needs no solver, so that most positions cost next to nothing.
    fn may_suit(self, position: &Position, side: Side) -> bool {
        match self {
            Self::ExtraMoves => position.plays().any(|played| played.earns_extra_move()),
            Self::Defence => threat(position, side.opponent()) >= LARGE_CAPTURE,
            Self::Lap => {
                position.row(side).iter().any(|&stones| stones > 2 * u16::from(position.pits()))
            }
            Self::EmptyRow => position.in_play() <= 14,
            _ => true,
        }
    }

    fn is_shown_by(self, position: &Position, solution: &[Played]) -> Option<bool> {
        let first = solution.first()?;
        let turn = solution.chunk_by(|a, b| a.side == b.side).next()?;
        let own = || solution.iter().filter(|played| played.side == first.side);
        let after = position.after(first.pit).ok()?;
        Some(match self {
            Self::PreparedCapture => {
                turn.last()?.captured() == 0 && own().any(|m| m.captured() >= LARGE_CAPTURE)
            }
            Self::ExtraMoves => turn.iter().filter(|played| played.earns_extra_move()).count() >= 2,
            Self::Defence => {
                after.to_move() == Some(first.side.opponent())
                    && threat(&after, first.side.opponent()) == 0
            }
            Self::Lap => own().any(|played| played.events.contains(&Event::PassedOver(played.pit))),
            Self::EmptyRow => {
                own().count() > 1 && matches!(own().next_back()?.events.last()?, Event::Ended(_))
            }
            Self::Capture => turn.last()?.captured() >= LARGE_CAPTURE,
            Self::QuietMove => after.store(first.side) == position.store(first.side),
        })
    }
}

/// The mover is to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The number that makes it, from its start.
    pub id: u32,
    /// Where it starts.
    pub position: Position,
    /// The player's moves, each the only one that keeps the win, with best replies between them.
    pub solution: Vec<Pit>,
    /// What the solution shows.
    pub theme: Theme,
    /// How many turns a search must look ahead to settle on the first move.
    pub depth: u8,
    /// The stones by which the player wins under best play.
    pub margin: i32,
}

impl Puzzle {
    /// The highest grade.
    pub const HARDEST: u8 = GRADE_DEPTHS.len() as u8;

    /// On a smaller board there is too little to choose from.
    pub const LEAST_PITS: u8 = LEAST_CHOICES as u8;

    /// From 1, the easiest, to [`Self::HARDEST`].
    pub fn grade(&self) -> u8 {
        GRADE_DEPTHS.iter().filter(|&&least| self.depth >= least).count() as u8
    }

    /// The first of a run of ids. In any run from it, at least half of the puzzles punish greed.
    pub fn first_id(seed: u64) -> u32 {
        ChaCha8Rng::seed_from_u64(seed).random::<u32>() & !1
    }
}

/// Which puzzles are wanted.
#[derive(Clone, Copy)]
pub struct PuzzleOrder {
    /// Of the games in which they are found.
    pub start: Position,
    /// The same one gives the same puzzles.
    pub seed: u64,
    /// Any by default.
    pub theme: Option<Theme>,
    /// Likewise.
    pub grade: Option<u8>,
}

/// Few enough to take in at a glance, and to prove in a moment with no stored table.
fn stones_in_play(pits: u8) -> RangeInclusive<u16> {
    8..=match pits {
        ..=6 => 26,
        7..=8 => 20,
        _ => 12,
    }
}

impl Thinker<'_> {
    /// Different puzzles, until the job is stopped or no more such are to be found.
    pub fn puzzles(&self, order: PuzzleOrder) -> impl Iterator<Item = Puzzle> {
        let PuzzleOrder { start, seed, theme, grade } = order;
        let numbers = (0..).map(move |index| Puzzle::first_id(seed).wrapping_add(index));
        let mut ids =
            numbers.map(move |number| theme.map_or(number, |theme| theme.puzzle_id(number)));
        // Ids that are equal in the cycle ask the same of a position.
        let (mut barren, mut seen) = ([false; Theme::CYCLE.len()], HashSet::new());
        std::iter::from_fn(move || {
            ids.by_ref().take(MOST_PASSED_OVER).find_map(|id| {
                let is_barren = &mut barren[id as usize % Theme::CYCLE.len()];
                let puzzle = (!*is_barren).then(|| self.puzzle_from(&start, id)).flatten();
                *is_barren = puzzle.is_none();
                puzzle.filter(|it| {
                    grade.is_none_or(|grade| it.grade() == grade) && seen.insert(it.position)
                })
            })
        })
    }

    /// The standard game's puzzle with that number, the same on every machine. `None` if the job is stopped.
    pub fn puzzle(&self, id: u32) -> Option<Puzzle> {
        self.puzzle_from(&Position::standard(Rules::MANKALA), id)
    }

    fn puzzle_from(&self, start: &Position, id: u32) -> Option<Puzzle> {
        let is_standard = *start == Position::standard(Rules::MANKALA);
        let games = if is_standard { usize::MAX } else { MOST_GAMES_SEARCHED };
        let theme = Theme::CYCLE[id as usize % Theme::CYCLE.len()];
        let mut dice = ChaCha8Rng::seed_from_u64(id.into());
        let (job, mut proof) = (self.job, self.engine.proof(self.job));
        for _ in (0..games).take_while(|_| !job.is_stopped()) {
            let (mut position, seed) = (*start, dice.random());
            while let Some(side) = position.to_move() {
                let is_candidate = stones_in_play(start.pits()).contains(&position.in_play())
                    && position.legal().count() >= LEAST_CHOICES
                    && position.store(side) <= start.in_play() / 2
                    && theme.may_suit(&position, side);
                if is_candidate
                    && let Some(pit) = only_winning_pit(&mut proof, &position)
                    && (id % 2 == 1 || !is_greedy(&position, pit))
                    && let Some(solution) = solution(&mut proof, position, pit)
                    && theme.is_shown_by(&position, &replay(&position, &solution))?
                {
                    let depth = depth_to_find(&position, pit, job)?;
                    let margin = proof.bounds(&position, side, Goal::Value).exact()?;
                    return Some(Puzzle { id, position, solution, theme, depth, margin })
                        .filter(|_| !job.is_stopped());
                }
                let level = if dice.random_ratio(1, 3) { Level::Easy } else { Level::Medium };
                position.play(level.choose(&position, seed, self)?.pit).ok()?;
            }
        }
        None
    }

    /// Of the puzzles that there is time to make, the nearest to that grade. `None` if the job is
    /// stopped before there is one.
    pub fn puzzle_near(&self, grade: u8, mut ids: impl FnMut() -> u32) -> Option<Puzzle> {
        let budget = self.begin();
        let stop = || budget.is_past(Duration::MAX);
        let distance = |puzzle: &Puzzle| puzzle.grade().abs_diff(grade);
        let mut nearest = self.puzzle(ids())?;
        while distance(&nearest) > 0
            && let Some(other) =
                Thinker::new(self.engine, self.job.until(&stop), &Duration::default).puzzle(ids())
        {
            nearest = std::cmp::min_by_key(nearest, other, distance);
        }
        Some(nearest)
    }
}

fn only_winning_pit(proof: &mut Proof, position: &Position) -> Option<Pit> {
    let side = position.to_move()?;
    let mut winning =
        position.successors().filter(|(_, next)| proof.reaches(next, side, 1) == Some(true));
    let (pit, _) = winning.next()?;
    winning.next().is_none().then_some(pit)
}

/// Whether no pit banks more than this one, either at once or over the whole turn.
fn is_greedy(position: &Position, pit: Pit) -> bool {
    fn after_turn(position: &Position, side: Side) -> u16 {
        let onward = position.successors().filter(|_| position.to_move() == Some(side));
        onward.map(|(_, next)| after_turn(&next, side)).max().unwrap_or(position.store(side))
    }
    let (Some(side), Ok(chosen)) = (position.to_move(), position.after(pit)) else { return false };
    let measures: [fn(&Position, Side) -> u16; 2] = [Position::store, after_turn];
    measures.iter().any(|banked| {
        position.successors().all(|(_, next)| banked(&next, side) <= banked(&chosen, side))
    })
}

/// Goes on for as long as the player has just one winning pit. It ends on a move of theirs that is
/// a choice, a capture or the game's last.
fn solution(proof: &mut Proof, mut position: Position, first: Pit) -> Option<Vec<Pit>> {
    let side = position.to_move()?;
    let (mut line, mut length, mut next) = (Vec::new(), 0, Some(first));
    for _ in 0..MOST_OWN_MOVES {
        let Some(pit) = next else { break };
        let was_choice = position.legal().count() > 1;
        let captured = position.play(pit).ok()?.captured();
        line.push(pit);
        if was_choice || captured > 0 || position.to_move().is_none() {
            length = line.len();
        }
        while position.to_move() == Some(side.opponent()) {
            let value = proof.bounds(&position, side.opponent(), Goal::Value).exact()?;
            let reply = *proof.best_pits(&position, value)?.last()?;
            line.push(position.play(reply).ok()?.pit);
        }
        next = only_winning_pit(proof, &position);
    }
    line.truncate(length);
    Some(line)
}

fn depth_to_find(position: &Position, pit: Pit, job: Job) -> Option<u8> {
    let mut search = Search::new(position, Scope::BestPit)?;
    let mut settled_at = 1;
    for depth in 1..DEEPEST_GRADED {
        if search.best().0 != pit {
            settled_at = depth + 1;
        }
        search.deepen(u64::MAX, &|| job.is_stopped());
    }
    Some(settled_at)
}

fn replay(position: &Position, line: &[Pit]) -> Vec<Played> {
    let mut position = *position;
    line.iter().map_while(|&pit| position.play(pit).ok()).collect()
}

/// The most that `side` could capture with one move, if it were their turn.
fn threat(position: &Position, side: Side) -> u16 {
    let turned = position.with(position.rules(), side);
    turned.plays().filter(|it| it.side == side).map(|it| it.captured()).max().unwrap_or(0)
}
