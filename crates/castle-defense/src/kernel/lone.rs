//! One placement on its own, for a first guess. With one lane there is nothing to share, so the
//! dead are simply struck from a copy of the diagonals.

use super::Field;
use super::diagonals::Diagonals;
use super::sight::Sight;

impl Field<'_> {
    /// What `archers` kill. O(archers × (rows + range) × strips that a ring crosses).
    #[inline(always)]
    pub(super) fn play_alone(&self, archers: &[usize]) -> usize {
        let mut diagonals = self.diagonals.clone();
        let archer = |&column| Archer { sight: Sight::new(self, column), ring: 0, target: None };
        let mut archers: Vec<Archer> = archers.iter().map(archer).collect();
        let mut kills = 0;
        for turn in 0..self.board.rows() {
            for archer in &mut archers {
                archer.aim(&diagonals, turn, self.range);
            }
            for Archer { sight, ring, target } in &archers {
                if let Some(column) = *target {
                    kills +=
                        usize::from(diagonals.remove(ring - column.abs_diff(sight.archer), column));
                }
            }
        }
        kills
    }
}

struct Archer {
    sight: Sight,
    /// The first ring that may still hold an enemy.
    ring: usize,
    /// A column of that ring.
    target: Option<usize>,
}

impl Archer {
    #[inline(always)]
    fn aim(&mut self, diagonals: &Diagonals, turn: usize, range: usize) {
        let mut target = None;
        let leftmost = |_, strip: usize, bits: u64| {
            if bits != 0 {
                target.get_or_insert(64 * strip + bits.trailing_zeros() as usize);
            }
            bits != 0
        };
        let unseen = self.sight.scan(diagonals, self.ring.max(turn)..turn + range, turn, leftmost);
        (self.ring, self.target) = (unseen - usize::from(target.is_some()), target);
    }
}
