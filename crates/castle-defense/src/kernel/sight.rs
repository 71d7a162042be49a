//! What one archer sees of the diagonals.

use super::Field;
use super::diagonals::{Diagonals, View};

#[derive(Default)]
pub(super) struct Sight {
    pub archer: usize,
    rows: usize,
    /// The strips in reach, left to right. Most archers reach only the first.
    first: View,
    others: Vec<View>,
}

impl Sight {
    #[inline(always)]
    pub fn new(field: &Field, archer: usize) -> Self {
        let reach = field.reach(archer);
        let view = |strip| field.diagonals.view(archer, strip, field.range);
        let others = (reach.start / 64 + 1..reach.end.div_ceil(64)).map(view).collect();
        Self { archer, rows: field.board.rows(), first: view(reach.start / 64), others }
    }

    pub fn strips(&self) -> usize {
        1 + self.others.len()
    }

    /// Offers `take` the enemies of `ring` that do not escape before `turn`, a strip at a time from
    /// the left, as its first column and its bits. Says whether `take` ended it by returning true.
    #[inline(always)]
    pub fn find(
        &self,
        diagonals: &Diagonals,
        ring: usize,
        turn: usize,
        mut take: impl FnMut(usize, u64) -> bool,
    ) -> bool {
        if self.others.is_empty() {
            return take(self.first.first_column, diagonals.arc(&self.first, ring, turn));
        }
        // On a wide, low board a far ring is two short pieces, a long way apart.
        let strip = |column: usize| {
            (column.saturating_sub(self.first.first_column) / 64).min(self.others.len())
        };
        let (nearest, farthest) = ((ring + 1).saturating_sub(self.rows), ring - turn);
        let left_end = strip(self.archer.saturating_sub(nearest));
        let (right_start, last) = (strip(self.archer + nearest), strip(self.archer + farthest));
        let mut at = strip(self.archer.saturating_sub(farthest));
        while at <= last {
            let view = if at == 0 { &self.first } else { &self.others[at - 1] };
            if take(view.first_column, diagonals.arc(view, ring, turn)) {
                return true;
            }
            at = if at == left_end { right_start.max(at + 1) } else { at + 1 };
        }
        false
    }
}
