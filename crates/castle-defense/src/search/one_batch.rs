//! The search when every placement fits in one batch, as on the judge's boards. Playing them all
//! then costs less than working out which to skip.

use std::cell::RefCell;

use super::counting_bound;
use crate::kernel::{Batch, Field, Kernel};
use crate::{Board, Placement, Solution, Solver};

/// Keeps a game to microseconds, so that it needs no way to stop.
const MAX_CELLS: usize = 4096;

/// A stream of boards mostly repeats a few widths.
const MAX_LAYOUTS: usize = 32;

/// The batches for one width of wall and number of archers.
struct Layout {
    key: (usize, usize),
    guess: Batch,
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
        let mut played = 0;
        let mut play = |batch: &Batch, goal| {
            played += batch.len() as u64;
            let (lane, kills) = kernel.play(&field, batch, goal, &|| false).best()?;
            Some((Placement(batch.archers(lane)), kills))
        };
        // On crowded boards and on nearly empty ones, evenly spread archers often reach the bound.
        let bound = counting_bound(board, solver.archers);
        let guess = play(&layout.guess, 0).expect("every lane reaches a goal of 0");
        let goal = guess.1 + usize::from(!solver.settle_ties);
        let (placement, kills) =
            if goal > bound { guess } else { play(&layout.all, goal).unwrap_or(guess) };
        Solution { kills, placement, upper_bound: kills, played, stopped: false }
    })
}

fn layout(layouts: &mut Vec<Layout>, columns: usize, archers: usize) -> &Layout {
    let key = (columns, archers);
    let index = layouts.iter().position(|layout| layout.key == key).unwrap_or_else(|| {
        let (mut guess, mut all) = (Batch::new(columns), Batch::new(columns));
        guess.push(Placement::spread(columns, archers).columns());
        for placement in Placement::all(columns, archers) {
            all.push(placement.columns());
        }
        layouts.truncate(MAX_LAYOUTS - 1);
        layouts.insert(0, Layout { key, guess, all });
        0
    });
    &layouts[index]
}
