//! A scene as SVG geometry. The template and the style sheet do the rest.

use askama::Template;
use castle_defense::Cell;

use super::scene::{Mark, Scene};
use crate::say;
use crate::words::column_list;

/// Drawing units a cell. Cell (0, 0) has its corner at the origin, and the numbers lie outside.
const CELL: usize = 40;
const COLOURS: usize = 6;

struct Figure {
    x: usize,
    y: usize,
    /// A symbol that the page defines.
    symbol: &'static str,
}

struct Archer {
    x: usize,
    name: char,
    colour: usize,
    /// A path around the cells in reach.
    reach: String,
}

struct Arrow {
    colour: usize,
    shaft: String,
    head: String,
}

#[derive(Template)]
#[template(path = "picture.html")]
pub(super) struct Picture {
    rows: usize,
    columns: usize,
    board_columns: usize,
    /// Rows below the wall that a mistaken arrow flies to.
    behind: usize,
    description: String,
    figures: Vec<Figure>,
    archers: Vec<Archer>,
    arrows: Vec<Arrow>,
}

fn middle(index: usize) -> usize {
    index * CELL + CELL / 2
}

impl Picture {
    pub fn new(scene: &Scene) -> Self {
        let rows = scene.board.rows();
        let targets =
            || scene.turn.shots.iter().filter_map(|shot| Some((shot.archer, shot.target?)));
        let wasted = targets().map(|shot| shot.1).filter(|&cell| scene.mark(cell) == Mark::Wasted);
        let mut figures = Vec::new();
        for cell in scene.turn.enemies.iter().copied().chain(wasted) {
            let symbol = match scene.mark(cell) {
                Mark::Empty | Mark::Wasted => "wasted",
                Mark::Enemy => "enemy",
                Mark::Tied => "tied",
                Mark::Shot | Mark::Shared => "shot",
            };
            for symbol in [symbol].into_iter().chain(scene.escapes(cell).then_some("escaping")) {
                figures.push(Figure { x: middle(cell.column), y: middle(cell.row), symbol });
            }
        }
        let archer = |&column: &usize| {
            let (index, name) = scene.archer_at(column)?;
            Some(Archer {
                x: middle(column),
                name,
                colour: index % COLOURS,
                reach: outline(scene, column),
            })
        };
        let arrow = |(column, target)| {
            Some(Arrow::new(
                Cell { row: rows, column },
                target,
                scene.archer_at(column)?.0 % COLOURS,
            ))
        };
        let in_row = |cells: &[Cell]| {
            let columns: Vec<usize> = cells.iter().map(|cell| cell.column).collect();
            say!(
                scene.words,
                "enemies-in-row",
                row = cells[0].row + 1,
                columns = column_list(&columns)
            )
            .to_string()
                + " "
        };
        Self {
            rows,
            columns: scene.columns(),
            board_columns: scene.board.columns(),
            behind: targets().map(|shot| shot.1.row.saturating_sub(rows)).max().unwrap_or(0),
            description: scene
                .turn
                .enemies
                .chunk_by(|a, b| a.row == b.row)
                .map(in_row)
                .chain([scene.words.archers(scene.archers).into()])
                .collect(),
            figures,
            archers: scene.archers.iter().filter_map(archer).collect(),
            arrows: targets().filter_map(arrow).collect(),
        }
    }
}

/// Up the left side of an archer's reach and down the right.
fn outline(scene: &Scene, archer: usize) -> String {
    let rows = (0..scene.board.rows())
        .map(|row| (row, scene.reach(archer, row)))
        .filter(|row| !row.1.is_empty());
    let up = rows
        .clone()
        .rev()
        .map(|(row, columns)| format!("H{}V{}", columns.start * CELL, row * CELL));
    let down = rows.map(|(row, columns)| format!("H{}V{}", columns.end * CELL, (row + 1) * CELL));
    format!(
        "M{} {}{}Z",
        middle(archer),
        scene.board.rows() * CELL,
        up.chain(down).collect::<String>()
    )
}

impl Arrow {
    /// From the rim of the archer to the rim of the target.
    fn new(from: Cell, to: Cell, colour: usize) -> Self {
        let [x, y, to_x, to_y] =
            [from.column, from.row, to.column, to.row].map(|index| middle(index) as f64);
        let length = (to_x - x).hypot(to_y - y).max(1.0);
        let (dx, dy) = ((to_x - x) / length, (to_y - y) / length);
        let point = |along: f64, across: f64| {
            format!("{:.1} {:.1}", x + dx * along - dy * across, y + dy * along + dx * across)
        };
        let tip = length - 11.0;
        let head =
            format!("M{}L{}L{}Z", point(tip, 0.0), point(tip - 10.0, 5.5), point(tip - 10.0, -5.5));
        Self { colour, shaft: format!("M{}L{}", point(12.0, 0.0), point(tip - 8.0, 0.0)), head }
    }
}
