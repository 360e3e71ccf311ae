//! The `mankala` command, run as a user or a script runs it.

mod arguments;
mod class;
mod files;
mod kgp;
mod lab;
mod paper;
mod play;
mod positions;
mod solve;
#[cfg(target_os = "linux")]
mod system;
mod tables;
mod teaching;
mod tournaments;
mod variants;
mod websocket;

use std::process::{Child, Stdio};
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn of(command: std::process::Command, input: impl AsRef<[u8]>) -> Self {
        let mut command = Command::from_std(command);
        command.write_stdin(input.as_ref()).timeout(Duration::from_secs(600));
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap()
    }
}

const BINARY: &str = env!("CARGO_BIN_EXE_mankala");
const USE_CHANCE: [&str; 6] = ["play", "move", "match", "tournament", "bot", "puzzles"];

/// Runs in English and with seed 1, unless the arguments say otherwise.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    Home::new().run(arguments, input)
}

/// A `MANKALA_HOME` that lasts over several runs.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command.args(arguments).env_remove("CLICOLOR_FORCE").env("MANKALA_HOME", self.0.path());
        let names = |option| arguments.iter().any(|word| word.starts_with(option));
        if !names("--lang") {
            command.arg("--lang=en");
        }
        if !names("--seed") && USE_CHANCE.contains(&arguments[0]) {
            command.arg("--seed=1");
        }
        command
    }

    fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(arguments), input)
    }

    fn run_line(&self, arguments: &str) -> Run {
        self.run(&arguments.split(' ').collect::<Vec<_>>(), "")
    }

    fn spawn(&self, arguments: &str) -> Child {
        let mut command = self.command(&arguments.split(' ').collect::<Vec<_>>());
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

/// As `run`, for arguments that hold no spaces.
fn run_line(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&arguments.split(' ').collect::<Vec<_>>(), input)
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}
