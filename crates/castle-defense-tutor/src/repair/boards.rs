//! The boards that candidates are tried on. They are small, since a run is the unit of cost.

use castle_defense::Board;
use castle_defense::generate::Generator;

/// A board, and the steps that a candidate may take on it.
#[derive(Clone)]
pub struct Test {
    pub board: Board,
    pub steps: u64,
    /// Whether the budget is the point: it is less than a program known to be too slow needs.
    pub is_timed: bool,
}

impl Test {
    pub fn new(board: Board) -> Self {
        Self { steps: 16 * work(&board), board, is_timed: false }
    }

    /// Whether a run on it costs as much as a great many on the usual boards.
    pub fn is_large(&self) -> bool {
        work(&self.board) > 50_000
    }
}

/// The steps of a plain solution, in which every archer looks at every cell on every turn.
pub fn work(board: &Board) -> u64 {
    let (rows, columns) = (board.rows() as u64, board.columns() as u64);
    let placements = columns * columns.saturating_sub(1) * columns.saturating_sub(2) / 6;
    placements * rows * 3 * rows * columns
}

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
pub fn small(seed: u64) -> impl Iterator<Item = Board> {
    let mut random = Generator::new(seed);
    let shapes = SHAPES.into_iter().cycle();
    shapes.map_while(move |(rows, columns, range, density)| {
        random.board(rows, columns, range, density).ok()
    })
}

/// A corner of a board on which a program was too slow. It is large enough for a search that
/// revisits cells to stand out, and has four placements where the board may have 455.
pub fn corner(board: &Board) -> Board {
    let (rows, columns) = (board.rows().min(9), board.columns().min(4));
    let corner = Board::from_fn(rows, columns, board.range(), |cell| board.has_enemy(cell));
    corner.unwrap_or_else(|_| board.clone())
}
