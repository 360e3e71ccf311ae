//! `MANKALA_TEST_ROUNDS` sets how many kills and races there are.

use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};

use crate::fresh;
use crate::harness::{Headers, Server, Table};

fn rounds() -> usize {
    env::var("MANKALA_TEST_ROUNDS").map_or(5, |rounds| rounds.parse().unwrap())
}

fn moves(game: &Value) -> &[Value] {
    game["moves"].as_array().unwrap()
}

/// Plays game after game until the server is gone, and returns each as it was last acknowledged.
fn play_until_cut_off(server: &Server, played: &AtomicUsize) -> Vec<(Table, Value)> {
    let post = |path: &str, headers: Headers, body: Value| {
        let mut answer =
            server.try_send(&format!("POST {path}"), headers, &body.to_string()).ok()?;
        assert_eq!(answer.status(), 200);
        serde_json::from_slice::<Value>(&answer.body_mut().read_to_vec().ok()?).ok()
    };
    let mut games = Vec::new();
    while let Some(mut game) = post("/api/games", &[], json!({"south": "human", "north": "human"}))
    {
        let table = Table::of(&game);
        let path = format!("/api/games/{}/moves", table.id);
        while let Some(pit) = game["legal"].as_array().unwrap().last() {
            let request = json!({"ply": moves(&game).len(), "pit": pit});
            let headers = [("authorization", &*table.bearer)];
            let Some(next) = post(&path, &headers, request) else { break };
            game = next;
            played.fetch_add(1, Relaxed);
        }
        games.push((table, game));
    }
    games
}

/// Sends the signal while four clients play, and checks their games after a restart.
#[cfg(unix)]
fn interrupt_play(signal: &str, unacknowledged: usize) {
    let (home, mut server) = fresh();
    for round in 0..rounds() {
        let played = AtomicUsize::new(0);
        let games: Vec<_> = thread::scope(|scope| {
            let players = [(); 4].map(|()| scope.spawn(|| play_until_cut_off(&server, &played)));
            while played.load(Relaxed) <= round * 37 % 100 && !players[0].is_finished() {
                thread::sleep(Duration::from_millis(1));
            }
            let kill = format!("kill -{signal} {}", server.process.id());
            std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
            players.into_iter().flat_map(|player| player.join().unwrap()).collect()
        });
        assert_eq!(server.process.wait().unwrap().success(), signal == "TERM");
        server = Server::start(home.path());
        assert!(played.into_inner() > 0);
        for (table, seen) in games {
            let stored = server.game(&table);
            assert!(moves(&stored).starts_with(moves(&seen)), "{stored} lost part of {seen}");
            assert!(moves(&stored).len() <= moves(&seen).len() + unacknowledged);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_kill_during_play_loses_no_acknowledged_move() {
    interrupt_play("KILL", 1);
}

#[cfg(unix)]
#[test]
fn a_clean_stop_answers_every_move_that_it_saves() {
    interrupt_play("TERM", 0);
}

#[test]
fn of_racing_moves_exactly_one_counts() {
    let (_home, server) = fresh();
    for _ in 0..rounds() {
        let (table, start) = (server.create("human", "human"), Barrier::new(12));
        let race = |pit: usize| {
            start.wait();
            (server.act(&table, "moves", &json!({"ply": 0, "pit": pit}).to_string()).0, pit)
        };
        let mut answers: Vec<_> = thread::scope(|scope| {
            let racers: Vec<_> = (0..12).map(|n| scope.spawn(move || race(n % 6 + 1))).collect();
            racers.into_iter().map(|racer| racer.join().unwrap()).collect()
        });
        answers.sort_unstable();
        assert!(answers[0].0 == 200 && answers[1..].iter().all(|a| a.0 == 409), "{answers:?}");
        assert_eq!(server.game(&table)["moves"], json!([answers[0].1]));
    }
}

/// A limit on the size of files stands in for the disk, as a small disk needs root.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_a_move_until_there_is_room() {
    let home = tempfile::TempDir::new().unwrap();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"trap "" XFSZ; exec "$0" --port 0 --no-open 2>/dev/null"#]);
    let server =
        Server::spawn(command.arg(env!("CARGO_BIN_EXE_mankala")).env("MANKALA_HOME", home.path()));
    let allow = |bytes| {
        let (process, limits) = (server.process.id() as i32, Some((bytes, rlimit::INFINITY)));
        rlimit::prlimit(process, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    let table = server.create("human", "human");
    let before = server.game(&table);

    allow(home.path().join("games.sqlite-wal").metadata().unwrap().len());
    let (status, refusal) = server.act(&table, "moves", r#"{"ply": 0, "pit": 1}"#);
    assert_eq!((status, &refusal["code"]), (507, &json!("disk-full")));
    assert_eq!(server.game(&table), before);

    allow(rlimit::INFINITY);
    let after = server.play_on(&table, &before);
    drop(server);
    assert_eq!(Server::start(home.path()).game(&table), after);
}
