//! All that the engine asks of the world: to build a text, to run it, and the time.
//!
//! The calls are async because a browser cannot wait for a worker in any other way. The engine
//! awaits one at a time, so a native host may simply block. A host with a processor to spare can
//! also work ahead: see [`Host::foresee`] and [`Program::run_meanwhile`].

use std::ops::ControlFlow;
use std::pin::Pin;
use std::time::Duration;

pub use castle_defense_syntax::dialect::ORDER_FILE;

use crate::language::{Language, Prepared};
use crate::run::{Limits, Output, Run};

pub type Result<T> = std::result::Result<T, Stop>;
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// Why a check ended with no report. None of these is the learner's fault.
#[derive(Debug)]
pub enum Stop {
    Cancelled,
    Tools(ToolFault),
    /// The host's own error, which it gets back as it gave it.
    Host(Box<dyn std::any::Any + Send>),
}

/// Why a host cannot run a language.
#[derive(Debug)]
pub enum ToolFault {
    Missing {
        language: &'static Language,
        tool: &'static str,
    },
    /// The language's tools fail even on an empty program, and say this.
    Broken {
        language: &'static Language,
        output: String,
    },
}

pub trait Host {
    fn build<'a>(&'a self, build: Build) -> Pending<'a, Built<'a>>;

    /// Says that this very build will probably be asked for, so that the host may begin it now.
    fn foresee(&self, _build: Build) {}

    /// Tells of the counterexample as soon as there is one, while its line is still looked for.
    fn preview(&self, _board: &castle_defense::Board, _expected: usize) {}

    /// Whether its programs are kept from the user's files, the network and other processes.
    fn is_confined(&self) -> bool;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// `Break` cancels the check.
    fn progress(&self, progress: Progress) -> ControlFlow<()>;
}

#[derive(Clone, PartialEq)]
pub struct Build {
    pub prepared: Prepared,
    pub mode: Mode,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As the judge would. Only such a build decides a verdict.
    Judge,
    /// In the least time, for probes and candidate fixes.
    Quick,
    /// With the compiler's warnings, line numbers, and the sanitizers and library assertions that
    /// this host has. In a language with none, it is `Judge`.
    Checked,
}

pub enum Built<'a> {
    Ready {
        program: Box<dyn Program + 'a>,
        warnings: String,
    },
    /// What the compiler said, which calls the source file by its plain name.
    Errors(String),
}

pub trait Program {
    /// Runs the inputs, perhaps several at once, and gives the runs to `each` in the inputs' order
    /// until it breaks.
    fn run<'a>(&'a self, batch: Batch<'a>, each: &'a mut EachRun<'a>) -> Pending<'a, ()>;

    /// One cold run, which a host may begin at once and carry on beside the engine's other calls.
    fn run_meanwhile<'a>(
        self: Box<Self>,
        input: String,
        limits: Limits,
        has_local_file: bool,
    ) -> Pending<'a, Run>
    where
        Self: 'a,
    {
        Box::pin(async move {
            let mut last = None;
            let mut keep = |run| {
                last = Some(run);
                ControlFlow::Continue(())
            };
            self.run(Batch::cold(&[input.into()], limits, has_local_file), &mut keep).await?;
            Ok(last.expect("a host runs every input until it is told to stop"))
        })
    }
}

pub type EachRun<'a> = dyn FnMut(Run) -> ControlFlow<()> + 'a;

/// What one run is given.
#[derive(Clone)]
pub struct Input {
    /// Standard input.
    pub text: String,
    /// For a probed program: the text of [`ORDER_FILE`], in its working folder.
    pub order: Option<String>,
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self { text, order: None }
    }
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub inputs: &'a [Input],
    pub start: Start,
    pub limits: Limits,
    /// Whether the input is also put in [`LOCAL_INPUT`](crate::run::LOCAL_INPUT).
    pub has_local_file: bool,
    /// How many bytes to keep of each end of each stream.
    pub kept: usize,
}

impl<'a> Batch<'a> {
    pub fn cold(inputs: &'a [Input], limits: Limits, has_local_file: bool) -> Self {
        Self { inputs, start: Start::Cold, limits, has_local_file, kept: Output::KEPT }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A fresh process, as on the judge.
    Cold,
    /// In a runtime that is kept alive, if the host has one. Such runs only search: whatever is
    /// reported has been seen in a cold run.
    Warm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Stage(Stage),
    /// One more run has ended.
    Ran,
    /// This share of the stage is done, from 0 to 1.
    Share(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "stage-")]
pub enum Stage {
    Building,
    Fixed,
    Random,
    Auditing,
    Diagnosing,
    Shrinking,
    Following,
    Experimenting,
    Fixing,
    Pypy,
}

impl dyn Host + '_ {
    /// Tells of progress, and stops if the host cancels.
    pub fn tell(&self, progress: Progress) -> Result<()> {
        self.progress(progress).continue_value().ok_or(Stop::Cancelled)
    }
}
