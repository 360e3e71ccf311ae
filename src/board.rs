//! The board, drawn for a terminal of 80 columns.

use anstyle::{AnsiColor, Style};
use mankala_rules::{Game, Hole, Pit, Played, Position, Side};
use mankala_text::{Catalogue, say};

use crate::output::paint;

const COLUMNS: usize = 80;
/// A pit or store that has room for its stones as dots, under their number.
const ROOMY: usize = 7;
const NARROW_STORE: usize = 4;
const FRAME: Style = AnsiColor::Yellow.on_default();
const FAINT: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();

pub(crate) fn colour(side: Side) -> Style {
    match side {
        Side::South => AnsiColor::Cyan.on_default(),
        Side::North => AnsiColor::Magenta.on_default(),
    }
}

/// The game's present position, with the players' names as a `[south, north]` pair.
pub(crate) fn draw(game: &Game, names: &[String; 2], text: &Catalogue) -> String {
    let board = Board::new(game);
    let blank = " ".repeat(board.store_width);
    let outer = "─".repeat(board.store_width);
    let stores = Side::BOTH.map(|side| board.count(Hole::Store(side), board.store_width));

    let mut lines = vec![board.caption(Side::North, names, text), board.labels(Side::North)];
    lines.push(board.rule(['╭', '┬', '┬', '┬', '╮'], [&paint(FRAME, &outer); 2]));
    lines.extend(board.row(Side::North, &blank));
    lines.push(board.rule(['│', '├', '┼', '┤', '│'], [&stores[1], &stores[0]]));
    lines.extend(board.row(Side::South, &blank));
    lines.push(board.rule(['╰', '┴', '┴', '┴', '╯'], [&paint(FRAME, &outer); 2]));
    lines.extend([board.labels(Side::South), board.caption(Side::South, names, text)]);
    lines.join("\n")
}

struct Board<'a> {
    position: &'a Position,
    to_move: Option<Side>,
    last_move: Option<Played>,
    /// Of the columns of pits, from the left.
    widths: Vec<usize>,
    store_width: usize,
}

impl<'a> Board<'a> {
    fn new(game: &'a Game) -> Self {
        let position = game.position();
        let pits = usize::from(position.pits());
        let fits = |&(pit, store): &(usize, usize)| pits * (pit + 1) + 2 * store + 3 <= COLUMNS;
        let sizes = [(ROOMY, ROOMY), (5, 5), (4, NARROW_STORE)];
        let (width, store_width) = sizes.into_iter().find(fits).unwrap_or((3, NARROW_STORE));
        // At most one pit can hold four digits' worth, so only its column grows.
        let facing = position.row(Side::South).iter().zip(position.row(Side::North).iter().rev());
        let widths = facing.map(|(south, north)| south.max(north).to_string().len().max(width));
        Self {
            position,
            to_move: game.to_move(),
            last_move: game.moves().len().checked_sub(1).and_then(|ply| game.played(ply)),
            widths: widths.collect(),
            store_width,
        }
    }

    /// A side's pits as they lie from left to right, each with its width.
    fn columns(&self, side: Side) -> impl Iterator<Item = (Pit, usize)> {
        let pits = self.position.pits();
        let number = move |column| if side == Side::South { column } else { pits + 1 - column };
        (1..=pits).map(number).zip(self.widths.iter().copied())
    }

    fn stones(&self, hole: Hole) -> u16 {
        match hole {
            Hole::Pit(side, pit) => self.position.row(side)[usize::from(pit) - 1],
            Hole::Store(side) => self.position.store(side),
        }
    }

    fn count(&self, hole: Hole, width: usize) -> String {
        let stones = self.stones(hole);
        let style = match hole {
            Hole::Store(side) => colour(side).bold(),
            Hole::Pit(..) if stones == 0 => FAINT,
            Hole::Pit(..) => BOLD,
        };
        paint(style, format!("{stones:^width$}"))
    }

    /// The stones as dots, in the last mover's colour where the last of them fell.
    fn dots(&self, hole: Hole) -> String {
        let dots = match usize::from(self.stones(hole)) {
            stones @ ..=3 => vec!["•"; stones].join(" "),
            stones @ ..=ROOMY => "•".repeat(stones),
            _ => "•".repeat(ROOMY - 1) + "+",
        };
        let landed = self.last_move.as_ref().filter(|played| played.landing() == hole);
        paint(landed.map_or(Style::new(), |played| colour(played.side)), format!("{dots:^ROOMY$}"))
    }

    fn row(&self, side: Side, store: &str) -> Vec<String> {
        let wall = paint(FRAME, '│');
        let line = |cell: &dyn Fn(Hole, usize) -> String| {
            let cells = self.columns(side).map(|(pit, width)| cell(Hole::Pit(side, pit), width));
            let cells = cells.collect::<Vec<_>>().join(&wall);
            format!("{wall}{store}{wall}{cells}{wall}{store}{wall}")
        };
        let mut lines = vec![line(&|hole, width| self.count(hole, width))];
        if self.store_width == ROOMY {
            lines.push(line(&|hole, _| self.dots(hole)));
        }
        lines
    }

    /// A line across the board, with `stores` where it meets the left and the right store.
    fn rule(&self, joints: [char; 5], [left, right]: [&str; 2]) -> String {
        let [start, first, between, last, end] = joints;
        let spans: Vec<_> = self.widths.iter().map(|&width| "─".repeat(width)).collect();
        let pits = paint(FRAME, format!("{first}{}{last}", spans.join(&between.to_string())));
        format!("{}{left}{pits}{right}{}", paint(FRAME, start), paint(FRAME, end))
    }

    fn last_pit(&self, side: Side) -> Option<Pit> {
        self.last_move.as_ref().filter(|played| played.side == side).map(|played| played.pit)
    }

    /// Pit numbers stand outside the frame and carry a sign, so that none reads as stones.
    fn labels(&self, side: Side) -> String {
        let label = |(pit, width): (Pit, usize)| {
            let playable = self.to_move == Some(side) && self.stones(Hole::Pit(side, pit)) > 0;
            let (style, label) = if self.last_pit(side) == Some(pit) {
                (BOLD, last_move_mark(side, pit))
            } else {
                (if playable { colour(side).bold() } else { FAINT }, format!("#{pit}"))
            };
            paint(style, format!("{label:^width$}"))
        };
        self.margin() + &self.columns(side).map(label).collect::<Vec<_>>().join(" ")
    }

    /// A player's name, with an arrow that runs along their row towards their store.
    fn caption(&self, side: Side, names: &[String; 2], text: &Catalogue) -> String {
        let name = &names[side as usize];
        let span = self.widths.iter().map(|width| width + 1).sum::<usize>() - 1;
        let shaft = "─".repeat(span.saturating_sub(name.chars().count() + 2).clamp(2, 32));
        let style = if self.to_move == Some(side) { colour(side).bold() } else { colour(side) };
        let indent = span.saturating_sub(name.chars().count() + shaft.chars().count() + 2);
        let mut caption = match side {
            Side::South => " ".repeat(indent) + &paint(style, format!("{name} {shaft}▶")),
            Side::North => paint(style, format!("◀{shaft} {name}")),
        };
        if let Some(pit) = self.last_pit(side) {
            let note = say!(text, "board-last-move", mark = last_move_mark(side, pit));
            if self.store_width + span + note.chars().count() + 4 <= COLUMNS {
                caption += &paint(FAINT, format!("  {note}"));
            }
        }
        self.margin() + &caption
    }

    fn margin(&self) -> String {
        " ".repeat(self.store_width + 2)
    }
}

fn last_move_mark(side: Side, pit: Pit) -> String {
    format!("{}{pit}", if side == Side::South { '▲' } else { '▼' })
}
