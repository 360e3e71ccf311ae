//! Whether a bot is the one that played before, by its command and its files.
//!
//! A bot may write to its folder as it plays. So code is compared by its contents, and any other file
//! only by whether it has changed since the games were played.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use mankala_arena::is_code;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use crate::cli::values::Entrant;

const MOST_FILES: usize = 5000;
/// What interpreters and package managers fill.
const NOT_HANDED_IN: [&str; 3] = ["__pycache__", "node_modules", "site-packages"];
/// A bot may still have been writing this long after the last game that was kept.
const LAST_WRITES: Duration = Duration::from_secs(60);

pub(super) struct HandIn {
    pub(super) digest: String,
    last_change: SystemTime,
}

impl HandIn {
    pub(super) fn of_each(entrants: &[Entrant], report: &Path) -> Vec<Self> {
        let real = |path: &Path| {
            fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_default()
        };
        let folders: Vec<_> = entrants.iter().map(|it| it.folder.as_deref().map(real)).collect();
        let is_own = |folder: &&PathBuf| {
            folders.iter().flatten().filter(|other| other.starts_with(folder)).count() == 1
                && !real(report).starts_with(folder)
        };
        let hand_in = |(entrant, folder): (&Entrant, &Option<PathBuf>)| {
            Self::new(entrant, folder.as_ref().filter(is_own))
        };
        entrants.iter().zip(&folders).map(hand_in).collect()
    }

    /// It has the files that its command names, and all of a folder that is its alone.
    fn new(entrant: &Entrant, own_folder: Option<&PathBuf>) -> Self {
        let is_handed_in = |file: &DirEntry| {
            let name = file.file_name().to_string_lossy();
            file.depth() == 0 || !name.starts_with('.') && !NOT_HANDED_IN.contains(&&*name)
        };
        let walks = own_folder.into_iter().flat_map(|folder| {
            WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_handed_in)
        });
        let named =
            entrant.player.named_files().into_iter().map(|path| entrant.folder().join(path));
        let files =
            named.chain(walks.flatten().map(DirEntry::into_path)).filter(|path| path.is_file());
        let (mut digest, mut last_change) =
            (Sha256::new_with_prefix(entrant.player.to_string()), SystemTime::UNIX_EPOCH);
        for path in files.take(MOST_FILES) {
            let Ok(facts) = path.metadata() else { continue };
            if is_code(&path) || is_executable(&facts) {
                digest.update(path.file_name().unwrap_or_default().as_encoded_bytes());
                digest.update(Sha256::digest(fs::read(&path).unwrap_or_default()));
            } else {
                // An archive keeps a file's old date, but not when it came to be here.
                last_change = [facts.modified(), facts.created()]
                    .into_iter()
                    .flatten()
                    .fold(last_change, Ord::max);
            }
        }
        Self { digest: hex::encode(digest.finalize()), last_change }
    }

    pub(super) fn has_changed_since(&self, played: SystemTime) -> bool {
        self.last_change > played + LAST_WRITES
    }
}

#[cfg(unix)]
fn is_executable(file: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(file) & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(_: &fs::Metadata) -> bool {
    false
}
