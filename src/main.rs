//! The `mankala` command.

// Each of these uses only those above it.
mod failure;

mod terminal;

mod files;

mod thinking;

mod cli;

mod commands;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    #[cfg(unix)]
    if let Some(status) = mankala_arena::keep_bot(&arguments) {
        return status;
    }
    let text = cli::language(&arguments).catalogue();
    let done = commands::parse(arguments, text)
        .and_then(|command| command.map_or(Ok(()), |command| command.run(text)));
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report(text);
            failure.exit_code()
        }
    }
}
