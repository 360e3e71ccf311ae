//! A game against best play.

use std::time::Duration;

use mankala_engine::{Goal, Proof, Scope, Search, Stop};
use mankala_rules::{Game, Pit, Position, Side};

use crate::why::{by_temptation, compare};
use crate::{Thinker, Why};

/// For the estimates that are shown while the proofs run, and for those that stay.
const FIRST_LOOK_NODES: u64 = 1_000;
const SECOND_LOOK_NODES: u64 = 400_000;
const MOST_TURNING_POINTS: usize = 5;
/// How many of the first moves may fail to be in the book before it is given up.
const MOST_BOOK_MISSES: usize = 8;
/// A loss of this many stones is a turning point even if the result stands.
const LARGE_LOSS: i32 = 6;
/// With fewer pits to choose from, the right one may be a guess.
const LEAST_CHOICES_FOR_A_FIND: usize = 3;

mankala_rules::named_enum! {
    /// How a move compares with the best.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Verdict {
        /// No move is better.
        Best = "best",
        /// It loses stones, but the result stays.
        Trims = "trims",
        /// It turns a win into a draw or a loss, or a draw into a loss.
        Changes = "changes",
    }
}

/// One move of a game. Its values are the mover's final lead.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// The pit played.
    pub pit: Pit,
    /// After the pit played.
    pub value: i32,
    /// After a best pit.
    pub best_value: i32,
    /// Every pit of that value, ascending.
    pub best: Vec<Pit>,
    /// Whether all of this is proved.
    pub exact: bool,
    /// Where the stones went, if it is a proved mistake and there was time to follow it to the end.
    pub why: Option<Why>,
    /// If it was the only move to keep a win or a draw, and another looked better: why it beats that.
    pub find: Option<Why>,
    /// Whether chance chose the pit, and not the player: see [`Review::mark_random`].
    pub random: bool,
    /// Whether it opened a game under the pie rule. The best pit is then no good choice, as the
    /// opponent would take it over, so the move counts in no summary and is no turning point.
    pub pie: bool,
}

impl ReviewedMove {
    /// Unproved, and as good as the best until more is known.
    fn new(game: &Game, ply: usize, best: Vec<Pit>, best_value: i32) -> Option<Self> {
        Some(Self {
            ply,
            side: game.positions()[ply].to_move()?,
            pit: game.moves()[ply],
            value: best_value,
            best_value,
            best,
            exact: false,
            why: None,
            find: None,
            random: false,
            pie: ply < game.pie_opening(),
        })
    }

    /// The stones given up against best play.
    pub fn loss(&self) -> i32 {
        self.best_value - self.value
    }

    /// How it compares with the best.
    pub fn verdict(&self) -> Verdict {
        match self.loss() {
            0 => Verdict::Best,
            _ if self.value.signum() == self.best_value.signum() => Verdict::Trims,
            _ => Verdict::Changes,
        }
    }
}

/// One player's moves, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many there were.
    pub moves: usize,
    /// Those that lost nothing.
    pub best_moves: usize,
    /// Their losses together.
    pub stones_lost: i32,
    /// Those that changed the result.
    pub outcome_changes: usize,
    /// Whether every one of them is proved. If not, these figures are estimates.
    pub exact: bool,
}

/// Every move of a game, each proved or else estimated.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// In order.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// Notes that chance chose that move, as it does in the opening of a match. Nobody is to blame
    /// for it, so it counts in no summary and is no turning point.
    pub fn mark_random(&mut self, ply: usize) {
        if let Some(reviewed) = self.moves.get_mut(ply) {
            reviewed.random = true;
        }
    }

    pub(crate) fn chosen(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|reviewed| !reviewed.random && !reviewed.pie)
    }

    /// One player's moves, added up.
    pub fn summary(&self, side: Side) -> Summary {
        let own = || self.chosen().filter(|reviewed| reviewed.side == side);
        let count = |verdict| own().filter(|reviewed| reviewed.verdict() == verdict).count();
        Summary {
            moves: own().count(),
            best_moves: count(Verdict::Best),
            stones_lost: own().map(ReviewedMove::loss).sum(),
            outcome_changes: count(Verdict::Changes),
            exact: own().all(|reviewed| reviewed.exact),
        }
    }

    /// The few moves that mattered most, in order. The last to change the result settled the game,
    /// so it is always one. Any other that changed it comes before any that did not.
    pub fn turning_points(&self) -> Vec<&ReviewedMove> {
        let last_change = self.chosen().rfind(|m| m.verdict() == Verdict::Changes);
        let settles = |m: &ReviewedMove| last_change.is_some_and(|last| last.ply == m.ply);
        let matters = |m: &&ReviewedMove| {
            settles(m) || m.loss() >= LARGE_LOSS || m.exact && m.verdict() == Verdict::Changes
        };
        let mut points: Vec<_> = self.chosen().filter(matters).collect();
        points.sort_by_key(|m| std::cmp::Reverse((settles(m), m.verdict(), m.loss())));
        points.truncate(MOST_TURNING_POINTS);
        points.sort_by_key(|reviewed| reviewed.ply);
        points
    }
}

impl Thinker<'_> {
    /// Reviews a game within the time of one question, and shows `on_news` each improvement.
    ///
    /// Every move gets a quick estimate. Then proofs run backwards from the end, where each makes
    /// the next one cheaper. What time they leave goes to better estimates of the rest.
    pub fn review(&self, game: &Game, mut on_news: impl FnMut(&Review)) -> Review {
        let budget = self.begin();
        let time = budget.proof_time();
        let plies = 0..game.moves().len();
        let first_look = |ply| estimate(game, ply, FIRST_LOOK_NODES, &|| budget.is_past(time / 4));
        let mut review = Review { moves: plies.clone().filter_map(first_look).collect() };
        on_news(&review);

        let mut prove_by = |ply: usize, deadline| {
            let stop = || budget.is_past(deadline);
            let proved = prove(&mut self.engine.proof(budget.job.until(&stop)), game, ply)?;
            review.moves[ply] = proved;
            on_news(&review);
            Some(())
        };
        let in_time = |_: &usize| !budget.is_past(time);
        let half_of_the_rest = || time - time.saturating_sub(budget.elapsed()) / 2;
        let failure = plies
            .rev()
            .take_while(in_time)
            .find(|&ply| prove_by(ply, half_of_the_rest()).is_none());
        // The moves before it are hopeless, unless the book has them. Even to find that it does
        // not takes a moment, which would add up over a long game.
        let earlier = (0..failure.unwrap_or(0)).take_while(in_time);
        earlier.filter(|&ply| prove_by(ply, Duration::ZERO).is_none()).nth(MOST_BOOK_MISSES);

        // A line can be dearer to prove than the value that it starts from.
        for ply in (0..review.moves.len()).rev().take_while(in_time) {
            let reviewed = &mut review.moves[ply];
            if reviewed.exact && reviewed.loss() > 0 && reviewed.why.is_none() {
                let (position, pit) = (&game.positions()[ply], Some(reviewed.pit));
                let share = half_of_the_rest();
                let stop = || budget.is_past(share);
                reviewed.why =
                    compare(&mut self.engine.proof(budget.job.until(&stop)), position, pit, &[]);
            }
        }

        let unproved: Vec<_> = review.moves.iter().filter(|m| !m.exact).map(|m| m.ply).collect();
        for (left, &ply) in (1..unproved.len() as u32 + 1).zip(&unproved).rev() {
            let now = budget.elapsed();
            if budget.is_past(time) {
                break;
            }
            let stop = || budget.is_past(now + time.saturating_sub(now) / left);
            if let Some(better) = estimate(game, ply, SECOND_LOOK_NODES, &stop) {
                review.moves[ply] = better;
                on_news(&review);
            }
        }
        review
    }
}

fn prove(proof: &mut Proof, game: &Game, ply: usize) -> Option<ReviewedMove> {
    let (position, after) = (&game.positions()[ply], &game.positions()[ply + 1]);
    let side = position.to_move()?;
    let best_value = proof.bounds(position, side, Goal::Value).exact()?;
    let mut found =
        ReviewedMove::new(game, ply, proof.best_pits(position, best_value)?, best_value)?;
    if !found.best.contains(&found.pit) {
        found.value = proof.bounds(after, side, Goal::Value).exact()?;
        found.why = compare(proof, position, Some(found.pit), &[]);
    } else if found.best.len() == 1 && best_value >= 0 {
        found.find = find(proof, position, found.pit, best_value.min(1));
    }
    Some(ReviewedMove { exact: true, ..found })
}

/// Why a pit beats the one that looks best, if no other reaches that lead.
fn find(proof: &mut Proof, position: &Position, pit: Pit, lead: i32) -> Option<Why> {
    let (side, pits) = (position.to_move()?, by_temptation(position));
    if pits.len() < LEAST_CHOICES_FOR_A_FIND || pits[0] == pit {
        return None;
    }
    let mut others = position.successors().filter(|&(other, _)| other != pit);
    let is_alone = others.all(|(_, next)| proof.reaches(&next, side, lead) == Some(false));
    is_alone.then(|| compare(proof, position, Some(pits[0]), &[pit]))?
}

fn estimate(game: &Game, ply: usize, nodes: u64, stop: Stop) -> Option<ReviewedMove> {
    let position = &game.positions()[ply];
    let values = Search::estimating(position, Scope::EveryPit)?.run(nodes, stop).values();
    let rounded = || values.iter().map(|(pit, value)| (*pit, value.stones().round() as i32));
    let best_value = rounded().map(|(_, value)| value).max()?;
    let best = rounded().filter(|&(_, value)| value == best_value).map(|(pit, _)| pit).collect();
    let mut found = ReviewedMove::new(game, ply, best, best_value)?;
    found.value = rounded().find(|&(pit, _)| pit == found.pit)?.1;
    Some(found)
}
