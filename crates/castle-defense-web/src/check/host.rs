//! The browser as a host: every build and run is a question for the page.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Duration;

use castle_defense_tutor::host::{
    Batch, Build, Built, EachRun, Host, Mode, Pending, Program, Progress, Result, Stage, Start,
    Stop, ToolFault,
};
use castle_defense_tutor::language::{Prepared, Toolchain};
use castle_defense_tutor::run::{Ending, LOCAL_INPUT, LOCAL_OUTPUT, Limits, Run};
use serde_json::{Value, json};

use super::long;
use super::wire::Answer;
use crate::exports;

/// What Clang says when a program needs something that only the judge has, and that thing's name.
const ONLY_ON_THE_JUDGE: [(&str, &str); 5] = [
    ("'try' with exceptions disabled", "try / catch"),
    ("'throw' with exceptions disabled", "throw"),
    ("'ext/", "GCC <ext/…>"),
    ("undefined symbol: pthread_", "threads"),
    ("setjmp", "setjmp"),
];

/// The program needs something that the judge has and this host lacks, so it gets no verdict.
pub struct Lacks(pub String);

impl From<Lacks> for Stop {
    fn from(lacks: Lacks) -> Self {
        Self::Host(Box::new(lacks))
    }
}

thread_local! {
    static QUESTION: Cell<Value> = Cell::default();
    static ANSWER: Cell<Option<Answer>> = Cell::default();
}

pub fn take_question() -> Value {
    QUESTION.take()
}

pub fn give(answer: Answer) {
    ANSWER.set(Some(answer));
}

async fn ask(question: Value) -> Answer {
    QUESTION.set(question);
    std::future::poll_fn(|_| ANSWER.take().map_or(Poll::Pending, Poll::Ready)).await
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

    async fn compile(&self, build: &Build, text: &str) -> Result<Built<'_>> {
        let Prepared { file, prelude, is_newer, .. } = &build.prepared;
        let program = self.programs.replace(self.programs.get() + 1);
        let mode = match build.mode {
            Mode::Judge => "judge",
            Mode::Quick => "quick",
            Mode::Checked => "checked",
        };
        let source = json!({
            "file": file, "text": text, "prelude": prelude, "isNewer": is_newer,
            "mode": mode, "memory": build.limits.memory,
        });
        match ask(json!({ "ask": "build", "program": program, "source": source })).await {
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
            if super::runtime(language).is_none() {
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
            if let (Built::Errors(errors), Mode::Judge, true) = (&built, build.mode, is_c) {
                let said = || errors.lines().filter(|line| line.contains("error: "));
                let lack =
                    ONLY_ON_THE_JUDGE.iter().find(|it| said().any(|line| line.contains(it.0)));
                lack.map_or(Ok(()), |lack| Err(Lacks(lack.1.to_owned())))?;
            }
            Ok(built)
        })
    }

    /// The page runs them in a frame with no origin and no network.
    fn is_confined(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(exports::now() / 1000.0)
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
        exports::send(exports::progress, &json!({ "stage": stage, "runs": runs, "share": share }));
        ControlFlow::Continue(())
    }
}

impl Program for Held<'_> {
    fn run<'a>(&'a self, batch: Batch<'a>, each: &'a mut EachRun<'a>) -> Pending<'a, ()> {
        let Batch { inputs, start, limits, has_local_file, kept } = batch;
        let conditions = json!({
            "time": limits.time.as_secs_f64() * 1000.0, "memory": limits.memory,
            "hasLocalFile": has_local_file, "kept": kept, "output": Limits::OUTPUT,
            "localInput": LOCAL_INPUT, "localOutput": LOCAL_OUTPUT,
            "isWarm": start == Start::Warm,
        });
        let mut question = json!({ "ask": "start", "program": self.number, "inputs": inputs, "conditions": conditions });
        Box::pin(async move {
            let mut left = inputs.len();
            while left > 0 {
                let Answer::Runs(runs) = ask(question).await else { return unfitting() };
                for run in runs {
                    left -= 1;
                    if each(self.host.discounted(run.into_run(limits.memory)?)).is_break() {
                        ask(json!({ "ask": "finish" })).await;
                        return Ok(());
                    }
                }
                question = json!({ "ask": "more" });
            }
            Ok(())
        })
    }
}
