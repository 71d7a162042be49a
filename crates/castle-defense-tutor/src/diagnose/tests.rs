use castle_defense::Board;
use castle_defense::generate::{Family, Generator, Shape};
use pollster::block_on;

use super::*;
use crate::mistake::Mistake;
use crate::mistake::rules::{Change, Countdown, Leftovers};
use crate::replay::answer;
use crate::run::Run;
use crate::script::{Script, crashing, printing, right};
use crate::shrink::with_range;

/// Both mean that only the first placement is played, so no board tells them apart.
const ALIKE: [Change; 2] =
    [Change::Leftovers(Leftovers::NoOne), Change::Countdown(Countdown::TestedFirst)];

fn is_declared_alike(theory: &Theory) -> bool {
    theory.slips[0].form().change.is_some_and(|change| ALIKE.contains(&change))
}

fn named(program: impl Fn(&Board) -> Run) -> Vec<Vec<&'static str>> {
    let host = Script::new(|board, _| program(board));
    block_on(name_mistakes(&mut host.runner(), 1)).unwrap().iter().map(Theory::ids).collect()
}

fn theory(ids: &[&str]) -> Theory {
    Theory {
        slips: ids.iter().map(|id| Mistake::named(id).unwrap().slips().next().unwrap()).collect(),
    }
}

#[test]
fn every_two_entries_can_be_told_apart_or_are_declared_alike() {
    let (singles, pool) = (Theory::all(1), naming::pool(1));
    for (index, a) in singles.iter().enumerate() {
        for b in singles[..index].iter().filter(|b| b.ids() != a.ids()) {
            let is_alike = pool.iter().all(|board| a.answer(board) == b.answer(board));
            assert_eq!(is_alike, is_declared_alike(a) && is_declared_alike(b), "{a:?} and {b:?}");
        }
    }
}

#[test]
fn every_form_is_named_exactly() {
    for theory in Theory::all(1).into_iter().filter(|theory| !is_declared_alike(theory)) {
        assert_eq!(named(|board| printing(theory.answer(board))), [theory.ids()]);
    }
}

#[test]
fn three_mistakes_at_once_are_named() {
    let ids = ["tie-lowest-row", "instant-kill", "placement-skipped"];
    assert_eq!(named(|board| printing(theory(&ids).answer(board))), [ids]);
}

#[test]
fn a_slip_that_shows_only_on_three_columns_counts_in_a_pair() {
    let ids = ["range-long", "placement-skipped"];
    let mut pair = theory(&ids);
    // The form that skips the first placement.
    pair.slips[1].index = 1;
    assert_eq!(named(|board| printing(pair.answer(board))), [ids]);
}

#[test]
fn theories_that_cannot_be_told_apart_are_all_listed() {
    let first_only = Theory::all(1).into_iter().find(is_declared_alike).unwrap();
    assert_eq!(
        named(|board| printing(first_only.answer(board))),
        [["board-not-restored"], ["counter-not-reset"]]
    );

    // With one arrow a distance and a range of 1, nothing but the pair's range shows.
    let hidden = theory(&["range-one", "kill-per-distance"]);
    assert_eq!(named(|board| printing(hidden.answer(board))), [["range-one"]]);

    let theories = vec![theory(&["range-one", "double-move"]), theory(&["double-move"])];
    assert_eq!(Diagnosis { theories, ..Diagnosis::default() }.certain(), ["double-move"]);
}

#[test]
fn faults_outside_the_catalogue_get_no_name() {
    let (tie, pair) = (theory(&["tie-rightmost"]), theory(&["tie-rightmost", "instant-kill"]));
    let programs: [&dyn Fn(&Board) -> Run; 9] = [
        &|board| right(&with_range(board, 2)),
        &|board| right(&with_range(board, 4)),
        &right,
        &|board| printing(decoys::nearest_row_only(board)),
        &|board| printing(board.enemy_count()),
        &|board| printing(answer(board).min(6)),
        &|board| if board.rows() > board.columns() { crashing("") } else { right(board) },
        &|board| printing(tie.answer(board) + usize::from(board.rows() > 9)),
        // It differs from a pair on about one board in forty.
        &|board| printing(pair.answer(board) + usize::from(board.enemy_count() == 19)),
    ];
    for (index, program) in programs.into_iter().enumerate() {
        assert_eq!(named(program), Vec::<Vec<&str>>::new(), "{index}");
    }
}

#[test]
fn clues_say_what_the_failures_share() {
    let clues_of = |program: &dyn Fn(&Board) -> Run| {
        let mut random = Generator::new(1);
        let families = Family::ALL.iter().cycle().take(300);
        let boards = families.flat_map(|&family| random.draw(family, Shape::default()));
        let host = Script::new(|board, _| program(board));
        let mut runner = host.runner();
        block_on(runner.search(boards.chain(Board::empty(3, 3, 1)), |_| false)).unwrap();
        clues(runner.log(), &[])
    };
    let ids = |program: &dyn Fn(&Board) -> Run| {
        clues_of(program).iter().map(Clue::id).collect::<Vec<_>>()
    };
    let off_when = |when: fn(&Board) -> bool| {
        move |board: &Board| printing(answer(board) + usize::from(when(board)))
    };
    let crash_when = |when: fn(&Board) -> bool| {
        move |board: &Board| if when(board) { crashing("") } else { right(board) }
    };

    assert_eq!(
        ids(&off_when(|board| board.rows() > board.columns())),
        ["always-too-high", "only-more-rows"]
    );
    assert!(matches!(
        clues_of(&off_when(|board| board.range() >= 3))[1],
        Clue::OnlyWhen { when: Condition::RangeFrom(3), .. }
    ));
    assert_eq!(ids(&crash_when(|board| board.enemy_count() == 0)), ["crashes-on-empty-board"]);
    assert_eq!(ids(&crash_when(|board| board.enemy_count() > 150)), ["only-from-enemies"]);
    assert_eq!(ids(&off_when(|board| board.enemy_count() > 4)), ["always-too-high"]);
    assert_eq!(ids(&|_| printing(0)), ["constant-answer"]);
    assert_eq!(ids(&right), [""; 0]);
}
