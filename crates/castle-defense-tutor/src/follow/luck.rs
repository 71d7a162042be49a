//! A C or C++ program that is right only because its memory happens to start at 0.
//!
//! The compilers can fill unset variables, but with a negative number, which leaves
//! `int best; … best = max(best, kills);` right. So plain numbers get a value in the text.

use std::ops::ControlFlow;

use castle_defense::Board;
use castle_defense_syntax::probe::{UnsetLocal, unset_locals};
use castle_defense_syntax::{Syntax, keeping_lines};

use super::bounds::is_too_large;
use super::findings::{Finding, What};
use super::watch::run_each;
use crate::host::{Build, Built, Mode, Result, Start};
use crate::language::Prepared;
use crate::observation::{Observation, Verdict};
use crate::run::{Output, Run};
use crate::runner::Runner;

/// More than any answer, and small enough for a `char`.
pub const SPOILER: i32 = 99;

pub fn unset(prepared: &Prepared) -> Vec<UnsetLocal> {
    let syntax = prepared
        .language
        .grammar
        .filter(|_| !is_too_large(prepared))
        .map(|it| Syntax::parse(it, &prepared.text));
    syntax.as_ref().map(unset_locals).unwrap_or_default()
}

pub fn spoilt(prepared: &Prepared, locals: &[UnsetLocal]) -> Prepared {
    let edits = locals.iter().map(|local| local.started_at(SPOILER));
    Prepared { text: keeping_lines(&prepared.text, edits), ..prepared.clone() }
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
    board: &Board,
) -> Result<Option<Finding>> {
    let spoils = async |locals: &[UnsetLocal]| -> Result<bool> {
        let (prepared, limits) = (spoilt(prepared, locals), runner.limits);
        let build = Build { prepared, mode: Mode::Judge, limits };
        let mut has_failed = false;
        if let Built::Ready { program, .. } = runner.host.build(build).await? {
            let boards = std::slice::from_ref(board);
            run_each(runner, &*program, limits, Output::KEPT, boards, |board, run| {
                has_failed = is_wrong(runner, board, run);
                ControlFlow::Break(())
            })
            .await?;
        }
        Ok(has_failed)
    };
    let all = unset(prepared);
    let (mut suspects, mut is_shown) = (&all[..], false);
    while suspects.len() > 1 {
        let (first, second) = suspects.split_at(suspects.len() / 2);
        is_shown = spoils(first).await?;
        suspects = if is_shown { first } else { second };
    }
    let is_shown = is_shown || !suspects.is_empty() && spoils(suspects).await?;
    let local = suspects.first().filter(|_| is_shown);
    Ok(Some(Finding {
        what: What::Luck { variable: local.map(|it| it.name.clone()) },
        lines: local.iter().map(|it| it.line..=it.line).collect(),
        marked: local.map(|it| it.line),
    }))
}
