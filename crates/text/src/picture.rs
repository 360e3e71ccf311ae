//! A position as a line drawing in SVG, for files, reports, notebooks and paper.

use std::fmt::Write;

use mankala_rules::{Position, Side};

use crate::{Catalogue, as_markup, say};

/// The width of a pit with its gap.
const STEP: i32 = 56;
const RADIUS: i32 = 23;
/// From the middle of the board to a row, its pits' numbers, and its player's name.
const TO_ROW: i32 = 27;
const TO_NUMBERS: i32 = 73;
const TO_NAME: i32 = 93;
const HALF_SLAB: i32 = 60;
const HALF_HEIGHT: i32 = 106;

/// What is drawn for one player.
struct Half<'a> {
    name: String,
    /// The pits and the store; `None` for a board to put beans on.
    stones: Option<(&'a [u16], u16)>,
    is_to_move: bool,
}

impl Catalogue {
    /// With that side below. The pits of the side to move are bold, and its name says so.
    pub fn picture(&self, position: &Position, near: Side) -> String {
        self.drawn(position, near, |side| match position.to_move() == Some(side) {
            true => say!(self, "to-move", side = self.side(side)).trim_end_matches('.').to_owned(),
            false => self.side(side),
        })
    }

    /// The same for the player to move, who is nearest and is called "you".
    pub fn picture_for_mover(&self, position: &Position) -> String {
        let near = position.to_move().unwrap_or(Side::South);
        self.drawn(position, near, |side| {
            say!(self, if side == near { "picture-you" } else { "picture-opponent" })
        })
    }

    /// With nothing in its pits.
    pub fn blank_board(&self, pits: u8) -> String {
        let half = |key| Half { name: say!(self, key), stones: None, is_to_move: false };
        svg(pits, &say!(self, "picture-blank"), ["picture-you", "picture-opponent"].map(half))
    }

    fn drawn(&self, position: &Position, near: Side, name: impl Fn(Side) -> String) -> String {
        let half = |side| Half {
            name: name(side),
            stones: Some((position.row(side), position.store(side))),
            is_to_move: position.to_move() == Some(side),
        };
        svg(position.pits(), &position.to_string(), [near, near.opponent()].map(half))
    }
}

/// The middle of the board is at 0,0, so the far half is the near one with every sign turned.
fn svg(pits: u8, title: &str, halves: [Half; 2]) -> String {
    let to_store = STEP * (i32::from(pits) + 1) / 2;
    let half_slab = to_store + STEP / 2 + 4;
    // A board of one pit is narrower than a name.
    let half_width = half_slab.max(120) + 4;
    let frame =
        |x: i32, y: i32| format!("x='{}' y='{}' width='{}' height='{}'", -x, -y, 2 * x, 2 * y);
    let (mut lines, mut words) =
        (format!("<rect {} rx='32'/>", frame(half_slab, HALF_SLAB)), String::new());
    let mut write = |x: i32, y: i32, size: i32, more: &str, text: &str| {
        let _ = write!(
            words,
            "<text x='{x}' y='{}' font-size='{size}'{more}>{text}</text>",
            y + size * 7 / 20
        );
    };
    for (Half { name, stones, is_to_move }, sign) in halves.into_iter().zip([1, -1]) {
        let (stroke, weight) = if is_to_move { (4, " font-weight='bold'") } else { (1, "") };
        let mut count = |x, y, stones: u16| {
            write(x, y, if stones < 100 { 24 } else { 17 }, "", &stones.to_string())
        };
        let x_of = |pit: u8| sign * (STEP * i32::from(pit) - to_store);
        if let Some((row, store)) = stones {
            count(sign * to_store, 0, store);
            (1..).zip(row).for_each(|(pit, &stones)| count(x_of(pit), sign * TO_ROW, stones));
        }
        for pit in 1..=pits {
            let (x, y) = (x_of(pit), sign * TO_ROW);
            lines += &format!("<circle cx='{x}' cy='{y}' r='{RADIUS}' stroke-width='{stroke}'/>");
            write(x, sign * TO_NUMBERS, 13, "", &pit.to_string());
        }
        let (x, y) = (sign * to_store - RADIUS, -TO_ROW - RADIUS);
        let (width, height) = (2 * RADIUS, -2 * y);
        lines +=
            &format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{RADIUS}'/>");
        // The way that the stones go, into that store.
        let [x, y, shaft, barb] = [to_store - 16, TO_NUMBERS, 32, -7].map(|length| sign * length);
        lines += &format!("<path d='M{x},{y}h{shaft}m{barb},-5l{},5l{barb},5'/>", -barb);
        let anchor = if sign == 1 { "end" } else { "start" };
        let style = format!(" text-anchor='{anchor}'{weight}");
        write(sign * (half_width - 8), sign * TO_NAME, 16, &style, &as_markup(&name));
    }
    let (width, height, title) = (2 * half_width, 2 * HALF_HEIGHT, as_markup(title));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='-{half_width} -{HALF_HEIGHT} {width} {height}' role='img'><title>{title}</title>\
         <rect {} fill='#fff'/><g fill='none' stroke='#000' stroke-width='1.5'>{lines}</g>\
         <g fill='#000' font-family='sans-serif' text-anchor='middle'>{words}</g></svg>",
        frame(half_width, HALF_HEIGHT)
    )
}
