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

mod stage;
mod threshold;
mod tile;

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use super::Aim;
use super::bounds::Bounds;
use super::openings::Openings;
use super::threads::Threads;
use crate::kernel::Field;
use crate::monitor::{Monitor, lock};
use stage::{Pending, Stage};

pub(super) struct Sweep<'a, 'm> {
    pub field: &'a Field<'a>,
    pub bounds: &'a Bounds,
    pub threads: &'a Threads,
    pub monitor: &'a Monitor<'m>,
    pub archers: usize,
    pub aim: Aim,
    /// How much more work it may do before it gives up, counted in turns of one placement.
    pub budget: AtomicI64,
}

impl Sweep<'_, '_> {
    /// Offers the monitor the best placement that meets the aim. False if it did not get that far.
    pub fn run(&self) -> bool {
        let new_pending = |_| Mutex::new(Pending::new(self.field.board.columns()));
        let pending: Vec<_> = (0..self.threads.count()).map(new_pending).collect();
        let later: Vec<Mutex<Openings>> = (0..self.archers).map(|_| Mutex::default()).collect();
        *lock(&later[0]) = Openings::start();
        for placed in 0..self.archers {
            let openings = std::mem::take(&mut *lock(&later[placed]));
            if !openings.is_empty() {
                Stage { sweep: self, placed, openings, later: &later, pending: &pending }.run();
            }
        }
        self.is_proved() || !self.has_given_up()
    }

    fn is_proved(&self) -> bool {
        self.aim == Aim::MoreKills && self.monitor.is_proved()
    }

    fn has_given_up(&self) -> bool {
        self.budget.load(Relaxed) < 0 || self.monitor.is_stopped()
    }

    fn spend(&self, turns: usize) {
        self.budget.fetch_sub(turns as i64, Relaxed);
    }

    fn goal(&self) -> i32 {
        self.aim.goal(self.monitor)
    }

    fn is_over(&self) -> bool {
        self.is_proved() || self.monitor.should_stop() || self.has_given_up()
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
