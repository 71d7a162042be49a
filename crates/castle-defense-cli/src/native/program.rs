//! A built program, run on many inputs at once.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use castle_defense_tutor::host::{Batch, EachRun, Input, ORDER_FILE, Pending, Program, Start};
use castle_defense_tutor::run::{Ending, LOCAL_INPUT, Limits, Run};
use tempfile::TempDir;

use super::background::Background;
use super::confinement::Confinement;
use super::devices;
use super::launch::Launch;
use super::quiet;
use crate::error::{Error, Result};
use crate::files::make_folder;
use crate::interrupt;
use crate::process::sandbox::Sandbox;
use crate::process::{Job, WarmRuntime};

/// A warm run that is no longer wanted may take this long to end, since to kill it is to start its
/// runtime again.
const WARM_GRACE: Duration = Duration::from_millis(150);

const MOST_STARTS: usize = 12;

pub struct NativeProgram {
    cold: Launch,
    warm: Option<Launch>,
    confinement: Confinement,
    /// Whether it runs beside other checks, and has yet to run out of time alone.
    pub doubts_time_outs: AtomicBool,
    /// One for each thread.
    workers: Vec<Mutex<Worker>>,
    // Last, so that the runtimes are dead before it is removed.
    folder: TempDir,
}

struct Worker {
    /// The program's working folder.
    folder: PathBuf,
    /// For its cold runs, once there has been one.
    sandbox: Option<Sandbox>,
    runtime: Option<WarmRuntime>,
    /// How often a runtime has failed to start, or has died of a run.
    failures: usize,
}

/// A tool's words with the build's folder left out, so that they call the source by its plain name.
pub fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

impl NativeProgram {
    pub fn new(
        folder: TempDir,
        cold: Launch,
        warm: Option<Launch>,
        threads: NonZeroUsize,
        confinement: Confinement,
    ) -> Self {
        let worker = |thread: usize| {
            // Nested, so that a path with a few `..` in it still ends in the scratch folder.
            let parts = ["run", &thread.to_string(), "a", "b", "c"].iter().collect::<PathBuf>();
            Mutex::new(Worker {
                folder: folder.path().join(parts),
                sandbox: None,
                runtime: None,
                failures: 0,
            })
        };
        let workers = (0..threads.get()).map(worker).collect();
        Self { cold, warm, confinement, doubts_time_outs: false.into(), workers, folder }
    }

    /// The program may read what was built, and write only in its working `folder`.
    fn sandbox(&self, launch: &Launch, folder: &Path) -> Result<Sandbox> {
        let launch = launch.clone().reading([self.folder.path()]);
        self.confinement.sandbox(&launch, folder, folder.parent())
    }

    /// A verdict comes from a cold run of one board, so only such a run is tried again.
    fn run_fairly(&self, batch: Batch, each: &mut EachRun) -> Result<()> {
        if !self.doubts_time_outs.load(SeqCst)
            || batch.start != Start::Cold
            || batch.inputs.len() != 1
        {
            return quiet::shared(|| self.run_in_order(batch, each));
        }
        let once = || {
            let mut worker = self.workers[0].lock().unwrap_or_else(PoisonError::into_inner);
            self.run_one(&mut worker, &batch, &batch.inputs[0], &interrupt::was_asked)?
                .ok_or(Error::Interrupted)
        };
        let mut run = quiet::shared(once)?;
        if run.ending == Ending::TimeLimit {
            run = quiet::alone(once)?;
            self.doubts_time_outs.store(run.ending != Ending::TimeLimit, SeqCst);
        }
        let _ = each(run);
        Ok(())
    }

    /// `each` sees the runs as if they ran one by one, however the threads race.
    fn run_in_order(&self, batch: Batch, each: &mut EachRun) -> Result<()> {
        let (next, is_over) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        let is_unwanted = &|| interrupt::was_asked() || is_over.load(SeqCst);
        // A run may hold megabytes of trace, so few may wait.
        let (sender, runs) = mpsc::sync_channel(self.workers.len());
        std::thread::scope(|scope| {
            for worker in self.workers.iter().take(batch.inputs.len()) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut worker = worker.lock().unwrap_or_else(PoisonError::into_inner);
                    while !is_over.load(SeqCst) {
                        let index = next.fetch_add(1, SeqCst);
                        let Some(input) = batch.inputs.get(index) else { break };
                        let _ = sender
                            .send((index, self.run_one(&mut worker, &batch, input, is_unwanted)));
                    }
                    worker.runtime.iter_mut().for_each(WarmRuntime::pause);
                });
            }
            drop(sender);
            let deliver = move || {
                let (mut early, mut due) = (BTreeMap::new(), 0);
                for (index, run) in runs {
                    early.insert(index, run?.ok_or(Error::Interrupted)?);
                    while let Some(run) = early.remove(&due) {
                        due += 1;
                        if each(run).is_break() {
                            return Ok(());
                        }
                    }
                }
                Ok(())
            };
            let result = deliver();
            is_over.store(true, SeqCst);
            result
        })
    }

    /// `None` if it was abandoned.
    fn run_one(
        &self,
        worker: &mut Worker,
        batch: &Batch,
        Input { text: input, order }: &Input,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let folder = worker.folder.clone();
        empty(&folder)?;
        let supply = || {
            // The second is for a command, whose paths cannot be redirected.
            let names = [LOCAL_INPUT, "input.txt"].into_iter().filter(|_| batch.has_local_file);
            let files =
                names.map(|name| (name, input)).chain(order.iter().map(|it| (ORDER_FILE, it)));
            files.into_iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
        };
        supply()?;
        let job = Job {
            input: input.as_bytes(),
            limits: batch.limits,
            folder: &folder,
            kept: batch.kept,
            is_abandoned: &|_| is_unwanted(),
        };

        let mut run = None;
        if let Some(warm) =
            self.warm.as_ref().filter(|_| batch.start == Start::Warm && worker.failures < 3)
        {
            if worker.runtime.is_none() {
                let sandbox = self.sandbox(warm, &folder)?;
                let command = warm.command(&sandbox);
                worker.runtime =
                    WarmRuntime::start(command, sandbox, &folder, &interrupt::was_asked)?;
            }
            if let Some(runtime) = worker.runtime.take() {
                (worker.runtime, run) = runtime.run(&Job {
                    is_abandoned: &|time| time > WARM_GRACE && is_unwanted(),
                    ..job
                })?;
            }
            if run.is_none() && !is_unwanted() {
                worker.failures += 1;
                empty(&folder)?;
                supply()?;
            }
        }
        if run.is_none() && !is_unwanted() {
            let start =
                if devices::ARE_MISSING { Job::run_cold_on_named_streams } else { Job::run_cold };
            let sandbox = match &mut worker.sandbox {
                Some(sandbox) => sandbox,
                none => none.insert(self.sandbox(&self.cold, &folder)?),
            };
            for _ in 0..if self.cold.may_fail_to_start { MOST_STARTS } else { 1 } {
                run =
                    start(&job, self.cold.command(sandbox), sandbox).map_err(Error::CannotStart)?;
                if !run.as_ref().is_some_and(died_unexplained) {
                    break;
                }
            }
        }
        if let Some(Run { stderr, .. }) = &mut run {
            for text in
                [&mut stderr.head, &mut stderr.tail].into_iter().filter(|text| !text.is_empty())
            {
                *text = without_folder(text, self.folder.path());
            }
        }
        Ok(run.filter(|_| !interrupt::was_asked()))
    }
}

/// A sanitizer names the program's line in whatever it catches, and a probe says why it stopped.
fn died_unexplained(Run { ending, stdout, stderr, .. }: &Run) -> bool {
    let has_died = matches!(ending, Ending::Exited(1..) | Ending::Killed(_) | Ending::OutputLimit);
    let is_explained = |text: &String| text.contains("Main.c") || text.contains("@cd ");
    has_died
        && stdout.head.is_empty()
        && ![&stderr.head, &stderr.tail].into_iter().any(is_explained)
}

/// Each run starts in an empty folder, as on the judge. The folder itself stays, since a warm
/// runtime is in it.
fn empty(folder: &Path) -> Result<()> {
    let Ok(entries) = fs::read_dir(folder) else { return make_folder(folder) };
    for entry in entries.flatten() {
        let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
    }
    Ok(())
}

impl Program for NativeProgram {
    fn run<'a>(&'a self, batch: Batch<'a>, each: &'a mut EachRun<'a>) -> Pending<'a, ()> {
        Box::pin(async move { Ok(self.run_fairly(batch, each)?) })
    }

    fn run_meanwhile<'a>(
        self: Box<Self>,
        input: String,
        limits: Limits,
        has_local_file: bool,
    ) -> Pending<'a, Run> {
        let has_spare_thread = self.workers.len() > 1;
        let work = move |is_unwanted: &dyn Fn() -> bool| {
            let mut worker = self.workers[0].lock().unwrap_or_else(PoisonError::into_inner);
            let batch = Batch::cold(&[], limits, has_local_file);
            self.run_one(&mut worker, &batch, &input.into(), is_unwanted)?.ok_or(Error::Interrupted)
        };
        if has_spare_thread {
            let run = Background::begin(work);
            Box::pin(async move { Ok(run.wait()?) })
        } else {
            Box::pin(async move { Ok(work(&interrupt::was_asked)?) })
        }
    }
}
