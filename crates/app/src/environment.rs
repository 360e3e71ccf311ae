//! What the app has to be told of the world.

use time::{Date, UtcDateTime};

/// A host's clock and dice, and who is there.
pub trait Environment {
    /// Unix microseconds, later at each call: lists are ordered and paged by it.
    fn now(&self) -> i64;

    /// Bits that nobody can guess.
    fn random(&self) -> u128;

    /// Whether it is one person's device, with no server and no disk. Friends then play by message,
    /// and no other request waits while one reads all the games.
    fn is_device(&self) -> bool {
        false
    }

    /// Whether a person has a game or a room of that id open. In a game, 0 is the one who began as
    /// South; in a room, it is a player's id.
    fn is_connected(&self, _id: &str, _person: usize) -> bool {
        false
    }

    /// An id, token or cookie.
    fn secret(&self) -> String {
        format!("{:032x}", self.random())
    }
}

/// Unix seconds.
pub(crate) fn seconds(environment: &dyn Environment) -> i64 {
    environment.now() / 1_000_000
}

/// Unix milliseconds.
pub(crate) fn milliseconds(environment: &dyn Environment) -> i64 {
    environment.now() / 1000
}

/// By UTC.
pub(crate) fn today(environment: &dyn Environment) -> Date {
    let now = UtcDateTime::from_unix_timestamp(seconds(environment));
    now.unwrap_or(UtcDateTime::UNIX_EPOCH).date()
}
