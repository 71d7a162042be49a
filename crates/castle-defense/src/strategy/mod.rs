//! The list of strategies, and the loop over placements that the textbook methods share.

mod bfs;
mod distance_table;
mod sorted_lists;

use crate::monitor::Monitor;
use crate::{Board, Placement};

/// How to find the answer. Every strategy gives the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The tuned path: bounds, and hundreds of placements played at once.
    #[default]
    Auto,
    /// Distances are computed once; the archers advance, and the turn number is subtracted.
    DistanceTable,
    /// Each archer keeps the enemies sorted by distance, then column.
    SortedLists,
    /// Each archer searches outward: left, up, right.
    Bfs,
}

/// A textbook method: the kills of each turn of one placement's game.
pub(crate) type Method = for<'a> fn(&'a Board, &'a [usize]) -> Box<dyn Iterator<Item = usize> + 'a>;

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::Auto, Self::DistanceTable, Self::SortedLists, Self::Bfs];

    /// The most cells for any strategy but [`Auto`](Self::Auto): they keep lists per archer.
    pub const MAX_TEXTBOOK_CELLS: usize = 1_000_000;

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::DistanceTable => "distance-table",
            Self::SortedLists => "sorted-lists",
            Self::Bfs => "bfs",
        }
    }

    pub(crate) fn textbook(self) -> Option<Method> {
        match self {
            Self::Auto => None,
            Self::DistanceTable => Some(|board, at| Box::new(distance_table::play(board, at))),
            Self::SortedLists => Some(|board, at| Box::new(sorted_lists::play(board, at))),
            Self::Bfs => Some(|board, at| Box::new(bfs::play(board, at))),
        }
    }
}

/// Plays every placement in lexicographic order, until one meets the bound or the monitor stops it.
pub(crate) fn try_all(method: Method, board: &Board, archers: usize, monitor: &Monitor) {
    for placement in Placement::all(board.columns(), archers) {
        let mut kills = 0;
        for (turn, killed) in method(board, placement.columns()).enumerate() {
            // Reading the clock every turn would slow the baselines on small boards.
            if (turn == 0 || board.rows() * board.columns() > 1000) && monitor.should_stop() {
                return;
            }
            kills += killed;
        }
        monitor.count_played(1);
        monitor.offer(kills, placement.columns());
        // The first placement to meet the bound is the first of the best.
        if monitor.is_proved() {
            return;
        }
    }
    monitor.prove();
}
