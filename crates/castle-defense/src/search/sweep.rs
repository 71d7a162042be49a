//! The exhaustive part of the search.
//!
//! Archers `2 × range − 1` or more columns apart share no enemy, so a placement falls into *groups*
//! whose scores add:
//!
//! ```text
//!   range 2      A . A A . . . A . . A A
//!                └─────┘       └┘    └─┘
//! ```
//!
//! Stage k plays the groups that follow an [opening](Openings) of exactly k archers. Each result is
//! an opening for a later stage, or a whole placement. A group is grown one archer at a time, and
//! dropped once its [bound](Bounds) falls short.
//!
//! Groups grow together, a block of columns at a time, so that those which reach the kernel
//! together form a tile: 8 × 8 × 8 groups of three stand on only 24 columns.

use std::ops::Range;
use std::sync::Mutex;

use super::bounds::{Bounds, Partial};
use super::openings::Openings;
use super::threads::Threads;
use crate::kernel::{Batch, Field, Kernel};
use crate::monitor::{Monitor, Scored, lock};

/// Groups that share no columns gain nothing from sharing a game, so a batch that stands on this
/// many more columns than one group does is played, full or not.
const MAX_WIDTH: usize = 32;

/// What a placement must do to be of interest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Kill more than the best so far.
    MoreKills,
    /// Kill as many, and come before it lexicographically.
    EarlierTie,
}

pub(super) struct Sweep<'a, 'm> {
    pub field: &'a Field<'a>,
    pub bounds: &'a Bounds,
    pub threads: &'a Threads,
    pub monitor: &'a Monitor<'m>,
    pub archers: usize,
    pub aim: Aim,
}

struct Stage<'a, 'm> {
    sweep: &'a Sweep<'a, 'm>,
    /// How many archers the openings hold.
    placed: usize,
    openings: Openings,
    /// Indexed by the number of archers.
    later: &'a [Mutex<Openings>],
    /// Indexed by thread.
    pending: &'a [Mutex<Pending>],
}

/// Groups that wait to be played.
struct Pending {
    kernel: Kernel,
    batch: Batch,
    /// The tile that is being completed.
    unfinished: Batch,
    /// The most that anything outside a waiting group can add to it.
    most_outside: i32,
}

/// Groups of one size whose archers stand in the same blocks.
struct Tile<'a> {
    size: usize,
    /// Group after group, in the order of their last archers.
    columns: Vec<usize>,
    /// For each group, the bound on it and its opening together.
    partials: Vec<Partial>,
    openings: Vec<&'a Scored>,
    /// The last column of each.
    lasts: Vec<usize>,
}

impl<'a> Tile<'a> {
    fn new(size: usize, room: usize) -> Self {
        let (columns, partials) = (Vec::with_capacity(size * room), Vec::with_capacity(room));
        Self {
            size,
            columns,
            partials,
            openings: Vec::with_capacity(room),
            lasts: Vec::with_capacity(room),
        }
    }

    fn len(&self) -> usize {
        self.partials.len()
    }

    #[inline]
    fn push(&mut self, group: &[usize], last: usize, opening: &'a Scored, partial: Partial) {
        self.columns.extend_from_slice(group);
        self.columns.push(last);
        self.partials.push(partial);
        self.openings.push(opening);
        self.lasts.push(last);
    }

    fn clear(&mut self) {
        self.columns.clear();
        self.partials.clear();
        self.openings.clear();
        self.lasts.clear();
    }

    fn group(&self, index: usize) -> &[usize] {
        &self.columns[index * self.size..][..self.size]
    }

    fn last(&self, index: usize) -> usize {
        self.lasts[index]
    }

    /// The groups that end left of `column`, by less than `gap`.
    fn before(&self, column: usize, gap: usize) -> Range<usize> {
        let up_to = |end: usize| self.lasts.partition_point(|&last| last < end);
        up_to((column + 1).saturating_sub(gap))..up_to(column)
    }

    #[inline]
    fn groups(&self, some: Range<usize>) -> impl Iterator<Item = (&[usize], &'a Scored, Partial)> {
        let groups = self.columns[some.start * self.size..].chunks_exact(self.size);
        let rest = self.openings[some.clone()].iter().zip(&self.partials[some]);
        groups.zip(rest).map(|(group, (&opening, &partial))| (group, opening, partial))
    }
}

/// The test that a bound must pass, as of one moment.
struct Threshold {
    kills: i32,
    /// The placement to come before, when settling ties.
    rival: Option<Vec<usize>>,
}

impl Threshold {
    #[inline]
    fn admits(&self, bound: i32, opening: &Scored, group: &[usize], next: usize) -> bool {
        bound >= self.kills && self.is_early(opening, group, next)
    }

    #[inline]
    fn is_early(&self, opening: &Scored, group: &[usize], next: usize) -> bool {
        let columns = opening.columns.iter().chain(group).chain([&next]);
        self.rival.as_ref().is_none_or(|rival| columns.le(rival))
    }
}

impl Sweep<'_, '_> {
    /// Offers the monitor the best placement that meets the aim, unless it is stopped.
    pub fn run(&self) {
        let new_pending = |_| {
            let [batch, unfinished] = [(); 2].map(|()| Batch::new(self.field.board.columns()));
            Mutex::new(Pending { kernel: Kernel::default(), batch, unfinished, most_outside: 0 })
        };
        let pending: Vec<Mutex<Pending>> = (0..self.threads.count()).map(new_pending).collect();
        let later: Vec<Mutex<Openings>> = (0..self.archers).map(|_| Mutex::default()).collect();
        *lock(&later[0]) = Openings::start();
        for placed in 0..self.archers {
            let openings = std::mem::take(&mut *lock(&later[placed]));
            if !openings.is_empty() {
                Stage { sweep: self, placed, openings, later: &later, pending: &pending }.run();
            }
        }
    }

    /// The least distance between groups.
    fn gap(&self) -> usize {
        2 * self.field.range - 1
    }

    fn goal(&self) -> i32 {
        self.monitor.kills() as i32 + i32::from(self.aim == Aim::MoreKills)
    }

    fn threshold(&self) -> Threshold {
        let rival = (self.aim == Aim::EarlierTie).then(|| self.monitor.best().columns);
        Threshold { kills: self.goal(), rival }
    }

    fn is_over(&self) -> bool {
        self.aim == Aim::MoreKills && self.monitor.is_proved() || self.monitor.should_stop()
    }

    /// `columns`, cut so that one block an archer makes a tile of about one batch.
    fn blocks(&self, columns: Range<usize>) -> Vec<Range<usize>> {
        let width = match self.archers {
            ..=2 => 22,
            3 => 8,
            _ => 4,
        };
        let end = columns.end.min(self.field.board.columns());
        let starts = (columns.start / width * width..end).step_by(width);
        starts.map(|start| start..end.min(start + width)).collect()
    }
}

impl Stage<'_, '_> {
    fn run(&self) {
        let Sweep { field, bounds, threads, archers, .. } = *self.sweep;
        threads.for_each(self.sweep.blocks(0..field.board.columns()), |block| {
            let (threshold, more) = (self.sweep.threshold(), archers - self.placed - 1);
            let mut tile = Tile::new(1, block.len());
            for column in block {
                let Some(opening) = self.openings.before(column, self.sweep.gap()) else {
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

    /// Takes each group as finished, and then as the start of a longer one.
    fn visit(&self, tile: &Tile) {
        if tile.partials.is_empty() || self.sweep.is_over() {
            return;
        }
        let more = self.sweep.archers - self.placed - tile.size;
        self.submit(tile, more);
        let next = tile.last(0) + 1..tile.last(tile.len() - 1) + self.sweep.gap();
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
        if self.sweep.monitor.is_stopped() {
            return;
        }
        let bounds = self.sweep.bounds;
        let mut threshold = self.sweep.threshold();
        let mut grown = Tile::new(tile.size + 1, Batch::MAX_LANES.min(tile.len() * block.len()));
        for column in block {
            for (group, opening, partial) in tile.groups(tile.before(column, self.sweep.gap())) {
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
            let mut rest = tile.before(column, self.sweep.gap());
            while !rest.is_empty() {
                let some =
                    rest.start..rest.end.min(rest.start + 64.min(lanes - pending.batch.len()));
                rest.start = some.end;
                let admits = |(group, opening, partial): (&[usize], &Scored, Partial)| {
                    threshold.admits(bounds.extend(partial, column).kills, opening, group, column)
                };
                let reaching =
                    bounds.count_reaching(&tile.partials[some.clone()], column, threshold.kills);
                if 3 * reaching >= 2 * some.len()
                    && threshold.is_early(
                        tile.openings[some.end - 1],
                        tile.group(some.end - 1),
                        column,
                    )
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
            let after = bounds.alone(more, group[tile.size - 1] + self.sweep.gap());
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
                let group = batch.archers(lane);
                let opening = self.openings.before(group[0], self.sweep.gap());
                let mut whole = opening.expect("a group starts after an opening").clone();
                whole.kills += kills;
                whole.columns.extend(group);
                match whole.columns.len() {
                    placed if placed == archers => monitor.offer(whole.kills, &whole.columns),
                    placed => lock(&self.later[placed]).insert(whole),
                }
            }
            monitor.count_played(batch.len());
        }
        batch.clear();
        *most_outside = 0;
    }
}
