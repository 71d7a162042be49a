//! The groups that follow the openings of one size.

use std::ops::Range;
use std::sync::Mutex;

use super::threshold::{Threshold, reaching};
use super::tile::Tile;
use super::{Aim, Sweep};
use crate::kernel::{Batch, Kernel};
use crate::monitor::lock;
use crate::search::openings::Openings;

/// Groups that share no columns gain nothing from sharing a game, so a batch that stands on this
/// many more columns than one group does is played, full or not.
const MAX_WIDTH: usize = 32;

pub(super) struct Stage<'a, 'm> {
    pub sweep: &'a Sweep<'a, 'm>,
    /// How many archers the openings hold.
    pub placed: usize,
    pub openings: Openings,
    /// Indexed by the number of archers.
    pub later: &'a [Mutex<Openings>],
    /// Indexed by thread.
    pub pending: &'a [Mutex<Pending>],
}

/// Groups that wait to be played.
pub(super) struct Pending {
    kernel: Kernel,
    batch: Batch,
    /// The most that anything outside a waiting group can add to it.
    most_outside: i32,
}

impl Pending {
    pub fn new(columns: usize) -> Self {
        Self { kernel: Kernel::default(), batch: Batch::new(columns), most_outside: 0 }
    }
}

impl Stage<'_, '_> {
    pub fn run(&self) {
        let Sweep { field, bounds, threads, monitor, archers, aim, .. } = *self.sweep;
        threads.for_each(self.sweep.blocks(0..field.board.columns()), |block| {
            let (goal, more) = (self.sweep.goal(), archers - self.placed - 1);
            let rival = (aim == Aim::EarlierTie).then(|| monitor.best().columns);
            let start = |column: usize| {
                let opening = self.openings.before(column, self.gap())?;
                let partial = bounds.start(opening.kills, column);
                let is_early = |rival| opening.columns.iter().chain([&column]).le(rival);
                (bounds.completed(partial, column, more) >= goal
                    && rival.as_ref().is_none_or(is_early))
                .then_some((column, opening, partial))
            };
            self.visit(&Tile::first(block.clone(), block.filter_map(start)));
        });
        threads.for_each(self.pending.iter().collect(), |pending| self.play(&mut lock(pending)));
    }

    fn gap(&self) -> usize {
        self.sweep.field.board.gap()
    }

    /// Takes each group as finished, and then as the start of a longer one.
    fn visit(&self, tile: &Tile) {
        if tile.partials.is_empty() || self.sweep.is_over() {
            return;
        }
        let more = self.sweep.archers - self.placed - tile.size;
        // Making a group takes about as long as 16 turns of playing it.
        self.sweep.spend(16 * tile.len());
        self.submit(tile, more);
        let next = tile.last(0) + 1..tile.last(tile.len() - 1) + self.gap();
        match more {
            0 => {}
            1 => self.complete(tile, next),
            _ => {
                let grow = |block| self.grow(tile, block, more - 1);
                self.sweep.threads.for_each(self.sweep.blocks(next), grow);
            }
        }
    }

    /// The groups of `tile` that an archer in `column` would join.
    fn joined(&self, tile: &Tile, column: usize) -> Range<usize> {
        tile.ending_in((column + 1).saturating_sub(self.gap())..column)
    }

    /// Gives each group a next archer in `block`, with `more` still to come after it.
    fn grow(&self, tile: &Tile, block: Range<usize>, more: usize) {
        if self.sweep.has_given_up() {
            return;
        }
        let bounds = self.sweep.bounds;
        let mut threshold = Threshold::new(self.sweep, tile, self.placed + tile.size);
        let mut grown = tile.longer(&block);
        for column in block.clone() {
            let extend = |partial| bounds.extend(partial, column);
            let mut rest = self.joined(tile, column);
            while let Some(lanes) = take(&mut rest, Batch::MAX_LANES - grown.len()) {
                let picks =
                    threshold.admit(lanes, column, |it| bounds.completed(extend(it), column, more));
                if picks.bits != 0 {
                    grown.push(picks, column, extend);
                }
                if grown.len() == Batch::MAX_LANES {
                    self.visit(&grown);
                    grown = tile.longer(&block);
                    threshold.update(self.sweep);
                }
            }
        }
        self.visit(&grown);
    }

    /// Gives each group its last archer, in `columns`, and queues those that could reach the goal.
    fn complete(&self, tile: &Tile, columns: Range<usize>) {
        let Sweep { field, bounds, threads, .. } = *self.sweep;
        let pending = &mut *lock(&self.pending[threads.current()]);
        let mut threshold = Threshold::new(self.sweep, tile, self.placed + tile.size);
        let room = field.lanes();
        for column in columns.start..columns.end.min(field.board.columns()) {
            let mut rest = self.joined(tile, column);
            while let Some(lanes) = take(&mut rest, room - pending.batch.len()) {
                let picks = threshold.admit(lanes, column, bounds.finished(column));
                if picks.bits != 0 {
                    pending.batch.push_picks(&tile.batch, picks, Some(column));
                    pending.most_outside = pending.most_outside.max(tile.best_opening);
                }
                if pending.batch.len() == room || pending.batch.width() > MAX_WIDTH + tile.size {
                    self.play(pending);
                    threshold.update(self.sweep);
                }
            }
        }
    }

    /// Queues the groups that could lead to the goal with `more` archers clear to their right.
    fn submit(&self, tile: &Tile, more: usize) {
        let Sweep { field, bounds, threads, .. } = *self.sweep;
        let (goal, room) = (self.sweep.goal(), field.lanes());
        let pending = &mut *lock(&self.pending[threads.current()]);
        if pending.batch.width() > MAX_WIDTH + tile.size {
            self.play(pending);
        }
        for last in tile.last(0)..=tile.last(tile.len() - 1) {
            let after = bounds.alone(more, last + self.gap());
            if after < 0 {
                // They do not fit, and the later groups end no further left.
                return;
            }
            let mut rest = tile.ending_in(last..last + 1);
            while let Some(lanes) = take(&mut rest, room - pending.batch.len()) {
                let picks = reaching(tile, lanes, |partial| partial.kills + after >= goal);
                if picks.bits != 0 {
                    pending.batch.push_picks(&tile.batch, picks, None);
                    pending.most_outside = pending.most_outside.max(tile.best_opening + after);
                }
                if pending.batch.len() == room {
                    self.play(pending);
                }
            }
        }
    }

    fn play(&self, Pending { kernel, batch, most_outside, .. }: &mut Pending) {
        let Sweep { field, monitor, archers, .. } = *self.sweep;
        if batch.len() > 0 && !self.sweep.is_over() {
            let goal = (self.sweep.goal() - *most_outside).max(0) as usize;
            for (lane, kills) in kernel.play(field, batch, goal, &|| monitor.should_stop()).iter() {
                // Taking a group out of the batch is slow, and among ties many are.
                self.sweep.spend(256);
                let group = batch.archers(lane);
                let opening = self.openings.before(group[0], self.gap());
                let mut whole = opening.expect("a group starts after an opening").clone();
                whole.kills += kills;
                whole.columns.extend(group);
                match whole.columns.len() {
                    placed if placed == archers => monitor.offer(whole.kills, &whole.columns),
                    placed => lock(&self.later[placed]).insert(whole),
                }
            }
            monitor.count_played(batch.len());
            self.sweep.spend(batch.len() * (field.board.rows() + 8));
        }
        batch.clear();
        *most_outside = 0;
    }
}

/// The first of `lanes`, as many as are picked from at once and there is `room` for.
fn take(lanes: &mut Range<usize>, room: usize) -> Option<Range<usize>> {
    let some = lanes.start..lanes.end.min(lanes.start + room.min(64));
    lanes.start = some.end;
    (!some.is_empty()).then_some(some)
}
