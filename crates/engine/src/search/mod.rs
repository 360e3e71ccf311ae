//! Iterative deepening with an evaluation: for any rule set and size, exact once it sees the end.

mod alpha_beta;
mod cache;
mod evaluation;
mod root;
#[cfg(feature = "tuning")]
pub(crate) mod tuning;
mod weights;

use mankala_rules::{Pit, Position};

use crate::forecast::Forecaster;
use crate::row::{Packed, Wide, fits_packed};
use crate::{Stop, Value, Vectors};
use evaluation::{by_features, by_network};
pub use root::Scope;
use root::{Deepen, Root};
use weights::WEIGHTS;

/// The networks have not seen boards with more stones a pit, and from about ten they play worse there.
const FAMILIAR_STONES: u16 = 7;

/// A search of one position that goes a turn deeper at each call.
///
/// It uses integers and one thread, so a node limit gives one result on any machine.
pub struct Search(Box<dyn Deepen + Send>);

impl Search {
    /// Starts with the levels' evaluation of each move. `None` if the game is over.
    pub fn new(position: &Position, scope: Scope) -> Option<Self> {
        Some(Self(if fits_packed(position) {
            Box::new(Root::<Packed>::new(position, scope, by_features(WEIGHTS))?)
        } else {
            Box::new(Root::<Wide>::new(position, scope, by_features(WEIGHTS))?)
        }))
    }

    /// The same, but with the solver's network wherever that judges better.
    pub fn estimating(position: &Position, scope: Scope) -> Option<Self> {
        let is_familiar = position.in_play() <= 2 * FAMILIAR_STONES * u16::from(position.pits());
        match Forecaster::new(position, Vectors::Avx2).filter(|_| is_familiar) {
            Some(network) => Some(Self(Box::new(Root::new(position, scope, by_network(network))?))),
            None => Self::new(position, scope),
        }
    }

    /// Looks one turn further. Returns `false` when that is of no more use: all is proved, `stop`
    /// said so, or the search has visited `node_limit` nodes since it was made.
    pub fn deepen(&mut self, node_limit: u64, stop: Stop) -> bool {
        self.0.deepen(node_limit, stop)
    }

    /// Deepens for as long as that is of use.
    #[must_use]
    pub fn run(mut self, node_limit: u64, stop: Stop) -> Self {
        while self.deepen(node_limit, stop) {}
        self
    }

    /// The best pit so far. Its value is exact only if the pit is also proved best.
    pub fn best(&self) -> (Pit, Value) {
        self.0.best()
    }

    /// Ascending by pit: every legal one, or with [`Scope::BestPit`] just the best.
    pub fn values(&self) -> Vec<(Pit, Value)> {
        self.0.values()
    }

    /// The positions visited so far, each relay counting as one.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}

#[cfg(test)]
mod tests {
    use mankala_rules::Rules;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{minimax, positions, seeded};

    fn true_values(position: &Position) -> Vec<(Pit, Value)> {
        let side = position.to_move().unwrap();
        position.successors().map(|(pit, next)| (pit, Value::Exact(minimax(&next, side)))).collect()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn ends_on_the_minimax_values(
            position in prop_oneof![positions(1..=6, 8), positions(9..=10, 4), positions(1..=2, 30)]
        ) {
            let truth = true_values(&position);
            for start in [Search::new, Search::estimating] {
                let every = start(&position, Scope::EveryPit).unwrap().run(u64::MAX, &|| false);
                prop_assert_eq!(every.values(), truth.clone());
            }

            let best = Search::new(&position, Scope::BestPit).unwrap().run(u64::MAX, &|| false);
            prop_assert!(truth.contains(&best.best()));
            prop_assert!(truth.iter().all(|(_, value)| value.stones() <= best.best().1.stones()));
        }

        #[test]
        fn a_search_cut_short_calls_nothing_wrong_exact(
            position in positions(3..=6, 8), limit in 1..400u64
        ) {
            let truth = true_values(&position);
            for scope in [Scope::BestPit, Scope::EveryPit] {
                let search = Search::new(&position, scope).unwrap().run(limit, &|| false);
                for found in search.values() {
                    prop_assert!(found.1.exact().is_none() || truth.contains(&found));
                }
                if let Some(best) = search.best().1.exact() {
                    prop_assert!(truth.iter().all(|(_, value)| value.exact() <= Some(best)));
                }
            }
        }
    }

    #[test]
    fn an_estimate_of_the_standard_start_is_nearer_with_the_network() {
        let (start, truth) = (Position::standard(Rules::MANKALA), [-12, -10, 8, 0, -8, 4]);
        let error = |search: Option<Search>| -> f32 {
            let values = search.unwrap().run(2_000, &|| false).values();
            values
                .iter()
                .zip(truth)
                .map(|((_, it), truth)| (it.stones() - truth as f32).abs())
                .sum()
        };
        let plain = error(Search::new(&start, Scope::EveryPit));
        assert!(error(Search::estimating(&start, Scope::EveryPit)) < plain / 2.0);
    }

    #[test]
    fn the_node_limit_holds_on_the_largest_board() {
        for &rules in Rules::NAMED {
            let position = Position::start(rules, 16, 32).unwrap();
            let search = Search::new(&position, Scope::EveryPit).unwrap().run(50_000, &|| false);
            assert!((50_000..70_000).contains(&search.nodes()), "{rules}: {}", search.nodes());
        }
    }
}
