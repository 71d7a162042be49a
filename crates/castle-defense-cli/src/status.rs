//! How a command ends.

use std::io;

use crate::messages as say;

/// The exit statuses, which are promised for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Rejected = 1,
    Unusable = 2,
    Unproved = 3,
    Interrupted = 130,
}

/// Why a command could not go on.
#[derive(Debug)]
pub enum Stop {
    /// A translated message, safe for a terminal.
    Error(String),
    Interrupted,
    /// Whoever reads our output has had enough, as `head` does.
    ClosedPipe,
}

pub type Result<T> = std::result::Result<T, Stop>;

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Error(say::io_error(&error)),
        }
    }
}

impl From<castle_defense::Error> for Stop {
    fn from(error: castle_defense::Error) -> Self {
        Self::Error(say::solver_error(&error))
    }
}
