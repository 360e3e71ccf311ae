//! The standard `mankala` game: its first moves, and whatever would keep `perfect` waiting.

use std::collections::{HashMap, HashSet};
use std::thread;

use mankala_engine::{Bounds, Engine, Goal, Job};
use mankala_rules::{Pit, Position, Rules, Side};
use parking_lot::Mutex;

use crate::Entry;
use crate::notes::Notes;

/// Every position this many moves from the start is in the book, whoever played what.
const EVERY_MOVE_PLIES: usize = 3;
/// A position that `perfect` can meet is in the book if it takes this many nodes from cold.
const COSTLY: u64 = 450_000;
/// The site's, where a move takes longest.
const MEMORY: u64 = 256 << 20;
/// A later position can cost more than an earlier one, so the walk goes on below `COSTLY`.
const WORTH_FOLLOWING: u64 = COSTLY * 2 / 3;

/// The mover's pits, then the opponent's.
type Pits = [u8; 12];

struct Solved {
    value: i32,
    best: Vec<Pit>,
    nodes: u64,
}

/// A position to visit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    pits: Pits,
    /// `None` where `perfect` never gets to.
    perfect_moves: Option<bool>,
}

pub(crate) fn entries(notes: &Notes) -> Vec<Entry> {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(4);
    let solvers: Vec<_> = (0..cores).map(|_| Engine::new(None, MEMORY)).collect();
    for engine in &solvers {
        engine.prepare(&Position::standard(Rules::MANKALA), Job::new(&|| false));
    }

    let (mut solved, mut book) = (HashMap::new(), HashSet::new());
    let mut seen = HashSet::new();
    let mut level =
        Vec::from([true, false].map(|first| Visit { pits: [4; 12], perfect_moves: Some(first) }));
    for ply in 0.. {
        let is_early = ply <= EVERY_MOVE_PLIES;
        level.retain(|&visit| seen.insert(visit));
        if level.is_empty() {
            break;
        }
        let wanted = || {
            level
                .iter()
                .filter(|visit| is_early || visit.perfect_moves == Some(true))
                .map(|visit| visit.pits)
        };
        let unsolved = wanted().filter(|pits| !solved.contains_key(pits)).collect::<HashSet<_>>();
        eprintln!("move {ply}: {} positions to solve", unsolved.len());
        solved.extend(solve_all(&solvers, unsolved, notes));
        book.extend(wanted().filter(|pits| is_early || solved[pits].nodes >= COSTLY));
        level = level
            .iter()
            .flat_map(|visit| followers(visit, &solved, ply < EVERY_MOVE_PLIES))
            .collect();
    }
    let entry = |pits| {
        let Solved { value, ref best, .. } = solved[pits];
        let bounds = Bounds { least: value, most: value };
        Entry { position: position(pits), bounds, pits: best.clone(), is_complete: true }
    };
    book.iter().map(entry).collect()
}

fn position(pits: &Pits) -> Position {
    let pits = pits.map(u16::from);
    Position::new(Rules::MANKALA, [&pits[..6], &pits[6..]], [0, 0], Side::South)
        .expect("a real position")
}

/// The opponent may play anything, and `perfect` any best pit. `every_pit` follows the rest too.
fn followers(visit: &Visit, solved: &HashMap<Pits, Solved>, every_pit: bool) -> Vec<Visit> {
    let is_met = |pit| match visit.perfect_moves {
        Some(true) => {
            let Solved { ref best, nodes, .. } = solved[&visit.pits];
            nodes >= WORTH_FOLLOWING && best.contains(&pit)
        }
        other => other.is_some(),
    };
    let follower = |(pit, next): (Pit, Position)| {
        let is_met = is_met(pit);
        let side = next.to_move().filter(|_| is_met || every_pit)?;
        let counts = [next.row(side), next.row(side.opponent())].concat();
        let perfect_moves =
            visit.perfect_moves.filter(|_| is_met).map(|moves| moves == (side == Side::South));
        Some(Visit { pits: std::array::from_fn(|i| counts[i] as u8), perfect_moves })
    };
    position(&visit.pits).successors().filter_map(follower).collect()
}

fn solve_all(solvers: &[Engine], unsolved: HashSet<Pits>, notes: &Notes) -> Vec<(Pits, Solved)> {
    let queue = Mutex::new(unsolved.into_iter());
    let work = |engine| {
        let positions = std::iter::from_fn(|| queue.lock().next());
        positions.map(|pits| (pits, solve(engine, &position(&pits), notes))).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = solvers.iter().map(|engine| scope.spawn(|| work(engine))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("the engine does not panic"))
            .collect()
    })
}

fn solve(engine: &Engine, position: &Position, notes: &Notes) -> Solved {
    let answer = notes.recall_or(position.to_string(), || {
        engine.forget_proofs();
        let mut proof = engine.proof(Job::new(&|| false).without_book());
        let (value, nodes) =
            (proof.bounds(position, Side::South, Goal::Value).least, proof.nodes());
        let best = proof.best_pits(position, value).expect("nothing stops the job");
        [value.into(), nodes as i64].into_iter().chain(best.into_iter().map(i64::from)).collect()
    });
    let best = answer[2..].iter().map(|&pit| pit as Pit).collect();
    Solved { value: answer[0] as i32, nodes: answer[1] as u64, best }
}
