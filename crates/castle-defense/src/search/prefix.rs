//! A search in lexicographic order, for boards on which the goal leaves few arrows to waste.
//!
//! Suppose that the leftmost archers, the *prefix*, are placed, and that the others will stand in
//! column `c` or right of it. More archers only ever make more enemies die, and sooner. So in every
//! turn the real game lies between two that can be played now:
//!
//! ```text
//!   the prefix alone     A . A . . . . . .      whoever is dead here is dead in the real game
//!   the real game        A . A . ? ? ? ? ?
//!   with a crowd         A . A . A A A A A      whoever lives here lives in the real game
//!                                c
//! ```
//!
//! An archer with no target in the first has none in the real game, and one with the same target in
//! both has that target. So some arrows are known to be wasted, on nobody or on a shared target,
//! wherever the others stand. The [sweep](super::sweep) would find that out once for each way to
//! place them.

use std::ops::ControlFlow;

use super::Aim;
use super::bounds::{Bounds, Partial};
use crate::Board;
use crate::kernel::{self, Diagonals, LoneGame};
use crate::monitor::Monitor;

pub(super) struct PrefixSearch<'a, 'm> {
    board: &'a Board,
    diagonals: Diagonals,
    left_of: Vec<usize>,
    bounds: &'a Bounds,
    monitor: &'a Monitor<'m>,
    aim: Aim,
    /// How many more times an archer may aim before the search gives up.
    budget: u64,
}

/// Why the search ended early.
#[derive(PartialEq)]
enum End {
    Done,
    GaveUp,
}

impl<'a, 'm> PrefixSearch<'a, 'm> {
    pub fn new(
        board: &'a Board,
        bounds: &'a Bounds,
        monitor: &'a Monitor<'m>,
        aim: Aim,
        budget: u64,
    ) -> Self {
        let (diagonals, left_of) = (Diagonals::new(board), board.enemies_left_of());
        Self { board, diagonals, left_of, bounds, monitor, aim, budget }
    }

    /// Offers the monitor the best placement that meets the aim. False if it did not get that far.
    pub fn run(mut self, archers: usize) -> bool {
        self.extend(&mut Vec::new(), None, archers) != ControlFlow::Break(End::GaveUp)
    }

    fn extend(
        &mut self,
        prefix: &mut Vec<usize>,
        partial: Option<Partial>,
        more: usize,
    ) -> ControlFlow<End> {
        if more == 0 {
            return self.offer(prefix);
        }
        for column in prefix.last().map_or(0, |last| last + 1)..=self.board.columns() - more {
            self.spend(1)?;
            let goal = self.aim.goal(self.monitor);
            let partial = partial.map_or(self.bounds.start(0, column), |partial| {
                self.bounds.extend(partial, column)
            });
            if self.bounds.completed(partial, column, more - 1) < goal {
                continue;
            }
            // What fails for the columns from this one on fails for fewer of them too.
            if !self.may_reach(goal, prefix, column, more)? {
                break;
            }
            prefix.push(column);
            self.extend(prefix, Some(partial), more - 1)?;
            prefix.pop();
        }
        ControlFlow::Continue(())
    }

    fn offer(&mut self, placement: &[usize]) -> ControlFlow<End> {
        let kills = kernel::score(self.board, placement);
        self.monitor.offer(kills, placement);
        self.monitor.count_played(1);
        if self.monitor.is_proved() && kills == self.monitor.kills() {
            return ControlFlow::Break(End::Done);
        }
        self.spend(placement.len() * self.board.rows())
    }

    /// False if `prefix` cannot kill `goal` with any `more` archers from column `from` on.
    fn may_reach(
        &mut self,
        goal: i32,
        prefix: &[usize],
        from: usize,
        more: usize,
    ) -> ControlFlow<End, bool> {
        let (board, range) = (self.board, self.board.useful_range());
        // Enemies beyond the prefix's reach count as killed before the game. That keeps the crowd
        // small: only the part that can reach the others takes part.
        let end = board.columns().min(from + range);
        let crowd = from..board.columns().min(end + range - 1);
        let diagonals = self.diagonals.left_of(end, board.reach(crowd.end - 1).end);
        let mut work = diagonals.len() / 8;
        let mut alone = LoneGame::new(board, diagonals.clone(), prefix.iter().copied());
        let mut crowded =
            LoneGame::new(board, diagonals, prefix.iter().copied().chain(crowd.clone()));

        let mut by_arrows = (prefix.len() * board.rows()) as i32 + self.bounds.alone(more, from);
        let mut by_enemies = self.left_of[board.columns()] - self.left_of[end];
        let mut known = Vec::with_capacity(prefix.len());
        for turn in 0..board.rows() {
            if by_arrows < goal {
                break;
            }
            alone.volley(turn);
            by_enemies += crowded.volley(turn);
            known.clear();
            for (first, last) in alone.targets().zip(crowded.targets()) {
                match first {
                    None => by_arrows -= 1,
                    Some(_) if first != last => {}
                    Some(target) if known.contains(&target) => by_arrows -= 1,
                    Some(target) => known.push(target),
                }
            }
            work += 2 * prefix.len() + crowd.len();
        }
        self.spend(work)?;
        ControlFlow::Continue(by_arrows >= goal && by_enemies as i32 >= goal)
    }

    fn spend(&mut self, work: usize) -> ControlFlow<End> {
        self.budget = self.budget.saturating_sub(work as u64);
        if self.budget == 0 || work > 1 && self.monitor.should_stop() {
            return ControlFlow::Break(End::GaveUp);
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Placement;
    use crate::testing::{literal, some_boards};

    #[test]
    fn no_prefix_of_a_placement_is_denied_its_score() {
        let mut denied = 0;
        for (round, board) in some_boards(8, 150, 8, 12).enumerate() {
            let (columns, archers) = (board.columns(), (2 + round % 3).min(board.columns()));
            let bounds = Bounds::new(&board, &vec![board.rows(); columns], archers);
            let mut watch = |_| ControlFlow::Continue(());
            let monitor = Monitor::new(usize::MAX, &mut watch);
            let mut search = PrefixSearch::new(&board, &bounds, &monitor, Aim::MoreKills, u64::MAX);
            for placement in Placement::all(columns, archers) {
                let (at, kills) = (placement.columns(), literal(&board, &placement) as i32);
                for i in 0..archers {
                    let mut may_reach = |goal| {
                        search.may_reach(goal, &at[..i], at[i], archers - i).continue_value()
                    };
                    assert_eq!(may_reach(kills), Some(true), "{i} of {at:?} on {board:?}");
                    denied += usize::from(may_reach(kills + 1) == Some(false));
                }
            }
        }
        assert!(denied > 1000, "{denied}");
    }
}
