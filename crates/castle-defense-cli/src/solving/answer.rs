//! One line of `solve`.

use std::io::{self, Write};

use castle_defense::Solution;

use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;
use serde_json::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Kills,
    WithPlacement,
    Json,
}

impl Format {
    pub fn write(
        self,
        words: &Words,
        out: &mut impl Write,
        solution: &Solution,
        recorded: Option<usize>,
    ) -> io::Result<()> {
        let archers = || words.archers(solution.placement.columns());
        match self {
            Self::Json => {
                let archers: Vec<usize> =
                    solution.placement.columns().iter().map(|at| at + 1).collect();
                let mut object = json!({
                    "kills": solution.kills,
                    "archers": archers,
                    "optimal": solution.is_optimal(),
                    "upper_bound": solution.upper_bound,
                });
                if let Some(recorded) = recorded {
                    object["recorded"] = recorded.into();
                }
                writeln!(out, "{object}")
            }
            // Never a bare number, which would be taken for the answer.
            _ if !solution.is_optimal() => {
                writeln!(
                    out,
                    "{}",
                    say!(
                        words,
                        "unproved",
                        kills = solution.kills,
                        bound = solution.upper_bound,
                        archers = archers()
                    )
                )
            }
            Self::Kills => writeln!(out, "{}", solution.kills),
            Self::WithPlacement => writeln!(out, "{} ({})", solution.kills, archers()),
        }
    }
}
