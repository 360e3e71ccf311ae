//! One greedy visitor against the default limits, and what another visitor notices of it.

use std::collections::BTreeMap;
use std::io::Write;
use std::net::TcpStream;
use std::process::Command;
use std::sync::Mutex;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Headers, Server, Table};
use crate::{home, peak_memory, spread};

pub(crate) const FLOODS: [&str; 10] = [
    "routes", "exports", "watchers", "uploads", "imports", "turns", "proofs", "hints", "tables",
    "rooms",
];

const BEHIND_A_PROXY: &str = "--trusted-proxy 127.0.0.1 --public-url http://mankala.test";
const GREEDY: Headers = &[
    ("x-forwarded-for", "192.0.2.1"),
    ("cookie", "mankala_visitor=01010101010101010101010101010101"),
];
const OTHER: Headers = &[("x-forwarded-for", "192.0.2.2")];
const HUGE_BOARD: &str = r#""pits": 16, "stones": 32"#;
const PAUSE: Duration = Duration::from_millis(20);

pub(crate) fn run(flood: &str, length: Duration) {
    if flood == "routes" {
        return every_route(length / 12);
    }
    let home = home();
    let mut server = Server::start_with(home.path(), BEHIND_A_PROXY);
    let answers = Mutex::default();
    let ids = Greedy { server: &server, answers: &answers, until: Instant::now() }.prepare(flood);
    if flood == "turns" {
        drop(server);
        server = Server::start_with(home.path(), BEHIND_A_PROXY);
    }
    let greedy = Greedy { server: &server, answers: &answers, until: Instant::now() + length };
    let mut times = [const { Vec::new() }; 3];
    scope(|scope| {
        scope.spawn(|| greedy.flood(flood, &ids));
        while greedy.goes_on() {
            times[0].push(reply_time(&server, r#""north": "hard""#));
            times[1].push(reply_time(&server, r#""north": "perfect", "stones": 2"#));
            let began = Instant::now();
            server.ok("GET /api/hint?position=3,3,3,3,3,3/3,3,3,3,2,1", OTHER, "");
            times[2].push(began.elapsed());
            sleep(Duration::from_millis(500));
        }
    });
    println!("{flood}: the greedy visitor's answers: {:?}", answers.lock().unwrap());
    for (what, times) in ["move against hard", "move against perfect", "hint"].iter().zip(times) {
        println!("  another's {what}: {}", spread(times));
    }
    let stored = home.path().join("games.sqlite").metadata().unwrap().len();
    println!("  peak memory: {}; games.sqlite: {} MB", peak_memory(&server), stored / 1_000_000);
}

/// Each route that the server describes, asked on 900 connections as fast as it answers.
fn every_route(length: Duration) {
    let api = Server::start(home().path()).ok("GET /api/openapi.json", &[], "");
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let (home, answers) = (home(), Mutex::default());
            let server = Server::start_with(home.path(), BEHIND_A_PROXY);
            let greedy =
                Greedy { server: &server, answers: &answers, until: Instant::now() + length };
            let new = format!(r#"{{"south": "human", "north": "human", {HUGE_BOARD}}}"#);
            let game = server.ok("POST /api/games", GREEDY, &new);
            let id = if path.contains("puzzles") { "7" } else { game["id"].as_str().unwrap() };
            let (query, body) = dear_input(&api, operation, id);
            let route = format!("{} {}?{query}", method.to_uppercase(), path.replace("{id}", id));
            let mut times = Vec::new();
            scope(|scope| {
                scope.spawn(|| greedy.repeat(900, |_| drop(greedy.ask(&route, &body))));
                while greedy.goes_on() {
                    times.push(reply_time(&server, r#""north": "hard""#));
                    sleep(10 * PAUSE);
                }
                // Or the searches that still wait would take minutes.
                Command::new("kill")
                    .args(["-9", &server.process.id().to_string()])
                    .status()
                    .unwrap();
            });
            let (longest, answers) = (times.iter().max().unwrap(), answers.lock().unwrap());
            println!("{method} {path}: another's longest move {longest:.2?}; answers: {answers:?}");
        }
    }
}

/// A query and a body with a costly value for each field that the operation has one for.
fn dear_input(api: &Value, operation: &Value, id: &str) -> (String, String) {
    let values = json!({
        "south": "human", "north": "expert", "rules": "avalanche", "position": "8,8,8,8,8,8/8,8,8,8,8,8",
        "ply": 0, "pit": 1, "kind": "draw", "accept": true, "solved": true, "invite": "none",
        "text": "x".repeat(512), "games": id, "limit": 200,
    });
    let known = |name: &str| values.get(name).map(|value| (name.to_owned(), value.clone()));
    let parameters = operation["parameters"].as_array().unwrap().iter();
    let query = parameters.filter_map(|parameter| known(parameter["name"].as_str()?));
    let query = query.map(|(name, value)| format!("{name}={value}&").replace('"', ""));
    let schema = operation.pointer("/requestBody/content/application~1json/schema/$ref");
    let schema = schema.and_then(|name| api.pointer(&name.as_str()?[1..]));
    let fields = schema.and_then(|schema| schema["properties"].as_object()).into_iter().flatten();
    let body: Value = fields.filter_map(|(name, _)| known(name)).collect();
    (query.collect(), body.to_string())
}

/// From sending a move until the computer's answer to it can be seen.
fn reply_time(server: &Server, opponent: &str) -> Duration {
    let new = format!(r#"{{"south": "human", {opponent}}}"#);
    let table = Table::of(&server.ok("POST /api/games", OTHER, &new));
    let (game, began) = (format!("/api/games/{}", table.id), Instant::now());
    let headers = [OTHER[0], ("authorization", &table.bearer)];
    server.ok(&format!("POST {game}/moves"), &headers, r#"{"ply": 0, "pit": 1}"#);
    while server.ok(&format!("GET {game}"), OTHER, "")["revision"] == 1 {
        sleep(Duration::from_millis(5));
    }
    began.elapsed()
}

struct Greedy<'a> {
    server: &'a Server,
    /// How often each code came.
    answers: &'a Mutex<BTreeMap<String, usize>>,
    until: Instant,
}

impl Greedy<'_> {
    fn goes_on(&self) -> bool {
        Instant::now() < self.until
    }

    /// Stores what the flood needs, and returns the ids of any large games or rooms.
    fn prepare(&self, flood: &str) -> Vec<String> {
        let mut ids = Vec::new();
        match flood {
            "exports" | "watchers" => {
                for number in 0..100 {
                    let file = format!("3 {{{number} {}}}", "x".repeat(1_000_000));
                    let imported = self.ask("POST /api/records", &file);
                    ids.extend(imported["games"][0]["id"].as_str().map(str::to_owned));
                }
            }
            "turns" => {
                let game = "[South expert]\n[North expert]\n[Pits 16]\n[Stones 32]\n";
                self.ask("POST /api/records", &game.repeat(5000));
            }
            "rooms" => {
                for _ in 0..8 {
                    let room = self.ask("POST /api/rooms", r#"{"name": "x"}"#);
                    ids.extend(room["id"].as_str().map(str::to_owned));
                    for who in 0..200 {
                        let cookie = format!("mankala_visitor={who:032}");
                        let route = format!("POST /api/rooms/{}/join", ids[ids.len() - 1]);
                        self.server.ok(
                            &route,
                            &[GREEDY[0], ("cookie", &cookie)],
                            r#"{"name": "x"}"#,
                        );
                    }
                }
            }
            "proofs" => {
                for north in ["human", "perfect"].repeat(10) {
                    let new =
                        format!(r#"{{"south": "perfect", "north": "{north}", {HUGE_BOARD}}}"#);
                    self.ask("POST /api/games", &new);
                }
            }
            _ => {}
        }
        ids
    }

    fn flood(&self, flood: &str, ids: &[String]) {
        let study = |route: &str, number: usize| {
            let rules = ["mankala", "kalah", "kalah-empty", "avalanche"][number % 4];
            let position = format!("6,6,6,6,6,{}/6,6,6,6,6,6", 1 + number / 4 % 9);
            self.ask(&format!("GET /api/{route}?rules={rules}&position={position}"), "");
        };
        match flood {
            "exports" => self.leave_unread(|number| match number % 3 {
                0 => self.request("GET /api/records", 0),
                1 => self.request(&format!("GET /api/games/{}/record", ids[number % ids.len()]), 0),
                _ => self.request("GET /api/games?limit=200", 0),
            }),
            "watchers" => self.leave_unread(|number| {
                let watched = ids[..=number % ids.len()].join(",");
                self.request(&format!("GET /api/events?games={watched}"), 0)
            }),
            "uploads" => self.leave_unread(|_| {
                self.request("POST /api/records", 1 << 20) + &" ".repeat(1_000_000)
            }),
            "imports" => self.repeat(4, |number| {
                let game = format!("[Round {number}]\n3-6 2-1 5 {{{}}}\n", "x".repeat(750));
                self.ask("POST /api/records", &game.repeat((16 << 20) / game.len()));
            }),
            "rooms" => self.repeat(ids.len(), |number| {
                let room = format!("POST /api/rooms/{}", ids[number % ids.len()]);
                self.ask(&format!("{room}/tournament"), r#"{"rounds": 30}"#);
                self.ask(&format!("{room}/stop"), r#"{"now": true}"#);
            }),
            "hints" => self.repeat(100, |number| study("hint", number)),
            "tables" => {
                self.repeat(100, |number| study(["analysis", "hint"][number / 4 % 2], number))
            }
            _ => {}
        }
    }

    /// On that many connections at once, until the time is up.
    fn repeat(&self, connections: usize, ask: impl Fn(usize) + Sync) {
        scope(|scope| {
            for first in 0..connections {
                let ask = &ask;
                scope.spawn(move || {
                    for number in (first..).step_by(connections).take_while(|_| self.goes_on()) {
                        ask(number);
                        sleep(PAUSE);
                    }
                });
            }
        });
    }

    /// Sends 900 requests, each on a connection that it keeps open and never reads.
    fn leave_unread(&self, request: impl Fn(usize) -> String) {
        let send = |number| {
            let mut line = TcpStream::connect(&self.server.address["http://".len()..]).unwrap();
            line.set_write_timeout(Some(PAUSE)).unwrap();
            // The server may refuse it before it is all sent.
            let _ = line.write_all(request(number).as_bytes());
            line
        };
        let unread: Vec<_> = (0..900).take_while(|_| self.goes_on()).map(send).collect();
        self.answers.lock().unwrap().insert("left unread".into(), unread.len());
        sleep(self.until.saturating_duration_since(Instant::now()));
    }

    fn request(&self, route: &str, length: usize) -> String {
        let headers: String =
            GREEDY.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        format!("{route} HTTP/1.1\r\nhost: localhost\r\n{headers}content-length: {length}\r\n\r\n")
    }

    fn ask(&self, route: &str, body: &str) -> Value {
        let answer = self.server.try_send(route, GREEDY, body).and_then(|mut answer| {
            let is_stream = answer.headers()["content-type"] == "text/event-stream";
            if is_stream {
                // Left open, so that its search goes on.
                sleep(self.until.saturating_duration_since(Instant::now()));
                return Ok(Vec::new());
            }
            answer.body_mut().with_config().read_to_vec()
        });
        let json: Value =
            serde_json::from_slice(answer.as_deref().unwrap_or_default()).unwrap_or_default();
        let code = json["code"].as_str().filter(|_| json["error"].is_string());
        let code = code.unwrap_or(if answer.is_ok() { "ok" } else { "unanswered" });
        *self.answers.lock().unwrap().entry(code.to_owned()).or_default() += 1;
        json
    }
}
