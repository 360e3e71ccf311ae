//! Who can take part in a match.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use mankala_coach::Level;

use crate::program::split_command;

/// Of sources, of what is compiled from them, and of trained networks.
const CODE_EXTENSIONS: &str = "py js mjs cjs ts java class jar kt scala clj c cc cpp h hpp cs dll exe so rs go \
    rb pl php lua hs ml jl r sh rkt scm lisp swift wasm npy npz pt pth onnx h5";

/// Whether a file, by its name, is part of a program and not something that one writes.
pub fn is_code(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    CODE_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// One side of a match. `Display` gives the name that [`Player::from_name`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Plays any legal pit.
    Random,
    /// One of the computer's levels.
    Level(Level),
    /// The textbook search on the store difference, that many moves deep.
    Minimax(u8),
    /// The same moves as `Minimax`, found sooner.
    AlphaBeta(u8),
    /// A program that reads a position a line and answers with a pit.
    Command(String),
    /// A Kalah Game Protocol client that connects to that port on loopback.
    Kgp(u16),
    /// The same over WebSocket.
    KgpWebSocket(u16),
}

impl Player {
    /// The deepest baseline that can be named.
    pub const DEEPEST: u8 = 64;

    /// `random`, a level, `minimax:DEPTH`, `alphabeta:DEPTH`, `cmd:COMMAND`, `kgp:PORT` or
    /// `kgp+ws:PORT`.
    pub fn from_name(name: &str) -> Option<Self> {
        let Some((kind, detail)) = name.split_once(':') else {
            let random = name.trim().eq_ignore_ascii_case("random").then_some(Self::Random);
            return random.or_else(|| Level::from_name(name).map(Self::Level));
        };
        let detail = detail.trim();
        let depth = || detail.parse().ok().filter(|depth| (1..=Self::DEEPEST).contains(depth));
        match kind.trim().to_lowercase().as_str() {
            "minimax" => depth().map(Self::Minimax),
            "alphabeta" => depth().map(Self::AlphaBeta),
            "cmd" if !detail.is_empty() => Some(Self::Command(detail.to_owned())),
            "kgp" => detail.parse().ok().map(Self::Kgp),
            "kgp+ws" => detail.parse().ok().map(Self::KgpWebSocket),
            _ => None,
        }
    }

    /// Whether it is someone else's program, which plays one game at a time.
    pub fn is_external(&self) -> bool {
        matches!(self, Self::Command(_) | Self::Kgp(_) | Self::KgpWebSocket(_))
    }

    /// Whether its command, if it has one, closes its quotes.
    pub fn is_well_formed(&self) -> bool {
        !matches!(self, Self::Command(command) if split_command(command, cfg!(windows)).is_none())
    }

    /// Wherever on `PATH` its program may be.
    pub fn possible_programs(&self) -> Vec<PathBuf> {
        let (words, folders) = (self.words(), env::var_os("PATH").unwrap_or_default());
        let paths = words
            .first()
            .into_iter()
            .flat_map(|it| env::split_paths(&folders).map(move |folder| folder.join(it)));
        paths.flat_map(|path| [path.with_extension(env::consts::EXE_EXTENSION), path]).collect()
    }

    fn words(&self) -> Vec<String> {
        let Self::Command(command) = self else { return Vec::new() };
        split_command(command, cfg!(windows)).unwrap_or_default()
    }

    /// Every path that its command may name: each word, and each part of a word, as in
    /// `--weights=FILE` or `sh -c "python3 FILE"`. Most are no files.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let (words, mut paths) = (self.words(), Vec::new());
        for word in &words {
            let quoted = word.split(['"', '\'', '=']);
            let bare = word.split(|c: char| c.is_whitespace() || "\"'=,;:<>|&()".contains(c));
            paths.extend(quoted.chain(bare).chain([word.as_str()]).map(PathBuf::from));
        }
        // `python3 -m bot`, `java Bot` and `node bot` leave the file's extension out.
        for word in words.iter().skip(1) {
            paths.extend(
                ["py", "class", "js"]
                    .map(|extension| format!("{}.{extension}", word.replace('.', "/")).into()),
            );
        }
        paths
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "random"),
            Self::Level(level) => write!(f, "{}", level.name()),
            Self::Minimax(depth) => write!(f, "minimax:{depth}"),
            Self::AlphaBeta(depth) => write!(f, "alphabeta:{depth}"),
            Self::Command(command) => write!(f, "cmd:{command}"),
            Self::Kgp(port) => write!(f, "kgp:{port}"),
            Self::KgpWebSocket(port) => write!(f, "kgp+ws:{port}"),
        }
    }
}
