//! A board of the judge's size that is cheap to copy and to change.

use std::ops::RangeInclusive;

use castle_defense::{Board, Cell};
use fastrand::Rng;

pub(super) const SIDE: i32 = 15;
const SHORTEST_SIDE: i32 = 3;
const LONGEST_RANGE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) rows: i32,
    pub(super) columns: i32,
    pub(super) range: i32,
    /// A word for each column, with a bit for each row.
    pub(super) enemies: [u16; SIDE as usize],
}

/// About how many cells a plain solution looks at. In every turn of every game it goes over the
/// board, and each archer searches its range.
pub fn work(board: &Board) -> u64 {
    Grid::from(board).work()
}

impl From<&Board> for Grid {
    /// The board must fit the judge.
    fn from(board: &Board) -> Self {
        let mut enemies = [0; SIDE as usize];
        board.enemies().for_each(|cell| enemies[cell.column] |= 1 << cell.row);
        let [rows, columns, range] =
            [board.rows(), board.columns(), board.range()].map(|size| size as i32);
        Self { rows, columns, range, enemies }
    }
}

impl Grid {
    pub fn board(&self) -> Board {
        let has_enemy = |cell: Cell| self.enemies[cell.column] >> cell.row & 1 == 1;
        Board::from_fn(self.rows as usize, self.columns as usize, self.range as usize, has_enemy)
            .expect("the judge's size")
    }

    pub fn work(&self) -> u64 {
        let Self { rows, columns, range, .. } = *self;
        let placements = columns * (columns - 1) * (columns - 2) / 6;
        (placements * rows * (rows * columns + 3 * range * range + 50)) as u64
    }

    /// The order in which counterexamples are called smaller: by cells, enemies and range.
    pub fn size(&self) -> u64 {
        let enemies: u32 = self.enemies.iter().map(|column| column.count_ones()).sum();
        ((self.rows * self.columns) as u64) << 16 | u64::from(enemies) << 8 | self.range as u64
    }

    /// The largest board, with an enemy in every cell.
    pub fn full(range: i32) -> Self {
        Self { rows: SIDE, columns: SIDE, range, enemies: [(1 << SIDE) - 1; _] }
    }

    /// The empty boards of every size and range.
    pub(super) fn shapes() -> impl Iterator<Item = Self> {
        let sizes = (SHORTEST_SIDE..=SIDE)
            .flat_map(|rows| (SHORTEST_SIDE..=SIDE).map(move |columns| (rows, columns)));
        sizes.flat_map(|(rows, columns)| {
            (1..=LONGEST_RANGE).map(move |range| Self { rows, columns, range, enemies: [0; _] })
        })
    }

    /// The same shape with new enemies. Long shots need empty rows near the wall, and wide gaps
    /// between archers need empty columns, so both are common.
    pub(super) fn redrawn(&self, random: &mut Rng) -> Self {
        let top = (1 << if random.bool() { self.rows } else { random.i32(1..=self.rows) }) - 1;
        let (density, share_of_columns) = (random.u8(1..=12), random.u8(2..=16));
        let mut enemies = [0; _];
        for column in &mut enemies[..self.columns as usize] {
            if random.u8(..10) < share_of_columns {
                let rows = (0..self.rows).filter(|_| random.u8(..10) < density);
                *column = rows.fold(0, |word, row| word | 1 << row) & top;
            }
        }
        Self { enemies, ..*self }
    }

    /// With a cell or two changed, now and then a whole block, and seldom the shape.
    pub(super) fn mutated(mut self, random: &mut Rng) -> Self {
        for _ in 0..random.u8(1..=2) {
            let (row, column) = (random.i32(0..self.rows), random.i32(0..self.columns));
            self = match random.u8(..32) {
                0 => self.without_row(row),
                1 => self.without_column(column),
                2 => self.with_row_doubled(row),
                3 => self.with_column_doubled(column),
                4 => self.with_range(self.range + 1),
                5 => self.with_range(self.range - 1),
                6..10 => {
                    self.filled(row..=row, column..=random.i32(column..self.columns), random.bool())
                }
                10..14 => {
                    self.filled(row..=random.i32(row..self.rows), column..=column, random.bool())
                }
                _ => self.filled(
                    row..=row,
                    column..=column,
                    self.enemies[column as usize] >> row & 1 == 0,
                ),
            };
        }
        self
    }

    /// The board less a column or a row, at each end and in the middle, or less a step of range.
    pub(super) fn cuts(&self) -> Vec<Self> {
        let places = |count: i32| [count - 1, 0, count / 2];
        let narrower = places(self.columns).map(|column| self.without_column(column));
        let lower = places(self.rows).map(|row| self.without_row(row));
        let cuts = narrower.into_iter().chain(lower).chain([self.with_range(self.range - 1)]);
        cuts.filter(|cut| cut != self).collect()
    }

    // Each of these changes nothing where it would leave the judge's limits.

    fn with_range(self, range: i32) -> Self {
        Self { range: range.clamp(1, LONGEST_RANGE), ..self }
    }

    fn without_row(mut self, row: i32) -> Self {
        if self.rows > SHORTEST_SIDE {
            let above = (1 << row) - 1;
            self.enemies = self.enemies.map(|word| word & above | word >> 1 & !above);
            self.rows -= 1;
        }
        self
    }

    fn with_row_doubled(mut self, row: i32) -> Self {
        if self.rows < SIDE {
            let above = (1 << row) - 1;
            self.enemies = self.enemies.map(|word| word & (2 * above + 1) | (word & !above) << 1);
            self.rows += 1;
        }
        self
    }

    fn without_column(mut self, column: i32) -> Self {
        if self.columns > SHORTEST_SIDE {
            self.enemies[column as usize] = 0;
            self.enemies[column as usize..].rotate_left(1);
            self.columns -= 1;
        }
        self
    }

    fn with_column_doubled(mut self, column: i32) -> Self {
        if self.columns < SIDE {
            self.enemies.copy_within(column as usize..self.columns as usize, column as usize + 1);
            self.columns += 1;
        }
        self
    }

    fn filled(
        mut self,
        rows: RangeInclusive<i32>,
        columns: RangeInclusive<i32>,
        with_enemies: bool,
    ) -> Self {
        let block = rows.fold(0, |word, row| word | 1 << row);
        for column in columns {
            let word = &mut self.enemies[column as usize];
            *word = if with_enemies { *word | block } else { *word & !block };
        }
        self
    }
}

#[test]
fn a_cut_takes_out_one_line_and_closes_the_gap() {
    let grid = |text: &str| Grid::from(&text.parse::<Board>().unwrap());
    let cuts = grid("4 4 2 1000/0100/0010/0011").cuts();
    let expected = [
        "4 3 2 100/010/001/001",
        "4 3 2 000/100/010/011",
        "4 3 2 100/010/000/001",
        "3 4 2 1000/0100/0010",
        "3 4 2 0100/0010/0011",
        "3 4 2 1000/0100/0011",
        "4 4 1 1000/0100/0010/0011",
    ];
    assert_eq!(cuts, expected.map(grid));
    let doubled = grid("3 3 2 100/011/001").with_row_doubled(1).with_column_doubled(0);
    assert_eq!(doubled, grid("4 4 2 1100/0011/0011/0001"));
}
