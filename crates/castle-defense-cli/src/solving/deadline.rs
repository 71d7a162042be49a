//! Input that stops being waited for at a deadline.

use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::files::{Input, is_standard_input};

/// The first board is tried however little time is given, so its input gets this long to come.
const LEAST_WAIT: Duration = Duration::from_secs(1);
const CHUNK: usize = 256 << 10;

/// A read cannot be cancelled, so a thread does the reading, and is left behind at the deadline.
struct Timed {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    deadline: Instant,
}

/// As [`Input::open`], but reads fail with `TimedOut` from `deadline` on.
pub fn open_until(path: &Path, deadline: Instant) -> Input {
    let (sender, chunks) = mpsc::sync_channel(2);
    let owned = path.to_owned();
    std::thread::spawn(move || {
        let pass_on = || {
            // Opening a named pipe waits too.
            let (mut source, mut buffer) = (Input::source(&owned)?, vec![0; CHUNK]);
            loop {
                let count = source.read(&mut buffer)?;
                if count == 0 || sender.send(Ok(buffer[..count].to_vec())).is_err() {
                    return Ok(());
                }
            }
        };
        pass_on().or_else(|error| sender.send(Err(error)))
    });
    let deadline = deadline.max(Instant::now() + LEAST_WAIT);
    let source = Box::new(Timed { chunks, chunk: Cursor::default(), deadline });
    Input {
        path: path.to_owned(),
        source,
        is_typed: is_standard_input(path) && io::stdin().is_terminal(),
    }
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let left = self.deadline.checked_duration_since(Instant::now());
            match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.chunks.recv_timeout(left))
            {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
