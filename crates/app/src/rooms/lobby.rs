//! Games outside a tournament: a challenge to one person, or to anyone.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::people::PlayerState;
use super::room::{Editor, PlayerId, Room};
use crate::{Refusal, Result};

/// Whom a person would like to play.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wanted {
    Anyone,
    Player(PlayerId),
}

/// Whom to play. With no field, it withdraws the caller's challenge.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(crate) struct Wish {
    /// The `id` of a person to challenge, which accepts their own challenge.
    player: Option<usize>,
    /// Whether anyone will do.
    anyone: Option<bool>,
    /// The `id` of a person whose challenge to turn down.
    decline: Option<usize>,
}

impl Wish {
    pub(super) fn may_start_game(&self) -> bool {
        self.player.is_some() || self.anyone == Some(true)
    }
}

impl Room {
    pub(super) fn is_free(&self, id: PlayerId) -> bool {
        self.people[id].state == PlayerState::Active && self.table_of(id).is_none()
    }

    /// Their own, and the challenges to them.
    pub(super) fn drop_wishes(&mut self, id: PlayerId) {
        self.people[id].wants = None;
        for person in &mut self.people {
            person.wants.take_if(|wanted| *wanted == Wanted::Player(id));
        }
    }

    /// The one who has begun less often in the room's games begins, and else the one who answered.
    fn in_order(&self, [asker, answerer]: [PlayerId; 2]) -> [PlayerId; 2] {
        let lead = |id: PlayerId| self.people[id].first_moves;
        if lead(asker) < lead(answerer) { [asker, answerer] } else { [answerer, asker] }
    }
}

impl Editor<'_> {
    pub(super) fn wish(&mut self, id: PlayerId, wish: &Wish) -> Result<()> {
        let room = &mut self.room;
        let wanted = match *wish {
            Wish { player: Some(other), .. } => Wanted::Player(other),
            Wish { anyone: Some(true), .. } => Wanted::Anyone,
            Wish { decline: Some(other), .. } => {
                room.person(other)?;
                room.people[other].wants.take_if(|wanted| *wanted == Wanted::Player(id));
                return Ok(());
            }
            _ => {
                room.people[id].wants = None;
                return Ok(());
            }
        };
        // Most likely this very request, sent again.
        if room.table_of(id).is_some() {
            return Ok(());
        }
        if room.running_tournament().is_some() {
            return Err(Refusal::TournamentRunning);
        }
        if let Wanted::Player(other) = wanted {
            room.person(other)?;
            (other != id && room.is_free(other)).then_some(()).ok_or(Refusal::PlayerBusy)?;
        }
        (room.people[id].state, room.people[id].wants) = (PlayerState::Active, Some(wanted));
        let takes = |one: PlayerId, other| {
            room.people[one]
                .wants
                .is_some_and(|it| it == Wanted::Anyone || it == Wanted::Player(other))
        };
        // Somebody who has gone must not be sprung on a person who asked for anyone.
        let is_there =
            |other| wanted != Wanted::Anyone || self.environment.is_connected(&room.id, other);
        let suits = |&other: &PlayerId| other != id && takes(id, other) && takes(other, id);
        match (0..room.people.len()).filter(suits).find(|&other| is_there(other)) {
            Some(other) => self.play_freely([other, id]),
            None => Ok(()),
        }
    }

    fn play_freely(&mut self, pair: [PlayerId; 2]) -> Result<()> {
        let [first, second] = self.room.in_order(pair);
        self.room.people[first].first_moves += 1;
        self.room.people[second].first_moves -= 1;
        let record = self.room.terms.record(self.environment.random() as u64)?;
        self.open_table([first, second], record);
        Ok(())
    }
}
