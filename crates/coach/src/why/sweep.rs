//! What makes one line's last sweep better than the other's: piles, feeding, and who runs out.

use mankala_rules::{Event, Hole, Pit, Played, Side};

use super::facts::{Fact, Kind, Pressure, Scene, Sweep, When};
use super::line::{Line, Step};
use super::reason::{Lines, Reason};

/// Stones that are fed to a row explain nothing that comes after this turn.
const LAST_FED_TURN: usize = 10;
/// With fewer stones, a pit is no pile. Nor is a far-off sweep a reason for less.
const LEAST_PILE: u16 = 4;

/// A kind, with what it says of the played line and of the best.
type Cause = (Kind, Scene, Scene);

/// A pile on the board that one line keeps for the sweep, and the other does not.
struct Hoard<'a> {
    pit: Pit,
    /// Those that it has now.
    stones: u16,
    /// The move that takes it away.
    loss: &'a Step,
    kept: Scene,
    lost: Scene,
}

impl Hoard<'_> {
    fn is_sown_for_want_of_a_move(&self) -> bool {
        matches!(self.lost.fact, Fact::SowsPile { pressure: Pressure::NoWaitingMove, .. })
    }
}

impl Lines<'_> {
    /// What the sweep accounts for, by its plainest cause.
    pub(super) fn sweep(&self) -> Option<Reason> {
        let (kind, played, better) = (self.fed_waiting_moves())
            .or_else(|| self.broken_pile())
            .or_else(|| self.fed_empty_row())
            .or_else(|| self.lost_pile())
            .or_else(|| self.allowed_pile())
            .or_else(|| self.running_out())?;
        Some(Reason { kind, stones: self.account.swept, played, better })
    }

    /// The largest of an owner's.
    fn hoard<'a>(&self, owner: Side, keeping: &Line, losing: &'a Line) -> Option<Hoard<'a>> {
        let is_own = owner == self.own;
        let swept = match (keeping.sweep(), is_own) {
            (Sweep::Own(stones), true) | (Sweep::Theirs(stones), false) => stones,
            _ => return None,
        };
        let row = (1..).zip(keeping.first().before.row(owner).iter().copied());
        let kept = row.filter(|&(pit, stones)| {
            stones >= LEAST_PILE && keeping.emptying(owner, pit).is_none()
        });
        let lost = kept.filter_map(|(pit, stones)| {
            let loss = losing.emptying(owner, pit)?;
            Some((pit, stones, loss, self.fate(owner, pit, loss)?))
        });
        let (pit, stones, loss, fate) = lost.max_by_key(|&(_, stones, ..)| stones)?;
        let marked = vec![Hole::Pit(owner, pit)];
        let kept =
            keeping.scene_to_sweep(Fact::KeepsPile { is_own, pit, stones: swept }, marked.clone());
        Some(Hoard { pit, stones, loss, kept, lost: losing.scene(loss, fate, marked) })
    }

    /// What the move that empties a pile does to it. `None` if it is only picked up by a relay, or
    /// all its stones stay on their side.
    fn fate(&self, owner: Side, pit: Pit, loss: &Step) -> Option<Fact> {
        let (is_own, given) = (owner == self.own, loss.played.given());
        let (stones, when) = (loss.played.captured(), loss.when());
        if (loss.played.side, loss.played.pit) == (owner, pit) {
            (given > 0).then(|| Fact::SowsPile { is_own, pit, given, pressure: loss.pressure() })
        } else if loss.played.side == owner || loss.prey() != Some(pit) {
            None
        } else if is_own {
            Some(Fact::Concedes { pit, stones, when })
        } else {
            Some(Fact::Captures { pit, stones, when })
        }
    }

    /// The opponent would have had to sow a pile.
    fn fed_waiting_moves(&self) -> Option<Cause> {
        let hoard = self.hoard(self.other, self.played, self.best);
        let hoard = hoard.filter(Hoard::is_sown_for_want_of_a_move)?;
        self.feeding(hoard.loss, hoard.lost)
    }

    /// The opponent would have run out.
    fn fed_empty_row(&self) -> Option<Cause> {
        matches!(self.best.sweep(), Sweep::Own(_))
            .then(|| self.feeding(self.best.last(), ending(self.best)))?
    }

    /// The worse move as one that saves the opponent from the best line's `moment`.
    fn feeding(&self, moment: &Step, better: Scene) -> Option<Cause> {
        let stones = self.played.first().played.given();
        let is_fed =
            stones > 2 * self.best.in_turn(0, Played::given) && moment.turn <= LAST_FED_TURN;
        let fact = Fact::Feeds { stones, sweep: self.played.sweep() };
        is_fed
            .then(|| (Kind::FedOpponent, self.played.scene_to_sweep(fact, self.fed_pits()), better))
    }

    /// Those of the opponent's that the worse move drops stones in.
    fn fed_pits(&self) -> Vec<Hole> {
        let Step { before, played, .. } = self.played.first();
        let row = (1..=before.pits()).map(|pit| Hole::Pit(self.other, pit));
        row.filter(|&hole| played.events.contains(&Event::Dropped(hole))).collect()
    }

    fn broken_pile(&self) -> Option<Cause> {
        let Hoard { pit, stones, loss, kept, .. } = self.hoard(self.own, self.best, self.played)?;
        let fact = Fact::BreaksPile { stones, given: loss.played.given() };
        let marked = [vec![Hole::Pit(self.own, pit)], self.fed_pits()].concat();
        (loss.ply == 0).then(|| (Kind::BrokeHoard, self.played.scene(loss, fact, marked), kept))
    }

    fn lost_pile(&self) -> Option<Cause> {
        let hoard = self.hoard(self.own, self.best, self.played)?;
        let kind =
            if hoard.is_sown_for_want_of_a_move() { Kind::NoWaitingMove } else { Kind::BrokeHoard };
        Some((kind, hoard.lost, hoard.kept))
    }

    fn allowed_pile(&self) -> Option<Cause> {
        let Hoard { kept, lost, .. } = self.hoard(self.other, self.played, self.best)?;
        Some((Kind::AllowedHoard, kept, lost))
    }

    fn running_out(&self) -> Option<Cause> {
        let kind = match (self.played.sweep(), self.best.sweep()) {
            (Sweep::Theirs(lost), best) if i32::from(lost) >= best.lead() => Kind::EmptiedRow,
            (_, Sweep::Own(_)) => Kind::MissedStarving,
            _ => Kind::Ending,
        };
        let is_far_off =
            [self.played, self.best].iter().all(|line| line.last().when() == When::Late);
        let is_telling = !is_far_off || self.account.swept >= LEAST_PILE.into();
        is_telling.then(|| (kind, ending(self.played), ending(self.best)))
    }
}

/// A whole line, with the pits marked that are swept at its end.
fn ending(line: &Line) -> Scene {
    let (last, sweep) = (line.last(), line.sweep());
    let holder = match sweep {
        Sweep::Own(_) => Some(line.mover),
        Sweep::Theirs(_) => Some(line.mover.opponent()),
        Sweep::Other { .. } => None,
    };
    let held = |side| {
        (1..)
            .zip(last.before.row(side))
            .filter(|&(_, &stones)| stones > 0)
            .map(move |(pit, _)| Hole::Pit(side, pit))
    };
    let fact = Fact::Ends { sweep, when: last.when().max(When::ThisTurn) };
    line.scene_to_sweep(fact, holder.into_iter().flat_map(held).collect())
}
