//! What is kept of one player's games for their page. It does not grow with the tournament.

use std::cmp::Reverse;
use std::time::Duration;

use mankala_arena::{Evidence, Fault, PlayedGame, Times};
use mankala_coach::{Thinker, Why};
use mankala_rules::{Pit, Position};

/// They are spread over the tournament.
const GAMES_REVIEWED: u64 = 10;
const MOST_FORFEITS_KEPT: usize = 200;
const WORST_SHOWN: usize = 3;
/// For each of those. Its values are proved by then, so it seldom takes any.
const TIME_FOR_A_REASON: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Dossier {
    pub(super) times: Times,
    /// But for those after it was put out.
    pub(super) forfeits: Vec<OwnForfeit>,
    pub(super) games_while_out: u32,
    games: u64,
    /// One game in this many is reviewed. It is odd, so that both sides come up.
    stride: u64,
    /// Those of the games to review that were a choice, each once.
    moves: Vec<(Position, Pit)>,
}

pub(super) struct OwnForfeit {
    pub(super) opponent: usize,
    /// Among the games of those two, from 1.
    pub(super) number: u32,
    /// With the player to move.
    pub(super) position: Position,
    pub(super) evidence: Evidence,
}

pub(super) struct Review {
    pub(super) moves: usize,
    pub(super) proved: usize,
    pub(super) perfect: usize,
    /// Each with the stones that it lost.
    pub(super) worst: Vec<(Position, Pit, i32, Option<Why>)>,
}

impl Dossier {
    /// For a player who is to have that many games.
    pub(super) fn new(games: u64) -> Self {
        Self { stride: (games / GAMES_REVIEWED) | 1, ..Self::default() }
    }

    pub(super) fn add(&mut self, played: &PlayedGame, seat: usize, opponent: usize) {
        let (game, side) = (&played.game, played.side(seat));
        self.times.add(&played.times[seat]);
        for forfeit in played.forfeits.iter().filter(|forfeit| forfeit.player == seat) {
            if forfeit.evidence.fault == Fault::Out {
                self.games_while_out += 1;
            } else if self.forfeits.len() < MOST_FORFEITS_KEPT {
                let position = game.position().with(game.position().rules(), side);
                let (number, evidence) = (played.index + 1, forfeit.evidence.clone());
                self.forfeits.push(OwnForfeit { opponent, number, position, evidence });
            }
        }
        // A game that ended before it had moved has nothing to review, and passes its turn on.
        let plies = played.opening_moves.max(game.pie_opening())..game.moves().len();
        let moves = plies
            .filter(|ply| !played.yielded.contains(ply))
            .map(|ply| (game.positions()[ply], game.moves()[ply]));
        let chosen: Vec<_> =
            moves.filter(|(it, _)| it.to_move() == Some(side) && it.legal().count() > 1).collect();
        if !chosen.is_empty() {
            if self.games.is_multiple_of(self.stride) {
                let new: Vec<_> =
                    chosen.into_iter().filter(|it| !self.moves.contains(it)).collect();
                self.moves.extend(new);
            }
            self.games += 1;
        }
    }

    pub(super) fn review(&self, thinker: Thinker, time: Duration) -> Review {
        let losses = self.moves.iter().zip(thinker.within(time).losses(&self.moves));
        let mut proved: Vec<_> =
            losses.filter_map(|(&(position, pit), loss)| Some((position, pit, loss?))).collect();
        proved.sort_by_key(|&(position, _, loss)| (Reverse(loss), position.in_play()));
        let mistakes = proved.partition_point(|&(.., loss)| loss > 0);
        let explained = |&(position, pit, loss): &(Position, Pit, i32)| {
            (
                position,
                pit,
                loss,
                thinker.within(TIME_FOR_A_REASON).why(&position, Some(pit), &[]).ok().flatten(),
            )
        };
        Review {
            moves: self.moves.len(),
            proved: proved.len(),
            perfect: proved.len() - mistakes,
            worst: proved[..mistakes.min(WORST_SHOWN)].iter().map(explained).collect(),
        }
    }
}
