//! Boards far past the judge's: the time to a proof, or the gap that is left without one.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use castle_defense::generate::Generator;
use castle_defense::{Placement, Solver};

use crate::{Kind, print_header};

const GIVE_UP: Duration = Duration::from_secs(10);

/// The boards, the archers, whether ties are settled, and how many seeds.
const WORKLOADS: &[(Kind, usize, bool, u64)] = &[
    (Kind(10_000, 10_000, 10, 0.03), 3, false, 1),
    (Kind(1000, 1000, 10, 0.03), 10, true, 10),
    (Kind(1000, 1000, 100, 0.003), 3, true, 10),
    (Kind(1000, 1000, 100, 0.01), 3, false, 25),
    (Kind(1, 100, 100, 0.1), 10, true, 25),
    (Kind(100, 100, 10, 0.5), 10, true, 10),
    (Kind(300, 300, 5, 0.2), 64, false, 10),
    // Where pruning fails.
    (Kind(60, 60, 20, 0.1), 6, false, 3),
    (Kind(200, 200, 30, 0.1), 20, false, 1),
];

pub fn print() {
    print_header(&[
        "Board",
        "Archers",
        "Placements",
        "Ties settled",
        "Finished",
        "Median",
        "Worst",
        "Widest gap",
    ]);
    for &(kind, archers, settles_ties, seeds) in WORKLOADS {
        let solver = Solver::new().archers(archers).settle_ties(settles_ties);
        let (mut times, mut finished, mut gap, mut placements) = (Vec::new(), 0, 0.0, 0);
        for seed in 1..=seeds {
            let board = kind.draw(&mut Generator::new(seed));
            let began = Instant::now();
            let watch = |_| {
                if began.elapsed() < GIVE_UP {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            let found = solver.solve_with(&board, watch).unwrap();
            times.push(began.elapsed());
            finished += usize::from(!found.stopped);
            gap = f64::max(gap, 100.0 * (1.0 - found.kills as f64 / found.upper_bound as f64));
            placements = Placement::count(&board, archers);
        }
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let over = if placements == u64::MAX { "over " } else { "" };
        let (placements, ties) = (placements as f64, if settles_ties { "yes" } else { "no" });
        println!(
            "| {kind} | {archers} | {over}{placements:.1e} | {ties} | {finished} of {seeds} | {median:.1?} | {worst:.1?} | {gap:.2}% |"
        );
    }
}
