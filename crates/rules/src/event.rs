//! What happens during a move. Animation and narration read these and know no rules.

use crate::{Outcome, Pit, Side};

/// A place that holds stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    /// A pit of that player's row.
    Pit(Side, Pit),
    /// That player's store.
    Store(Side),
}

/// One step of a move. A bare pit number is in the mover's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A pit was emptied into the hand: the chosen one, or a later one in a relay.
    Lifted {
        /// Whose row the pit is in.
        side: Side,
        /// The pit.
        pit: Pit,
        /// How many stones it held.
        stones: u16,
    },
    /// One stone was dropped.
    Dropped(Hole),
    /// A lap passed over the pit last lifted. In a relay, that may be in either row.
    PassedOver(Pit),
    /// The stones opposite the last one went to the mover's store.
    Captured {
        /// Where the last stone fell.
        pit: Pit,
        /// The opponent's pit that faces it.
        opposite: Pit,
        /// All that was banked; never 0.
        stones: u16,
        /// Whether the last stone is one of them. Under `capture=always` it may be the only one.
        with_last: bool,
    },
    /// The last stone fell in an own empty pit and stays there, as the pit opposite is empty too.
    NothingOpposite {
        /// Where the last stone fell.
        pit: Pit,
        /// The opponent's pit that faces it.
        opposite: Pit,
    },
    /// The last stone fell in the store, and the mover goes again.
    ExtraMove,
    /// At the end, a row's remaining stones went to a store.
    Swept {
        /// The row's owner.
        side: Side,
        /// Whose store they went to.
        taker: Side,
        /// How many; never 0.
        stones: u16,
    },
    /// The game is over. Always the last event, after the sweep.
    Ended(Outcome),
    /// That player is due to move but has no stones, so the other one moves.
    Passed(Side),
}

/// A move and all that it caused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Who moved.
    pub side: Side,
    /// The pit chosen.
    pub pit: Pit,
    /// What happened, in order.
    pub events: Vec<Event>,
}

impl Played {
    /// Where the last stone fell.
    pub fn landing(&self) -> Hole {
        let dropped = |event: &Event| match event {
            Event::Dropped(hole) => Some(*hole),
            _ => None,
        };
        let last = self.events.iter().rev().find_map(dropped);
        last.unwrap_or(Hole::Pit(self.side, self.pit))
    }

    /// The stones that a capture banked, or 0.
    pub fn captured(&self) -> u16 {
        let captured = |event: &Event| match event {
            Event::Captured { stones, .. } => Some(*stones),
            _ => None,
        };
        self.events.iter().find_map(captured).unwrap_or(0)
    }

    /// The stones that it dropped in the opponent's row.
    pub fn given(&self) -> u16 {
        let is_given = |event: &&Event| matches!(event, Event::Dropped(Hole::Pit(side, _)) if *side != self.side);
        self.events.iter().filter(is_given).count() as u16
    }

    /// The stones that it dropped in the mover's store.
    pub fn sown_home(&self) -> u16 {
        let home = Event::Dropped(Hole::Store(self.side));
        self.events.iter().filter(|&&event| event == home).count() as u16
    }

    /// The stones that the end of the game gave a player, or 0.
    pub fn swept_to(&self, player: Side) -> u16 {
        let swept = |event: &Event| match *event {
            Event::Swept { taker, stones, .. } if taker == player => Some(stones),
            _ => None,
        };
        self.events.iter().find_map(swept).unwrap_or(0)
    }

    /// Whether the mover goes again for having ended in the store.
    pub fn earns_extra_move(&self) -> bool {
        self.events.last() == Some(&Event::ExtraMove)
    }
}
