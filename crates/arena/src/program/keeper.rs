//! The process that stands between us and a bot, to end all that the bot has started.
//!
//! On Linux it is a subreaper, so even a child that has left the bot's session comes back to it once it
//! is orphaned. Elsewhere it ends the bot's process group. It does so however we end, `kill -9` included.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{self, Pid, Signal, WaitOptions};
use signal_hook::consts::{SIGCHLD, SIGTERM};
use signal_hook::iterator::Signals;

use super::CANNOT_RUN;

/// The first argument of a keeper. Our process id and the bot's command follow it.
pub(super) const KEEPER_ARGUMENT: &str = "--keep-bot";
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// If the program's arguments ask for a keeper, it is one, and this returns the bot's exit status.
pub fn keep_bot(arguments: &[OsString]) -> Option<ExitCode> {
    let [_, first, parent, program, rest @ ..] = arguments else { return None };
    let parent = parent.to_str()?.parse().ok().filter(|_| first == KEEPER_ARGUMENT)?;
    Some(ExitCode::from(keep(Command::new(program).args(rest), parent).unwrap_or_else(|error| {
        eprintln!("{}: {error}", program.display());
        CANNOT_RUN
    })))
}

fn keep(command: &mut Command, parent: i32) -> io::Result<u8> {
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid()))?;
    let mut signals = Signals::new([SIGTERM, SIGCHLD])?;
    let handle = signals.handle();
    thread::Builder::new().spawn(move || {
        while Pid::as_raw(process::getppid()) == parent {
            thread::sleep(BETWEEN_LOOKS);
        }
        handle.close();
    })?;
    let mut bot = command.process_group(0).spawn()?;
    let _ = signals.forever().find(|&it| it == SIGTERM || !matches!(bot.try_wait(), Ok(None)));

    // Each kill fails only for a process that has gone already.
    let _ = process::kill_process_group(Pid::from_child(&bot), Signal::KILL);
    let _ = bot.kill();
    let status = bot.wait()?;
    while process::wait(WaitOptions::NOHANG).is_ok() {
        for child in children() {
            let _ = process::kill_process(child, Signal::KILL);
        }
        thread::sleep(Duration::from_millis(1));
    }
    // As a shell tells it.
    Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8)
}

fn children() -> impl Iterator<Item = Pid> {
    let own = std::process::id().to_string();
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = fs::read(entry.path().join("stat")).ok()?;
        // The name, which may hold anything, is followed by the state and then the parent.
        let parent = String::from_utf8_lossy(&status).rsplit_once(')')?.1.split(' ').nth(2)? == own;
        parent.then_some(pid)
    })
}
