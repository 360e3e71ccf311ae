//! The subcommands, a file each: parse, call, print.

mod backup;
mod bot;
mod completions;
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

use clap::Subcommand;
use mankala_text::Catalogue;

use crate::failure::Result;
pub(crate) use serve::Serve;

#[derive(Subcommand)]
pub(crate) enum Command {
    Serve(Serve),
    Play(play::Play),
    Show(show::Show),
    Move(r#move::Move),
    Solve(solve::Solve),
    Tables(tables::Tables),
    Review(review::Review),
    Puzzles(puzzles::Puzzles),
    Match(r#match::Match),
    Bot(bot::Bot),
    Perft(perft::Perft),
    Backup(backup::Backup),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self, text: &'static Catalogue) -> Result {
        match self {
            Self::Serve(command) => command.run(text),
            Self::Play(command) => command.run(text),
            Self::Show(command) => command.run(text),
            Self::Move(command) => command.run(text),
            Self::Solve(command) => command.run(text),
            Self::Tables(command) => command.run(text),
            Self::Review(command) => command.run(text),
            Self::Puzzles(command) => command.run(text),
            Self::Match(command) => command.run(text),
            Self::Bot(command) => command.run(text),
            Self::Perft(command) => command.run(text),
            Self::Backup(command) => command.run(text),
            Self::Completions(command) => command.run(text),
        }
    }
}
