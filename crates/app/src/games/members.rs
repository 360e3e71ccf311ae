//! The people in a game, and how each is recognised.

use super::caller::Caller;

/// A person in a game. They hold no seat if they only set two levels against each other.
#[derive(Clone)]
pub struct Member {
    /// Whose list the game is in.
    pub owner: Option<String>,
    /// Between friends, the fingerprint of their cookie: two of them may share an owner, the host.
    pub browser: Option<String>,
    /// The fingerprint of their token.
    pub token: Option<String>,
    /// Whether they play South, and North.
    pub seats: [bool; 2],
    /// False once they have deleted the game.
    pub listed: bool,
}

impl Member {
    pub(super) fn new(caller: &Caller, seats: [bool; 2]) -> Self {
        let owner = caller.owner().map(str::to_owned);
        Self { owner, browser: None, token: None, seats, listed: true }
    }

    /// One of two friends, each at their own browser.
    pub(super) fn friend(caller: &Caller, seats: [bool; 2]) -> Self {
        Self { browser: caller.browser().map(str::to_owned), ..Self::new(caller, seats) }
    }

    pub(super) fn is(&self, caller: &Caller, between_friends: bool) -> bool {
        if between_friends && !caller.has_token() {
            return caller.is_browser(self.browser.as_deref());
        }
        caller.proves(self.owner.as_deref(), self.token.as_deref())
    }
}
