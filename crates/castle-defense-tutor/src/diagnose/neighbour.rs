//! The board nearest to a counterexample that the program gets right. What differs between the two
//! is what the fault needs.

use castle_defense::{Board, Cell};

use crate::host::Result;
use crate::runner::Runner;
use crate::shrink::with_range;

const MOST_RUNS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Neighbour {
    pub board: Board,
    pub difference: Difference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Without(Cell),
    With(Cell),
    Range(usize),
}

pub async fn nearest_pass(runner: &mut Runner<'_>, failing: &Board) -> Result<Option<Neighbour>> {
    let (rows, columns, range) = (failing.rows(), failing.columns(), failing.range());
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
    let ranges = [range - 1, range + 1].into_iter().filter(|it| Board::JUDGE_RANGES.contains(it));
    // That a program passes an empty board teaches least.
    let differences =
        (failing.enemies().filter(|_| failing.enemy_count() > 1).map(Difference::Without))
            .chain(ranges.map(Difference::Range))
            .chain(cells.filter(|&cell| !failing.has_enemy(cell)).map(Difference::With))
            .chain(failing.enemies().map(Difference::Without));
    for difference in differences.take(MOST_RUNS) {
        let board = match difference {
            Difference::Range(range) => with_range(failing, range),
            Difference::With(flipped) | Difference::Without(flipped) => {
                Board::from_fn(rows, columns, range, |cell| {
                    failing.has_enemy(cell) != (cell == flipped)
                })
                .expect("a board's own size")
            }
        };
        runner.search([board.clone()], |_| false).await?;
        if runner.known(&board).is_some_and(|run| !run.fails())
            && !runner.cold(&board).await?.fails()
        {
            return Ok(Some(Neighbour { board, difference }));
        }
    }
    Ok(None)
}
