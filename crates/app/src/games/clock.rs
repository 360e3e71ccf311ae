//! A game's clock. Times are in milliseconds, and moments in Unix milliseconds.
//!
//! It holds what each [decision](Game::deciders) gained or cost, and not a sum for each side. So a
//! swap of sides needs nothing, and a take-back only forgets the last ones.

use mankala_rules::{Event, Game, Played, Reason, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Refusal, Result, wire};

const MOST_SECONDS: u32 = 3 * 60 * 60;
const MOST_INCREMENT: u32 = 180;
/// In a room, the time for each move until both have made one,
const FIRST_MOVES_LIMIT: i64 = 45_000;
/// and for each later move if there is no time control.
const IDLE_LIMIT: i64 = 180_000;
/// How long a player has to come back after the host was down.
const GRACE: i64 = 30_000;
/// For a change to reach the pages.
const DELIVERY: i64 = 200;

/// The time that each player has.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct TimeControl {
    /// For the whole game.
    #[schema(minimum = 1, maximum = 10800)]
    pub(super) seconds: u32,
    /// The seconds added after each whole turn.
    #[schema(maximum = 180)]
    #[serde(default)]
    pub(super) increment: u32,
}

impl TimeControl {
    pub(crate) fn checked(self) -> Result<Self> {
        let fits = (1..=MOST_SECONDS).contains(&self.seconds) && self.increment <= MOST_INCREMENT;
        fits.then_some(self).ok_or(Refusal::BadField("clock".into()))
    }
}

/// It is stored as JSON, so its fields are part of the schema.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Clock {
    pub(super) control: Option<TimeControl>,
    /// Whether a player who does not move forfeits, while the time control does not run.
    pub(super) forfeits_idlers: bool,
    /// For each decision, its increment less the time that it took.
    gains: Vec<i64>,
    /// What the present decision took before `runs_from`.
    thought: i64,
    /// When the last move has been shown.
    runs_from: i64,
    /// After the host was down: until when those who began as South, and as North, are awaited.
    awaited_until: [Option<i64>; 2],
}

/// A time control, and what is left of it.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClockView {
    #[serde(flatten)]
    control: TimeControl,
    /// The milliseconds that South has left.
    south: i64,
    north: i64,
    /// Whose time goes down; `null` until each has moved, and after the end.
    running: Option<wire::Side>,
    /// The milliseconds until it does: the last move is being shown, or the player is awaited.
    starts_in: i64,
}

/// The index of whoever plays that side now.
fn person(game: &Game, side: Side) -> usize {
    side as usize ^ usize::from(game.is_swapped())
}

fn have_both_moved(game: &Game) -> bool {
    let deciders = game.deciders();
    Side::BOTH.iter().all(|side| deciders.contains(side))
}

/// How long the page takes to act a move out at its usual speed: see `web/board/sowing.js`.
fn showing_time(played: &Played) -> i64 {
    let step = (5000 / played.events.len() as i64).min(230);
    let time = |event: &Event| match event {
        Event::Lifted { .. } | Event::Dropped(_) => step,
        Event::PassedOver(_) if step < 30 => step,
        Event::PassedOver(_) => step + 650,
        Event::NothingOpposite { .. } | Event::Passed(_) => 650,
        Event::Captured { .. } => 1170,
        Event::ExtraMove | Event::Swept { .. } | Event::Ended(_) => 0,
    };
    played.events.iter().map(time).sum()
}

impl Clock {
    pub(super) fn in_room(control: Option<TimeControl>, now: i64) -> Self {
        Self { control, forfeits_idlers: true, runs_from: now, ..Self::default() }
    }

    /// The time control, once it runs.
    fn running(&self, game: &Game) -> Option<TimeControl> {
        self.control.filter(|_| have_both_moved(game))
    }

    /// From when the player to move is charged.
    fn start(&self, game: &Game) -> Option<i64> {
        let awaited_until = self.awaited_until[person(game, game.to_move()?)];
        Some(self.runs_from.max(awaited_until.unwrap_or(0)))
    }

    /// What the present decision has taken.
    fn elapsed(&self, game: &Game, now: i64) -> i64 {
        self.thought + self.start(game).map_or(0, |start| (now - start).max(0))
    }

    /// What a player had when the present decision began.
    fn bank(&self, control: TimeControl, game: &Game, side: Side) -> i64 {
        let own = game.deciders().into_iter().zip(&self.gains).filter(|&(by, _)| by == side);
        1000 * i64::from(control.seconds) + own.map(|(_, gain)| gain).sum::<i64>()
    }

    /// When the player to move loses, and how.
    pub(super) fn deadline(&self, game: &Game) -> Option<(i64, Reason)> {
        let (allowed, reason) = match self.running(game) {
            Some(control) => (self.bank(control, game, game.to_move()?), Reason::Time),
            None if !self.forfeits_idlers => return None,
            None if have_both_moved(game) => (IDLE_LIMIT, Reason::Forfeit),
            None => (FIRST_MOVES_LIMIT, Reason::Forfeit),
        };
        Some((self.start(game)? + allowed - self.thought, reason))
    }

    /// Follows any change to the game.
    pub(super) fn press(&mut self, before: &Game, game: &Game, now: i64) {
        let elapsed = self.elapsed(before, now);
        let (earlier, count) = (before.deciders(), game.deciders().len());
        if count > earlier.len() {
            let (mover, played) = (before.to_move(), game.played(before.moves().len()));
            let ends_turn = !played.as_ref().is_some_and(Played::earns_extra_move);
            let gain = |it: TimeControl| 1000 * i64::from(it.increment * u32::from(ends_turn));
            self.gains.push(self.running(before).map_or(0, |control| gain(control) - elapsed));
            mover.inspect(|&side| self.awaited_until[person(before, side)] = None);
            // The opponent watches a whole turn, however soon its maker has cut each move short.
            let shown = if earlier.last().copied() == mover { self.runs_from } else { 0 };
            self.runs_from = shown.max(now + DELIVERY) + played.as_ref().map_or(0, showing_time);
            self.thought = 0;
        } else if count < earlier.len() || before.to_move().is_none() && game.to_move().is_some() {
            (self.thought, self.runs_from) = (0, now + DELIVERY);
        } else if game.to_move().is_none() {
            self.thought = elapsed;
        }
        self.gains.resize(count, 0);
    }

    /// Nothing is charged from when the host `stopped` until the player is back, or has had time to be.
    pub(super) fn resume(&mut self, game: &Game, stopped: i64, now: i64) {
        (self.thought, self.runs_from) = (self.elapsed(game, stopped), now);
        self.awaited_until = [Some(now + GRACE); 2];
    }

    pub(super) fn awaits(&self, game: &Game, side: Side, now: i64) -> bool {
        let until = self.awaited_until[person(game, side)];
        game.to_move().is_some() && until.is_some_and(|until| now < until)
    }

    pub(super) fn note_return(&mut self, game: &Game, side: Side, now: i64) {
        if self.awaits(game, side, now) {
            self.awaited_until[person(game, side)] = Some(now);
        }
    }

    pub(super) fn view(&self, game: &Game, now: i64) -> Option<ClockView> {
        let (control, has_begun) = (self.control?, have_both_moved(game));
        let flagged = game.outcome().filter(|outcome| outcome.reason == Reason::Time);
        let [south, north] = Side::BOTH.map(|side| {
            let is_charged = has_begun && game.position().to_move() == Some(side);
            let spent = if is_charged { self.elapsed(game, now) } else { 0 };
            let has_lost = flagged.is_some_and(|outcome| outcome.winner != Some(side));
            if has_lost { 0 } else { (self.bank(control, game, side) - spent).max(0) }
        });
        let running = game.to_move().filter(|_| has_begun).map(wire::Side::from);
        let starts_in = running.and(self.start(game)).map_or(0, |start| (start - now).max(0));
        Some(ClockView { control, south, north, running, starts_in })
    }

    pub(super) fn forfeits_in(&self, game: &Game, now: i64) -> Option<i64> {
        let (deadline, reason) = self.deadline(game)?;
        (reason == Reason::Forfeit).then_some((deadline - now).max(0))
    }
}
