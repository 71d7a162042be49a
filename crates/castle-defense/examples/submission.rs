//! A whole solution to Baekjoon 17135 in one file, with nothing but `std`. Paste it into the judge.

use std::io::{self, Read};

/// What archers in these columns kill. They advance a row a turn, and the enemies stay put.
fn play(start: &[Vec<bool>], range: usize, archers: [usize; 3]) -> usize {
    let mut grid = start.to_vec();
    let mut kills = 0;
    for wall in (1..=grid.len()).rev() {
        // Everyone aims before anyone dies.
        let targets = archers.map(|archer| aim(&grid[..wall], range, archer));
        for &(row, column) in targets.iter().flatten() {
            if grid[row][column] {
                grid[row][column] = false;
                kills += 1;
            }
        }
    }
    kills
}

/// The nearest enemy, and of those the leftmost. Each column has one cell at each distance.
fn aim(grid: &[Vec<bool>], range: usize, archer: usize) -> Option<(usize, usize)> {
    for distance in 1..=range {
        for column in 0..grid[0].len() {
            let rows_apart = distance.saturating_sub(column.abs_diff(archer));
            if (1..=grid.len()).contains(&rows_apart) && grid[grid.len() - rows_apart][column] {
                return Some((grid.len() - rows_apart, column));
            }
        }
    }
    None
}

/// The most kills for a board in the judge's format.
pub fn solve(input: &str) -> usize {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, columns, range) = (next(), next(), next());
    let grid: Vec<Vec<bool>> =
        (0..rows).map(|_| (0..columns).map(|_| next() == 1).collect()).collect();

    let mut best = 0;
    for left in 0..columns {
        for middle in left + 1..columns {
            for right in middle + 1..columns {
                best = best.max(play(&grid, range, [left, middle, right]));
            }
        }
    }
    best
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    println!("{}", solve(&input));
}
