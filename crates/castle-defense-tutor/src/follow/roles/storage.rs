//! The usual ways to keep enemies in a variable.

use crate::follow::record::{Cells, Value};
use castle_defense::{Board, Cell};

/// Which numbers in a cell or a flag count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    One,
    Positive,
    NotZero,
    Zero,
}

impl Sign {
    const ALL: [Self; 4] = [Self::One, Self::Positive, Self::NotZero, Self::Zero];

    fn is_on(self, number: i32) -> bool {
        match self {
            Self::One => number == 1,
            Self::Positive => number > 0,
            Self::NotZero => number != 0,
            Self::Zero => number == 0,
        }
    }
}

/// How a program numbers the rows and the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    first_row: i32,
    first_column: i32,
    is_upside_down: bool,
}

impl Axes {
    fn all() -> impl Iterator<Item = Self> {
        let firsts = [(0, 0), (1, 1), (1, 0), (0, 1)];
        [false, true].into_iter().flat_map(move |is_upside_down| {
            firsts.map(|(first_row, first_column)| Self { first_row, first_column, is_upside_down })
        })
    }

    fn cell(self, board: &Board, row: i32, column: i32) -> Option<Cell> {
        let within = |at: i32, first, size| {
            usize::try_from(at.checked_sub(first)?).ok().filter(|&at| at < size)
        };
        let row = within(row, self.first_row, board.rows())?;
        Some(Cell {
            row: if self.is_upside_down { board.rows() - 1 - row } else { row },
            column: within(column, self.first_column, board.columns())?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// `grid[row][column]`, or `grid[column][row]`.
    Grid { axes: Axes, mark: Sign, is_transposed: bool },
    /// `cells[row * columns + column]`
    Flat { mark: Sign },
    /// A word for each row, with a bit for each column.
    Bits { axes: Axes, is_mirrored: bool },
    /// A list, set or map of pairs or objects. The fields are counted among an item's numbers.
    /// An array may have spare items after the enemies.
    Records { axes: Axes, row: usize, column: usize, flag: Option<(usize, Sign)>, has_spares: bool },
    /// A flag for each enemy of the first board, listed by rows or by columns.
    Flags { mark: Sign, is_by_columns: bool, is_upside_down: bool },
}

impl Storage {
    /// Those that suit a variable which has held `sample`, the plainest first.
    pub fn all_for(sample: &Value) -> Vec<Self> {
        const BOTH: [bool; 2] = [false, true];
        let mut all = Vec::new();
        // A `None` or `null` says nothing of the other items, and in a set it may come anywhere.
        let Some(first) = sample.items().iter().find(|item| **item != Value::Other) else {
            return all;
        };
        if first.number().is_some() {
            for mark in Sign::ALL {
                all.push(Self::Flat { mark });
                for (is_by_columns, is_upside_down) in
                    BOTH.into_iter().flat_map(|a| BOTH.map(|b| (a, b)))
                {
                    all.push(Self::Flags { mark, is_by_columns, is_upside_down });
                }
            }
            all.extend(
                Axes::all()
                    .flat_map(|axes| BOTH.map(|is_mirrored| Self::Bits { axes, is_mirrored })),
            );
            return all;
        }
        let fields = 0..first.numbers().len().min(5);
        for axes in Axes::all() {
            for is_transposed in BOTH {
                all.extend(Sign::ALL.map(|mark| Self::Grid { axes, mark, is_transposed }));
            }
            for (row, column) in fields.clone().flat_map(|a| fields.clone().map(move |b| (a, b))) {
                let others = fields.clone().filter(|&field| field != row && field != column);
                let flags = others.flat_map(|at| {
                    [Sign::Zero, Sign::NotZero, Sign::One].map(|mark| Some((at, mark)))
                });
                for flag in [None].into_iter().chain(flags).filter(|_| row != column) {
                    all.extend(BOTH.map(|has_spares| Self::Records {
                        axes,
                        row,
                        column,
                        flag,
                        has_spares,
                    }));
                }
            }
        }
        all
    }

    /// The cells of `board` that `value` marks.
    pub fn read(self, value: &Value, board: &Board) -> Cells {
        let items = (0..).zip(value.items());
        match self {
            Self::Grid { axes, mark, is_transposed } => {
                let cells = items.flat_map(|(i, line)| {
                    (0..).zip(line.items()).map(move |(j, cell)| (i, j, cell))
                });
                let marked =
                    cells.filter(|(_, _, cell)| cell.number().is_some_and(|n| mark.is_on(n)));
                let places = marked.map(|(i, j, _)| if is_transposed { (j, i) } else { (i, j) });
                places.filter_map(|(row, column)| axes.cell(board, row, column)).collect()
            }
            Self::Flat { mark } => {
                let cells = (0..board.rows())
                    .flat_map(|row| (0..board.columns()).map(move |column| Cell { row, column }));
                flagged(cells, value, mark)
            }
            Self::Bits { axes, is_mirrored } => {
                let last = board.columns() as i32 - 1;
                let bits =
                    items.flat_map(|(row, word)| (0..=last + 1).map(move |bit| (row, bit, word)));
                let set =
                    bits.filter(|(_, bit, word)| word.number().is_some_and(|n| n >> bit & 1 == 1));
                set.filter_map(|(row, bit, _)| {
                    axes.cell(board, row, if is_mirrored { last - bit } else { bit })
                })
                .collect()
            }
            Self::Records { axes, row, column, flag, has_spares } => {
                let used = if has_spares { board.enemy_count() } else { usize::MAX };
                let cell = |item: &Value| {
                    let is_on =
                        |(at, mark): (usize, Sign)| item.field(at).is_some_and(|n| mark.is_on(n));
                    axes.cell(board, item.field(row)?, item.field(column)?)
                        .filter(|_| flag.is_none_or(is_on))
                };
                value.items().iter().take(used).filter_map(cell).collect()
            }
            Self::Flags { mark, is_by_columns, is_upside_down } => {
                let mut enemies: Vec<Cell> = board.enemies().collect();
                enemies.sort_by_key(|enemy| {
                    let row = if is_upside_down { board.rows() - enemy.row } else { enemy.row };
                    if is_by_columns { (enemy.column, row) } else { (row, enemy.column) }
                });
                flagged(enemies.into_iter(), value, mark)
            }
        }
    }
}

fn flagged(cells: impl Iterator<Item = Cell>, flags: &Value, mark: Sign) -> Cells {
    let is_on = |flag: &Value| flag.number().is_some_and(|number| mark.is_on(number));
    cells.zip(flags.items()).filter(|(_, flag)| is_on(flag)).map(|(cell, _)| cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_among_the_items_changes_no_layout() {
        let pair = Value::List(vec![Value::Number(2), Value::Number(1)]);
        for item in [pair, Value::Number(1)] {
            let plain = Storage::all_for(&Value::List(vec![item.clone()]));
            assert!(!plain.is_empty());
            for items in [[Value::Other, item.clone()], [item, Value::Other]] {
                assert_eq!(Storage::all_for(&Value::List(items.to_vec())), plain);
            }
        }
    }
}
