//! One placement on its own, for a first guess. With one lane there is nothing to share, so the
//! dead are simply struck from a copy of the diagonals.

use super::Field;
use super::diagonals::{Diagonals, View};

impl Field<'_> {
    /// What `archers` kill. O(archers × (rows + range) × strips in reach).
    #[inline(always)]
    pub(super) fn play_alone(&self, archers: &[usize]) -> usize {
        let mut diagonals = self.diagonals.clone();
        let mut archers: Vec<Archer> =
            archers.iter().map(|&column| Archer::new(self, column)).collect();
        let mut kills = 0;
        for turn in 0..self.board.rows() {
            for archer in &mut archers {
                archer.aim(&diagonals, turn, self.range);
            }
            for archer in &archers {
                if let Some(column) = archer.target {
                    let height = archer.ring - column.abs_diff(archer.column);
                    kills += usize::from(diagonals.remove(height, column));
                }
            }
        }
        kills
    }
}

struct Archer {
    column: usize,
    views: Vec<View>,
    /// The first ring that may still hold an enemy.
    ring: usize,
    /// A column of that ring.
    target: Option<usize>,
}

impl Archer {
    #[inline(always)]
    fn new(field: &Field, column: usize) -> Self {
        let mut views = Vec::new();
        field.views(column, &mut views);
        Self { column, views, ring: 0, target: None }
    }

    #[inline(always)]
    fn aim(&mut self, diagonals: &Diagonals, turn: usize, range: usize) {
        (self.ring, self.target) = (self.ring.max(turn), None);
        while self.ring < turn + range {
            for view in &self.views {
                let columns = diagonals.arc(view, self.ring, turn);
                if columns != 0 {
                    self.target = Some(view.first_column + columns.trailing_zeros() as usize);
                    return;
                }
            }
            self.ring += 1;
        }
    }
}
