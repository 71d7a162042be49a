//! Every strategy on the judge's largest boards, sparse and dense, at short and long range.

use std::fmt;

use castle_defense::generate::Generator;
use castle_defense::{Board, Solver, Strategy};
use divan::{Bencher, counter::ItemsCount};

const BOARDS: usize = 20;

struct Case {
    density: f64,
    range: usize,
    strategy: Strategy,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "density {:.2} D {:02} {}", self.density, self.range, self.strategy.name())
    }
}

fn cases() -> impl Iterator<Item = Case> {
    [(0.05, 2), (0.05, 10), (0.2, 2), (0.2, 10), (0.9, 2), (0.9, 10)].into_iter().flat_map(
        |(density, range)| {
            Strategy::ALL.iter().map(move |&strategy| Case { density, range, strategy })
        },
    )
}

fn answers(boards: &[Board], strategy: Strategy) -> Vec<usize> {
    let solver = Solver::new().strategy(strategy).settle_ties(false);
    boards.iter().map(|board| solver.solve(board).unwrap().kills).collect()
}

#[divan::bench(args = cases(), max_time = 1)]
fn judge_sized(bencher: Bencher, case: &Case) {
    let mut random = Generator::new(1);
    let boards: Vec<Board> =
        (0..BOARDS).map(|_| random.board(15, 15, case.range, case.density).unwrap()).collect();
    assert_eq!(answers(&boards, case.strategy), answers(&boards, Strategy::DistanceTable));
    bencher.counter(ItemsCount::new(BOARDS)).bench(|| answers(&boards, case.strategy));
}

fn main() {
    divan::main();
}
