//! The search when every placement fits in one batch, as on the judge's boards. Playing them all
//! then costs less than working out which to skip.

use std::cell::RefCell;

use super::matching_bound;
use crate::kernel::{self, Batch, Field, Kernel, SmallField};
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
    // Boxed, because not every Windows loader aligns a thread-local to 64 bytes.
    static KEPT: RefCell<(Box<Kernel>, Vec<Layout>)> = RefCell::default();
}

pub(crate) fn fits_one_batch(board: &Board, archers: usize) -> bool {
    board.rows() * board.columns() <= MAX_CELLS
        && Placement::count(board, archers) <= Batch::MAX_LANES as u64
}

pub(crate) fn one_batch(board: &Board, solver: &Solver) -> Solution {
    KEPT.with_borrow_mut(|(kernel, layouts)| {
        let layout = layout(layouts, board.columns(), solver.archers);
        let small = SmallField::new(board);
        let solution = |placement, kills, played| Solution {
            kills,
            placement,
            upper_bound: kills,
            played,
            stopped: false,
        };
        let mut goal = 0;
        // Evenly spread archers often meet the bound, provided that they reach the whole wall.
        if !solver.settle_ties && solver.archers * board.gap() >= board.columns() {
            goal = match &small {
                Some(small) => kernel.score_small(small, layout.guess.columns()),
                None => kernel::score(board, layout.guess.columns()),
            };
            if goal == matching_bound(board, solver.archers) {
                return solution(layout.guess.clone(), goal, 1);
            }
        }
        let scores = match &small {
            Some(small) => kernel.play_small(small, &layout.all),
            None => kernel.play(&Field::new(board), &layout.all, goal, &|| false),
        };
        let (lane, kills) = scores.best().expect("the guess reaches the goal");
        solution(Placement(layout.all.archers(lane)), kills, layout.all.len() as u64)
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
