//! Opening the database, and leaving alone one that we cannot vouch for.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::Migrations;

use super::Store;
use super::migrations::migrations;
use crate::failure::StartError;
use crate::limits::Limits;

const APPLICATION_ID: i64 = u32::from_be_bytes(*b"Mnkl") as i64;
const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
/// Reading all of a larger file would slow the start. SQLite reports damage when it comes to it.
const MOST_BYTES_CHECKED: i64 = 8 << 20;

impl Store {
    pub(crate) fn open(path: &Path, limits: Limits) -> Result<Self, StartError> {
        inspect(path)?;
        let mut connection = Connection::open(path).map_err(|error| fault(path, error))?;
        // FULL syncs the log at each commit, so that an acknowledged move outlives a power cut. On
        // macOS only `fullfsync` takes a sync past the drive's own cache.
        let settings =
            "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON";
        connection.execute_batch(settings).map_err(|error| fault(path, error))?;
        let migrated = Migrations::new(migrations()).to_latest(&mut connection);
        migrated.map_err(|error| StartError::storage(path, error))?;
        Ok(Self { connection, limits, last_commit: None.into() })
    }
}

/// Reads only: a connection that may write would fold the log into the file when it closes.
fn inspect(path: &Path) -> Result<(), StartError> {
    let mut header = Vec::new();
    let wanted = SQLITE_HEADER.len() as u64;
    match File::open(path).and_then(|file| file.take(wanted).read_to_end(&mut header)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        Err(error) => return Err(StartError::storage(path, error)),
        Ok(0) => return Ok(()),
        // SQLite would not notice if the log holds a newer copy of the first page.
        Ok(_) if header != SQLITE_HEADER => return Err(StartError::Damaged(path.into())),
        Ok(_) => {}
    }
    let reader = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let reader = reader.map_err(|error| fault(path, error))?;
    let number = |query| {
        reader.query_row(query, [], |row| row.get::<_, i64>(0)).map_err(|error| fault(path, error))
    };
    if number("PRAGMA user_version")? > migrations().len() as i64 {
        return Err(StartError::Newer(path.into()));
    }
    let ours = number("PRAGMA application_id")? == APPLICATION_ID
        || number("SELECT count(*) FROM sqlite_schema")? == 0;
    let bytes = number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")?;
    let sound = bytes > MOST_BYTES_CHECKED
        || number("SELECT quick_check = 'ok' FROM pragma_quick_check")? == 1;
    if ours && sound { Ok(()) } else { Err(StartError::Damaged(path.into())) }
}

fn fault(path: &Path, error: rusqlite::Error) -> StartError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            StartError::Damaged(path.into())
        }
        _ => StartError::storage(path, error),
    }
}
