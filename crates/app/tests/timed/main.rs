//! Clocks and rooms, on a host whose time goes only as far as a test says.

mod clocks;
mod lobby;
mod tournaments;

use std::cell::Cell;
use std::collections::HashMap;

use mankala_app::games::{Caller, SavedGame};
use mankala_app::rooms::Room;
use mankala_app::{Environment, FollowUp, Next, Reader, Request, Rows, Wanted, handle};
use mankala_text::Language;
use serde_json::{Value, json};

#[derive(Default)]
struct World {
    milliseconds: i64,
    dice: Cell<u128>,
    is_device: bool,
    /// The ids of the room's players who have no page open.
    offline: Vec<usize>,
}

impl Environment for World {
    fn now(&self) -> i64 {
        1000 * (self.milliseconds + 1_000_000)
    }

    fn random(&self) -> u128 {
        self.dice.replace(self.dice.get() + 1)
    }

    fn is_device(&self) -> bool {
        self.is_device
    }

    fn is_connected(&self, _: &str, person: usize) -> bool {
        !self.offline.contains(&person)
    }
}

/// It has one room at most, which every id names. A person is known by their name as their cookie.
#[derive(Default)]
struct Host {
    world: World,
    games: HashMap<String, SavedGame>,
    room: Option<Room>,
    is_storage_full: bool,
}

impl Host {
    /// The answers, joined.
    fn run(&mut self, request: Request, who: &str) -> mankala_app::Result<String> {
        let caller = &Caller::new(false, Some(who), None);
        let needs = request.needs(caller);
        let ids = if let Wanted::Ids(ids) = needs.games { ids } else { Vec::new() };
        let rows = Rows {
            games: ids.iter().filter_map(|id| self.games.get(id).cloned()).collect(),
            rooms: needs.rooms.and(self.room.clone()).into_iter().collect(),
            is_storage_full: self.is_storage_full,
            ..Rows::default()
        };
        let outcome = handle(request, rows, caller, &self.world)?;
        assert!(needs.may_write || outcome.games.is_empty() && outcome.room.is_none());
        self.games.extend(outcome.games.into_iter().map(|game| (game.id.clone(), game)));
        self.room = outcome.room.or(self.room.take());
        for sequel in outcome.sequels {
            self.run(Request::Sequel(sequel), "")?;
        }
        let reader =
            Reader { caller, text: Language::Polish.catalogue(), environment: &self.world };
        let answer = outcome.step.answer.map(|answer| answer.render(&reader)).unwrap_or_default();
        match outcome.step.next {
            Some(Next::FollowUp(next)) => Ok(answer + &self.run(next.into(), who)?),
            _ => Ok(answer),
        }
    }

    /// A refusal is its code, and a file its text.
    fn ask(&mut self, who: &str, route: &str, body: Value) -> Value {
        let (method, path) = route.split_once(' ').unwrap();
        let request = Request::read(method, path, "", body.to_string().as_bytes());
        match request.and_then(|(request, _)| self.run(request, who)) {
            Ok(answer) => serde_json::from_str(&answer).unwrap_or(answer.into()),
            Err(refusal) => refusal.code().into(),
        }
    }

    fn game(&mut self, game: &Value) -> Value {
        self.ask("", &format!("GET games/{}", id_of(game)), json!({}))
    }

    fn act(&mut self, who: &str, game: &Value, action: &str, body: Value) -> Value {
        self.ask(who, &format!("POST games/{}/{action}", id_of(game)), body)
    }

    fn play(&mut self, who: &str, game: &Value, pit: u8) -> Value {
        let ply = self.game(game)["moves"].as_array().unwrap().len();
        self.act(who, game, "moves", json!({ "ply": ply, "pit": pit }))
    }

    /// Checks the clocks afterwards, as a server does.
    fn wait(&mut self, milliseconds: i64) {
        self.world.milliseconds += milliseconds;
        let timed = self.games.values().filter(|game| game.deadline().is_some());
        for id in timed.map(|game| game.id.clone()).collect::<Vec<_>>() {
            self.run(FollowUp::CheckClock(id).into(), "").unwrap();
        }
    }

    fn with_room(terms: Value, names: &[&str]) -> Self {
        let (mut host, mut room) = (Self::default(), terms);
        room["name"] = "4b".into();
        host.ask("teacher", "POST rooms", room);
        for name in names {
            host.in_room(name, "join", json!({ "name": name }));
        }
        host
    }

    fn in_room(&mut self, who: &str, action: &str, body: Value) -> Value {
        self.ask(who, &format!("POST rooms/x/{action}"), body)
    }

    fn room(&mut self, who: &str) -> Value {
        self.ask(who, "GET rooms/x", json!({}))
    }

    /// Their own place in the room.
    fn you(&mut self, who: &str) -> Value {
        self.room(who)["you"].take()
    }
}

/// Of a game, or that id itself.
fn id_of(game: &Value) -> &str {
    game.as_str().or(game["id"].as_str()).unwrap()
}

/// One field of each of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}
