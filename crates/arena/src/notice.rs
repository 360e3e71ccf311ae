//! What a program or a connection has to tell the user.

use std::sync::Arc;

/// Something that the user should hear of.
#[derive(Clone, Copy, Debug)]
pub enum Notice<'a> {
    /// A line of a bot's standard error, or a peer's error message. It is untrusted text.
    Said(&'a str),
    /// No more of its standard error is passed on.
    Muted,
    /// We are waiting for a client on that port.
    Listening(u16),
    /// We have reached the server.
    Connected,
}

pub(crate) type Listener = Arc<dyn Fn(Notice) + Send + Sync>;
