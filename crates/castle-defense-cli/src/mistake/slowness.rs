//! Why a program runs out of time.
//!
//! A search with no visited mark is quick on a full board, where it ends at once. With one far
//! enemy its work triples with each step of D, where a sound search's grows as D².

use std::time::Duration;

use castle_defense::{Board, Cell};

use super::{Clue, Diagnosis, Theory, forms};

/// Growth below this is lost in the noise of starting a process.
const NOTICEABLE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub time: Duration,
    pub cpu_time: Duration,
    /// Whether it gave the right answer in the time allowed.
    pub is_right: bool,
}

fn largest(range: usize, is_enemy: impl FnMut(Cell) -> bool) -> Board {
    Board::from_fn(15, 15, range, is_enemy).expect("the judge's size")
}

/// `failed` is how the program spent its time on `board`; `time` runs it on another.
pub fn explain_slowness<E>(
    board: &Board,
    failed: Timing,
    time: &mut dyn FnMut(&Board) -> Result<Timing, E>,
) -> Result<Diagnosis, E> {
    let only = |clue| Ok(Diagnosis { clues: vec![clue], ..Diagnosis::default() });
    if failed.cpu_time < failed.time / 10 {
        return only(Clue::Waits { time: failed.time, cpu_time: failed.cpu_time });
    }
    let full = time(&largest(10, |_| true))?;
    let mut sparse: Vec<Timing> = Vec::new();
    while sparse.len() < 10 && sparse.last().is_none_or(|last| last.is_right) {
        sparse.push(time(&largest(sparse.len() + 1, |cell| cell == Cell { row: 0, column: 0 }))?);
        if full.is_right && explodes(&sparse) {
            let times = sparse.iter().map(|timing| timing.time).collect();
            let theory = Theory(forms().filter(|entry| entry.0.id == "search-revisits").collect());
            let clues = vec![Clue::ExplodesWithRange { full: full.time, sparse: times }];
            return Ok(Diagnosis { theories: vec![theory], boards: sparse.len() + 1, clues });
        }
    }
    let (rows, columns) = (board.rows(), board.columns());
    let finished = sparse.iter().chain([&full]).filter(|timing| timing.is_right).count();
    let tried = sparse.len() + 1;
    // Slowness grows with the board, so it cannot fail a small one and pass the largest.
    if rows * columns <= 16 || finished > 0 && rows * columns <= 50 {
        only(Clue::Hangs { rows, columns, tried, finished })
    } else if !full.is_right && finished <= 2 {
        only(Clue::SlowEverywhere { tried, finished })
    } else {
        only(Clue::SlowSomewhere { tried, finished })
    }
}

/// Whether the last two steps of D each multiplied the work as no low power of D would.
fn explodes(by_range: &[Timing]) -> bool {
    let [first, _, .., a, b, c] = by_range else { return false };
    let [a, b, c] = [a, b, c].map(|timing| timing.time.saturating_sub(first.time));
    // A program that hangs from some D on jumps once; it does not climb first.
    a >= NOTICEABLE.max(first.time / 2) / 2
        && b >= a.mul_f64(1.8)
        && c >= b.mul_f64(1.8)
        && c >= a * 5
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first id named or clue given, for a program whose milliseconds are `cost(board)`.
    fn verdict(failing: &Board, cost: impl Fn(&Board) -> f64) -> &'static str {
        let mut time = |board: &Board| {
            let time = Duration::from_secs_f64(cost(board).min(1000.0) / 1000.0);
            Ok::<_, ()>(Timing { time, cpu_time: time, is_right: cost(board) < 1000.0 })
        };
        let diagnosis = explain_slowness(failing, time(failing).unwrap(), &mut time).unwrap();
        diagnosis.certain().first().copied().unwrap_or(diagnosis.clues[0].id())
    }

    #[test]
    fn only_exponential_growth_is_called_revisiting() {
        let (small, large) = (Board::empty(3, 4, 1).unwrap(), largest(10, |_| false));
        let sparse = |cost: fn(f64) -> f64| {
            move |board: &Board| {
                if board.enemy_count() > 9 { 5.0 } else { cost(board.range() as f64) }
            }
        };
        assert_eq!(verdict(&large, sparse(|d| 0.05 * 3f64.powf(d))), "search-revisits");
        assert_eq!(verdict(&large, sparse(|d| 12.0 * d * d)), "slow-on-some-boards");
        assert_eq!(verdict(&large, sparse(|d| 1.5 * d * d * d)), "slow-on-some-boards");
        assert_eq!(
            verdict(&large, sparse(|d| if d > 6.0 { 1e9 } else { 2.0 })),
            "slow-on-some-boards"
        );
        assert_eq!(verdict(&large, |_| 5000.0), "slow-everywhere");
        assert_eq!(
            verdict(&small, |board| if board.enemy_count() == 0 { 1e9 } else { 2.0 }),
            "hangs"
        );
    }
}
