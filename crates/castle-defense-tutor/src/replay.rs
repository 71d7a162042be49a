//! Games that have been played, ready to be drawn.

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

    /// The game of the first best placement, on a board within the judge's limits.
    pub fn best(board: Board) -> Self {
        let placement = Solver::new().solve(&board).expect("three archers fit").placement;
        Self::new(board, placement)
    }

    pub fn kills(&self) -> usize {
        self.turns.last().map_or(0, |turn| turn.score)
    }

    /// How all the placements score, best first; nothing if they are too many.
    pub fn tiers(&self) -> Vec<Tier> {
        let archers = self.placement.columns().len();
        if Placement::count(&self.board, archers) > MAX_CHARTED {
            return Vec::new();
        }
        let mut tiers = std::collections::BTreeMap::new();
        for (first, kills) in
            Solver::new().archers(archers).scores(&self.board).into_iter().flatten()
        {
            tiers.entry(kills).or_insert(Tier { kills, placements: 0, first }).placements += 1;
        }
        tiers.into_values().rev().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// In this turn, counted from 0.
    Turn(usize),
    /// The mistaken game never tries the placement, and so has no turns.
    NeverTried,
    /// The placement is off the board, so the right game has no turns.
    OffBoard,
}

/// The right game and a mistaken one, for one placement.
pub struct Contrast {
    pub archers: Vec<usize>,
    pub right: Vec<Turn>,
    pub mistaken: Vec<Turn>,
    pub parting: Parting,
}

/// The right answer for a board within the judge's limits.
pub fn answer(board: &Board) -> usize {
    Solver::new().settle_ties(false).solve(board).expect("three archers fit").kills
}
