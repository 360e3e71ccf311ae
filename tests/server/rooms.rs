//! Rooms and clocks on the real server. crates/app/tests/timed has their logic.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Server, Table};
use crate::{eventually, fresh, fresh_with, once};

const PUBLIC: &str = "--public-url http://mankala.test";
const TEACHER: usize = 999;

/// A visitor, who is known by a number and is not the host.
fn try_as(server: &Server, who: usize, route: &str, body: Value) -> Option<Value> {
    let cookie = format!("mankala_visitor={who:032}");
    let headers = [("cookie", &*cookie), ("x-forwarded-for", "192.0.2.1")];
    let mut answer = server.try_send(route, &headers, &body.to_string()).ok()?;
    serde_json::from_slice(&answer.body_mut().read_to_vec().ok()?).ok()
}

struct Class {
    id: String,
}

impl Class {
    fn of(server: &Server, players: usize, terms: Value) -> Self {
        let mut room = terms;
        room["name"] = "4b".into();
        let room = try_as(server, TEACHER, "POST /api/rooms", room).unwrap();
        let class = Self { id: room["id"].as_str().unwrap().into() };
        for who in 0..players {
            class.ask(server, who, "POST /join", json!({ "name": who.to_string() }));
        }
        class
    }

    /// `route` is a method, and what follows the room's path.
    fn try_ask(&self, server: &Server, who: usize, route: &str, body: Value) -> Option<Value> {
        try_as(server, who, &route.replacen(' ', &format!(" /api/rooms/{}", self.id), 1), body)
    }

    fn ask(&self, server: &Server, who: usize, route: &str, body: Value) -> Value {
        self.try_ask(server, who, route, body).unwrap()
    }

    fn events(
        &self,
        server: &Server,
        who: usize,
        kind: &str,
    ) -> impl Iterator<Item = String> + use<> {
        let cookie = format!("mankala_visitor={who:032}");
        let headers = [("cookie", &*cookie), ("x-forwarded-for", "192.0.2.1")];
        let stream = server.send(&format!("GET /api/events?{kind}={}", self.id), &headers, "");
        let lines = BufReader::new(stream.into_body().into_reader()).lines().map(Result::unwrap);
        lines
            .filter_map(|line| line.strip_prefix("data: ").filter(|it| *it != "{}").map(Into::into))
    }
}

fn game_route(method: &str, game: &Value, action: &str) -> String {
    format!("{method} /api/games/{}{action}", game.as_str().unwrap())
}

#[test]
fn only_the_host_makes_rooms_unless_the_server_is_public() {
    for (options, may) in [("", false), ("--host 0.0.0.0", false), (PUBLIC, true)] {
        let (_home, server) = fresh_with(options);
        let made = try_as(&server, 1, "POST /api/rooms", json!({ "name": "4b" })).unwrap();
        assert_eq!(made["code"] == "host-only", !may, "{options}");
        assert_eq!(
            try_as(&server, 1, "GET /api/server", json!({})).unwrap()["may_make_rooms"],
            may
        );
        assert_eq!(server.ok("POST /api/rooms", crate::COOKIE, r#"{"name": "4b"}"#)["runs"], true);
    }
}

#[test]
fn a_code_finds_its_room_however_it_is_typed_and_a_key_makes_one_room() {
    let (_home, server) = fresh_with(PUBLIC);
    let [class, _] = [(); 2].map(|()| Class::of(&server, 1, json!({ "key": "0123456789abcdef" })));
    let rooms = try_as(&server, TEACHER, "GET /api/rooms", json!({})).unwrap()["rooms"].take();
    assert_eq!(rooms.as_array().unwrap().len(), 1);
    let (start, end) = rooms[0]["code"].as_str().unwrap().split_at(4);
    let find =
        |code| try_as(&server, 5, &format!("GET /api/rooms/find?code={code}"), json!({})).unwrap();
    assert_eq!(find(format!("+{start}-{end}%0A"))["id"], class.id);
    assert_eq!(find(start.into())["code"], "no-such-room");
    assert_eq!(try_as(&server, 0, "GET /api/rooms", json!({})).unwrap()["rooms"], json!([]));
}

#[test]
fn nobody_acts_for_another_or_learns_a_secret() {
    let (_home, server) = fresh_with(PUBLIC);
    let class = Class::of(&server, 3, json!({}));
    let invite = class.ask(&server, TEACHER, "POST /seat", json!({ "player": 0 }))["invite"].take();
    let board =
        class.ask(&server, TEACHER, "POST /tournament", json!({ "rounds": 3 }))["boards"][0].take();
    let orders = [
        ("POST /door", json!({ "open": false })),
        ("POST /player", json!({ "player": 1, "removed": true })),
        ("POST /seat", json!({ "player": 1 })),
        ("POST /tournament", json!({ "rounds": 1 })),
        ("POST /decide", json!({ "game": board["game"] })),
        ("POST /stop", json!({})),
        ("DELETE ", json!({})),
    ];
    for (route, body) in orders {
        assert_eq!(class.ask(&server, 0, route, body)["code"], "not-your-room", "{route}");
    }
    let [south, north] = [0, 1].map(|side| board["players"][side]["id"].as_u64().unwrap() as usize);
    let play = game_route("POST", &board["game"], "/moves");
    for (who, code) in
        [(north, "not-your-seat"), (3 - south - north, "not-your-game"), (TEACHER, "not-your-game")]
    {
        assert_eq!(
            try_as(&server, who, &play, json!({ "ply": 0, "pit": 1 })).unwrap()["code"],
            code
        );
    }
    // A link to watch a game is no way into its room.
    let game =
        |who| try_as(&server, who, &game_route("GET", &board["game"], ""), json!({})).unwrap();
    assert_eq!(
        [game(south)["room"].take(), game(7)["room"].take()],
        [json!(class.id), Value::Null]
    );

    let mut records = server.send(&format!("GET /api/rooms/{}/records", class.id), &[], "");
    let told =
        [TEACHER, north].map(|who| class.ask(&server, who, "GET ", json!({})).to_string()).concat()
            + &game(north).to_string()
            + &records.body_mut().read_to_string().unwrap();
    for secret in
        [format!("{south:032}"), format!("{TEACHER:032}"), invite.as_str().unwrap().into()]
    {
        assert!(
            !told.contains(&secret) && !told.contains(&mankala_app::secrets::fingerprint(&secret))
        );
    }
}

#[test]
fn a_player_at_the_board_hears_nothing_of_other_games() {
    let (_home, server) = fresh_with(PUBLIC);
    let class = Class::of(&server, 35, json!({}));
    let boards =
        class.ask(&server, TEACHER, "POST /tournament", json!({ "rounds": 2 }))["boards"].take();
    let (own, others) = boards.as_array().unwrap().split_first().unwrap();
    let who = own["players"][0]["id"].as_u64().unwrap() as usize;
    let mut places =
        class.events(&server, who, "places").map(|it| serde_json::from_str::<Value>(&it).unwrap());
    assert_eq!(places.next().unwrap()["you"]["game"], own["game"]);

    let mut rooms = class.events(&server, TEACHER, "rooms");
    assert_eq!(rooms.next().unwrap().matches(r#""connected":true"#).count(), 1);
    for board in others {
        class.ask(&server, TEACHER, "POST /decide", json!({ "game": board["game"] }));
    }
    assert!(rooms.any(|room| room.matches(r#""players":[{"#).count() == 2));
    class.ask(&server, TEACHER, "POST /decide", json!({ "game": own["game"] }));
    assert_eq!(places.next().unwrap()["tournament"]["round"], 2);
    class.ask(&server, TEACHER, "DELETE ", json!({}));
    assert!(rooms.any(|data| data == class.id));
}

#[test]
fn a_room_counts_against_its_makers_limits_and_gives_the_storage_back() {
    let (_home, server) = fresh_with(&format!("{PUBLIC} --max-games 2"));
    let make = |server: &Server, who| {
        try_as(server, who, "POST /api/rooms", json!({ "name": "x" })).unwrap()
    };
    assert_eq!(
        [1, 2, 3].map(|who| make(&server, who)["code"] == "game-limit"),
        [false, false, true]
    );

    let (_home, server) = fresh_with(&format!("{PUBLIC} --max-storage 1 --max-games 9999"));
    let class = Class::of(&server, 2, json!({}));
    let start = || class.ask(&server, TEACHER, "POST /tournament", json!({ "rounds": 2 }));
    let game = start()["boards"][0]["game"].take();
    assert!((1000..1600).any(|who| make(&server, who)["code"] == "storage-limit"));
    assert!(
        (2..9).any(|who| class.ask(&server, who, "POST /join", json!({ "name": "x" }))["code"]
            == "storage-limit")
    );
    assert_eq!(
        try_as(&server, 0, &game_route("POST", &game, "/resign"), json!({})).unwrap()["ending"],
        "resigned"
    );

    // The game stays for the room's records, and goes with the room.
    let ask =
        |who, method| try_as(&server, who, &game_route(method, &game, ""), json!({})).unwrap();
    assert_eq!(
        [ask(0, "DELETE"), ask(1, "DELETE"), ask(0, "GET")].map(|it| it["id"] == game),
        [true; 3]
    );
    class.ask(&server, TEACHER, "DELETE ", json!({}));
    assert_eq!(
        (ask(0, "GET")["code"].take(), make(&server, 1)["runs"].take()),
        (json!("no-such-game"), json!(true))
    );
}

fn timed(server: &Server, seconds: u32) -> Table {
    let new = json!({ "south": "human", "north": "human", "clock": { "seconds": seconds } });
    let table = Table::of(&server.ok("POST /api/games", &[], &new.to_string()));
    let first = server.play_on(&table, &server.game(&table));
    server.play_on(&table, &first);
    table
}

#[test]
fn a_clock_runs_out_with_nobody_there() {
    let (home, server) = fresh();
    let table = timed(&server, 1);
    eventually(|| server.game(&table)["ending"] == "time");
    drop(server);
    assert_eq!(Server::start(home.path()).game(&table)["result"]["winner"], "north");
}

#[test]
fn a_restart_keeps_the_time_used_and_holds_the_rest_until_the_player_is_back() {
    let (home, server) = fresh();
    let table = timed(&server, 600);
    let left = |server: &Server| server.game(&table)["clock"]["south"].as_i64().unwrap();
    eventually(|| left(&server) < 598_000);
    // Any write is a heartbeat.
    let least = (server.create("human", "human"), left(&server)).1;
    drop(server);
    thread::sleep(Duration::from_secs(3));

    let server = Server::start(home.path());
    let held = left(&server);
    assert!((least - 1500..598_000).contains(&held), "{least} {held}");
    // A watcher is not the player.
    assert!(once(&server, &table, |_| true)["clock"]["starts_in"].as_i64().unwrap() > 10_000);
    let _stream = server.send(
        &format!("GET /api/events?games={}", table.id),
        &[("authorization", &table.bearer)],
        "",
    );
    eventually(|| server.game(&table)["clock"]["starts_in"] == 0);
    assert!(left(&server) <= held && left(&server) > held - 10_000);
}

/// Plays for one person until the server is gone or the tournament is over, and notes each result
/// that was acknowledged.
fn play_for(
    server: &Server,
    class: &Class,
    who: usize,
    moves: &AtomicUsize,
) -> HashMap<String, Value> {
    let mut results = HashMap::new();
    let mut step = || {
        let room = class
            .try_ask(server, who, "GET ", json!({}))
            .filter(|it| it["tournament"]["done"] == false)?;
        let id = &room["you"]["game"];
        let game = if id.is_null() {
            Value::Null
        } else {
            try_as(server, who, &game_route("GET", id, ""), json!({}))?
        };
        if game["turn"].is_string() && game["turn"] == game["yours"][0] {
            let request =
                json!({ "ply": game["moves"].as_array().unwrap().len(), "pit": game["legal"][0] });
            let mut after = try_as(server, who, &game_route("POST", id, "/moves"), request)?;
            assert!(after["code"].is_null(), "{after}");
            results.extend(
                after["result"]
                    .is_object()
                    .then(|| (id.as_str().unwrap().into(), after["result"].take())),
            );
            moves.fetch_add(1, Relaxed);
        } else {
            thread::sleep(Duration::from_millis(5));
        }
        Some(())
    };
    while step().is_some() {}
    results
}

#[cfg(unix)]
#[test]
fn a_tournament_outlives_kill_after_kill_with_no_round_paired_twice() {
    const PLAYERS: usize = 9;
    const ROUNDS: usize = 5;
    let options = format!("{PUBLIC} --max-requests 9999999");
    let (home, mut server) = fresh_with(&options);
    // Games of a few moves, so that most kills come near the end of one.
    let class =
        Class::of(&server, PLAYERS, json!({ "pits": 2, "stones": 2, "clock": { "seconds": 600 } }));
    class.ask(&server, TEACHER, "POST /tournament", json!({ "rounds": ROUNDS }));
    let (mut acknowledged, mut games, mut kills) = (HashMap::new(), Vec::new(), 0);
    let room = loop {
        let room = class.ask(&server, TEACHER, "GET ", json!({}));
        let now = room["tournament"]["games"].as_array().unwrap().clone();
        assert!(
            now.starts_with(&games)
                && json!(now.len() / (PLAYERS / 2)) == room["tournament"]["round"]
        );
        games = now;
        if room["tournament"]["done"] == true {
            break room;
        }
        let moves = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (server, class, moves) = (&server, &class, &moves);
            let players: Vec<_> = (0..PLAYERS)
                .map(|who| scope.spawn(move || play_for(server, class, who, moves)))
                .collect();
            while moves.load(Relaxed) <= kills % 3 && !players[0].is_finished() {
                thread::sleep(Duration::from_millis(1));
            }
            let pid = server.process.id().to_string();
            std::process::Command::new("sh").args(["-c", "kill -9 $0", &pid]).status().unwrap();
            acknowledged.extend(players.into_iter().flat_map(|player| player.join().unwrap()));
        });
        server.process.wait().unwrap();
        (server, kills) = (Server::start_with(home.path(), &options), kills + 1);
    };
    assert!(kills >= ROUNDS && games.len() == ROUNDS * (PLAYERS / 2), "{kills} kills");

    // A bye is a point, so each starts with one a round and loses what their games cost.
    let (mut points, mut met) = ([ROUNDS as f64; PLAYERS], HashSet::new());
    for id in &games {
        let game = server.ok(&game_route("GET", id, ""), &[], "");
        assert!(acknowledged.get(id.as_str().unwrap()).is_none_or(|it| *it == game["result"]));
        let players = ["south", "north"].map(|side| {
            let who: usize = game["seats"][side]["name"].as_str().unwrap().parse().unwrap();
            points[who] -=
                game["result"]["winner"].as_str().map_or(0.5, |it| f64::from(it != side));
            who
        });
        assert!(
            game["ending"] == "empty-row"
                && met.insert(players.map(|who| 1 << who).iter().sum::<u32>())
        );
    }
    for player in room["players"].as_array().unwrap() {
        assert_eq!(player["points"], points[player["id"].as_u64().unwrap() as usize]);
    }
}
