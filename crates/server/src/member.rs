//! The people in a game: how each is recognised, what they are called, and how they leave.

use mankala_rules::Side;
use mankala_text::printable;

use crate::caller::{Caller, fingerprint};
use crate::refusal::{Refusal, Result};
use crate::saved_game::SavedGame;

pub(crate) const LONGEST_NAME: usize = 40;

/// A person in a game. They hold no seat if they only set two levels against each other.
#[derive(Clone)]
pub(crate) struct Member {
    /// Whose list the game is in.
    pub(crate) owner: Option<String>,
    /// Between friends, the fingerprint of their cookie: two of them may share an owner, the host.
    pub(crate) browser: Option<String>,
    /// The fingerprint of their token.
    pub(crate) token: Option<String>,
    /// Whether they play South, and North.
    pub(crate) seats: [bool; 2],
    /// False once they have deleted the game.
    pub(crate) listed: bool,
}

impl Member {
    pub(crate) fn new(caller: &Caller, token: Option<&str>, seats: [bool; 2]) -> Self {
        let owner = caller.owner().map(str::to_owned);
        Self { owner, browser: None, token: token.map(fingerprint), seats, listed: true }
    }

    pub(crate) fn is(&self, caller: &Caller, between_friends: bool) -> bool {
        if between_friends && !caller.has_token() {
            return caller.is_browser(self.browser.as_deref());
        }
        caller.proves(self.owner.as_deref(), self.token.as_deref())
    }
}

impl SavedGame {
    pub(crate) fn member(&self, caller: &Caller) -> Result<&Member> {
        if !caller.has_credentials() {
            return Err(Refusal::NoCredentials);
        }
        let is_caller = |member: &&Member| member.is(caller, self.friends.is_some());
        self.members.iter().find(is_caller).ok_or(Refusal::NotYourGame)
    }

    /// The seats that the caller may play.
    pub(crate) fn sides_of(&self, caller: &Caller) -> Vec<Side> {
        let seats = self.member(caller).map_or([false; 2], |member| member.seats);
        Side::BOTH.into_iter().filter(|&side| seats[side as usize]).collect()
    }

    /// Takes the game off the caller's list. The host may do so from a browser that has no seat.
    pub(crate) fn unlist(&mut self, caller: &Caller) -> Result<()> {
        let seated = self.member(caller).map(drop);
        let as_friend = self.friends.is_some() && seated.is_ok();
        if !self.members.iter().any(|member| member.is(caller, as_friend)) {
            return seated;
        }
        if self.is_contested() {
            return Err(Refusal::ResignFirst);
        }
        for member in self.members.iter_mut().filter(|member| member.is(caller, as_friend)) {
            member.listed = false;
        }
        Ok(())
    }

    /// A game that everyone has deleted is not kept.
    pub(crate) fn is_kept(&self) -> bool {
        self.members.iter().any(|member| member.listed)
    }
}

/// A name on one line, less whatever could steer a terminal or turn text round. A blank is none.
pub(crate) fn tidy_name(typed: Option<&str>) -> Result<Option<String>> {
    let words = typed.unwrap_or_default().split_whitespace();
    let words = words.map(|word| printable(word).replace(char::REPLACEMENT_CHARACTER, ""));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > LONGEST_NAME {
        return Err(Refusal::NameTooLong);
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
