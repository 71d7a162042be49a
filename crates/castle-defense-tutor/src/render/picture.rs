//! A scene as SVG shapes. They carry their own colours, and a page's style sheet overrides them.

use askama::Template;
use castle_defense::Cell;

use super::scene::{CellState, Scene};
use crate::safe::Safe;
use crate::say;
use crate::words::column_list;

/// Drawing units a cell. Cell (0, 0) has its corner at the origin, and the numbers lie outside.
const CELL: usize = 40;
/// The archers', which `page.css` has too.
pub(super) const COLOURS: [&str; 6] =
    ["#2d55cf", "#0a7a62", "#8b3fc4", "#a85400", "#b8287b", "#566b00"];

struct Figure {
    x: usize,
    y: usize,
    /// One of `symbols.html`.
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
    pub rows: usize,
    pub columns: usize,
    board_columns: usize,
    /// Rows below the wall that a mistaken arrow flies to.
    behind: usize,
    pub description: Safe,
    /// Behind the figures.
    highlights: Vec<Figure>,
    figures: Vec<Figure>,
    archers: Vec<Archer>,
    arrows: Vec<Arrow>,
}

pub(super) fn middle(index: usize) -> usize {
    index * CELL + CELL / 2
}

impl Figure {
    fn new(cell: Cell, symbol: &'static str) -> Self {
        Self { x: middle(cell.column), y: middle(cell.row), symbol }
    }
}

impl Picture {
    /// `differing` are the cells to highlight.
    pub fn new(scene: &Scene, differing: &[Cell]) -> Self {
        let rows = scene.board.rows();
        let targets =
            || scene.turn.shots.iter().filter_map(|shot| Some((shot.archer, shot.target?)));
        let wasted =
            targets().map(|shot| shot.1).filter(|&cell| scene.mark(cell) == CellState::Wasted);
        let mut figures = Vec::new();
        for cell in scene.turn.enemies.iter().copied().chain(wasted) {
            let symbol = match scene.mark(cell) {
                CellState::Empty | CellState::Wasted => "wasted",
                CellState::Enemy => "enemy",
                CellState::Tied => "tied",
                CellState::Shot | CellState::Shared => "shot",
            };
            figures.push(Figure::new(cell, symbol));
            figures.extend(scene.escapes(cell).then(|| Figure::new(cell, "escaping")));
        }
        let colour_at = |column| scene.archer_at(column).map(|it| it.0 % COLOURS.len());
        let archer = |&column: &usize| {
            let (name, colour) = (scene.archer_at(column)?.1, colour_at(column)?);
            Some(Archer { x: middle(column), name, colour, reach: outline(scene, column) })
        };
        let arrow = |(column, target)| {
            Some(Arrow::new(Cell { row: rows, column }, target, colour_at(column)?))
        };
        let in_row = |cells: &[Cell]| {
            let columns: Vec<usize> = cells.iter().map(|cell| cell.column).collect();
            let (row, columns) = (cells[0].row + 1, column_list(&columns));
            say!(scene.words, "enemies-in-row", row = row, columns = columns)
        };
        let enemies = scene.turn.enemies.chunk_by(|a, b| a.row == b.row).map(in_row);
        let lowest = targets().map(|shot| shot.1).chain(differing.iter().copied());
        Self {
            rows,
            columns: scene.columns(),
            board_columns: scene.board.columns(),
            behind: lowest.map(|cell| cell.row.saturating_sub(rows)).max().unwrap_or(0),
            description: Safe::join(enemies.chain([scene.words.archers(scene.archers)]), " "),
            highlights: differing.iter().map(|&cell| Figure::new(cell, "differs")).collect(),
            figures,
            archers: scene.archers.iter().filter_map(archer).collect(),
            arrows: targets().filter_map(arrow).collect(),
        }
    }

    pub fn uses(&self, symbol: &str) -> bool {
        self.highlights.iter().chain(&self.figures).any(|figure| figure.symbol == symbol)
    }

    pub fn width(&self) -> usize {
        self.columns * CELL
    }

    /// With the wall.
    pub fn height(&self) -> usize {
        (self.rows + 1 + self.behind) * CELL
    }

    /// With the numbers of the rows.
    pub fn outer_width(&self) -> usize {
        self.width() + CELL
    }

    pub fn outer_height(&self) -> usize {
        self.height() + CELL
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
