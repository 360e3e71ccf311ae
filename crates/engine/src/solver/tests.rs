//! The solver against plain minimax, and the tables against the solver.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mankala_rules::{Game, Notation, Position, Rules, Side};
use proptest::prelude::*;

use super::budget::Budget;
use super::context::{NullWindowResult, SearchContext};
use super::loaded::Tables;
use super::ordering::Network;
use crate::board::Board;
use crate::forecast::Forecaster;
use crate::row::{Packed, Row};
use crate::tables::{Build, EndgameTable, TableKind};
use crate::testing::{minimax, positions, seeded};
use crate::{Bounds, Engine, Goal, Job, LeadQuestion, Vectors};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn values_pits_and_lines_are_those_of_minimax(
        // The last two kinds are too large for the packed board.
        position in prop_oneof![
            4 => positions(6..=6, 9), 2 => positions(2..=5, 10), 1 => positions(9..=11, 4), 1 => positions(1..=1, 900)
        ],
        threads in 1..=2usize,
    ) {
        let side = position.to_move().unwrap();
        let truth = minimax(&position, side);
        let engine = Engine::default();
        let mut proof = engine.proof(Job::new(&|| false).threads(threads));
        prop_assert_eq!(proof.bounds(&position, side, Goal::Value).exact(), Some(truth));
        prop_assert_eq!(proof.bounds(&position, side.opponent(), Goal::Value).exact(), Some(-truth));
        prop_assert_eq!(proof.reaches(&position, side, truth + 1), Some(false));
        prop_assert_eq!(proof.reaches(&position, side.opponent(), -truth - 1), Some(true));

        let best = position.successors().filter(|(_, next)| minimax(next, side) == truth);
        prop_assert_eq!(proof.best_pits(&position, truth), Some(best.map(|(pit, _)| pit).collect()));
        let solution = engine.solve(&position, Job::new(&|| false));
        let kept = minimax(&position.after(solution.pit.unwrap()).unwrap(), side);
        prop_assert_eq!((solution.value.exact(), kept), (Some(truth), truth));
        let mut game = Game::new(position);
        game.play_all(Notation::Mankala, &proof.line(&position, truth)).unwrap();
        prop_assert_eq!((game.to_move(), game.position().lead(side)), (None, truth));
    }
}

/// Says to stop once it has been asked that often, which a search does once in 1,024 nodes.
fn stop_after(checks: u64) -> impl Fn() -> bool + Sync {
    let asked = AtomicU64::new(0);
    move || asked.fetch_add(1, Relaxed) >= checks
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_lower_bound_comes_with_a_pit_that_secures_it(
        position in prop_oneof![positions(2..=6, 9), positions(9..=11, 5)],
    ) {
        let (side, table) = (position.to_move().unwrap(), EndgameTable::empty(TableKind::of(&position)));
        bisect(&position, &table, Vectors::None, |NullWindowResult { bounds, pit }| {
            let kept = pit.map(|pit| minimax(&position.after(pit).unwrap(), side));
            assert!(kept.unwrap_or(Bounds::of(&position).least) >= bounds.least);
        });
    }

    #[test]
    fn a_stopped_proof_names_a_pit_that_secures_its_bound(
        position in prop_oneof![positions(6..=6, 10), positions(2..=5, 11), positions(9..=11, 5)],
        checks in 0..12u64,
    ) {
        let (side, stop) = (position.to_move().unwrap(), stop_after(checks));
        let solution = Engine::default().solve(&position, Job::new(&stop));
        let kept = minimax(&position.after(solution.pit.unwrap()).unwrap(), side);
        prop_assert!(solution.value.least <= kept && minimax(&position, side) <= solution.value.most);
    }
}

#[test]
fn the_pit_behind_a_bound_outlasts_the_hash_table() {
    let position = Position::start(Rules::KALAH, 6, 2).unwrap();
    let (reference, engine) = (Engine::default(), Engine::default());
    for checks in 0..40 {
        let stop = stop_after(checks);
        let mut proof = engine.proof(Job::new(&stop));
        let least = proof.narrow(&position, Side::South).least;
        engine.forget_proofs();
        let next = position.after(proof.pit_reaching(&position, least).unwrap()).unwrap();
        let holds = reference.proof(Job::new(&|| false)).reaches(&next, Side::South, least);
        assert_eq!(holds, Some(true), "{checks}");
    }
}

#[test]
fn forecasts_give_the_same_nodes_with_every_set_of_vectors() {
    for (rules, pits) in [
        (Rules::MANKALA, 6),
        (Rules::KALAH, 6),
        (Rules::KALAH_EMPTY, 6),
        (Rules::KALAH, 5),
        (Rules::KALAH, 7),
    ] {
        let position = Position::start(rules, pits, 2).unwrap();
        let table =
            Build::in_memory(TableKind::of(&position), 6, Job::new(&|| false)).run().unwrap();
        let found = value(&position, &table, Vectors::None);
        assert_eq!(value(&position, &table, Vectors::Avx2.at_most()), found);
    }
}

#[test]
fn a_rehearsal_counts_against_a_limit_on_nodes() {
    // With no table, merely to rehearse this would take minutes.
    let position = Position::start(Rules::KALAH, 6, 6).unwrap();
    let (engine, question) = (Engine::default(), LeadQuestion { position, lead: 4 });
    let (mut proof, tables) =
        (engine.proof(Job::new(&|| false)), engine.loaded.of(TableKind::of(&position)).clone());
    assert_eq!(proof.search(&tables, &question, Some(&OnceLock::new()), 5000), None);
    assert_eq!(proof.nodes(), 5 * 1024);
}

/// The prover's value with that table, and an empty transposition table.
fn value(position: &Position, table: &EndgameTable, vectors: Vectors) -> (i32, u64) {
    bisect(position, table, vectors, |_| {})
}

/// The same, with each answer on the way shown to `watch`.
fn bisect(
    position: &Position,
    table: &EndgameTable,
    vectors: Vectors,
    watch: impl Fn(NullWindowResult),
) -> (i32, u64) {
    let (Tables { hash, keys, plans, .. }, nodes) =
        (Tables::bare(table.layout.kind, &Budget::new(0)), parking_lot::Mutex::new(0));
    let halt = |more| {
        *nodes.lock() += more;
        false
    };
    let network = Network::suiting(table.layout.kind);
    let forecaster = Forecaster::new(position, vectors);
    let context = SearchContext {
        table,
        keys: &keys,
        hash: hash.buckets(),
        network,
        forecaster: forecaster.as_ref(),
        plans: &plans,
        busy: None,
        first_order: None,
        halt: &halt,
    };
    let mut bounds = Bounds::of(position);
    while bounds.exact().is_none() {
        let middle = bounds.round_up((bounds.least + bounds.most) / 2).max(bounds.least + 2);
        // The second time, the transposition table has the answer.
        let answers = [(); 2].map(|()| context.test(position, middle, vectors).unwrap());
        answers.into_iter().for_each(&watch);
        bounds = bounds.within(answers[0].bounds);
    }
    (bounds.least, *nodes.lock())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_table_changes_no_value_and_vectors_no_node(
        position in prop_oneof![positions(1..=3, 24), positions(4..=6, 11), positions(7..=8, 8)],
    ) {
        let (kind, stones) = (TableKind::of(&position), position.in_play());
        let table = Build::in_memory(kind, stones.into(), Job::new(&|| false)).run().unwrap();
        let (truth, _) = value(&position, &EndgameTable::empty(kind), Vectors::None);
        let found = value(&position, &table, Vectors::None);
        prop_assert_eq!(found.0, truth);
        prop_assert_eq!(value(&position, &table, Vectors::Avx2.at_most()), found);

        let Board { mine, theirs } = Board::<Packed>::seen_by(position.to_move().unwrap(), &position);
        if theirs > 0 && !position.rules().ends_at_majority {
            let cell = table.locate::<8>([mine, theirs], [mine.sum(), theirs.sum()]);
            let (least, most) = table.read(cell, stones.into());
            let banked = (truth - Bounds::of(&position).least) / 2;
            prop_assert!((least..=most).contains(&banked) && (least == most || stones > 15));
        }
    }
}
