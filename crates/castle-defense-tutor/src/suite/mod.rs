//! Every board that the tutor makes up, by purpose. This file has those that a solution must pass,
//! each named for what it is. All fit the judge's limits.

mod audited;
mod bred;
mod diagnostic;
mod families;
mod study;
mod trials;

use castle_defense::generate::{Family, Generator, Shape};
use castle_defense::{Board, Cell};

use crate::language::Speed;
use crate::mistake::{CATALOGUE, Mistake, smallest_boards};
pub use audited::audited;
pub use bred::smallest_for_flaws;
pub use diagnostic::{alike, empty_boards, first_tries, tallest};
pub use families::small_boards;
pub use study::{edge_boards, study_boards};
pub use trials::{corner, cut, long_search, small_trials};

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub board: Board,
}

/// The boards that always run, in four parts that run in this order.
pub struct Fixed {
    /// Few placements each, so quick in any language.
    pub narrow: Vec<Case>,
    /// The two boards that take longest, one for each way of finding a target. They come early, so
    /// that a slow program does not first crawl through boards that it only just passes.
    pub slowest: Vec<Case>,
    pub wide: Vec<Case>,
    /// For the faults that need a large board, the cheapest first.
    pub bred: Vec<Case>,
}

impl Fixed {
    pub fn all(self) -> impl Iterator<Item = Case> {
        self.narrow.into_iter().chain(self.slowest).chain(self.wide).chain(self.bred)
    }
}

pub fn fixed() -> Fixed {
    let largest = |name: &str| corners(15, 15).find(|case| case.name == name);
    let slowest =
        ["top-left-15x15-d10", "full-15x15-d10"].into_iter().filter_map(largest).collect();
    let rest = small_fixed(CATALOGUE).chain(families::fixed());
    let (narrow, wide) = rest.partition(|case| case.board.columns() <= 8);
    let bred = bred::cover().map(|board| Case { name: "bred".into(), board }).collect();
    Fixed { narrow, slowest, wide, bred }
}

/// What `gen --suite` writes. A seed gives these same boards in every release, so they leave out
/// what has been added to the suite and the catalogue since the first.
pub fn exported(seed: u64, random_boards: usize) -> impl Iterator<Item = Case> {
    small_fixed(&CATALOGUE[..25]).chain(corners(15, 15)).chain(any_size(seed).take(random_boards))
}

fn small_fixed(mistakes: &[Mistake]) -> impl Iterator<Item = Case> + use<> {
    let rules =
        smallest_boards(mistakes).into_iter().map(|board| Case { name: "rule".into(), board });
    let mut random = Generator::new(0);
    let families = [Family::Ties, Family::Tiny, Family::Tall, Family::Ties, Family::Wide];
    let mixed = families.into_iter().cycle().take(35).map(move |family| draw(&mut random, family));
    rules.chain(corners(3, 3)).chain(mixed).chain(corners(15, 3)).chain(corners(3, 15))
}

/// One size, crossed with the extremes of range and of enemies.
fn corners(rows: usize, columns: usize) -> impl Iterator<Item = Case> {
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
            Case { name: format!("{fill}-{rows}x{columns}-d{range}"), board }
        })
    })
}

/// How many random boards a check runs by default.
pub fn random_count(speed: Speed) -> usize {
    match speed {
        Speed::Native => 5000,
        Speed::Jit | Speed::Interpreted => 500,
    }
}

/// Boards without end. The slower the language, the fewer of them are large: for their time, those
/// show far less than the bred boards and the audit do.
pub fn random(seed: u64, speed: Speed) -> impl Iterator<Item = Case> {
    let (mut large, mut small) = (any_size(seed), families::random(seed));
    (1..).map_while(move |number: usize| {
        let is_large = match speed {
            Speed::Native => !number.is_multiple_of(5),
            Speed::Jit => number.is_multiple_of(16),
            Speed::Interpreted => false,
        };
        if is_large { large.next() } else { small.next() }
    })
}

/// Boards of many shapes that no language is slow on, to compare a program's answers on.
pub fn varied(seed: u64) -> impl Iterator<Item = Board> {
    let (mut random, mut small) = (Generator::new(seed), families::random(seed));
    (0..).map_while(move |index: usize| {
        let shape =
            Shape { rows: Some(3 + index % 3), range: Some(1 + index % 5), ..Shape::default() };
        match index % 16 {
            3 => random.draw(Family::Wide, shape).ok(),
            1 | 9 => random.draw(Family::Tall, Shape::default()).ok(),
            5 => random.draw(Family::Ties, Shape::default()).ok(),
            _ => small.nth(4).map(|case| case.board),
        }
    })
}

/// Every family in turn, and later mostly uniform boards, since a rare fault may hide anywhere.
fn any_size(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Generator::new(seed);
    let mut families = Family::ALL.iter().copied().chain([Family::Ties]).cycle();
    (0..).map(move |index| {
        let is_uniform = index >= 160 && index % 4 != 0;
        let family = if is_uniform { Family::Uniform } else { families.next().unwrap_or_default() };
        draw(&mut random, family)
    })
}

fn draw(random: &mut Generator, family: Family) -> Case {
    let board = random.draw(family, Shape::default()).expect("the judge's size");
    Case { name: family.name().to_owned(), board }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistake::Theory;
    use crate::replay::answer;

    #[test]
    fn every_board_fits_the_judge() {
        let random = [Speed::Native, Speed::Interpreted].map(|speed| random(1, speed).take(2000));
        assert!(
            fixed().all().chain(random.into_iter().flatten()).all(|case| case.board.fits_judge())
        );
    }

    #[test]
    fn the_fixed_boards_catch_every_mistake_and_every_pair() {
        let boards: Vec<_> = fixed().all().map(|case| (answer(&case.board), case.board)).collect();
        for theory in Theory::all(2) {
            assert!(
                boards.iter().any(|(right, board)| theory.answer(board) != *right),
                "{theory:?}"
            );
        }
        let slow = Mistake::named("search-revisits").unwrap().forms[0].board();
        assert_eq!(fixed().slowest[0].board, slow);
    }
}
