//! One placement on its own. With one lane there is nothing to share, so the
//! dead are simply struck from the diagonals.

use fearless_simd::{Level, dispatch};

use super::diagonals::Diagonals;
use super::sight::Sight;
use crate::Board;

/// What `archers`, in ascending order, kill. Only the columns in their reach are looked at.
pub(crate) fn score(board: &Board, archers: &[usize]) -> usize {
    let score_group = |group: &[usize]| {
        let columns = board.reach(group[0]).start..board.reach(group[group.len() - 1]).end;
        let archers: Vec<usize> = group.iter().map(|archer| archer - columns.start).collect();
        let board = board.cut(columns);
        dispatch!(Level::new(), _ => play(&board, &archers))
    };
    archers.chunk_by(|&a, &b| board.reach(b).start < board.reach(a).end).map(score_group).sum()
}

/// O(archers × (rows + range) × strips that a ring crosses).
#[inline(always)]
fn play(board: &Board, archers: &[usize]) -> usize {
    let mut game = LoneGame::new(board, Diagonals::new(board), archers.iter().copied());
    let mut kills = 0;
    for turn in 0..board.rows() {
        kills += game.volley(turn);
    }
    kills
}

pub(crate) struct LoneGame {
    diagonals: Diagonals,
    range: usize,
    archers: Vec<Archer>,
}

impl LoneGame {
    /// A game against the enemies in `diagonals`.
    pub fn new(board: &Board, diagonals: Diagonals, archers: impl Iterator<Item = usize>) -> Self {
        let archer = |column| Archer { sight: Sight::new(board, column), ring: 0, target: None };
        Self { diagonals, range: board.useful_range(), archers: archers.map(archer).collect() }
    }

    /// Plays the next turn, whose number is `turn`, and gives its kills.
    #[inline(always)]
    pub fn volley(&mut self, turn: usize) -> usize {
        for archer in &mut self.archers {
            archer.aim(&self.diagonals, turn, self.range);
        }
        let targets = self.archers.iter().filter_map(|archer| archer.target);
        targets.filter(|&(height, column)| self.diagonals.remove(height, column)).count()
    }

    /// The height and column at which each archer last shot.
    pub fn targets(&self) -> impl Iterator<Item = Option<(usize, usize)>> {
        self.archers.iter().map(|archer| archer.target)
    }
}

struct Archer {
    sight: Sight,
    /// The first ring that may still hold an enemy.
    ring: usize,
    /// A height and a column.
    target: Option<(usize, usize)>,
}

impl Archer {
    #[inline(always)]
    fn aim(&mut self, diagonals: &Diagonals, turn: usize, range: usize) {
        let mut target: Option<usize> = None;
        let leftmost = |_, strip: usize, bits: u64| {
            if bits != 0 {
                target.get_or_insert(64 * strip + bits.trailing_zeros() as usize);
            }
            bits != 0
        };
        let unseen = self.sight.scan(diagonals, self.ring.max(turn)..turn + range, turn, leftmost);
        self.ring = unseen - usize::from(target.is_some());
        self.target = target.map(|column| (self.ring - column.abs_diff(self.sight.archer), column));
    }
}
