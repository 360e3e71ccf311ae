//! Hints, warnings, reviews and puzzles, checked against the solver and the plain rules.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mankala_coach::{Level, Moment, OutOfTime, Puzzle, Thinker, Verdict};
use mankala_engine::{Engine, Goal, Job, Value};
use mankala_rules::{Game, Notation, Position, Rules, Side};

fn engine() -> Engine {
    Engine::new(None, 1 << 30)
}

fn patient(engine: &Engine) -> Thinker<'_> {
    Thinker::new(engine, Job::new(&|| false), &|| Duration::ZERO)
}

fn position(text: &str) -> Position {
    Position::parse(Rules::MANKALA, text).unwrap()
}

fn value(engine: &Engine, position: &Position, side: Side) -> i32 {
    engine.proof(Job::new(&|| false)).bounds(position, side, Goal::Value).exact().unwrap()
}

fn game(start: Position, seed: u64, engine: &Engine) -> Game {
    let mut game = Game::new(start);
    while let Some(choice) = Level::Easy.choose(game.position(), seed, &patient(engine)) {
        game.play(choice.pit).unwrap();
    }
    game
}

#[test]
fn a_hint_is_a_best_pit_and_is_explained_against_a_worse_one() {
    let engine = engine();
    for seed in 0..10 {
        let game = game(Position::standard(Rules::MANKALA), seed, &engine);
        for before in game.positions().iter().filter(|p| (1..=24).contains(&p.in_play())) {
            let (side, hint) = (before.to_move().unwrap(), patient(&engine).hint(before).unwrap());
            let worth = |pit| value(&engine, &before.after(pit).unwrap(), side);
            let best = before.legal().map(worth).max().unwrap();
            assert_eq!((hint.value, worth(hint.pit)), (Value::Exact(best), best));
            assert_eq!(hint.why.is_some(), before.legal().any(|pit| worth(pit) < best));
            if let Some(why) = hint.why {
                assert!(why.best_line[0] == hint.pit && worth(why.played_line[0]) < best);
            }
        }
    }
}

#[test]
fn a_hint_with_no_proof_gives_no_account() {
    let engine = engine();
    let stopped = Thinker::new(&engine, Job::new(&|| true), &|| Duration::ZERO);
    let start = Position::start(Rules::KALAH, 6, 5).unwrap();
    assert_eq!(stopped.hint(&start).unwrap().why, None);
    assert_eq!(stopped.why(&start, Some(1), &[]), Err(OutOfTime));
}

#[test]
fn a_story_has_at_most_three_moments_of_the_readers_own() {
    let engine = engine();
    let (mut finds, mut chances) = (0, 0);
    for seed in 0..12 {
        let game = game(Position::start(Rules::MANKALA, 6, 2).unwrap(), seed, &engine);
        let review = patient(&engine).review(&game, |_| {});
        for side in Side::BOTH {
            let story = review.story(side);
            let at_start = value(&engine, game.start(), side);
            assert_eq!(story.lost_from_start, (at_start < 0).then_some(-at_start));
            assert!(
                story.moments.len() <= 3 && story.moments.is_sorted_by_key(|it| it.reviewed.ply)
            );
            let own = review.moves.iter().filter(|it| it.side == side);
            let worst = own.max_by_key(|it| (it.verdict(), it.loss())).filter(|it| it.loss() >= 4);
            assert!(worst.is_none_or(|worst| story.opens_on == Some(worst.ply)));
            for Moment { reviewed, was_a_chance } in story.moments {
                assert_eq!((reviewed.side, reviewed.find.is_some()), (side, reviewed.loss() == 0));
                let before = game.positions()[reviewed.ply];
                let result = |position: &Position| value(&engine, position, side).signum();
                if reviewed.find.is_some() {
                    finds += 1;
                    let keeping =
                        before.successors().filter(|(_, next)| result(next) == result(&before));
                    assert!(keeping.count() == 1 && result(&before) >= 0);
                }
                if was_a_chance {
                    chances += 1;
                    assert!(
                        game.positions()[..reviewed.ply]
                            .iter()
                            .any(|it| result(it) < result(&before))
                    );
                }
            }
        }
    }
    assert!(finds > 0 && chances > 0);
}

#[test]
fn the_coach_warns_only_when_the_result_changes() {
    let engine = engine();
    let waiting = position("1,0,0,0,0,5/0,0,0,0,0,1 19 22 S");
    assert_eq!(patient(&engine).warning(&waiting, 1), None);
    let warning = patient(&engine).warning(&waiting, 6).unwrap();
    assert!(warning.was_winning && warning.value < 0 && warning.why.unwrap().played_line[0] == 6);
    let far_ahead = position("1,0,0,0,0,5/0,0,0,0,0,1 40 1 S");
    assert_eq!(patient(&engine).warning(&far_ahead, 6), None);
}

#[test]
fn the_move_that_finally_lost_is_a_turning_point() {
    let engine = engine();
    let moves = "3-2-3-6-6-1-4-4-6-4-6-3-3-5-5-5-6-2-3-4-6-5-6-1-4-6-1-5-3-6-2-6-4-6-1-1-5-2-6-5-6-4-6-3-5-4-6-3-6-5-6";
    let (moves, mut whole) = (
        Notation::Mankala.parse_moves(moves).unwrap(),
        Game::new(Position::standard(Rules::MANKALA)),
    );
    whole.play_all(Notation::Mankala, &moves).unwrap();
    // The early moves are slow to prove. Without them, five other changes of the result are left.
    let mut game = Game::new(whole.positions()[13]);
    game.play_all(Notation::Mankala, &moves[13..]).unwrap();
    let review = patient(&engine).review(&game, |_| {});
    let numbers: Vec<_> = review.turning_points().iter().map(|point| 14 + point.ply).collect();
    assert_eq!(numbers, [14, 18, 28, 29, 33]);
}

#[test]
fn a_review_starts_nothing_once_its_time_is_up() {
    let engine = engine();
    let game = game(Position::start(Rules::MANKALA, 16, 8).unwrap(), 1, &engine);
    let ticks = AtomicU64::new(0);
    let clock = || Duration::from_secs(ticks.fetch_add(1, Ordering::Relaxed));
    let thinker = Thinker::new(&engine, Job::new(&|| false), &clock).within(Duration::from_secs(1));
    assert_eq!(thinker.review(&game, |_| {}).moves.len(), game.moves().len());
    // A move's first estimate looks at the clock twice at most, and any proof would look again.
    assert!(ticks.into_inner() < 2 * game.moves().len() as u64 + 9);
}

#[test]
fn a_review_gives_every_pit_its_true_value() {
    let engine = engine();
    let game = game(Position::start(Rules::MANKALA, 6, 2).unwrap(), 3, &engine);
    let mut proved = Vec::new();
    let review =
        patient(&engine).review(&game, |news| proved.push(news.moves.iter().position(|m| m.exact)));
    assert_eq!(proved[..2], [None, Some(game.moves().len() - 1)]);
    for (reviewed, before) in review.moves.iter().zip(game.positions()) {
        let worth = |pit| value(&engine, &before.after(pit).unwrap(), reviewed.side);
        let best: Vec<_> =
            before.legal().filter(|&pit| worth(pit) == reviewed.best_value).collect();
        assert!(reviewed.exact && before.legal().all(|pit| worth(pit) <= reviewed.best_value));
        assert_eq!((reviewed.value, &reviewed.best), (worth(reviewed.pit), &best));
        assert_eq!(reviewed.why.is_some(), reviewed.verdict() != Verdict::Best);
    }
    // What each side gave away explains the whole distance from the start's value to the result.
    let [south, north] = Side::BOTH.map(|side| review.summary(side).stones_lost);
    assert_eq!(review.moves[0].best_value - south + north, game.position().lead(Side::South));
    assert!(!review.turning_points().is_empty() && review.summary(Side::South).exact);
}

#[test]
fn a_game_too_large_to_prove_gets_estimates() {
    let engine = engine();
    let game = game(Position::start(Rules::KALAH, 9, 6).unwrap(), 1, &engine);
    let ticks = AtomicU64::new(0);
    let clock = || Duration::from_millis(ticks.fetch_add(1, Ordering::Relaxed));
    let thinker = Thinker::new(&engine, Job::new(&|| false), &clock).within(Duration::from_secs(3));
    let review = thinker.review(&game, |_| {});
    assert_eq!(review.moves.len(), game.moves().len());
    assert!(!review.moves[0].exact && review.moves.last().unwrap().exact);
    assert!(!review.summary(Side::South).exact);
}

#[test]
fn puzzles_keep_their_promises() {
    let engine = engine();
    let make = |id, engine: &Engine| {
        Thinker::new(engine, Job::new(&|| false), &Default::default).puzzle(id).unwrap()
    };
    let puzzles: Vec<_> = (Puzzle::first_id(1)..).take(16).map(|id| make(id, &engine)).collect();
    assert_eq!(make(puzzles[5].id, &self::engine()), puzzles[5]);
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.theme).collect::<HashSet<_>>().len(), 7);
    assert!(puzzles.iter().map(Puzzle::grade).collect::<HashSet<_>>().len() >= 3);

    let mut greed_fails = 0;
    for Puzzle { position: start, solution, margin, .. } in puzzles {
        let player = start.to_move().unwrap();
        assert_eq!(margin, value(&engine, &start, player));
        let banked = |pit| start.after(pit).unwrap().store(player);
        greed_fails += usize::from(start.legal().any(|pit| banked(pit) > banked(solution[0])));
        assert!(start.legal().count() >= 3);
        let mut board = start;
        for pit in solution {
            let worth = |board: &Position| value(&engine, board, player);
            if board.to_move() == Some(player) {
                let winning = board.successors().filter(|(_, next)| worth(next) > 0);
                assert_eq!(winning.map(|(pit, _)| pit).collect::<Vec<_>>(), [pit], "{start}");
            } else {
                assert_eq!(worth(&board.after(pit).unwrap()), worth(&board), "{start}");
            }
            board.play(pit).unwrap();
        }
    }
    assert!(greed_fails >= 8);
}
