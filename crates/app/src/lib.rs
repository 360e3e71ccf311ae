//! The product, with no I/O. Whatever a player can ask is a [`Request`], and [`handle`] answers it.
//!
//! A host (the server, the site or the terminal) loads the [`Rows`] that the request
//! [needs](Request::needs), lends the time and chance as an [`Environment`], and stores the
//! [`Outcome`] in one transaction. Only our hosts use this crate.
//!
//! ```
//! use mankala_app::games::Caller;
//! use mankala_app::{Environment, Request, Rows, handle};
//!
//! struct Stopped;
//! impl Environment for Stopped {
//!     fn now(&self) -> i64 { 0 }
//!     fn random(&self) -> u128 { 4 }
//! }
//!
//! let body = br#"{"south": "easy", "north": "human"}"#;
//! let (request, _) = Request::read("POST", "games", "", body).unwrap();
//! let outcome = handle(request, Rows::default(), &Caller::sole(), &Stopped).unwrap();
//! assert!(outcome.games[0].awaits_computer());
//! ```

mod environment;
pub mod games;
mod picture;
mod position;
pub mod practice;
mod refusal;
mod requests;
pub mod rooms;
pub mod secrets;
pub mod study;
#[cfg(test)]
mod typescript;
pub mod wire;

pub use environment::Environment;
pub use refusal::{Refusal, Result};
pub use requests::*;
