//! The cells that a search for a target visits, with and without a visited mark.

use super::blocks::{Block, Grid, GridCell, Section};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

/// The largest range at which every count has one digit.
const DRAWN_RANGE: usize = 4;
const JUDGE_RANGE: usize = 10;

/// Without the mark, a cell is visited once for each path to it. The top row comes first.
fn unmarked_visits(range: usize) -> Vec<Vec<usize>> {
    let mut visits = vec![vec![0; 2 * range - 1]; range];
    let mut queue = vec![(range - 1, range - 1, 1)];
    while let Some((row, column, distance)) = queue.pop() {
        visits[row][column] += 1;
        if distance < range {
            let next = [(row, column - 1), (row - 1, column), (row, column + 1)];
            queue.extend(next.map(|(row, column)| (row, column, distance + 1)));
        }
    }
    visits
}

fn total(visits: &[Vec<usize>], most: usize) -> usize {
    visits.iter().flatten().map(|&count| count.min(most)).sum()
}

pub fn section(words: &Words) -> Section {
    let (drawn, full) = (unmarked_visits(DRAWN_RANGE), unmarked_visits(JUDGE_RANGE));
    let grid = |title, most: usize| {
        let cell = |&count: &usize| GridCell {
            text: if count == 0 { Safe::new('.') } else { Safe::new(count.min(most)) },
            is_marked: count.min(most) > 1,
        };
        let rows = drawn.iter().map(|row| row.iter().map(cell).collect()).collect();
        Grid { title, rows, archers: vec![DRAWN_RANGE - 1] }
    };
    let blocks = vec![
        Block::Paragraph(say!(words, "visits-lead", range = DRAWN_RANGE)),
        Block::Grids(vec![
            grid(say!(words, "visits-marked", visits = total(&drawn, 1)), 1),
            grid(say!(words, "visits-unmarked", visits = total(&drawn, usize::MAX)), usize::MAX),
        ]),
        Block::Paragraph(say!(
            words,
            "visits-at-most",
            range = JUDGE_RANGE,
            marked = total(&full, 1),
            unmarked = total(&full, usize::MAX)
        )),
    ];
    Section::new(say!(words, "visits-title"), blocks)
}

#[test]
fn the_visits_triple_at_each_step_unless_cells_are_marked() {
    assert_eq!(unmarked_visits(3), [[0, 0, 1, 0, 0], [0, 2, 1, 2, 0], [1, 1, 3, 1, 1]]);
    let full = unmarked_visits(10);
    assert_eq!([total(&full, 1), total(&full, usize::MAX)], [100, (3_usize.pow(10) - 1) / 2]);
    assert!(unmarked_visits(DRAWN_RANGE).iter().flatten().all(|&count| count < 10));
}
