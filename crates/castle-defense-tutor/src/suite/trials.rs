//! The boards that candidate edits are tried on. They are small, since a run is the unit of cost.

use castle_defense::Board;
use castle_defense::generate::Generator;

/// Rows, columns, range and density. Few placements make one wrong game show in the answer, and
/// ranges of 2 and 3 make ties.
const SHAPES: [(usize, usize, usize, f64); 12] = [
    (4, 5, 2, 0.6),
    (5, 4, 3, 0.6),
    (3, 4, 2, 0.6),
    (6, 4, 2, 0.6),
    (4, 4, 1, 0.5),
    (3, 6, 3, 0.5),
    (5, 5, 2, 0.5),
    (6, 3, 2, 0.7),
    (4, 6, 2, 0.7),
    (3, 5, 4, 0.3),
    (5, 5, 3, 0.7),
    (4, 5, 5, 0.6),
];

/// Small boards without end.
pub fn small_trials(seed: u64) -> impl Iterator<Item = Board> {
    let mut random = Generator::new(seed);
    let shapes = SHAPES.into_iter().cycle();
    shapes.map_while(move |(rows, columns, range, density)| {
        random.board(rows, columns, range, density).ok()
    })
}

/// A corner of a board on which a program was too slow. It is large enough for a search that
/// revisits cells to stand out, and has four placements where the board may have 455.
pub fn corner(board: &Board) -> Board {
    cut(board, 9, 4)
}

/// One far enemy, so that every search for a target goes to its end.
pub fn long_search() -> Board {
    Board::from_fn(12, 4, 10, |cell| cell.row + cell.column == 0).expect("it is within the limits")
}

/// The top left of a board.
pub fn cut(board: &Board, rows: usize, columns: usize) -> Board {
    let (rows, columns) = (board.rows().min(rows), board.columns().min(columns));
    Board::from_fn(rows, columns, board.range(), |cell| board.has_enemy(cell))
        .unwrap_or_else(|_| board.clone())
}
