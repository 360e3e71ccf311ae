//! A tournament in one room behind one address, with the projector view open. Each phone does what the
//! page does: it follows its place and its game, and asks for each position that it shows.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::harness::Server;
use crate::{Line, NO_LIMITS, PATIENCE, home, peak_memory, spread};

const ROUNDS: u64 = 5;
const MOVE_EVERY: Duration = Duration::from_secs(1);
const PROJECTED_BOARDS: usize = 6;

#[derive(Default)]
struct Log {
    /// By game: when its latest move was sent.
    sent: BTreeMap<String, Instant>,
    to_opponent: Vec<Duration>,
    /// By round: when the last move of its last game was sent, and how long that took to be answered.
    last_moves: BTreeMap<u64, (Instant, Duration)>,
    /// By round: when the last phone heard of its game.
    heard: BTreeMap<u64, Instant>,
}

type Shared = Arc<Mutex<Log>>;

fn cookie(who: usize) -> String {
    format!("cookie: mankala_visitor={who:032}")
}

pub(crate) async fn run(players: usize) {
    let home = home();
    let server = Server::start_with(home.path(), NO_LIMITS);
    let own = format!("mankala_visitor={:032}", players);
    let as_teacher =
        |route: &str, body: Value| server.ok(route, &[("cookie", &own)], &body.to_string());
    let clock = json!({ "seconds": 300, "increment": 3 });
    let room = as_teacher("POST /api/rooms", json!({ "name": "4b", "clock": clock }));
    let room = room["id"].as_str().unwrap();

    let (log, mut phones) = (Shared::default(), JoinSet::new());
    for who in 0..players {
        let mut requests = Line::open(&server.address).await;
        let name = json!({ "name": format!("Player {who}") }).to_string();
        requests.send(&format!("POST /api/rooms/{room}/join"), &cookie(who), &name).await;
        requests.answer().await;
        let (address, room, log) = (server.address.clone(), room.to_owned(), log.clone());
        phones.spawn(Phone { address, room, cookie: cookie(who), requests, log }.play());
    }
    let as_host = format!("cookie: {own}; {}", server.host_cookie);
    let projector = tokio::spawn(project(server.address.clone(), room.to_owned(), as_host.clone()));
    let onlooker = tokio::spawn(look_on(server.address.clone(), room.to_owned()));
    sleep(Duration::from_secs(1)).await;
    let mut teacher = Line::open(&server.address).await;
    let route = format!("POST /api/rooms/{room}/tournament");
    let began = Instant::now();
    teacher.send(&route, &as_host, &json!({ "rounds": ROUNDS }).to_string()).await;
    teacher.answer().await;
    log.lock().unwrap().last_moves.insert(0, (began, began.elapsed()));

    let bytes = phones.join_all().await;
    let (seconds, looking) = (began.elapsed().as_secs_f64(), onlooker.await.unwrap());
    projector.await.unwrap();
    let Log { to_opponent, last_moves, heard, .. } = std::mem::take(&mut *log.lock().unwrap());
    println!("room: {players} players, {ROUNDS} rounds in {seconds:.0} s");
    let (moves, total) = (to_opponent.len(), bytes.iter().sum::<usize>());
    println!("  {moves} moves; to the opponent: {}", spread(to_opponent));
    let paired = (0..ROUNDS).map(|round| last_moves[&round].1).max().unwrap();
    let told = (0..ROUNDS).map(|round| heard[&(round + 1)] - last_moves[&round].0).max().unwrap();
    println!("  the slowest round was paired in {paired:.0?}, and on every phone in {told:.0?}");
    println!(
        "  a player's phone was sent {} bytes for each move of its games",
        total / (2 * moves)
    );
    println!(
        "  a phone on the room's page was sent {:.0} bytes a second",
        looking as f64 / seconds
    );
    println!("  the server's peak memory: {}", peak_memory(&server));
}

async fn follow(address: &str, query: &str, cookie: &str) -> Line {
    let mut events = Line::open(address).await;
    events.send(&format!("GET /api/events?{query}"), cookie, "").await;
    events.expect_ok().await;
    events
}

/// The next event's name and data.
async fn next_event(events: &mut Line) -> (String, Value) {
    let event = async {
        let name = events.skip_to("event: ").await;
        (name, serde_json::from_str(&events.skip_to("data: ").await).unwrap())
    };
    timeout(PATIENCE, event).await.expect("a ping at least")
}

struct Phone {
    address: String,
    room: String,
    cookie: String,
    requests: Line,
    log: Shared,
}

impl Phone {
    /// Returns the bytes that it was sent during the tournament.
    async fn play(mut self) -> usize {
        let places = format!("places={}", self.room);
        let mut events = follow(&self.address, &places, &self.cookie).await;
        let (mut game, mut round, mut plies, mut bytes) = (String::new(), 0, None, 0);
        self.requests.received = 0;
        loop {
            let (name, news) = next_event(&mut events).await;
            if name == "place" && news["tournament"]["done"] == true {
                return bytes + events.received + self.requests.received;
            } else if let Some(next) = news["you"]["game"].as_str().filter(|&it| it != game) {
                (game, round) = (next.to_owned(), news["tournament"]["round"].as_u64().unwrap());
                self.log.lock().unwrap().heard.insert(round, Instant::now());
                self.get(&format!("games/{game}")).await;
                bytes += events.received;
                events =
                    follow(&self.address, &format!("{places}&games={game}"), &self.cookie).await;
                plies = None;
            } else if let Some(moves) = news["moves"].as_array().filter(|it| Some(it.len()) > plies)
            {
                plies = Some(moves.len());
                self.see(&news, round).await;
            }
        }
    }

    async fn get(&mut self, path: &str) {
        self.requests.send(&format!("GET /api/{path}"), &self.cookie, "").await;
        self.requests.answer().await;
    }

    /// A game that has a new move.
    async fn see(&mut self, game: &Value, round: u64) {
        let (id, positions) = (game["id"].as_str().unwrap(), game["positions"].as_array().unwrap());
        let (ply, mark) =
            (positions.len() - 1, if game["yours"][0] == "south" { 'S' } else { 'N' });
        let sent = self.log.lock().unwrap().sent.get(id).copied();
        if ply > 0 && !positions[ply - 1].as_str().unwrap().ends_with(mark) {
            self.log.lock().unwrap().to_opponent.push(sent.unwrap().elapsed());
        }
        let position = game["position"].as_str().unwrap().replace(' ', "+");
        self.get(&format!("position?position={position}")).await;
        if game["turn"] != game["yours"][0] {
            return;
        }
        // Within the second, a game's first move comes at any moment.
        let due = sent.map_or(MOVE_EVERY.mul_f64(rand::random()), |it| {
            MOVE_EVERY.saturating_sub(it.elapsed())
        });
        sleep(due).await;
        let legal = game["legal"].as_array().unwrap();
        let request = json!({ "ply": ply, "pit": legal[rand::random_range(0..legal.len())] });
        let now = Instant::now();
        self.log.lock().unwrap().sent.insert(id.to_owned(), now);
        self.requests
            .send(&format!("POST /api/games/{id}/moves"), &self.cookie, &request.to_string())
            .await;
        self.requests.answer().await;
        self.log.lock().unwrap().last_moves.insert(round, (now, now.elapsed()));
    }
}

/// Follows the whole room and its top boards, and connects again when those change.
async fn project(address: String, room: String, cookie: String) {
    let mut shown = String::new();
    loop {
        let mut events = follow(&address, &format!("rooms={room}&games={shown}"), &cookie).await;
        let before = shown.clone();
        while shown == before {
            let (_, news) = next_event(&mut events).await;
            if news["tournament"]["done"] == true {
                return;
            } else if let Some(boards) = news["boards"].as_array() {
                let top =
                    boards.iter().take(PROJECTED_BOARDS).map(|it| it["game"].as_str().unwrap());
                shown = top.collect::<Vec<_>>().join(",");
            }
        }
    }
}

/// Stays on the room's page, and returns the bytes that it was sent.
async fn look_on(address: String, room: String) -> usize {
    let mut events = follow(&address, &format!("rooms={room}"), "accept: */*").await;
    while next_event(&mut events).await.1["tournament"]["done"] != true {}
    events.received
}
