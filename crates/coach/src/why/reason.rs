//! Finds the part of an account that matters, and what in the two lines brings it about.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use mankala_rules::{Hole, Played, Side};

use super::facts::{Fact, Kind, Scene, When};
use super::line::{Account, Line, Step};

/// What happens by this turn, the opponent's second, can be seen coming. It goes before any larger
/// part of the account.
const LAST_NEAR_TURN: usize = 3;
/// A capture at the same pit in the other line, no more turns later than this, is the same capture.
const SAME_CAPTURE_TURNS: usize = 4;

pub(super) struct Reason {
    pub(super) kind: Kind,
    pub(super) stones: i32,
    pub(super) played: Scene,
    pub(super) better: Scene,
}

pub(super) fn find(played: &Line, best: &Line, account: Account) -> Reason {
    let lines = Lines { played, best, own: played.mover, other: played.mover.opponent(), account };
    let loss = account.loss();
    let mut singles = lines.single_events();
    singles.retain(|(_, reason)| 2 * reason.stones >= loss);
    singles.sort_by_key(|(turn, _)| *turn);
    let reason = if singles.first().is_some_and(|(turn, _)| *turn <= LAST_NEAR_TURN) {
        Some(singles.remove(0).1)
    } else {
        let events = singles.into_iter().map(|(_, reason)| reason).chain(lines.sweep());
        let largest = events.min_by_key(|reason| Reverse(reason.stones));
        largest.into_iter().chain(lines.totals()).find(|reason| 2 * reason.stones >= loss)
    };
    let mut reason = reason.unwrap_or_else(|| lines.several());
    reason.stones = reason.stones.min(loss);
    // Where both halves are far off, an extra move is the one thing that a beginner can see and use.
    let is_far_off =
        |line: &Line, scene: &Scene| line.steps[scene.pits.len() - 1].when() == When::Late;
    let has_extra_move = |line: &Line| line.first().played.earns_extra_move();
    if is_far_off(played, &reason.played)
        && is_far_off(best, &reason.better)
        && has_extra_move(best)
        && !has_extra_move(played)
        && !matches!(reason.played.fact, Fact::CapturesInAll { .. } | Fact::ExtraMovesInAll { .. })
    {
        reason.better = lines.turn(best, 0);
    }
    reason
}

/// The two lines that are compared.
pub(super) struct Lines<'a> {
    pub(super) played: &'a Line,
    pub(super) best: &'a Line,
    /// The mover.
    pub(super) own: Side,
    pub(super) other: Side,
    pub(super) account: Account,
}

impl Lines<'_> {
    /// Captures and runs of extra moves, each with its turn.
    fn single_events(&self) -> Vec<(usize, Reason)> {
        let missed =
            self.best.moves_of(self.own).filter_map(|it| Some((it.turn, self.missed_capture(it)?)));
        let allowed = self
            .played
            .moves_of(self.other)
            .filter_map(|it| Some((it.turn, self.allowed_capture(it)?)));
        let runs = [(0, self.missed_run()), (1, self.allowed_run()), (1, self.first_round())];
        missed
            .chain(allowed)
            .chain(runs.into_iter().filter_map(|(turn, run)| Some((turn, run?))))
            .collect()
    }

    fn missed_capture(&self, capture: &Step) -> Option<Reason> {
        let (pit, stones, when) = (capture.prey()?, capture.played.captured(), capture.when());
        let more = beyond_twin(capture, twin_of(capture, self.played))?;
        let prey = Hole::Pit(self.other, pit);
        Some(Reason {
            kind: Kind::MissedCapture,
            stones: more.min(self.account.captured),
            played: self.played.scene(
                self.played.end_of_turn(capture.turn + 1),
                Fact::MissesCapture { stones, when },
                vec![prey],
            ),
            better: self.best.scene(
                capture,
                Fact::Captures { pit, stones, when },
                vec![prey, Hole::Store(self.own)],
            ),
        })
    }

    fn allowed_capture(&self, capture: &Step) -> Option<Reason> {
        let (pit, stones, when) = (capture.prey()?, capture.played.captured(), capture.when());
        let twin = twin_of(capture, self.best);
        let guards = match twin {
            None if when == When::NextTurn && self.best.first().played.pit == pit => Fact::Escapes,
            _ => Fact::Guards { pit, stones: twin.map_or(0, |twin| twin.played.captured()) },
        };
        let prey = Hole::Pit(self.own, pit);
        Some(Reason {
            kind: Kind::AllowedCapture,
            stones: beyond_twin(capture, twin)?.min(self.account.conceded),
            played: self.played.scene(
                capture,
                Fact::Concedes { pit, stones, when },
                vec![prey, Hole::Store(self.other)],
            ),
            better: self.best.scene(
                twin.unwrap_or(self.best.end_of_turn(capture.turn)),
                guards,
                vec![prey],
            ),
        })
    }

    fn missed_run(&self) -> Option<Reason> {
        let [fewer, more] = [self.played, self.best].map(|line| line.in_turn(0, extra_moves));
        let mut played = self.turn(self.played, 0);
        if fewer == 0 {
            played.fact =
                Fact::MissesRun { extra_moves: more, stones: self.best.in_turn(0, banked) };
        }
        (more > fewer).then(|| Reason {
            kind: if fewer > 0 { Kind::WrongOrder } else { Kind::MissedExtraMove },
            stones: self.lasting_gain(0..=0),
            played,
            better: self.turn(self.best, 0),
        })
    }

    fn allowed_run(&self) -> Option<Reason> {
        let [more, fewer] = [self.played, self.best].map(|line| line.in_turn(1, extra_moves));
        (more > fewer && self.best.end_of_turn(1).turn == 1).then(|| Reason {
            kind: Kind::AllowedExtraMove,
            stones: self.lasting_gain(1..=1),
            played: self.turn(self.played, 1),
            better: self.turn(self.best, 1),
        })
    }

    /// A turn with a capture or a run is missed, and the opponent gets one in its place.
    fn first_round(&self) -> Option<Reason> {
        let (played, better) = (self.turn(self.played, 1), self.turn(self.best, 0));
        let kind = match (better.fact, played.fact) {
            (_, Fact::TheirTurn { extra_moves: 0, .. })
            | (Fact::OwnTurn { extra_moves: 0, .. }, _) => return None,
            (Fact::Captures { .. }, _) => Kind::MissedCapture,
            _ => Kind::MissedExtraMove,
        };
        let is_both = self.gain(0) > 0 && self.gain(1) > 0;
        is_both.then(|| Reason { kind, stones: self.lasting_gain(0..=1), played, better })
    }

    /// The mover's first turn in a line, or the opponent's reply.
    fn turn(&self, line: &Line, turn: usize) -> Scene {
        let (last, is_own) = (line.end_of_turn(turn), turn == 0);
        let (extra_moves, stones) = (line.in_turn(turn, extra_moves), line.in_turn(turn, banked));
        let (side, victim) = if is_own { (self.own, self.other) } else { (self.other, self.own) };
        let prey = last.prey().filter(|_| last.turn == turn);
        let (captured, when) = (last.played.captured(), last.when());
        let fact = match (prey.filter(|_| extra_moves == 0 && captured > 1), is_own) {
            (Some(pit), true) => Fact::Captures { pit, stones: captured, when },
            (Some(pit), false) => Fact::Concedes { pit, stones: captured, when },
            (None, true) => Fact::OwnTurn { extra_moves, stones },
            (None, false) => Fact::TheirTurn { extra_moves, stones },
        };
        let marked = prey.map(|pit| Hole::Pit(victim, pit)).into_iter().chain([Hole::Store(side)]);
        line.scene(last, fact, marked.collect())
    }

    /// What the best line gains on the played one in that turn, short of a sweep.
    fn gain(&self, turn: usize) -> i32 {
        let [played, best] =
            [self.played, self.best].map(|line| i32::from(line.in_turn(turn, banked)));
        if turn.is_multiple_of(2) { best - played } else { played - best }
    }

    /// The gain in those turns, or nothing if most of it is made up within the next turn of each
    /// player and stays so: a run that is only put off is no loss.
    fn lasting_gain(&self, turns: RangeInclusive<usize>) -> i32 {
        let soon: i32 = (0..=turns.end() + 2).map(|turn| self.gain(turn)).sum();
        let before_the_sweep = self.account.loss() - self.account.swept;
        let gain = turns.map(|turn| self.gain(turn)).sum();
        if 2 * soon.max(before_the_sweep) >= gain { gain } else { 0 }
    }

    /// Things of one sort that add up over the rest of the game, the largest first.
    fn totals(&self) -> Vec<Reason> {
        let whole = |kind, stones, side, fact: &dyn Fn(&Line) -> Fact| {
            let [played, better] = [self.played, self.best]
                .map(|line| line.scene(line.last(), fact(line), vec![Hole::Store(side)]));
            Reason { kind, stones, played, better }
        };
        let captures = |side| {
            move |line: &Line| Fact::CapturesInAll {
                is_own: side == self.own,
                stones: line.total(side, Played::captured),
            }
        };
        let extra = |line: &Line| [self.own, self.other].map(|side| line.total(side, extra_moves));
        let [played, best] = [self.played, self.best].map(|line| extra(line).map(i32::from));
        let (missed, allowed) = (best[0] - played[0], played[1] - best[1]);
        let (kind, side) = if missed >= allowed {
            (Kind::MissedExtraMove, self.own)
        } else {
            (Kind::AllowedExtraMove, self.other)
        };
        let mut totals = vec![
            whole(Kind::MissedCapture, self.account.captured, self.own, &captures(self.own)),
            whole(Kind::AllowedCapture, self.account.conceded, self.other, &captures(self.other)),
            whole(kind, self.account.sown.min(missed + allowed), side, &|line| {
                let [own, theirs] = extra(line);
                Fact::ExtraMovesInAll { own, theirs }
            }),
        ];
        totals.sort_by_key(|reason| Reverse(reason.stones));
        totals
    }

    fn several(&self) -> Reason {
        let whole = |line: &Line, fact| line.scene(line.last(), fact, Vec::new());
        Reason {
            kind: Kind::Several,
            stones: 0,
            played: whole(self.played, Fact::Several(self.account)),
            better: whole(self.best, Fact::Gains { stones: self.account.loss() }),
        }
    }
}

/// The largest capture of the same pit in the other line, at about that time.
fn twin_of<'a>(capture: &Step, other_line: &'a Line) -> Option<&'a Step> {
    let timely = other_line
        .moves_of(capture.played.side)
        .filter(|it| it.turn.abs_diff(capture.turn) <= SAME_CAPTURE_TURNS);
    timely.filter(|it| it.prey() == capture.prey()).max_by_key(|it| it.played.captured())
}

/// How much more a capture takes than its twin. `None` unless that is most of it, and worth a name.
fn beyond_twin(capture: &Step, twin: Option<&Step>) -> Option<i32> {
    let (stones, anyway) = (capture.played.captured(), twin.map_or(0, |it| it.played.captured()));
    (stones > 1 && stones > 2 * anyway).then(|| i32::from(stones - anyway))
}

fn extra_moves(played: &Played) -> u16 {
    played.earns_extra_move().into()
}

/// By sowing and by capture.
fn banked(played: &Played) -> u16 {
    played.sown_home() + played.captured()
}
