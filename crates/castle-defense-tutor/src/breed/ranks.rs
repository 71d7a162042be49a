//! How good a placement's parts are by themselves. Greedy programs keep only the best parts.

use std::sync::OnceLock;

use castle_defense::Solver;

use super::grid::Grid;

/// The scores are found only if a flaw asks for them.
#[derive(Default)]
pub(super) struct Ranks {
    /// Of lone archers and of pairs: their columns as bits, and how many of their kind score more.
    tables: [OnceLock<Vec<(u16, i32)>>; 2],
}

impl Ranks {
    /// The ranks of the groups of `size` archers, 1 or 2, that are among `archers`.
    pub fn within(&self, grid: &Grid, archers: [i32; 3], size: usize) -> impl Iterator<Item = i32> {
        let table = self.tables[size - 1].get_or_init(|| {
            let board = grid.board();
            let scores: Vec<_> =
                Solver::new().archers(size).scores(&board).expect("they fit").collect();
            let ranked = scores.iter().map(|(group, kills)| {
                let columns = group.columns().iter().map(|column| 1 << column).sum();
                (columns, scores.iter().filter(|(_, other)| other > kills).count() as i32)
            });
            ranked.collect()
        });
        let all: u16 = archers.iter().map(|column| 1 << column).sum();
        table.iter().filter(move |(columns, _)| columns & !all == 0).map(|&(_, rank)| rank)
    }
}
