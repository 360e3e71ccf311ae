//! Regenerates `book/openings.book`, from the solver and the journals in `proofs`:
//! `cargo run --release -p mankala-engine --example book -- NOTES`.
//!
//! Each solved position is added to the file of notes at once, and a later run goes on from there.

mod notes;
mod standard;
mod starts;

use std::collections::BTreeMap;
use std::error::Error;

use mankala_engine::Bounds;
use mankala_rules::{Pit, Position, Rules};

const RULES: [Rules; 3] = [Rules::MANKALA, Rules::KALAH, Rules::KALAH_EMPTY];

/// What the book says of a position. `src/solver/book.rs` has the format.
struct Entry {
    position: Position,
    bounds: Bounds,
    /// Pits that secure the least.
    pits: Vec<Pit>,
    /// Whether no other does.
    is_complete: bool,
}

impl Entry {
    fn key(&self) -> Vec<u8> {
        let side = self.position.to_move().expect("it is unfinished");
        let rules =
            RULES.iter().position(|&it| it == self.position.rules()).expect("one of the three");
        let pits = self.position.row(side).iter().chain(self.position.row(side.opponent()));
        [rules as u8].into_iter().chain(pits.map(|&stones| stones as u8)).collect()
    }

    fn knowledge(&self) -> [u8; 3] {
        let position = &self.position;
        let lead = position.lead(position.to_move().expect("it is unfinished"));
        let banked = |bound: i32| ((bound - lead + i32::from(position.in_play())) / 2) as u8;
        let pits: u8 = self.pits.iter().map(|pit| 1 << (pit - 1)).sum();
        [
            banked(self.bounds.least),
            banked(self.bounds.most),
            pits | u8::from(self.is_complete) << 7,
        ]
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let notes = notes::Notes::open(std::env::args().nth(1).ok_or("name the file of notes")?)?;
    // The standard game's entries say more, and so come last.
    let entries = [starts::entries(&notes)?, standard::entries(&notes)];
    let book: BTreeMap<_, _> =
        entries.iter().flatten().map(|it| (it.key(), it.knowledge())).collect();
    let mut bytes = b"MANKALAB\x02".to_vec();
    for (key, knowledge) in &book {
        bytes.extend(key.iter().chain(knowledge));
    }
    eprintln!("{} entries", book.len());
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/book/openings.book"), bytes)?)
}
