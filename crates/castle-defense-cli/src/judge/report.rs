//! What `check` found, as data for the renderers.

use std::time::Duration;

use castle_defense::{Board, Solver};

use super::subject::Subject;
use super::{Observation, Verdict};
use crate::language::{Habit, Runtime};
use crate::mistake::{Contrast, Diagnosis};
use crate::replay::Replay;
use crate::runner::{Limits, Memory};
use crate::status::Result;

pub struct Report {
    /// As it was given, and so not safe for a terminal.
    pub name: String,
    pub runtime: Option<Runtime>,
    pub limits: Limits,
    pub seed: u64,
    pub verdict: Verdict,
    /// Of the suite, up to the first failure.
    pub boards_run: usize,
    pub worst_time: Duration,
    pub worst_memory: Memory,
    pub habits: Vec<Habit>,
    pub notes: Vec<Note>,
    pub compile_errors: Option<String>,
    pub failure: Option<Failure>,
    pub diagnosis: Option<Diagnosis>,
}

/// Advice that comes with a failure.
pub enum Note {
    /// Two runs on one board.
    Wavers(Box<[Observation; 2]>),
    /// The right answer, and then more output.
    TrailingOutput,
    /// The right answer, and then a non-zero exit status.
    ExitStatus,
    TryPypy,
    PypyPasses(Duration),
    PypyFailsToo,
}

impl Note {
    /// Why a run that printed the right answer still failed.
    pub(super) fn on_near_miss(seen: &Observation) -> Option<Self> {
        match &seen.crash {
            None => seen.has_trailing_output.then_some(Self::TrailingOutput),
            Some(crash) => {
                let is_quiet = crash.signal.is_none() && crash.traceback.is_empty();
                (is_quiet && seen.number == Some(seen.expected as i64)).then_some(Self::ExitStatus)
            }
        }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Wavers(_) => "unstable-answers",
            Self::TrailingOutput => "trailing-output",
            Self::ExitStatus => "exit-status",
            Self::TryPypy | Self::PypyPasses(_) => "try-pypy",
            Self::PypyFailsToo => "pypy-too-slow",
        }
    }
}

pub struct Failure {
    /// The suite's board, before shrinking.
    pub first: Board,
    pub smallest: Observation,
    /// The right game of the best placement on the smallest board.
    pub replay: Replay,
    pub contrast: Option<Contrast>,
}

impl Failure {
    pub(super) fn new(first: Board, smallest: Observation, diagnosis: &Diagnosis) -> Result<Self> {
        let board = &smallest.board;
        let best = Solver::new().solve(board)?.placement;
        let theory = diagnosis.theories.first().filter(|theory| theory.changes_answers());
        let contrast = theory.and_then(|theory| Contrast::new(board, theory));
        Ok(Self { first, replay: Replay::new(board.clone(), best), contrast, smallest })
    }
}

impl Report {
    pub(super) fn new(
        name: String,
        runtime: Option<Runtime>,
        limits: Limits,
        seed: u64,
        habits: Vec<Habit>,
    ) -> Self {
        Self {
            name,
            runtime,
            limits,
            seed,
            verdict: Verdict::Accepted,
            boards_run: 0,
            worst_time: Duration::ZERO,
            worst_memory: Memory::default(),
            habits,
            notes: Vec::new(),
            compile_errors: None,
            failure: None,
            diagnosis: None,
        }
    }

    /// Takes in the suite's runs.
    pub(super) fn summarise(&mut self, subject: &Subject) {
        let log = subject.log();
        self.boards_run = log.len();
        self.worst_time = log.iter().map(|seen| seen.time).max().unwrap_or_default();
        self.worst_memory = log.iter().map(|seen| seen.memory).max().unwrap_or_default();
        let answered = || {
            log.iter()
                .filter(|seen| matches!(seen.verdict, Verdict::Accepted | Verdict::WrongAnswer))
        };
        self.habits.extend(subject.feed.habits());
        self.habits
            .extend(answered().any(|seen| seen.wrote_file).then_some(Habit::WritesLocalFile));
        self.habits.extend(
            answered()
                .any(|seen| seen.is_chatty && !seen.has_trailing_output)
                .then_some(Habit::DebugOutput),
        );
        self.habits.sort();
    }

    /// Whether the real judge would accept the file as it is.
    pub fn is_submittable(&self) -> bool {
        self.verdict == Verdict::Accepted && self.habits.is_empty()
    }
}
