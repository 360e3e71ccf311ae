//! The server under load, on loopback: `cargo bench --bench load`, with options after `--`.
//! Memory is read from Linux's `/proc`.

#[path = "load/floods.rs"]
mod floods;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/harness.rs"]
mod harness;
#[path = "load/room.rs"]
mod room;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use floods::FLOODS;
use harness::{Server, Table};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const PARTS: [&str; 6] = ["full", "tenth", "flood", "room", "stored", "greedy"];
const NO_LIMITS: &str = "--max-requests 1000000000 --max-games 1000000000 \
    --max-searches 1000000000 --max-streams 1000000 --request-timeout 3600";
/// Each game has a move this often, so 2,000 games make 500 moves a second.
const MOVE_EVERY: Duration = Duration::from_secs(4);
const FLOODERS: usize = 64;
const FLOOD: [&str; 4] = [
    "/api/hint?position=6,6,6,6,6,6,6/6,6,6,6,6,6,6",
    "/api/analysis?position=7,6,6,6,6,5/5,6,6,6,6,7",
    "/api/puzzles/next",
    "/api/position?rules=avalanche&pits=16&stones=32",
];
/// A move that has not arrived by then is lost, and ends the run.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Parser)]
struct Options {
    /// Live games, each with two streams.
    #[arg(long, default_value_t = 2000)]
    games: u32,
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// The sizes of the rooms, each of which plays a tournament.
    #[arg(long, value_delimiter = ',', default_value = "200,20")]
    players: Vec<usize>,
    /// The games in the larger database.
    #[arg(long, default_value_t = 100_000)]
    stored: usize,
    /// The parts to run; all by default. `greedy` is all of those after it.
    #[arg(value_parser = PossibleValuesParser::new(PARTS.into_iter().chain(FLOODS)))]
    parts: Vec<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Options { games, seconds, players, stored, parts, .. } = Options::parse();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for (part, games, flooders) in
        [("full", games, 0), ("tenth", games.div_ceil(10), 0), ("flood", games, FLOODERS)]
    {
        if wanted(part) {
            println!("{part}: {games} games, {} streams, {seconds} s", 2 * games);
            runtime().block_on(live(games, Duration::from_secs(seconds), flooders));
        }
    }
    for players in players.into_iter().filter(|_| wanted("room")) {
        runtime().block_on(room::run(players));
    }
    if wanted("stored") {
        [100, stored].into_iter().for_each(archive);
    }
    for flood in FLOODS.into_iter().filter(|flood| wanted("greedy") || wanted(flood)) {
        floods::run(flood, Duration::from_secs(seconds));
    }
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

/// Beside the build, as the system's temporary folder may be in memory, where a sync is free.
fn home() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let [median, p99, most] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.2?}, p99 {p99:.2?}, max {most:.2?}")
}

/// A connection that speaks just enough HTTP, so that the client takes little of the machine.
struct Line {
    stream: BufReader<TcpStream>,
    /// The bytes read so far.
    received: usize,
}

impl Line {
    async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address.trim_start_matches("http://")).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream: BufReader::new(stream), received: 0 }
    }

    async fn send(&mut self, route: &str, header: &str, body: &str) {
        let head = format!("{route} HTTP/1.1\r\nhost: localhost\r\n{header}\r\n");
        let request = format!("{head}content-length: {}\r\n\r\n{body}", body.len());
        self.stream.write_all(request.as_bytes()).await.unwrap();
    }

    /// The rest of the next line that starts so.
    async fn skip_to(&mut self, start: &str) -> String {
        loop {
            let mut line = String::new();
            assert!(self.stream.read_line(&mut line).await.unwrap() > 0, "the server hung up");
            self.received += line.len();
            if let Some(rest) = line.strip_prefix(start) {
                return rest.trim().to_owned();
            }
        }
    }

    async fn expect_ok(&mut self) {
        assert_eq!(self.skip_to("HTTP/1.1 ").await, "200 OK");
    }

    /// Reads a whole answer, which must be a success.
    async fn answer(&mut self) {
        self.expect_ok().await;
        let length = self.skip_to("content-length: ").await.parse().unwrap();
        self.skip_to("\r\n").await;
        self.received += self.stream.read_exact(&mut vec![0; length]).await.unwrap();
    }

    /// The game, when the stream shows it with that many moves.
    async fn game_at(&mut self, ply: usize) -> Value {
        loop {
            let game: Value = serde_json::from_str(&self.skip_to("data: ").await).unwrap();
            if game["moves"].as_array().is_some_and(|moves| moves.len() == ply) {
                return game;
            }
        }
    }
}

struct Seat {
    authorization: String,
    requests: Line,
    events: Line,
}

impl Seat {
    async fn take(server: &Server, table: &Table) -> Self {
        let authorization = format!("authorization: {}", table.bearer);
        let mut events = Line::open(&server.address).await;
        events.send(&format!("GET /api/events?games={}", table.id), &authorization, "").await;
        events.expect_ok().await;
        Self { authorization, requests: Line::open(&server.address).await, events }
    }
}

async fn live(games: u32, length: Duration, flooders: usize) {
    let home = home();
    let server = Server::start_with(home.path(), NO_LIMITS);
    let mut tables = Vec::new();
    for _ in 0..games {
        let south = server.ok("POST /api/games", &[], r#"{"south": "human", "north": "invite"}"#);
        let id = Table::of(&south).id;
        let invite = json!({ "invite": south["invite"] }).to_string();
        let north = server.ok(&format!("POST /api/games/{id}/join"), &[], &invite);
        let south = Seat::take(&server, &Table::of(&south)).await;
        tables.push((id, [south, Seat::take(&server, &Table::of(&north)).await]));
    }

    let (searches, mut flood) = (Arc::<AtomicUsize>::default(), JoinSet::new());
    for path in FLOOD.into_iter().cycle().take(flooders) {
        flood.spawn(search_on(server.address.clone(), path, searches.clone()));
    }
    let (times, mut players) = (Arc::<Mutex<Vec<_>>>::default(), JoinSet::new());
    let began = Instant::now() + Duration::from_secs(1);
    for (number, (id, seats)) in (0..).zip(tables) {
        let first = began + MOVE_EVERY * number / games;
        players.spawn(play(id, seats, first..began + length, times.clone()));
    }
    // The seats come back, so that every stream stays open to the end.
    let _seats = players.join_all().await;
    let times = std::mem::take(&mut *times.lock().unwrap());
    let rate = times.len() as f64 / began.elapsed().as_secs_f64();
    println!("  {} moves, {rate:.0} a second; to the opponent: {}", times.len(), spread(times));
    if flooders > 0 {
        assert!(flood.try_join_next().is_none(), "a flooder has failed");
        println!("  {flooders} clients sent {} searches", searches.load(Relaxed));
    }
    println!("  the server's peak memory, tables included: {}", peak_memory(&server));
}

fn peak_memory(server: &Server) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()));
    let peak =
        status.iter().flat_map(|all| all.lines()).find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("unknown", str::trim).to_owned()
}

/// Each move is timed from when it was due, so that a stall counts against all that it delays.
async fn play(
    id: String,
    mut seats: [Seat; 2],
    during: std::ops::Range<Instant>,
    times: Arc<Mutex<Vec<Duration>>>,
) -> [Seat; 2] {
    let mut game = seats[0].events.game_at(0).await;
    for ply in 0.. {
        let due = during.start + MOVE_EVERY * ply as u32;
        if due >= during.end || game["turn"].is_null() {
            break;
        }
        let mut pair = seats.each_mut();
        pair.rotate_left(usize::from(game["turn"] == "north"));
        let [mover, opponent] = pair;
        let legal = game["legal"].as_array().unwrap();
        let request = json!({ "ply": ply, "pit": legal[rand::random_range(0..legal.len())] });
        sleep_until(due).await;
        let route = format!("POST /api/games/{id}/moves");
        mover.requests.send(&route, &mover.authorization, &request.to_string()).await;
        game = timeout(PATIENCE, opponent.events.game_at(ply + 1)).await.expect("the move arrives");
        times.lock().unwrap().push(due.elapsed());
        mover.requests.answer().await;
    }
    seats
}

/// Asks again as soon as it has an answer, until its task is dropped.
async fn search_on(address: String, path: &str, sent: Arc<AtomicUsize>) {
    loop {
        let mut line = Line::open(&address).await;
        line.send(&format!("GET {path}"), "connection: close", "").await;
        sent.fetch_add(1, Relaxed);
        tokio::io::copy(&mut line.stream, &mut tokio::io::sink()).await.unwrap();
        sleep(Duration::from_millis(10)).await;
    }
}

/// Starting, opening a game and "My games", with that many whole games stored, all the caller's.
fn archive(count: usize) {
    let home = home();
    let mut server = Server::start_with(home.path(), NO_LIMITS);
    let table = server.create("human", "human");
    let mut game = server.game(&table);
    while game["result"].is_null() {
        game = server.play_on(&table, &game);
    }
    let mut record = server.send(&format!("GET /api/games/{}/record", table.id), &[], "");
    let file = record.body_mut().read_to_string().unwrap();
    let ids: Vec<_> = (0..count.div_ceil(100))
        .map(|round| {
            // Without our identity, equal games in one file are as many games.
            let file = file.replace("[MankalaGame \"", &format!("[Round \"{round} ")).repeat(100);
            let file = file.replace("[MankalaUpdated ", "[Time ");
            server.ok("POST /api/records", &[], &file)["games"][0]["id"].clone()
        })
        .collect();
    drop(server);
    let began = Instant::now();
    server = Server::start_with(home.path(), NO_LIMITS);
    println!("stored: {} games; start after a kill {:.1?}", ids.len() * 100, began.elapsed());
    let time = |route: &str| {
        let began = Instant::now();
        server.ok(route, &[], "");
        began.elapsed()
    };
    let open = |id: &Value| time(&format!("GET /api/games/{}", id.as_str().unwrap()));
    println!("  a game: {}", spread(ids.iter().cycle().take(1000).map(open).collect()));
    println!("  my games: {}", spread((0..200).map(|_| time("GET /api/games")).collect()));
}
