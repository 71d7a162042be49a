//! Why a program runs out of time.
//!
//! Where probes have counted a search's visits, that count decides, and it is the same on any
//! machine. Otherwise the clock must tell.
//!
//! A search with no visited mark is quick on a full board, where it ends at once. With one far
//! enemy its work nearly triples with each step of D, where a sound search's grows as D², or as D⁴
//! if it keeps the visited cells in a list. At small D these are too alike for a noisy clock, so
//! the board is made narrow enough for a run at D = 10 to end:
//!
//! ```text
//!   work at D =     6     8     10
//!   D⁴              1     3      8
//!   revisiting      1     8     60
//! ```

use std::time::Duration;

use castle_defense::Board;

use super::{Clue, Diagnosis, TimeAtRange};
use crate::follow::Slowness;
use crate::host::Result;
use crate::mistake::{Mistake, Theory};
use crate::observation::{Observation, Reply};
use crate::runner::Runner;
use crate::suite::{self, Fixed, tallest};

/// No run here needs longer than this to show how its work grows.
const RUN_TIME: Duration = Duration::from_millis(1500);
/// Growth below this is lost in the noise of starting a process.
const NOISE: Duration = Duration::from_millis(8);
/// Each has about five times the placements of the one before.
const WIDTHS: [usize; 4] = [4, 6, 9, LARGEST];
const LARGEST: usize = 15;
/// The first gives the cost of starting.
const RANGES: [usize; 4] = [1, 6, 8, 10];

fn revisiting() -> Vec<Theory> {
    Mistake::named("search-revisits")
        .into_iter()
        .flat_map(Mistake::slips)
        .map(Theory::from)
        .collect()
}

/// The name, if the probes leave no doubt of it. `failed` is the run that they repeated.
pub async fn counted_revisits(
    runner: &mut Runner<'_>,
    failed: &Observation,
    counted: Option<Slowness>,
) -> Result<Option<Diagnosis>> {
    let revisits = matches!(counted, Some(Slowness::Revisits { .. }));
    let Fixed { narrow, slowest, .. } = suite::fixed();
    if !revisits || slowest[0].board != failed.board {
        return Ok(None);
    }
    // A queue that never empties has such a count too, but it does not end on the narrow boards.
    // They have been run by now, unless an earlier counterexample went first.
    let narrow = narrow.into_iter().map(|case| case.board);
    let is_stopped = |run: &Observation| run.reply() == Reply::Stopped;
    let may_be_endless = runner.search(narrow, is_stopped).await?.is_some();
    Ok((!may_be_endless).then(|| Diagnosis {
        theories: revisiting(),
        boards: 1,
        ..Diagnosis::default()
    }))
}

/// `failed` is the run that was stopped.
pub async fn explain_slowness(runner: &Runner<'_>, failed: &Observation) -> Result<Diagnosis> {
    let board = &failed.board;
    let only = |clue| Ok(Diagnosis { clues: vec![clue], ..Diagnosis::default() });
    if failed.cpu_time < failed.time / 10 {
        return only(Clue::Waits { time: failed.time, cpu_time: failed.cpu_time });
    }
    let full = timed(runner, tallest(LARGEST, 10, true)).await?;
    let (mut sparse, mut boards, mut is_suspect) = (Vec::new(), 1, !full.fails());
    for columns in WIDTHS {
        // The other clues need the largest.
        if !is_suspect && columns < LARGEST {
            continue;
        }
        sparse = time_by_range(runner, columns).await?;
        boards += sparse.len();
        if is_suspect && explodes(&sparse) {
            let at_range =
                |run: &Observation| TimeAtRange { range: run.board.range(), time: cost(run) };
            let sparse = sparse[1..].iter().map(at_range).collect();
            let clues = vec![Clue::ExplodesWithRange { full: cost(&full), columns, sparse }];
            return Ok(Diagnosis { theories: revisiting(), boards, clues, ..Diagnosis::default() });
        }
        is_suspect &= sparse.iter().all(|run| !run.fails());
    }

    let (rows, columns) = (board.rows(), board.columns());
    let finished = sparse.iter().chain([&full]).filter(|run| !run.fails()).count();
    let tried = sparse.len() + 1;
    // Slowness grows with the board, so it cannot fail a small one and pass the largest at that D.
    let passes_largest =
        sparse.iter().zip(RANGES).any(|(run, range)| !run.fails() && range >= board.range());
    if rows * columns <= 16 || passes_largest && rows * columns <= 50 {
        only(Clue::Hangs { rows, columns, tried, finished })
    } else if full.fails() && finished <= 1 {
        only(Clue::SlowEverywhere { tried, finished })
    } else {
        only(Clue::SlowSomewhere { tried, finished })
    }
}

async fn timed(runner: &Runner<'_>, board: Board) -> Result<Observation> {
    runner.cold_within(&board, RUN_TIME.min(runner.limits.time)).await
}

/// Runs with one far enemy at each of the [`RANGES`], up to the first that does not finish.
async fn time_by_range(runner: &Runner<'_>, columns: usize) -> Result<Vec<Observation>> {
    let mut runs: Vec<Observation> = Vec::new();
    for range in RANGES {
        if !runs.last().is_some_and(Observation::fails) {
            let board = tallest(columns, range, false);
            runs.push(timed(runner, board).await?);
        }
    }
    Ok(runs)
}

/// Processor time, or less where a JIT compiler's threads make that more than the time that passed.
fn cost(run: &Observation) -> Duration {
    run.time.min(run.cpu_time)
}

/// Whether the work outgrows D⁵. The last run may have been cut off, which only hides growth.
fn explodes(by_range: &[Observation]) -> bool {
    let [start, six, eight, ten] = by_range else { return false };
    let work = |run| cost(run).saturating_sub(cost(start));
    let unit = work(six).max(NOISE).max(cost(start) / 4);
    // A program that hangs from some D on jumps once; it does not climb first.
    work(eight) > unit.mul_f64(2.5) && work(ten) > unit * 13 && work(ten) > work(eight).mul_f64(1.5)
}

#[cfg(test)]
mod tests {
    use castle_defense::Placement;

    use super::*;
    use crate::script::{Script, right};
    use pollster::block_on;

    /// The first id named or clue given, for a program whose milliseconds are `cost(board)`.
    fn verdict(failing: &Board, cost: impl Fn(&Board) -> f64) -> &'static str {
        let host = Script::new(|board, _| {
            right(board).taking(Duration::from_secs_f64(cost(board) / 1000.0))
        });
        let runner = host.runner();
        let failed = block_on(runner.cold(failing)).unwrap();
        let diagnosis = block_on(explain_slowness(&runner, &failed)).unwrap();
        diagnosis.certain().first().copied().unwrap_or(diagnosis.clues[0].id())
    }

    /// A program that takes `worst` milliseconds on an empty 15×15 board at D = 10, and is quick on
    /// a full one.
    fn searching(worst: f64, growth: impl Fn(f64) -> f64) -> impl Fn(&Board) -> f64 {
        move |board| {
            let share = Placement::count(board, 3) as f64 / 455.0;
            let work = worst * share * growth(board.range() as f64) / growth(10.0);
            5.0 + if board.enemy_count() > 9 { 0.0 } else { work }
        }
    }

    fn empty(rows: usize, columns: usize, range: usize) -> Board {
        Board::empty(rows, columns, range).unwrap()
    }

    #[test]
    fn only_exponential_growth_is_called_revisiting_however_slow_the_program() {
        for worst in (1..=25).map(|step| 1000.0 * 1.25f64.powi(step)) {
            let of =
                |growth: &dyn Fn(f64) -> f64| verdict(&empty(15, 15, 10), searching(worst, growth));
            for base in [2.6f64, 3.0, 4.0] {
                assert_eq!(of(&|d| base.powf(d)), "search-revisits", "{worst} ms, {base}^D");
            }
            for power in 1..=4 {
                assert_eq!(of(&|d| d.powi(power)), "slow-on-some-boards", "{worst} ms, D^{power}");
            }
        }
    }

    #[test]
    fn a_sound_search_that_hangs_from_some_range_is_not_called_revisiting() {
        for (from, worst) in (2..=10).flat_map(|from| [(from, 0.0), (from, 20_000.0)]) {
            let sound = searching(worst, |d| d * d);
            let hangs = |board: &Board| board.range() >= from && board.enemy_count() < 9;
            let cost = |board: &Board| if hangs(board) { 1e9 } else { sound(board) };
            assert_eq!(verdict(&empty(15, 15, 10), cost), "slow-on-some-boards", "{from}");
        }
    }

    /// Whether many visits on the `failing` board name a program that ends on all but the `endless` ones.
    fn is_named(failing: &Board, endless: impl Fn(&Board) -> bool) -> bool {
        let host = Script::new(|board, _| {
            let is_stopped = board == failing || endless(board);
            right(board).taking(if is_stopped { Duration::MAX } else { Duration::ZERO })
        });
        let mut runner = host.runner();
        let failed = block_on(runner.cold(failing)).unwrap();
        let counted = Some(Slowness::Revisits { visits: 1_000_000, cells: 225 });
        block_on(counted_revisits(&mut runner, &failed, counted)).unwrap().is_some()
    }

    #[test]
    fn a_count_of_visits_names_it() {
        assert!(is_named(&suite::fixed().slowest[0].board, |_| false));
    }

    #[test]
    fn a_queue_that_never_empties_is_not_named_whichever_board_went_first() {
        for failing in [empty(3, 3, 1), suite::fixed().slowest[0].board.clone()] {
            assert!(!is_named(&failing, |board| board.enemy_count() < 2));
        }
    }

    #[test]
    fn a_hang_is_told_from_slowness() {
        assert_eq!(verdict(&empty(15, 15, 10), |_| 5000.0), "slow-everywhere");
        let sound = searching(2000.0, |d| d * d);
        let cost = |board: &Board| if board.enemy_count() == 0 { 1e9 } else { sound(board) };
        assert_eq!(verdict(&empty(3, 4, 1), cost), "hangs");
        assert_eq!(verdict(&empty(3, 15, 2), cost), "hangs");
        // No large board passed at this D, so it may be only slow.
        assert_eq!(verdict(&empty(3, 15, 10), cost), "slow-on-some-boards");
    }
}
