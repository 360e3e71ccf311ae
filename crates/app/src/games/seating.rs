//! Who plays a side, and how a record says so.

use mankala_rules::{Record, Side};
use mankala_text::printable;

use crate::practice::Opponent;
use crate::{Refusal, Result};

/// A person's seat.
pub const HUMAN: &str = "human";
/// A human seat that waits for a friend.
pub(super) const INVITE: &str = "invite";
pub(crate) const LONGEST_NAME: usize = 40;

/// A person, or a computer of some kind `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating<C> {
    /// A person.
    Human,
    /// That computer player.
    Computer(C),
}

/// Who plays a side of a saved game.
pub type Player = Seating<Opponent>;

/// The record's tag that names a side's player.
pub fn name_tag(side: Side) -> &'static str {
    ["South", "North"][side as usize]
}

/// All that a request may ask for in a seat.
fn seat_names() -> impl Iterator<Item = &'static str> {
    [HUMAN, INVITE].into_iter().chain(Opponent::all().map(Opponent::name))
}

impl<C> Seating<C> {
    /// Whom a record names for a side. Any name but one that `computer` knows is a person's.
    pub fn recorded(record: &Record, side: Side, computer: fn(&str) -> Option<C>) -> Option<Self> {
        Some(computer(record.tag(name_tag(side))?).map_or(Self::Human, Self::Computer))
    }

    /// The computer player, if it is one.
    pub fn computer(&self) -> Option<&C> {
        match self {
            Self::Human => None,
            Self::Computer(computer) => Some(computer),
        }
    }
}

impl Player {
    /// `human`, or the computer's name.
    pub fn name(self) -> &'static str {
        self.computer().map_or(HUMAN, |opponent| opponent.name())
    }

    /// The player of that name, in any letter case.
    pub fn from_name(name: &str) -> Result<Self> {
        let human = name.trim().eq_ignore_ascii_case(HUMAN).then_some(Self::Human);
        let player = human.or_else(|| Opponent::from_name(name).map(Self::Computer));
        player.ok_or_else(|| Refusal::UnknownPlayer {
            word: name.into(),
            known: seat_names().collect(),
        })
    }
}

/// A name on one line, less whatever could steer a terminal or turn text round. A blank is none.
pub(crate) fn tidy_name(typed: Option<&str>) -> Result<Option<String>> {
    let words = typed.unwrap_or_default().split_whitespace();
    let words = words.map(|word| printable(word).replace(char::REPLACEMENT_CHARACTER, ""));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > LONGEST_NAME {
        return Err(Refusal::NameTooLong { most: LONGEST_NAME });
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
