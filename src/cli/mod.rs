//! The command line. Clap parses it, and the catalogues supply every word about it.

mod help;
pub(crate) mod options;
mod usage_error;
pub(crate) mod values;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser};
use mankala_text::{Catalogue, Language, say};

use crate::commands::{Command, Serve};
use crate::failure::{Failure, Result};
use crate::output::print;

#[derive(Parser)]
#[command(name = "mankala", version)]
#[command(disable_help_flag = true, disable_help_subcommand = true, disable_version_flag = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
    // Only checked here: `language` has to find it before clap can speak.
    #[arg(long, global = true, value_name = "language", value_parser = values::language)]
    #[arg(display_order = 100)]
    lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 101)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: Option<bool>,
}

/// The language that `--lang` names, or else the system's.
pub(crate) fn language(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let named = words.windows(2).rev().find_map(|pair| {
        if pair[0] == "--lang" { Some(&*pair[1]) } else { pair[1].strip_prefix("--lang=") }
    });
    named
        .and_then(Language::from_tag)
        .or_else(|| Language::from_tag(&sys_locale::get_locale()?))
        .unwrap_or_default()
}

/// The whole command line, described in that language.
pub(crate) fn definition(text: &Catalogue) -> clap::Command {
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
