//! The wrong step, drawn once: by the rules, and as the program made it.

use castle_defense::Cell;

use crate::follow::record::Cells;
use crate::follow::step::{Played, WrongStep};
use crate::render::blocks::{Grid, GridCell};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn grids(words: &Words, played: &Played) -> Option<Vec<Grid>> {
    let (board, enemies, killed) =
        (&played.board, Cells::of(&played.right.enemies), Cells::of(&played.right.killed));
    let grid = |title, cells: Cells, marked: Cells| {
        let cell = |cell| GridCell {
            text: Safe::new(u8::from(cells.has(cell))),
            is_marked: marked.has(cell),
        };
        let row = |row| (0..board.columns()).map(|column| cell(Cell { row, column })).collect();
        Grid {
            title,
            rows: (0..board.rows()).map(row).collect(),
            archers: played.archers.map(|it| it as usize).into(),
        }
    };
    let differing = |title, right: Cells, theirs: Cells| {
        let yours = say!(words, "grid-yours", variable = Safe::new(&played.variable));
        (right != theirs).then(|| {
            vec![
                grid(title, right, Cells::default()),
                grid(yours, theirs, (right - theirs) | (theirs - right)),
            ]
        })
    };
    let right_hits = || grid(say!(words, "grid-right-hits"), enemies, killed);
    match played.wrong {
        WrongStep::Start { seen } => differing(say!(words, "grid-input"), enemies, seen),
        WrongStep::Move { seen } => differing(
            say!(words, "grid-moved"),
            (enemies - killed).moved_down(1).above(board.rows()),
            seen,
        ),
        WrongStep::Volley { victims } if victims.above(board.rows()) != killed => {
            Some(vec![right_hits(), grid(say!(words, "grid-your-hits"), enemies, victims)])
        }
        WrongStep::Volley { .. } | WrongStep::Score { .. } | WrongStep::EndsEarly => {
            (!enemies.is_empty()).then(|| vec![right_hits()])
        }
        _ => None,
    }
}
