//! Carrying requests out: storing what they change, telling of it, the clocks, and the computer's turns.

mod changes;
mod clocks;
mod latest;
mod live;
mod presence;
mod run;
mod turns;

pub(crate) use changes::{Games, News};
pub(crate) use latest::RoomWatch;
pub(crate) use live::{BACKLOG, Watch};
pub(crate) use presence::Attendance;
pub(crate) use run::Run;
pub(crate) use turns::Turns;
