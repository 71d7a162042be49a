//! The boards that a solution must pass, each named for what it is. All fit the judge's limits.

use castle_defense::generate::{Family, Generator, Shape};
use castle_defense::{Board, Cell};

use crate::mistake;

/// Slow runtimes get through about this many random boards, so these are all of telling families.
const TELLING_RANDOM_BOARDS: usize = 160;

/// The boards that always run, the quick and telling ones first.
pub fn fixed() -> Vec<(String, Board)> {
    let telling = mistake::telling_boards().into_iter().map(|board| ("rule".to_owned(), board));
    let mut random = Generator::new(0);
    let families = [Family::Ties, Family::Tiny, Family::Tall, Family::Ties, Family::Wide];
    let mixed = families.into_iter().cycle().take(35).map(|family| draw(&mut random, family));
    telling
        .chain(corners(3, 3))
        .chain(mixed)
        .chain(
            [(15, 3), (3, 15), (15, 15)]
                .into_iter()
                .flat_map(|(rows, columns)| corners(rows, columns)),
        )
        .collect()
}

/// One size, crossed with the extremes of range and of enemies.
fn corners(rows: usize, columns: usize) -> impl Iterator<Item = (String, Board)> {
    let (bottom, right) = (rows - 1, columns - 1);
    let fills = [
        ("full", None),
        ("empty", Some((rows, columns))),
        ("top-left", Some((0, 0))),
        ("top-right", Some((0, right))),
        ("bottom-left", Some((bottom, 0))),
        ("bottom-right", Some((bottom, right))),
    ];
    fills.into_iter().flat_map(move |(fill, only)| {
        [1, 5, 10].map(|range| {
            let is_enemy = |cell: Cell| only.is_none_or(|only| only == (cell.row, cell.column));
            let board = Board::from_fn(rows, columns, range, is_enemy).expect("the judge's size");
            (format!("{fill}-{rows}x{columns}-d{range}"), board)
        })
    })
}

/// Boards without end. Later ones are mostly uniform, since a rare fault may hide anywhere.
pub fn random(seed: u64) -> impl Iterator<Item = (String, Board)> + Send {
    let mut random = Generator::new(seed);
    let mut families = Family::ALL.iter().copied().chain([Family::Ties]).cycle();
    (0..).map(move |index| {
        let is_telling = index < TELLING_RANDOM_BOARDS || index % 4 == 0;
        let family = if is_telling { families.next().unwrap_or_default() } else { Family::Uniform };
        draw(&mut random, family)
    })
}

fn draw(random: &mut Generator, family: Family) -> (String, Board) {
    (family.name().to_owned(), random.draw(family, Shape::default()).expect("the judge's size"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistake::Theory;

    #[test]
    fn every_board_fits_the_judge() {
        assert!(
            fixed().into_iter().chain(random(1).take(2000)).all(|(_, board)| board.fits_judge())
        );
    }

    #[test]
    fn the_fixed_boards_catch_every_mistake_and_every_pair() {
        let boards: Vec<_> =
            fixed().into_iter().map(|(_, board)| (mistake::answer(&board), board)).collect();
        for theory in Theory::all(2) {
            assert!(
                boards.iter().any(|(right, board)| theory.answer(board) != *right),
                "{theory:?}"
            );
        }
        let slow =
            mistake::forms().find(|entry| entry.0.id == "search-revisits").unwrap().1.board();
        assert!(boards.iter().any(|(_, board)| *board == slow));
    }
}
