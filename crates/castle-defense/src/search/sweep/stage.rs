//! The groups that follow the openings of one size.

use std::ops::Range;
use std::sync::Mutex;

use super::Sweep;
use super::tile::Tile;
use crate::kernel::{Batch, Kernel};
use crate::monitor::{Scored, lock};
use crate::search::bounds::Partial;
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
    /// The tile that is being completed.
    unfinished: Batch,
    /// The most that anything outside a waiting group can add to it.
    most_outside: i32,
}

impl Pending {
    pub fn new(columns: usize) -> Self {
        let (batch, unfinished) = (Batch::new(columns), Batch::new(columns));
        Self { kernel: Kernel::default(), batch, unfinished, most_outside: 0 }
    }
}

impl Stage<'_, '_> {
    pub fn run(&self) {
        let Sweep { field, bounds, threads, archers, .. } = *self.sweep;
        threads.for_each(self.sweep.blocks(0..field.board.columns()), |block| {
            let (threshold, more) = (self.sweep.threshold(), archers - self.placed - 1);
            let mut tile = Tile::new(1, block.len());
            for column in block {
                let Some(opening) = self.openings.before(column, self.gap()) else {
                    continue;
                };
                let partial = bounds.start(opening.kills, column);
                if threshold.admits(bounds.completed(partial, column, more), opening, &[], column) {
                    tile.push(&[], column, opening, partial);
                }
            }
            self.visit(&tile);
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
        // Making a group takes about as long as 32 turns of playing it.
        self.sweep.spend(32 * tile.len());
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

    /// Gives each group a next archer in `block`, with `more` still to come after it.
    fn grow(&self, tile: &Tile, block: Range<usize>, more: usize) {
        if self.sweep.has_given_up() {
            return;
        }
        let bounds = self.sweep.bounds;
        let mut threshold = self.sweep.threshold();
        let mut grown = Tile::new(tile.size + 1, Batch::MAX_LANES.min(tile.len() * block.len()));
        for column in block {
            for (group, opening, partial) in tile.groups(tile.before(column, self.gap())) {
                let partial = bounds.extend(partial, column);
                if threshold.admits(bounds.completed(partial, column, more), opening, group, column)
                {
                    grown.push(group, column, opening, partial);
                    if grown.len() == Batch::MAX_LANES {
                        self.visit(&grown);
                        grown.clear();
                        threshold = self.sweep.threshold();
                    }
                }
            }
        }
        self.visit(&grown);
    }

    /// Gives each group its last archer, in `columns`, and queues those that could reach the goal.
    ///
    /// Most of all groups are made here, so they are copied 64 at a time where the bounds admit
    /// most of them. Playing the others too does no harm.
    fn complete(&self, tile: &Tile, columns: Range<usize>) {
        let Sweep { field, bounds, threads, .. } = *self.sweep;
        let pending = &mut *lock(&self.pending[threads.current()]);
        pending.unfinished.clear();
        let mut best_opening = 0;
        for (group, opening, _) in tile.groups(0..tile.len()) {
            pending.unfinished.push(group);
            best_opening = best_opening.max(opening.kills as i32);
        }
        let (mut threshold, lanes) = (self.sweep.threshold(), field.lanes());
        for column in columns.start..columns.end.min(field.board.columns()) {
            let mut rest = tile.before(column, self.gap());
            while !rest.is_empty() {
                let some =
                    rest.start..rest.end.min(rest.start + 64.min(lanes - pending.batch.len()));
                let last = some.end - 1;
                rest.start = some.end;
                let admits = |(group, opening, partial): (&[usize], &Scored, Partial)| {
                    threshold.admits(bounds.extend(partial, column).kills, opening, group, column)
                };
                let reaching =
                    bounds.count_reaching(&tile.partials[some.clone()], column, threshold.kills);
                if 3 * reaching >= 2 * some.len()
                    && threshold.is_early(tile.openings[last], tile.group(last), column)
                {
                    pending.batch.push_extended(&pending.unfinished, some, column);
                } else if reaching > 0 {
                    for (group, ..) in tile.groups(some).filter(|&group| admits(group)) {
                        pending.batch.push(group.iter().chain([&column]));
                    }
                }
                pending.most_outside = pending.most_outside.max(best_opening);
                if pending.batch.len() == lanes || pending.batch.width() > MAX_WIDTH + tile.size {
                    self.play(pending);
                    threshold = self.sweep.threshold();
                }
            }
        }
    }

    /// Queues the groups that could lead to the goal with `more` archers clear to their right.
    fn submit(&self, tile: &Tile, more: usize) {
        let Sweep { field, bounds, threads, .. } = *self.sweep;
        let (goal, lanes) = (self.sweep.goal(), field.lanes());
        let pending = &mut *lock(&self.pending[threads.current()]);
        if pending.batch.width() > MAX_WIDTH + tile.size {
            self.play(pending);
        }
        for (group, opening, partial) in tile.groups(0..tile.len()) {
            let after = bounds.alone(more, group[tile.size - 1] + self.gap());
            if after < 0 {
                // They do not fit, and the later groups end no further left.
                return;
            }
            if partial.kills + after >= goal {
                pending.batch.push(group);
                pending.most_outside = pending.most_outside.max(opening.kills as i32 + after);
                if pending.batch.len() == lanes {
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
