//! A copy of the saved games, which may be taken while the server runs.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use mankala_text::{Catalogue, Explain, printable, say};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use crate::start::DATABASE_FILE;

/// Why there is no backup. Nothing has been written.
#[derive(Debug)]
#[non_exhaustive]
pub enum BackupError {
    /// No games have been saved in that folder.
    NoGames(PathBuf),
    /// That file is there already.
    Exists(PathBuf),
    /// That file could not be made, for the reason that the system or SQLite gave.
    Failed(PathBuf, String),
}

impl Explain for BackupError {
    fn explain(&self, text: &Catalogue) -> String {
        let (key, path, detail) = match self {
            Self::NoGames(path) => ("backup-no-games", path, ""),
            Self::Exists(path) => ("backup-exists", path, ""),
            Self::Failed(path, cause) => ("backup-failed", path, cause.as_str()),
        };
        say!(text, key, path = printable(&path.to_string_lossy()), detail = printable(detail))
    }
}

/// Copies the games in `folder`, as they are at one moment, to a new file. Returns the path of the
/// file that the copy can replace.
pub fn back_up(folder: &Path, target: &Path) -> Result<PathBuf, BackupError> {
    let source = folder.join(DATABASE_FILE);
    if !source.exists() {
        return Err(BackupError::NoGames(folder.into()));
    }
    let failed = |cause: &dyn ToString| BackupError::Failed(target.into(), cause.to_string());
    let beside = target.parent().unwrap_or(target);
    let draft = NamedTempFile::new_in(beside).map_err(|error| failed(&error.kind()))?;
    let name = draft.path().as_os_str().as_encoded_bytes();
    Connection::open_with_flags(&source, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|games| games.execute("VACUUM INTO CAST(? AS TEXT)", [name]))
        .map_err(|error| failed(&error))?;
    draft.as_file().sync_all().map_err(|error| failed(&error))?;
    match draft.persist_noclobber(target).map_err(|failure| failure.error) {
        Ok(_) => Ok(source),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(BackupError::Exists(target.into()))
        }
        Err(error) => Err(failed(&error)),
    }
}
