//! Restarts, and what can stand in the way of a start.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Output;

use serde_json::json;
use tempfile::TempDir;

use crate::served::{PATIENCE, Served, serve_command};
use crate::{fresh, two_people};

/// For a server that should end by itself.
fn run_to_the_end(home: &Path, port: u16) -> Output {
    let mut command = assert_cmd::Command::from_std(serve_command(home, port));
    command.arg("--no-open").timeout(PATIENCE).output().unwrap()
}

#[track_caller]
fn assert_fails(home: &Path, port: u16, reason: &str) {
    let output = run_to_the_end(home, port);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.contains(reason), "{said}");
    assert!(output.stdout.is_empty());
}

#[test]
fn after_a_kill_the_moves_are_there_and_the_computer_takes_its_turn() {
    let (home, server) = fresh();
    let seat = server.create(json!({ "south": "human", "north": "expert" }));
    let acknowledged = server.play(&seat, 0, 1);
    drop(server);
    assert_eq!(acknowledged["turn"], "north");

    let server = Served::start(home.path());
    let game = server.wait_for(&seat, |game| game["turn"] == "south");
    assert_eq!(game["moves"][0], 1);
    // The token outlives the server too.
    assert_eq!(server.act(&seat, "undo", json!({})).ok()["moves"], json!([]));
}

#[cfg(unix)]
#[test]
fn a_damaged_or_newer_database_is_reported_and_left_untouched() {
    let (home, mut server) = fresh();
    let seat = server.create(two_people());
    let asked = std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", server.process.id())])
        .status();
    assert!(asked.unwrap().success() && server.process.wait().unwrap().success());
    let sound = fs::read(home.path().join("games.sqlite")).unwrap();

    let changed = |place: std::ops::Range<usize>, byte| {
        let mut copy = sound.clone();
        copy[place].fill(byte);
        copy
    };
    for (contents, reason) in [
        (b"not a database".to_vec(), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (changed(4096..8192, 0xaa), "damaged"),
        // SQLite's header holds the schema's version in these bytes, and the application's id in those.
        (changed(63..64, 99), "newer release"),
        (changed(68..72, 1), "damaged"),
    ] {
        let home = TempDir::new().unwrap();
        let file = home.path().join("games.sqlite");
        fs::write(&file, &contents).unwrap();
        assert_fails(home.path(), 0, reason);
        assert!(fs::read(&file).unwrap() == contents, "the {reason} file has changed");
    }

    // After an orderly stop, that one file is a whole copy.
    let copy = TempDir::new().unwrap();
    fs::write(copy.path().join("games.sqlite"), sound).unwrap();
    Served::start(copy.path()).get(&seat.path).ok();
}

#[test]
fn a_second_server_points_to_the_first() {
    let (home, server) = fresh();
    let second = run_to_the_end(home.path(), 0);
    assert!(second.status.success());
    assert_eq!(String::from_utf8(second.stdout).unwrap().trim(), server.address);
    server.create(two_people());
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert_fails(TempDir::new().unwrap().path(), port, &format!("Port {port} is in use"));
}

#[test]
fn a_home_that_cannot_hold_games_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_fails(file.path(), 0, "Games cannot be kept in");
}

/// Elsewhere the browser is not looked for on the path.
#[cfg(target_os = "linux")]
#[test]
fn with_no_browser_it_says_so_and_serves() {
    let home = TempDir::new().unwrap();
    let mut command = serve_command(home.path(), 0);
    command.env("PATH", home.path()).stderr(std::process::Stdio::piped());
    let mut server = Served::spawn(&mut command);
    let said = crate::served::lines(server.process.stderr.take().unwrap());
    let mut notes = std::iter::from_fn(|| said.recv_timeout(PATIENCE).ok());
    assert!(notes.any(|note| note.contains("No browser") && note.contains(&server.address)));
    assert_eq!(server.get("/").status, 200);
}
