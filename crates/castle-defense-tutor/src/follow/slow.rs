//! Where a program that is too slow spends its steps.

use std::collections::BTreeSet;

use castle_defense_syntax::instrument::Order;
use castle_defense_syntax::model::{Outline, Role, StatementId};

use super::findings::{Finding, Findings, Slowness, Trouble};
use super::record::{Recorder, Recording};
use super::roles::Roles;
use super::step::Region;
use crate::host::Result;
use crate::observation::{Observation, Verdict};
use crate::suite;

/// One sound search for all three archers may queue each cell from four sides.
const MOST_VISITS: u64 = 3 * 4;

/// `failure` is a run that a limit stopped.
pub async fn find(recorder: &Recorder<'_, '_>, failure: &Observation) -> Result<Findings> {
    // Tracing a large board takes seconds, so it is only counted.
    let counted = recorder.record_one(&failure.board, Order { room: 1, ..recorder.order }).await?;
    let Some(counted) = counted else { return Ok(Findings::default()) };
    let outline = recorder.outline;
    let at = |(slowness, at): (Slowness, StatementId)| {
        Finding::observed(Trouble::Slow(slowness), *outline.statements[at].lines.start())
    };
    let mut found = in_one_loop(outline, &counted, failure.verdict).map(at);
    if found.is_none() {
        found = repeated_games(outline, &recorder.record(suite::study_boards()).await?);
    }
    let found = found.or_else(|| hottest(outline, &counted).map(at));
    Ok(Findings {
        found: Vec::from_iter(found),
        is_cut_short: counted.has_timed_out,
        ..Findings::default()
    })
}

/// One loop that is to blame on its own.
fn in_one_loop(
    outline: &Outline,
    run: &Recording,
    verdict: Verdict,
) -> Option<(Slowness, StatementId)> {
    let counts = &run.trace.counts;
    if verdict == Verdict::OutputLimit {
        let print = outline.matching(|it| it.prints).max_by_key(|&at| counts[at].runs)?;
        return Some((Slowness::Floods { prints: counts[print].runs }, print));
    }
    let (cells, columns) = (run.board.rows() * run.board.columns(), run.board.columns() as u64);
    let loops = outline.matching(|statement| statement.role == Role::Loop);
    let searches =
        loops.clone().filter_map(|at| Some((counts[at].longest, queueing(outline, at)?)));
    if let Some((visits, adds)) =
        searches.max().filter(|&(visits, _)| visits > MOST_VISITS * cells as u64)
    {
        return Some((Slowness::Revisits { visits, cells }, adds));
    }
    // Far more than a loop over cells, over orders of three columns, or over masks of columns.
    let most_rounds = 1000 + 2 * (columns.pow(3) + (1 << columns));
    let (rounds, endless) = loops.map(|at| (counts[at].longest, at)).max()?;
    (rounds > most_rounds).then_some((Slowness::Endless { rounds }, endless))
}

/// If the loop both adds to a queue and takes from it, the statement that adds.
fn queueing(outline: &Outline, search: StatementId) -> Option<StatementId> {
    let inside = outline.statements.indices().filter(|&at| outline.is_within(at, search));
    let is_own = |at| {
        outline.ancestors(at).find(|&it| outline.statements[it].role == Role::Loop) == Some(search)
    };
    let is_taken = |queue| {
        outline.statements[search].variables.contains(queue)
            || inside
                .clone()
                .any(|at| outline.statements[at].takes_from.contains(queue) && is_own(at))
    };
    inside.clone().find(|&at| outline.statements[at].adds_to.iter().any(is_taken))
}

/// A program that plays each placement several times.
fn repeated_games(outline: &Outline, runs: &[Recording]) -> Option<Finding> {
    let roles = Roles::learn(outline, runs)?;
    let (slowness, run) = repeats(outline, &roles, runs)?;
    Some(Finding::region(Trouble::Slow(slowness), Region::of_placements(outline, &roles, run)))
}

pub fn repeats<'r>(
    outline: &Outline,
    roles: &Roles,
    runs: &'r [Recording],
) -> Option<(Slowness, &'r Recording)> {
    let whole = runs.iter().filter(|run| !run.trace.is_cut && run.answer.is_some());
    let run = whole.max_by_key(|run| run.board.columns())?;
    let games = roles.games(outline, run);
    let different: BTreeSet<_> = games.iter().map(|game| game.archers).collect();
    let slowness = Slowness::Repeats {
        games: games.len(),
        placements: run.right.len(),
        columns: run.board.columns(),
    };
    (games.len() >= 2 * different.len().max(1)).then_some((slowness, run))
}

/// The statement that costs most.
fn hottest(outline: &Outline, run: &Recording) -> Option<(Slowness, StatementId)> {
    // A slow copy takes some ten steps for each cell.
    let copy_steps = 10 * (run.board.rows() * run.board.columns()) as u64;
    let copies = |at: StatementId| outline.statements[at].copies_slowly;
    let cost =
        |&at: &StatementId| run.trace.counts[at].runs * if copies(at) { copy_steps } else { 1 };
    let top = outline.statements.indices().rev().max_by_key(cost)?;
    let (runs, all) = (run.trace.counts[top].runs, run.trace.counts.iter().map(|it| it.runs).sum());
    let percent = (100 * runs).checked_div(all)?;
    Some((
        if copies(top) { Slowness::Copies { runs } } else { Slowness::Hot { runs, percent } },
        top,
    ))
}
