//! The subcommands, a file each: parse, call, print.

mod backup;
mod bot;
mod check;
mod completions;
mod contest;
mod r#match;
mod r#move;
mod perft;
mod play;
mod puzzles;
mod review;
mod serve;
mod show;
mod solve;
mod tables;
mod tournament;
mod verify;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use mankala_text::{Catalogue, Language, say};

use crate::cli::{help, usage_error, values};
use crate::failure::{Failure, Result};
use crate::terminal::output::print;
use serve::Serve;

#[derive(Parser)]
#[command(name = "mankala", version)]
#[command(disable_help_flag = true, disable_help_subcommand = true, disable_version_flag = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
    // Only checked here: `cli::language` has to find it before clap can speak.
    #[arg(long, global = true, value_name = "language", value_parser = values::language)]
    #[arg(display_order = 100)]
    lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 101)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Serve(Serve),
    Play(play::Play),
    Show(show::Show),
    Move(r#move::Move),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Tables(tables::Tables),
    Review(review::Review),
    Puzzles(puzzles::Puzzles),
    Match(r#match::Match),
    Tournament(tournament::Tournament),
    Check(check::Check),
    Bot(bot::Bot),
    Perft(perft::Perft),
    Backup(backup::Backup),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self, text: &'static Catalogue) -> Result {
        crate::thinking::vectors()?;
        match self {
            Self::Serve(command) => command.run(text),
            Self::Play(command) => command.run(text),
            Self::Show(command) => command.run(text),
            Self::Move(command) => command.run(text),
            Self::Solve(command) => command.run(text),
            Self::Verify(command) => command.run(text),
            Self::Tables(command) => command.run(text),
            Self::Review(command) => command.run(text),
            Self::Puzzles(command) => command.run(text),
            Self::Match(command) => command.run(text),
            Self::Tournament(command) => command.run(text),
            Self::Check(command) => command.run(text),
            Self::Bot(command) => command.run(text),
            Self::Perft(command) => command.run(text),
            Self::Backup(command) => command.run(text),
            Self::Completions(command) => command.run(text),
        }
    }
}

/// The whole command line, described in that language.
fn definition(text: &Catalogue) -> clap::Command {
    help::translate(Cli::command(), "", text)
}

/// The command to run, or `None` if printing the help or the version was all there was to do.
pub(crate) fn parse(mut arguments: Vec<OsString>, text: &Catalogue) -> Result<Option<Command>> {
    if arguments.get(1).is_some_and(|word| word == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    let mut definition = definition(text);
    let matches = definition.try_get_matches_from_mut(arguments);
    let page = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(Cli { command: None, serve, .. }) => return Ok(Some(Command::Serve(serve))),
        Ok(Cli { command, serve, .. }) if serve == Serve::default() => return Ok(command),
        Ok(_) => return Err(Failure::input(|text| say!(text, "serve-misplaced-option"))),
        Err(error) => match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.render(),
            _ => return Err(usage_error::failure(error)),
        },
    };
    print(page.ansi()).map(|()| None)
}

#[cfg(test)]
mod tests {
    use mankala_text::Language;

    /// A key that the catalogue lacks panics here.
    #[test]
    fn every_command_and_argument_is_described_in_every_language() {
        for language in Language::ALL {
            super::definition(language.catalogue()).debug_assert();
        }
    }
}
