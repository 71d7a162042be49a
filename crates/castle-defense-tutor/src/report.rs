//! What a check found. Every renderer reads this.

use std::time::Duration;

use castle_defense::Board;

use crate::diagnose::Diagnosis;
use crate::experiment::FixSearch;
use crate::follow::Findings;
use crate::follow::step::Stray;
use crate::habit::Habit;
use crate::input::Layout;
use crate::language::Language;
use crate::observation::{Observation, Verdict};
use crate::replay::{Contrast, Replay, Tier};
use crate::run::{Limits, Memory, Quota};
use crate::runner::Runner;
use crate::safe::Safe;
use crate::shrink::is_smallest;
use crate::source::Source;

/// What became of one of several files.
pub enum Outcome {
    Judged(Box<Report>),
    NotJudged { file: String, reason: Safe },
}

impl Outcome {
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Judged(report) => Some(report),
            Self::NotJudged { .. } => None,
        }
    }
}

/// What was checked, and under what conditions.
pub struct About {
    /// As it was given.
    pub file: String,
    /// `None` for a command.
    pub source: Option<Source>,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    /// Whether the program was kept from the user's files, the network and other processes.
    pub is_confined: bool,
    pub seed: u64,
}

pub struct Report {
    pub about: About,
    pub verdict: Verdict,
    /// Of the suite, up to the first failure.
    pub boards_run: usize,
    pub worst_time: Duration,
    /// The board that took that long.
    pub slowest: Option<Board>,
    pub worst_memory: Memory,
    /// Whether the program now passes the counterexample of the check before.
    pub passes_previous: bool,
    pub warnings: Vec<Warning>,
    pub compile_errors: Option<String>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    pub findings: Findings,
    /// `None` unless it was asked for.
    pub fix: Option<FixSearch>,
}

impl Report {
    /// With nothing but its verdict.
    pub fn new(verdict: Verdict, about: About) -> Self {
        Self {
            about,
            verdict,
            boards_run: 0,
            worst_time: Duration::ZERO,
            slowest: None,
            worst_memory: Memory::default(),
            passes_previous: false,
            warnings: Vec::new(),
            compile_errors: None,
            counterexample: None,
            diagnosis: None,
            findings: Findings::default(),
            fix: None,
        }
    }

    /// Whether the real judge would accept the file as it is.
    pub fn is_submittable(&self) -> bool {
        self.verdict == Verdict::Accepted && !self.habits().any(Habit::is_rejected)
    }

    /// Whether it failed by running into our walls, which says nothing of its logic.
    pub fn was_held_back(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it, Warning::Denied | Warning::Over(_)))
    }

    pub fn hides_logic(&self) -> bool {
        self.warnings.iter().any(Warning::hides_logic)
    }

    pub fn is_empty(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it, Warning::Empty))
    }

    /// Whether a search for a fix is yet to be made, and could be.
    pub fn can_fix(&self) -> bool {
        let has_dialect = self.about.source.is_some()
            && self.about.language.is_some_and(|it| it.dialect().is_some());
        let is_too_large = self.warnings.iter().any(|it| matches!(it, Warning::TooLargeToFollow));
        has_dialect
            && !is_too_large
            && self.counterexample.is_some()
            && self.fix.is_none()
            && !self.hides_logic()
    }

    pub fn habits(&self) -> impl Iterator<Item = &Habit> {
        self.warnings.iter().filter_map(|warning| match warning {
            Warning::Habit(habit) => Some(habit),
            _ => None,
        })
    }
}

#[derive(Debug)]
pub enum Warning {
    Habit(Habit),
    /// Two runs on one board that differ.
    UnstableAnswers(Box<[Observation; 2]>),
    /// The right answer, and then more output.
    TrailingOutput,
    /// The right answer, and then a non-zero exit status.
    ExitStatus,
    /// It is right if the boards are written in this way, which is not the judge's.
    InputLayout(Layout),
    /// The file has no code in it.
    Empty,
    /// It imports a package that is not installed here, so its logic could not be judged.
    MissingPackage,
    /// Confinement refused it something, so its logic could not be judged.
    Denied,
    Over(Quota),
    /// Every answer was right, but this game was seen to be wrong.
    WrongGame(Box<Stray>),
    /// The source is too long or too deeply nested for a line to be looked for.
    TooLargeToFollow,
    TryPypy,
    PypyPasses(Duration),
    PypyTooSlow,
}

impl Warning {
    /// Whether the program never got as far as its game.
    pub fn hides_logic(&self) -> bool {
        matches!(self, Self::Denied | Self::Over(_) | Self::MissingPackage | Self::Empty)
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Habit(habit) => habit.id(),
            Self::UnstableAnswers(_) => "unstable-answers",
            Self::TrailingOutput => "trailing-output",
            Self::ExitStatus => "exit-status",
            Self::InputLayout(_) => "input-layout",
            Self::Empty => "empty-file",
            Self::MissingPackage => "missing-package",
            Self::Denied => "denied",
            Self::Over(Quota::Files) => "too-many-files",
            Self::Over(Quota::Tasks) => "too-many-processes",
            Self::WrongGame(_) => "wrong-game",
            Self::TooLargeToFollow => "too-large-to-follow",
            Self::TryPypy | Self::PypyPasses(_) => "try-pypy",
            Self::PypyTooSlow => "pypy-too-slow",
        }
    }
}

pub struct Counterexample {
    /// A cold run on the board.
    pub run: Observation,
    /// The board that failed first, before any shrinking.
    pub first: Board,
    /// Whether every smaller board was run, and passed.
    pub is_smallest: bool,
    /// The right game of the best placement.
    pub replay: Replay,
    /// How all the placements score.
    pub tiers: Vec<Tier>,
    /// The right game beside that of the named mistake.
    pub contrast: Option<Contrast>,
}

impl Counterexample {
    pub fn new(runner: &Runner, run: Observation, first: Board, diagnosis: &Diagnosis) -> Self {
        let theory = diagnosis.theories.first().filter(|theory| theory.changes_answers());
        let replay = Replay::best(run.board.clone());
        Self {
            first,
            is_smallest: is_smallest(runner, &run),
            tiers: replay.tiers(),
            replay,
            contrast: theory.and_then(|theory| theory.contrast(&run.board)),
            run,
        }
    }
}
