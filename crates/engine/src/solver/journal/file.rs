//! A journal as a file of text. Every later release reads versions 1 and 2.
//!
//! ```text
//! mankala-journal 2 | rule set                                  | position | checksum
//! position          | `proved LEAST MOST TABLE` or `split PITS` | nodes    | checksum
//! ```
//!
//! `TABLE` is the stones of the endgame table that was used, if one was. Version 1 never has it, and
//! stays at version 1 when it is resumed.
//!
//! Fields are parted by tabs. A checksum is the CRC-32 of its line's fields and all those before
//! it, so a line that is changed, lost or from elsewhere shows. A last line with no end was torn by
//! a crash, and is dropped, unless too little is left to show that the file is a journal.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crc32fast::Hasher;
use mankala_rules::{MAX_LINE_BYTES, Position, Rules};

use super::{Finding, JournalError, LeadAnswer};
use crate::Bounds;

const MAGIC: &str = "mankala-journal ";
const VERSION: u32 = 2;

pub(super) struct JournalFile {
    file: File,
    contents: Contents,
}

/// What the whole lines of a file come to.
pub(super) struct Contents {
    /// `None` before the first line.
    pub(super) root: Option<Position>,
    version: u32,
    length: u64,
    checksum: Hasher,
}

impl Contents {
    /// Hands each answer to `take` with the number of its line, and that says whether it can be true.
    /// A journal of any other position than a `wanted` one is refused.
    pub(super) fn read(
        file: &File,
        wanted: Option<&Position>,
        mut take: impl FnMut(usize, LeadAnswer) -> bool,
    ) -> Result<Self, JournalError> {
        if !file.metadata()?.is_file() {
            return Err(JournalError::NotAJournal);
        }
        let mut contents =
            Self { root: None, version: VERSION, length: 0, checksum: Hasher::new() };
        let (mut lines, mut bytes) = (BufReader::new(file), Vec::new());
        for number in 1.. {
            bytes.clear();
            let read = lines.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
            let line = String::from_utf8_lossy(&bytes);
            let is_torn = !line.ends_with('\n') && read < MAX_LINE_BYTES;
            if is_torn
                && (number > 1
                    || line.is_empty()
                    || wanted.is_some_and(|root| is_start_of_header(root, &line)))
            {
                break;
            }
            let fields = line.rsplit_once('\t').map_or("", |(fields, _)| fields);
            let is_sound = sealed(fields, &mut contents.checksum) == line.replace("\r\n", "\n");
            if let Some(root) = contents.root {
                let answer = read_answer(root.rules(), fields).filter(|_| is_sound);
                answer
                    .is_some_and(|answer| take(number, answer))
                    .then_some(())
                    .ok_or(JournalError::Damaged(number))?;
            } else {
                let (version, root) = read_header(&line, is_sound)?;
                if wanted.is_some_and(|wanted| *wanted != root) {
                    return Err(JournalError::OtherProof(root.into()));
                }
                (contents.version, contents.root) = (version, Some(root));
            }
            contents.length += read as u64;
        }
        Ok(contents)
    }
}

impl JournalFile {
    /// Hands each answer to `take`, which says whether it can be true.
    pub(super) fn open(
        path: &Path,
        root: &Position,
        mut take: impl FnMut(LeadAnswer) -> bool,
    ) -> Result<Self, JournalError> {
        let file =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
        // Some network file systems have no locks, and a journal is still of use there.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(JournalError::InUse);
        }
        let contents = Contents::read(&file, Some(root), |_, answer| take(answer))?;
        let mut journal = Self { file, contents };
        if journal.contents.root.replace(*root).is_none() {
            journal.append_lines([header(VERSION, root)])?;
            // The file's name must outlast a power cut too. Not every system can sync a folder.
            let folder = std::path::absolute(path)?.with_file_name("");
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(journal)
    }

    pub(super) fn append(&mut self, answers: &[LeadAnswer]) -> io::Result<()> {
        let version = self.contents.version;
        self.append_lines(answers.iter().map(|LeadAnswer { position, finding, nodes, table }| {
            let (word, numbers): (_, Vec<i32>) = match finding {
                Finding::Proved(Bounds { least, most }) => {
                    let table = table.filter(|_| version > 1).map(|stones| stones as i32);
                    ("proved", [*least, *most].into_iter().chain(table).collect())
                }
                Finding::TooLong(pits) => ("split", pits.iter().copied().map(i32::from).collect()),
            };
            let finding = numbers.iter().fold(word.to_owned(), |text, it| format!("{text} {it}"));
            format!("{position}\t{finding}\t{nodes}")
        }))
    }

    /// In place of whatever a crash or a failed write has left after the whole lines.
    fn append_lines(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        let Contents { length, checksum, .. } = &mut self.contents;
        let mut onward = checksum.clone();
        let text: String = lines.into_iter().map(|fields| sealed(&fields, &mut onward)).collect();
        self.file.set_len(*length)?;
        self.file.seek(SeekFrom::Start(*length))?;
        self.file.write_all(text.as_bytes())?;
        self.file.sync_data()?;
        (*length, *checksum) = (*length + text.len() as u64, onward);
        Ok(())
    }
}

fn header(version: u32, root: &Position) -> String {
    format!("{MAGIC}{version}\t{}\t{root}", root.rules())
}

fn sealed(fields: &str, checksum: &mut Hasher) -> String {
    checksum.update(fields.as_bytes());
    format!("{fields}\t{:08x}\n", checksum.clone().finalize())
}

/// A shorter text, such as the word "mankala", could be somebody's note.
fn is_start_of_header(root: &Position, text: &str) -> bool {
    let is_start = |version| sealed(&header(version, root), &mut Hasher::new()).starts_with(text);
    text.starts_with(MAGIC) && (1..=VERSION).any(is_start)
}

fn read_answer(rules: Rules, fields: &str) -> Option<LeadAnswer> {
    let [position, finding, nodes] = fields.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (finding, table) = match finding.split(' ').collect::<Vec<_>>()[..] {
        ["proved", least, most, ref table @ ..] if table.len() <= 1 => {
            let bounds = Bounds { least: least.parse().ok()?, most: most.parse().ok()? };
            (Finding::Proved(bounds), table.first().map(|it| it.parse()).transpose().ok()?)
        }
        ["split", ref pits @ ..] => (
            Finding::TooLong(pits.iter().map(|pit| pit.parse().ok()).collect::<Option<_>>()?),
            None,
        ),
        _ => return None,
    };
    let position = Position::parse(rules, position).ok()?;
    Some(LeadAnswer { position, finding, nodes: nodes.parse().ok()?, table })
}

/// The version and the position of a first line.
fn read_header(line: &str, is_sound: bool) -> Result<(u32, Position), JournalError> {
    let mut fields =
        line.strip_prefix(MAGIC).ok_or(JournalError::NotAJournal)?.trim_end().split('\t');
    let version = fields.next().and_then(|version| version.parse().ok());
    if let Some(newer) = version.filter(|&version| version > VERSION) {
        return Err(JournalError::NewerVersion(newer));
    }
    let mut root = || Position::parse(fields.next()?.parse().ok()?, fields.next()?).ok();
    version.zip(root()).filter(|_| is_sound).ok_or(JournalError::Damaged(1))
}
