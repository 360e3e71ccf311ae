//! A bot's standard error: the start is shown as it comes, and the end is kept as evidence.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::notice::Listener;
use crate::{ErrorOutput, Notice};

/// Over all of a bot's runs.
const MOST_BYTES_SHOWN: usize = 64 << 10;
const MOST_BYTES_KEPT: usize = 4 << 10;

/// What one run has written since it was last taken.
#[derive(Default)]
pub(super) struct Tail {
    bytes: Vec<u8>,
    is_cut: bool,
    was_withheld: bool,
}

impl Tail {
    pub(super) fn take(&mut self) -> ErrorOutput {
        self.trim();
        let Self { bytes, is_cut, was_withheld } = std::mem::take(self);
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
        ErrorOutput { lines: lines.map(str::to_owned).collect(), is_cut, was_shown: !was_withheld }
    }

    fn trim(&mut self) {
        let excess = self.bytes.len().saturating_sub(MOST_BYTES_KEPT);
        self.is_cut |= self.bytes.drain(..excess).count() > 0;
    }
}

/// Reads to the end, so that the bot is never blocked.
pub(super) fn pass_on(
    errors: impl Read,
    tail: &Arc<Mutex<Tail>>,
    listener: &Listener,
    shown: &AtomicUsize,
) -> io::Result<()> {
    let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
    loop {
        line.clear();
        if errors.by_ref().take(MOST_BYTES_KEPT as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let before = shown.fetch_add(line.len(), Relaxed);
        if before < MOST_BYTES_SHOWN {
            let text = String::from_utf8_lossy(&line);
            // Of a progress bar, only how it ends.
            listener(Notice::Said(text.trim_end().rsplit('\r').next().unwrap_or_default()));
            (before + line.len() >= MOST_BYTES_SHOWN).then(|| listener(Notice::Muted));
        }
        let mut tail = tail.lock();
        tail.was_withheld |= before >= MOST_BYTES_SHOWN;
        tail.bytes.extend_from_slice(&line);
        if tail.bytes.len() > 2 * MOST_BYTES_KEPT {
            tail.trim();
        }
    }
}
