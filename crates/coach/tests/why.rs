//! Accounts and reasons, checked against the solver and the plain rules.

use std::collections::HashSet;

use mankala_coach::{Fact, Kind, Pressure, Scene, Sweep, Thinker, Why, choose_at_random};
use mankala_engine::{Engine, Goal, Job};
use mankala_rules::{Event, Hole, Pit, Played, Position, Rules, Side};

fn why(engine: &Engine, position: &Position, pit: Pit) -> Option<Why> {
    let thinker = Thinker::new(engine, Job::new(&|| false), &Default::default);
    thinker.why(position, Some(pit), &[]).unwrap()
}

/// Each move with the position before it.
fn replay(start: &Position, pits: &[Pit]) -> Vec<(Position, Played)> {
    let mut position = *start;
    pits.iter().map(|&pit| (position, position.play(pit).unwrap())).collect()
}

/// Every mistake that can be made late in a random game.
fn mistakes(engine: &Engine, start: Position, most_stones: u16, seed: u64) -> Vec<(Position, Why)> {
    let game =
        std::iter::successors(Some(start), |it| it.after(choose_at_random(it, seed)?.pit).ok());
    let late: Vec<_> = game.filter(|it| it.in_play() <= most_stones).collect();
    let moves = late.iter().flat_map(|position| position.legal().map(move |pit| (*position, pit)));
    moves.filter_map(|(position, pit)| Some((position, why(engine, &position, pit)?))).collect()
}

/// Sown, captured, conceded and swept, for one player.
fn items(start: &Position, pits: &[Pit], mover: Side) -> [i32; 4] {
    let mut items = [0; 4];
    let sign = |side| if side == mover { 1 } else { -1 };
    for (_, played) in replay(start, pits) {
        for event in played.events {
            match event {
                Event::Dropped(Hole::Store(side)) => items[0] += sign(side),
                Event::Captured { stones, .. } => {
                    items[1 + usize::from(played.side != mover)] +=
                        sign(played.side) * i32::from(stones)
                }
                Event::Swept { taker, stones, .. } => items[3] += sign(taker) * i32::from(stones),
                _ => {}
            }
        }
    }
    items
}

/// Whether playing the scene shows what its fact says.
fn is_true(start: &Position, Scene { pits, fact, .. }: &Scene) -> bool {
    let (own, moves) = (start.to_move().unwrap(), replay(start, pits));
    let owner = |is_own| if is_own { own } else { own.opponent() };
    let ((before, last), first) = (moves.last().unwrap(), &moves[0].1);
    let of =
        |side| moves.iter().map(|(_, played)| played).filter(move |played| played.side == side);
    let extra = |side| of(side).filter(|played| played.earns_extra_move()).count() as u16;
    let banked = |side| of(side).map(|played| played.sown_home() + played.captured()).sum::<u16>();
    let captures = |side, pit, stones| {
        let is_it = |event: &Event| matches!(*event, Event::Captured { opposite, stones: taken, .. } if (opposite, taken) == (pit, stones));
        last.side == side && last.events.iter().any(is_it)
    };
    let sweeps = |sweep| {
        let shares = match sweep {
            Sweep::Own(stones) => [stones, 0],
            Sweep::Theirs(stones) => [0, stones],
            Sweep::Other { own, theirs } => [own, theirs],
        };
        [own, own.opponent()].map(|side| last.swept_to(side)) == shares
    };
    match *fact {
        Fact::OwnTurn { extra_moves, stones } => (extra(own), banked(own)) == (extra_moves, stones),
        Fact::TheirTurn { extra_moves, stones } => {
            (extra(own.opponent()), banked(own.opponent())) == (extra_moves, stones)
        }
        Fact::MissesRun { .. } => !first.earns_extra_move(),
        Fact::Captures { pit, stones, .. } => captures(own, pit, stones),
        Fact::Concedes { pit, stones, .. } => captures(own.opponent(), pit, stones),
        Fact::Guards { pit, stones } => stones == 0 || captures(own.opponent(), pit, stones),
        Fact::CapturesInAll { is_own, stones } => {
            of(owner(is_own)).map(Played::captured).sum::<u16>() == stones
        }
        Fact::ExtraMovesInAll { own: mine, theirs } => {
            (extra(own), extra(own.opponent())) == (mine, theirs)
        }
        Fact::Feeds { stones, sweep } => first.given() == stones && stones > 0 && sweeps(sweep),
        Fact::BreaksPile { stones, given } => {
            start.row(own)[usize::from(first.pit) - 1] == stones && first.given() == given
        }
        Fact::KeepsPile { is_own, pit, stones } => {
            let [now, then] = [start, before].map(|it| it.row(owner(is_own))[usize::from(pit) - 1]);
            (4..=then).contains(&now) && last.swept_to(owner(is_own)) == stones
        }
        Fact::SowsPile { is_own, pit, given, pressure } => {
            let is_forced = before.plays().all(|played| played.given() > 0);
            (last.side, last.pit, last.given()) == (owner(is_own), pit, given)
                && is_forced == (pressure == Pressure::NoWaitingMove)
        }
        Fact::Ends { sweep, .. } => sweeps(sweep),
        Fact::MissesCapture { .. } | Fact::Escapes | Fact::Several(_) | Fact::Gains { .. } => true,
    }
}

fn check(engine: &Engine, position: &Position, why: &Why) {
    let (mover, mut proof) = (position.to_move().unwrap(), engine.proof(Job::new(&|| false)));
    let mut value = |it: &Position| proof.bounds(it, mover, Goal::Value).exact().unwrap();
    assert_eq!(value(position), why.best_value);
    let lines =
        [(&why.played_line, &why.played, why.value), (&why.best_line, &why.better, why.best_value)];
    for (line, scene, lead) in lines {
        let end = line.iter().fold(*position, |before, &pit| {
            let after = before.after(pit).unwrap();
            assert_eq!(value(&after), lead, "{position} {line:?}");
            after
        });
        assert_eq!(end.to_move(), None);
        assert!(
            line.starts_with(&scene.pits) && is_true(position, scene),
            "{position:?} {scene:?}"
        );
    }
    let [played, best] =
        [&why.played_line, &why.best_line].map(|line| items(position, line, mover));
    let account = [why.account.sown, why.account.captured, why.account.conceded, why.account.swept];
    assert_eq!(account, std::array::from_fn(|item| best[item] - played[item]));
    assert_eq!(why.loss(), why.best_value - why.value);
    assert!(
        why.stones <= why.loss() && (why.kind == Kind::Several) == (2 * why.stones < why.loss())
    );
}

#[test]
fn under_every_rule_set_the_account_is_exact_and_the_reason_true() {
    let mut checked = 0;
    for (seed, rules) in (0..).zip(Rules::combinations()) {
        let engine = Engine::default();
        for (position, why) in mistakes(&engine, Position::start(rules, 4, 3).unwrap(), 13, seed) {
            check(&engine, &position, &why);
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn every_kind_comes_up_and_a_position_always_gets_the_same_account() {
    let (engine, mut kinds) = (Engine::default(), HashSet::new());
    let all =
        (0..40).flat_map(|seed| mistakes(&engine, Position::standard(Rules::MANKALA), 24, seed));
    let other = Engine::default();
    for (position, found) in all {
        check(&engine, &position, &found);
        if kinds.insert(found.kind) {
            other.forget_proofs();
            assert_eq!(why(&other, &position, found.played_line[0]), Some(found));
        }
    }
    // The plain `ending` needs other rules.
    kinds.insert(Kind::Ending);
    assert_eq!(kinds.len(), Kind::ALL.len(), "{kinds:?}");
}

#[test]
fn the_reason_is_the_cause_and_not_a_small_thing_beside_it() {
    let engine = Engine::default();
    for (position, pit, kind, stones) in [
        ("0,1,0,9,8,0/0,0,0,1,9,8 9 3 S", 5, Kind::FedOpponent, 28),
        ("4,0,0,3,1,0/4,3,3,0,0,3 13 14 S", 1, Kind::MissedExtraMove, 8),
        ("1,7,1,1,4,0/0,0,0,9,2,1 10 12 S", 5, Kind::FedOpponent, 16),
        ("2,6,1,0,1,2/2,2,0,1,0,1 17 13 S", 3, Kind::AllowedCapture, 6),
    ] {
        let found = why(&engine, &Position::parse(Rules::MANKALA, position).unwrap(), pit).unwrap();
        assert_eq!((found.kind, found.stones), (kind, stones), "{position}");
    }
}
