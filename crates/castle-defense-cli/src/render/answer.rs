//! One line of `solve`.

use std::io::{self, Write};

use castle_defense::Solution;

use super::json;
use crate::messages as say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Kills,
    WithPlacement,
    Json,
}

impl Format {
    pub fn write(
        self,
        out: &mut impl Write,
        solution: &Solution,
        recorded: Option<usize>,
    ) -> io::Result<()> {
        let archers = || say::in_columns(say::column_list(solution.placement.columns()));
        match self {
            Self::Json => writeln!(out, "{}", json::solution(solution, recorded)),
            // Never a bare number, which would be taken for the answer.
            _ if !solution.is_optimal() => {
                writeln!(out, "{}", say::unproved(solution.kills, solution.upper_bound, archers()))
            }
            Self::Kills => writeln!(out, "{}", solution.kills),
            Self::WithPlacement => writeln!(out, "{} ({})", solution.kills, archers()),
        }
    }
}
