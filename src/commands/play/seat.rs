//! Who plays a side.

use mankala_coach::Level;
use mankala_rules::{Record, Side};

use super::request::is_word;
use crate::cli::values::{self, Expected};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub(super) fn parse(word: &str) -> Result<Self, Expected> {
        if is_word("word-human", word.trim()) {
            return Ok(Self::Human);
        }
        values::level(word).map(Self::Computer).map_err(|_| Expected::level_or("human"))
    }

    /// The seat asked for, or else the one in the record, where any name but a level's is a
    /// person's. The record's tag changes only if it would be untrue.
    pub(super) fn assign(
        record: &mut Record,
        side: Side,
        asked: Option<Self>,
        usual: Self,
    ) -> Self {
        let tag = if side == Side::South { "South" } else { "North" };
        let recorded = record.tag(tag).map(|name| Self::parse(name).unwrap_or(Self::Human));
        let seat = asked.or(recorded).unwrap_or(usual);
        if recorded != Some(seat) {
            record.set_tag(tag, seat.name());
        }
        seat
    }

    fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }
}
