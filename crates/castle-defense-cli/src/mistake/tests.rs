use std::collections::HashSet;

use castle_defense::generate::{Family, Generator, Shape};
use castle_defense::{Game, Placement};

use super::diagnose::small_boards;
use super::play::Simulation;
use super::rules::{Countdown, Leftovers, Rules};
use super::*;

/// Both mean that only the first placement is played, so no board tells them apart.
const ALIKE: [Part; 2] =
    [Part::Leftovers(Leftovers::NoOne), Part::Countdown(Countdown::TestedFirst)];

fn is_declared_alike(theory: &Theory) -> bool {
    theory.0[0].1.part.is_some_and(|part| ALIKE.contains(&part))
}

fn replies(
    boards: impl IntoIterator<Item = Board>,
    program: impl Fn(&Board) -> Reply,
) -> Vec<Seen> {
    boards
        .into_iter()
        .map(|board| Seen { expected: answer(&board), reply: program(&board), board })
        .collect()
}

fn named(program: impl Fn(&Board) -> Reply) -> Vec<Vec<&'static str>> {
    let mut ask = |boards: Vec<Board>| Ok::<_, ()>(replies(boards, &program));
    diagnose(Vec::new(), 1, &mut ask).unwrap().iter().map(Theory::ids).collect()
}

fn number(kills: usize) -> Reply {
    Reply::Number(kills as i64)
}

fn single(id: &str) -> Theory {
    Theory::all(1).into_iter().find(|theory| theory.ids() == [id]).unwrap()
}

#[test]
fn with_no_mistake_the_simulation_is_the_literal_game() {
    for board in small_boards(1).take(300) {
        let mut simulation = Simulation::new(&board, Rules::default());
        for archers in simulation.placements() {
            let mut turns = Vec::new();
            let score = simulation.play(archers, Some(&mut turns));
            let literal: Vec<_> =
                Game::new(&board, &Placement::new(&board, archers).unwrap()).collect();
            assert_eq!(score, literal.last().map_or(0, |turn| turn.score));
            for (ours, theirs) in turns.iter().zip(&literal) {
                assert!(
                    contrast::look_alike(ours, theirs) && ours.escaped == theirs.escaped,
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn every_form_shows_on_its_board_and_parts_from_the_right_game_there() {
    for (mistake, form) in forms() {
        let (board, theory) = (form.board(), Theory(vec![(mistake, form)]));
        assert!(board.fits_judge(), "{}", mistake.id);
        assert_eq!(theory.answer(&board) != answer(&board), form.part.is_some(), "{form:?}");
        if let Some(Contrast { right, mistaken, parting: Parting::Turn(turn), .. }) =
            Contrast::new(&board, &theory)
        {
            assert!(turn < right.len().max(mistaken.len()), "{form:?}");
        }
        assert_eq!(Contrast::new(&board, &theory).is_some(), form.part.is_some(), "{form:?}");
    }
    assert_eq!(
        CATALOGUE.iter().map(|mistake| mistake.id).collect::<HashSet<_>>().len(),
        CATALOGUE.len()
    );
}

#[test]
fn every_two_entries_can_be_told_apart_or_are_declared_alike() {
    let (singles, pool) = (Theory::all(1), diagnose::pool(1));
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
        assert_eq!(named(|board| number(theory.answer(board))), [theory.ids()]);
    }
}

#[test]
fn three_mistakes_at_once_are_named() {
    let ids = ["tie-lowest-row", "instant-kill", "placement-skipped"];
    let theory = Theory(ids.iter().map(|id| single(id).0[0]).collect());
    assert_eq!(named(|board| number(theory.answer(board))), [ids]);
}

#[test]
fn theories_that_cannot_be_told_apart_are_all_listed() {
    let first_only = Theory::all(1).into_iter().find(is_declared_alike).unwrap();
    assert_eq!(
        named(|board| number(first_only.answer(board))),
        [["board-not-restored"], ["counter-not-reset"]]
    );

    // With one arrow a distance and a range of 1, nothing but the pair's range shows.
    let hidden = Theory(vec![single("range-one").0[0], single("kill-per-distance").0[0]]);
    assert_eq!(named(|board| number(hidden.answer(board))), [["range-one"]]);

    let theories = vec![
        Theory(vec![single("range-one").0[0], single("double-move").0[0]]),
        single("double-move"),
    ];
    assert_eq!(Diagnosis { theories, ..Diagnosis::default() }.certain(), ["double-move"]);
}

#[test]
fn faults_outside_the_catalogue_get_no_name() {
    let tie = single("tie-rightmost");
    let programs: [&dyn Fn(&Board) -> Reply; 7] = [
        &|board| number(diagnose::answer_with_range(board, 2)),
        &|board| number(diagnose::answer_with_range(board, 4)),
        &|board| number(answer(board)),
        &|board| number(board.enemy_count()),
        &|board| number(answer(board).min(6)),
        &|board| if board.rows() > board.columns() { Reply::Crash } else { number(answer(board)) },
        &|board| number(tie.answer(board) + usize::from(board.rows() > 9)),
    ];
    for program in programs {
        assert_eq!(named(program), Vec::<Vec<&str>>::new());
    }
}

#[test]
fn clues_say_what_the_failures_share() {
    let clues_of = |program: &dyn Fn(&Board) -> Reply| {
        let mut random = Generator::new(1);
        let boards = Family::ALL
            .iter()
            .cycle()
            .take(300)
            .flat_map(|&family| random.draw(family, Shape::default()));
        clues(&replies(boards.chain(Board::empty(3, 3, 1)), program), &[])
    };
    let ids = |program: &dyn Fn(&Board) -> Reply| {
        clues_of(program).iter().map(Clue::id).collect::<Vec<_>>()
    };
    let off_when = |when: fn(&Board) -> bool| {
        move |board: &Board| number(answer(board) + usize::from(when(board)))
    };
    let crash_when = |when: fn(&Board) -> bool| {
        move |board: &Board| if when(board) { Reply::Crash } else { number(answer(board)) }
    };

    assert_eq!(
        ids(&off_when(|board| board.rows() > board.columns())),
        ["always-too-high", "only-more-rows"]
    );
    assert!(matches!(
        clues_of(&off_when(|board| board.range() >= 3))[1],
        Clue::OnlyWhen { when: Trait::RangeFrom(3), .. }
    ));
    assert_eq!(ids(&crash_when(|board| board.enemy_count() == 0)), ["crashes-on-empty-board"]);
    assert_eq!(ids(&crash_when(|board| board.enemy_count() > 150)), ["only-from-enemies"]);
    assert_eq!(ids(&|_| number(0)), ["constant-answer"]);
    assert_eq!(ids(&|board| number(answer(board))), [""; 0]);

    let double = single("double-count");
    let nearly =
        ids(&|board| number(double.answer(board) + usize::from(board.enemy_count() == 13)));
    assert!(nearly.contains(&"close-to-mistake"), "{nearly:?}");
    assert!(ids(&|board| number(double.answer(board))).contains(&"only-shared-target"));
}
