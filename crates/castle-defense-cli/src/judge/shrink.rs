//! Makes a failing board as small as it will go, within the judge's limits.

use std::collections::HashSet;

use castle_defense::generate::Generator;
use castle_defense::{Board, Cell};

/// Gives the first of some boards that fails in the same way. It gives `None` once out of budget,
/// and so ends the search.
pub type FirstFailing<'a, E> = dyn FnMut(Vec<Board>) -> Result<Option<Board>, E> + 'a;

/// How many smaller boards are drawn afresh, each time that removal sticks.
const FRESH_BOARDS: usize = 600;

/// What "smaller" means.
pub fn size(board: &Board) -> (usize, usize, usize) {
    (board.rows() * board.columns(), board.enemy_count(), board.range())
}

pub fn shrink<E>(
    mut best: Board,
    seed: u64,
    first_failing: &mut FirstFailing<E>,
) -> Result<Board, E> {
    let mut random = Generator::new(seed);
    let mut tried = HashSet::new();
    loop {
        // Every neighbour may pass although far smaller boards fail, so then look further off.
        let mut next = None;
        for afresh in [false, true] {
            let mut boards = if afresh { fresh(&best, &mut random) } else { neighbours(&best) };
            let mut listed = HashSet::new();
            boards.retain(|board| {
                size(board) < size(&best) && !tried.contains(board) && listed.insert(board.clone())
            });
            next = first_failing(boards.clone())?;
            tried.extend(boards.into_iter().take_while(|board| Some(board) != next.as_ref()));
            if next.is_some() {
                break;
            }
        }
        match next {
            Some(board) => best = board,
            None => return Ok(best),
        }
    }
}

/// The board less some rows, columns, enemies or range; the boldest cuts first.
fn neighbours(board: &Board) -> Vec<Board> {
    let (rows, columns, range) = (board.rows(), board.columns(), board.range());
    let mut found = Vec::new();
    for length in [8, 4, 2, 1] {
        let skip = |index: usize, start: usize| if index < start { index } else { index + length };
        for start in cuts(rows, length).filter(|_| rows >= length + 3) {
            found.push(Board::from_fn(rows - length, columns, range, |cell| {
                board.has_enemy(Cell { row: skip(cell.row, start), ..cell })
            }));
        }
        for start in cuts(columns, length).filter(|_| columns >= length + 3) {
            found.push(Board::from_fn(rows, columns - length, range, |cell| {
                board.has_enemy(Cell { column: skip(cell.column, start), ..cell })
            }));
        }
    }
    found.extend(
        (1..range).map(|range| Board::from_fn(rows, columns, range, |cell| board.has_enemy(cell))),
    );
    let enemies: Vec<Cell> = board.enemies().collect();
    for length in (0..8).rev().map(|power| 1 << power) {
        // A few cuts of each length find a threshold by halves; single enemies are all tried.
        for gone in enemies.chunks(length).take(if length == 1 { usize::MAX } else { 3 }) {
            found.push(Board::from_fn(rows, columns, range, |cell| {
                board.has_enemy(cell) && !gone.contains(&cell)
            }));
        }
    }
    found.into_iter().flatten().collect()
}

/// Where a cut of `length` may start: at steps of its length, and flush with the far end.
fn cuts(total: usize, length: usize) -> impl Iterator<Item = usize> {
    let last = total.saturating_sub(length);
    (0..last).step_by(length).chain([last])
}

/// Random boards of every small size up to the board's own.
fn fresh(board: &Board, random: &mut Generator) -> Vec<Board> {
    const SIZES: [(usize, usize); 9] =
        [(3, 4), (4, 3), (3, 3), (3, 5), (4, 4), (5, 3), (4, 5), (5, 4), (5, 5)];
    let sizes = SIZES.into_iter().filter(|(rows, columns)| rows * columns <= size(board).0).cycle();
    let ranges = [2, 3, 1, 2, 4, 3, board.range()].into_iter().cycle();
    let densities =
        [0.4, 0.55, 0.25, 0.45, 0.7, 0.5, 0.35, 0.6, 0.15, 0.5, 0.8].into_iter().cycle();
    let shapes = sizes.zip(ranges).zip(densities).take(FRESH_BOARDS);
    shapes
        .flat_map(|(((rows, columns), range), density)| random.board(rows, columns, range, density))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;
    use crate::mistake::{Theory, answer};

    fn shrunk(board: Board, fails: impl Fn(&Board) -> bool) -> Board {
        let mut first_failing = |boards: Vec<Board>| {
            assert!(boards.iter().all(Board::fits_judge));
            Ok::<_, ()>(boards.into_iter().find(&fails))
        };
        shrink(board, 1, &mut first_failing).unwrap()
    }

    #[test]
    fn a_rule_mistake_ends_on_a_tiny_board_from_a_large_one() {
        for theory in Theory::all(1).into_iter().filter(|theory| {
            theory.ids()[0].starts_with("tie-") || theory.ids() == ["instant-kill"]
        }) {
            let fails = |board: &Board| theory.answer(board) != answer(board);
            let mut large = suite::random(3).map(|case| case.1).filter(|board| size(board).0 > 80);
            let small = shrunk(large.find(fails).unwrap(), fails);
            assert!(
                fails(&small) && size(&small).0 <= 16 && small.enemy_count() <= 8,
                "{theory:?}: {small:?}"
            );
        }
    }

    #[test]
    fn a_threshold_is_found_exactly() {
        let small = shrunk(Board::from_fn(15, 15, 10, |_| true).unwrap(), |board| {
            board.enemy_count() >= 202
        });
        assert_eq!(size(&small), (210, 202, 1));
    }
}
