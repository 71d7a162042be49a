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

#[cfg(test)]
mod tests {
    use super::super::table::Table;
    use super::*;
    use crate::generate::Generator;
    use crate::{Game, Placement};

    /// A trial on its own has the smallest crowd, and leaves out the most enemies.
    #[test]
    fn no_placement_kills_more_in_a_stretch_than_its_window_allows() {
        let (mut random, mut kernel, mut lowered) = (Generator::new(1), Kernel::default(), 0);
        for _ in 0..200 {
            let range = random.pick(2..=5);
            let board = random.board(40, 90, range, 0.3).unwrap();
            let step = |&column: &usize| Some(column + random.pick(1..=board.gap() - 1));
            let at: Vec<usize> = std::iter::successors(Some(0), step).take(12).collect();
            let (first, last) = (random.pick(0..=5), random.pick(6..=11));
            let columns = at[5] + 1..at[6] + 1;
            let killed = Game::new(&board, &Placement(at.clone())).flat_map(|turn| turn.killed);
            let kills = killed.filter(|cell| columns.contains(&cell.column)).count() as u32;

            let field = Field::new(&board);
            let enemies = field.enemies_in(&columns) as u32;
            let window = Table::new(90, board.gap()).window(&at, first + 1, last + 1);
            let (archers, is_open) = (at[first..=last].to_vec(), [first > 0, last < 11]);
            let trial = Trial { window, stretch: 0, columns, archers, is_open, bound: enemies };
            let mut bound = [enemies];
            play(&field, &mut kernel, &[trial], &mut bound, &|| false);
            assert!(bound[0] >= kills, "{first} to {last} of {at:?} on {board:?}");
            lowered += usize::from(bound[0] < enemies);
        }
        assert!(lowered > 50, "{lowered}");
    }
}
