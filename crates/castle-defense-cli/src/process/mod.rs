//! Runs a program under limits and leaves none of it behind.
//!
//! The three standard streams are files, not pipes. So output never blocks, a child that keeps a
//! stream open delays nothing, `/dev/stdin` can be opened, and a flood costs no memory.

mod capture;
mod cold;
#[cfg(target_os = "linux")]
mod group;
#[cfg(target_os = "linux")]
mod orphans;
pub mod platform;
pub mod sandbox;
mod warm;

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use castle_defense_tutor::run::{Ending, LOCAL_OUTPUT, Limits, Memory, Quota, Run};

use capture::capture;
use platform::Tree;
pub use warm::WarmRuntime;

const POLL: Duration = Duration::from_millis(5);
/// The folder is measured once in this many polls.
const MEASURE_EVERY: usize = 4;

/// One run of a program.
pub struct Job<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// The program's working folder.
    pub folder: &'a Path,
    /// How many bytes to keep of each end of each stream.
    pub kept: usize,
    /// Whether the caller has lost interest, given how long the run has taken so far.
    pub is_abandoned: &'a dyn Fn(Duration) -> bool,
}

/// How a run was seen to end.
enum End {
    Finished,
    Over(Ending),
    Abandoned,
}

struct Watched {
    end: End,
    time: Duration,
    /// The most that was seen at any poll.
    memory: u64,
}

impl Job<'_> {
    /// Polls `has_finished` until it says yes, or the run is past a limit.
    fn watch(
        &self,
        tree: &mut Tree,
        streams: &[File; 2],
        mut has_finished: impl FnMut(&mut Tree) -> io::Result<bool>,
    ) -> io::Result<Watched> {
        let began = Instant::now();
        let (mut waited, mut memory) = (Duration::ZERO, 0);
        let mut polls = 0;
        let end = loop {
            // First, since a swarm leaves us little of the processor for anything else.
            if tree.has_more_tasks_than(Quota::TASKS) {
                break End::Over(Ending::Over(Quota::Tasks));
            } else if has_finished(tree)? {
                break End::Finished;
            }
            polls += 1;
            if polls % MEASURE_EVERY == 0 && self.has_filled_folder() {
                break End::Over(Ending::Over(Quota::Files));
            }
            memory = memory.max(tree.memory());
            if began.elapsed().saturating_sub(waited) > self.limits.time {
                waited = waited.max(tree.waited(began.elapsed()));
            }
            if (self.is_abandoned)(began.elapsed()) {
                break End::Abandoned;
            } else if memory > self.limits.memory {
                break End::Over(Ending::MemoryLimit);
            } else if self.is_flooding(streams) {
                break End::Over(Ending::OutputLimit);
            } else if began.elapsed().saturating_sub(waited) > self.limits.time + POLL {
                break End::Over(Ending::TimeLimit);
            }
        };
        Ok(Watched { end, time: began.elapsed().saturating_sub(waited), memory })
    }

    fn is_flooding(&self, streams: &[File; 2]) -> bool {
        let file = self.folder.join(LOCAL_OUTPUT).metadata();
        let mut sizes = streams.iter().map(File::metadata).chain([file]).flatten();
        sizes.any(|metadata| metadata.len() > Limits::OUTPUT)
    }

    fn has_filled_folder(&self) -> bool {
        let (mut files, mut bytes) = (0, 0);
        walkdir::WalkDir::new(self.folder).into_iter().any(|entry| {
            files += 1;
            match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => bytes += file.len(),
                // A folder that we may not list could hold any amount.
                Err(error) => {
                    return error
                        .io_error()
                        .is_some_and(|it| it.kind() == io::ErrorKind::PermissionDenied);
                }
            }
            files > Quota::FILES || bytes > Quota::FILE_BYTES
        })
    }

    /// Gathers what a run has written. A flood counts even if it ended between two polls.
    fn collect(
        &self,
        ending: Ending,
        streams: &[File; 2],
        time: Duration,
        cpu_time: Duration,
        memory: Memory,
    ) -> io::Result<Run> {
        // A link would lead us anywhere, and a pipe would keep us waiting.
        let file = Some(self.folder.join(LOCAL_OUTPUT));
        let file = file.filter(|path| path.symlink_metadata().is_ok_and(|it| it.is_file()));
        let (stdout, stderr) = (capture(&streams[0], self.kept)?, capture(&streams[1], self.kept)?);
        let file = file.and_then(|path| capture(&File::open(path).ok()?, self.kept).ok());
        let is_long = [&stdout, &stderr].into_iter().chain(&file).any(|output| output.is_cut);
        let has_ended = matches!(ending, Ending::Exited(_) | Ending::Killed(_));
        let ending = if has_ended && is_long && self.is_flooding(streams) {
            Ending::OutputLimit
        } else if has_ended && ending != Ending::Exited(0) && self.has_filled_folder() {
            Ending::Over(Quota::Files)
        } else {
            ending
        };
        Ok(Run { ending, stdout, stderr, file, time, cpu_time, memory })
    }
}
