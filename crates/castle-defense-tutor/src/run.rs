//! One run of a program, as a host reports it.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Sleeping counts; waiting for a busy processor does not.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// Bytes for each stream. A board printed every turn of every placement still fits.
    pub const OUTPUT: u64 = 32 << 20;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By the signal or the trap of this name.
    Killed(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Over(Quota),
}

/// A limit of ours on what no solution needs, so that a program cannot bring the machine down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    /// In its working folder.
    Files,
    /// Processes and threads.
    Tasks,
}

impl Quota {
    pub const FILES: usize = 2000;
    /// A precompiled header is made under the same limit, and takes up to 110 MB.
    pub const FILE_BYTES: u64 = 256 << 20;
    pub const TASKS: usize = 256;
}

/// A peak of resident memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    /// 0 if the host cannot measure it.
    pub bytes: u64,
    /// The program used no more than this, and perhaps much less.
    pub is_ceiling: bool,
}

/// The two ends of what a program wrote to one stream. They are the same unless `is_cut`.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub head: String,
    pub tail: String,
    pub is_cut: bool,
}

impl Output {
    /// How many bytes of each end are enough to judge a run.
    pub const KEPT: usize = 8 << 10;

    pub fn whole(text: &str) -> Self {
        Self { head: text.to_owned(), tail: text.to_owned(), is_cut: false }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Output,
    /// The source file is called by its plain name here, such as `Main.py`, with no folder.
    pub stderr: Output,
    /// What it wrote to [`LOCAL_OUTPUT`].
    pub file: Option<Output>,
    /// As counted against [`Limits::time`].
    pub time: Duration,
    pub cpu_time: Duration,
    pub memory: Memory,
}

/// The file in its working folder that a program gets, whatever path it opens to read.
pub const LOCAL_INPUT: &str = "local-input.txt";
/// The file that it gets, whatever path it opens to write.
pub const LOCAL_OUTPUT: &str = "local-output.txt";
