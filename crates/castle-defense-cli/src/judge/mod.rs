//! From a learner's file to a report: build, find out how it reads, run the suite, explain.

mod explain;
mod feed;
mod observation;
mod report;
mod shrink;
mod subject;
pub mod suite;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use castle_defense::Board;

use crate::language::{self, Build, Given, Runtime};
use crate::render::progress::Bar;
use crate::runner::{Limits, platform};
use crate::status::{Result, Stop};
use crate::{files, messages as say};
pub use observation::{Observation, Verdict};
pub use report::{Failure, Note, Report};
use subject::Subject;

/// Without `--budget`, the random boards end at whichever of these comes first. Three quarters of the
/// count are uniform, so a fault that shows on 1 uniform board in 1,000 and in no other family is
/// missed about once in 40 seeds.
pub const DEFAULT_BUDGET: Duration = Duration::from_secs(10);
pub const DEFAULT_RANDOM_BOARDS: usize = 5000;

pub enum Submission {
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Submission {
    /// As it was given, and so not safe for a terminal.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => Given(words).name(),
        }
    }
}

pub struct Judge {
    pub runtime: Option<Runtime>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub budget: Option<Duration>,
    pub seed: u64,
    pub threads: NonZeroUsize,
    /// The learner's own boards, which run first.
    pub cases: Vec<Board>,
}

impl Judge {
    pub fn check(&self, submission: &Submission) -> Result<Report> {
        let runtime = self.runtime.or_else(|| match submission {
            Submission::File(file) => Runtime::of(file),
            Submission::Command(words) => Given(words).runtime(),
        });
        let bar = Bar::new(&submission.name());
        let scratch = Scratch::new()?;
        let limits = self.limits(runtime.unwrap_or(Runtime::Cpp));
        bar.stage(say::stage_building(), None);
        let Build { program, habits } = match (submission, runtime) {
            (Submission::File(file), Some(runtime)) => {
                language::build(file, runtime, limits, &scratch.folder("build")?)?
            }
            (Submission::File(file), None) => {
                return Err(Stop::Error(say::unknown_language(files::name(file))));
            }
            (Submission::Command(words), _) => {
                Build { program: Ok(Given(words).program()?), habits: Vec::new() }
            }
        };
        let mut report = Report::new(submission.name(), runtime, limits, self.seed, habits);
        let program = match program {
            Ok(program) => program,
            Err(errors) => {
                return Ok(Report {
                    verdict: Verdict::CompileError,
                    compile_errors: Some(errors),
                    ..report
                });
            }
        };

        let mut subject =
            Subject::new(program, limits, scratch.folder("run")?, self.threads, &bar)?;
        feed::discover(&mut subject)?;
        let failure = self.run_suite(&subject, &bar)?;
        report.summarise(&subject);
        if let Some(first) = failure {
            report.verdict = first.verdict;
            let is_native = runtime.is_none_or(Runtime::is_native);
            explain::explain(&subject, first, is_native, &mut report)?;
            if let (Verdict::TimeLimit, Some(Runtime::Python), Submission::File(file)) =
                (report.verdict, runtime, submission)
            {
                bar.stage(say::stage_pypy(), None);
                let note = self.try_pypy(file, &subject, &report, &scratch)?;
                report.notes.push(note);
            }
        }
        Ok(report)
    }

    fn limits(&self, runtime: Runtime) -> Limits {
        let judge = runtime.limits();
        Limits {
            time: self.time_limit.unwrap_or(judge.time),
            memory: self.memory_limit.unwrap_or(judge.memory),
        }
    }

    /// The first board that the program fails.
    fn run_suite(&self, subject: &Subject, bar: &Bar) -> Result<Option<Observation>> {
        let fails = |seen: &Observation| seen.verdict != Verdict::Accepted;
        let fixed: Vec<Board> = self
            .cases
            .iter()
            .cloned()
            .chain(suite::fixed().into_iter().map(|case| case.1))
            .collect();
        bar.stage(say::stage_fixed(), Some(fixed.len()));
        if let Some(failure) = subject.judge(fixed.into_iter().inspect(|_| bar.advance()), fails)? {
            return Ok(Some(failure));
        }

        const STEPS: usize = 1000;
        let budget = self.budget.unwrap_or(DEFAULT_BUDGET);
        let most = if self.budget.is_some() { usize::MAX } else { DEFAULT_RANDOM_BOARDS };
        let began = Instant::now();
        bar.stage(say::stage_random(), Some(STEPS));
        let boards = suite::random(self.seed).take(most).take_while(|_| began.elapsed() < budget);
        let boards = boards.enumerate().map(|(done, (_, board))| {
            let share = began.elapsed().div_duration_f64(budget).max(done as f64 / most as f64);
            bar.move_to((share * STEPS as f64) as usize);
            board
        });
        subject.judge(boards, fails)
    }

    /// Learners whose Python is too slow submit it as PyPy, so see whether that would help.
    fn try_pypy(
        &self,
        file: &std::path::Path,
        python: &Subject,
        report: &Report,
        scratch: &Scratch,
    ) -> Result<Note> {
        let limits = self.limits(Runtime::Pypy);
        let built = language::build(file, Runtime::Pypy, limits, &scratch.folder("pypy")?);
        let (Ok(Build { program: Ok(program), .. }), Some(failure)) = (built, &report.failure)
        else {
            return Ok(Note::TryPypy);
        };
        // The board that was found first is at least as hard as the shrunk one.
        let seen = python.with_program(program, limits).once(&failure.first, limits.time)?;
        Ok(if seen.verdict == Verdict::Accepted {
            Note::PypyPasses(seen.time)
        } else {
            Note::PypyFailsToo
        })
    }
}

/// A folder that is removed on every way out, after whatever still runs in it.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Result<Self> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder = tempfile::Builder::new().prefix("castle-defense-").tempdir_in(&parent);
        folder.map(Self).map_err(|error| {
            Stop::Error(say::cannot_write(files::name(&parent), say::io_error(&error)))
        })
    }

    fn folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.0.path().join(name);
        files::make_folder(&path)?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        platform::sweep();
    }
}
