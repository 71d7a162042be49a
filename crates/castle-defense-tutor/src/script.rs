//! A host for tests. Its program is a function, and its clock moves only by what runs are said to take.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense::Board;

use crate::host::{Batch, Build, Built, EachRun, Host, Pending, Program, Progress, Start, Stop};
use crate::language::{Prepared, c};
use crate::replay::answer;
use crate::run::{Ending, Memory, Output, Run};
use crate::runner::Runner;

/// How one run was asked for.
pub struct Asked<'a> {
    pub input: &'a str,
    pub start: Start,
    pub has_local_file: bool,
    pub is_alone: bool,
    /// How many runs came before.
    pub number: usize,
    /// `None` if the program was not built from a text.
    pub prepared: Option<&'a Prepared>,
}

type Behaviour<'a> = dyn Fn(&Board, &Asked) -> Run + 'a;
type Compiler<'a> = dyn Fn(&Prepared) -> Result<Option<String>, Stop> + 'a;

pub struct Script<'a> {
    pub behaviour: Box<Behaviour<'a>>,
    /// Gives the errors, if there are any.
    pub compiler: Box<Compiler<'a>>,
    /// The clock moves by this many times what a run takes, as on a busy machine.
    pub load: u32,
    /// The check is cancelled after this many runs.
    pub patience: usize,
    pub clock: Cell<Duration>,
    pub starts: RefCell<Vec<Start>>,
}

pub fn printing(text: impl ToString) -> Run {
    let time = Duration::from_millis(1);
    Run {
        ending: Ending::Exited(0),
        stdout: Output::whole(&text.to_string()),
        stderr: Output::default(),
        file: None,
        time,
        cpu_time: time,
        memory: Memory::default(),
    }
}

pub fn right(board: &Board) -> Run {
    printing(answer(board))
}

pub fn crashing(stderr: &str) -> Run {
    Run { ending: Ending::Exited(1), stderr: Output::whole(stderr), ..printing("") }
}

impl Run {
    pub fn taking(self, time: Duration) -> Self {
        Self { time, cpu_time: time, ..self }
    }

    pub fn sleeping(self, time: Duration) -> Self {
        Self { time, ..self }
    }
}

impl<'a> Script<'a> {
    pub fn new(behaviour: impl Fn(&Board, &Asked) -> Run + 'a) -> Self {
        Self {
            behaviour: Box::new(behaviour),
            compiler: Box::new(|_| Ok(None)),
            load: 1,
            patience: usize::MAX,
            clock: Cell::default(),
            starts: RefCell::default(),
        }
    }

    pub fn runner(&self) -> Runner<'_> {
        let program = Box::new(Scripted { script: self, prepared: None });
        Runner::new(self, program, None, c::CPP.limits)
    }
}

impl Host for Script<'_> {
    fn build<'a>(&'a self, Build { prepared, .. }: Build) -> Pending<'a, Built<'a>> {
        Box::pin(async move {
            Ok(match (self.compiler)(&prepared)? {
                Some(errors) => Built::Errors(errors),
                None => {
                    let program = Box::new(Scripted { script: self, prepared: Some(prepared) });
                    Built::Ready { program, warnings: String::new() }
                }
            })
        })
    }

    fn is_confined(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn progress(&self, _: Progress) -> ControlFlow<()> {
        let is_over = self.starts.borrow().len() >= self.patience;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

struct Scripted<'s, 'a> {
    script: &'s Script<'a>,
    prepared: Option<Prepared>,
}

impl Program for Scripted<'_, '_> {
    fn run<'a>(&'a self, batch: Batch<'a>, each: &'a mut EachRun<'a>) -> Pending<'a, ()> {
        let Batch { inputs, start, limits, has_local_file, .. } = batch;
        let script = self.script;
        for crate::host::Input { text: input, .. } in inputs {
            // An input that is not one board is like an empty one to the function.
            let board = input.parse().or_else(|_| Board::empty(3, 3, 1)).expect("a valid size");
            let (is_alone, number) = (inputs.len() == 1, script.starts.borrow().len());
            let prepared = self.prepared.as_ref();
            let asked = Asked { input, start, has_local_file, is_alone, number, prepared };
            let mut run = (script.behaviour)(&board, &asked);
            if run.time > limits.time {
                let cpu_time = run.cpu_time.min(limits.time);
                run =
                    Run { ending: Ending::TimeLimit, time: limits.time, cpu_time, ..printing("") };
            }
            script.starts.borrow_mut().push(start);
            script.clock.set(script.clock.get() + run.time * script.load);
            if each(run).is_break() {
                break;
            }
        }
        Box::pin(async { Ok(()) })
    }
}
