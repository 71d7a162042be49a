//! What a check found. Every renderer reads this, and its serialised form is the promised JSON,
//! less the sentences.

use std::time::Duration;

use castle_defense::Board;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::diagnose::Diagnosis;
use crate::follow::{Findings, Stray};
use crate::habit::Habit;
use crate::input::Layout;
use crate::language::Language;
use crate::observation::{Observation, Verdict};
use crate::repair;
use crate::replay::{Contrast, Replay, Tier};
use crate::run::{Limits, Memory, Quota};
use crate::safe::Safe;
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

#[derive(Serialize)]
pub struct Report {
    /// As it was given.
    pub file: String,
    pub verdict: Verdict,
    /// Whether the real judge would accept the file as it is.
    pub submittable: bool,
    /// Whether the program was kept from the user's files, the network and other processes.
    pub confined: bool,
    pub seed: u64,
    /// Of the suite, up to the first failure.
    pub boards_run: usize,
    #[serde(rename = "worst_time_ms", serialize_with = "milliseconds")]
    pub worst_time: Duration,
    #[serde(rename = "worst_memory_kb", serialize_with = "kilobytes")]
    pub worst_memory: Memory,
    pub warnings: Vec<Warning>,
    pub compile_errors: Option<String>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    #[serde(flatten)]
    pub findings: Findings,
    /// `None` unless it was asked for.
    pub fix: Option<repair::Outcome>,
    /// Whether the program now passes the counterexample of the check before.
    #[serde(skip)]
    pub passes_previous: bool,
    #[serde(skip)]
    pub language: Option<&'static Language>,
    #[serde(skip)]
    pub limits: Limits,
    /// `None` for a command.
    #[serde(skip)]
    pub source: Option<Source>,
}

fn milliseconds<S: Serializer>(time: &Duration, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_u64(time.as_millis() as u64)
}

fn kilobytes<S: Serializer>(memory: &Memory, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_u64(memory.bytes >> 10)
}

impl Report {
    /// Whether it failed by running into our walls, which says nothing of its logic.
    pub fn was_held_back(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it, Warning::Denied | Warning::Over(_)))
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
    pub fn id(&self) -> &'static str {
        match self {
            Self::Habit(habit) => habit.id(),
            Self::UnstableAnswers(_) => "unstable-answers",
            Self::TrailingOutput => "trailing-output",
            Self::ExitStatus => "exit-status",
            Self::InputLayout(_) => "input-layout",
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

impl Serialize for Warning {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let lines = if let Self::Habit(habit) = self { &habit.lines[..] } else { &[] };
        let mut warning = json!({ "id": self.id(), "lines": lines });
        if let Self::WrongGame(stray) = self {
            warning["input"] = json!(stray.board.to_string());
        }
        warning.serialize(out)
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

impl Serialize for Counterexample {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let archers: Vec<usize> = self.replay.placement.columns().iter().map(|at| at + 1).collect();
        json!({
            "input": self.run.board.to_string(),
            "expected": self.run.expected,
            "actual": self.run.actual,
            "archers": archers,
            "crash": self.run.crash,
        })
        .serialize(out)
    }
}
