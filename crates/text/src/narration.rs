//! Moves and results as sentences.

use mankala_rules::{Event, Outcome, Played, Reason, Side};

use crate::{Catalogue, printable, say};

/// How to speak of the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover<'a> {
    /// The reader.
    You,
    /// "South" or "North".
    Side,
    /// Someone with that name.
    Named(&'a str),
    /// The reader's opponent, who has that name.
    Opponent(&'a str),
}

impl Catalogue {
    /// A move in sentences: the sowing, and then the reason for anything surprising. A game's last
    /// move ends with the sweep, for [`Self::outcome`] to follow.
    pub fn narrate(&self, played: &Played, mover: Mover<'_>) -> Vec<String> {
        let (who, name) = self.subject(played.side, played, mover);
        macro_rules! tell {
            ($key:literal $($arguments:tt)*) => {
                say!(self, $key, who = who, name = &name $($arguments)*)
            };
        }
        let count = |kind: fn(&Event) -> bool| played.events.iter().filter(|e| kind(e)).count();
        let relays = count(|event| matches!(event, Event::Lifted { .. })).saturating_sub(1);
        let laps = count(|event| matches!(event, Event::PassedOver(_)));

        let mut sentences = Vec::new();
        if let Some(&Event::Lifted { pit, stones, .. }) = played.events.first() {
            sentences.push(tell!("move-sown", pit, count = stones));
        }
        if laps > 0 && relays > 0 {
            sentences.push(tell!("move-passed-over-in-relay"));
        } else if laps > 0 {
            sentences.push(tell!("move-passed-over", pit = played.pit, laps));
        }
        if relays > 0 {
            sentences.push(tell!("move-relays", relays, count = played.sown_home()));
        }
        let about = |side: Side, key, stones: u16| {
            let (who, name) = self.subject(side, played, mover);
            Some(say!(self, key, who = who, name = name, count = stones))
        };
        sentences.extend(played.events.iter().filter_map(|event| match *event {
            Event::Captured { pit, opposite, stones, with_last } => {
                Some(match (with_last, stones) {
                    (true, 1) => tell!("move-lone-stone", pit),
                    (true, count) => tell!("move-capture", pit, opposite, count),
                    (false, count) => tell!("move-capture-opposite", pit, opposite, count),
                })
            }
            Event::NothingOpposite { pit, .. } => Some(tell!("move-no-capture", pit)),
            Event::ExtraMove => Some(tell!("move-extra")),
            Event::Swept { side, taker, stones } => {
                about(taker, if taker == side { "move-sweep" } else { "move-handed-over" }, stones)
            }
            Event::Passed(side) => about(side, "move-pass", 0),
            _ => None,
        }));
        sentences
    }

    /// A few words for each thing that matters in a move: a capture, an extra move, a pass and the
    /// sweep. Most moves have none.
    pub fn highlights(&self, played: &Played, mover: Mover<'_>) -> Vec<String> {
        let whose = if matches!(mover, Mover::Opponent(_)) { "yours" } else { "theirs" };
        let highlight = |event: &Event| {
            let (key, side, pit, count) = match *event {
                Event::Captured { stones: 1, with_last: true, .. } => {
                    ("highlight-lone-stone", played.side, 0, 1)
                }
                Event::Captured { opposite, stones, .. } => {
                    ("highlight-capture", played.side, opposite, stones)
                }
                Event::ExtraMove => ("highlight-extra", played.side, 0, 0),
                Event::Swept { taker, stones, .. } => ("highlight-sweep", taker, 0, stones),
                Event::Passed(side) => ("move-pass", side, 0, 0),
                _ => return None,
            };
            let (who, name) = self.subject(side, played, mover);
            Some(say!(self, key, who, name, whose, pit, count))
        };
        played.events.iter().filter_map(highlight).collect()
    }

    /// The `$who` and `$name` by which a sentence about a move speaks of either side.
    fn subject(&self, side: Side, played: &Played, mover: Mover<'_>) -> (&'static str, String) {
        match (mover, side == played.side) {
            (Mover::You, true) | (Mover::Opponent(_), false) => ("you", String::new()),
            (Mover::You, false) => ("opponent", String::new()),
            (Mover::Named(name) | Mover::Opponent(name), true) => ("other", printable(name)),
            (Mover::Side, _) | (Mover::Named(_), false) => ("other", self.side(side)),
        }
    }

    /// One line: why the game ended, both stores and the winner.
    pub fn outcome(&self, outcome: &Outcome) -> String {
        let loser = outcome.winner.map(Side::opponent).map(|side| self.side(side));
        let reason_key = format!("reason-{}", outcome.reason.name());
        let verdict = match outcome.winner {
            Some(winner) => say!(self, "outcome-win", winner = self.side(winner)),
            None if outcome.reason == Reason::DoubleForfeit => say!(self, "outcome-nobody"),
            None => say!(self, "outcome-draw"),
        };
        say!(
            self,
            "outcome",
            reason = say!(self, &reason_key, loser = loser.unwrap_or_default()),
            south = outcome.south,
            north = outcome.north,
            verdict = verdict
        )
    }
}
