//! The rules, played literally. Everything faster is tested against this file.

use crate::{Board, Cell, Placement};

/// One archer's shot. Cells are where the enemies stand in that turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// The archer's column.
    pub archer: usize,
    /// Whom it shoots, if anyone is in range.
    pub target: Option<Cell>,
    /// How far away the target is; 0 if there is none.
    pub distance: usize,
    /// The enemies that were as near as the target and were passed over, left to right.
    pub tied: Vec<Cell>,
}

/// What happens in one turn. Cells are where the enemies stand when the archers aim.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The enemies on the board, in reading order.
    pub enemies: Vec<Cell>,
    /// One shot an archer, left to right.
    pub shots: Vec<Shot>,
    /// The enemies that die, each once, in reading order.
    pub killed: Vec<Cell>,
    /// The survivors that step onto the wall.
    pub escaped: Vec<Cell>,
    /// The kills so far, this turn's included.
    pub score: usize,
}

/// One placement's game: an iterator over its turns, which ends when no enemy is left.
///
/// A turn takes time in proportion to archers × enemies. For scores alone, use
/// [`Solver`](crate::Solver).
///
/// ```
/// use castle_defense::{Board, Cell, Game, Placement};
///
/// let board: Board = "1 3 2\n1 0 1".parse()?;
/// let turn = Game::new(&board, &Placement::new(&board, [1])?).next().unwrap();
/// assert_eq!(turn.shots[0].target, Some(Cell { row: 0, column: 0 }));
/// assert_eq!(turn.shots[0].tied, turn.escaped);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    wall: usize,
    range: usize,
    archers: Vec<usize>,
    enemies: Vec<Cell>,
    score: usize,
}

impl Game {
    /// The game before its first turn.
    pub fn new(board: &Board, placement: &Placement) -> Self {
        Self {
            wall: board.rows(),
            range: board.range(),
            archers: placement.columns().to_vec(),
            enemies: board.enemies().collect(),
            score: 0,
        }
    }

    fn aim(&self, archer: usize) -> Shot {
        let distance = |enemy: &Cell| self.wall - enemy.row + enemy.column.abs_diff(archer);
        let Some(least) = self.enemies.iter().map(distance).filter(|&d| d <= self.range).min()
        else {
            return Shot { archer, ..Shot::default() };
        };
        let mut nearest: Vec<Cell> =
            self.enemies.iter().copied().filter(|enemy| distance(enemy) == least).collect();
        nearest.sort_by_key(|enemy| enemy.column);
        Shot { archer, target: Some(nearest.remove(0)), distance: least, tied: nearest }
    }
}

impl Iterator for Game {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.enemies.is_empty() {
            return None;
        }
        let shots: Vec<Shot> = self.archers.iter().map(|&archer| self.aim(archer)).collect();
        let enemies = std::mem::take(&mut self.enemies);
        let (mut killed, mut escaped) = (Vec::new(), Vec::new());
        for &enemy in &enemies {
            if shots.iter().any(|shot| shot.target == Some(enemy)) {
                killed.push(enemy);
            } else if enemy.row + 1 == self.wall {
                escaped.push(enemy);
            } else {
                self.enemies.push(Cell { row: enemy.row + 1, ..enemy });
            }
        }
        self.score += killed.len();
        Some(Turn { enemies, shots, killed, escaped, score: self.score })
    }
}
