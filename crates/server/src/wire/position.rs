//! A position and all that each of its moves would do: how the page learns the rules.

use mankala_rules::{self as rules, Event, Played, Position};
use mankala_text::{Catalogue, Mover, say};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{GameResult, Side};

/// A pit or a store.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct Hole {
    side: Side,
    /// `null` for the store.
    pit: Option<u8>,
}

impl From<rules::Hole> for Hole {
    fn from(hole: rules::Hole) -> Self {
        match hole {
            rules::Hole::Pit(side, pit) => Self { side: side.into(), pit: Some(pit) },
            rules::Hole::Store(side) => Self { side: side.into(), pit: None },
        }
    }
}

/// What a move's last stone does. A capture that ends the game is `end`.
#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    Plain,
    ExtraMove,
    Capture,
    NoCapture,
    End,
}

/// One step of a move. A capture's `stones` include the capturing one.
#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum MoveEvent {
    Lifted { hole: Hole, stones: u16 },
    Dropped { hole: Hole },
    PassedOver { hole: Hole },
    Captured { hole: Hole, opposite: Hole, stones: u16 },
    NothingOpposite { hole: Hole, opposite: Hole },
    ExtraMove { hole: Hole },
    Swept { side: Side, stones: u16 },
    Ended,
}

impl MoveEvent {
    fn new(event: Event, mover: rules::Side) -> Option<Self> {
        let at = |side, pit| rules::Hole::Pit(side, pit).into();
        let (own, other) = (|pit| at(mover, pit), |pit| at(mover.opponent(), pit));
        Some(match event {
            Event::Lifted { side, pit, stones } => Self::Lifted { hole: at(side, pit), stones },
            Event::Dropped(hole) => Self::Dropped { hole: hole.into() },
            Event::PassedOver(pit) => Self::PassedOver { hole: own(pit) },
            Event::Captured { pit, opposite, stones } => {
                Self::Captured { hole: own(pit), opposite: other(opposite), stones }
            }
            Event::NothingOpposite { pit, opposite } => {
                Self::NothingOpposite { hole: own(pit), opposite: other(opposite) }
            }
            Event::ExtraMove => Self::ExtraMove { hole: rules::Hole::Store(mover).into() },
            Event::Swept { side, stones } => Self::Swept { side: side.into(), stones },
            Event::Ended(_) => Self::Ended,
            _ => return None,
        })
    }
}

/// A legal move and what it does.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct MoveView {
    pit: u8,
    side: Side,
    /// The position that it leads to.
    after: String,
    /// Where its last stone falls.
    landing: Hole,
    effect: Effect,
    /// One sentence, for before it is played.
    preview: String,
    /// The move told, for when it has been played.
    sentences: Vec<String>,
    events: Vec<MoveEvent>,
}

impl MoveView {
    fn new(mut position: Position, pit: u8, mover: Mover<'_>, text: &Catalogue) -> Option<Self> {
        let played = position.play(pit).ok()?;
        let side = played.side;
        Some(Self {
            pit,
            side: side.into(),
            after: position.to_string(),
            landing: played.landing().into(),
            effect: match played.events.last() {
                Some(Event::Ended(_)) => Effect::End,
                Some(Event::ExtraMove) => Effect::ExtraMove,
                Some(Event::Captured { .. }) => Effect::Capture,
                Some(Event::NothingOpposite { .. }) => Effect::NoCapture,
                _ => Effect::Plain,
            },
            preview: preview(&played, mover, text),
            sentences: text.narrate(&played, mover),
            events: played.events.iter().filter_map(|&event| MoveEvent::new(event, side)).collect(),
        })
    }
}

fn preview(played: &Played, mover: Mover<'_>, text: &Catalogue) -> String {
    let count = |kind: fn(&Event) -> bool| played.events.iter().filter(|e| kind(e)).count();
    let no_capture = count(|event| matches!(event, Event::NothingOpposite { .. })) > 0;
    let (key, pit) = match played.landing() {
        rules::Hole::Store(_) if played.earns_extra_move() => ("preview-extra-move", 0),
        rules::Hole::Store(_) => ("preview-store", 0),
        rules::Hole::Pit(side, pit) if side != played.side => ("preview-other-pit", pit),
        rules::Hole::Pit(_, pit) if played.captured() == 1 => ("preview-lone-stone", pit),
        rules::Hole::Pit(_, pit) if played.captured() > 1 => ("preview-capture", pit),
        rules::Hole::Pit(_, pit) if no_capture => ("preview-no-capture", pit),
        rules::Hole::Pit(_, pit) => ("preview-own-pit", pit),
    };
    let who = if mover == Mover::You { "you" } else { "other" };
    let way = if count(|event| matches!(event, Event::PassedOver(_))) > 0 {
        "lap"
    } else if count(|event| matches!(event, Event::Lifted { .. })) > 1 {
        "relay"
    } else {
        "direct"
    };
    let ends = matches!(played.events.last(), Some(Event::Ended(_)));
    say!(
        text,
        "preview",
        way = way,
        origin = played.pit,
        landing = say!(text, key, who = who, pit = pit, count = played.captured()),
        game = if ends { "ends" } else { "continues" },
    )
}

/// A position and its moves.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PositionView {
    position: String,
    #[schema(value_type = Vec<u32>)]
    legal: Vec<u8>,
    turn: Option<Side>,
    result: Option<GameResult>,
    /// The result in the request's language.
    result_text: Option<String>,
    moves: Vec<MoveView>,
}

impl PositionView {
    pub(crate) fn new(position: Position, mover: Mover<'_>, text: &Catalogue) -> Self {
        let view = |pit| MoveView::new(position, pit, mover, text);
        Self {
            position: position.to_string(),
            legal: position.legal().collect(),
            turn: position.to_move().map(Side::from),
            result: position.outcome().map(GameResult::from),
            result_text: position.outcome().map(|outcome| text.outcome(&outcome)),
            moves: position.legal().filter_map(view).collect(),
        }
    }
}
