//! Games in pairs: each pair from one opening, with the sides swapped.

use mankala_coach::Thinker;
use mankala_rules::{Game, Position, Side};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::Player;

/// Enough for 942 different openings on the standard board.
const OPENING_MOVES: usize = 4;

/// A match between players A and B.
pub struct Match {
    start: Position,
    players: [Player; 2],
    seed: u64,
}

/// A finished game of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedGame {
    /// The game, its opening included.
    pub game: Game,
    /// The side that A played.
    pub a_side: Side,
}

impl Match {
    /// A match whose openings and moves all follow from `seed`.
    pub fn new(start: Position, players: [Player; 2], seed: u64) -> Self {
        Self { start, players, seed }
    }

    /// Plays the game with that index. A is South in the even ones.
    pub fn play(&self, index: u32, thinker: &Thinker) -> PlayedGame {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream((index / 2).into());
        let mut game = opening(self.start, &mut dice);
        dice.set_stream(u64::MAX - u64::from(index));
        let a_side = Side::BOTH[index as usize % 2];
        while let Some(side) = game.to_move() {
            let player = &self.players[usize::from(side != a_side)];
            let pit =
                player.choose(game.position(), thinker, &mut dice).expect("the game is not over");
            game.play(pit).expect("our own players keep to the rules");
        }
        PlayedGame { game, a_side }
    }
}

/// A few random moves, none of which ends the game.
fn opening(start: Position, dice: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(start);
    for _ in 0..OPENING_MOVES {
        let unfinished = game.position().successors().filter(|(_, next)| next.to_move().is_some());
        if let Some((pit, _)) = unfinished.choose(dice) {
            game.play(pit).expect("a legal pit");
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use mankala_coach::Level;
    use mankala_engine::{Job, Solver};
    use mankala_rules::Rules;

    use super::*;
    use crate::Tally;

    fn standard(a: Player, b: Player) -> Match {
        Match::new(Position::standard(Rules::Mankala), [a, b], 1)
    }

    fn play(contest: &Match, index: u32) -> PlayedGame {
        let solver = Solver::new(None, 0);
        contest.play(index, &Thinker::new(&solver, Job::new(&|| false), &|| Duration::ZERO))
    }

    #[test]
    fn a_pair_shares_its_opening_and_swaps_sides() {
        let contest = standard(Player::Random, Player::Level(Level::Easy));
        let [first, second, third] = [0, 1, 2].map(|index| play(&contest, index));
        assert_eq!((first.a_side, second.a_side), (Side::South, Side::North));
        assert_eq!(first.game.moves()[..OPENING_MOVES], second.game.moves()[..OPENING_MOVES]);
        assert_ne!(first.game.moves()[..OPENING_MOVES], third.game.moves()[..OPENING_MOVES]);
        assert_eq!(play(&contest, 0).game, first.game);
    }

    #[test]
    fn the_lower_levels_stay_calibrated() {
        let [beginner, easy, medium, hard] =
            [Level::Beginner, Level::Easy, Level::Medium, Level::Hard].map(Player::Level);
        let steps = [
            (beginner.clone(), Player::Random, 0.55..=0.75),
            (easy.clone(), beginner, 0.65..=0.90),
            (medium.clone(), easy, 0.65..=0.90),
            (hard, medium, 0.65..=0.90),
        ];
        for (stronger, weaker, wanted) in steps {
            let contest = standard(stronger.clone(), weaker);
            let mut tally = Tally::default();
            (0..400).for_each(|index| tally.add(&play(&contest, index)));
            assert!(wanted.contains(&tally.score()), "{stronger} scores {}", tally.score());
        }
    }
}
