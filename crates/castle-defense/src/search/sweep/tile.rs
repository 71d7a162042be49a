//! Groups that grow together.

use std::cmp::Ordering;
use std::ops::Range;

use crate::board::set_bits;
use crate::kernel::{Batch, Picks};
use crate::monitor::Scored;
use crate::search::bounds::Partial;

/// Groups of one size whose archers stand in the same blocks, in the order of their last archers.
///
/// They are kept as the kernel wants them, a lane each, so 64 are copied for the price of one.
pub(super) struct Tile<'a> {
    pub size: usize,
    pub batch: Batch,
    /// For each group, the bound on it and its opening together.
    pub partials: Vec<Partial>,
    /// The most that the opening of any of them kills.
    pub best_opening: i32,
    lasts: Vec<usize>,
    origin: Origin<'a>,
}

/// What comes before each group's last archer.
enum Origin<'a> {
    Openings(Vec<&'a Scored>),
    /// Lanes of the tile that this one has grown from.
    Lanes(&'a Tile<'a>, Vec<usize>),
}

impl<'a> Tile<'a> {
    /// Groups of one archer in `block`: each one's column, opening and bound.
    pub fn first(
        block: Range<usize>,
        groups: impl Iterator<Item = (usize, &'a Scored, Partial)>,
    ) -> Self {
        let (lasts, openings, partials): (Vec<_>, Vec<_>, _) = groups.collect();
        let mut batch = Batch::within(block);
        lasts.iter().for_each(|column| batch.push([column]));
        let best_opening = openings.iter().map(|it| it.kills as i32).max().unwrap_or(0);
        Self { size: 1, batch, partials, best_opening, lasts, origin: Origin::Openings(openings) }
    }

    /// An empty tile, for these groups with one more archer in `block`.
    pub fn longer(&'a self, block: &Range<usize>) -> Self {
        let room = Batch::MAX_LANES.min(self.len() * block.len());
        Self {
            size: self.size + 1,
            batch: Batch::within(self.batch.first_column().min(block.start)..block.end),
            partials: Vec::with_capacity(room),
            best_opening: self.best_opening,
            lasts: Vec::with_capacity(room),
            origin: Origin::Lanes(self, Vec::with_capacity(room)),
        }
    }

    pub fn len(&self) -> usize {
        self.partials.len()
    }

    /// Adds some groups of the tile that it has grown from, each with an archer in `column`.
    #[inline]
    pub fn push(&mut self, picks: Picks, column: usize, extend: impl Fn(Partial) -> Partial) {
        let Origin::Lanes(shorter, lanes) = &mut self.origin else { return };
        let before = lanes.len();
        lanes.extend(set_bits(picks.bits).map(|bit| picks.first + bit));
        self.partials.extend(lanes[before..].iter().map(|&lane| extend(shorter.partials[lane])));
        self.lasts.resize(lanes.len(), column);
        self.batch.push_picks(&shorter.batch, picks, Some(column));
    }

    pub fn last(&self, lane: usize) -> usize {
        self.lasts[lane]
    }

    /// The groups that end in `columns`.
    pub fn ending_in(&self, columns: Range<usize>) -> Range<usize> {
        let up_to = |end: usize| self.lasts.partition_point(|&last| last < end);
        up_to(columns.start)..up_to(columns.end)
    }

    /// How each group with its opening compares with `columns`, which are as many.
    pub fn compare(&self, columns: &[usize]) -> Vec<Ordering> {
        let (last, rest) = columns.split_last().expect("a group has an archer");
        let before: Vec<Ordering> = match &self.origin {
            Origin::Openings(all) => all.iter().map(|it| it.columns[..].cmp(rest)).collect(),
            Origin::Lanes(shorter, lanes) => {
                let orders = shorter.compare(rest);
                lanes.iter().map(|&lane| orders[lane]).collect()
            }
        };
        before.into_iter().zip(&self.lasts).map(|(order, own)| order.then(own.cmp(last))).collect()
    }
}
