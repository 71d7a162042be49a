//! Makes a failing board as small as it will go, within the judge's limits.

use std::collections::HashSet;

use castle_defense::generate::Generator;
use castle_defense::{Board, Cell};

use crate::host::Result;
use crate::mistake::Theory;
use crate::observation::{Observation, Verdict};
use crate::replay::answer;
use crate::runner::Runner;
use crate::suite::smallest_for_flaws;

/// How many smaller boards are drawn afresh, each time that no cut keeps the failure.
const FRESH_BOARDS: usize = 600;
/// How many of the very smallest boards a theory is asked about. It takes microseconds for each.
const FORETOLD_BOARDS: usize = 30_000;
/// The cells of the largest board that is drawn afresh.
const SMALL_CELLS: usize = 25;
/// Each of these costs a whole `search_time`.
const MOST_TIME_OUTS: usize = 8;

/// What "smaller" means: the fields are compared in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub cells: usize,
    pub enemies: usize,
    pub range: usize,
}

pub fn size(board: &Board) -> Size {
    Size {
        cells: board.rows() * board.columns(),
        enemies: board.enemy_count(),
        range: board.range(),
    }
}

pub struct Shrinker<'a> {
    /// It spares the runs that it says would pass.
    pub theory: Option<&'a Theory>,
    pub most_runs: usize,
    pub seed: u64,
}

impl Shrinker<'_> {
    /// The smallest board found that fails with the verdict of `first`.
    pub async fn shrink(
        &self,
        runner: &mut Runner<'_>,
        first: &Observation,
    ) -> Result<Observation> {
        let is_alike = |run: &Observation| run.verdict == first.verdict;
        let alike = runner.log().iter().filter(|run| is_alike(run));
        let mut best = alike.min_by_key(|run| size(&run.board)).unwrap_or(first).clone();
        // A fault that needs a large board is seldom kept by a cut, but a board may have been bred for it.
        if self.theory.is_none() && size(&best.board).cells > SMALL_CELLS {
            let bred = smallest_for_flaws().take_while(|board| size(board) < size(&best.board));
            let ends = |run: &Observation| is_alike(run) || run.verdict == Verdict::TimeLimit;
            best = runner.search(bred, ends).await?.filter(is_alike).unwrap_or(best);
        }
        let (last_run, mut time_outs) = (runner.log().len() + self.most_runs, 0);
        let mut random = Generator::new(self.seed);
        let mut step = Step::Cut;
        while time_outs < MOST_TIME_OUTS {
            let runs_left = last_run.saturating_sub(runner.log().len());
            let mut boards = match step {
                Step::Cut => cuts_of(&best.board),
                Step::All => match self.all_smaller(&best.board, runs_left) {
                    Some(boards) => boards,
                    None => fresh(&best.board, &mut random),
                },
            };
            let mut listed = HashSet::new();
            boards.retain(|board| {
                let is_new = runner.known(board).is_none() && listed.insert(board.clone());
                size(board) < size(&best.board) && is_new
            });
            let boards = boards.into_iter().filter(|board| self.may_fail(board)).take(runs_left);
            let ends = |run: &Observation| {
                time_outs += usize::from(run.verdict == Verdict::TimeLimit);
                is_alike(run) || time_outs == MOST_TIME_OUTS
            };
            match runner.search(boards, ends).await?.filter(is_alike) {
                Some(smaller) => (best, step) = (smaller, Step::Cut),
                // Every cut may pass although far smaller boards fail, so look further off.
                None if step == Step::Cut => step = Step::All,
                None => break,
            }
        }
        Ok(best)
    }

    fn may_fail(&self, board: &Board) -> bool {
        self.theory
            .is_none_or(|theory| theory.may_crash(board) || theory.answer(board) != answer(board))
    }

    /// Every smaller board, smallest first, if they are few enough to try.
    fn all_smaller(&self, board: &Board, runs_left: usize) -> Option<Vec<Board>> {
        let most = if self.theory.is_some() { FORETOLD_BOARDS } else { runs_left };
        let boards: Vec<Board> = smaller_than(board).take(most + 1).collect();
        (boards.len() <= most).then_some(boards)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Cut,
    All,
}

/// Whether every smaller board has been run, and none failed as `smallest` does.
pub fn is_smallest(runner: &Runner, smallest: &Observation) -> bool {
    smaller_than(&smallest.board).all(|board| runner.known(&board).is_some_and(|run| !run.fails()))
}

/// The judge's boards in order of size, up to `board`. No caller goes as far as those of 15 cells,
/// which begin at the 87,041st.
fn smaller_than(board: &Board) -> impl Iterator<Item = Board> + use<> {
    const SHAPES: [&[(usize, usize)]; 3] = [&[(3, 3)], &[(3, 4), (4, 3)], &[(3, 5), (5, 3)]];
    let boards = SHAPES.into_iter().flat_map(|shapes| {
        let cells = (shapes[0].0 * shapes[0].1) as u32;
        let kinds =
            (0..=cells).flat_map(|count| Board::JUDGE_RANGES.map(move |range| (count, range)));
        kinds.flat_map(move |(count, range)| {
            let masks = (0..1u32 << cells).filter(move |mask| mask.count_ones() == count);
            masks.flat_map(move |mask| {
                shapes.iter().flat_map(move |&(rows, columns)| {
                    Board::from_fn(rows, columns, range, |it| {
                        mask >> (it.row * columns + it.column) & 1 == 1
                    })
                })
            })
        })
    });
    let limit = size(board);
    boards.take_while(move |board| size(board) < limit)
}

pub fn with_range(board: &Board, range: usize) -> Board {
    Board::from_fn(board.rows(), board.columns(), range, |cell| board.has_enemy(cell))
        .expect("a board's own size, and a range of 1 or more")
}

/// The board less some rows, columns, enemies or range; the boldest cuts first.
fn cuts_of(board: &Board) -> Vec<Board> {
    let (rows, columns, range) = (board.rows(), board.columns(), board.range());
    let mut found = Vec::new();
    for length in [8, 4, 2, 1] {
        let skip = |index: usize, start: usize| if index < start { index } else { index + length };
        for start in starts(rows, length).filter(|_| rows >= length + 3) {
            found.push(Board::from_fn(rows - length, columns, range, |cell| {
                board.has_enemy(Cell { row: skip(cell.row, start), ..cell })
            }));
        }
        for start in starts(columns, length).filter(|_| columns >= length + 3) {
            found.push(Board::from_fn(rows, columns - length, range, |cell| {
                board.has_enemy(Cell { column: skip(cell.column, start), ..cell })
            }));
        }
    }
    found.extend((1..range).map(|range| Ok(with_range(board, range))));
    let enemies: Vec<Cell> = board.enemies().collect();
    for length in (0..8).rev().map(|power| 1 << power) {
        // A few cuts of each length find a threshold by halves; single enemies are all tried.
        for gone in enemies.chunks(length).take(if length == 1 { usize::MAX } else { 3 }) {
            found.push(Board::from_fn(rows, columns, range, |cell| {
                board.has_enemy(cell) && !gone.contains(&cell)
            }));
        }
    }
    found.into_iter().flatten().collect()
}

/// Where a cut of `length` may start: at steps of its length, and flush with the far end.
fn starts(total: usize, length: usize) -> impl Iterator<Item = usize> {
    let last = total.saturating_sub(length);
    (0..last).step_by(length).chain([last])
}

/// Random boards of every small size up to the board's own.
fn fresh(board: &Board, random: &mut Generator) -> Vec<Board> {
    const SIZES: [(usize, usize); 9] =
        [(3, 4), (4, 3), (3, 3), (3, 5), (4, 4), (5, 3), (4, 5), (5, 4), (5, 5)];
    let sizes =
        SIZES.into_iter().filter(|(rows, columns)| rows * columns <= size(board).cells).cycle();
    let ranges = [2, 3, 1, 2, 4, 3, board.range()].into_iter().cycle();
    let densities =
        [0.4, 0.55, 0.25, 0.45, 0.7, 0.5, 0.35, 0.6, 0.15, 0.5, 0.8].into_iter().cycle();
    let shapes = sizes.zip(ranges).zip(densities).take(FRESH_BOARDS);
    shapes
        .flat_map(|(((rows, columns), range), density)| random.board(rows, columns, range, density))
        .collect()
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;
    use crate::language::Speed;
    use crate::script::{Script, printing};
    use crate::suite;

    /// The shrunk board, and whether it is known to be the smallest.
    fn shrunk(board: Board, fails: impl Fn(&Board) -> bool) -> (Board, bool) {
        let host = Script::new(|board, _| printing(answer(board) + usize::from(fails(board))));
        let mut runner = host.runner();
        let first = block_on(runner.cold(&board)).unwrap();
        let shrinker = Shrinker { theory: None, most_runs: 2000, seed: 1 };
        let small = block_on(shrinker.shrink(&mut runner, &first)).unwrap();
        assert!(runner.log().iter().all(|run| run.board.fits_judge()));
        (small.board.clone(), is_smallest(&runner, &small))
    }

    #[test]
    fn a_rule_mistake_ends_on_a_tiny_board_from_a_large_one() {
        for theory in Theory::all(1).into_iter().filter(|theory| {
            theory.ids()[0].starts_with("tie-") || theory.ids() == ["instant-kill"]
        }) {
            let fails = |board: &Board| theory.answer(board) != answer(board);
            let boards = suite::random(3, Speed::Native).map(|case| case.board);
            let large = boards.filter(|board| size(board).cells > 80).find(fails).unwrap();
            let (small, _) = shrunk(large, fails);
            let Size { cells, enemies, .. } = size(&small);
            assert!(fails(&small) && cells <= 16 && enemies <= 8, "{theory:?}: {small:?}");
        }
    }

    #[test]
    fn a_threshold_is_found_exactly_and_not_called_the_smallest() {
        let full = Board::from_fn(15, 15, 10, |_| true).unwrap();
        let (small, is_smallest) = shrunk(full, |board| board.enemy_count() >= 202);
        assert_eq!(
            (size(&small), is_smallest),
            (Size { cells: 210, enemies: 202, range: 1 }, false)
        );
    }

    #[test]
    fn a_smaller_board_that_no_cut_leads_to_is_found() {
        let [large, small] =
            ["3 3 1 110/000/000", "3 3 9 000/001/000"].map(|it| it.parse::<Board>().unwrap());
        assert_eq!(shrunk(large.clone(), |it| *it == large || *it == small), (small.clone(), true));
    }
}
