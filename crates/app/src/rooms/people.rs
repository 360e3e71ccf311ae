//! Who is in a room: joining and leaving, and what whoever runs it can do about a person.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::lobby::Wanted;
use super::room::{Editor, PlayerId, Room};
use crate::games::{Caller, Invitation, LONGEST_NAME, Ruling, tidy_name};
use crate::secrets::fingerprint;
use crate::{Refusal, Result};

const MOST_PEOPLE: usize = 200;
/// Those who were removed are remembered too, to keep them out.
const MOST_REMEMBERED: usize = 2 * MOST_PEOPLE;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) name: String,
    /// The fingerprint of their cookie. Empty once that has been handed an earlier place.
    pub(super) browser: String,
    /// Whether their games go on the host's list.
    is_host: bool,
    pub(super) state: PlayerState,
    pub(super) wants: Option<Wanted>,
    /// Outside tournaments: the games that they began, less those that their opponents did.
    pub(super) first_moves: i32,
    /// The tournament games in a row that they have forfeited by not moving.
    pub(super) misses: u8,
    /// Of their latest game.
    pub(super) opponent: Option<PlayerId>,
    /// The fingerprint of the secret that hands the place to another browser.
    seat_link: Option<String>,
}

/// Whether a person gets games.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayerState {
    Active,
    /// They have left, or have missed tournament games, and can come back by joining.
    Away,
    /// By whoever runs the room, who alone can let them back.
    Removed,
}

impl Person {
    pub(super) fn come_back(&mut self) {
        (self.state, self.misses) = (PlayerState::Active, 0);
    }

    pub(super) fn caller(&self) -> Caller {
        Caller::known_as(self.is_host, &self.browser)
    }
}

/// A person who comes in.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arrival {
    /// Of up to 40 characters. One who has a place keeps its name.
    name: Option<String>,
    /// In place of a name: the secret that hands a place back.
    invite: Option<String>,
}

/// Whether new people may join.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Door {
    pub(super) open: bool,
}

/// One person in the room.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerChoice {
    /// Their `id`.
    pub(super) player: usize,
}

/// What to do about a person.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerChange {
    /// Their `id`.
    player: usize,
    name: Option<String>,
    /// The `id` of a second place that they have taken meanwhile, whose browser is to have this one instead.
    hand_to: Option<usize>,
    /// `true` also forfeits their game, and `false` lets them back, or ends their sitting out.
    removed: Option<bool>,
}

impl Room {
    /// The caller's place, even if they were removed from it.
    pub fn player_id(&self, caller: &Caller) -> Option<usize> {
        let browser = caller.browser()?;
        self.people.iter().position(|person| person.browser == browser)
    }

    pub(super) fn seat_of(&self, caller: &Caller) -> Result<PlayerId> {
        caller.browser().ok_or(Refusal::NoCredentials)?;
        let id = self.player_id(caller).ok_or(Refusal::NotInRoom)?;
        (self.people[id].state != PlayerState::Removed).then_some(id).ok_or(Refusal::Removed)
    }

    pub(super) fn person(&self, id: PlayerId) -> Result<&Person> {
        self.people.get(id).filter(|it| !it.browser.is_empty()).ok_or(Refusal::NoSuchPlayer)
    }

    pub(super) fn headcount(&self) -> usize {
        self.people.iter().filter(|person| person.state != PlayerState::Removed).count()
    }

    /// With a number after it if somebody else has it, in any letter case.
    fn distinct_name(&self, id: PlayerId, typed: Option<&str>) -> Result<String> {
        let name = tidy_name(typed)?.ok_or(Refusal::NoName)?;
        let others = self.people.iter().enumerate();
        let others = others.filter(|&(other, it)| other != id && !it.browser.is_empty());
        let taken: Vec<_> = others.map(|(_, it)| it.name.to_lowercase()).collect();
        let stem: String = name.chars().take(LONGEST_NAME - " 400".len()).collect();
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        let free =
            [name].into_iter().chain(numbered).find(|it| !taken.contains(&it.to_lowercase()));
        Ok(free.expect("the numbers outlast the people"))
    }

    fn expect_space(&self) -> Result<()> {
        let is_full = self.headcount() >= MOST_PEOPLE;
        if is_full { Err(Refusal::RoomFull { most: MOST_PEOPLE }) } else { Ok(()) }
    }
}

impl Editor<'_> {
    pub(super) fn join(&mut self, caller: &Caller, arrival: &Arrival) -> Result<()> {
        let browser = caller.browser().ok_or(Refusal::NoCredentials)?;
        if let Some(invite) = &arrival.invite {
            let link = Some(fingerprint(invite.trim()));
            let id = self.room.people.iter().position(|person| person.seat_link == link);
            return self.hand_back(id.ok_or(Refusal::BadInvitation)?, caller);
        }
        let room = &mut self.room;
        if room.player_id(caller).is_some() {
            let id = room.seat_of(caller)?;
            room.people[id].come_back();
            return Ok(());
        }
        room.is_open.then_some(()).ok_or(Refusal::DoorClosed)?;
        room.expect_space()?;
        if room.people.len() >= MOST_REMEMBERED {
            return Err(Refusal::RoomFull { most: MOST_PEOPLE });
        }
        room.people.push(Person {
            name: room.distinct_name(room.people.len(), arrival.name.as_deref())?,
            browser: browser.to_owned(),
            is_host: caller.is_host(),
            state: PlayerState::Active,
            wants: None,
            first_moves: 0,
            misses: 0,
            opponent: None,
            seat_link: None,
        });
        Ok(())
    }

    pub(super) fn leave(&mut self, id: PlayerId) {
        self.sit_out(id, PlayerState::Away);
    }

    fn sit_out(&mut self, id: PlayerId, state: PlayerState) {
        (self.room.people[id].state, self.room.people[id].misses) = (state, 0);
        self.room.drop_wishes(id);
        self.forfeit(id);
    }

    pub(super) fn change_player(&mut self, change: &PlayerChange) -> Result<()> {
        let id = change.player;
        let is_removed = self.room.person(id)?.state == PlayerState::Removed;
        if change.name.is_some() {
            let name = self.room.distinct_name(id, change.name.as_deref())?;
            self.rule_on_games_of(id, |who| Ruling::Rename(who, name.clone()));
            self.room.people[id].name = name;
        }
        if let Some(second) = change.hand_to {
            let holder = self.room.person(second)?.caller();
            self.hand_back(id, &holder)?;
        }
        match change.removed {
            Some(true) => {
                self.room.people[id].seat_link = None;
                self.sit_out(id, PlayerState::Removed);
            }
            Some(false) => {
                is_removed.then(|| self.room.expect_space()).transpose()?;
                self.room.people[id].come_back();
            }
            None => {}
        }
        Ok(())
    }

    pub(super) fn offer_place(&mut self, id: PlayerId) -> Result<Invitation> {
        let is_removed = self.room.person(id)?.state == PlayerState::Removed;
        (!is_removed).then_some(()).ok_or(Refusal::NoSuchPlayer)?;
        let invite = self.environment.secret();
        self.room.people[id].seat_link = Some(fingerprint(&invite));
        Ok(Invitation { invite })
    }

    /// A child who has lost a cookie has often joined again meanwhile, and then gives that second place up.
    fn hand_back(&mut self, id: PlayerId, caller: &Caller) -> Result<()> {
        let browser = caller.browser().ok_or(Refusal::NoCredentials)?;
        (self.room.people[id].state != PlayerState::Removed)
            .then_some(())
            .ok_or(Refusal::NoSuchPlayer)?;
        if let Some(second) = self.room.player_id(caller).filter(|&second| second != id) {
            self.sit_out(second, PlayerState::Removed);
            let given_up = &mut self.room.people[second];
            (given_up.browser, given_up.seat_link) = (String::new(), None);
        }
        let person = &mut self.room.people[id];
        (person.browser, person.is_host) = (browser.to_owned(), caller.is_host());
        person.seat_link = None;
        person.come_back();
        let holder = person.caller();
        self.rule_on_games_of(id, |who| Ruling::Reseat(who, holder.clone()));
        Ok(())
    }
}
