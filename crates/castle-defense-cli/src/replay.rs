//! A game that has been played, ready to be drawn.

use castle_defense::{Board, Game, Placement, Solver, Turn};

/// The most rows and columns that are drawn. The frames grow as rows² × columns.
pub const MAX_SIDE: usize = 64;
/// The most placements that are scored for a chart.
pub const MAX_CHARTED: u64 = 1_000_000;

pub struct Replay {
    pub board: Board,
    pub placement: Placement,
    pub turns: Vec<Turn>,
}

/// The placements that reach one score.
pub struct Tier {
    pub kills: usize,
    pub placements: usize,
    /// The lexicographically first of them.
    pub first: Placement,
}

impl Replay {
    pub fn new(board: Board, placement: Placement) -> Self {
        Self { turns: Game::new(&board, &placement).collect(), board, placement }
    }

    pub fn kills(&self) -> usize {
        self.turns.last().map_or(0, |turn| turn.score)
    }

    /// How all the placements score, best first; `None` if they are too many.
    pub fn tiers(&self) -> Option<Vec<Tier>> {
        let archers = self.placement.columns().len();
        if Placement::count(&self.board, archers) > MAX_CHARTED {
            return None;
        }
        let mut tiers = std::collections::BTreeMap::new();
        for (first, kills) in Solver::new().archers(archers).scores(&self.board).ok()? {
            tiers.entry(kills).or_insert(Tier { kills, placements: 0, first }).placements += 1;
        }
        Some(tiers.into_values().rev().collect())
    }
}
