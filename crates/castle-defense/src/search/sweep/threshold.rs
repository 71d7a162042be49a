//! Which groups of a tile are worth a next archer.

use std::cmp::Ordering;
use std::ops::Range;

use super::tile::Tile;
use super::{Aim, Sweep};
use crate::kernel::Picks;
use crate::search::bounds::Partial;

/// The test that a tile's groups must pass, as of one moment.
pub(super) struct Threshold<'a> {
    tile: &'a Tile<'a>,
    /// The archers in a group of the tile and in its opening.
    placed: usize,
    kills: i32,
    /// When settling ties, the placement to come before, and how each group compares with its start.
    rival: Vec<usize>,
    orders: Vec<Ordering>,
}

impl<'a> Threshold<'a> {
    pub fn new(sweep: &Sweep, tile: &'a Tile<'a>, placed: usize) -> Self {
        let mut threshold = Self { tile, placed, kills: 0, rival: Vec::new(), orders: Vec::new() };
        threshold.update(sweep);
        threshold
    }

    /// Takes in the best placement so far.
    pub fn update(&mut self, sweep: &Sweep) {
        self.kills = sweep.goal();
        if sweep.aim == Aim::EarlierTie {
            let rival = sweep.monitor.best().columns;
            if rival != self.rival {
                (self.orders, self.rival) = (self.tile.compare(&rival[..self.placed]), rival);
            }
        }
    }

    /// Those of up to 64 `lanes` that pass with a next archer in `column`, which gives them `bound`.
    #[inline]
    pub fn admit(
        &self,
        lanes: Range<usize>,
        column: usize,
        bound: impl Fn(Partial) -> i32,
    ) -> Picks {
        let mut picks = reaching(self.tile, lanes.clone(), |it| bound(it) >= self.kills);
        if let Some(&next) = self.rival.get(self.placed).filter(|_| picks.bits != 0) {
            let latest = if column <= next { Ordering::Equal } else { Ordering::Less };
            picks.bits &= bits(&self.orders[lanes], |order| order <= latest);
        }
        picks
    }
}

/// Those of up to 64 `lanes` whose bound `reaches`, or all of them if most do. To count is quicker
/// than to pick, and the others do no harm.
#[inline]
pub(super) fn reaching(
    tile: &Tile,
    lanes: Range<usize>,
    reaches: impl Fn(Partial) -> bool,
) -> Picks {
    let (first, partials) = (lanes.start, &tile.partials[lanes]);
    let bits = match partials.iter().map(|&it| u32::from(reaches(it))).sum::<u32>() as usize {
        0 => 0,
        count if 3 * count >= 2 * partials.len() => u64::MAX >> (64 - partials.len()),
        _ => bits(partials, reaches),
    };
    Picks { first, bits }
}

#[inline]
fn bits<T: Copy>(items: &[T], is_set: impl Fn(T) -> bool) -> u64 {
    items.iter().rev().fold(0, |bits, &item| bits << 1 | u64::from(is_set(item)))
}
