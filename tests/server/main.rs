//! The server, started as a user starts it and asked as a script asks it.

mod faults;
mod friends;
mod greed;
mod harness;
mod hosting;
mod limits;
#[cfg(target_os = "linux")]
mod networks;
mod perfect;
mod play;
mod progress;
mod records;
mod refusals;
mod released;
mod rooms;
mod scenarios;
mod study;
mod survival;

use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use harness::{Headers, Server, Table};
use serde_json::Value;
use tempfile::TempDir;

const COOKIE: Headers = &[("cookie", "other=x; mankala_visitor=000102030405060708090a0b0c0d0e0f")];

fn fresh() -> (TempDir, Server) {
    let home = TempDir::new().unwrap();
    let server = Server::start(home.path());
    (home, server)
}

fn fresh_with(options: &str) -> (TempDir, Server) {
    let home = TempDir::new().unwrap();
    let server = Server::start_with(home.path(), options);
    (home, server)
}

/// Sends SIGTERM, and expects a clean stop.
#[cfg(unix)]
fn terminate(server: &mut Server) {
    let terminate = format!("kill {}", server.process.id());
    std::process::Command::new("sh").args(["-c", &terminate]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
}

/// Each event's name and data, pings left out.
fn events(server: &Server, ids: &str) -> impl Iterator<Item = (String, String)> + use<> {
    let gzip = &[("accept-encoding", "gzip")];
    let stream = server.send(&format!("GET /api/events?games={ids}"), gzip, "").into_body();
    let lines = BufReader::new(stream.into_reader()).lines().map(Result::unwrap);
    let mut values = lines.filter_map(|line| Some(line.split_once(": ")?.1.to_owned()));
    std::iter::from_fn(move || values.next().zip(values.next())).filter(|(name, _)| name != "ping")
}

/// The game, once `wanted` holds of it.
fn once(server: &Server, table: &Table, wanted: impl Fn(&Value) -> bool) -> Value {
    let mut games = events(server, &table.id).map(|(_, data)| serde_json::from_str(&data).unwrap());
    games.find(wanted).unwrap()
}

/// Waits for what the server does in its own time.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(30), "it never came to hold");
        std::thread::sleep(Duration::from_millis(25));
    }
}
