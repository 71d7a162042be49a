//! A bound for many archers in a long line, and the placements that it leads to.
//!
//! The kills in the *stretch* of columns between two neighbours depend mostly on the archers nearby.
//! More archers only ever make more enemies die, so they are at most the kills there when a window
//! of archers stands as it does and a crowd fills every column outside it:
//!
//! ```text
//!   the placement    . A . . A . . . A . . A . . A . . . A .
//!   a window         A A A A A . . . A . . A . . A A A A A A
//!   its stretch                        └───┘
//! ```
//!
//! Such bounds add up to a bound on a placement, and a [table](table::Table) gives the largest sum
//! over all placements. There are too many windows to play, so each stretch starts with its enemies
//! for a bound. Then, round after round, the windows along the placements that look best are
//! widened by one archer. A wider window weighs what it takes off the bound of the narrower one.
//!
//! The table does not count archers; it charges a price for each. For any price, `archers × price`
//! plus the best result is a bound, and the least comes where the best result has that many.
//! Once few placements weigh more than the best one scores, they are all played, which is a proof.

mod price;
mod table;
mod trial;

use std::ops::Range;
use std::sync::Mutex;

use super::Aim;
use super::climb::try_placements;
use super::threads::Threads;
use crate::Board;
use crate::generate::Generator;
use crate::kernel::{self, Field, Kernel};
use crate::monitor::{Monitor, lock};
use price::Price;
use table::Table;
use trial::Trial;

/// How many placements are followed in one round.
const WALKS: usize = 512;
/// The table and its bounds stop growing at about this size.
const MAX_BYTES: usize = 64 << 20;
/// A round widens about this many windows at most.
const MAX_TRIALS: usize = 1 << 16;
/// How many rounds in a row may fail to narrow the gap between the bound and the best score.
const PATIENCE: usize = 16;

pub(super) struct Windows<'a, 'm> {
    field: &'a Field<'a>,
    threads: &'a Threads,
    monitor: &'a Monitor<'m>,
    archers: usize,
    table: Table,
    price: Price,
    trials: Vec<Trial>,
}

impl<'a, 'm> Windows<'a, 'm> {
    /// Whether the archers stand in a line that is much longer than the windows will have to be.
    pub fn suit(board: &Board, archers: usize) -> bool {
        let (columns, gap) = (board.columns(), board.gap());
        archers >= 8
            && columns >= (4 * gap).max(archers * gap / 4)
            && Table::least_bytes(columns, gap) < MAX_BYTES / 4
    }

    pub fn new(
        field: &'a Field<'a>,
        threads: &'a Threads,
        monitor: &'a Monitor<'m>,
        archers: usize,
    ) -> Self {
        let (columns, gap) = (field.board.columns(), field.board.gap());
        let mut table = Table::new(columns, gap);
        let mut add = |group: &[usize], mark| {
            let window = table.window(group, mark, mark + 1);
            table.add_weight(window, field.enemies_in(&stretch(field, group, mark)) as i32);
        };
        for archer in 0..columns {
            (0..2).for_each(|mark| add(&[archer], mark));
            (archer + 1..columns.min(archer + gap)).for_each(|next| add(&[archer, next], 1));
        }
        let price = Price::new(monitor.kills() / archers);
        Self { field, threads, monitor, archers, price, table, trials: Vec::new() }
    }

    /// Offers the monitor the best placement that meets the aim. False if it did not get that far,
    /// for lack of room or of headway; the bound may be lower even so.
    pub fn run(&mut self, aim: Aim) -> bool {
        let Self { field, monitor, archers, .. } = *self;
        let (mut random, mut kernel) = (Generator::new(0), Kernel::default());
        let (mut least_gap, mut idle_rounds) = (i32::MAX, 0);
        while idle_rounds < PATIENCE && self.table.bytes() < MAX_BYTES && !monitor.should_stop() {
            let price = self.price.value;
            let profit = self.table.heaviest(price);
            let bound = profit + archers as i32 * price;
            monitor.lower_the_bound(bound as usize);
            let gap = bound - monitor.kills() as i32;
            idle_rounds = if gap < least_gap { 0 } else { idle_rounds + 1 };
            least_gap = least_gap.min(gap);

            let mut listed = Vec::new();
            let noise = 1 + 2 * (monitor.upper_bound() - monitor.kills()) / archers;
            if noise <= 2 {
                let is_whole;
                (listed, is_whole) = self.table.list(archers, aim.goal(monitor), WALKS);
                try_placements(field, &mut kernel, monitor, &listed);
                let has_tie = aim == Aim::EarlierTie && listed.contains(&monitor.best().columns);
                if is_whole || has_tie {
                    return !monitor.is_stopped();
                }
            }

            let best = self.table.walk(0, &mut random);
            let weight = profit + best.len() as i32 * price;
            let overrated = weight - kernel::score(field.board, &best) as i32;
            self.price.adjust(best.len() as i32 - archers as i32, overrated);

            let (mut whole, mut listed) =
                (Vec::new(), listed.into_iter().take(WALKS / 8).chain([best]));
            for _ in 0..WALKS {
                let walk = listed.next().unwrap_or_else(|| self.table.walk(noise, &mut random));
                for group in walk.chunk_by(|a, b| b - a < field.board.gap()) {
                    (0..=group.len()).for_each(|mark| self.widen(group, mark));
                }
                whole.extend((walk.len() == archers).then_some(walk));
                if self.trials.len() > MAX_TRIALS {
                    break;
                }
            }
            self.play_trials();
            try_placements(field, &mut kernel, monitor, &whole);
        }
        false
    }

    /// Queues the narrowest window around the stretch after `mark` that has not been played.
    fn widen(&mut self, group: &[usize], mark: usize) {
        let (columns, end) = (stretch(self.field, group, mark), group.len() + 1);
        let mut bound = self.field.enemies_in(&columns) as u32;
        let (mut first, mut last) = (mark, mark + 1);
        // The sides take turns. Which comes next depends on the window alone, so the windows of one
        // stretch in any placement nest, and their weights add up to the widest one's bound.
        while (first, last) != (0, end) {
            if last == end || first > 0 && mark - first < last - mark {
                first -= 1;
            } else {
                last += 1;
            }
            let (window, stretch) = (self.table.window(group, first, last), (mark - first) as u32);
            match self.table.bound(window, stretch) {
                (&mut Some(known), _) => bound = known,
                (None, false) => return,
                (None, true) => {
                    let archers = group[first.max(1) - 1..last.min(group.len())].to_vec();
                    let is_open = [first > 0, last < end];
                    return self.trials.push(Trial {
                        window,
                        stretch,
                        archers,
                        is_open,
                        bound,
                        columns,
                    });
                }
            }
        }
    }

    fn play_trials(&mut self) {
        let Self { field, threads, monitor, .. } = *self;
        let kernels: Vec<Mutex<Kernel>> = (0..threads.count()).map(|_| Mutex::default()).collect();
        // A batch should stand on few columns.
        self.trials.sort_by_key(|trial| trial.columns.start);
        let mut bounds: Vec<u32> = self.trials.iter().map(|trial| trial.bound).collect();
        let batches = self.trials.chunks(field.lanes()).zip(bounds.chunks_mut(field.lanes()));
        threads.for_each(batches.collect(), |(trials, bounds)| {
            if !monitor.should_stop() {
                let kernel = &mut lock(&kernels[threads.current()]);
                trial::play(field, kernel, trials, bounds, &|| monitor.should_stop());
                monitor.count_played(trials.len());
            }
        });
        for (trial, bound) in self.trials.drain(..).zip(bounds) {
            self.table.add_weight(trial.window, bound as i32 - trial.bound as i32);
            *self.table.bound(trial.window, trial.stretch).0 = Some(bound);
        }
    }
}

/// The columns after `mark` of `group`, up to the next archer or as far as the group reaches.
fn stretch(field: &Field, group: &[usize], mark: usize) -> Range<usize> {
    let start = if mark == 0 { field.board.reach(group[0]).start } else { group[mark - 1] + 1 };
    start..group.get(mark).map_or_else(|| field.board.reach(group[mark - 1]).end, |next| next + 1)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::testing::some_boards;
    use crate::{Placement, Solver};

    #[test]
    fn every_placement_weighs_its_score_or_more_and_in_the_end_no_more() {
        for (round, board) in some_boards(9, 40, 12, 13).enumerate() {
            let archers = (1 + round % 5).min(board.columns());
            let mut watch = |_| ControlFlow::Continue(());
            let (field, monitor) = (Field::new(&board), Monitor::new(usize::MAX, &mut watch));
            let mut windows = Windows::new(&field, &Threads::ONE, &monitor, archers);
            let scores: Vec<(Placement, usize)> =
                Solver::new().archers(archers).scores(&board).unwrap().collect();
            for width in 0..=archers + 1 {
                windows.table.heaviest(round as i32 % 7);
                for least in 0..=archers * board.rows() {
                    let (listed, is_whole) = windows.table.list(archers, least as i32, usize::MAX);
                    let reaching = scores.iter().filter(|scored| scored.1 >= least);
                    assert!(is_whole && listed.is_sorted());
                    assert!(
                        reaching.clone().all(|(at, _)| listed.binary_search(&at.0).is_ok()),
                        "{board:?}"
                    );
                    assert!(width <= archers || listed.len() == reaching.count(), "{board:?}");
                }
                for (at, _) in &scores {
                    for group in at.0.chunk_by(|a, b| b - a < board.gap()) {
                        (0..=group.len()).for_each(|mark| windows.widen(group, mark));
                    }
                }
                windows.play_trials();
            }
        }
    }
}
