//! The audit of a program that passes: its games are followed on large boards, and from a wrong
//! one a board is bred on which it decides the answer. `docs/boards.md` has the method.

use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense::{Board, Cell};

use crate::breed::{Breeder, Effect, Flaw, Grid, Measure, work};
use crate::follow::step::{Stray, Straying, find_strays, study};
use crate::follow::{Slowness, slow};
use crate::host::{Progress, Result, Stage};
use crate::observation::Observation;
use crate::runner::Runner;
use crate::suite;
use crate::verdict::{Plan, failure_among};

/// The games that are bred from, and how long for each.
const MOST_LEADS: usize = 32;
const STEPS: usize = 1500;
/// Many right programs skip or cut games, and must not be kept waiting for it.
const MOST_SHORTCUTS: usize = 6;
const SHORTCUTS_A_BOARD: usize = 3;
/// The bred boards that the program is run on.
const MOST_TRIES: usize = 16;

/// Whoever gives the suite less than this wants a quick look, which the audit would double.
const LEAST_BUDGET: Duration = Duration::from_secs(2);

/// The share of its time limit that a program would take over the audit's boards, with no probes.
const SHARE_OF_LIMIT: f64 = 0.15;

pub enum Audit {
    /// No game was seen to be wrong, though some work may be wasted.
    Clean(Option<Slowness>),
    /// A cold run.
    Fails(Observation),
    /// This game is wrong, and no board was found on which that changes the answer.
    Strays(Box<Stray>),
}

pub async fn audit(runner: &mut Runner<'_>, &Plan { seed, budget, .. }: &Plan) -> Result<Audit> {
    if runner.submission.is_none() || budget.is_some_and(|budget| budget < LEAST_BUDGET) {
        return Ok(Audit::Clean(None));
    }
    runner.host.tell(Progress::Stage(Stage::Auditing))?;
    runner.allow(Duration::MAX);
    let (mut suspects, mut strays) = (Vec::new(), Vec::new());
    let Some(games) = study(runner).await? else { return Ok(Audit::Clean(None)) };
    let waste =
        slow::repeats(games.outline, &games.roles, &games.runs).map(|(slowness, _)| slowness);
    find_strays(runner, games, &affordable_boards(runner, seed), |run, mut found| {
        suspects.extend(run.fails().then(|| run.board.clone()));
        found
            .sort_by_key(|it| (is_shortcut(it), it.score == Some(it.right_score), -it.right_score));
        suspects.extend(only_best_for_untried(&found));
        let mut shortcuts = 0..SHORTCUTS_A_BOARD;
        found.retain(|stray| !is_shortcut(stray) || shortcuts.next().is_some());
        found.truncate(MOST_LEADS);
        strays.push(found);
        ControlFlow::Continue(())
    })
    .await?;
    if let Some(failure) = failure_among(runner, &suspects).await? {
        return Ok(Audit::Fails(failure));
    }

    // The likeliest of each board, then the second likeliest of each, and so on.
    let leads = (0..MOST_LEADS).flat_map(|rank| strays.iter().filter_map(move |it| it.get(rank)));
    let (mut breeder, mut tries) = (Breeder::new(seed), 0);
    let attempts = if leads.clone().all(is_shortcut) { MOST_SHORTCUTS } else { MOST_LEADS };
    for (attempt, stray) in leads.clone().cycle().take(attempts).enumerate() {
        runner.host.tell(Progress::Share(attempt as f64 / attempts as f64))?;
        let start = Grid::from(&stray.board);
        let Some(bred) = breeder.climb(start, &flaw(stray, attempt), STEPS, |_| true) else {
            continue;
        };
        if let Some(failure) = failure_among(runner, &[bred.board()]).await? {
            return Ok(Audit::Fails(failure));
        }
        tries += 1;
        if tries == MOST_TRIES {
            break;
        }
    }
    let trusted = leads.into_iter().find(|stray| stray.is_trusted);
    Ok(trusted.map_or(Audit::Clean(waste), |stray| Audit::Strays(Box::new(stray.clone()))))
}

/// Those of the audit's boards that the program can afford, by its pace so far.
fn affordable_boards(runner: &Runner, seed: u64) -> Vec<Board> {
    let is_telling = |run: &&Observation| run.start == runner.start && run.board.columns() > 8;
    let runs = || runner.log().iter().filter(is_telling);
    let time: Duration = runs().map(|run| run.cpu_time).sum();
    let pace = time.as_secs_f64() / runs().map(|run| work(&run.board)).sum::<u64>().max(1) as f64;
    let mut left = runner.limits.time.as_secs_f64() * SHARE_OF_LIMIT;
    let is_affordable = |board: &Board| {
        let cost = pace * work(board) as f64;
        (cost <= left).then(|| left -= cost).is_some()
    };
    suite::audited(seed, runner.speed()).filter(is_affordable).collect()
}

fn is_shortcut(stray: &Stray) -> bool {
    matches!(stray.how, Straying::NeverTried | Straying::EndsEarly)
}

/// Most placements are skipped whatever the enemies are. On a board with nothing but one enemy in
/// front of each of its archers, a placement is the only best one.
fn only_best_for_untried(strays: &[Stray]) -> impl Iterator<Item = Board> {
    let untried: Vec<&Stray> = strays.iter().filter(|it| it.how == Straying::NeverTried).collect();
    let stride = untried.len().div_ceil(SHORTCUTS_A_BOARD).max(1);
    untried.into_iter().step_by(stride).flat_map(|stray| {
        let is_in_front =
            |cell: Cell| cell.row == 2 && stray.archers.contains(&(cell.column as i32));
        Board::from_fn(3, stray.board.columns(), 1, is_in_front)
    })
}

/// The right game with just this one thing wrong, on a board of this size. Where the trace leaves
/// a choice, each `attempt` takes another.
fn flaw(stray: &Stray, attempt: usize) -> Flaw {
    let mut flaw = match &stray.how {
        Straying::NeverTried => Flaw::new(Effect::Skipped),
        Straying::EndsEarly => Flaw::new(Effect::Ends).at(Measure::Turn, stray.turn as i32),
        Straying::Lacks(cells) => {
            let cell = cells.iter().cycle().nth(attempt).map(|it| [it.row, it.column]);
            let [row, column] = cell.unwrap_or_default().map(|at| at as i32);
            Flaw::new(Effect::Unseen).at(Measure::Row, row).at(Measure::Column, column)
        }
        Straying::Volley { right, gone, gain } => {
            let guess = || right.iter().cycle().skip(attempt).take(right.len().min(*gain as usize));
            let gone = gone.clone().unwrap_or_else(|| guess().copied().collect());
            let effect = Effect::Volley { right: right.clone(), gone, gain: *gain };
            Flaw::new(effect).at(Measure::Turn, stray.turn as i32)
        }
    };
    for (which, &column) in stray.archers.iter().enumerate() {
        flaw = flaw.at(Measure::Archer(which), column);
    }
    let Stray { board, .. } = stray;
    flaw.at(Measure::Rows, board.rows() as i32)
        .at(Measure::Columns, board.columns() as i32)
        .at(Measure::Range, board.range() as i32)
}
