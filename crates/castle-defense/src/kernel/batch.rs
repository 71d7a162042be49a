//! Placements turned on their side: for each column, the lanes that have an archer there.
//!
//! ```text
//!   lane 0: {0, 1}          column 0: lanes 0 1 ·
//!   lane 1: {0, 2}    →     column 1: lanes 0 · 2
//!   lane 2: {1, 2}          column 2: lanes · 1 2
//! ```

use std::ops::Range;

use super::word::{Wide, Word};

pub(super) struct Column {
    pub index: usize,
    /// The lanes that have an archer there.
    pub users: Wide,
}

/// The columns to which a game is confined.
pub(crate) struct Part {
    /// The enemies of other columns are left out.
    pub present: Range<usize>,
    /// For each lane, the columns in which an escape counts. In the others it passes for a kill.
    pub counted: Box<Batch>,
}

pub(crate) struct Batch {
    /// `None` for the whole board.
    pub part: Option<Part>,
    len: usize,
    pub(super) columns: Vec<Column>,
    /// For each column of the board: its index in `columns` plus 1, or 0.
    place_of: Vec<u32>,
}

impl Batch {
    /// The most placements in a batch; [`Field::lanes`](super::Field::lanes) may allow fewer.
    pub const MAX_LANES: usize = Wide::LANES;

    pub fn new(columns: usize) -> Self {
        Self { part: None, len: 0, columns: Vec::new(), place_of: vec![0; columns] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// How many columns are in use. A game costs about this many walks a turn.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    #[inline]
    pub fn push<'a>(&mut self, archers: impl IntoIterator<Item = &'a usize>) {
        debug_assert!(self.len < Self::MAX_LANES);
        let lane = self.len;
        for &column in archers {
            self.users(column).insert(lane);
        }
        self.len += 1;
    }

    /// Pushes 1 to 64 lanes of `other` at once, each with one more archer, in `extra`.
    #[inline]
    pub fn push_extended(&mut self, other: &Self, lanes: Range<usize>, extra: usize) {
        debug_assert!(self.len + lanes.len() <= Self::MAX_LANES);
        let (first, all) = (self.len, u64::MAX >> (64 - lanes.len()));
        for column in &other.columns {
            let bits = column.users.bits_from(lanes.start) & all;
            if bits != 0 {
                self.users(column.index).insert_from(first, bits);
            }
        }
        self.users(extra).insert_from(first, all);
        self.len += lanes.len();
    }

    #[inline(always)]
    fn users(&mut self, column: usize) -> &mut Wide {
        if self.place_of[column] == 0 {
            self.columns.push(Column { index: column, users: Wide::NONE });
            self.place_of[column] = self.columns.len() as u32;
        }
        &mut self.columns[self.place_of[column] as usize - 1].users
    }

    /// The columns of one lane, ascending.
    pub fn archers(&self, lane: usize) -> Vec<usize> {
        let used = self.columns.iter().filter(|column| column.users.contains(lane));
        let mut columns: Vec<usize> = used.map(|column| column.index).collect();
        columns.sort_unstable();
        columns
    }

    pub fn clear(&mut self) {
        for column in self.columns.drain(..) {
            self.place_of[column.index] = 0;
        }
        self.len = 0;
    }
}
