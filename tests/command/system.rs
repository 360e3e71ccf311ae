//! Commands on a system that refuses them threads or memory, or tells them to stop.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write, read_to_string};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use crate::{BINARY, Home, Run, assert_has};

/// No thread can have a stack of that size. A limit on processes would not stop root.
const NO_THREADS: &str = "export RUST_MIN_STACK=1000000000000000000";

impl Home {
    /// The command, from a shell that has run `set_up`.
    fn after(&self, set_up: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{set_up}; exec \"$0\" {arguments} --lang=en"), BINARY]);
        shell.env("MANKALA_HOME", self.0.path());
        shell
    }

    fn run_after(&self, set_up: &str, arguments: &str) -> Run {
        Run::of(self.after(set_up, arguments), "")
    }
}

/// Sends SIGTERM once the command has printed `cue`. Returns it and what it prints after that.
fn terminate_at(mut command: Command, cue: &str) -> (Child, impl Read + use<>) {
    let (output, writer) = std::io::pipe().unwrap();
    command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
    let child = command.spawn().unwrap();
    drop(command);
    let mut output = BufReader::new(output);
    assert!(output.by_ref().lines().any(|line| line.unwrap().contains(cue)));
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    (child, output)
}

#[test]
fn commands_work_with_as_many_threads_as_they_can_have() {
    for limit in [NO_THREADS, "ulimit -v 500000"] {
        let home = Home::new();
        let built = home.run_after(limit, "tables build --up-to 12 --threads 256");
        assert_has(&built.out, "up to 12 stones");
        let solved = home.run_after(limit, "solve --stones 3 --no-book --threads 256");
        assert_has(&solved.out, "best play: +2.");
        let games = "match easy medium --games 4 --seed 1";
        assert_eq!(home.run_after(limit, games).out, home.run_line(games).out);
    }
    let hinted =
        Run::of(Home::new().after(NO_THREADS, "play --seed 1 --pits 12 --stones 12"), "hint\n");
    assert_eq!(hinted.status, Some(0), "{}", hinted.err);
}

#[test]
fn with_no_threads_a_program_cannot_start_and_our_bot_yields_its_first_move() {
    let home = Home::new();
    let refused = home.run_after(NO_THREADS, "match cmd:cat easy");
    assert_eq!(refused.status, Some(2), "{}", refused.err);
    assert_has(&refused.err, "cat");

    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let connect = format!("bot --connect {}", server.local_addr().unwrap());
    let bot = home.after(NO_THREADS, &connect).stderr(Stdio::piped()).stdout(Stdio::null()).spawn();
    let mut socket = server.accept().unwrap().0;
    socket.write_all(b"kgp 1 0 1\r\n2 state <2,0,0,3,3,3,3>\r\ngoodbye\r\n").unwrap();
    let heard = read_to_string(socket).unwrap();
    assert!(heard.contains("@2 move") && heard.ends_with("@2 yield\r\n"), "{heard}");
    assert!(bot.unwrap().wait().unwrap().success());
}

#[test]
fn a_table_too_large_for_the_memory_is_used_in_part_and_left_alone() {
    const LITTLE_MEMORY: &str = "ulimit -v 260000";
    let home = Home::new();
    home.run_line("tables build --up-to 21");
    let stored = || fs::metadata(home.0.path().join("tables/mankala.table")).unwrap().modified();
    let before = stored().unwrap();

    let solved = home.run_after(LITTLE_MEMORY, "solve --position 1,2,3,4,5,6/6,5,4,3,2,1");
    assert_eq!(solved.status, Some(0), "{}", solved.err);
    assert!(!solved.err.contains("damaged") && !solved.err.contains("Building"), "{}", solved.err);
    assert_eq!(home.run_after(LITTLE_MEMORY, "tables verify").status, Some(0));

    let refused = home.run_after(LITTLE_MEMORY, "tables build --up-to 22");
    assert_eq!(refused.status, Some(2));
    assert_has(&refused.err, "MB is available");
    assert_eq!(stored().unwrap(), before);
}

#[test]
fn sigterm_ends_a_game_and_a_match_as_ctrl_c_does() {
    let home = Home::new();
    let (mut game, said) = terminate_at(home.after(":", "play --moves 3"), "Your move");
    assert_has(&read_to_string(said).unwrap(), "Moves so far: 3");
    assert_eq!(game.wait().unwrap().code(), Some(0));

    let endless = home.after(":", "match perfect easy --stones 6 --seed 1");
    let (mut games, said) = terminate_at(endless, "Building");
    assert_has(&read_to_string(said).unwrap(), "perfect against easy");
    assert_eq!(games.wait().unwrap().code(), Some(1));
}

#[test]
fn with_no_thread_to_hear_it_a_signal_still_ends_the_program() {
    let home = Home::new();
    let (mut game, _said) = terminate_at(home.after(NO_THREADS, "play"), "Your move");
    assert_eq!(game.wait().unwrap().code(), None);
}
