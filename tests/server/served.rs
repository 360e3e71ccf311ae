//! A real `mankala serve` on a free loopback port, and a client for it. The benchmark uses it too.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Served {
    pub(crate) process: Child,
    pub(crate) address: String,
    pub(crate) client: Agent,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Vec<u8>,
}

impl Reply {
    pub(crate) fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.headers["content-type"], "application/json", "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json()
    }
}

pub(crate) fn serve_command(home: &Path, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mankala"));
    command.args(["serve", "--lang=en", &format!("--port={port}")]).env("MANKALA_HOME", home);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// A stream's lines, in a form that can be awaited with a time limit.
pub(crate) fn lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
    receiver
}

impl Served {
    pub(crate) fn start(home: &Path) -> Self {
        Self::spawn(serve_command(home, 0).arg("--no-open"))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let settings = Agent::config_builder().proxy(None).http_status_as_error(false);
        let client = settings.timeout_global(Some(PATIENCE)).build().into();
        let mut served = Self { process: command.spawn().unwrap(), address: String::new(), client };
        let printed = lines(served.process.stdout.take().unwrap());
        served.address = printed.recv_timeout(PATIENCE).expect("the server prints its address");
        served
    }

    /// `route` is a method and a path, such as `GET /api/games`.
    pub(crate) fn send(&self, route: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let response = match method {
            "POST" | "PUT" => self.client.run(request.body(body).unwrap()),
            _ => self.client.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        Reply {
            status: head.status.into(),
            headers: head.headers,
            body: body.read_to_vec().unwrap(),
        }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], b"")
    }

    #[track_caller]
    pub(crate) fn create(&self, new: Value) -> Seat {
        let game = self.send("POST /api/games", &[], new.to_string().as_bytes()).ok();
        let [id, token] = ["id", "token"].map(|field| game[field].as_str().unwrap());
        Seat { id: id.into(), path: format!("/api/games/{id}"), bearer: format!("Bearer {token}") }
    }

    pub(crate) fn act(&self, seat: &Seat, action: &str, body: Value) -> Reply {
        let route = format!("POST {}/{action}", seat.path);
        self.send(&route, &[("authorization", &seat.bearer)], body.to_string().as_bytes())
    }
}

/// The server gets no warning, as with `kill -9`.
impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// What the maker of a game holds.
pub(crate) struct Seat {
    pub(crate) id: String,
    pub(crate) path: String,
    pub(crate) bearer: String,
}
