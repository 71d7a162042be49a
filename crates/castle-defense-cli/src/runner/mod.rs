//! Runs a program under limits and leaves none of it behind. It is not a sandbox.
//!
//! The three standard streams are unnamed files, not pipes. So output never blocks, a child that
//! keeps a stream open delays nothing, `/dev/stdin` can be opened, and a flood costs no memory.

mod capture;
pub mod platform;

use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

pub use capture::Capture;
use platform::Tree;

const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the clock, so sleeping counts.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// Bytes for each stream. A board printed every turn of every placement still fits.
    pub const OUTPUT: u64 = 32 << 20;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The caller lost interest.
    Abandoned,
}

/// A peak of resident memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub bytes: u64,
    /// The program used no more than this, and perhaps much less.
    pub is_ceiling: bool,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Capture,
    pub stderr: Capture,
    /// By the clock, less any time known to be spent waiting for a processor.
    pub time: Duration,
    pub cpu_time: Duration,
    pub memory: Memory,
}

pub struct Job<'a> {
    pub command: Command,
    pub input: &'a [u8],
    pub limits: Limits,
    /// Where the streams are kept.
    pub scratch: &'a Path,
    /// A file that the program may write in place of standard output.
    pub output_file: Option<PathBuf>,
}

impl Job<'_> {
    /// Returns once the program and all that it started are dead.
    pub fn run(mut self, abandon: &dyn Fn() -> bool) -> io::Result<Run> {
        let stream = || tempfile::tempfile_in(self.scratch);
        let (mut stdin, stdout, stderr) = (stream()?, stream()?, stream()?);
        stdin.write_all(self.input)?;
        stdin.rewind()?;
        self.command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let is_flooding = || {
            let file = self.output_file.iter().map(std::fs::metadata);
            let mut sizes =
                [stdout.metadata(), stderr.metadata()].into_iter().chain(file).flatten();
            sizes.any(|metadata| metadata.len() > Limits::OUTPUT)
        };

        let mut tree = Tree::spawn(&mut self.command, self.limits)?;
        let began = Instant::now();
        let (mut delay, mut sampled) = (Duration::ZERO, 0);
        let stopped = loop {
            if tree.wait(POLL)? {
                break None;
            }
            sampled = sampled.max(tree.memory());
            if began.elapsed() > self.limits.time {
                delay = delay.max(tree.delay());
            }
            if abandon() {
                break Some(Ending::Abandoned);
            } else if sampled > self.limits.memory {
                break Some(Ending::MemoryLimit);
            } else if is_flooding() {
                break Some(Ending::OutputLimit);
            } else if began.elapsed().saturating_sub(delay) > self.limits.time {
                break Some(Ending::TimeLimit);
            }
        };
        let time = began.elapsed().saturating_sub(delay);
        let usage = tree.finish()?;

        let sampled = Memory { bytes: sampled, is_ceiling: false };
        let memory = platform::peak_memory(usage.rusage.maxrss).max(sampled);
        let ending = stopped.unwrap_or_else(|| {
            if memory.bytes > self.limits.memory && !memory.is_ceiling {
                Ending::MemoryLimit
            } else if is_flooding() {
                Ending::OutputLimit
            } else {
                Ending::Exited(usage.status)
            }
        });
        Ok(Run {
            ending,
            stdout: Capture::of(stdout)?,
            stderr: Capture::of(stderr)?,
            time,
            cpu_time: usage.rusage.utime + usage.rusage.stime,
            memory,
        })
    }
}
