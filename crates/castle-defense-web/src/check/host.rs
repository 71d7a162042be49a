//! The browser as a host: every build and run is a question for the page.

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Duration;

use castle_defense_tutor::host::{
    Batch, Build, Built, EachRun, Host, Mode, ORDER_FILE, Pending, Program, Progress, Result,
    Stage, Start, Stop, ToolFault,
};
use castle_defense_tutor::language::{Language, Prepared, Toolchain};
use castle_defense_tutor::run::{Ending, LOCAL_INPUT, LOCAL_OUTPUT, Limits, Run};

use super::long;
use super::runs::{self, Lacks};
use crate::page;
use crate::wire::{self, Answer, Conditions, Question, RuntimeId, Source};

/// What Clang says when a program needs something that only the judge has, and that thing's name.
const ONLY_ON_THE_JUDGE: [(&str, &str); 5] = [
    ("'try' with exceptions disabled", "try / catch"),
    ("'throw' with exceptions disabled", "throw"),
    ("'ext/", "GCC <ext/…>"),
    ("undefined symbol: pthread_", "threads"),
    ("setjmp", "setjmp"),
];

thread_local! {
    static QUESTION: Cell<Option<Question>> = Cell::default();
    static ANSWER: Cell<Option<Answer>> = Cell::default();
}

pub fn take_question() -> Question {
    QUESTION.take().expect("the engine waits only for an answer")
}

pub fn give(answer: Answer) {
    ANSWER.set(Some(answer));
}

async fn ask(question: Question) -> Answer {
    QUESTION.set(Some(question));
    std::future::poll_fn(|_| ANSWER.take().map_or(Poll::Pending, Poll::Ready)).await
}

/// The page's runtime for a language, if it has one.
pub fn runtime(language: &Language) -> Option<RuntimeId> {
    match language.toolchain {
        Toolchain::Python if language.faster.is_some() => Some(RuntimeId::Python),
        Toolchain::Node => Some(RuntimeId::Javascript),
        Toolchain::Gcc => Some(RuntimeId::Clang),
        _ => None,
    }
}

fn unfitting<T>() -> Result<T> {
    Err(Stop::Host(Box::new(())))
}

#[derive(Default)]
pub struct Browser {
    /// How many times as long as on the judge a run may take.
    slowness: u32,
    programs: Cell<u32>,
    stage: Cell<&'static str>,
    share: Cell<Option<f64>>,
    runs: Cell<u32>,
    found: OnceCell<(String, usize)>,
}

/// A program that the page holds, by its number.
struct Held<'a> {
    number: u32,
    host: &'a Browser,
}

impl Browser {
    pub fn new(slowness: u32) -> Self {
        Self { slowness, ..Self::default() }
    }

    /// The random boards end after so much processor time. Counted at the judge's speed, it affords
    /// as many of them here as the command runs.
    fn discounted(&self, mut run: Run) -> Run {
        if self.stage.get() == <&str>::from(Stage::Random) && run.ending != Ending::TimeLimit {
            run.cpu_time /= self.slowness;
        }
        run
    }

    /// Whether the programs that run now are our edits. What one of those lacks is its own failure.
    fn is_experimenting(&self) -> bool {
        [Stage::Experimenting, Stage::Fixing].map(<&str>::from).contains(&self.stage.get())
    }

    async fn compile(&self, build: &Build, text: &str) -> Result<Built<'_>> {
        let Prepared { file, prelude, is_newer, .. } = &build.prepared;
        let program = self.programs.replace(self.programs.get() + 1);
        let mode = match build.mode {
            Mode::Judge => wire::Mode::Judge,
            Mode::Quick => wire::Mode::Quick,
            Mode::Checked => wire::Mode::Checked,
        };
        let (text, prelude, memory) =
            (text.to_owned(), prelude.clone(), build.limits.memory as usize);
        let source = Source { file, text, prelude, is_newer: *is_newer, mode, memory };
        match ask(Question::Build { program, source }).await {
            Answer::Built { warnings } => Ok(Built::Ready {
                program: Box::new(Held { number: program, host: self }),
                warnings,
            }),
            Answer::Errors(errors) => Ok(Built::Errors(errors)),
            _ => unfitting(),
        }
    }
}

impl Host for Browser {
    fn build<'a>(&'a self, build: Build) -> Pending<'a, Built<'a>> {
        Box::pin(async move {
            let Prepared { language, text, .. } = &build.prepared;
            if runtime(language).is_none() {
                return Err(Stop::Tools(ToolFault::Missing { language, tool: language.tools[0] }));
            }
            let is_c = language.toolchain == Toolchain::Gcc;
            // If the wider text fails, the errors to show are those of the learner's own.
            if let Some(wider) = is_c.then(|| long::widened(text)).flatten()
                && let built @ Built::Ready { .. } = self.compile(&build, &wider).await?
            {
                return Ok(built);
            }
            let built = self.compile(&build, text).await?;
            if let (Built::Errors(errors), Mode::Judge, true) = (&built, build.mode, is_c)
                && !self.is_experimenting()
            {
                let said = || errors.lines().filter(|line| line.contains("error: "));
                let lack =
                    ONLY_ON_THE_JUDGE.iter().find(|it| said().any(|line| line.contains(it.0)));
                lack.map_or(Ok(()), |lack| Err(Lacks(lack.1.to_owned())))?;
            }
            Ok(built)
        })
    }

    fn preview(&self, board: &castle_defense::Board, expected: usize) {
        let _ = self.found.set((board.to_string(), expected));
    }

    /// The page runs them in a frame with no origin and no network.
    fn is_confined(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(page::now() / 1000.0)
    }

    /// The page cancels by ending the worker.
    fn progress(&self, progress: Progress) -> ControlFlow<()> {
        match progress {
            Progress::Stage(stage) => {
                self.stage.set(stage.into());
                self.share.set(None);
            }
            Progress::Ran => self.runs.set(self.runs.get() + 1),
            Progress::Share(share) => self.share.set(Some(share)),
        }
        let (stage, runs, share) = (self.stage.get(), self.runs.get(), self.share.get());
        page::send(
            page::progress,
            &wire::Progress { stage, runs, share, found: self.found.get().cloned() },
        );
        ControlFlow::Continue(())
    }
}

impl Program for Held<'_> {
    fn run<'a>(&'a self, batch: Batch<'a>, each: &'a mut EachRun<'a>) -> Pending<'a, ()> {
        let Batch { inputs, start, limits, has_local_file, kept } = batch;
        let conditions = Conditions {
            time: limits.time.as_secs_f64() * 1000.0,
            memory: limits.memory as usize,
            has_local_file,
            kept,
            output: Limits::OUTPUT as usize,
            local_input: LOCAL_INPUT,
            local_output: LOCAL_OUTPUT,
            order_file: ORDER_FILE,
            is_warm: start == Start::Warm,
        };
        let given =
            inputs.iter().map(|it| wire::Input { text: it.text.clone(), order: it.order.clone() });
        let mut question =
            Question::Start { program: self.number, inputs: given.collect(), conditions };
        Box::pin(async move {
            let mut left = inputs.len();
            while left > 0 {
                let Answer::Runs(runs) = ask(question).await else { return unfitting() };
                for mut run in runs {
                    left -= 1;
                    if matches!(run.ending, wire::Ending::Lacks(_)) && self.host.is_experimenting()
                    {
                        run.ending = wire::Ending::Exited(1);
                    }
                    if each(self.host.discounted(runs::from_page(run)?)).is_break() {
                        ask(Question::Finish).await;
                        return Ok(());
                    }
                }
                question = Question::More;
            }
            Ok(())
        })
    }
}
