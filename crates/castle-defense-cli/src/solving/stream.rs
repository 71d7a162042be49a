//! Boards in, answers out, in order and in constant memory.
//!
//! Boards gather for as long as the reader has input at hand. Just before it asks for more, which
//! may block, they are solved and printed. So a file gives the threads hundreds of boards at a time,
//! and a slow pipe gets each answer at once.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use castle_defense::read::{Fault, ReadError, Reader, Record};
use castle_defense::{Placement, Solution, Solver, Strategy};
use rayon::prelude::*;

use super::answer::{AnswerWriter, Format};
use super::{is_time_to_stop, solve_watched};
use crate::console::Console;
use crate::error::{self, Error, Result, Status};
use crate::files::Input;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;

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
struct Unanswered<'a> {
    stream: &'a Stream,
    console: &'a Console,
    path: &'a Path,
    waiting: Vec<Record>,
    writer: AnswerWriter<'a>,
    out: BufWriter<StdoutLock<'static>>,
    /// Set once no more boards are to be answered.
    ending: Option<Result<Status>>,
}

/// A source that has the waiting boards answered before every read.
struct AnswerFirst<'a, 'b>(Box<dyn Read>, &'a RefCell<Unanswered<'b>>);

impl Read for AnswerFirst<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.borrow_mut().answer_waiting() {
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
    pub fn answer(
        &self,
        console: &Console,
        input: Input,
        first_only: bool,
    ) -> Result<Option<Status>> {
        let out = BufWriter::new(io::stdout().lock());
        let unanswered = RefCell::new(Unanswered {
            stream: self,
            console,
            path: &input.path,
            waiting: Vec::new(),
            writer: AnswerWriter::new(self.format, &console.words),
            out,
            ending: None,
        });
        let reader = Reader::new(AnswerFirst(input.source, &unanswered)).typing(input.is_typed);
        let mut records = reader.take(if first_only { 1 } else { usize::MAX });
        let read = records.try_for_each(|record| {
            record.map(|record| unanswered.borrow_mut().waiting.push(record))
        });
        drop(records);
        let mut unanswered = unanswered.into_inner();
        unanswered.answer_waiting();
        match (unanswered.ending, read) {
            (Some(ending), _) => ending.map(Some),
            (None, Err(ReadError { fault: Fault::Io(error), .. }))
                if error.kind() == io::ErrorKind::TimedOut && is_time_to_stop(self.deadline) =>
            {
                console.note(&say!(console.words, "unread"));
                Ok(Some(Status::Unproved))
            }
            (None, read) => {
                read.map(|()| None).map_err(|error| Error::bad_board(&input.path, error))
            }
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

impl Unanswered<'_> {
    /// Answers the waiting boards, and says whether to go on.
    fn answer_waiting(&mut self) -> bool {
        let mut waiting = std::mem::take(&mut self.waiting);
        if self.ending.is_none() {
            let answered = self.answer(&waiting);
            self.ending = self.out.flush().map_err(Error::from).and(answered).transpose();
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
                self.note(say!(self.console.words, "rest-unsolved"))?;
                return Ok(Some(Status::Unproved));
            }
            let quick =
                records.iter().take(run).take_while(|record| stream.is_quick(record)).count();
            let solutions = if quick == 0 {
                self.out.flush()?;
                vec![solve_watched(self.console, stream.solver, &first.board, stream.deadline)]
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
        let (path, line) = (self.path, record.line);
        let solution =
            solution.map_err(|error| Error::SolverAt { path: path.to_owned(), line, error })?;
        self.writer.write(&mut self.out, &solution, record.recorded)?;
        if !solution.is_optimal() {
            self.note(say!(self.console.words, "stopped-early"))?;
            return Ok(false);
        }
        if let Some(recorded) = record.recorded.filter(|&recorded| recorded != solution.kills) {
            self.note(say!(
                self.console.words,
                "recorded-differs",
                place = error::place(&self.console.words, path, line),
                recorded = recorded,
                kills = solution.kills
            ))?;
        }
        if solution.stopped && self.stream.format != Format::Kills {
            self.note(say!(self.console.words, "ties-unsettled"))?;
        }
        Ok(true)
    }

    /// Keeps a note in its place among the answers.
    fn note(&mut self, message: Safe) -> io::Result<()> {
        self.out.flush()?;
        self.console.note(&message);
        Ok(())
    }
}
