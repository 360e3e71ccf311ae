//! How light the server is: `cargo bench --bench server`. Memory is read from Linux's `/proc`.

#[path = "../tests/server/harness.rs"]
mod harness;

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use harness::Server;
use tempfile::TempDir;

const STARTS: usize = 21;
const MOVES: usize = 1000;

fn main() {
    // Beside the build, as the system's temporary folder may be in memory, where a sync is free.
    let home = || TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let starts = (0..STARTS).map(|_| {
        let home = home();
        timed(|| Server::start(home.path())).0
    });
    println!("start to listening: {:.1?} (median of {STARTS})", median(starts.collect()));

    let home = home();
    let server = Server::start(home.path());
    let (files, bytes) = first_load(&server);
    println!("first load: {:.1} KB compressed, in {files} files", bytes as f64 / 1000.0);
    let status =
        fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    println!("idle after that load: {}", resident.map_or("unknown", str::trim));
    println!("move acknowledged: {:.2?} (median of {MOVES})", median(move_times(&server)));
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed(), result)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

fn move_times(server: &Server) -> Vec<Duration> {
    let mut times = Vec::new();
    while times.len() < MOVES {
        let table = server.create("human", "human");
        let mut game = server.game(&table);
        while game["result"].is_null() && times.len() < MOVES {
            let time;
            (time, game) = timed(|| server.play_on(&table, &game));
            times.push(time);
        }
    }
    times
}

/// The number and the compressed size of the first page, the start position, and every file that
/// they name in quotes, directly or not.
fn first_load(server: &Server) -> (usize, usize) {
    let mut pending = vec!["/".to_owned(), "/api/position".to_owned()];
    let mut seen = BTreeSet::new();
    let (mut files, mut bytes) = (0, 0);
    while let Some(path) = pending.pop() {
        let fetch =
            |encoding| server.send(&format!("GET {path}"), &[("accept-encoding", encoding)], "");
        let mut plain = fetch("identity");
        if !plain.status().is_success() {
            println!("named, but not served: {path}");
            continue;
        }
        files += 1;
        bytes += fetch("gzip").body_mut().read_to_vec().unwrap().len();
        let text = plain.body_mut().read_to_string().unwrap_or_default();
        let named = text.split(['"', '\'', '(', ')']).filter_map(|word| resolve(&path, word));
        pending.extend(named.filter(|file| seen.insert(file.clone())));
    }
    (files, bytes)
}

/// The path of the file that `word` names from the file at `base`, if it names one.
fn resolve(base: &str, word: &str) -> Option<String> {
    let word = word.split(['?', '#']).next()?;
    let (_, extension) = word.rsplit_once('.')?;
    let is_file = ["js", "css", "svg", "png", "webp", "woff2", "webmanifest"].contains(&extension);
    if !is_file || word.contains(char::is_whitespace) {
        return None;
    }
    let folder = if word.starts_with('/') { "" } else { base.rsplit_once('/')?.0 };
    let mut steps: Vec<_> = folder.split('/').collect();
    for step in word.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    Some(steps.join("/"))
}
