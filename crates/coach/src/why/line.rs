//! A line to the end of the game, and where its stones go.

use mankala_rules::{Event, Hole, Pit, Played, Position, Side};

use super::facts::{Fact, Pressure, Scene, Sweep, When};

/// What the better line gives the mover, less what the worse one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    /// Stones sown into the own store, less the opponent's.
    pub sown: i32,
    /// Own captures.
    pub captured: i32,
    /// Minus the opponent's captures.
    pub conceded: i32,
    /// The own sweep, less the opponent's.
    pub swept: i32,
}

impl Account {
    pub(super) fn between(played: &Line, best: &Line) -> Self {
        let (own, other) = (played.mover, played.mover.opponent());
        let more = |side, stones: fn(&Played) -> u16| {
            i32::from(best.total(side, stones)) - i32::from(played.total(side, stones))
        };
        Self {
            sown: more(own, Played::sown_home) - more(other, Played::sown_home),
            captured: more(own, Played::captured),
            conceded: -more(other, Played::captured),
            swept: best.sweep().lead() - played.sweep().lead(),
        }
    }

    /// All of it together.
    pub fn loss(&self) -> i32 {
        self.sown + self.captured + self.conceded + self.swept
    }
}

/// Turns are counted from 0, and the first mover's are even. `None` if the game is over.
pub(super) fn turn_after(turn: usize, played: &Played, after: &Position) -> Option<usize> {
    let has_passed = after.to_move()? == played.side;
    Some(turn + if played.earns_extra_move() { 0 } else { 1 + usize::from(has_passed) })
}

/// One move of a line.
pub(super) struct Step {
    pub(super) ply: usize,
    pub(super) turn: usize,
    pub(super) before: Position,
    pub(super) played: Played,
}

impl Step {
    pub(super) fn when(&self) -> When {
        match self.turn {
            _ if self.ply == 0 => When::AtOnce,
            0 => When::ThisTurn,
            1 | 2 => When::NextTurn,
            3..=8 => When::Soon,
            _ => When::Late,
        }
    }

    /// The pit whose stones it captures.
    pub(super) fn prey(&self) -> Option<Pit> {
        prey(&self.played)
    }

    /// Whether it takes the stones out of that pit, to sow them or to bank them.
    fn empties(&self, owner: Side, pit: Pit) -> bool {
        let lifts = |event: &Event| matches!(*event, Event::Lifted { side, pit: from, .. } if (side, from) == (owner, pit));
        self.played.events.iter().any(lifts)
            || self.played.side != owner && self.prey() == Some(pit)
    }

    /// What makes its mover sow that pit.
    pub(super) fn pressure(&self) -> Pressure {
        let Played { side, pit, .. } = self.played;
        let unmoved = self.before.with(self.before.rules(), side.opponent());
        if self.before.plays().all(|played| played.given() > 0) {
            Pressure::NoWaitingMove
        } else if unmoved.plays().any(|threat| threat.side != side && prey(&threat) == Some(pit)) {
            Pressure::Threat
        } else {
            Pressure::Unseen
        }
    }
}

fn prey(played: &Played) -> Option<Pit> {
    played.events.iter().find_map(|event| match *event {
        Event::Captured { opposite, .. } => Some(opposite),
        _ => None,
    })
}

/// It has a move at least, and its last ends the game.
pub(super) struct Line {
    /// Who begins it.
    pub(super) mover: Side,
    pub(super) steps: Vec<Step>,
    end: Position,
}

impl Line {
    pub(super) fn new(start: &Position, pits: &[Pit]) -> Option<Self> {
        let (mut end, mut turn, mut steps) = (*start, Some(0), Vec::new());
        for (ply, &pit) in pits.iter().enumerate() {
            let step = Step { ply, turn: turn?, before: end, played: end.play(pit).ok()? };
            turn = turn_after(step.turn, &step.played, &end);
            steps.push(step);
        }
        turn.is_none().then_some(Self { mover: start.to_move()?, steps, end })
    }

    pub(super) fn first(&self) -> &Step {
        &self.steps[0]
    }

    pub(super) fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub(super) fn final_lead(&self) -> i32 {
        self.end.lead(self.mover)
    }

    pub(super) fn moves_of(&self, side: Side) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.played.side == side)
    }

    /// Something that each of a player's moves has, added up.
    pub(super) fn total(&self, side: Side, count: fn(&Played) -> u16) -> u16 {
        self.moves_of(side).map(|step| count(&step.played)).sum()
    }

    /// The same for one turn.
    pub(super) fn in_turn(&self, turn: usize, count: fn(&Played) -> u16) -> u16 {
        self.steps.iter().filter(|step| step.turn == turn).map(|step| count(&step.played)).sum()
    }

    /// The last move of that turn, or of the game if that comes first.
    pub(super) fn end_of_turn(&self, turn: usize) -> &Step {
        self.steps.iter().rfind(|step| step.turn <= turn).unwrap_or(self.first())
    }

    /// The move that takes a pit's stones away. `None` if they stay until the sweep.
    pub(super) fn emptying(&self, owner: Side, pit: Pit) -> Option<&Step> {
        self.steps.iter().find(|step| step.empties(owner, pit))
    }

    pub(super) fn sweep(&self) -> Sweep {
        let last = &self.last().played;
        let is_handed_over =
            |event: &Event| matches!(event, Event::Swept { side, taker, .. } if side != taker);
        match [self.mover, self.mover.opponent()].map(|side| last.swept_to(side)) {
            [own, theirs] if last.events.iter().any(is_handed_over) => Sweep::Other { own, theirs },
            [own, 0] if own > 0 => Sweep::Own(own),
            [0, theirs] if theirs > 0 => Sweep::Theirs(theirs),
            [own, theirs] => Sweep::Other { own, theirs },
        }
    }

    /// The line as far as that move.
    pub(super) fn scene(&self, until: &Step, fact: Fact, marked: Vec<Hole>) -> Scene {
        let pits = self.steps[..=until.ply].iter().map(|step| step.played.pit).collect();
        Scene { pits, fact, marked }
    }

    /// The whole line, with the store that gains most from the sweep marked besides.
    pub(super) fn scene_to_sweep(&self, fact: Fact, mut marked: Vec<Hole>) -> Scene {
        match self.sweep().lead() {
            0 => {}
            1.. => marked.push(Hole::Store(self.mover)),
            _ => marked.push(Hole::Store(self.mover.opponent())),
        }
        self.scene(self.last(), fact, marked)
    }
}
