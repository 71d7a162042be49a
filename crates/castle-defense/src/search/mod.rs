//! The exact search: guess, bound, improve the guess, then sweep whatever the bounds leave open.

mod bounds;
mod climb;
mod matching;
mod one_batch;
mod openings;
mod solo;
mod sweep;
mod threads;

use crate::kernel::{self, Field};
use crate::monitor::Monitor;
use crate::{Board, Placement, Solver};
use bounds::Bounds;
use matching::matching_bound;
pub(crate) use one_batch::{fits_one_batch, one_batch};
use sweep::{Aim, Sweep};
use threads::Threads;

/// Below this many placement-turns, starting threads costs more than it saves.
const WORTH_THREADS: u64 = 500_000;

pub(crate) fn run(board: &Board, solver: &Solver, monitor: &Monitor) {
    let work = Placement::count(board, solver.archers).saturating_mul(board.rows() as u64);
    let threads = if work < WORTH_THREADS { Threads::ONE } else { Threads::new(solver.threads) };
    search(board, solver, &threads, monitor);
}

fn search(board: &Board, solver: &Solver, threads: &Threads, monitor: &Monitor) {
    let archers = solver.archers;
    monitor.lower_the_bound(matching_bound(board, archers));
    let first = Placement::first(archers).0;
    let is_done =
        || monitor.is_proved() && (!solver.settle_ties || monitor.best().columns == first);

    let guess = |columns: &[usize]| {
        monitor.offer(kernel::score(board, columns), columns);
        monitor.count_played(1);
    };

    // This one is played whatever happens, so that there is always a placement to report.
    guess(Placement::spread(board.columns(), archers).columns());
    if !is_done() && !monitor.should_stop() {
        guess(&first);
    }
    if is_done() || monitor.should_stop() {
        return;
    }

    let bounds = &Bounds::new(board, &solo::bounds(board, threads, monitor), archers);
    monitor.lower_the_bound(bounds.alone(archers, 0) as usize);
    if !monitor.should_stop() {
        guess(&bounds.favourite());
    }
    if is_done() {
        return;
    }

    let field = &Field::new(board);
    climb::climb(field, monitor);

    for aim in [Aim::MoreKills, Aim::EarlierTie] {
        if !is_done() && !monitor.is_stopped() {
            Sweep { field, bounds, threads, monitor, archers, aim }.run();
        }
        if !monitor.is_stopped() {
            monitor.prove();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::ops::ControlFlow;

    use super::*;
    use crate::testing::some_boards;

    /// The boards for which brute force is quick, each with its archers and first best placement.
    fn cases() -> impl Iterator<Item = (Board, usize, (Placement, usize))> {
        (1..=8).flat_map(|archers| {
            let columns = [200, 140, 70, 30, 22, 19, 18, 17][archers - 1];
            let boards = some_boards(archers as u64, 60, 14, columns);
            boards.filter(move |board| board.columns() >= archers).map(move |board| {
                let scores = Solver::new().archers(archers).scores(&board).unwrap();
                let best = scores.min_by_key(|scored| std::cmp::Reverse(scored.1)).unwrap();
                (board, archers, best)
            })
        })
    }

    #[test]
    fn the_search_agrees_with_brute_force_on_one_thread_and_several() {
        let choices = [Threads::ONE, Threads::new(NonZeroUsize::new(3))];
        for (board, archers, expected) in cases() {
            for threads in &choices {
                let mut watch = |_| ControlFlow::Continue(());
                let monitor = Monitor::new(usize::MAX, &mut watch);
                search(&board, &Solver::new().archers(archers), threads, &monitor);
                let found = monitor.solution();
                assert!(found.is_optimal());
                assert_eq!((found.placement, found.kills), expected, "{board:?}");
            }
        }
    }

    /// The climb often finds the answer by itself, which would hide a sweep that prunes too much.
    #[test]
    fn the_sweep_needs_no_good_guess() {
        for (board, archers, expected) in cases() {
            let (field, threads) = (&Field::new(&board), &Threads::ONE);
            let mut watch = |_| ControlFlow::Continue(());
            let monitor = &Monitor::new(usize::MAX, &mut watch);
            let last: Vec<usize> = (board.columns() - archers..board.columns()).collect();
            monitor.offer(kernel::score(&board, &last), &last);
            let bounds = &Bounds::new(&board, &solo::bounds(&board, threads, monitor), archers);
            Sweep { field, bounds, threads, monitor, archers, aim: Aim::MoreKills }.run();
            assert_eq!(monitor.kills(), expected.1, "{board:?}");
            Sweep { field, bounds, threads, monitor, archers, aim: Aim::EarlierTie }.run();
            assert_eq!(monitor.best().columns, expected.0.columns(), "{board:?}");
        }
    }
}
