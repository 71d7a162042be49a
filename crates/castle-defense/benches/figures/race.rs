//! The solver against scalar code on the same boards, with the answers compared.

use std::num::NonZeroUsize;

use castle_defense::generate::Generator;
use castle_defense::read::Reader;
use castle_defense::{Board, Solver, Strategy};

use crate::{Kind, baseline, best_of, print_header};

pub fn against_the_baseline() {
    print_header(&[
        "Boards",
        "Archers",
        "Baseline",
        "Its time",
        "One thread",
        "Ratio",
        "All threads",
        "Ratio",
        "With ties settled",
        "Ratio",
    ]);
    let densities = [0.05, 0.15, 0.3, 0.5, 0.9];
    let judge: Vec<Kind> =
        (0..10_000).map(|i| Kind(15, 15, 1 + i % 10, densities[i / 10 % 5])).collect();
    for prunes in [false, true] {
        race("10,000 of 15×15, D 1 to 10, density 0.05 to 0.9", &judge, 3, prunes);
    }
    for (kind, count, archers) in [
        (Kind(3000, 3000, 10, 0.03), 8, 3),
        (Kind(150, 150, 75, 0.017), 3, 3),
        (Kind(30, 30, 10, 0.2), 3, 6),
    ] {
        race(&format!("{count} of {kind}"), &vec![kind; count], archers, true);
    }
}

fn race(name: &str, kinds: &[Kind], archers: usize, prunes: bool) {
    let mut random = Generator::new(1);
    let text: String = kinds.iter().map(|kind| kind.draw(&mut random).to_string()).collect();
    let (theirs, expected) = best_of(2, || baseline::solve_all(text.as_bytes(), archers, prunes));
    let baseline = if prunes { "pruned" } else { "plain" };
    print!("| {name} | {archers} | {baseline} | {theirs:.2?} |");
    let solver = Solver::new().archers(archers).settle_ties(false);
    for solver in [solver.threads(NonZeroUsize::MIN), solver, solver.settle_ties(true)] {
        let (ours, answers) = best_of(8, || {
            let boards = Reader::new(text.as_bytes()).map(|record| record.unwrap().board);
            boards.map(|board| solver.solve(&board).unwrap().kills).collect::<Vec<_>>()
        });
        assert_eq!(answers, expected, "{name}");
        print!(" {ours:.0?} | {:.0}× |", theirs.div_duration_f64(ours));
    }
    println!();
}

/// Microseconds for one board.
pub fn among_strategies() {
    const BOARDS: usize = 100;
    let names = Strategy::ALL.iter().map(|strategy| strategy.name());
    print_header(&["Board"].into_iter().chain(names).collect::<Vec<_>>());
    for (density, range) in [(0.05, 2), (0.05, 10), (0.2, 2), (0.2, 10), (0.9, 2), (0.9, 10)] {
        let (kind, mut random) = (Kind(15, 15, range, density), Generator::new(1));
        let boards: Vec<Board> = (0..BOARDS).map(|_| kind.draw(&mut random)).collect();
        let mut expected = None;
        print!("| {kind} |");
        for &strategy in Strategy::ALL {
            let solver = Solver::new().strategy(strategy).settle_ties(false);
            let kills = |board| solver.solve(board).unwrap().kills;
            let (time, answers) = best_of(2, || boards.iter().map(kills).collect::<Vec<_>>());
            assert_eq!(expected.get_or_insert_with(|| answers.clone()), &answers, "{strategy:?}");
            print!(" {:.1} |", time.as_secs_f64() * 1e6 / BOARDS as f64);
        }
        println!();
    }
}
