//! Turns as text. The cells stay 0 and 1, as a learner would print them, and the marks around them
//! are ASCII, which is one column wide in Korean terminals too.

use std::ops::Range;

use castle_defense::{Board, Cell};

use super::scene::{self, Mark, Scene};
use super::text::{BAD, BOLD, CALM, DIM, WARY, pad, paint, side_by_side, widest, width};
use crate::messages as say;
use crate::mistake::Contrast;
use crate::replay::Replay;

pub(super) const MARGIN: usize = 5;
pub(super) const CELL_WIDTH: usize = 3;

/// The column numbers, the rows and the wall, for some of the columns.
fn grid(scene: &Scene, columns: Range<usize>) -> Vec<String> {
    let line = |label: &str, cell: &dyn Fn(usize) -> String| {
        pad("", MARGIN - 1 - width(label))
            + &paint(DIM, label)
            + " "
            + &columns.clone().map(cell).collect::<String>()
    };
    let numbers = line("", &|column| paint(DIM, format!("{:>2} ", column + 1)));
    let rows = (0..scene.board.rows())
        .map(|row| line(&(row + 1).to_string(), &|column| cell(scene, Cell { row, column })));
    let wall = line(&say::wall(), &|column| match scene.archer_at(column) {
        Some((_, name)) => format!("={}=", paint(CALM.bold(), name)),
        None => "===".to_owned(),
    });
    [numbers].into_iter().chain(rows).chain([wall]).collect()
}

fn cell(scene: &Scene, cell: Cell) -> String {
    let is_reached =
        scene.archers.iter().any(|&archer| scene.reach(archer, cell.row).contains(&cell.column));
    match scene.mark(cell) {
        _ if cell.column >= scene.board.columns() => "   ".to_owned(),
        Mark::Empty => paint(if is_reached { CALM } else { DIM }, " 0 "),
        Mark::Tied if scene.escapes(cell) => paint(WARY, "(1!"),
        Mark::Enemy if scene.escapes(cell) => paint(WARY, " 1!"),
        Mark::Enemy => paint(if is_reached { CALM.bold() } else { BOLD }, " 1 "),
        Mark::Tied => paint(WARY, "(1)"),
        Mark::Shot => paint(BAD, "[1]"),
        Mark::Shared => paint(BAD, "{1}"),
        Mark::Wasted => paint(BAD, "[0]"),
    }
}

/// To stand beside the grid: the columns of each row that each archer reaches.
fn reach(scene: &Scene) -> Vec<String> {
    let entry = |row, archer| {
        let (columns, name) = (scene.reach(archer, row), scene.archer_at(archer)?.1);
        Some(pad(
            &match columns.len() {
                0 => return None,
                1 => format!("{name}:{}", columns.end),
                _ => format!("{name}:{}-{}", columns.start + 1, columns.end),
            },
            if scene.columns() > 9 { 8 } else { 6 },
        ))
    };
    let row =
        |row| scene.archers.iter().filter_map(|&archer| entry(row, archer)).collect::<String>();
    let lines = [say::reach()].into_iter().chain((0..scene.board.rows()).map(row));
    lines.map(|line| if line.is_empty() { line } else { paint(DIM, line.trim_end()) }).collect()
}

pub(super) fn title(scenes: &[Scene], index: usize) -> String {
    format!("{}   {}", paint(BOLD, say::turn_title(index + 1, scenes.len())), scenes[index].score())
}

/// The grid with the reach beside it, then the story.
pub(super) fn frame(scene: &Scene, columns: Range<usize>) -> Vec<String> {
    let mut lines = side_by_side(&grid(scene, columns), 2, &reach(scene));
    lines.extend(scene.story().into_iter().map(|sentence| format!("  {sentence}")));
    lines
}

/// A whole game. If `is_brief`, a narrow grid has its story beside it, in place of the reach.
pub fn all_frames(replay: &Replay, is_brief: bool) -> Vec<String> {
    let scenes = Scene::of(replay);
    let key = if scenes.is_empty() { say::no_enemies() } else { paint(DIM, say::legend()) };
    let mut lines = vec![scene::summary(replay), key];
    for (index, scene) in scenes.iter().enumerate() {
        lines.extend([String::new(), title(&scenes, index)]);
        lines.extend(match is_brief && scene.columns() <= 6 {
            true => side_by_side(
                &grid(scene, 0..scene.columns()),
                2,
                &[vec![String::new()], scene.story()].concat(),
            ),
            false => frame(scene, 0..scene.columns()),
        });
    }
    lines
}

/// The right game beside the mistaken one, where they part.
pub(super) fn contrast(board: &Board, contrast: &Contrast) -> Vec<String> {
    let (heading, turn) = scene::parting(contrast);
    let [right, mistaken] = scene::both(board, contrast, turn).map(|(title, scene)| {
        let mut lines = vec![paint(BOLD, format!("  {title}"))];
        let words = match scene {
            Ok(scene) => {
                lines.extend(grid(&scene, 0..scene.columns()));
                [scene.shots(), vec![scene.score()]].concat()
            }
            Err(absence) => vec![absence],
        };
        lines.extend(words.into_iter().map(|line| format!("  {line}")));
        lines
    });
    let gap = 4 + 28usize.saturating_sub(widest(&right));
    [vec![paint(BOLD, heading)], side_by_side(&right, gap, &mistaken)].concat()
}
