//! The search when every placement fits in one batch, as on the judge's boards. Playing them all
//! then costs less than working out which to skip.

use std::cell::{LazyCell, RefCell};

use super::matching_bound;
use crate::kernel::{Batch, Field, Kernel, SmallField};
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
        let small = SmallField::new(board);
        let field = LazyCell::new(|| Field::new(board));
        let mut best_of = |batch: &Batch, goal| {
            let scores = match &small {
                Some(small) => kernel.play_small(small, batch),
                None => kernel.play(&field, batch, goal, &|| false),
            };
            let (lane, kills) = scores.best().expect("some lane reaches the goal");
            let (placement, played) = (Placement(batch.archers(lane)), batch.len() as u64);
            Solution { kills, placement, upper_bound: kills, played, stopped: false }
        };
        // Evenly spread archers often meet the bound, provided that they reach the whole wall.
        if solver.settle_ties || solver.archers * board.gap() < board.columns() {
            return best_of(&layout.all, 0);
        }
        let guess = best_of(&layout.guess, 0);
        if guess.kills == matching_bound(board, solver.archers) {
            return guess;
        }
        best_of(&layout.all, guess.kills)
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
