//! The boards on which every game of a program is checked. Their answers hardly matter: what counts
//! is that their volleys are of many kinds.

use castle_defense::Board;
use castle_defense::generate::Generator;

use crate::language::Speed;

/// Rows, columns, range, and the density of the top row and of the bottom one. Archers shoot far
/// only where the rows near the wall are thin. Only a native program gets the last seven.
const SHAPES: [(usize, usize, usize, [f64; 2]); 16] = [
    (15, 6, 10, [1.0, -0.6]),
    (15, 5, 3, [0.8, 0.6]),
    (4, 15, 7, [0.4, 0.2]),
    (15, 8, 8, [0.3, 0.1]),
    (14, 11, 2, [0.5, 0.3]),
    (7, 15, 10, [0.3, 0.1]),
    (15, 15, 3, [0.9, 0.5]),
    (12, 14, 6, [0.3, 0.15]),
    (15, 15, 10, [0.6, -0.25]),
    (15, 15, 9, [0.1, 0.1]),
    (11, 15, 5, [0.7, 0.1]),
    (15, 13, 1, [0.6, 0.6]),
    (15, 15, 8, [1.0, 0.9]),
    (15, 14, 4, [0.25, 0.25]),
    (13, 12, 7, [1.0, -0.4]),
    (9, 13, 2, [0.9, 0.9]),
];

pub fn audited(seed: u64, speed: Speed) -> impl Iterator<Item = Board> {
    let mut random = Generator::new(seed);
    let count = if speed == Speed::Native { SHAPES.len() } else { 9 };
    SHAPES.into_iter().take(count).flat_map(move |(rows, columns, range, [top, bottom])| {
        let density = |row: usize| top + (bottom - top) * row as f64 / (rows - 1) as f64;
        let lines: Vec<Board> =
            (0..rows).flat_map(|row| random.board(1, columns, range, density(row))).collect();
        Board::from_fn(rows, columns, range, |cell| {
            lines[cell.row].has_enemy(castle_defense::Cell { row: 0, ..cell })
        })
    })
}
