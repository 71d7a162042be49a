//! Solving on a user's behalf: with progress, a deadline and Ctrl-C, for one board or a stream.

mod answer;
mod deadline;
mod stream;

use std::ops::ControlFlow;
use std::time::Instant;

use castle_defense::{Board, Error, Solution, Solver};

use crate::console::Console;
use crate::interrupt;
use crate::progress::SearchMeter;
pub use answer::Format;
pub use deadline::open_until;
pub use stream::Stream;

fn is_time_to_stop(deadline: Option<Instant>) -> bool {
    interrupt::was_asked() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Solves a board that may take long. Ctrl-C ends the search, not the process.
pub fn solve_watched(
    console: &Console,
    solver: Solver,
    board: &Board,
    deadline: Option<Instant>,
) -> Result<Solution, Error> {
    let _deferred = interrupt::defer();
    let mut meter = SearchMeter::new();
    solver.solve_with(board, |progress| {
        meter.show(console, progress);
        if is_time_to_stop(deadline) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}
