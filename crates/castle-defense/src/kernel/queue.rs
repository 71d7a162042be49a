//! One column's enemies in order of preference, read from the field a stretch at a time.
//!
//! Reading on demand matters on crowded boards: most of a ring has escaped by the time the archer
//! gets to it, and is never listed.

use super::Field;
use super::sight::Sight;

/// The most rings that one refill reads.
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
    /// Everything before it is gone in all the column's lanes.
    pub cursor: usize,
    /// The first ring that has not been read.
    pub next_ring: usize,
    sight: Sight,
}

/// The enemies of one ring in one strip.
#[derive(Clone, Copy, Default)]
pub(super) struct Arc {
    bits: u64,
    ring: u32,
    strip: u32,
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
        // Every arc that is kept has an enemy, and the last ring may have one in every strip.
        let room = ENOUGH as usize + self.sight.strips.len() + 1;
        if arcs.len() < room {
            arcs.resize(room, Arc::default());
        }
        let arcs = &mut arcs[..];
        // Rings below the turn number have escaped whole.
        let first = self.next_ring.max(turn);
        let rings = first..(first + STRETCH).min(field.board.rows() + field.range - 1);
        let (mut listed, mut count) = (0, 0);
        self.next_ring = self.sight.scan(&field.diagonals, rings, turn, |ring, strip, bits| {
            arcs[listed] = Arc { bits, ring: ring as u32, strip: strip as u32 };
            listed += usize::from(bits != 0);
            count += bits.count_ones();
            count >= ENOUGH
        });

        let (mut at, mut bits) = (0, arcs[0].bits);
        let (old, archer, wrap) = (self.entries.len(), self.sight.archer, field.window - 1);
        self.entries.resize(old + count as usize, Entry::default());
        let ranks = field.ranks();
        for entry in &mut self.entries[old..] {
            let following = arcs[at + 1].bits;
            let Arc { ring, strip, .. } = arcs[at];
            let (strip, rest) = (strip as usize, bits & (bits - 1));
            let height =
                ring as usize - (64 * strip + bits.trailing_zeros() as usize).abs_diff(archer);
            *entry = Entry { slot: (ranks(height, strip, !bits & (bits - 1)) & wrap) as u32, ring };
            at += usize::from(rest == 0);
            bits = std::hint::select_unpredictable(rest == 0, following, rest);
        }
    }
}
