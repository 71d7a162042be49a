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

use crate::kernel::Field;

/// The bound where no placement exists. Adding real scores to it leaves it negative.
const IMPOSSIBLE: i32 = i32::MIN / 4;

/// The bound on the archers placed so far.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub kills: i32,
    /// `kills + spare` bounds them with the last archer's run counted by its reach.
    spare: i32,
}

#[derive(Clone, Copy)]
struct Post {
    solo: i32,
    in_reach: i32,
    /// Enemies left of the right end of its reach.
    passed: i32,
}

/// Bounds on what a number of further archers add, right of one in a given column.
#[derive(Clone, Copy)]
struct Outlook {
    /// With nothing spare.
    lean: i32,
    /// With the most that this archer can leave spare, which is its reach less its solo score.
    rich: i32,
    /// What that many archers score on their own, from this column on.
    fresh: i32,
}

pub(super) struct Bounds {
    posts: Vec<Post>,
    /// Indexed by further archers, then column.
    outlooks: Vec<Vec<Outlook>>,
}

impl Bounds {
    /// O(archers × columns × log columns), as a rule.
    pub fn new(field: &Field, solo: &[usize], archers: usize) -> Self {
        let mut left_of = vec![0; solo.len() + 1];
        field.board.enemies().for_each(|enemy| left_of[enemy.column + 1] += 1);
        for column in 0..solo.len() {
            left_of[column + 1] += left_of[column];
        }
        let post = |(column, &solo): (usize, &usize)| {
            let reach = field.reach(column);
            let (passed, in_reach) =
                (left_of[reach.end], left_of[reach.end] - left_of[reach.start]);
            Post { solo: in_reach.min(solo as i32), in_reach, passed }
        };
        let posts: Vec<Post> = solo.iter().enumerate().map(post).collect();
        let mut outlooks = vec![vec![Outlook { lean: 0, rich: 0, fresh: 0 }; posts.len()]];
        for fewer in 0..archers {
            outlooks.push(one_more(&posts, &outlooks[fewer]));
        }
        Self { posts, outlooks }
    }

    /// An archer that shares no enemy with those before it, who have killed `kills`.
    pub fn start(&self, kills: usize, column: usize) -> Claim {
        let Post { solo, in_reach, .. } = self.posts[column];
        Claim { kills: kills as i32 + solo, spare: in_reach - solo }
    }

    /// Adds an archer in `column`, right of the one in `last`.
    #[inline]
    pub fn extend(&self, claim: Claim, last: usize, column: usize) -> Claim {
        let post = self.posts[column];
        let on_offer = (claim.spare + post.passed - self.posts[last].passed).min(post.in_reach);
        let taken = on_offer.min(post.solo);
        Claim { kills: claim.kills + taken, spare: on_offer - taken }
    }

    /// Bounds every way to add `more` archers right of `last`; negative if there is none.
    ///
    /// More spare never lowers a bound, so `rich` holds; one more spare enemy raises it by at most
    /// one, so `spare + lean` holds.
    #[inline]
    pub fn completed(&self, claim: Claim, last: usize, more: usize) -> i32 {
        let outlook = self.outlooks[more][last];
        claim.kills + outlook.rich.min(claim.spare + outlook.lean)
    }

    /// Bounds `archers` on their own in columns `from..`; negative if they do not fit.
    #[inline]
    pub fn fresh(&self, archers: usize, from: usize) -> i32 {
        match self.outlooks[archers].get(from) {
            Some(outlook) => outlook.fresh,
            None if archers == 0 => 0,
            None => IMPOSSIBLE,
        }
    }

    /// A placement that the bounds think well of.
    pub fn favourite(&self) -> Vec<usize> {
        let mut chosen: Vec<(usize, Claim)> = Vec::new();
        for more in (0..self.outlooks.len() - 1).rev() {
            let last = chosen.last().copied();
            let options =
                (last.map_or(0, |last| last.0 + 1)..self.posts.len() - more).map(|column| {
                    let extended = last.map(|(last, claim)| self.extend(claim, last, column));
                    (column, extended.unwrap_or_else(|| self.start(0, column)))
                });
            chosen
                .extend(options.max_by_key(|&(column, claim)| self.completed(claim, column, more)));
        }
        chosen.into_iter().map(|(column, _)| column).collect()
    }
}

/// The outlooks for one archer more than `fewer`.
///
/// With `x` enemies on offer, the next archer and those after it add at most `min(cap, x + lean)`,
/// by the argument of [`Bounds::completed`]. `x` is a term of the last archer plus a term of the
/// next, so a sweep from the right need only keep the next archers that no other beats in both.
fn one_more(posts: &[Post], fewer: &[Outlook]) -> Vec<Outlook> {
    let none = Outlook { lean: IMPOSSIBLE, rich: IMPOSSIBLE, fresh: IMPOSSIBLE };
    let mut outlooks = vec![none; posts.len()];
    let mut front = Front::default();
    let mut fresh = IMPOSSIBLE;
    for ((post, after), outlook) in posts.iter().zip(fewer).zip(&mut outlooks).rev() {
        outlook.lean = front.best(-post.passed);
        outlook.rich = front.best(post.in_reach - post.solo - post.passed);
        if after.lean >= 0 {
            let cap = (post.solo + after.rich).min(post.in_reach + after.lean);
            front.insert(cap, post.passed + after.lean);
            fresh = fresh.max(cap);
        }
        outlook.fresh = fresh;
    }
    outlooks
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
            let bounds = Bounds::new(&Field::new(&board), &solo, archers);
            assert_eq!(Placement::new(&board, bounds.favourite()).unwrap().0.len(), archers);
            for placement in Placement::all(columns, archers) {
                let (at, kills) = (placement.columns(), literal(&board, &placement) as i32);
                let context = format!("{at:?} on {board:?}");
                assert!(matching_bound(&board, archers) as i32 >= kills, "{context}");
                assert!(bounds.fresh(archers, at[0]) >= kills, "{context}");
                let mut claim = bounds.start(0, at[0]);
                for (i, &column) in at.iter().enumerate() {
                    if i > 0 {
                        claim = bounds.extend(claim, at[i - 1], column);
                    }
                    assert!(bounds.completed(claim, column, archers - 1 - i) >= kills, "{context}");
                }
                assert!(claim.kills as usize <= at.iter().map(|&column| solo[column]).sum());
            }
        }
    }
}
