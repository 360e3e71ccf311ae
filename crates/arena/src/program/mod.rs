//! A bot that is a program: it reads a position a line, and answers with a pit.

mod errors;
mod habits;
#[cfg(unix)]
pub(crate) mod keeper;
mod process;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};

use mankala_engine::Stop;
use mankala_rules::{Notation, Pit, Position};
use parking_lot::{Mutex, RwLock};

use self::habits::Habits;
use self::process::Process;
use crate::fault::legal_pit;
use crate::notice::Listener;
use crate::{Cause, Evidence, Fault, StartError, Times};

/// The exit status by which a shell, and a keeper, say that there is no such program to run.
const CANNOT_RUN: u8 = 127;
/// A bot that has never answered is not launched more often than this, as each launch holds all games up.
const MOST_SILENT_LAUNCHES: u32 = 10;
/// For a bot that is out of time to show what it has left unflushed.
const FLUSHING_TIME: Duration = Duration::from_millis(500);
/// For standard error to catch up with standard output.
const ERROR_LAG: Duration = Duration::from_millis(5);

/// How programs are run. Its clones share one turnstile.
#[derive(Clone)]
pub struct Launcher {
    /// How they are spoken to.
    pub notation: Notation,
    /// What each launch has beyond the time for its first move.
    pub start_time: Duration,
    /// A program that passes its arguments to `keep_bot`. Without one, only the bot itself is ended.
    pub keeper: Option<PathBuf>,
    /// A launch has it alone, so that it slows no bot that is on the clock, nor is slowed by one.
    turnstile: Arc<RwLock<()>>,
}

impl Launcher {
    /// With ten seconds for starting up, and no keeper.
    pub fn new(notation: Notation) -> Self {
        Self {
            notation,
            start_time: Duration::from_secs(10),
            keeper: None,
            turnstile: Arc::default(),
        }
    }

    pub(crate) fn on_the_clock(&self) -> impl Drop {
        self.turnstile.read()
    }
}

/// What all copies of a bot share.
struct Recipe {
    program: PathBuf,
    arguments: Vec<String>,
    folder: PathBuf,
    launcher: Launcher,
    listener: Listener,
    error_bytes_shown: AtomicUsize,
    /// Until a launch answers: how many have not, and what came of the last.
    silence: Mutex<Option<(u32, Evidence)>>,
}

pub(crate) struct Program {
    recipe: Arc<Recipe>,
    /// One that has answered. `None` until it is needed, and after a fault that leaves us unsure which
    /// question it would answer next.
    running: Option<Process>,
    habits: Habits,
}

impl Program {
    /// It is launched when it is first asked to move, so that no launch has longer than another.
    pub(crate) fn new(
        command: &str,
        folder: &Path,
        launcher: &Launcher,
        listener: Listener,
    ) -> Result<Self, StartError> {
        let words = split_command(command, cfg!(windows)).ok_or(StartError::OpenQuote)?;
        let (name, arguments) = words.split_first().ok_or(StartError::Missing(String::new()))?;
        let folder = std::path::absolute(folder).map_err(StartError::Program)?;
        let program = which::which_in(name, std::env::var_os("PATH"), &folder).map_err(|_| {
            let is_there = name.contains(['/', '\\']) && folder.join(name).exists();
            let denied = StartError::Program(ErrorKind::PermissionDenied.into());
            if is_there { denied } else { StartError::Missing(name.clone()) }
        })?;
        let recipe = Recipe {
            program,
            arguments: arguments.to_vec(),
            folder,
            launcher: launcher.clone(),
            listener,
            error_bytes_shown: 0.into(),
            silence: Some((0, Fault::Crashed.into())).into(),
        };
        Ok(Self { recipe: recipe.into(), running: None, habits: Habits::new(launcher.notation) })
    }

    pub(crate) fn another(&self) -> Self {
        let habits = Habits::new(self.recipe.launcher.notation);
        Self { recipe: self.recipe.clone(), running: None, habits }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn rest(&mut self) {
        self.running = None;
    }

    /// `None` if it may swap sides, and does.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        may_swap: bool,
        time: Duration,
        stop: Stop,
        times: &mut Times,
    ) -> Result<Option<Pit>, Evidence> {
        let question = self.recipe.launcher.notation.format_position(position) + "\n";
        let (process, answer) = match self.running.take() {
            Some(process) => self.ask(process, question, time, stop, times)?,
            None => self.launch(question, time, stop, times)?,
        };
        self.read(process, answer.trim(), position, may_swap)
    }

    fn ask(
        &self,
        process: Process,
        question: String,
        time: Duration,
        stop: Stop,
        times: &mut Times,
    ) -> Result<(Process, String), Evidence> {
        if process.peer.has_unread_line() {
            return Err(self.examine(process, Fault::Flooded));
        }
        let (on_the_clock, began) = (self.recipe.launcher.on_the_clock(), Instant::now());
        process.peer.send(question);
        let answer = process.peer.receive(began + time, stop);
        times.add_move(began.elapsed());
        drop(on_the_clock);
        match answer.and_then(|answer| answer.ok_or(Fault::TimedOut(time))) {
            Ok(answer) => Ok((process, answer)),
            Err(fault) => Err(self.examine(process, fault)),
        }
    }

    fn launch(
        &self,
        question: String,
        time: Duration,
        stop: Stop,
        times: &mut Times,
    ) -> Result<(Process, String), Evidence> {
        let Recipe { launcher, silence, .. } = &*self.recipe;
        let (_alone, began) = (launcher.turnstile.write(), Instant::now());
        if let Some((MOST_SILENT_LAUNCHES.., last)) = &*silence.lock() {
            return Err(last.clone());
        }
        // A keeper can always be run, unless the system is at its limits or the folder has gone.
        let unlaunched = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound => Fault::Missing(self.recipe.folder.display().to_string()),
            _ if cfg!(unix) && launcher.keeper.is_some() => Fault::Unlaunched(error.to_string()),
            _ => Fault::Missing(String::new()),
        };
        let outcome = Process::launch(&self.recipe).map_err(unlaunched).map_err(Evidence::from);
        let outcome = outcome.and_then(|process| {
            let time = time + launcher.start_time;
            process.peer.send(question);
            let answer = process.peer.receive(began + time, stop);
            times.start_up = times.start_up.max(began.elapsed());
            match answer.and_then(|answer| answer.ok_or(Fault::TimedOut(time))) {
                Ok(answer) => Ok((process, answer)),
                Err(fault) => Err(self.examine_launch(process, fault, stop)),
            }
        });
        let mut silence = silence.lock();
        *silence = silence
            .take()
            .zip(outcome.as_ref().err())
            .map(|((count, _), it)| (count + 1, it.clone()));
        outcome
    }

    fn examine(&self, mut process: Process, fault: Fault) -> Evidence {
        if fault == Fault::Crashed {
            process.wait_a_moment(FLUSHING_TIME);
        }
        let (status, errors) = process.end();
        let cause = (fault == Fault::Flooded).then_some(Cause::Debugging);
        Evidence {
            status: status.filter(|_| fault == Fault::Crashed),
            fault,
            cause,
            errors,
            has_started: true,
        }
    }

    /// Of a launch that has given no answer.
    fn examine_launch(&self, mut process: Process, fault: Fault, stop: Stop) -> Evidence {
        if let Fault::TimedOut(_) = fault {
            // Taken first, as the end of its input may make it complain.
            let errors = process.errors();
            process.peer.close();
            let has_answered =
                matches!(process.peer.receive(Instant::now() + FLUSHING_TIME, stop), Ok(Some(_)));
            let cause = Some(if has_answered { Cause::NoFlush } else { Cause::SlowStart });
            return Evidence { cause, errors, ..fault.into() };
        }
        let evidence = Evidence { has_started: false, ..self.examine(process, fault) };
        let unrun = (evidence.status == Some(CANNOT_RUN.into())).then(String::new);
        match self.missing_file().or(unrun).filter(|_| evidence.fault == Fault::Crashed) {
            Some(file) => Evidence { fault: Fault::Missing(file), status: None, ..evidence },
            None => evidence,
        }
    }

    /// The script that an interpreter is given: its first argument that is no option.
    fn missing_file(&self) -> Option<String> {
        let Recipe { arguments, folder, .. } = &*self.recipe;
        let script = arguments.iter().take_while(|it| !["-c", "-e", "-m"].contains(&it.as_str()));
        let script = script.into_iter().find(|it| !it.starts_with('-'))?;
        (crate::player::is_code(script.as_ref()) && !folder.join(script).exists())
            .then(|| script.clone())
    }

    /// The answer is a pit, `swap`, or `swap` and the pit to play if that is not allowed.
    fn read(
        &mut self,
        process: Process,
        answer: &str,
        position: &Position,
        may_swap: bool,
    ) -> Result<Option<Pit>, Evidence> {
        let notation = self.recipe.launcher.notation;
        let (first, rest) = answer.split_once(char::is_whitespace).unwrap_or((answer, ""));
        let swaps = first.eq_ignore_ascii_case("swap");
        let pit = if swaps { rest.trim() } else { answer };
        let number = notation.parse_pit(pit);
        let illegal = || Fault::Illegal(answer.chars().take(40).collect());
        if number.is_none() && pit.parse::<i64>().is_err() && !pit.is_empty() {
            // It may be a stray print, with the real answer still to come.
            return Err(Evidence {
                cause: Some(Cause::Debugging),
                ..self.examine(process, illegal())
            });
        }
        let process = self.running.insert(process);
        if swaps && may_swap {
            return Ok(None);
        }
        let habit = number.and_then(|number| self.habits.note(number, position, notation));
        legal_pit(pit, position, notation).map(Some).map_err(|_| {
            process.wait_a_moment(ERROR_LAG);
            let cause = habit.or(pit.is_empty().then_some(Cause::BareSwap));
            Evidence { cause, errors: process.errors(), has_started: true, ..illegal().into() }
        })
    }
}

/// A command's words, with quotes as in a shell. `None` if one is left open. On Windows a backslash
/// parts the folders of a path, and escapes nothing.
pub(crate) fn split_command(command: &str, on_windows: bool) -> Option<Vec<String>> {
    // No command can hold a NUL, so one can stand in for a backslash meanwhile.
    let backslash = if on_windows { "\0" } else { "\\" };
    let words = shell_words::split(&command.replace('\\', backslash)).ok()?;
    Some(words.iter().map(|word| word.replace(backslash, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_is_part_of_a_path_on_windows_and_an_escape_elsewhere() {
        let words = split_command(r#"C:\bots\a.exe "\\pc\my bots\" '.\b'"#, true).unwrap();
        assert_eq!(words, [r"C:\bots\a.exe", r"\\pc\my bots\", r".\b"]);
        assert_eq!(split_command(r"./my\ bot '\n'", false).unwrap(), ["./my bot", r"\n"]);
    }
}
