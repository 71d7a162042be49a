//! A C or C++ program that is right only because its memory happens to start at 0.
//!
//! The compilers can fill unset variables, but with a negative number, which leaves
//! `int best; … best = max(best, kills);` right. So plain numbers get a value in the text.

use std::ops::ControlFlow;

use castle_defense::Board;
use castle_defense_syntax::keeping_lines;
use castle_defense_syntax::model::UnsetLocal;

use super::findings::{Finding, Trouble};
use crate::host::{Build, Built, Mode, Result, Start};
use crate::language::Prepared;
use crate::observation::{Observation, Verdict};
use crate::parsed::Parsed;
use crate::run::Run;
use crate::runner::Runner;

/// More than any answer, and small enough for a `char`.
pub const SPOILER: i32 = 99;

pub fn spoilt(prepared: &Prepared, parsed: &Parsed, locals: &[UnsetLocal]) -> Prepared {
    let edits = locals.iter().map(|local| local.started_at(SPOILER));
    Prepared { text: keeping_lines(&parsed.tree.source, edits), ..prepared.clone() }
}

/// Only a wrong number counts. A crash with no report may be the sanitizer's own.
pub fn is_wrong(runner: &Runner, board: &Board, run: Run) -> bool {
    let run = Observation::new(board.clone(), run, Start::Cold, runner.language);
    run.verdict == Verdict::WrongAnswer && run.number.is_some()
}

/// The checked build is wrong on `board`. Finds, by halves, a variable that alone makes it so.
pub async fn find(
    runner: &Runner<'_>,
    prepared: &Prepared,
    parsed: &Parsed,
    board: &Board,
) -> Result<Finding> {
    let spoils = async |locals: &[UnsetLocal]| -> Result<bool> {
        let (prepared, limits) = (spoilt(prepared, parsed, locals), runner.limits);
        let build = Build { prepared, mode: Mode::Judge, limits };
        let mut has_failed = false;
        if let Built::Ready { program, .. } = runner.host.build(build).await? {
            let inputs = runner.inputs(std::slice::from_ref(board));
            runner
                .feed(&*program, runner.usual(&inputs), |_, run| {
                    has_failed = is_wrong(runner, board, run);
                    ControlFlow::Break(())
                })
                .await?;
        }
        Ok(has_failed)
    };
    let all = parsed.model().unset_locals();
    let (mut suspects, mut is_shown) = (&all[..], false);
    while suspects.len() > 1 {
        let (first, second) = suspects.split_at(suspects.len() / 2);
        is_shown = spoils(first).await?;
        suspects = if is_shown { first } else { second };
    }
    let is_shown = is_shown || !suspects.is_empty() && spoils(suspects).await?;
    Ok(match suspects.first().filter(|_| is_shown) {
        Some(local) => {
            Finding::observed(Trouble::Luck { variable: Some(local.name.clone()) }, local.line)
        }
        None => Finding { trouble: Trouble::Luck { variable: None }, locations: Vec::new() },
    })
}
