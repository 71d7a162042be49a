//! The search when every placement fits in one batch, as on the judge's boards. Playing them all
//! then costs less than working out which to skip.

use std::cell::RefCell;

use super::matching_bound;
use crate::kernel::{Batch, Field, Kernel};
use crate::{Board, Placement, Solution, Solver};

/// Keeps a game to microseconds, so that it needs no way to stop.
const MAX_CELLS: usize = 4096;

/// A stream of boards mostly repeats a few widths.
const MAX_LAYOUTS: usize = 32;

/// The batches for one width of wall and number of archers.
struct Layout {
    key: (usize, usize),
    guess: Placement,
    all: Batch,
}

thread_local! {
    static KEPT: RefCell<(Kernel, Vec<Layout>)> = RefCell::default();
}

pub(crate) fn fits_one_batch(board: &Board, archers: usize) -> bool {
    board.rows() * board.columns() <= MAX_CELLS
        && Placement::count(board, archers) <= Batch::MAX_LANES as u64
}

pub(crate) fn one_batch(board: &Board, solver: &Solver) -> Solution {
    KEPT.with_borrow_mut(|(kernel, layouts)| {
        let layout = layout(layouts, board.columns(), solver.archers);
        let field = Field::new(board);
        // On crowded boards and on nearly empty ones, evenly spread archers often reach the bound.
        let guess = kernel.score(&field, layout.guess.columns());
        let goal = guess + usize::from(!solver.settle_ties);
        let (mut best, mut played) = (None, 1);
        if goal <= matching_bound(&field, solver.archers) {
            best = kernel.play(&field, &layout.all, goal, &|| false).best();
            played = layout.all.len() as u64;
        }
        let (placement, kills) = match best {
            Some((lane, kills)) => (Placement(layout.all.archers(lane)), kills),
            None => (layout.guess.clone(), guess),
        };
        Solution { kills, placement, upper_bound: kills, played, stopped: false }
    })
}

fn layout(layouts: &mut Vec<Layout>, columns: usize, archers: usize) -> &Layout {
    let key = (columns, archers);
    let index = layouts.iter().position(|layout| layout.key == key).unwrap_or_else(|| {
        let (guess, mut all) = (Placement::spread(columns, archers), Batch::new(columns));
        for placement in Placement::all(columns, archers) {
            all.push(placement.columns());
        }
        layouts.truncate(MAX_LAYOUTS - 1);
        layouts.insert(0, Layout { key, guess, all });
        0
    });
    &layouts[index]
}
