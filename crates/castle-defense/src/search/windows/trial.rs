//! Playing windows, each with a crowd on either side.

use std::ops::Range;

use super::table::Window;
use crate::kernel::{Batch, Field, Kernel, Part};

/// A window to be played, for the kills in one stretch.
pub(super) struct Trial {
    pub window: Window,
    /// The stretch's number in the window, and its columns.
    pub stretch: u32,
    pub columns: Range<usize>,
    pub archers: Vec<usize>,
    /// Whether there may be more of the group to the left, and to the right.
    pub is_open: [bool; 2],
    /// The bound from the next narrower window.
    pub bound: u32,
}

/// Lowers each of `bounds` to the most that its trial can kill in its stretch.
///
/// Enemies that none of the windows reach count as killed before the game. That keeps the crowd
/// small: only the part that can reach the others takes part.
pub(super) fn play(
    field: &Field,
    kernel: &mut Kernel,
    trials: &[Trial],
    bounds: &mut [u32],
    stop: &dyn Fn() -> bool,
) {
    let board = field.board;
    let ends = |trial: &Trial| (trial.archers[0], trial.archers[trial.archers.len() - 1]);
    let (left, right) =
        trials.iter().map(ends).fold((usize::MAX, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)));
    let present = board.reach(left).start..board.reach(right).end;
    let crowd = board.reach(present.start).start..board.reach(present.end - 1).end;
    let (mut batch, mut lane) = (Batch::new(board.columns()), Vec::new());
    let mut counted = Batch::new(board.columns());
    for trial in trials {
        lane.clear();
        lane.extend(trial.columns.clone());
        counted.push(&lane);
        let (first, last) = ends(trial);
        lane.clone_from(&trial.archers);
        lane.extend((crowd.start..first).filter(|_| trial.is_open[0]));
        lane.extend((last + 1..crowd.end).filter(|_| trial.is_open[1]));
        batch.push(&lane);
    }
    let enemies = field.enemies_in(&present);
    batch.part = Some(Part { present, counted: counted.into() });
    for (lane, score) in kernel.play(field, &batch, 0, stop).iter() {
        let kills = field.enemies_in(&trials[lane].columns) - (enemies - score);
        bounds[lane] = bounds[lane].min(kills as u32);
    }
}
