//! The small boards on which every program is watched.

use castle_defense::Board;

/// The range, and the rows from the top. The first ones are so plain that a faulty program still
/// gets them right, and so shows how its variables are to be read: at range 1 there are no ties
/// and no shared targets, with three columns there is one placement, and a full bottom row shows
/// where the archers stand. One column of enemies makes every target a shared one.
const BOARDS: &[(usize, &str)] = &[
    (1, "000 000 110"),
    (1, "010 101 011 100"),
    (2, "0000 0000 1111"),
    (4, "100 001 010 000"),
    (1, "1001 0110 1011 0101"),
    (1, "01101 10011 11010"),
    (2, "0100 0001 1000 0010"),
    (2, "0110 1011 0101 1110 0011"),
    (3, "0100 0100 0100 0100"),
    (2, "11011 01110 10101 11010"),
    (3, "10110 01011 11101 00110 10001"),
];

pub fn study_boards() -> impl Iterator<Item = Board> {
    BOARDS.iter().map(|(range, rows)| {
        let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
        Board::from_fn(rows.len(), rows[0].len(), *range, |at| rows[at.row][at.column] == b'1')
            .expect("the boards are within the limits")
    })
}

/// The study boards, and those that reach the ends of arrays: the most rows, columns, enemies and
/// cells to search.
pub fn edge_boards() -> Vec<Board> {
    // The rows, the columns, the range, and one cell in how many holds an enemy.
    let shapes = [(15, 3, 10, 4), (3, 15, 10, 4), (15, 5, 10, 1), (15, 15, 2, 1), (3, 3, 10, 9)];
    let largest = [(15, 15, 10, 1), (15, 15, 10, 225)];
    let edges = shapes.into_iter().chain(largest).map(|(rows, columns, range, gap)| {
        Board::from_fn(rows, columns, range, |at| (at.row * columns + at.column) % gap == 0)
            .expect("the boards are within the limits")
    });
    study_boards().chain(edges).collect()
}
