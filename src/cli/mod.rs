//! Arguments that commands share. Clap parses them, and the catalogues supply every word about them.

pub(crate) mod help;
pub(crate) mod options;
pub(crate) mod positions;
pub(crate) mod roster;
pub(crate) mod usage_error;
pub(crate) mod values;

use std::ffi::OsString;

use mankala_text::Language;

/// The language that `--lang` names, or else the system's.
pub(crate) fn language(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let named = words.windows(2).rev().find_map(|pair| {
        if pair[0] == "--lang" { Some(&*pair[1]) } else { pair[1].strip_prefix("--lang=") }
    });
    named.and_then(Language::from_tag).unwrap_or_else(mankala_machine::language)
}
