//! The boards that ask a program one question each: how it reads, when it fails, and how its time grows.

use castle_defense::generate::Generator;
use castle_defense::{Board, Cell};

/// Boards that nearly every wrong program still gets right, or at least scores on. The lower answer
/// comes first, for programs that carry their best from one case to the next.
pub fn first_tries() -> [Board; 2] {
    ["5 5 2 00000/00100/00000/01010/00000", "5 5 2 00000/01110/00000/01010/00000"]
        .map(|text| text.parse().expect("a valid board"))
}

pub fn empty_boards() -> impl Iterator<Item = Board> {
    let shapes = [(3, 3, 1), (4, 6, 3), (7, 4, 2)].into_iter();
    shapes.flat_map(|(rows, columns, range)| Board::empty(rows, columns, range))
}

/// A few of the same size and density, so that a fault that needs those is seen more than once.
pub fn alike(board: &Board, seed: u64) -> impl Iterator<Item = Board> + use<> {
    let (mut random, rows, columns) = (Generator::new(seed), board.rows(), board.columns());
    let density = board.enemy_count() as f64 / (rows * columns) as f64;
    [2, 1, 4, 3].into_iter().flat_map(move |range| random.board(rows, columns, range, density))
}

/// Fifteen rows, full or with one enemy as far away as can be.
pub fn tallest(columns: usize, range: usize, is_full: bool) -> Board {
    Board::from_fn(15, columns, range, |cell| is_full || cell == Cell { row: 0, column: 0 })
        .expect("the judge's size")
}
