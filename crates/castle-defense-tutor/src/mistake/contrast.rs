//! Where a mistaken game parts from the right one.

use castle_defense::{Board, Game, Placement, Solver, Turn};

use super::Theory;
use super::play::Simulation;
use crate::replay::{Contrast, Parting};

impl Theory {
    /// Both games for the placement that decides the wrong answer; `None` if nothing goes wrong on
    /// this board.
    pub fn contrast(&self, board: &Board) -> Option<Contrast> {
        let best = Solver::new().solve(board).ok()?;
        let mut simulation = Simulation::new(board, self.rules());
        let theirs = self.answer(board);
        let games = simulation.placements().into_iter().map(|archers| {
            let mut turns = Vec::new();
            (simulation.play(archers, Some(&mut turns)), archers.to_vec(), turns)
        });
        let mut games = games.collect::<Vec<_>>().into_iter();
        // Too high comes from their best placement, too low from the true best, and a crash from
        // one that is off the board.
        let (_, archers, mut mistaken) = match theirs.cmp(&best.kills) {
            std::cmp::Ordering::Greater => games.find(|game| game.0 == theirs)?,
            std::cmp::Ordering::Equal => games.find(|game| game.1[2] >= board.columns())?,
            std::cmp::Ordering::Less => {
                let archers = best.placement.columns().to_vec();
                games.find(|game| game.1 == archers).unwrap_or((0, archers, Vec::new()))
            }
        };

        let is_idle = |turn: &mut Turn| {
            turn.enemies.is_empty() && turn.shots.iter().all(|shot| shot.target.is_none())
        };
        while mistaken.len() > 1 && mistaken.pop_if(is_idle).is_some() {}
        let Ok(placement) = Placement::new(board, archers.clone()) else {
            return Some(Contrast {
                archers,
                right: Vec::new(),
                mistaken,
                parting: Parting::OffBoard,
            });
        };
        let right: Vec<Turn> = Game::new(board, &placement).collect();
        let parting = match mistaken.is_empty() {
            true => Parting::NeverTried,
            false => Parting::Turn(
                right.iter().zip(&mistaken).take_while(|(a, b)| look_alike(a, b)).count(),
            ),
        };
        Some(Contrast { archers, right, mistaken, parting })
    }
}

pub(super) fn look_alike(a: &Turn, b: &Turn) -> bool {
    let shots =
        |turn: &Turn| turn.shots.iter().map(|shot| (shot.archer, shot.target)).collect::<Vec<_>>();
    a.enemies == b.enemies && a.score == b.score && shots(a) == shots(b)
}
