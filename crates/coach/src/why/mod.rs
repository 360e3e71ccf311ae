//! Why one move is worse than another.
//!
//! Every stone ends in a store by sowing, by a capture or in the last sweep. So both moves are
//! followed by best play to the end (`choosing`), the difference of the two lines is an exact
//! [`Account`] of the loss (`line`), and the part of it that matters is the reason (`reason`, and
//! `sweep` for what decides the last sweep).

mod choosing;
mod facts;
mod line;
mod reason;
mod sweep;

pub use facts::{Fact, Kind, Pressure, Scene, Sweep, When};
pub use line::Account;
use mankala_engine::{Goal, Proof, Scope, Search};
use mankala_rules::{Pit, Position};

use self::line::Line;
use crate::Thinker;

/// About as far as a person looks.
const GLANCE_NODES: u64 = 200;

/// Where the stones went. It depends on the position and the two moves alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The worse move, and best play after it to the end of the game.
    pub played_line: Vec<Pit>,
    /// The same for the better move.
    pub best_line: Vec<Pit>,
    /// The mover's final lead in the played line.
    pub value: i32,
    /// The mover's final lead in the best line.
    pub best_value: i32,
    /// It adds up to the difference of those.
    pub account: Account,
    /// The reason's name.
    pub kind: Kind,
    /// How much of the loss the reason accounts for: half or more, or nothing for [`Kind::Several`].
    pub stones: i32,
    /// What the reason says of the worse move.
    pub played: Scene,
    /// What it says of the better one.
    pub better: Scene,
}

impl Why {
    /// From two lines that are known to be best play. `None` unless both end the game, and the
    /// second ends better for the mover.
    pub fn of_lines(position: &Position, played_line: &[Pit], best_line: &[Pit]) -> Option<Self> {
        let (played, best) = (Line::new(position, played_line)?, Line::new(position, best_line)?);
        let account = Account::between(&played, &best);
        let reason = (account.loss() > 0).then(|| reason::find(&played, &best, account))?;
        Some(Self {
            played_line: played_line.to_vec(),
            best_line: best_line.to_vec(),
            value: played.final_lead(),
            best_value: best.final_lead(),
            account,
            kind: reason.kind,
            stones: reason.stones,
            played: reason.played,
            better: reason.better,
        })
    }

    /// The stones that the worse move gives up.
    pub fn loss(&self) -> i32 {
        self.account.loss()
    }
}

/// The time was up before a comparison was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

impl Thinker<'_> {
    /// Why `worse` is worse than the line that starts with `better`, or `None` if it is not. With no
    /// `worse`, it is the most tempting pit that is; with `better` empty, that is a best pit.
    pub fn why(
        &self,
        position: &Position,
        worse: Option<Pit>,
        better: &[Pit],
    ) -> Result<Option<Why>, OutOfTime> {
        let budget = self.begin();
        let stop = || budget.is_past(budget.proof_time());
        let why = compare(&mut self.engine.proof(budget.job.until(&stop)), position, worse, better);
        if why.is_none() && stop() { Err(OutOfTime) } else { Ok(why) }
    }
}

/// As [`Thinker::why`], within a proof that is under way. `None` too if that is stopped.
pub(crate) fn compare(
    proof: &mut Proof,
    position: &Position,
    worse: Option<Pit>,
    better: &[Pit],
) -> Option<Why> {
    let side = position.to_move()?;
    let reached = better.iter().try_fold(*position, |at, &pit| at.after(pit)).ok()?;
    let best_value = proof.bounds(&reached, side, Goal::Value).exact()?;
    for pit in worse.map_or_else(|| by_temptation(position), |pit| vec![pit]) {
        let after = position.after(pit).ok()?;
        if !proof.reaches(&after, side, best_value)? {
            let value = proof.bounds(&after, side, Goal::Value).exact()?;
            let starts = [(&[pit][..], value), (better, best_value)];
            let [played_line, best_line] = choosing::side_by_side(proof, position, starts)?;
            return Why::of_lines(position, &played_line, &best_line);
        }
    }
    None
}

/// The legal pits, the one that looks best at a glance first.
pub(crate) fn by_temptation(position: &Position) -> Vec<Pit> {
    let glance = Search::new(position, Scope::EveryPit).map(|it| it.run(GLANCE_NODES, &|| false));
    let mut pits = glance.map(|glance| glance.values()).unwrap_or_default();
    pits.sort_by(|a, b| b.1.stones().total_cmp(&a.1.stones()));
    pits.into_iter().map(|(pit, _)| pit).collect()
}
