//! Turns as text. The cells stay 0 and 1, as a learner would print them, and the marks around them
//! are ASCII, which is one column wide in Korean terminals too.

use std::ops::Range;

use castle_defense::Cell;

use super::scene::{self, CellState, Comparison, Scene};
use super::text::{BAD, BOLD, CALM, DIM, WARY, pad, paint, side_by_side, widest, width};
use crate::replay::Replay;
use crate::say;
use crate::words::Words;

pub const MARGIN: usize = 5;
/// A mark of three characters, and a space to keep it from the next.
pub const CELL_WIDTH: usize = 4;

/// The column numbers, the rows and the wall, for some of the columns.
fn grid(scene: &Scene, columns: Range<usize>) -> Vec<String> {
    let line = |label: &str, gap: &str, cell: &dyn Fn(usize) -> String| {
        pad("", MARGIN - 1 - width(label))
            + &paint(DIM, label)
            + " "
            + columns.clone().map(|column| cell(column) + gap).collect::<String>().trim_end()
    };
    let numbers = line("", " ", &|column| paint(DIM, format!("{:>2} ", column + 1)));
    let rows = (0..scene.board.rows())
        .map(|row| line(&(row + 1).to_string(), " ", &|column| cell(scene, Cell { row, column })));
    let wall = line(&say!(scene.words, "wall"), "=", &|column| match scene.archer_at(column) {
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
        CellState::Empty => paint(if is_reached { CALM } else { DIM }, " 0 "),
        CellState::Tied if scene.escapes(cell) => paint(WARY, "(!)"),
        CellState::Enemy if scene.escapes(cell) => paint(WARY, " 1!"),
        CellState::Enemy => paint(if is_reached { CALM.bold() } else { BOLD }, " 1 "),
        CellState::Tied => paint(WARY, "(1)"),
        CellState::Shot => paint(BAD, "[1]"),
        CellState::Shared => paint(BAD, "{1}"),
        CellState::Wasted => paint(BAD, "[0]"),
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
    let lines =
        [say!(scene.words, "reach").into()].into_iter().chain((0..scene.board.rows()).map(row));
    lines.map(|line| if line.is_empty() { line } else { paint(DIM, line.trim_end()) }).collect()
}

pub fn title(scenes: &[Scene], index: usize) -> String {
    format!(
        "{}   {}",
        paint(
            BOLD,
            say!(scenes[index].words, "turn-title", turn = index + 1, turns = scenes.len())
        ),
        scenes[index].score()
    )
}

/// The grid with the reach beside it, then the story.
pub fn frame(scene: &Scene, columns: Range<usize>) -> Vec<String> {
    let mut lines = side_by_side(&grid(scene, columns), 2, &reach(scene));
    lines.extend(scene.story().into_iter().map(|sentence| format!("  {sentence}")));
    lines
}

/// A whole game. If `is_brief`, a narrow grid has its story beside it, in place of the reach.
pub fn all_frames(words: &Words, replay: &Replay, is_brief: bool) -> Vec<String> {
    let scenes = Scene::of(words, replay);
    let key = if scenes.is_empty() { say!(words, "no-enemies").into() } else { legend(&scenes) };
    let mut lines = vec![scene::summary(words, replay).into(), key];
    for (index, scene) in scenes.iter().enumerate() {
        lines.extend([String::new(), title(&scenes, index)]);
        lines.extend(match is_brief && scene.columns() <= 5 {
            true => side_by_side(
                &grid(scene, 0..scene.columns()),
                2,
                &[String::new()]
                    .into_iter()
                    .chain(scene.story().into_iter().map(String::from))
                    .collect::<Vec<_>>(),
            ),
            false => frame(scene, 0..scene.columns()),
        });
    }
    lines
}

/// What the marks in these scenes mean.
pub fn legend(scenes: &[Scene]) -> String {
    let Some(&Scene { words, .. }) = scenes.first() else { return String::new() };
    let meanings = [
        ("[1]", say!(words, "legend-shot")),
        ("{1}", say!(words, "legend-shared")),
        ("(1)", say!(words, "legend-tied")),
        ("1!", say!(words, "legend-escaping")),
        ("(!)", say!(words, "legend-tied-escaping")),
        ("[0]", say!(words, "legend-wasted")),
    ];
    let drawn: String = scenes.iter().flat_map(|scene| grid(scene, 0..scene.columns())).collect();
    let used = meanings.into_iter().filter(|(mark, _)| drawn.contains(mark));
    let entries = used.map(|(mark, meaning)| format!("{mark} {meaning}  "));
    paint(DIM, entries.collect::<String>() + &say!(words, "legend-cells"))
}

/// The right game beside the mistaken one, where they part.
pub fn comparison(words: &Words, comparison: Comparison) -> Vec<String> {
    let sides = comparison.sides(words, comparison.turn());
    let scenes: Vec<Scene> = sides.iter().filter_map(|side| side.scene.clone().ok()).collect();
    let [right, mistaken] = sides.map(|side| {
        let mut lines = vec![paint(BOLD, format!("  {}", side.title))];
        let sentences = match side.scene {
            Ok(scene) => {
                lines.extend(grid(&scene, 0..scene.columns()));
                [scene.shots(), vec![scene.score()]].concat()
            }
            Err(absence) => vec![absence],
        };
        lines.extend(sentences.into_iter().map(|line| format!("  {line}")));
        lines
    });
    let gap = 4 + 28usize.saturating_sub(widest(&right));
    let heading = vec![paint(BOLD, comparison.heading(words)), legend(&scenes)];
    [heading, side_by_side(&right, gap, &mistaken)].concat()
}
