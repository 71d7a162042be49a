//! Boards far past the judge's: the time to a proof beside the placements played.
//!
//! These take too long for repeated sampling, so each line is the best of three runs.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use castle_defense::generate::Generator;
use castle_defense::{Placement, Solver};

const GIVE_UP: Duration = Duration::from_secs(5);
const SEEDS: u64 = 3;

/// Rows, columns, range, density and archers.
const WORKLOADS: &[(usize, usize, usize, f64, usize)] = &[
    (3000, 3000, 10, 0.03, 3),
    (150, 150, 75, 0.017, 3),
    (30, 30, 10, 0.2, 6),
    (1000, 1000, 10, 0.03, 10),
    (1000, 1000, 100, 0.003, 3),
    (10_000, 10_000, 10, 0.03, 3),
    // Where pruning fails.
    (60, 60, 20, 0.1, 6),
    (200, 200, 30, 0.1, 20),
];

fn main() {
    println!("board | D | density | archers | placements | seed | played | ms | kills..bound");
    for &(rows, columns, range, density, archers) in WORKLOADS {
        for seed in 1..=SEEDS {
            let board = Generator::new(seed).board(rows, columns, range, density).unwrap();
            let solver = Solver::new().archers(archers).settle_ties(false);
            let run = |_| {
                let began = Instant::now();
                let watch = |_| {
                    if began.elapsed() < GIVE_UP {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                };
                let found = solver.solve_with(&board, watch).unwrap();
                (began.elapsed(), found)
            };
            let (time, found) = (0..3).map(run).min_by_key(|run| run.0).unwrap();
            let placements = match Placement::count(&board, archers) {
                u64::MAX => "over 1e19".to_owned(),
                count => format!("{:.1e}", count as f64),
            };
            let (played, milliseconds) = (found.played, time.as_secs_f64() * 1000.0);
            println!(
                "{rows}x{columns} | {range} | {density} | {archers} | {placements} | {seed} | {played} | {milliseconds:.1} | {}..{}",
                found.kills, found.upper_bound
            );
        }
    }
}
