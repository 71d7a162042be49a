//! From a failure to a line: follow the program's own game, and experiment on its first wrong step.

use castle_defense_syntax::instrument::Order;
use castle_defense_syntax::operators::Aim;

use super::naming;
use super::options::Options;
use crate::diagnose::{Clue, Diagnosis};
use crate::experiment::{self, FixSearch, Leads, Mending, Search, Setting};
use crate::follow::record::Recorder;
use crate::follow::roles::Roles;
use crate::follow::step::{Games, Region, Step};
use crate::follow::{
    Evidence, Finding, Findings, Location, Mended, Milestone, Trouble, crash, sanitizers, slow,
    streams,
};
use crate::host::{Progress, Result, Stage};
use crate::observation::{Observation, Reply, Verdict};
use crate::report::Warning;
use crate::runner::Runner;

/// What is known of a failure when the search for its line begins.
pub(super) struct Known<'k> {
    pub run: &'k Observation,
    /// A cause that has nothing to do with the rules.
    pub cause: Option<&'k Warning>,
    /// The name is withdrawn if the program's own games speak against it.
    pub diagnosis: &'k mut Diagnosis,
    /// What has been counted of a run that a limit stopped.
    pub counted: Option<Findings>,
}

pub(super) async fn locate(
    runner: &Runner<'_>,
    Known { run, cause, diagnosis, counted }: Known<'_>,
    options: &Options,
) -> Result<(Findings, Option<FixSearch>)> {
    runner.host.tell(Progress::Stage(Stage::Following))?;
    let is_stopped = run.reply() == Reply::Stopped;
    let recorder = if counted.is_some() { None } else { Recorder::everywhere(runner).await? };
    let mut findings = match (counted, &recorder) {
        (Some(counted), _) => counted,
        (None, Some(recorder)) if is_stopped => slow::find(recorder, run).await?,
        _ => Findings::default(),
    };
    let mut games = None;
    if let Some(recorder) = recorder.as_ref().filter(|_| !is_stopped) {
        let (outline, runs) = (recorder.outline, Games::record(recorder, run).await?);
        let roles = Roles::learn(outline, &runs);
        findings.right_so_far = Milestone::reached(outline, roles.as_ref(), &runs);
        // With no game to be seen, and no answer that follows the input, it is a draft.
        let is_draft = roles.is_none()
            && runs.iter().all(|it| it.answer == run.number && !it.trace.has_failed);
        let mut missing = [Milestone::Input, Milestone::Placements, Milestone::Moves].into_iter();
        findings.unfinished = missing
            .find(|it| is_draft && run.crash.is_none() && !findings.right_so_far.contains(it));
        games = roles.map(|roles| Games { outline, roles, runs });
    }
    if let Some((recorder, games)) = recorder.as_ref().zip(games.as_ref()) {
        naming::hold_against(diagnosis, &games.scored());
        if let Some(old) = &options.previous_step {
            let again = recorder.record_one(&old.board, recorder.order).await?;
            findings.has_moved_on = again.is_some_and(|run| games.gets_past(&run, old));
        }
    }
    // A named mistake foretells every answer, so the sanitizers are not worth the wait.
    if diagnosis.theories.is_empty() || run.verdict != Verdict::WrongAnswer {
        findings.found.extend(sanitizers::find(runner, Some(run)).await?);
    }
    if findings.found.is_empty() {
        findings.found.extend(observe(runner, recorder.as_ref(), run, cause, diagnosis).await?);
    }

    let Some(setting) = Setting::new(runner, games.as_ref()) else {
        return Ok((findings, options.fix.map(|_| FixSearch::UNSUPPORTED)));
    };
    let leads = Leads::new(runner, games.as_ref(), &findings, &diagnosis.certain());
    let has_early_kill = games.as_ref().is_some_and(|it| it.early_kill().is_some());
    let mut search = Search::new(&setting, leads, run);
    let mut mending = search.find_line(has_early_kill).await?;
    findings.is_cut_short |= search.is_cut_short();
    let fix = match options.fix {
        Some(time) => Some(search.find_fix(&options.plan, time).await?),
        None => None,
    };
    // The line and the fix must tell one story.
    mending = fix.as_ref().and_then(|it| it.fix.as_ref().ok()?.first.clone()).or(mending);

    // What the trace shows plainly outweighs an edit that leaves something wrong.
    mending.take_if(|it| has_early_kill && matches!(it.mended, Mended::Some { .. }));

    let is_scored = run.verdict == Verdict::WrongAnswer && cause.is_none();
    if let Some((recorder, games)) = recorder.as_ref().zip(games.as_mut()).filter(|_| is_scored) {
        record_mended_board(recorder, games, mending.as_ref(), run).await?;
    }
    let followed = recorder.as_ref().zip(games.as_ref());
    let finding =
        of_step(runner, &setting, followed.filter(|_| is_scored), mending.as_ref()).await?;
    findings.add(finding);
    Ok((findings, fix))
}

/// The step to show, if there is one, and the lines that go with it.
async fn of_step(
    runner: &Runner<'_>,
    setting: &Setting<'_, '_>,
    followed: Option<(&Recorder<'_, '_>, &Games<'_>)>,
    mending: Option<&Mending>,
) -> Result<Finding> {
    let may_be_early = mending.is_none_or(|it| it.candidate.operator.aim == Aim::EarlyKill);
    let early = followed.filter(|_| may_be_early).and_then(|(_, games)| games.early_kill());
    let mut step =
        early.as_ref().map(|it| it.step.clone()).or_else(|| step_to_show(followed?.1, mending));
    // A step is shown only on a board that fails, and if the program does the same without probes.
    if let Some(Step { run, .. }) = &step
        && (run.is_right() || runner.cold(&run.board).await?.number != run.answer)
    {
        step = None;
    }
    let seen = followed.zip(step.as_ref()).map(|((recorder, games), step)| (recorder, games, step));
    let trouble = seen.map_or(Trouble::Unfollowed, |(_, games, step)| {
        Trouble::Step(Box::new(games.played(step)))
    });
    Ok(match (mending, early) {
        (Some(mending), None) => {
            let locations =
                experiment::locations(&setting.macros.expanded, setting.outline, mending, seen)
                    .await?;
            Finding { trouble, locations }
        }
        (_, Some(it)) => {
            // The edit proves nothing of a removal that it left alone.
            let source = &setting.macros.expanded;
            let edits_it =
                |edit: &&Mending| edit.candidate.lines(source).any(|at| at.contains(&it.line));
            let evidence =
                Evidence::EarlyKill { mended: mending.filter(edits_it).map(|it| it.mended) };
            Finding { trouble, locations: vec![Location::new(it.line..=it.line, evidence)] }
        }
        (None, None) => Finding::region(
            trouble,
            seen.and_then(|(_, games, it)| {
                Region::of_step(games.outline, &games.roles, it.run, &it.fault)
            }),
        ),
    })
}

/// What can be seen with no experiment: where it crashes, or how it reads.
async fn observe(
    runner: &Runner<'_>,
    recorder: Option<&Recorder<'_, '_>>,
    run: &Observation,
    cause: Option<&Warning>,
    diagnosis: &Diagnosis,
) -> Result<Option<Finding>> {
    let outline = runner.parsed.as_ref().map(|it| &it.outline);
    if let Some(Warning::InputLayout(_)) = cause {
        return Ok(outline
            .and_then(streams::reading)
            .map(|it| Finding::region(Trouble::Input, Some(it))));
    } else if diagnosis.clues.iter().any(|clue| matches!(clue, Clue::AlwaysPrints { .. })) {
        return Ok(outline
            .and_then(streams::sample)
            .map(|line| Finding::observed(Trouble::Sample, line)));
    }
    let Some((crash, prepared)) =
        run.crash.as_ref().zip(runner.prepared.as_ref()).filter(|_| cause.is_none())
    else {
        return Ok(None);
    };
    let mut found = crash::in_traceback(prepared, &crash.traceback);
    // With no traceback and no sanitizers, the crash is where the trace stops.
    if let Some(recorder) = recorder.filter(|_| found.is_none() && crash.signal.is_some()) {
        let traced =
            recorder.record_one(&run.board, Order { is_eager: true, ..recorder.order }).await?;
        let last = traced
            .filter(|it| it.answer.is_none() && !it.trace.is_cut)
            .and_then(|mut it| it.trace.events.pop());
        found = last.map(|(at, _)| {
            (*recorder.outline.statements[at].lines.start(), crash::Failure::new(""))
        });
    }
    Ok(found.map(|(line, failure)| Finding::observed(Trouble::Crash(failure), line)))
}

/// If the edit mends no game of the counterexample, the step must be shown on a board where it does.
async fn record_mended_board(
    recorder: &Recorder<'_, '_>,
    games: &mut Games<'_>,
    mending: Option<&Mending>,
    failure: &Observation,
) -> Result<()> {
    let mended = mending
        .iter()
        .flat_map(|it| it.games.iter().flatten())
        .filter(|(_, games)| !games.is_empty());
    let cells = |board: &castle_defense::Board| board.rows() * board.columns();
    let best =
        mended.map(|(board, _)| board).min_by_key(|&board| (*board != failure.board, cells(board)));
    if let Some(board) = best.filter(|&board| games.runs.iter().all(|run| run.board != *board)) {
        games.runs.extend(recorder.record_one(board, recorder.order).await?);
    }
    Ok(())
}

/// A step that the edit has mended; or with no such proof, the first wrong one if the roles are sure.
fn step_to_show<'g>(games: &'g Games<'_>, mending: Option<&Mending>) -> Option<Step<'g>> {
    let mended = mending.and_then(|it| it.games.as_ref());
    let among = |run: &_| {
        mended?
            .iter()
            .find(|(board, _)| board == run)
            .and_then(|(board, it)| games.wrong_among(board, it))
    };
    let is_between_games = |step: &Step| step.fault.times(&games.roles, step.run).is_none();
    games.runs.iter().find_map(|run| among(&run.board)).or_else(|| {
        games
            .first_wrong()
            .filter(|step| games.is_beyond_doubt() && (mended.is_none() || is_between_games(step)))
    })
}
