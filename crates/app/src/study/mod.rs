//! Hints, analysis, reviews and openings. A value is the mover's final lead under best play.

mod analysis;
mod hints;
mod openings;
mod review;
mod tables;
mod why;

pub(crate) use {analysis::*, tables::*};
pub use {hints::*, openings::*, review::*, why::*};
