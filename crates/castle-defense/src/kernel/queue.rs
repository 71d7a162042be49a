//! One post's enemies in order of preference, read from the field a stretch at a time.
//!
//! Reading on demand matters on crowded boards: most of a ring has escaped by the time the archer
//! gets to it, and is never listed.

use super::Field;
use super::sight::Sight;

/// The most words of rings that one refill reads.
const STRETCH: usize = 32;
/// A refill ends early once it has this many enemies.
const ENOUGH: u32 = 48;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The enemy's id, modulo [`Field::window`].
    pub slot: u32,
    pub ring: u32,
}

#[derive(Default)]
pub(super) struct Queue {
    pub entries: Vec<Entry>,
    /// Everything before it is gone in all the post's lanes.
    pub cursor: usize,
    /// The first ring that has not been read.
    pub next_ring: usize,
    sight: Sight,
}

/// The enemies of one ring in one strip.
#[derive(Clone, Copy, Default)]
pub(super) struct Arc {
    columns: u64,
    ring: u32,
    first_column: u32,
}

impl Queue {
    #[inline(always)]
    pub fn start(&mut self, field: &Field, archer: usize) {
        self.sight = Sight::new(field, archer);
        self.entries.clear();
        (self.cursor, self.next_ring) = (0, 0);
    }

    /// Reads at least one more ring.
    ///
    /// A loop over each ring's enemies would end unpredictably once a ring. Instead the arcs that
    /// hold enemies are listed first, and one loop steps through them all with no branch.
    #[inline(always)]
    pub fn refill(&mut self, field: &Field, turn: usize, arcs: &mut Vec<Arc>) {
        self.entries.drain(..std::mem::take(&mut self.cursor));
        if arcs.len() <= STRETCH + self.sight.strips() {
            arcs.resize(STRETCH + self.sight.strips() + 1, Arc::default());
        }
        // Rings below the turn number have escaped whole.
        let mut ring = self.next_ring.max(turn);
        let end = field.board.rows() + field.range - 1;
        let (mut read, mut listed, mut count) = (0, 0, 0);
        while ring < end && read < STRETCH && count < ENOUGH {
            self.sight.find(&field.diagonals, ring, turn, |first_column, columns| {
                arcs[listed] =
                    Arc { columns, ring: ring as u32, first_column: first_column as u32 };
                listed += usize::from(columns != 0);
                (count, read) = (count + columns.count_ones(), read + 1);
                false
            });
            ring += 1;
        }
        self.next_ring = ring;

        let (mut at, mut columns) = (0, arcs[0].columns);
        let old = self.entries.len();
        self.entries.resize(old + count as usize, Entry::default());
        for entry in &mut self.entries[old..] {
            let (Arc { ring, first_column, .. }, following) = (arcs[at], arcs[at + 1].columns);
            let column = first_column as usize + columns.trailing_zeros() as usize;
            columns &= columns - 1;
            at += usize::from(columns == 0);
            columns = std::hint::select_unpredictable(columns == 0, following, columns);
            let id = field.id(ring as usize - column.abs_diff(self.sight.archer), column);
            *entry = Entry { slot: (id & (field.window - 1)) as u32, ring };
        }
    }
}
