//! A client of the first release, which must compile and pass for good. Add to it; never take from it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range, RangeInclusive};

use castle_defense::generate::{Family, Generator, Shape};
use castle_defense::read::{Fault, ReadError, Reader, Record};
use castle_defense::{
    Board, Cell, Error, Game, Placement, Progress, Shot, Solution, Solver, Strategy, Turn,
};

fn is_value<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
fn is_key<T: Eq + Hash>() {}
fn is_error<T: std::error::Error + Display + Send + Sync + 'static>() {}
fn is_copy<T: Copy + Debug + Send + Sync>() {}

#[test]
fn a_board_is_solved_and_played() -> Result<(), Box<dyn std::error::Error>> {
    let _traits = [
        is_value::<(Board, Cell, Error, Placement, Progress, Record, Shot, Solution, Turn)>,
        is_key::<(Board, Cell, Placement, Strategy)>,
        is_error::<Error>,
        is_error::<ReadError>,
        is_error::<Fault>,
        is_copy::<(Cell, Family, Progress, Shape, Solver, Strategy)>,
    ];
    let limits: [usize; 4] =
        [Board::MAX_SIDE, Board::MAX_CELLS, Placement::MAX_ARCHERS, Strategy::MAX_TEXTBOOK_CELLS];
    assert!(
        limits.iter().zip([100_000, 100_000_000, 64, 1_000_000]).all(|(now, then)| *now >= then)
    );
    let judge: [RangeInclusive<usize>; 2] = [Board::JUDGE_SIDES, Board::JUDGE_RANGES];
    assert_eq!(judge, [3..=15, 1..=10]);

    let board: Board = "3 4 2 0000/1100/0111".parse()?;
    assert_eq!(board, Board::from_fn(3, 4, 2, |cell: Cell| board.has_enemy(cell))?);
    assert_eq!((board.rows(), board.columns(), board.range(), board.enemy_count()), (3, 4, 2, 5));
    assert_eq!(board.enemies().min(), Some(Cell { row: 1, column: 0 }));
    assert!(board.fits_judge() && Board::empty(1, 1, 1)?.to_string() == "1 1 1\n0\n");

    const SOLVER: Solver = Solver::new().archers(3).threads(NonZeroUsize::MIN).settle_ties(true);
    let watch = |Progress { kills, upper_bound, played, .. }| {
        let _: (usize, usize, u64) = (kills, upper_bound, played);
        ControlFlow::Continue(())
    };
    for strategy in [
        Strategy::default(),
        Strategy::Auto,
        Strategy::DistanceTable,
        Strategy::SortedLists,
        Strategy::Bfs,
    ] {
        assert!(Strategy::ALL.iter().any(|one| one.name() == strategy.name()));
        let best = SOLVER.strategy(strategy).solve_with(&board, watch)?;
        assert!(best.is_optimal());
        let Solution { kills, placement, upper_bound, played, stopped, .. } = best;
        let _: u64 = played;
        assert_eq!(
            (kills, placement.columns(), upper_bound, stopped),
            (4, &[0, 1, 2][..], 4, false)
        );
    }
    let placement = Solver::default().solve(&board)?.placement;
    assert!(placement < Placement::new(&board, [1, 2, 3])?);
    assert_eq!(SOLVER.scores(&board)?.count() as u64, Placement::count(&board, 3));

    let Turn { enemies, shots, killed, escaped, score, .. } =
        Game::new(&board, &placement).clone().next().unwrap_or_default();
    assert_eq!((enemies.len(), killed.len(), escaped.len(), score), (5, 3, 1, 3));
    let Shot { archer, target, distance, tied, .. } = shots[0].clone();
    assert_eq!((archer, target, distance, tied.len()), (0, Some(Cell { row: 1, column: 0 }), 2, 1));
    assert!(matches!(
        Solver::new().archers(5).solve(&board),
        Err(Error::WallTooNarrow { archers: 5, columns: 4 })
    ));
    Ok(())
}

#[test]
fn boards_are_read_and_drawn() -> Result<(), Box<dyn std::error::Error>> {
    let Record { board, line, recorded, .. } =
        Reader::new(&b"\n1 3 1\n101\n2"[..]).typing(false).single()?;
    assert_eq!((board.enemy_count(), line, recorded), (2, 2, Some(2)));
    let ReadError { fault, line, excerpt, span, .. } =
        Reader::new(&b"1 3 1\n1 2 1"[..]).next().unwrap().unwrap_err();
    let place: (usize, String, Range<usize>) = (line, excerpt, span);
    assert!(matches!(fault, Fault::BadCell) && place == (2, "1 2 1".into(), 2..3));

    use Family::*;
    let families = [Family::default(), Uniform, Tiny, Ties, Sparse, Crowded, Tall, Wide, Edges];
    assert!(
        families.iter().all(|family| Family::ALL.iter().any(|one| one.name() == family.name()))
    );
    let shape = Shape { rows: Some(2), columns: Some(3), range: Some(1), density: Some(1.0) };
    assert_eq!(
        Generator::new(1).clone().draw(Ties, shape)?,
        Generator::new(2).board(2, 3, 1, 1.0)?
    );
    Ok(())
}

/// It is enough that this compiles.
#[expect(dead_code)]
fn every_error_can_be_matched(error: Error, fault: Fault) -> bool {
    use {Error::*, Fault::*};
    matches!(
        error,
        ZeroSize
            | BoardTooLarge { rows: _, columns: _ }
            | ArcherCount { archers: _ }
            | ColumnOffBoard { column: _, columns: _ }
            | ColumnRepeated { column: _ }
            | TooLargeForStrategy { strategy: _ }
    ) || matches!(
        fault,
        Io(_)
            | NotText
            | LineTooLong { limit: _ }
            | NoBoard
            | NoHeader
            | ShortHeader
            | BadHeader
            | BadSize(_)
            | RowLength { row: _, found: _, columns: _ }
            | WrongShape { rows: _, columns: _, found_rows: _, found_columns: _ }
            | MissingRows { rows: _, found: _ }
            | ExtraCells { rows: _, columns: _ }
            | RowOrAnswer
            | StrayNumber
            | TooFewBoards { declared: _, found: _ }
            | TooManyBoards { declared: _ }
            | SecondBoard
    )
}
