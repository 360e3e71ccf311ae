//! One run of a bot.

use std::io;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use super::Recipe;
use super::errors::{Tail, pass_on};
use crate::ErrorOutput;
use crate::lines::Peer;

/// For its last words to arrive. Only a process that we cannot end keeps us waiting so long.
const PATIENCE: Duration = Duration::from_millis(500);

/// Dropping it ends the bot, and all that the bot has started.
pub(super) struct Process {
    pub(super) peer: Peer,
    child: Child,
    has_keeper: bool,
    tail: Arc<Mutex<Tail>>,
    /// Hangs up when standard error has been read to its end.
    errors_read: mpsc::Receiver<()>,
}

impl Process {
    pub(super) fn launch(recipe: &Arc<Recipe>) -> io::Result<Self> {
        let keeper = recipe.launcher.keeper.as_ref().filter(|_| cfg!(unix));
        let mut command = Command::new(keeper.unwrap_or(&recipe.program));
        #[cfg(unix)]
        if keeper.is_some() {
            let parent = std::process::id().to_string();
            command.args([super::keeper::KEEPER_ARGUMENT, &parent]).arg(&recipe.program);
            // Out of the reach of Ctrl-C, which is ours to act on.
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        command.args(&recipe.arguments).current_dir(&recipe.folder);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.expect("all three are piped");
        let (tail, (reading, errors_read)) = (Arc::<Mutex<Tail>>::default(), mpsc::channel());
        let (peer, has_keeper) = (Peer::new(output, input)?, keeper.is_some());
        let process = Self { peer, child, has_keeper, tail: tail.clone(), errors_read };
        let recipe = recipe.clone();
        thread::Builder::new().spawn(move || {
            let _reading = reading;
            pass_on(errors, &tail, &recipe.listener, &recipe.error_bytes_shown)
        })?;
        Ok(process)
    }

    /// What it has written to standard error since this was last asked.
    pub(super) fn errors(&self) -> ErrorOutput {
        self.tail.lock().take()
    }

    /// Gives it that long to finish writing, or to end by itself.
    pub(super) fn wait_a_moment(&self, time: Duration) {
        let _ = self.errors_read.recv_timeout(time);
    }

    /// Returns its exit status, and its last words.
    pub(super) fn end(&mut self) -> (Option<i32>, ErrorOutput) {
        let status = self.kill();
        self.wait_a_moment(PATIENCE);
        (status, self.errors())
    }

    fn kill(&mut self) -> Option<i32> {
        // Each fails only for a process that has gone already.
        if matches!(self.child.try_wait(), Ok(None)) {
            if self.has_keeper {
                #[cfg(unix)]
                let _ = rustix::process::kill_process(
                    rustix::process::Pid::from_child(&self.child),
                    rustix::process::Signal::TERM,
                );
            } else {
                let _ = self.child.kill();
            }
        }
        self.child.wait().ok()?.code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
