//! What a reason can say. "Own" is the mover's, and "theirs" the opponent's.

use mankala_rules::{Hole, Pit};

use super::Account;

mankala_rules::named_enum! {
    /// A kind of mistake. docs/learning.md has each one's test.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Kind {
        /// The better line captures more.
        MissedCapture = "missed-capture",
        /// The opponent captures more.
        AllowedCapture = "allowed-capture",
        /// The better line has more extra moves.
        MissedExtraMove = "missed-extra-move",
        /// Both moves earn another, but the better one's turn banks more.
        WrongOrder = "wrong-order",
        /// The opponent's reply has more extra moves.
        AllowedExtraMove = "allowed-extra-move",
        /// It gives stones to an opponent who was running short of moves.
        FedOpponent = "fed-opponent",
        /// It gives up a pile that could have been kept for the sweep.
        BrokeHoard = "broke-hoard",
        /// It leaves no waiting move, so that such a pile has to be sown.
        NoWaitingMove = "no-waiting-move",
        /// It lets the opponent keep a pile for the sweep.
        AllowedHoard = "allowed-hoard",
        /// The mover's row runs out first.
        EmptiedRow = "emptied-row",
        /// The opponent's row could have been starved.
        MissedStarving = "missed-starving",
        /// The sweep is worse in some other way.
        Ending = "ending",
        /// No one thing accounts for half of the loss.
        Several = "several",
    }
}

mankala_rules::named_enum! {
    /// How far off something is in a line.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum When {
        /// With its first move.
        AtOnce = "at-once",
        /// After extra moves.
        ThisTurn = "this-turn",
        /// In the opponent's reply, or the mover's turn after that.
        NextTurn = "next-turn",
        /// Within four turns each.
        Soon = "soon",
        /// Any later.
        Late = "late",
    }
}

mankala_rules::named_enum! {
    /// Why a player sows a pile that they would like to keep.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Pressure {
        /// Every move of theirs would give stones away.
        NoWaitingMove = "no-waiting-move",
        /// It is about to be captured.
        Threat = "threat",
        /// Nothing in plain sight, but it is best.
        Unseen = "unseen",
    }
}

/// The stones that the end of the game gives the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    /// The opponent has run out, and the mover takes their own row.
    Own(u16),
    /// The mover has run out, and the opponent takes their own row.
    Theirs(u16),
    /// Nothing is left, or the rules share it out otherwise.
    #[allow(missing_docs)]
    Other { own: u16, theirs: u16 },
}

impl Sweep {
    /// What it adds to the mover's lead.
    pub(super) fn lead(self) -> i32 {
        match self {
            Self::Own(own) => own.into(),
            Self::Theirs(theirs) => -i32::from(theirs),
            Self::Other { own, theirs } => i32::from(own) - i32::from(theirs),
        }
    }
}

/// One thing that is true of a line. Captured stones include the capturing one, if it is banked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Fact {
    /// The first turn has that many extra moves, and banks those stones by sowing and capture.
    OwnTurn { extra_moves: u16, stones: u16 },
    /// The same for the opponent's reply.
    TheirTurn { extra_moves: u16, stones: u16 },
    /// The other line has such a turn, and this one has no extra move.
    MissesRun { extra_moves: u16, stones: u16 },
    /// The mover captures the opponent's pit.
    Captures { pit: Pit, stones: u16, when: When },
    /// The other line has that capture.
    MissesCapture { stones: u16, when: When },
    /// The opponent captures the mover's pit.
    Concedes { pit: Pit, stones: u16, when: When },
    /// About when the other line loses that pit, this one loses only so many stones there.
    Guards { pit: Pit, stones: u16 },
    /// The first move sows the very pit that the other line loses at once.
    Escapes,
    /// All of one player's captures.
    CapturesInAll { is_own: bool, stones: u16 },
    /// All of each player's extra moves.
    ExtraMovesInAll { own: u16, theirs: u16 },
    /// The first move drops stones in the opponent's row, and the game ends so.
    Feeds { stones: u16, sweep: Sweep },
    /// The first move sows a pile of that many, and gives some of them to the opponent.
    BreaksPile { stones: u16, given: u16 },
    /// A pile stays until the sweep, which gives its owner that many stones in all.
    KeepsPile { is_own: bool, pit: Pit, stones: u16 },
    /// Its owner sows a pile, and gives that many stones to the other row.
    SowsPile { is_own: bool, pit: Pit, given: u16, pressure: Pressure },
    /// The game ends so.
    Ends { sweep: Sweep, when: When },
    /// The loss has no one cause.
    Several(Account),
    /// It ends that much better than the other line.
    Gains { stones: i32 },
}

/// A line as far as the moment that a reason speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// There is one at least.
    pub pits: Vec<Pit>,
    /// What it shows.
    pub fact: Fact,
    /// Where the stones are that the fact is about, and where they go.
    pub marked: Vec<Hole>,
}
