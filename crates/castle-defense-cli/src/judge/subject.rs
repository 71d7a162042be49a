//! A built program, run on many boards at once.

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;

use castle_defense::Board;

use super::feed::Feed;
use super::{Observation, Verdict};
use crate::language::{LOCAL_INPUT, LOCAL_OUTPUT, Program};
use crate::render::progress::Bar;
use crate::runner::{Capture, Ending, Job, Limits};
use crate::status::{Result, Stop};
use crate::{files, interrupt, messages as say};

pub struct Subject<'a> {
    program: Program,
    pub limits: Limits,
    pub feed: Feed,
    /// One working folder a thread.
    folders: Vec<PathBuf>,
    pub bar: &'a Bar,
    /// Every board that was run by [`judge`](Self::judge) or [`sample`](Self::sample), in order.
    log: Mutex<Vec<Observation>>,
    /// Held for writing by a run that must have the machine to itself.
    machine: RwLock<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Subject<'a> {
    pub fn new(
        program: Program,
        limits: Limits,
        scratch: PathBuf,
        threads: NonZeroUsize,
        bar: &'a Bar,
    ) -> Result<Self> {
        // Nested, so that a path with a few `..` in it still ends in the scratch folder.
        let folders: Vec<PathBuf> =
            (0..threads.get()).map(|thread| scratch.join(format!("{thread}/a/b/c"))).collect();
        folders.iter().try_for_each(|folder| files::make_folder(folder))?;
        Ok(Self {
            program,
            limits,
            feed: Feed::default(),
            folders,
            bar,
            log: Mutex::default(),
            machine: RwLock::default(),
        })
    }

    /// Another build of the same file.
    pub fn with_program(&self, program: Program, limits: Limits) -> Self {
        Self {
            program,
            limits,
            folders: self.folders.clone(),
            log: Mutex::default(),
            machine: RwLock::default(),
            ..*self
        }
    }

    pub fn log(&self) -> MutexGuard<'_, Vec<Observation>> {
        lock(&self.log)
    }

    /// One run, alone and off the record.
    pub fn once(&self, board: &Board, time: Duration) -> Result<Observation> {
        self.once_on(board, &self.feed.input(board), time)
    }

    /// As [`once`](Self::once), with `input` in place of the board's own text.
    pub fn once_on(&self, board: &Board, input: &str, time: Duration) -> Result<Observation> {
        self.run(0, board, input, time, &|| false)?.ok_or(Stop::Interrupted)
    }

    /// Runs `boards` under the real limits until one is `wanted`. A time-out counts only if it
    /// happens again with nothing else running.
    pub fn judge(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Option<Observation>> {
        self.in_parallel(boards, wanted, |thread, board, abandon| {
            let run =
                || self.run(thread, board, &self.feed.input(board), self.limits.time, abandon);
            let seen = {
                let _shared = self.machine.read();
                run()?
            };
            if seen.as_ref().is_some_and(|seen| seen.verdict == Verdict::TimeLimit) {
                let _alone = self.machine.write();
                return run();
            }
            Ok(seen)
        })
    }

    /// As [`judge`](Self::judge), but each run gets `time` and no second chance.
    pub fn sample(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        time: Duration,
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Option<Observation>> {
        self.in_parallel(boards, wanted, |thread, board, abandon| {
            self.run(thread, board, &self.feed.input(board), time, abandon)
        })
    }

    /// The result and the log are as if the boards ran one by one, however the threads race.
    fn in_parallel(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        wanted: impl Fn(&Observation) -> bool + Sync,
        run: impl Fn(usize, &Board, &dyn Fn() -> bool) -> Result<Option<Observation>> + Sync,
    ) -> Result<Option<Observation>> {
        let boards = Mutex::new(boards.fuse().enumerate());
        let last = AtomicUsize::new(usize::MAX);
        let work = |thread| {
            let mut done = Vec::new();
            while last.load(SeqCst) == usize::MAX {
                let Some((index, board)) = lock(&boards).next() else { break };
                let seen = run(thread, &board, &|| index > last.load(SeqCst))
                    .inspect_err(|_| last.store(0, SeqCst))?;
                if seen.as_ref().is_some_and(&wanted) {
                    last.fetch_min(index, SeqCst);
                }
                done.extend(seen.map(|seen| (index, seen)));
                self.bar.count_run();
            }
            Ok(done)
        };
        let results: Vec<Result<Vec<_>>> = std::thread::scope(|scope| {
            let threads: Vec<_> =
                (0..self.folders.len()).map(|thread| scope.spawn(move || work(thread))).collect();
            threads
                .into_iter()
                .map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        let mut done: Vec<_> =
            results.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        let last = last.into_inner();
        done.retain(|run| run.0 <= last);
        done.sort_by_key(|run| run.0);
        let found = done.last().filter(|run| run.0 == last).map(|run| run.1.clone());
        self.log().extend(done.into_iter().map(|run| run.1));
        Ok(found)
    }

    /// `None` if it was abandoned.
    fn run(
        &self,
        thread: usize,
        board: &Board,
        input: &str,
        time: Duration,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Observation>> {
        if interrupt::was_asked() {
            return Err(Stop::Interrupted);
        } else if abandon() {
            return Ok(None);
        }
        let folder = &self.folders[thread];
        let (input_file, output_file) = (folder.join(LOCAL_INPUT), folder.join(LOCAL_OUTPUT));
        if self.feed.local_file {
            // The second is for a command, whose paths cannot be redirected.
            for file in [&input_file, &folder.join("input.txt")] {
                fs::write(file, input)?;
            }
        }
        let job = Job {
            command: self.program.command(folder),
            input: input.as_bytes(),
            limits: Limits { time, ..self.limits },
            scratch: folder,
            output_file: Some(output_file.clone()),
        };
        let run = job.run(&|| interrupt::was_asked() || abandon());
        let run = run.map_err(|error| Stop::Error(say::cannot_start(say::io_error(&error))))?;
        let file = File::open(&output_file).and_then(Capture::of).ok();
        // Each run starts in an empty folder, as on the judge.
        if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
            let _ = fs::remove_dir_all(folder);
        }
        if !folder.exists() {
            files::make_folder(folder)?;
        }
        if interrupt::was_asked() {
            return Err(Stop::Interrupted);
        }
        Ok((run.ending != Ending::Abandoned)
            .then(|| Observation::new(board.clone(), run, file, &self.program)))
    }
}
