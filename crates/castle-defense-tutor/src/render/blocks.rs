//! The pieces that a report is told in. The terminal and the page each lay them out.

use anstyle::Style;
use castle_defense::{Board, Cell};

use super::excerpt::Excerpt;
use super::text::{BAD, GOOD, WARY};
use crate::safe::Safe;

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Good,
    Wary,
    Bad,
}

impl Tone {
    pub fn style(self) -> Style {
        match self {
            Self::Good => GOOD,
            Self::Wary => WARY,
            Self::Bad => BAD,
        }
    }
}

pub struct Section {
    pub title: Safe,
    /// Next to the title, and less prominent.
    pub aside: Safe,
    pub blocks: Vec<Block>,
}

impl Section {
    pub fn new(title: Safe, blocks: Vec<Block>) -> Self {
        Self { title, aside: Safe::default(), blocks }
    }
}

pub enum Block {
    Paragraph(Safe),
    Bullets(Vec<Safe>),
    Facts(Vec<Fact>),
    /// Lines to be read exactly.
    Verbatim(Vec<Safe>),
    /// A unified diff.
    Diff(Vec<Safe>),
    /// The lines of a board, to be copied.
    Input(Vec<Safe>),
    Code(Excerpt),
    /// Side by side.
    Grids(Vec<Grid>),
}

impl Block {
    pub fn input(board: &Board) -> Self {
        Self::Input(Safe::lines(&board.to_string()))
    }
}

pub struct Fact {
    pub label: Safe,
    pub value: Safe,
}

pub struct Grid {
    pub title: Safe,
    pub rows: Vec<Vec<GridCell>>,
    /// Their columns, if it is a turn of a game.
    pub archers: Vec<usize>,
}

pub struct GridCell {
    pub text: Safe,
    /// Whether this is a cell to look at.
    pub is_marked: bool,
}

impl Grid {
    /// A caret under each archer's column, with `gap` between the columns.
    pub fn wall(&self, gap: &str) -> String {
        let columns = 0..self.archers.iter().max().map_or(0, |last| last + 1);
        let marks = columns.map(|column| if self.archers.contains(&column) { "^" } else { " " });
        marks.collect::<Vec<_>>().join(gap)
    }

    /// `board` in 0s and 1s, with the cells marked in which `other` differs.
    pub fn of(title: Safe, board: &Board, other: &Board) -> Self {
        let cell = |cell| GridCell {
            text: Safe::new(u8::from(board.has_enemy(cell))),
            is_marked: board.has_enemy(cell) != other.has_enemy(cell),
        };
        let row = |row| (0..board.columns()).map(|column| cell(Cell { row, column })).collect();
        Self { title, rows: (0..board.rows()).map(row).collect(), archers: Vec::new() }
    }
}
