//! One placement on its own, for a first guess. With one lane there is nothing to share, so the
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
    let mut diagonals = Diagonals::new(board);
    let archer = |&column| Archer { sight: Sight::new(board, column), ring: 0, target: None };
    let mut archers: Vec<Archer> = archers.iter().map(archer).collect();
    let mut kills = 0;
    for turn in 0..board.rows() {
        for archer in &mut archers {
            archer.aim(&diagonals, turn, board.useful_range());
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
