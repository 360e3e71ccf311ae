//! Values from elsewhere: the files in `cases/` are from independent solvers.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use mankala_engine::{Engine, Goal, Job, Vectors};
use mankala_rules::{Position, Rules, Side};

fn every_pit(engine: &Engine, job: Job, position: &Position) -> String {
    let mut proof = engine.proof(job);
    let side = position.to_move().unwrap();
    let value = |pit| match position.after(pit) {
        Ok(next) => proof.bounds(&next, side, Goal::Value).exact().unwrap().to_string(),
        Err(_) => "-".to_owned(),
    };
    (1..=position.pits()).map(value).collect::<Vec<_>>().join(" ")
}

/// Each position of a file, and the values of its pits.
fn rows_of(file: &'static str) -> impl Iterator<Item = (Position, &'static str)> {
    let row = |line: &'static str| {
        let [rules, position, values] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        (Position::parse(rules.parse().unwrap(), position).unwrap(), values)
    };
    file.lines().skip(1).map(row)
}

fn rows(most_in_play: u16) -> impl Iterator<Item = (Position, &'static str)> {
    let rows = rows_of(include_str!("cases/values.tsv"));
    rows.filter(move |(position, _)| position.in_play() <= most_in_play)
}

fn check_rows(job: Job, most_in_play: u16) {
    let engine = Engine::new(None, 4 << 30);
    for (position, values) in rows(most_in_play) {
        assert_eq!(every_pit(&engine, job.without_book(), &position), values, "{position}");
    }
    assert!(rows(most_in_play).count() > 300);
}

/// Rules, stones a pit, and the value of each opening move.
fn check_openings(job: Job, openings: &[(Rules, usize, &str)]) {
    let engine = Engine::new(None, 4 << 30);
    for &(rules, stones, values) in openings {
        assert_eq!(every_pit(&engine, job, &Position::start(rules, 6, stones).unwrap()), values);
    }
}

const MANKALA_3: (Rules, usize, &str) = (Rules::MANKALA, 3, "-14 -16 -10 -2 2 0");
const MANKALA_4: (Rules, usize, &str) = (Rules::MANKALA, 4, "-12 -10 8 0 -8 4");
const KALAH_4: (Rules, usize, &str) = (Rules::KALAH, 4, "-14 -10 8 -2 -8 4");

#[test]
fn the_rows_on_two_threads() {
    check_rows(Job::new(&|| false).threads(2), 43);
}

#[test]
fn the_rows_on_one_thread_without_vectors() {
    check_rows(Job::new(&|| false).with_vectors(Vectors::None), 36);
}

/// Each proof is stopped later than the last, and starts from what that one left in the hash table.
#[test]
fn a_stopped_proof_claims_only_what_is_true() {
    let engine = Engine::new(None, 4 << 30);
    let mut partly_proved = 0;
    for (position, values) in rows(30) {
        let truth = values.split(' ').filter_map(|value| value.parse::<i32>().ok()).max().unwrap();
        let side = position.to_move().unwrap();
        for checks in (0..).map(|round| (1 << round) - 1) {
            let asked = AtomicU32::new(0);
            let stop = || asked.fetch_add(1, Relaxed) >= checks;
            let bounds =
                engine.proof(Job::new(&stop).without_book()).bounds(&position, side, Goal::Value);
            assert!((bounds.least..=bounds.most).contains(&truth), "{position}: {bounds:?}");
            if bounds.exact().is_some() {
                break;
            }
            partly_proved += u32::from(bounds.most - bounds.least < 2 * position.in_play() as i32);
        }
    }
    assert!(partly_proved > 50, "only {partly_proved} proofs were stopped halfway");
}

#[test]
fn the_known_openings_with_the_book() {
    check_openings(Job::new(&|| false).threads(2), &[MANKALA_3, MANKALA_4]);
}

#[test]
fn south_is_proved_to_win_the_standard_game_by_8() {
    let engine = Engine::new(None, 4 << 30);
    let mut proof = engine.proof(Job::new(&|| false).without_book().threads(2));
    assert_eq!(
        proof.bounds(&Position::standard(Rules::MANKALA), Side::South, Goal::Value).exact(),
        Some(8)
    );
    assert!(proof.nodes() > 1_000_000, "it was looked up");
}

/// Irving, Donkers and Uiterwijk, "Solving Kalah" (2000), table 9.
fn check_the_published_values(job: Job) {
    let engine = Engine::new(None, 4 << 30);
    for (stones, value) in (1..).zip([2, 10, 2, 10]) {
        let start = Position::start(Rules::KALAH_EMPTY, 6, stones).unwrap();
        assert_eq!(engine.proof(job).bounds(&start, Side::South, Goal::Value).exact(), Some(value));
    }
}

#[test]
fn the_published_values() {
    check_the_published_values(Job::new(&|| false).threads(2));
}

#[test]
#[ignore = "takes minutes; run it with --release after a change to the engine"]
fn everything_in_every_way() {
    let plain = Job::new(&|| false).without_book();
    for job in [
        plain,
        plain.threads(2),
        plain.with_vectors(Vectors::None),
        plain.threads(2).with_vectors(Vectors::None),
    ] {
        check_rows(job, u16::MAX);
        check_openings(job, &[MANKALA_3, MANKALA_4, KALAH_4]);
        check_the_published_values(job);
    }
}

/// One engine answers them all, so what it kept under one rule set would show under another.
#[test]
fn every_combination_of_house_rules() {
    let engine = Engine::default();
    let rows: Vec<_> = rows_of(include_str!("cases/house-values.tsv")).collect();
    assert_eq!(rows.len(), 2 * 192);
    for (position, values) in rows {
        let found = every_pit(&engine, Job::new(&|| false), &position);
        assert_eq!(found, values, "{} {position}", position.rules());
    }
}

#[test]
fn large_avalanche_positions() {
    let engine = Engine::default();
    for line in include_str!("cases/avalanche.tsv").lines().skip(1) {
        let (position, value) = line.split_once('\t').unwrap();
        let position = Position::parse(Rules::AVALANCHE, position).unwrap();
        let found = engine.solve(&position, Job::new(&|| false).threads(2)).value;
        assert_eq!(found.exact(), value.parse().ok(), "{position}");
    }
}

#[test]
fn the_known_values_of_shorter_and_longer_boards() {
    let engine = Engine::new(None, 4 << 30);
    for (pits, stones, value) in [(5, 5, 2), (7, 3, 4)] {
        let start = Position::start(Rules::KALAH_EMPTY, pits, stones).unwrap();
        assert_eq!(engine.solve(&start, Job::new(&|| false).threads(2)).value.exact(), Some(value));
    }
}
