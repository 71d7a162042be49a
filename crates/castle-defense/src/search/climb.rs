//! A good placement to start from: the better it is, the more the bounds prune.

use crate::kernel::{Batch, Field, Kernel};
use crate::monitor::Monitor;

const STEPS: [usize; 6] = [1, 2, 3, 5, 8, 13];

/// Moves one archer of the best placement at a time, for as long as that helps.
pub(super) fn climb(field: &Field, monitor: &Monitor) {
    let kernel = &mut Kernel::default();
    while !monitor.is_proved() && !monitor.should_stop() {
        let best = monitor.best();
        let mut neighbours = Vec::new();
        for (archer, &column) in best.columns.iter().enumerate() {
            for to in STEPS.iter().flat_map(|&step| [column.wrapping_sub(step), column + step]) {
                if to < field.board.columns() && !best.columns.contains(&to) {
                    let mut moved = best.columns.clone();
                    moved[archer] = to;
                    neighbours.push(moved);
                }
            }
        }
        try_placements(field, kernel, monitor, &neighbours);
        if monitor.kills() == best.kills {
            return;
        }
    }
}

/// Offers the best of `placements` to the monitor.
pub(super) fn try_placements(
    field: &Field,
    kernel: &mut Kernel,
    monitor: &Monitor,
    placements: &[Vec<usize>],
) {
    let mut batch = Batch::new(field.board.columns());
    for placements in placements.chunks(field.lanes()) {
        if monitor.should_stop() {
            return;
        }
        batch.clear();
        for placement in placements {
            batch.push(placement);
        }
        let scores = kernel.play(field, &batch, monitor.kills(), &|| monitor.should_stop());
        if let Some((lane, kills)) = scores.best() {
            monitor.offer(kills, &batch.archers(lane));
        }
        monitor.count_played(batch.len());
    }
}
