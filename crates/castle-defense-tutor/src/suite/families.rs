//! Cheap boards for faults that evenly filled boards seldom show.

use castle_defense::generate::Generator;
use castle_defense::{Board, Cell};

use super::Case;

/// A shape of board. Each list is gone through in turn; their lengths share no factor, so every
/// combination comes up.
struct Family {
    /// For the fault that it catches.
    name: &'static str,
    /// Rows and columns.
    sizes: &'static [(usize, usize)],
    ranges: &'static [usize],
    densities: &'static [f64],
    /// Whether a cell of a board of this size may hold an enemy.
    allows: fn(Cell, (usize, usize)) -> bool,
    /// How many of its boards always run.
    fixed: usize,
    /// Its share of the random boards.
    weight: usize,
}

/// Quick to play and, between them, they show every rule of the catalogue.
const SMALL: Family = Family {
    name: "small",
    sizes: &[
        (3, 4),
        (6, 4),
        (4, 5),
        (3, 6),
        (5, 5),
        (7, 4),
        (4, 6),
        (6, 5),
        (3, 8),
        (8, 3),
        (4, 4),
    ],
    ranges: &[2, 3, 4, 1, 3, 6, 5],
    densities: &[0.5, 0.65, 0.3, 0.75, 0.12, 0.55],
    allows: |_, _| true,
    fixed: 0,
    weight: 8,
};

const FAMILIES: [Family; 10] = [
    SMALL,
    // With few placements to choose from, a wrong game is seldom hidden by a better one.
    Family {
        name: "few-placements",
        sizes: &[(4, 3), (5, 4), (6, 3), (4, 4), (5, 3)],
        densities: &[0.45, 0.6, 0.3, 0.7],
        ranges: &[2, 3, 4, 2, 5, 3, 7, 4, 10],
        weight: 6,
        ..SMALL
    },
    // The top row can be cleared only by shooting it from afar, before it comes near.
    Family {
        name: "top-row",
        sizes: &[(3, 7), (3, 8), (4, 7)],
        ranges: &[4, 3, 6, 5, 8],
        densities: &[1.0, 0.85],
        allows: |cell, _| cell.row == 0,
        fixed: 5,
        weight: 0,
    },
    Family {
        name: "far-rows",
        sizes: &[(4, 5), (6, 4), (5, 6), (9, 4), (7, 5)],
        ranges: &[4, 6, 3, 8, 5, 10, 7],
        densities: &[1.0, 0.8, 0.65],
        allows: |cell, (rows, _)| cell.row < rows / 2,
        fixed: 7,
        weight: 2,
    },
    Family {
        name: "tall",
        sizes: &[(15, 4), (10, 4), (12, 3), (14, 4), (11, 5), (13, 3), (9, 4)],
        ranges: &[2, 7, 3, 9, 1, 8, 4, 10, 5, 6, 3],
        densities: &[0.6, 0.8, 0.35],
        fixed: 7,
        weight: 2,
        ..SMALL
    },
    // Long ranges matter only where enemies are far apart.
    Family {
        name: "both-ends",
        sizes: &[(3, 12), (3, 15), (4, 10), (3, 9), (3, 14)],
        ranges: &[7, 10, 6, 9, 8, 5, 4],
        densities: &[0.8, 0.55],
        allows: |cell, (_, columns)| cell.column < 2 || cell.column + 2 >= columns,
        fixed: 7,
        weight: 0,
    },
    // Three archers cannot stand near all of these, so some are shot from further than N away.
    Family {
        name: "scattered",
        sizes: &[(3, 14), (3, 15), (3, 13)],
        ranges: &[9, 10, 7, 10, 8],
        densities: &[0.2, 0.17],
        fixed: 6,
        weight: 0,
        ..SMALL
    },
    // Only the very last of the 455 placements clears it.
    Family {
        name: "last-placement",
        sizes: &[(3, 15)],
        ranges: &[1],
        densities: &[1.0],
        allows: |cell, (_, columns)| cell.column + 3 >= columns,
        fixed: 1,
        weight: 0,
    },
    // The last cell of the largest board, for an array that is one short.
    Family {
        name: "last-cell",
        sizes: &[(15, 15)],
        ranges: &[1],
        densities: &[1.0],
        allows: |cell, _| cell.column == 14,
        fixed: 1,
        weight: 0,
    },
    Family {
        name: "largest",
        sizes: &[(15, 15)],
        ranges: &[3, 1],
        densities: &[0.3, 0.95],
        fixed: 2,
        weight: 0,
        ..SMALL
    },
];

impl Family {
    fn boards(&'static self, seed: u64) -> impl Iterator<Item = Board> {
        let mut random = Generator::new(seed);
        let shapes = self.sizes.iter().cycle().zip(self.ranges.iter().cycle());
        shapes.zip(self.densities.iter().cycle()).flat_map(move |((&size, &range), &density)| {
            let drawn = random.board(size.0, size.1, range, density)?;
            Board::from_fn(size.0, size.1, range, |cell| {
                drawn.has_enemy(cell) && (self.allows)(cell, size)
            })
        })
    }

    fn cases(&'static self, seed: u64) -> impl Iterator<Item = Case> {
        self.boards(seed).map(|board| Case { name: self.name.to_owned(), board })
    }
}

pub fn small_boards(seed: u64) -> impl Iterator<Item = Board> {
    SMALL.boards(seed)
}

pub(super) fn fixed() -> impl Iterator<Item = Case> {
    FAMILIES.iter().flat_map(|family| family.cases(0).take(family.fixed))
}

pub(super) fn random(seed: u64) -> impl Iterator<Item = Case> {
    let seeds = (1..).map(|index: u64| seed.wrapping_add(index << 32));
    let mut streams: Vec<_> = FAMILIES.iter().zip(seeds).map(|(it, seed)| it.cases(seed)).collect();
    let turns = (0..FAMILIES.len()).flat_map(|at| std::iter::repeat_n(at, FAMILIES[at].weight));
    turns.cycle().map_while(move |at| streams[at].next())
}
