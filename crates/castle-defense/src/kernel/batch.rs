//! Placements turned on their side: for each column, the lanes that have an archer there.
//!
//! ```text
//!   lane 0: {0, 1}          column 0: lanes 0 1 ·
//!   lane 1: {0, 2}    →     column 1: lanes 0 · 2
//!   lane 2: {1, 2}          column 2: lanes · 1 2
//! ```

use std::ops::Range;

use super::word::{Wide, Word};
use crate::board::set_bits;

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

/// Some of 64 lanes in a row: lane `first + i` for each bit i.
#[derive(Clone, Copy)]
pub(crate) struct Picks {
    pub first: usize,
    pub bits: u64,
}

pub(crate) struct Batch {
    /// `None` for the whole board.
    pub part: Option<Part>,
    len: usize,
    pub(super) columns: Vec<Column>,
    /// For each column from `first_column` on: its index in `columns` plus 1, or 0.
    place_of: Vec<u32>,
    first_column: usize,
}

impl Batch {
    /// The most placements in a batch; [`Field::lanes`](super::Field::lanes) may allow fewer.
    pub const MAX_LANES: usize = Wide::LANES;

    pub fn new(columns: usize) -> Self {
        Self::within(0..columns)
    }

    /// A batch whose archers all stand in `columns`.
    pub fn within(columns: Range<usize>) -> Self {
        let (first_column, place_of) = (columns.start, vec![0; columns.len()]);
        let columns = Vec::with_capacity(columns.len().min(32));
        Self { part: None, len: 0, columns, place_of, first_column }
    }

    pub fn first_column(&self) -> usize {
        self.first_column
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

    /// Pushes some lanes of `other` at once, each with one more archer if there is an `extra`.
    #[inline]
    pub fn push_picks(&mut self, other: &Self, picks: Picks, extra: Option<usize>) {
        let (first, count) = (self.len, picks.bits.count_ones());
        debug_assert!(count > 0 && first + count as usize <= Self::MAX_LANES);
        let all = u64::MAX >> (64 - count);
        // Where there are gaps, a lane moves down to the number of picks below it.
        let closed_up = |lane: usize| 1 << (picks.bits & !(u64::MAX << lane)).count_ones();
        for column in &other.columns {
            let bits = column.users.bits_from(picks.first) & picks.bits;
            if bits != 0 {
                let bits =
                    if picks.bits == all { bits } else { set_bits(bits).map(closed_up).sum() };
                self.users(column.index).insert_from(first, bits);
            }
        }
        if let Some(column) = extra {
            self.users(column).insert_from(first, all);
        }
        self.len += count as usize;
    }

    #[inline(always)]
    fn users(&mut self, column: usize) -> &mut Wide {
        let place = &mut self.place_of[column - self.first_column];
        if *place == 0 {
            self.columns.push(Column { index: column, users: Wide::NONE });
            *place = self.columns.len() as u32;
        }
        &mut self.columns[*place as usize - 1].users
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
            self.place_of[column.index - self.first_column] = 0;
        }
        self.len = 0;
    }
}

#[test]
fn picked_lanes_arrive_in_order_with_their_extra_archer() {
    let archers = |lane: usize| vec![10 + lane % 7, 20 + lane % 11];
    let (mut all, mut picked, mut expected) = (Batch::within(10..31), Batch::new(40), Vec::new());
    (0..300).for_each(|lane| all.push(&archers(lane)));
    for (first, bits) in
        [(0, 0b111), (60, u64::MAX), (3, 0b1010), (200, 1 << 63 | 0xf0f1), (299, 1)]
    {
        picked.push_picks(&all, Picks { first, bits }, Some(35));
        expected.extend(set_bits(bits).map(|bit| [archers(first + bit), vec![35]].concat()));
    }
    assert_eq!(Vec::from_iter((0..picked.len()).map(|lane| picked.archers(lane))), expected);
}
