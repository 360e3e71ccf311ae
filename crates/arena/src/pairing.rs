//! Games in pairs: each pair from one opening, with the sides swapped.

use mankala_coach::Decision;
use mankala_rules::{Game, Position, Side};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{Conditions, Contestant, Evidence, Fault, Times};

/// How each game of a match between players A and B begins.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// One at least. Pairs of games take them in turn.
    pub starts: Vec<Position>,
    /// How many random moves follow a start.
    pub opening_moves: usize,
    /// Settles the openings, and all else that is left to chance.
    pub seed: u64,
    /// Whether the pie rule holds. A game then starts where its random moves have led.
    pub pie: bool,
}

/// A game lost for want of a legal move, in its last position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    /// Who lost it: 0 for A, 1 for B.
    pub player: usize,
    /// Why.
    pub evidence: Evidence,
}

/// A finished game of a match.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// Its place in the match, from 0.
    pub index: u32,
    /// The game, its opening included.
    pub game: Game,
    /// How many of its moves are the opening's, and so neither player's choice.
    pub opening_moves: usize,
    /// The moves, from 0, that were played at random for a client that yielded without naming one.
    pub yielded: Vec<usize>,
    /// The side that A played, after any swap.
    pub a_side: Side,
    /// One if it was forfeited, and two if the other player could not start either. Nobody wins that.
    pub forfeits: Vec<Forfeit>,
    /// A's and B's.
    pub times: [Times; 2],
}

impl PlayedGame {
    /// Who plays that side now: 0 for A, 1 for B.
    pub fn player(&self, side: Side) -> usize {
        usize::from(side != self.a_side)
    }

    /// The side that a player has now.
    pub fn side(&self, player: usize) -> Side {
        [self.a_side, self.a_side.opponent()][player]
    }

    /// The player to move changes sides. `None` if that is not allowed.
    pub fn swap(&mut self) -> Option<()> {
        self.game.swap().ok().map(|()| self.a_side = self.a_side.opponent())
    }

    /// Ends it as its forfeits say, if it has any.
    pub fn settle_forfeits(&mut self) {
        // Each fails only for a game that is over already.
        let _ = match self.forfeits[..] {
            [] => Ok(()),
            [Forfeit { player, .. }] => self.game.forfeit(self.side(player)),
            _ => self.game.forfeit_both(),
        };
    }
}

impl Schedule {
    /// The game with that index, before either player has moved. A begins as South in the even ones.
    pub fn begin(&self, index: u32) -> PlayedGame {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream((index / 2).into());
        self.begin_with(index, &mut dice)
    }

    fn begin_with(&self, index: u32, dice: &mut ChaCha8Rng) -> PlayedGame {
        let mut game = self.opening(self.starts[index as usize / 2 % self.starts.len()], dice);
        if self.pie {
            game = Game::new(*game.position()).under_pie_rule();
        }
        let (opening_moves, a_side) = (game.moves().len(), Side::BOTH[index as usize % 2]);
        let (yielded, forfeits, times) = Default::default();
        PlayedGame { index, game, opening_moves, yielded, a_side, forfeits, times }
    }

    /// Plays that game. `None` if it is stopped.
    pub fn play(
        &self,
        index: u32,
        contestants: [&Contestant; 2],
        conditions: &Conditions,
    ) -> Option<PlayedGame> {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream((index / 2).into());
        let mut played = self.begin_with(index, &mut dice);
        dice.set_stream(u64::MAX - u64::from(index));
        while let Some(side) = played.game.to_move() {
            let (player, seed) = (played.player(side), dice.random());
            match contestants[player].decide(
                &played.game,
                seed,
                conditions,
                &mut played.times[player],
            ) {
                Ok(Decision::Swap) => played.swap()?,
                Ok(Decision::Sow(choice)) => {
                    let was_yielded =
                        choice.is_random && contestants[player].player().is_external();
                    played.yielded.extend(was_yielded.then_some(played.game.moves().len()));
                    played.game.play(choice.pit).ok()?;
                }
                Err(evidence) => {
                    let (other, side) = (1 - player, side.opponent());
                    let failure =
                        failure_to_start(contestants[other], &played.game, side, conditions);
                    // One that has started beats one that cannot, whichever was asked first.
                    let own = (failure.is_none() || !evidence.has_started)
                        .then_some(Forfeit { player, evidence });
                    let others = failure.map(|evidence| Forfeit { player: other, evidence });
                    played.forfeits.extend(own.into_iter().chain(others));
                    played.settle_forfeits();
                }
            }
        }
        played.forfeits.iter().all(|it| it.evidence.fault != Fault::Stopped).then_some(played)
    }

    /// Random moves, none of which ends the game.
    fn opening(&self, start: Position, dice: &mut ChaCha8Rng) -> Game {
        let mut game = Game::new(start);
        for _ in 0..self.opening_moves {
            let unfinished =
                game.position().successors().filter(|(_, next)| next.to_move().is_some());
            if let Some((pit, _)) = unfinished.choose(dice) {
                game.play(pit).expect("a legal pit");
            }
        }
        game
    }
}

/// A win by forfeit is only for a player that can start, so one that has yet to is asked for a move.
fn failure_to_start(
    contestant: &Contestant,
    game: &Game,
    side: Side,
    conditions: &Conditions,
) -> Option<Evidence> {
    let turned = Game::new(game.position().with(game.position().rules(), side));
    let asked = (!contestant.is_ready())
        .then(|| contestant.decide(&turned, 0, conditions, &mut Times::default()));
    asked?.err().filter(|it| it.fault.is_breakdown() || it.fault == Fault::Stopped)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use mankala_coach::Thinker;
    use mankala_engine::{Engine, Job};
    use mankala_rules::{Notation, Rules};

    use super::*;
    use crate::{Launcher, Player, Tally};

    fn games(names: [&str; 2], count: u32) -> Vec<PlayedGame> {
        let start = |name| {
            let (player, launcher) =
                (Player::from_name(name).unwrap(), Launcher::new(Notation::Mankala));
            Contestant::start(player, ".".as_ref(), &launcher, |_| {}, &|| false).unwrap()
        };
        let (starts, players) = (vec![Position::standard(Rules::MANKALA)], names.map(start));
        let schedule = Schedule { starts, opening_moves: 4, seed: 1, pie: false };
        let engine = Engine::new(None, 0);
        let thinker = Thinker::new(&engine, Job::new(&|| false), &|| Duration::ZERO);
        let conditions = Conditions::new(thinker, None, &|| false);
        (0..count)
            .map(|index| schedule.play(index, players.each_ref(), &conditions).unwrap())
            .collect()
    }

    #[test]
    fn a_pair_shares_its_opening_and_swaps_sides() {
        let played = games(["random", "easy"], 3);
        let opening = |index: usize| &played[index].game.moves()[..4];
        assert_eq!((played[0].a_side, played[1].a_side), (Side::South, Side::North));
        assert_eq!(opening(0), opening(1));
        assert_ne!(opening(0), opening(2));
        assert_eq!(games(["random", "easy"], 1)[0].game, played[0].game);
    }

    #[test]
    fn the_lower_levels_stay_calibrated() {
        let steps = [
            (["beginner", "random"], 0.55..=0.75),
            (["easy", "beginner"], 0.65..=0.90),
            (["medium", "easy"], 0.65..=0.90),
            (["hard", "medium"], 0.65..=0.90),
        ];
        for (names, wanted) in steps {
            let mut tally = Tally::default();
            games(names, 400).iter().for_each(|played| tally.add(played));
            assert!(wanted.contains(&tally.score()), "{names:?}: {}", tally.score());
        }
    }
}
