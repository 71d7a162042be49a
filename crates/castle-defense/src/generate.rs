//! Seeded boards. A seed gives the same boards on every platform and in every release.
//!
//! ```
//! use castle_defense::generate::{Family, Generator, Shape};
//!
//! let board = Generator::new(7).draw(Family::Ties, Shape::default())?;
//! assert!(board.fits_judge());
//! assert_eq!(board, Generator::new(7).draw(Family::Ties, Shape::default())?);
//! # Ok::<(), castle_defense::Error>(())
//! ```

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::{Board, Cell, Error};

/// A kind of board within the judge's limits, named for what it is or what it catches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Any size, range and density, all equally likely.
    #[default]
    Uniform,
    /// Sides of 3 to 5: easy to follow by hand.
    Tiny,
    /// Sides of 5 to 8, ranges of 2 to 4, about half full: ties and shared targets abound.
    Ties,
    /// Large, long-ranged and nearly empty: slow for searches that revisit cells.
    Sparse,
    /// Large and nearly full: too many enemies for a small array.
    Crowded,
    /// More rows than columns.
    Tall,
    /// More columns than rows.
    Wide,
    /// Enemies in the outermost rows and columns only.
    Edges,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Uniform,
        Self::Tiny,
        Self::Ties,
        Self::Sparse,
        Self::Crowded,
        Self::Tall,
        Self::Wide,
        Self::Edges,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.recipe().0
    }

    /// The name, then the rows, columns, range and density in percent.
    fn recipe(self) -> (&'static str, [RangeInclusive<usize>; 4]) {
        match self {
            Self::Uniform => ("uniform", [3..=15, 3..=15, 1..=10, 0..=100]),
            Self::Tiny => ("tiny", [3..=5, 3..=5, 1..=4, 10..=80]),
            Self::Ties => ("ties", [5..=8, 5..=8, 2..=4, 40..=70]),
            Self::Sparse => ("sparse", [10..=15, 10..=15, 5..=10, 1..=12]),
            Self::Crowded => ("crowded", [12..=15, 12..=15, 1..=10, 75..=100]),
            Self::Tall => ("tall", [7..=15, 3..=6, 1..=5, 10..=90]),
            Self::Wide => ("wide", [3..=6, 7..=15, 1..=10, 10..=70]),
            Self::Edges => ("edges", [3..=15, 3..=15, 1..=10, 20..=100]),
        }
    }
}

/// What to fix about a board; the family chooses the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shape {
    /// N.
    pub rows: Option<usize>,
    /// M.
    pub columns: Option<usize>,
    /// D.
    pub range: Option<usize>,
    /// The chance that a cell holds an enemy.
    pub density: Option<f64>,
}

/// A seeded source of boards.
///
/// Only the raw output of PCG is used, which is fixed by its definition; the distributions of
/// `rand` may change between versions.
#[derive(Clone, Debug)]
pub struct Generator(Pcg64);

impl Generator {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 17135))
    }

    /// A board whose every cell holds an enemy with probability `density`: never if it is 0 or
    /// less, always if it is 1 or more.
    pub fn board(
        &mut self,
        rows: usize,
        columns: usize,
        range: usize,
        density: f64,
    ) -> Result<Board, Error> {
        Board::from_fn(rows, columns, range, |_| self.chance(density))
    }

    /// A board of `family`, except where `shape` says otherwise.
    pub fn draw(&mut self, family: Family, shape: Shape) -> Result<Board, Error> {
        let [rows, columns, range, percent] = family.recipe().1.map(|choices| self.pick(choices));
        let (rows, columns) = (shape.rows.unwrap_or(rows), shape.columns.unwrap_or(columns));
        let density = shape.density.unwrap_or(percent as f64 / 100.0);
        Board::from_fn(rows, columns, shape.range.unwrap_or(range), |Cell { row, column }| {
            let on_edge = row == 0 || column == 0 || row + 1 == rows || column + 1 == columns;
            self.chance(density) && (on_edge || family != Family::Edges)
        })
    }

    pub(crate) fn pick(&mut self, choices: RangeInclusive<usize>) -> usize {
        let count = (choices.end() - choices.start() + 1) as u128;
        choices.start() + ((u128::from(self.0.next_u64()) * count) >> 64) as usize
    }

    fn chance(&mut self, probability: f64) -> bool {
        ((self.0.next_u64() >> 11) as f64) < probability * (1u64 << 53) as f64
    }
}
