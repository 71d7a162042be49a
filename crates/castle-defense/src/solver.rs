use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::kernel::{self, Field, Kernel};
use crate::monitor::Monitor;
use crate::{Board, Error, Placement, Progress, Strategy, search, strategy};

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What `placement` scores. It is the answer only if [`is_optimal`](Self::is_optimal).
    pub kills: usize,
    /// The lexicographically first best placement; or, if the search was stopped or
    /// [`Solver::settle_ties`] is off, any placement that reaches `kills`.
    pub placement: Placement,
    /// No placement scores more.
    pub upper_bound: usize,
    /// How many placements, or independent parts of placements, were played. It may vary between
    /// runs on several threads.
    pub played: u64,
    /// Whether the callback of [`Solver::solve_with`] ended the search.
    pub stopped: bool,
}

impl Solution {
    /// Whether `kills` is proved to be the most.
    pub fn is_optimal(&self) -> bool {
        self.kills == self.upper_bound
    }
}

/// Finds the placement that kills the most.
///
/// ```
/// use castle_defense::{Board, Solver, Strategy};
///
/// let board = Board::from_fn(4, 6, 2, |_| true)?;
/// assert_eq!(Solver::new().solve(&board)?.kills, 12);
/// assert_eq!(Solver::new().archers(5).strategy(Strategy::Bfs).solve(&board)?.kills, 20);
/// # Ok::<(), castle_defense::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Solver {
    pub(crate) archers: usize,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) settle_ties: bool,
    strategy: Strategy,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// Three archers, the tuned strategy, every core, and ties settled.
    pub const fn new() -> Self {
        Self { archers: 3, threads: None, settle_ties: true, strategy: Strategy::Auto }
    }

    /// How many archers to place: from 1 to [`Placement::MAX_ARCHERS`], and no more than columns.
    pub const fn archers(self, archers: usize) -> Self {
        Self { archers, ..self }
    }

    /// Which method to use.
    pub const fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// The most threads for one board. Small boards and the textbook methods use one.
    pub const fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Whether to go on, once the kills are proved, until the lexicographically first best
    /// placement is found. On dense boards that can take far longer than the proof.
    pub const fn settle_ties(self, settle_ties: bool) -> Self {
        Self { settle_ties, ..self }
    }

    /// Searches until the answer is proved. The worst case plays every placement, so give
    /// unknown boards to [`solve_with`](Self::solve_with).
    pub fn solve(&self, board: &Board) -> Result<Solution, Error> {
        self.solve_with(board, |_| ControlFlow::Continue(()))
    }

    /// As [`solve`](Self::solve), but calls `watch` about every 20 ms, from any of the search's
    /// threads, and stops when it breaks. A quick search may never call it. WebAssembly has no
    /// clock, so there the calls are spaced by the work done.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use castle_defense::{Solver, generate::Generator};
    ///
    /// let board = Generator::new(1).board(200, 200, 30, 0.1)?;
    /// let found = Solver::new().archers(20).solve_with(&board, |progress| {
    ///     if progress.played < 1000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert!(found.stopped && found.kills < found.upper_bound);
    /// # Ok::<(), castle_defense::Error>(())
    /// ```
    pub fn solve_with(
        &self,
        board: &Board,
        mut watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Result<Solution, Error> {
        self.check(board)?;
        let textbook = self.strategy.textbook();
        if textbook.is_none() && search::fits_one_batch(board, self.archers) {
            return Ok(search::one_batch(board, self));
        }
        // An enemy dies once, and an archer shoots once a turn.
        let monitor =
            Monitor::new(board.enemy_count().min(self.archers * board.rows()), &mut watch);
        match textbook {
            None => search::run(board, self, &monitor),
            Some(method) => {
                strategy::try_all(method, board, self.archers, &monitor);
                // Stopped within the first game: there must still be a placement to report.
                if monitor.best().columns.is_empty() {
                    let first = Placement::first(self.archers);
                    let kills = kernel::score(board, first.columns());
                    monitor.offer(kills, first.columns());
                }
            }
        }
        Ok(monitor.solution())
    }

    /// Every placement with its score, in lexicographic order, computed as the iterator is read.
    ///
    /// ```
    /// use castle_defense::{Board, Solver};
    ///
    /// let board: Board = "2 3 1\n1 0 1\n0 0 1".parse()?;
    /// let scores = Solver::new().archers(1).scores(&board)?.map(|(_, kills)| kills);
    /// assert_eq!(scores.collect::<Vec<_>>(), [1, 0, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scores<'a>(
        &self,
        board: &'a Board,
    ) -> Result<impl Iterator<Item = (Placement, usize)> + use<'a>, Error> {
        self.check(board)?;
        let (field, textbook) = (Field::new(board), self.strategy.textbook());
        let mut kernel = Kernel::default();
        let mut placements = Placement::all(board.columns(), self.archers);
        let batches = std::iter::from_fn(move || {
            let batch: Vec<Placement> = placements.by_ref().take(field.lanes()).collect();
            let scores = match textbook {
                _ if batch.is_empty() => return None,
                Some(method) => batch.iter().map(|at| method(board, at.columns()).sum()).collect(),
                None => kernel.scores(&field, &batch),
            };
            Some(batch.into_iter().zip(scores))
        });
        Ok(batches.flatten())
    }

    fn check(&self, board: &Board) -> Result<(), Error> {
        Placement::check_fit(board, self.archers)?;
        let cells = board.rows() * board.columns();
        if self.strategy != Strategy::Auto && cells > Strategy::MAX_TEXTBOOK_CELLS {
            return Err(Error::TooLargeForStrategy { strategy: self.strategy });
        }
        Ok(())
    }
}
