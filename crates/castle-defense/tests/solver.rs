//! Every strategy against the literal game, placement by placement; and the solver's limits.

use std::ops::ControlFlow;

use castle_defense::generate::{Family, Generator, Shape};
use castle_defense::{Board, Cell, Error, Game, Placement, Solver, Strategy};
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;

#[allow(dead_code, reason = "its `main` is for the judge")]
#[path = "../examples/submission.rs"]
mod submission;

fn literal(board: &Board, placement: &Placement) -> usize {
    Game::new(board, placement).last().map_or(0, |turn| turn.score)
}

fn board(range: usize, rows: &str) -> Board {
    let (height, width) = (rows.split('/').count(), rows.find('/').unwrap_or(rows.len()));
    format!("{height} {width} {range}\n{rows}").parse().unwrap()
}

fn assert_all_agree(board: &Board, archers: usize) {
    let solver = Solver::new().archers(archers);
    let expected: Vec<(Placement, usize)> =
        solver.scores(board).unwrap().map(|(at, _)| (at.clone(), literal(board, &at))).collect();
    assert_eq!(expected.len() as u64, Placement::count(board, archers));
    assert!(expected.is_sorted_by(|a, b| a.0 < b.0));
    let best = expected.iter().min_by_key(|scored| std::cmp::Reverse(scored.1)).unwrap();
    for &strategy in Strategy::ALL {
        let solver = solver.strategy(strategy);
        let scores: Vec<_> = solver.scores(board).unwrap().collect();
        assert_eq!(scores, expected, "{strategy:?} on {board:?}");
        let found = solver.solve(board).unwrap();
        assert!(found.is_optimal() && !found.stopped);
        assert_eq!(&(found.placement, found.kills), best, "{strategy:?} on {board:?}");
    }
    let quick = solver.settle_ties(false).solve(board).unwrap();
    assert_eq!((quick.kills, literal(board, &quick.placement)), (best.1, best.1), "{board:?}");
}

#[test]
fn strategies_agree_on_every_tiny_board() {
    for (rows, columns) in [(1, 1), (1, 5), (4, 1), (4, 2), (2, 4), (3, 3), (3, 4)] {
        for cells in 0..1u32 << (rows * columns) {
            for range in 1..(rows + columns).min(5) {
                let is_enemy = |cell: Cell| cells >> (cell.row * columns + cell.column) & 1 == 1;
                let board = Board::from_fn(rows, columns, range, is_enemy).unwrap();
                let fewest = if rows * columns > 9 { 3 } else { 1 };
                (fewest..=columns.min(3)).for_each(|archers| assert_all_agree(&board, archers));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn strategies_agree_on_random_boards(
        seed in any::<u64>(), rows in 1..13usize, columns in 1..14usize, range in 1..16usize,
        density in 0.0..1.0, archers in 1..7usize,
    ) {
        let board = Generator::new(seed).board(rows, columns, range, density).unwrap();
        assert_all_agree(&board, archers.min(columns));
    }
}

#[test]
fn strategies_agree_across_word_boundaries() {
    for columns in [63, 64, 65, 128, 129] {
        for (range, archers) in [(2, 1), (70, 1), (3, 2)] {
            assert_all_agree(&Generator::new(3).board(3, columns, range, 0.3).unwrap(), archers);
        }
    }
}

#[test]
fn the_submission_agrees_with_the_library() {
    let mut random = Generator::new(2);
    for &family in Family::ALL.iter().cycle().take(160) {
        let board = random.draw(family, Shape::default()).unwrap();
        assert!(board.fits_judge());
        let expected = Solver::new().solve(&board).unwrap().kills;
        assert_eq!(submission::solve(&board.to_string()), expected, "{board:?}");
    }
}

#[test]
fn no_strategy_plays_on_once_the_bound_is_met() {
    for &strategy in Strategy::ALL {
        let solver = Solver::new().strategy(strategy).settle_ties(false);
        assert_eq!(solver.solve(&Board::from_fn(9, 30, 1, |_| true).unwrap()).unwrap().played, 1);
    }
}

#[test]
fn ten_archers_on_one_row_stand_as_far_left_as_they_can() {
    let enemies = [22, 26, 29, 31, 53, 60, 73, 74, 78, 92];
    let board = Board::from_fn(1, 100, 100, |cell| enemies.contains(&cell.column)).unwrap();
    let found = Solver::new().archers(10).solve(&board).unwrap();
    assert_eq!(found.kills, 10);
    assert_eq!(found.placement.columns(), [0, 25, 28, 31, 43, 57, 67, 74, 77, 86]);
}

#[test]
fn a_mirror_image_may_score_differently() {
    let kills = |rows| Solver::new().solve(&board(2, rows)).unwrap().kills;
    assert_eq!((kills("0000/1100/0111"), kills("0000/0011/1110")), (4, 5));
}

#[test]
fn a_group_may_outscore_its_parts() {
    let board = board(5, "111111/111011/110111/000111/100001");
    let kills = |at: &[usize]| literal(&board, &Placement::new(&board, at.to_vec()).unwrap());
    assert_eq!((kills(&[1]), kills(&[3, 4]), kills(&[1, 3, 4])), (5, 9, 15));
}

#[test]
fn the_limits_themselves_are_solved() {
    let full = |rows, columns, range| Board::from_fn(rows, columns, range, |_| true).unwrap();
    let kills = |board: &Board, archers| Solver::new().archers(archers).solve(board).unwrap().kills;
    assert_eq!(kills(&full(Board::MAX_SIDE, 4, 2), 3), 3 * Board::MAX_SIDE);
    assert_eq!(kills(&full(2, Board::MAX_SIDE, 1), 64), 128);
    assert_eq!(kills(&full(5, 64, usize::MAX), 64), 320);
    let far = Board::from_fn(1, Board::MAX_SIDE, usize::MAX, |cell| cell.column > 99_997).unwrap();
    assert_eq!(Solver::new().archers(2).settle_ties(false).solve(&far).unwrap().kills, 2);
}

#[test]
fn requests_past_the_limits_are_typed_errors() {
    assert_eq!(Board::empty(3, 3, 0), Err(Error::ZeroSize));
    for (rows, columns) in [(100_001, 1), (10_001, 10_000), (usize::MAX, usize::MAX)] {
        assert_eq!(Board::empty(rows, columns, 1), Err(Error::BoardTooLarge { rows, columns }));
    }
    let narrow = Board::empty(3, 2, 1).unwrap();
    assert_eq!(Solver::new().solve(&narrow), Err(Error::WallTooNarrow { archers: 3, columns: 2 }));
    for archers in [0, 65] {
        assert_eq!(
            Solver::new().archers(archers).solve(&narrow),
            Err(Error::ArcherCount { archers })
        );
    }
    assert_eq!(Placement::new(&narrow, [2]), Err(Error::ColumnOffBoard { column: 2, columns: 2 }));
    let (large, strategy) = (Board::empty(1001, 1000, 1).unwrap(), Strategy::Bfs);
    assert_eq!(
        Solver::new().strategy(strategy).solve(&large),
        Err(Error::TooLargeForStrategy { strategy })
    );
}

#[test]
fn a_stopped_search_reports_a_true_score_and_a_true_bound() {
    let board = Generator::new(5).board(30, 40, 8, 0.15).unwrap();
    let answer = Solver::new().archers(4).solve(&board).unwrap().kills;
    for &strategy in Strategy::ALL {
        let solver = Solver::new().archers(4).strategy(strategy);
        let found = solver.solve_with(&board, |_| ControlFlow::Break(())).unwrap();
        assert!(found.stopped && !found.is_optimal());
        assert_eq!(literal(&board, &found.placement), found.kills);
        assert!((found.kills..=found.upper_bound).contains(&answer));
    }
}
