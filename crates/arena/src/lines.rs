//! Lines to and from a peer that may stall or flood, without ever blocking on it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use mankala_engine::Stop;
use mankala_rules::MAX_LINE_BYTES;

use crate::Fault;

/// Lines that may wait in either direction.
const BACKLOG: usize = 256;
/// How often a wait looks up to see whether it has been stopped.
pub(crate) const POLL: Duration = Duration::from_millis(20);

/// The next line, without its end. `None` at the end of input, and `InvalidData` for one too long.
pub(crate) fn read_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    reader.take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut bytes)?;
    if bytes.trim_ascii_end().len() > MAX_LINE_BYTES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_matches(['\r', '\n', '\u{feff}']).to_owned()))
}

pub(crate) struct Peer {
    incoming: Receiver<Result<String, Fault>>,
    outgoing: SyncSender<String>,
}

impl Peer {
    /// Both threads end when the other side closes, or once this is dropped and they next wake.
    pub(crate) fn new(
        reader: impl Read + Send + 'static,
        mut writer: impl Write + Send + 'static,
    ) -> io::Result<Self> {
        let (heard, incoming) = mpsc::sync_channel(BACKLOG);
        let (outgoing, to_say) = mpsc::sync_channel::<String>(BACKLOG);
        thread::Builder::new().spawn(move || {
            let mut reader = BufReader::new(reader);
            loop {
                match read_line(&mut reader) {
                    Ok(Some(line)) if line.trim().is_empty() => {}
                    Ok(Some(line)) => heard.send(Ok(line)).ok()?,
                    Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                        return heard.send(Err(Fault::Flooded)).ok();
                    }
                    _ => return None,
                }
            }
        })?;
        thread::Builder::new().spawn(move || {
            to_say.into_iter().try_for_each(|line| writer.write_all(line.as_bytes()))
        })?;
        Ok(Self { incoming, outgoing })
    }

    /// A peer that does not read loses the line, and so fails to answer it.
    pub(crate) fn send(&self, line: String) {
        let _ = self.outgoing.try_send(line);
    }

    /// Ends its input.
    pub(crate) fn close(&mut self) {
        self.outgoing = mpsc::sync_channel(0).0;
    }

    pub(crate) fn has_unread_line(&self) -> bool {
        self.incoming.try_recv().is_ok()
    }

    /// `None` once the deadline has passed.
    pub(crate) fn receive(&self, deadline: Instant, stop: Stop) -> Result<Option<String>, Fault> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if stop() {
                return Err(Fault::Stopped);
            }
            match self.incoming.recv_timeout(left.min(POLL)) {
                Ok(line) => return line.map(Some),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(None)
    }
}
