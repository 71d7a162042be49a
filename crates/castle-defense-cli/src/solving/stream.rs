//! Boards in, answers out, in order and in constant memory.
//!
//! Boards gather for as long as the reader has input at hand. Just before it asks for more, which
//! may block, they are solved and printed. So a file gives the threads hundreds of boards at a time,
//! and a slow pipe gets each answer at once.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use castle_defense::read::{Reader, Record};
use castle_defense::{Placement, Solution, Solver, Strategy};
use rayon::prelude::*;

use super::{is_time_to_stop, solve_watched};
use crate::files::{self, Input};
use crate::messages as say;
use crate::render::answer::Format;
use crate::render::text;
use crate::status::{Result, Status, Stop};

/// Boards that are solved between two looks at the clock.
const RUN: usize = 512;

type Solved = std::result::Result<Solution, castle_defense::Error>;

pub struct Stream {
    solver: Solver,
    archers: usize,
    strategy: Strategy,
    threads: Option<NonZeroUsize>,
    deadline: Option<Instant>,
    format: Format,
    has_begun: AtomicBool,
}

/// The boards of one input that are read and not yet answered.
struct Desk<'a> {
    stream: &'a Stream,
    name: &'a str,
    waiting: Vec<Record>,
    out: BufWriter<StdoutLock<'static>>,
    /// Set once no more boards are to be answered.
    ending: Option<Result<Status>>,
}

/// A source that clears the desk before every read.
struct Prompt<'a, 'b>(Box<dyn Read>, &'a RefCell<Desk<'b>>);

impl Read for Prompt<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.borrow_mut().clear() {
            self.0.read(buffer)
        } else {
            Err(io::ErrorKind::Other.into())
        }
    }
}

impl Stream {
    pub fn new(
        archers: usize,
        strategy: Strategy,
        threads: Option<NonZeroUsize>,
        deadline: Option<Instant>,
        format: Format,
    ) -> Self {
        let solver =
            Solver::new().archers(archers).strategy(strategy).settle_ties(format != Format::Kills);
        let solver = threads.map_or(solver, |threads| solver.threads(threads));
        Self { solver, archers, strategy, threads, deadline, format, has_begun: false.into() }
    }

    /// Answers the boards of `input`, or only its first. `Some` if it had to stop.
    pub fn answer(&self, input: Input, first_only: bool) -> Result<Option<Status>> {
        let out = BufWriter::new(io::stdout().lock());
        let desk = RefCell::new(Desk {
            stream: self,
            name: &input.name,
            waiting: Vec::new(),
            out,
            ending: None,
        });
        let reader = Reader::new(Prompt(input.source, &desk)).typing(input.is_typed);
        let mut records = reader.take(if first_only { 1 } else { usize::MAX });
        let read = records
            .try_for_each(|record| record.map(|record| desk.borrow_mut().waiting.push(record)));
        drop(records);
        let mut desk = desk.into_inner();
        desk.clear();
        match desk.ending {
            Some(ending) => ending.map(Some),
            None => read
                .map(|()| None)
                .map_err(|error| Stop::Error(files::read_error(&input.name, &error))),
        }
    }

    /// Whether a board takes milliseconds at most, so that it needs neither threads nor watching.
    fn is_quick(&self, Record { board, .. }: &Record) -> bool {
        let most = if self.strategy == Strategy::Auto { 4_000_000 } else { 110_000 };
        Placement::count(board, self.archers)
            .saturating_mul((board.rows() * board.columns()) as u64)
            <= most
    }

    fn solve_quick(&self, records: &[Record]) -> Vec<Solved> {
        let solver = self.solver.threads(NonZeroUsize::MIN);
        let solve = |record: &Record| solver.solve(&record.board);
        if records.len() < 8 || self.threads == Some(NonZeroUsize::MIN) {
            return records.iter().map(solve).collect();
        }
        // Only the first call builds it.
        let _ = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, NonZeroUsize::get))
            .build_global();
        records.par_iter().map(solve).collect()
    }
}

impl Desk<'_> {
    /// Answers the waiting boards, and says whether to go on.
    fn clear(&mut self) -> bool {
        let mut waiting = std::mem::take(&mut self.waiting);
        if self.ending.is_none() {
            let answered = self.answer(&waiting);
            self.ending = self.out.flush().map_err(Stop::from).and(answered).transpose();
        }
        waiting.clear();
        self.waiting = waiting;
        self.ending.is_none()
    }

    fn answer(&mut self, mut records: &[Record]) -> Result<Option<Status>> {
        let stream = self.stream;
        let run = if stream.strategy == Strategy::Auto { RUN } else { RUN / 32 };
        while let Some(first) = records.first() {
            // The first board is always tried, however little time there is.
            if stream.has_begun.swap(true, Relaxed) && is_time_to_stop(stream.deadline) {
                self.note(say::rest_unsolved())?;
                return Ok(Some(Status::Unproved));
            }
            let quick =
                records.iter().take(run).take_while(|record| stream.is_quick(record)).count();
            let solutions = if quick == 0 {
                self.out.flush()?;
                vec![solve_watched(stream.solver, &first.board, stream.deadline)]
            } else {
                stream.solve_quick(&records[..quick])
            };
            for solution in solutions {
                if !self.print(&records[0], solution)? {
                    return Ok(Some(Status::Unproved));
                }
                records = &records[1..];
            }
        }
        Ok(None)
    }

    /// Says whether the answer is proved.
    fn print(&mut self, record: &Record, solution: Solved) -> Result<bool> {
        let place = || format!("{}:{}", self.name, record.line);
        let solution = solution
            .map_err(|error| Stop::Error(format!("{}: {}", place(), say::solver_error(&error))))?;
        self.stream.format.write(&mut self.out, &solution, record.recorded)?;
        if !solution.is_optimal() {
            self.note(say::stopped_early())?;
            return Ok(false);
        }
        if let Some(recorded) = record.recorded.filter(|&recorded| recorded != solution.kills) {
            self.note(say::recorded_differs(place(), recorded, solution.kills))?;
        }
        if solution.stopped && self.stream.format != Format::Kills {
            self.note(say::ties_unsettled())?;
        }
        Ok(true)
    }

    /// Keeps a note in its place among the answers.
    fn note(&mut self, message: String) -> io::Result<()> {
        self.out.flush()?;
        text::note(&message);
        Ok(())
    }
}
