//! Upper bounds on a placement, built one archer at a time from the left.
//!
//! Two facts bound any set of archers: each kills at most its solo score, and together they kill at
//! most the enemies in their reach. So cut a placement into runs of neighbours, bound each run by
//! either fact, and add; the best cut gives the bound. (Adding the runs' *true* scores would be
//! wrong: company can help an archer as well as hinder it.)
//!
//! The best cut needs only two numbers of state. An archer takes what it can from the enemies that
//! are new to it plus those left *spare* by the archers before it:
//!
//! ```text
//!   archer      solo   in reach   new     takes               spare
//!   first         8       10       10     8                     2
//!   second        9       10        3     min(9, 2 + 3) = 5     0
//! ```

use crate::Board;

/// The bound where no placement exists. Adding real scores to it leaves it negative.
const IMPOSSIBLE: i32 = i32::MIN / 4;

/// The bound on the archers placed so far.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub kills: i32,
    /// The enemies that are not on offer to a next archer: those left of the right end of the last
    /// one's reach, less the spare ones.
    used: i32,
}

#[derive(Clone, Copy)]
struct Column {
    solo: i32,
    in_reach: i32,
    /// Enemies left of the right end of its reach.
    passed: i32,
}

/// Bounds on what a number of further archers add, right of one in a given column.
#[derive(Clone, Copy)]
struct Rest {
    /// With nothing spare.
    none_spare: i32,
    /// With the most that this archer can leave spare, which is its reach less its solo score.
    most_spare: i32,
    /// What that many archers score on their own, from this column on.
    alone: i32,
}

pub(super) struct Bounds {
    columns: Vec<Column>,
    /// Indexed by further archers, then column.
    rests: Vec<Vec<Rest>>,
}

impl Bounds {
    /// O(archers × columns × log columns), as a rule.
    pub fn new(board: &Board, solo: &[usize], archers: usize) -> Self {
        let left_of = board.enemies_left_of();
        let archer = |(column, &solo): (usize, &usize)| {
            let reach = board.reach(column);
            let (passed, in_reach) =
                (left_of[reach.end] as i32, (left_of[reach.end] - left_of[reach.start]) as i32);
            Column { solo: in_reach.min(solo as i32), in_reach, passed }
        };
        let columns: Vec<Column> = solo.iter().enumerate().map(archer).collect();
        let mut rests = vec![vec![Rest { none_spare: 0, most_spare: 0, alone: 0 }; columns.len()]];
        for fewer in 0..archers {
            rests.push(one_more(&columns, &rests[fewer]));
        }
        Self { columns, rests }
    }

    /// An archer that shares no enemy with those before it, who have killed `kills`.
    pub fn start(&self, kills: usize, column: usize) -> Partial {
        let Column { solo, in_reach, passed } = self.columns[column];
        Partial { kills: kills as i32 + solo, used: passed - (in_reach - solo) }
    }

    /// Adds an archer in `column`, right of the others.
    #[inline]
    pub fn extend(&self, partial: Partial, column: usize) -> Partial {
        let archer = self.columns[column];
        let on_offer = (archer.passed - partial.used).min(archer.in_reach);
        let taken = on_offer.min(archer.solo);
        Partial { kills: partial.kills + taken, used: archer.passed - (on_offer - taken) }
    }

    /// The bound with a last archer in `column`, which is the kills of [`Self::extend`]. It has fewer
    /// steps, and the compiler can turn it into vector instructions.
    #[inline]
    pub fn finished(&self, column: usize) -> impl Fn(Partial) -> i32 {
        let Column { solo, passed, .. } = self.columns[column];
        move |partial| partial.kills + solo.min(passed - partial.used)
    }

    /// Bounds every way to add `more` archers right of `last`; negative if there is none.
    ///
    /// More spare never lowers a bound, so `most_spare` holds; one more spare enemy raises it by at most
    /// one, so `spare + none_spare` holds.
    #[inline]
    pub fn completed(&self, partial: Partial, last: usize, more: usize) -> i32 {
        let rest = self.rests[more][last];
        let spare = self.columns[last].passed - partial.used;
        partial.kills + rest.most_spare.min(spare + rest.none_spare)
    }

    /// Bounds `archers` on their own in columns `from..`; negative if they do not fit.
    #[inline]
    pub fn alone(&self, archers: usize, from: usize) -> i32 {
        match self.rests[archers].get(from) {
            Some(rest) => rest.alone,
            None if archers == 0 => 0,
            None => IMPOSSIBLE,
        }
    }

    /// A placement that the bounds think well of.
    pub fn favourite(&self) -> Vec<usize> {
        let mut chosen: Vec<(usize, Partial)> = Vec::new();
        for more in (0..self.rests.len() - 1).rev() {
            let last = chosen.last().copied();
            let options =
                (last.map_or(0, |last| last.0 + 1)..self.columns.len() - more).map(|column| {
                    let extended = last.map(|(_, partial)| self.extend(partial, column));
                    (column, extended.unwrap_or_else(|| self.start(0, column)))
                });
            chosen.extend(
                options.max_by_key(|&(column, partial)| self.completed(partial, column, more)),
            );
        }
        chosen.into_iter().map(|(column, _)| column).collect()
    }
}

/// The rests for one archer more than `fewer`.
///
/// With `x` enemies on offer, the next archer and those after it add at most `min(cap, x + none_spare)`,
/// by the argument of [`Bounds::completed`]. `x` is a term of the last archer plus a term of the
/// next, so a sweep from the right need only keep the next archers that no other beats in both.
fn one_more(columns: &[Column], fewer: &[Rest]) -> Vec<Rest> {
    let none = Rest { none_spare: IMPOSSIBLE, most_spare: IMPOSSIBLE, alone: IMPOSSIBLE };
    let mut rests = vec![none; columns.len()];
    let mut front = Front::default();
    let mut alone = IMPOSSIBLE;
    for ((archer, after), rest) in columns.iter().zip(fewer).zip(&mut rests).rev() {
        rest.none_spare = front.best(-archer.passed);
        rest.most_spare = front.best(archer.in_reach - archer.solo - archer.passed);
        if after.none_spare >= 0 {
            let cap = (archer.solo + after.most_spare).min(archer.in_reach + after.none_spare);
            front.insert(cap, archer.passed + after.none_spare);
            alone = alone.max(cap);
        }
        rest.alone = alone;
    }
    rests
}

/// Pairs `(cap, base)` with `cap` rising and `base` falling.
#[derive(Default)]
struct Front(Vec<(i32, i32)>);

impl Front {
    fn insert(&mut self, cap: i32, base: i32) {
        let end = self.0.partition_point(|pair| pair.0 < cap);
        if self.0.get(end).is_none_or(|pair| pair.1 < base) {
            let start = self.0[..end].partition_point(|pair| pair.1 > base);
            let end = end + usize::from(self.0.get(end).is_some_and(|pair| pair.0 == cap));
            self.0.splice(start..end, [(cap, base)]);
        }
    }

    /// The largest `min(cap, base + shift)`, which lies where the two cross.
    fn best(&self, shift: i32) -> i32 {
        let cross = self.0.partition_point(|&(cap, base)| cap < base + shift);
        let near = self.0[cross.saturating_sub(1)..].iter().take(2);
        near.map(|&(cap, base)| cap.min(base + shift)).max().unwrap_or(IMPOSSIBLE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Placement;
    use crate::search::matching_bound;
    use crate::testing::{literal, some_boards};

    #[test]
    fn no_bound_is_below_a_true_score() {
        for (round, board) in some_boards(6, 400, 10, 11).enumerate() {
            let (columns, archers) = (board.columns(), (1 + round % 6).min(board.columns()));
            let solo: Vec<usize> =
                (0..columns).map(|column| literal(&board, &Placement(vec![column]))).collect();
            let bounds = Bounds::new(&board, &solo, archers);
            assert_eq!(Placement::new(&board, bounds.favourite()).unwrap().0.len(), archers);
            for placement in Placement::all(columns, archers) {
                let (at, kills) = (placement.columns(), literal(&board, &placement) as i32);
                let context = format!("{at:?} on {board:?}");
                assert!(matching_bound(&board, archers) as i32 >= kills, "{context}");
                assert!(bounds.alone(archers, at[0]) >= kills, "{context}");
                let mut partial = bounds.start(0, at[0]);
                for (i, &column) in at.iter().enumerate() {
                    if i > 0 {
                        partial = bounds.extend(partial, column);
                    }
                    assert!(
                        bounds.completed(partial, column, archers - 1 - i) >= kills,
                        "{context}"
                    );
                }
                assert!(partial.kills as usize <= at.iter().map(|&column| solo[column]).sum());
            }
        }
    }
}
