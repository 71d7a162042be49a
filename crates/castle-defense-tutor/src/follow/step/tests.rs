//! Traces are written here as a probed program would write them, so no runtime is needed.

use castle_defense::{Board, Cell};
use castle_defense_syntax::Grammar;
use castle_defense_syntax::dialect::Dialect;
use castle_defense_syntax::model::{Model, Outline, Tree};

use super::{Games, Region, WrongShot, WrongStep};
use crate::follow::record::{Recording, Trace, right_games};
use crate::follow::roles::Roles;
use crate::host::Start;
use crate::observation::Observation;
use crate::script::printing;
use crate::suite::study_boards;

/// A statement's number is its line less one. The variables are 0 to 5, in the order of the text.
const SOURCE: &str = "\
for archers in placements():
    grid, kills = start()
    for turn in turns():
        for archer in archers:
            aim = nearest()
        kill()
        move()
print(best)
";

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    Rightmost,
    CountsArrows,
    KeepsCount,
    SkipsLastColumn,
}

fn recording(board: Board, slip: Slip) -> Recording {
    let show = |cells: &[Cell]| {
        let row = |row| {
            (0..board.columns())
                .map(|column| u8::from(cells.contains(&Cell { row, column })))
                .collect()
        };
        format!("{:?}", (0..board.rows()).map(row).collect::<Vec<Vec<u8>>>()).replace(' ', "")
    };
    let (right, mut words, mut kills, mut best) = (right_games(&board), "@cd 0".to_owned(), 0, 0);
    let last = board.columns() as i32 - 1;
    for &[a, b, c] in
        right.keys().filter(|it| slip != Slip::SkipsLastColumn || last == 2 || it[2] < last)
    {
        let mut cells: Vec<Cell> = board.enemies().collect();
        kills = if slip == Slip::KeepsCount { kills } else { 0 };
        words += &format!(" 0:0=[{a},{b},{c}] h0 1 1:1={} 1:2={kills} 2", show(&cells));
        for _ in 0..board.rows() {
            words += " h2 3";
            let aims = [a, b, c].map(|archer| {
                let distance =
                    |it: &Cell| board.rows() - it.row + it.column.abs_diff(archer as usize);
                let side =
                    |it: &Cell| if slip == Slip::Rightmost { 99 - it.column } else { it.column };
                let aim = cells
                    .iter()
                    .copied()
                    .filter(|it| distance(it) <= board.range())
                    .min_by_key(|it| (distance(it), side(it)));
                words += &aim.map_or(" h3 4 4:5=_".to_owned(), |it| {
                    format!(" h3 4 4:5=[{},{}]", it.row, it.column)
                });
                aim
            });
            let before = cells.len();
            cells.retain(|&it| !aims.contains(&Some(it)));
            kills += if slip == Slip::CountsArrows {
                aims.iter().flatten().count()
            } else {
                before - cells.len()
            };
            words += &format!(" 5 5:1={} 5:2={kills}", show(&cells));
            cells.retain_mut(|it| {
                it.row += 1;
                it.row < board.rows()
            });
            words += &format!(" 6 6:1={}", show(&cells));
        }
        best = best.max(kills);
    }
    let run = Observation::new(board, printing(best), Start::Cold, None);
    Recording::new(&run, Trace::parse(&(words + " 7"), 8, 7), right)
}

fn outline() -> Outline {
    Outline::of(&Model::new(&Tree::parse(Dialect::of(Grammar::Python).unwrap(), SOURCE)))
}

fn games<'a>(outline: &'a Outline, board: &str, slip: Slip) -> Games<'a> {
    let boards = [board.parse().unwrap()].into_iter().chain(study_boards());
    let runs: Vec<_> = boards.map(|board| recording(board, slip)).collect();
    Games { outline, roles: Roles::learn(outline, &runs).unwrap(), runs }
}

const TIE: &str = "3 4 2 0000/1100/0111";

#[test]
fn the_roles_of_a_right_program_are_found_and_it_has_no_wrong_step() {
    let outline = outline();
    let games = games(&outline, TIE, Slip::None);
    let names = games.roles.variables().map(|it| &*outline.variables[it.unwrap()].name);
    assert_eq!((games.roles.turns.index(), names), (2, ["grid", "kills"]));
    assert!(games.first_wrong().is_none() && games.is_beyond_doubt());
}

#[test]
fn each_slip_is_seen_as_its_own_step() {
    let outline = outline();
    for (slip, board, step) in [
        (Slip::Rightmost, TIE, "volley"),
        (Slip::CountsArrows, "3 3 2 000/000/100", "score"),
        (Slip::KeepsCount, "3 4 1 0000/0000/1111", "start"),
        (Slip::SkipsLastColumn, "3 4 1 0000/0000/0001", "placements"),
    ] {
        assert_eq!(games(&outline, board, slip).first_wrong().unwrap().fault.wrong.step(), step);
    }
}

#[test]
fn a_wrong_volley_is_one_archers_choice_in_the_loop_that_aims() {
    let outline = outline();
    let games = games(&outline, TIE, Slip::Rightmost);
    let step = games.first_wrong().unwrap();
    assert!(matches!(step.fault.wrong, WrongStep::Volley { .. }));
    let WrongShot { archer, hit, target } = games.played(&step).shot.unwrap();
    assert_eq!(
        (archer, hit, target),
        (0, Cell { row: 2, column: 1 }, Some(Cell { row: 1, column: 0 }))
    );
    assert_eq!(
        Region::of_step(&outline, &games.roles, step.run, &step.fault).unwrap().lines,
        4..=5
    );
}

#[test]
fn a_game_reaches_as_far_as_it_is_right() {
    let outline = outline();
    let reach = |slip| {
        let Games { roles, runs, .. } = games(&outline, "3 4 2 0000/1000/0001", slip);
        roles.reach(&runs[0], runs[0].passes(&outline, roles.turns)).unwrap()
    };
    assert_eq!(reach(Slip::None), [u8::MAX; 4]);
    assert_eq!(reach(Slip::KeepsCount), [u8::MAX, 1, 1, 1]);
    assert_eq!(reach(Slip::SkipsLastColumn), [u8::MAX, 0, 0, 0]);
    assert_eq!(reach(Slip::CountsArrows), [u8::MAX, u8::MAX, 3, 3]);
}
