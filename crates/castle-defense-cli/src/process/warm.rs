//! A runtime that stays alive, and runs the program afresh for each board.
//!
//! Its driver gets the paths of three files as its last arguments, and gives them to the program as
//! its standard streams. The driver's own streams carry only this:
//!
//! ```text
//!   driver: 0      ready
//!   host:   ⏎      the input is in its file
//!   driver: 1      the run has ended with this exit status
//! ```

use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use castle_defense_tutor::run::{Ending, Memory, Run};

use super::platform::Tree;
use super::sandbox::Sandbox;
use super::{End, Job, POLL, Watched};

/// Far more than a JVM needs on a busy machine.
const START_TIME: Duration = Duration::from_secs(30);

pub struct WarmRuntime {
    tree: Tree,
    requests: PipeWriter,
    statuses: Receiver<i32>,
    input: File,
    streams: [File; 2],
    is_paused: bool,
    // Last, so that the runtime is dead first.
    _sandbox: Sandbox,
}

impl WarmRuntime {
    /// `None` if the driver does not come up. `folder` is the program's working folder.
    pub fn start(
        mut command: Command,
        sandbox: Sandbox,
        folder: &Path,
        is_abandoned: &dyn Fn() -> bool,
    ) -> io::Result<Option<Self>> {
        let paths = ["stdin", "stdout", "stderr"].map(|name| folder.with_file_name(name));
        let open =
            |path| File::options().read(true).write(true).create(true).truncate(true).open(path);
        let (input, streams) = (open(&paths[0])?, [open(&paths[1])?, open(&paths[2])?]);
        let ((their_input, requests), (replies, their_output)) = (io::pipe()?, io::pipe()?);
        command
            .args(&paths)
            .current_dir(folder)
            .stdin(their_input)
            .stdout(their_output)
            .stderr(Stdio::null());
        let tree = Tree::spawn(command, &sandbox)?;

        // A pipe cannot be read with a time-out on every system, and a channel can.
        let (sender, statuses) = mpsc::channel();
        std::thread::spawn(move || {
            let mut replies = BufReader::new(replies);
            let next = || {
                let mut line = String::new();
                replies.by_ref().take(16).read_line(&mut line).ok()?;
                line.trim().parse().ok()
            };
            std::iter::from_fn(next).try_for_each(|status| sender.send(status))
        });
        let began = Instant::now();
        while began.elapsed() < START_TIME && !is_abandoned() {
            match statuses.recv_timeout(POLL) {
                Ok(_) => {
                    return Ok(Some(Self {
                        tree,
                        requests,
                        statuses,
                        input,
                        streams,
                        is_paused: false,
                        _sandbox: sandbox,
                    }));
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(None)
    }

    /// No limit is watched between runs, so nothing that a program has left may go on then.
    pub fn pause(&mut self) {
        self.tree.set_paused(true);
        self.is_paused = true;
    }

    /// The runtime is given back unless it had to be killed. There is no run if it was abandoned,
    /// or if the program did something that the driver cannot contain.
    pub fn run(mut self, job: &Job) -> io::Result<(Option<Self>, Option<Run>)> {
        for file in self.streams.iter().chain([&self.input]) {
            file.set_len(0)?;
        }
        self.input.rewind()?;
        self.input.write_all(job.input)?;
        if std::mem::take(&mut self.is_paused) {
            self.tree.set_paused(false);
        }
        let before = self.tree.restart_clocks();
        if self.requests.write_all(b"\n").is_err() {
            return Ok((None, None));
        }
        let mut reply = Err(RecvTimeoutError::Timeout);
        let Watched { end, time, .. } = job.watch(&mut self.tree, &self.streams, |_| {
            reply = self.statuses.recv_timeout(POLL);
            Ok(reply != Err(RecvTimeoutError::Timeout))
        })?;
        let cpu_time = self.tree.cpu_time().saturating_sub(before);
        let (ending, is_alive) = match (end, reply) {
            (End::Finished, Ok(status)) => (Ending::Exited(status), true),
            (End::Over(limit), _) => (limit, false),
            _ => return Ok((None, None)),
        };
        let run = job.collect(ending, &self.streams, time, cpu_time, Memory::default())?;
        Ok((is_alive.then_some(self), Some(run)))
    }
}
