//! One column's enemies in order of preference, read from the field a stretch at a time.
//!
//! Reading on demand matters on crowded boards: most of a ring has escaped by the time the archer
//! gets to it, and is never listed. On other boards a search plays each column many times, so its whole
//! queue is read once and [kept](KeptQueues).

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};

use super::Field;
use super::sight::Sight;
use crate::Board;

/// The most rings that one refill reads.
const STRETCH: usize = 32;
/// A refill ends early once it has this many enemies.
const ENOUGH: u32 = 48;
/// The most entries that are kept for one board: 16 MB.
const MAX_KEPT: usize = 2 << 20;
/// A queue with more entries than this for each turn is mostly of enemies that escape.
const CROWDED: usize = 12;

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
    /// How many entries were taken from the kept queue.
    copied: usize,
    sight: Sight,
}

/// The enemies of one ring in one strip.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    bits: u64,
    ring: u32,
    strip: u32,
}

/// The whole queues that have been read so far, which all threads share.
pub(super) struct KeptQueues {
    by_column: Vec<OnceLock<Option<Box<[Entry]>>>>,
    total: AtomicUsize,
}

impl KeptQueues {
    pub fn new(columns: usize) -> Self {
        Self { by_column: vec![OnceLock::new(); columns], total: 0.into() }
    }

    /// `None` if the queue is not worth keeping, or there is no room for it.
    #[inline(always)]
    fn get(&self, field: &Field, archer: usize) -> Option<&[Entry]> {
        let read = || {
            let len = field.enemies_in(&field.board.reach(archer));
            if len > CROWDED * field.board.rows() || self.total.load(Relaxed) + len > MAX_KEPT {
                return None;
            }
            self.total.fetch_add(len, Relaxed);
            let (mut queue, mut pieces) = (Queue::default(), Vec::new());
            queue.start(field.board, archer);
            while queue.entries.len() < len {
                dispatch!(Level::new(), _ => queue.read(field, 0, &mut pieces));
            }
            Some(queue.entries.into())
        };
        self.by_column[archer].get_or_init(read).as_deref()
    }
}

impl Queue {
    #[inline(always)]
    pub fn start(&mut self, board: &Board, archer: usize) {
        self.sight = Sight::new(board, archer);
        self.entries.clear();
        (self.cursor, self.next_ring, self.copied) = (0, 0, 0);
    }

    /// Lists at least one more enemy, or passes one more ring.
    #[inline(always)]
    pub fn refill(&mut self, field: &Field, turn: usize, pieces: &mut Vec<Piece>) {
        self.entries.drain(..std::mem::take(&mut self.cursor));
        let Some(kept) = field.kept.get(field, self.sight.archer) else {
            return self.read(field, turn, pieces);
        };
        let end = kept.len().min(self.copied + 2 * ENOUGH as usize);
        self.entries.extend_from_slice(&kept[self.copied..end]);
        self.copied = end;
        self.next_ring = kept.get(end).map_or(usize::MAX, |entry| entry.ring as usize);
    }

    /// Reads at least one more ring.
    ///
    /// A loop over each ring's enemies would end unpredictably once a ring. Instead the pieces that
    /// hold enemies are listed first, and one loop steps through them all with no branch.
    #[inline(always)]
    fn read(&mut self, field: &Field, turn: usize, pieces: &mut Vec<Piece>) {
        // Every piece that is kept has an enemy, and the last ring may have one in every strip.
        let room = ENOUGH as usize + self.sight.strips.len() + 1;
        if pieces.len() < room {
            pieces.resize(room, Piece::default());
        }
        let pieces = &mut pieces[..];
        // Rings below the turn number have escaped whole.
        let first = self.next_ring.max(turn);
        let rings = first..(first + STRETCH).min(field.board.rows() + field.range - 1);
        let (mut listed, mut count) = (0, 0);
        self.next_ring = self.sight.scan(&field.diagonals, rings, turn, |ring, strip, bits| {
            pieces[listed] = Piece { bits, ring: ring as u32, strip: strip as u32 };
            listed += usize::from(bits != 0);
            count += bits.count_ones();
            count >= ENOUGH
        });

        let (mut at, mut bits) = (0, pieces[0].bits);
        let (old, archer, wrap) = (self.entries.len(), self.sight.archer, field.window - 1);
        self.entries.resize(old + count as usize, Entry::default());
        let ranks = field.ranks();
        for entry in &mut self.entries[old..] {
            let following = pieces[at + 1].bits;
            let Piece { ring, strip, .. } = pieces[at];
            let (strip, rest) = (strip as usize, bits & (bits - 1));
            let height =
                ring as usize - (64 * strip + bits.trailing_zeros() as usize).abs_diff(archer);
            *entry = Entry { slot: (ranks(height, strip, !bits & (bits - 1)) & wrap) as u32, ring };
            at += usize::from(rest == 0);
            bits = std::hint::select_unpredictable(rest == 0, following, rest);
        }
    }
}
