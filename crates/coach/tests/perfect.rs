//! `perfect` and assessments, held to plain minimax. The clocks here are not real ones.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use mankala_coach::{Decision, Level, Start, Thinker, Worth};
use mankala_engine::{Engine, Goal, Job, Progress, Scope, TableStore};
use mankala_rules::{Game, Notation, Position, Rules, Side};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const MEMORY: u64 = 256 << 20;

fn unhurried(engine: &Engine) -> Thinker<'_> {
    Thinker::new(engine, Job::new(&|| false), &|| Duration::ZERO)
}

/// A clock that gains a millisecond whenever it is read.
fn ticking() -> impl Fn() -> Duration + Sync {
    let readings = AtomicU64::new(0);
    move || Duration::from_millis(readings.fetch_add(1, Relaxed))
}

/// Says to stop once it has been asked that often. A search asks once in a thousand nodes or so.
fn stop_after(checks: u64) -> impl Fn() -> bool + Sync {
    let asked = AtomicU64::new(0);
    move || asked.fetch_add(1, Relaxed) >= checks
}

fn minimax(position: &Position, side: Side) -> i32 {
    thread_local! {
        /// A test asks about the same trees many times over.
        static SOUTH_LEADS: RefCell<HashMap<Position, i32>> = RefCell::default();
    }
    fn south_lead(position: Position, seen: &mut HashMap<Position, i32>) -> i32 {
        if let Some(&known) = seen.get(&position) {
            return known;
        }
        let leads = position.successors().map(|(_, next)| south_lead(next, seen));
        let best = if position.to_move() == Some(Side::South) { leads.max() } else { leads.min() };
        *seen.entry(position).or_insert(best.unwrap_or(position.lead(Side::South)))
    }
    let lead = SOUTH_LEADS.with_borrow_mut(|seen| south_lead(*position, seen));
    if side == Side::South { lead } else { -lead }
}

/// Unfinished positions of that many stones in play, under each of those rule sets.
fn scattered(rules: &[Rules], stones: usize, count: usize) -> impl Iterator<Item = Position> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let positions = rules.iter().cycle().map(move |&rules| {
        let mut rows = [[0; 6]; 2];
        (0..stones).for_each(|_| rows[dice.random_range(0..2)][dice.random_range(0..6)] += 1);
        let mover = Side::BOTH[dice.random_range(0..2)];
        Position::new(rules, [&rows[0], &rows[1]], [20, 21], mover).unwrap()
    });
    positions.filter(|position| position.to_move().is_some()).take(count)
}

fn every_combination() -> Vec<Rules> {
    Rules::combinations().collect()
}

#[test]
fn perfect_never_gives_up_a_stone() {
    let engine = Engine::new(None, MEMORY);
    for (seed, position) in (0..).zip(scattered(&every_combination(), 6, 200)) {
        let choice = Level::Perfect.choose(&position, seed, &unhurried(&engine)).unwrap();
        let (side, next) = (position.to_move().unwrap(), position.after(choice.pit).unwrap());
        assert!(choice.proven);
        assert_eq!(minimax(&next, side), minimax(&position, side), "{position}");
    }
}

#[test]
fn of_equal_pits_perfect_takes_one_that_can_be_answered_wrongly() {
    let engine = Engine::new(None, MEMORY);
    let mut telling_positions = 0;
    for (seed, position) in (0..).zip(scattered(&[Rules::MANKALA], 7, 300)) {
        let side = position.to_move().unwrap();
        let value = minimax(&position, side);
        let equals: Vec<_> =
            position.successors().filter(|(_, next)| minimax(next, side) == value).collect();
        let has_mistake =
            |next: &Position| next.successors().any(|(_, reply)| minimax(&reply, side) > value);
        let traps = equals.iter().filter(|(_, next)| has_mistake(next)).count();
        let turn_passes = equals.iter().all(|(_, next)| next.to_move() != Some(side));
        if turn_passes && (1..equals.len()).contains(&traps) {
            let pit = Level::Perfect.choose(&position, seed, &unhurried(&engine)).unwrap().pit;
            assert!(has_mistake(&position.after(pit).unwrap()), "{position}: {pit}");
            telling_positions += 1;
        }
    }
    assert!(telling_positions >= 8, "{telling_positions}");
}

#[test]
fn after_pondering_perfect_has_little_left_to_prove() {
    let position = Position::start(Rules::MANKALA, 4, 5).unwrap();
    let nodes_of_replies = |ponders: bool| -> u64 {
        let replies = position.successors().filter(|(_, next)| next.to_move() == Some(Side::North));
        let nodes = replies.map(|(_, next)| {
            let engine = Engine::new(None, MEMORY);
            if ponders {
                unhurried(&engine).ponder(&position);
            }
            engine.solve(&next, Job::new(&|| false)).nodes
        });
        nodes.sum()
    };
    let (cold, pondered) = (nodes_of_replies(false), nodes_of_replies(true));
    assert!(pondered * 10 < cold, "{pondered} of {cold}");
}

#[test]
fn with_no_time_for_a_proof_perfect_moves_and_claims_none() {
    let (engine, clock) = (Engine::new(None, MEMORY), ticking());
    let thinker = Thinker::new(&engine, Job::new(&|| false), &clock);
    for &rules in Rules::NAMED {
        let huge = Position::start(rules, 12, 12).unwrap();
        let choice = Level::Perfect.choose(&huge, 0, &thinker.within(Duration::from_millis(30)));
        assert!(choice.is_some_and(|choice| !choice.proven && huge.after(choice.pit).is_ok()));
    }
}

#[test]
fn a_limit_on_time_gets_a_smaller_table_which_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let store = TableStore::new(folder.path());
    let (engine, built) = (Engine::new(Some(store.clone()), 4 << 30), AtomicU64::new(0));
    let report = |progress: Progress| {
        if let Progress::Building { stones, percent: 100, .. } = progress {
            built.store(stones.into(), Relaxed);
        }
    };
    // Time stands still until the table is built. With no limit it would be one of 22 stones.
    let clock = || Duration::from_secs(built.load(Relaxed));
    let thinker = Thinker::new(&engine, Job::new(&|| false).reporting(&report), &clock);
    let start = Position::start(Rules::MANKALA, 6, 6).unwrap();
    thinker.within(Duration::from_secs(3)).assess(&start, Scope::EveryPit, Goal::Value);
    assert_eq!((built.into_inner(), store.verify()[0].stones), (19, Some(19)));
}

#[test]
fn an_assessment_gives_every_value_and_a_line_that_bears_it_out() {
    let engine = Engine::new(None, MEMORY);
    for position in scattered(&every_combination(), 6, 200) {
        let side = position.to_move().unwrap();
        let found = unhurried(&engine).assess(&position, Scope::EveryPit, Goal::Value);
        let truth = position.successors().map(|(pit, next)| (pit, Some(minimax(&next, side))));
        assert!(found.pits.iter().map(|(pit, worth)| (*pit, worth.value.exact())).eq(truth));
        assert_eq!(found.worth.value.exact(), Some(minimax(&position, side)));
        let end = found.line.iter().fold(position, |position, &pit| position.after(pit).unwrap());
        assert_eq!((end.to_move(), Some(end.lead(side))), (None, found.worth.value.exact()));
    }
}

#[test]
fn an_assessment_cut_short_claims_nothing_false() {
    let (reference, clock) = (Engine::new(None, MEMORY), ticking());
    let mut estimates = 0;
    for (ticks, position) in (0..).zip(scattered(&[Rules::MANKALA], 24, 30)) {
        let truth = unhurried(&reference).assess(&position, Scope::EveryPit, Goal::Value);
        let mut check = |found: Worth, truth: Worth| {
            let possible = found.bounds.least as f32..=found.bounds.most as f32;
            assert!(possible.contains(&truth.value.stones()), "{position}");
            assert!(possible.contains(&found.value.stones()), "{position}");
            assert!(found.value.exact().is_none() || found.value == truth.value, "{position}");
            estimates += usize::from(found.value.exact().is_none());
        };
        let engine = Engine::new(None, MEMORY);
        let hurried = Thinker::new(&engine, Job::new(&|| false), &clock);
        let scope = [Scope::BestPit, Scope::EveryPit][ticks % 2];
        let found = hurried.within(Duration::from_millis(ticks as u64)).assess(
            &position,
            scope,
            Goal::Value,
        );
        check(found.worth, truth.worth);
        found.pits.iter().zip(&truth.pits).for_each(|(found, truth)| check(found.1, truth.1));
    }
    assert!(estimates > 0);
}

/// Assesses in every way, stopped at random, and holds the pit that is named to the `truth`.
fn assert_pits_secure_their_bounds(
    positions: impl Iterator<Item = Position>,
    truth: impl Fn(&Position, Side) -> i32,
) {
    let mut dice = ChaCha8Rng::seed_from_u64(2);
    for position in positions {
        let side = position.to_move().unwrap();
        let worth: HashMap<_, _> =
            position.successors().map(|(pit, next)| (pit, truth(&next, side))).collect();
        let value = *worth.values().max().unwrap();
        for scope in [Scope::BestPit, Scope::EveryPit] {
            for goal in [Goal::Value, Goal::Outcome] {
                let (engine, checks) = (Engine::new(None, MEMORY), dice.random_range(0..60));
                let stop = stop_after(checks);
                let thinker = Thinker::new(&engine, Job::new(&stop), &|| Duration::ZERO);
                let found = thinker.assess(&position, scope, goal);
                let case = format!("{} {position} {goal:?} {checks}: {found:?}", position.rules());
                assert!(worth[&found.line[0]] >= found.worth.bounds.least, "{case}");
                assert!(value <= found.worth.bounds.most, "{case}");
            }
        }
    }
}

#[test]
fn wherever_it_is_stopped_the_pit_named_secures_what_minimax_says() {
    assert_pits_secure_their_bounds(scattered(&every_combination(), 8, 200), minimax);
}

#[test]
fn so_it_does_where_the_proofs_are_too_long_to_end() {
    let reference = Engine::new(None, MEMORY);
    let truth = |position: &Position, side| {
        reference.proof(Job::new(&|| false)).bounds(position, side, Goal::Value).exact().unwrap()
    };
    assert_pits_secure_their_bounds(scattered(&[Rules::MANKALA, Rules::KALAH], 24, 40), truth);
}

/// North moves alone to the end of the game, in any of millions of equally good ways.
fn a_run_of_passes() -> Position {
    Position::parse("end=pass".parse().unwrap(), "0,0,0,0,0,0/3,2,2,2,1,0 19 19 N").unwrap()
}

#[test]
fn perfect_compares_a_run_of_passes_once_and_only_until_it_is_stopped() {
    let nodes = |checks| {
        let (engine, stop) = (Engine::new(None, MEMORY), stop_after(checks));
        let thinker = Thinker::new(&engine, Job::new(&stop), &|| Duration::ZERO);
        let choice = Level::Perfect.choose(&a_run_of_passes(), 1, &thinker).unwrap();
        assert!(choice.proven);
        choice.nodes
    };
    let (stopped, whole) = (nodes(30), nodes(u64::MAX));
    assert!(stopped < whole / 4 && whole < 200_000, "{stopped} and {whole}");
}

/// The opener's final lead when both play their best under the pie rule.
fn under_pie(position: &Position, opener: Side) -> i32 {
    match position.to_move() {
        None => position.lead(opener),
        Some(side) if side != opener => -minimax(position, opener).abs(),
        Some(_) => position.successors().map(|(_, next)| under_pie(&next, opener)).max().unwrap(),
    }
}

/// Plays the first turn and the answer to it.
fn open_pie(start: Position, level: Level, seed: u64, thinker: &Thinker) -> Game {
    let mut game = Game::new(start).under_pie_rule();
    while game.is_opening_pie() || game.may_swap() {
        match level.decide(&game, seed, thinker).unwrap() {
            Decision::Sow(choice) => drop(game.play(choice.pit).unwrap()),
            Decision::Swap => game.swap().unwrap(),
        }
    }
    game
}

#[test]
fn perfect_opens_and_swaps_perfectly() {
    let (engine, mut swaps) = (Engine::new(None, MEMORY), 0);
    for start in scattered(&every_combination(), 6, 200) {
        let (game, opener) =
            (open_pie(start, Level::Perfect, 1, &unhurried(&engine)), start.to_move().unwrap());
        let seat = if game.is_swapped() { opener.opponent() } else { opener };
        assert_eq!(
            minimax(game.position(), seat),
            under_pie(&start, opener),
            "{} {start}",
            start.rules()
        );
        swaps += usize::from(game.is_swapped());
    }
    assert!((20..180).contains(&swaps), "{swaps}");
}

#[test]
fn every_level_takes_over_the_winning_opening_and_does_not_make_it() {
    let (engine, start) = (Engine::new(None, MEMORY), Position::standard(Rules::MANKALA));
    let thinker = unhurried(&engine);
    let [mut strong, mut weak] = [(); 2].map(|()| Game::new(start).under_pie_rule());
    strong
        .play_all(Notation::Mankala, &[3, 6])
        .and(weak.play_all(Notation::Mankala, &[1]))
        .unwrap();
    for &level in Level::ALL {
        assert_eq!(level.decide(&strong, 1, &thinker), Some(Decision::Swap), "{level:?}");
        assert_ne!(level.decide(&weak, 1, &thinker), Some(Decision::Swap), "{level:?}");
        assert_ne!(open_pie(start, level, 1, &thinker).moves()[..], [3, 6], "{level:?}");
    }
    assert_eq!(open_pie(start, Level::Perfect, 1, &thinker).moves()[0], 4);
}

#[test]
fn a_sample_of_the_fair_starts_is_proved_again() {
    let engine = Engine::new(None, 4 << 30);
    let mut proof = engine.proof(Job::new(&|| false).threads(2));
    for rules in [Rules::MANKALA, Rules::KALAH] {
        let starts = Start::fair(rules);
        assert!(starts.iter().collect::<std::collections::HashSet<_>>().len() >= 50);
        for start in &starts {
            let counts = Side::BOTH.into_iter().flat_map(|side| start.row(side));
            let moved: u16 = counts.map(|&stones| stones.saturating_sub(4)).sum();
            assert!(start.in_play() == 48 && (1..=2).contains(&moved), "{start}");
        }
        let usual = Position::standard(rules);
        for (seed, first) in (0..).zip(Side::BOTH) {
            let start = Start::Fair.arrange(&usual.with(rules, first), seed).unwrap();
            assert_eq!(start.to_move(), Some(first));
            let verdicts = [0, 1].map(|lead| proof.reaches(&start, first, lead));
            assert_eq!(verdicts, [Some(true), Some(false)], "{rules} {start}");
        }
    }
}
