//! The choice among the three methods that can rule out every other placement.
//!
//! The [sweep](Sweep) finishes most boards at once, and any board in the end. The other two are
//! quick where it is hopeless, and the other way round. No rule tells these cases apart in advance,
//! so the sweep gets a short try, then each of the others that suits the board, then the sweep again.

use super::Aim;
use super::bounds::Bounds;
use super::prefix::PrefixSearch;
use super::sweep::Sweep;
use super::threads::Threads;
use super::windows::Windows;
use crate::Placement;
use crate::kernel::Field;
use crate::monitor::Monitor;

/// The sweep's first try is about a tenth of a second's work.
const FIRST_SWEEP: i64 = 100_000_000;
/// The prefix search gives up after a few seconds' work.
const MAX_PREFIX_WORK: u64 = 200_000_000;

pub(super) struct Exhaust<'a, 'm> {
    pub field: &'a Field<'a>,
    pub bounds: &'a Bounds,
    pub threads: &'a Threads,
    pub monitor: &'a Monitor<'m>,
    pub archers: usize,
    /// What they learn about the kills serves for the ties too.
    pub windows: Option<Windows<'a, 'm>>,
}

impl Exhaust<'_, '_> {
    /// Offers the monitor the best placement that meets the aim, unless it is stopped.
    pub fn run(&mut self, aim: Aim) {
        // Three archers are too few to share out between a prefix and the rest.
        let is_done = self.archers > 3
            && (self.sweep(aim, FIRST_SWEEP)
                || self.search_prefixes(aim)
                || self.widen_windows(aim));
        if !is_done {
            self.sweep(aim, i64::MAX);
        }
    }

    fn sweep(&self, aim: Aim, budget: i64) -> bool {
        let Self { field, bounds, threads, monitor, archers, .. } = *self;
        Sweep { field, bounds, threads, monitor, archers, aim, budget: budget.into() }.run()
    }

    fn search_prefixes(&self, aim: Aim) -> bool {
        let Self { field: &Field { board, .. }, bounds, monitor, archers, .. } = *self;
        let arrows_to_waste = bounds.alone(archers, 0) - aim.goal(monitor);
        // It may take a small share of the time that playing every placement would.
        let turns = Placement::count(board, archers).saturating_mul(board.rows() as u64 + 8);
        let budget = (turns / 500).min(MAX_PREFIX_WORK);
        !monitor.is_stopped()
            && arrows_to_waste <= 2 * archers as i32
            && PrefixSearch::new(board, bounds, monitor, aim, budget).run(archers)
    }

    fn widen_windows(&mut self, aim: Aim) -> bool {
        let Self { field, threads, monitor, archers, .. } = *self;
        let new = || Windows::new(field, threads, monitor, archers);
        !monitor.is_stopped()
            && Windows::suit(field.board, archers)
            && self.windows.get_or_insert_with(new).run(aim)
    }
}
