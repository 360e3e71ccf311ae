//! The starts of three to six stones a pit: every first turn, and best play from each.

use mankala_engine::{Bounds, Engine, Job, JournalError, Transcript};
use mankala_rules::{Position, Side};

use crate::notes::Notes;
use crate::{Entry, RULES};

const PROOFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../proofs");

pub(crate) fn entries(notes: &Notes) -> Result<Vec<Entry>, JournalError> {
    let mut entries = Vec::new();
    for rules in RULES {
        let engine = Engine::new(None, 6 << 30);
        for stones in [5, 4, 3] {
            eprintln!("{rules}, {stones} stones");
            let start = Position::start(rules, 6, stones).expect("within the limits");
            // To the end of the reply.
            let is_wanted = |position: &Position| position.to_move() == Some(Side::North);
            walk(&start, &|it| Some(solved(&engine, notes, it)), &is_wanted, &mut entries);
        }
        let proof = Transcript::read(format!("{PROOFS}/{rules}-6x6-moves.journal").as_ref())?;
        walk(&proof.root, &|it| implied(&proof, it), &|_| true, &mut entries);
    }
    Ok(entries)
}

/// Adds each position of the first turn, and the line after each such turn for as long as it is wanted.
fn walk(
    position: &Position,
    study: &dyn Fn(&Position) -> Option<Entry>,
    is_wanted: &dyn Fn(&Position) -> bool,
    entries: &mut Vec<Entry>,
) {
    if position.to_move() == Some(Side::South) {
        entries.extend(study(position));
        position.successors().for_each(|(_, next)| walk(&next, study, is_wanted, entries));
        return;
    }
    let follow = |entry: &Entry| {
        let next = entry.position.after(*entry.pits.first()?).ok()?;
        study(Some(&next).filter(|it| entry.bounds.exact().is_some() && is_wanted(it))?)
    };
    entries.extend(std::iter::successors(study(position), follow));
}

fn solved(engine: &Engine, notes: &Notes, position: &Position) -> Entry {
    let answer = notes.recall_or(format!("{} {position}", position.rules()), || {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let found = engine.solve(position, Job::new(&|| false).without_book().threads(threads));
        vec![found.value.least.into(), found.pit.expect("nothing stops the job").into()]
    });
    let bounds = Bounds { least: answer[0] as i32, most: answer[0] as i32 };
    Entry { position: *position, bounds, pits: vec![answer[1] as u8], is_complete: false }
}

/// `None` if the proof says nothing of it.
fn implied(proof: &Transcript, position: &Position) -> Option<Entry> {
    let bounds = proof.bounds(position);
    let is_known = bounds.most - bounds.least < 2 * i32::from(position.in_play());
    let securing = position
        .successors()
        .filter(|(_, next)| proof.bounds_after(position, next).least >= bounds.least);
    let pits = securing.map(|(pit, _)| pit).collect();
    is_known.then_some(Entry { position: *position, bounds, pits, is_complete: false })
}
