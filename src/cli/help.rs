//! `--help` from the catalogue. `help.ftl` says how its keys follow from names and ids.

use anstyle::Style;
use clap::{Arg, Command};
use mankala_coach::{Level, Theme};
use mankala_text::{Catalogue, known_points, known_rules, say};

use crate::terminal::output::paint;

/// Words a command and all below it. `parents` is what is typed before its name.
pub(crate) fn translate(command: Command, parents: &str, text: &Catalogue) -> Command {
    let name = command.get_name().to_owned();
    let path = format!("{parents}{name} ");
    let words: Vec<_> = path.split_whitespace().collect();
    let about = say!(text, &format!("about-{}", words[usize::from(words.len() > 1)..].join("-")));
    let command = command
        .mut_args(|argument| translate_argument(argument, &name, text))
        .mut_subcommands(|subcommand| translate(subcommand, &path, text));
    let heading = paint(Style::new().bold().underline(), say!(text, "help-usage"));
    let usage = usage(&command, path, text);
    command
        .about(about)
        .long_about(None)
        .subcommand_help_heading(say!(text, "help-commands"))
        .override_usage(usage)
        .help_template(format!("{{about}}\n\n{heading} {{usage}}\n\n{{all-args}}"))
}

fn translate_argument(mut argument: Arg, command: &str, text: &Catalogue) -> Arg {
    let own_key = format!("option-{command}-{}", argument.get_id());
    let key = if text.has(&own_key) { own_key } else { format!("option-{}", argument.get_id()) };
    let heading = if argument.is_positional() { "help-arguments" } else { "help-options" };
    if argument.get_action().takes_values() {
        let name = argument.get_value_names().and_then(<[_]>::first).map_or("n", |name| name);
        let name = say!(text, &format!("value-{}", name.to_lowercase()));
        // Clap would add these notes in English, and take `-1` for an unknown option.
        argument = argument
            .value_name(name)
            .hide_default_value(true)
            .hide_possible_values(true)
            .allow_negative_numbers(true);
    }
    let levels = Level::NAMES.join(", ");
    let (rules, points, themes) = (known_rules(), known_points(), Theme::NAMES.join(", "));
    argument
        .help(say!(text, &key, levels, rules, points, themes))
        .long_help(None)
        .help_heading(say!(text, heading))
}

fn usage(command: &Command, mut usage: String, text: &Catalogue) -> String {
    if command.has_subcommands() {
        usage += &format!("<{}> ", say!(text, "value-command"));
    }
    for name in command.get_positionals().filter_map(Arg::get_value_names).flatten() {
        usage += &format!("<{name}> ");
    }
    usage + &say!(text, "help-any-options")
}
