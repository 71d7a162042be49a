//! The exact search: guess, bound, improve the guess, then sweep whatever the bounds leave open.

mod apart;
mod bounds;
mod climb;
mod exhaust;
mod matching;
mod one_batch;
mod openings;
mod prefix;
mod solo;
mod sweep;
mod threads;
mod windows;

use crate::kernel::{self, Field};
use crate::monitor::Monitor;
use crate::{Board, Placement, Solver};
use bounds::Bounds;
use exhaust::Exhaust;
use matching::matching_bound;
pub(crate) use one_batch::{fits_one_batch, one_batch};
use threads::Threads;

/// Below this many placement-turns, starting threads costs more than it saves.
const WORTH_THREADS: u64 = 500_000;

/// What a placement must do to be of interest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// Kill more than the best so far.
    MoreKills,
    /// Kill as many, and come before it lexicographically.
    EarlierTie,
}

impl Aim {
    fn goal(self, monitor: &Monitor) -> i32 {
        monitor.kills() as i32 + i32::from(self == Self::MoreKills)
    }
}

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

    let solo = solo::bounds(board, threads, monitor);
    let bounds = &Bounds::new(board, &solo, archers);
    monitor.lower_the_bound(bounds.alone(archers, 0) as usize);
    for columns in
        apart::best_apart(&solo, archers, board.gap()).into_iter().chain([bounds.favourite()])
    {
        if !monitor.is_proved() && !monitor.should_stop() {
            guess(&columns);
        }
    }
    if is_done() {
        return;
    }

    let field = &Field::new(board);
    climb::climb(field, monitor);
    let mut exhaust = Exhaust { field, bounds, threads, monitor, archers, windows: None };
    if !monitor.is_proved() {
        exhaust.run(Aim::MoreKills);
    }
    if !monitor.is_stopped() {
        monitor.prove();
        if !is_done() {
            exhaust.run(Aim::EarlierTie);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::ops::ControlFlow;
    use std::sync::LazyLock;

    use super::*;
    use crate::testing::some_boards;

    /// A board, its archers, and the first best placement with its score.
    type Case = (Board, usize, (Placement, usize));

    /// The boards for which brute force is quick.
    fn cases() -> impl Iterator<Item = Case> {
        static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| solve_cases().collect());
        CASES.iter().cloned()
    }

    fn solve_cases() -> impl Iterator<Item = Case> {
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

    /// The climb often finds the answer by itself, which would hide a method that prunes too much.
    fn assert_needs_no_good_guess(method: impl Fn(&Field, &Bounds, &Monitor, usize, Aim) -> bool) {
        for (board, archers, expected) in cases() {
            let mut watch = |_| ControlFlow::Continue(());
            let monitor = &Monitor::new(archers * board.rows(), &mut watch);
            let last: Vec<usize> = (board.columns() - archers..board.columns()).collect();
            monitor.offer(kernel::score(&board, &last), &last);
            let bounds =
                &Bounds::new(&board, &solo::bounds(&board, &Threads::ONE, monitor), archers);
            let field = &Field::new(&board);
            assert!(method(field, bounds, monitor, archers, Aim::MoreKills), "{board:?}");
            assert_eq!(monitor.kills(), expected.1, "{board:?}");
            monitor.prove();
            assert!(method(field, bounds, monitor, archers, Aim::EarlierTie), "{board:?}");
            assert_eq!(monitor.best().columns, expected.0.columns(), "{board:?}");
        }
    }

    #[test]
    fn the_sweep_needs_no_good_guess() {
        assert_needs_no_good_guess(|field, bounds, monitor, archers, aim| {
            let (threads, budget) = (&Threads::ONE, i64::MAX.into());
            sweep::Sweep { field, bounds, threads, monitor, archers, aim, budget }.run()
        });
    }

    #[test]
    fn the_prefix_search_needs_no_good_guess() {
        assert_needs_no_good_guess(|field, bounds, monitor, archers, aim| {
            prefix::PrefixSearch::new(field.board, bounds, monitor, aim, u64::MAX).run(archers)
        });
    }

    /// They may give up, but never with a wrong bound, which the sweep would trust.
    #[test]
    fn the_windows_need_no_good_guess() {
        let finished = std::cell::Cell::new(0);
        assert_needs_no_good_guess(|field, bounds, monitor, archers, aim| {
            let (threads, budget) = (&Threads::ONE, i64::MAX.into());
            let is_done = field.range <= 3
                && field.board.columns() <= 22
                && windows::Windows::new(field, threads, monitor, archers).run(aim);
            finished.set(finished.get() + usize::from(is_done));
            is_done || sweep::Sweep { field, bounds, threads, monitor, archers, aim, budget }.run()
        });
        assert!(finished.get() > 50, "{finished:?}");
    }
}
