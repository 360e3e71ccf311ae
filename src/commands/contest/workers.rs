//! Games side by side, with their results in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use mankala_arena::{Contestant, PlayedGame, Player};
use parking_lot::Mutex;

/// So the processes go by the jobs, and not by the players.
const PROGRAMS_A_JOB: usize = 2;

/// A game to be played.
#[derive(Clone, Copy)]
pub(crate) struct Fixture {
    /// A and B, by their places among the entrants.
    pub(crate) players: [usize; 2],
    /// Its place among the games of those two.
    pub(crate) index: u32,
}

/// Games of two players that one job plays in a row.
pub(crate) type Batch = ([usize; 2], Range<u32>);

/// Whether a job may have to end one program to make room for another.
pub(crate) fn takes_turns(team: &[Contestant]) -> bool {
    team.iter().filter(|it| is_program(it)).count() > PROGRAMS_A_JOB
}

fn is_program(contestant: &Contestant) -> bool {
    matches!(contestant.player(), Player::Command(_))
}

/// One job's contestants, and the programs that it has seated, the latest last.
struct Team(Vec<Contestant>, Vec<usize>);

impl Team {
    fn seat(&mut self, players: [usize; 2]) {
        let Self(team, seated) = self;
        seated.retain(|player| !players.contains(player));
        seated.extend(players.into_iter().filter(|&player| is_program(&team[player])));
        let excess = seated.len().saturating_sub(PROGRAMS_A_JOB);
        seated.drain(..excess).for_each(|player| team[player].rest());
    }
}

/// Each job has its own team of contestants, and ends when `play` gives no game. A game depends only
/// on its fixture, so the number of jobs does not matter.
pub(super) fn play_all(
    team: &[Contestant],
    jobs: usize,
    batches: impl Iterator<Item = Batch> + Send,
    play: impl Fn(&[Contestant], Fixture) -> Option<PlayedGame> + Sync,
    mut keep: impl FnMut(Fixture, PlayedGame),
) {
    // Each with the number of games before it.
    let batches = Mutex::new(batches.scan(0, |place: &mut u64, batch: Batch| {
        Some((std::mem::replace(place, *place + batch.1.len() as u64), batch))
    }));
    let work = &|hand_in: &mut dyn FnMut(u64, Fixture, PlayedGame) -> Option<()>| {
        let mut team = Team(team.iter().map(Contestant::another).collect(), Vec::new());
        for (first, (players, indices)) in std::iter::from_fn(|| batches.lock().next()) {
            team.seat(players);
            for (place, index) in (first..).zip(indices) {
                let fixture = Fixture { players, index };
                hand_in(place, fixture, play(&team.0, fixture)?)?;
            }
        }
        Some(())
    };
    let (mut early, mut due) = (BTreeMap::new(), 0);
    let mut put_in_order = |place, fixture, played| {
        early.insert(place, (fixture, played));
        while let Some((fixture, played)) = early.remove(&due) {
            keep(fixture, played);
            due += 1;
        }
        Some(())
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(jobs);
        for sender in std::iter::repeat_n(sender, jobs) {
            let job = move || {
                work(&mut |place, fixture, played| sender.send((place, fixture, played)).ok())
            };
            let _ = thread::Builder::new().spawn_scoped(scope, job);
        }
        for (place, fixture, played) in finished {
            put_in_order(place, fixture, played);
        }
    });
    // Games are left for this thread only if the system allowed no other.
    work(&mut put_in_order);
    // Those that follow a game that was stopped.
    early.into_values().for_each(|(fixture, played)| keep(fixture, played));
}
