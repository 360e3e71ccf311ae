//! The `mankala` command, run as a user or a script runs it.

mod arguments;
mod play;
mod positions;

use assert_cmd::Command;
use serde_json::Value;

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap()
    }
}

const BINARY: &str = env!("CARGO_BIN_EXE_mankala");

/// Runs in English, unless the arguments name a language.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(BINARY);
    command.args(arguments).env_remove("CLICOLOR_FORCE").write_stdin(input.as_ref());
    if !arguments.iter().any(|word| word.starts_with("--lang")) {
        command.arg("--lang=en");
    }
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), out, err }
}

/// As `run`, for arguments that hold no spaces.
fn run_line(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&arguments.split(' ').collect::<Vec<_>>(), input)
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}
