//! A saved game against its clock: running out of time, and waiting while the host is down.

use mankala_rules::{Game, Reason};

use super::caller::Caller;
use super::clock::{Clock, TimeControl};
use super::saved::SavedGame;
use crate::environment::milliseconds;
use crate::{Context, Environment, Outcome, Refusal, Result};

/// As in PGN: `300+3`.
const TIME_CONTROL_TAG: &str = "TimeControl";

impl SavedGame {
    /// When the host should ask for [`FollowUp::CheckClock`](crate::FollowUp::CheckClock), in Unix
    /// microseconds.
    pub fn deadline(&self) -> Option<i64> {
        Some(1000 * self.clock.as_ref()?.deadline(self.game())?.0)
    }

    /// Whether the caller's time is held for them, as the host has been down.
    pub fn awaits_return_of(&self, caller: &Caller, environment: &dyn Environment) -> bool {
        let awaits = |clock: &Clock| {
            let now = milliseconds(environment);
            self.sides_of(caller).into_iter().any(|side| clock.awaits(self.game(), side, now))
        };
        self.clock.as_ref().is_some_and(awaits)
    }

    pub(super) fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref()?.control
    }

    pub(super) fn set_time_control(&mut self, control: Option<TimeControl>) {
        if let Some(TimeControl { seconds, increment }) = control {
            self.record.set_tag(TIME_CONTROL_TAG, &format!("{seconds}+{increment}"));
            self.clock.get_or_insert_default().control = control;
        }
    }

    pub(super) fn is_overdue(&self, environment: &dyn Environment) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= environment.now())
    }

    pub(super) fn press_clock(&mut self, before: &Game, environment: &dyn Environment) {
        if let Some(clock) = &mut self.clock {
            clock.press(before, self.record.game(), milliseconds(environment));
        }
    }

    /// As it would be had its clock been checked in time. It keeps its place in the list.
    pub(crate) fn settle_overdue(&mut self, environment: &dyn Environment) {
        if self.is_overdue(environment) && self.run_out().is_ok() {
            self.revision += 1;
        }
    }

    fn run_out(&mut self) -> Result<()> {
        let deadline = self.clock.as_ref().and_then(|clock| clock.deadline(self.game()));
        match deadline.zip(self.game().to_move()).ok_or(Refusal::GameOver)? {
            ((_, Reason::Time), loser) => self.advance(|game| game.lose_on_time(loser)),
            (_, loser) => self.advance(|game| game.forfeit(loser)),
        }
    }
}

pub(crate) fn check_clock(mut context: Context, id: &str) -> Result<Outcome> {
    let game = context.game(id)?;
    if !game.is_overdue(context.environment) {
        return Ok(Outcome::default());
    }
    game.revise(context.environment, SavedGame::run_out)
}

/// The revision stays, so that a move which waited for the host still counts.
pub(crate) fn resume_clock(mut context: Context, id: &str, stopped: i64) -> Result<Outcome> {
    let mut game = context.game(id)?;
    if let Some(clock) = &mut game.clock {
        clock.resume(game.record.game(), stopped / 1000, milliseconds(context.environment));
    }
    Ok(Outcome { games: vec![game], ..Outcome::default() })
}

pub(crate) fn note_return(mut context: Context, id: &str) -> Result<Outcome> {
    let mut game = context.game(id)?;
    for side in game.sides_of(context.caller) {
        if let Some(clock) = &mut game.clock {
            clock.note_return(game.record.game(), side, milliseconds(context.environment));
        }
    }
    Ok(Outcome { games: vec![game], ..Outcome::default() })
}
