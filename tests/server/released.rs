//! What earlier releases stored still opens, and means the same. cases/README.md has the files.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, Table, mankala};
use crate::records::import;
use crate::{COOKIE, fresh};

const EXPORT: &str = include_str!("cases/export-1.mankala");

fn upgraded() -> (TempDir, Server) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("games.sqlite"), include_bytes!("cases/schema-1.sqlite")).unwrap();
    let server = Server::start(home.path());
    (home, server)
}

/// Later releases may add fields.
fn has_all_of(now: &Value, then: &Value) -> bool {
    let Some(fields) = then.as_object() else { return now == then };
    fields.iter().all(|(name, then)| has_all_of(&now[name], then))
}

#[test]
fn its_database_keeps_games_seats_undos_and_puzzle_tries() {
    let then: Value = serde_json::from_str(include_str!("cases/answers-1.json")).unwrap();
    let (_home, server) = upgraded();
    for game in then["games"].as_array().unwrap() {
        let now =
            server.ok(&format!("GET /api/games/{}", game["id"].as_str().unwrap()), COOKIE, "");
        assert!(has_all_of(&now, game), "{now}\nwas\n{game}");
    }
    for moves in [json!([1, 2]), json!([1, 2, 4])] {
        assert_eq!(server.act(&Table::of(&then["undone"]), "redo", "{}").1["moves"], moves);
    }
    let (_, drawn) = server.act(&Table::of(&then["friends"]), "answer", r#"{"accept": true}"#);
    assert_eq!(drawn["result"]["reason"], "agreed");

    let second_try = format!("POST /api/puzzles/{}/result", then["puzzle"]);
    let progress = server.ok(&second_try, COOKIE, r#"{"solved": false}"#);
    assert!(has_all_of(&progress, &then["progress"]), "{progress}");
    assert_eq!(server.ok("GET /api/progress", COOKIE, "")["puzzles"], progress);
}

#[test]
fn its_export_holds_the_games_of_its_database() {
    let ((_home, upgraded), (_other, new)) = (upgraded(), fresh());
    assert_eq!([import(&upgraded, EXPORT), import(&new, EXPORT)], [(0, 5), (5, 0)]);
    for server in [upgraded, new] {
        let games = server.ok("GET /api/games", COOKIE, "")["games"].take();
        let players = [0, 1, 2].map(|index| &games[index]["seats"]["north"]["player"]);
        assert_eq!(players, ["hard", "human", "human"]);
        let moves = format!("POST /api/games/{}/moves", games[0]["id"].as_str().unwrap());
        assert_eq!(server.ok(&moves, COOKIE, r#"{"ply": 1, "pit": 1}"#)["moves"], json!([3, 1]));
    }
}

#[test]
fn its_tables_are_sound_and_are_the_ones_that_we_build() {
    let home = TempDir::new().unwrap();
    let succeeds = |line: &str| mankala(home.path(), line).output().unwrap().status.success();
    let tables: [(_, _, &[u8]); 2] = [
        ("kalah --up-to 6", "kalah", include_bytes!("cases/kalah-1.table")),
        (
            "kalah,end=pass --pits 4 --up-to 8",
            "kalah,end=pass.4-pits",
            include_bytes!("cases/pass-2.table"),
        ),
    ];
    for (options, name, released) in tables {
        assert!(succeeds(&format!("tables build --rules {options}")));
        assert!(fs::read(home.path().join(format!("tables/{name}.table"))).unwrap() == released);
    }
    assert!(succeeds("tables verify"));
}

#[test]
fn progress_that_was_kept_in_two_tables_is_the_same_and_so_is_its_export() {
    let then: Value = serde_json::from_str(include_str!("cases/progress-3.json")).unwrap();
    let export = include_str!("cases/export-progress-2.mankala");
    let (home, (_other, new)) = (TempDir::new().unwrap(), fresh());
    fs::write(home.path().join("games.sqlite"), include_bytes!("cases/schema-3.sqlite")).unwrap();
    assert_eq!(import(&new, export), (1, 0));
    for server in [Server::start(home.path()), new] {
        let now = server.ok("GET /api/progress", COOKIE, "");
        assert!(has_all_of(&now, &then), "{now}");
        let mut again = server.send("GET /api/records?progress=true&lessons=sowing", COOKIE, "");
        assert_eq!(again.body_mut().read_to_string().unwrap().trim_end(), export.trim_end());
    }
}

#[test]
fn schema_2_and_the_first_export_of_progress_keep_the_game_the_tries_and_the_lessons() {
    let then: Value = serde_json::from_str(include_str!("cases/answers-2.json")).unwrap();
    let export = include_str!("cases/export-progress-1.mankala");
    let (home, (_other, new)) = (TempDir::new().unwrap(), fresh());
    fs::write(home.path().join("games.sqlite"), include_bytes!("cases/schema-2.sqlite")).unwrap();
    let upgraded = Server::start(home.path());
    let route = format!("GET /api/games/{}", then["game"]["id"].as_str().unwrap());
    let now = upgraded.ok(&route, COOKIE, "");
    assert!(has_all_of(&now, &then["game"]), "{now}");
    assert_eq!(new.ok("POST /api/records", COOKIE, export)["lessons"], json!(["sowing"]));
    for server in [upgraded, new] {
        let now = server.ok("GET /api/progress", COOKIE, "");
        assert!(has_all_of(&now["puzzles"], &then["puzzles"]), "{now}");
        assert_eq!(import(&server, export), (0, 1));
    }
}

#[test]
fn a_database_from_before_rooms_keeps_its_game_and_takes_a_room() {
    let then: Value = serde_json::from_str(include_str!("cases/answers-4.json")).unwrap();
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("games.sqlite"), include_bytes!("cases/schema-4.sqlite")).unwrap();
    let (server, game) =
        (Server::start(home.path()), format!("games/{}", then["id"].as_str().unwrap()));
    let now = server.ok(&format!("GET /api/{game}"), COOKIE, "");
    assert!(has_all_of(&now, &then) && now["clock"].is_null(), "{now}");
    let drawn = server.ok(&format!("POST /api/{game}/answer"), COOKIE, r#"{"accept": true}"#);
    assert_eq!(drawn["result"]["reason"], "agreed");
    assert_eq!(server.ok("POST /api/rooms", COOKIE, r#"{"name": "4b"}"#)["runs"], true);
}
