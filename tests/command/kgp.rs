//! Both ends of the Kalah Game Protocol, against scripted peers.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::Value;

use crate::{Home, assert_has, run};

struct Line(BufReader<TcpStream>);

impl Line {
    fn new(socket: TcpStream) -> Self {
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(BufReader::new(socket))
    }

    fn say(&mut self, line: &str) {
        self.0.get_mut().write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    fn hear(&mut self) -> String {
        let mut line = String::new();
        assert!(self.0.read_line(&mut line).unwrap() > 0, "the peer has hung up");
        line.trim_end().to_owned()
    }

    /// Everything up to and including that line.
    fn hear_until(&mut self, last: &str) -> Vec<String> {
        let mut heard = vec![self.hear()];
        while heard.last().unwrap() != last {
            heard.push(self.hear());
        }
        heard
    }
}

#[test]
fn our_bot_moves_at_once_obeys_stop_and_answers_pings_with_two_games_open() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap();
    let bot =
        Home::new().spawn(&format!("bot --connect {address} --time 600 --name a\"b --token 42"));
    let mut line = Line::new(server.accept().unwrap().0);
    line.say("kgp 1 0 1");
    assert_eq!(
        line.hear_until("mode freeplay")[..2],
        ["set info:name \"a\\\"b\"", "set auth:token \"42\""]
    );

    let large = format!("<8,0,0{}>", ",8".repeat(16));
    line.say(&format!("2 state {large}\r\nnonsense \"\r\n4 state {large}\r\n6 ping"));
    let heard = line.hear_until("@6 pong");
    assert!(
        ["@2 move", "@4 move"].iter().all(|start| heard.iter().any(|line| line.starts_with(start)))
    );

    line.say("8@2 stop\r\n10@4 stop\r\n12 ping");
    line.hear_until("@12 pong");
    // Only pit 1 wins, and the proof ends the search.
    line.say("14 state <6,19,22,1,0,0,0,0,5,0,0,0,0,0,1>");
    let heard = line.hear_until("@14 yield");
    assert!(heard.iter().all(|line| line.starts_with("@14 ")), "{heard:?}");
    assert_eq!(heard[heard.len() - 2], "@14 move 1");
    line.say("goodbye");
    assert!(bot.wait_with_output().unwrap().status.success());
}

#[test]
fn our_bot_repeats_a_move_that_the_server_was_not_ready_for() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let bot = Home::new().spawn(&format!("bot --connect {}", server.local_addr().unwrap()));
    let mut line = Line::new(server.accept().unwrap().0);
    line.say("kgp 1 0 1");
    line.hear_until("mode freeplay");
    // Pit 2 is best at every depth, so the search has nothing better to send.
    for id in [2, 4] {
        line.say(&format!("{id} state <2,3,2,1,1,0,1>"));
        assert_eq!(line.hear(), format!("@{id} move 2"));
        line.say("error \"No state associated with id\"");
        assert!(line.hear_until(&format!("@{id} yield")).contains(&format!("@{id} move 2")));
    }
    line.say("goodbye");
    let errors = String::from_utf8(bot.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(errors.matches("No state").count(), 1);
}

#[test]
fn our_bot_has_no_default_host() {
    for arguments in [&["bot"][..], &["bot", "--connect", "2671"], &["bot", "--connect", ":2671"]] {
        let run = run(arguments, "");
        assert_eq!(run.status, Some(2));
        assert_has(&run.err, "--connect");
    }
}

#[test]
fn a_client_plays_a_match_from_either_side_and_its_last_move_counts() {
    let home = Home::new();
    let out = home.0.path().join("games");
    let mut host = home
        .spawn(&format!("match kgp:0 easy --games 3 --stones 2 --json --out {}", out.display()));
    let mut errors = BufReader::new(host.stderr.take().unwrap()).lines();
    let waiting = errors.next().unwrap().unwrap();
    let mut line = Line::new(TcpStream::connect(waiting.rsplit(' ').next().unwrap()).unwrap());
    assert!(line.hear().ends_with("kgp 1 0 1"));
    line.say("1 set info:name \"script\"\r\n3 mode \"freeplay\"");
    loop {
        let heard = line.hear();
        if let Some((id, board)) = heard.split_once(" state ") {
            let pit = board.split(',').skip(3).position(|stones| stones != "0").unwrap() + 1;
            line.say(&format!("@{id} move 99\r\n@{id} move {pit}\r\n@1 move 99\r\n@{id} yield"));
        } else if heard == "goodbye" {
            break;
        }
    }
    let result: Value = serde_json::from_slice(&host.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&result["games"], &result["forfeits"]), (&3.into(), &Value::Array(Vec::new())));
    assert_has(&std::fs::read_to_string(out).unwrap(), "[Rules \"kgp\"]");
}
