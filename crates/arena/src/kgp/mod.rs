//! The Kalah Game Protocol's `freeplay` mode, from both ends.

mod bot;
mod host;
mod message;

pub use bot::{Bot, BotError};
pub(crate) use host::Host;
