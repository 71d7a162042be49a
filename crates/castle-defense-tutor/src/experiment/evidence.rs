//! Turns an edit that mends into marks. They say what was seen at the line, and keep the edit back.

use std::ops::{ControlFlow, RangeInclusive};

use castle_defense_syntax::instrument::Order;
use castle_defense_syntax::model::{Outline, StatementId, VariableId};
use castle_defense_syntax::operators::Aim;

use super::version::Mending;
use crate::follow::record::{Event, Recorder, Value};
use crate::follow::step::{Games, Step, WrongStep};
use crate::follow::{Evidence, Leftover, Location, MOST_MARKS};
use crate::host::Result;

/// How many outcomes of the marked test are turned, one at a time.
const MOST_FLIPS: usize = 24;
const MOST_VALUES: usize = 4;

/// `source` is the text that the edit is of. `seen` is the wrong step that it mends.
pub async fn locations(
    source: &str,
    outline: &Outline,
    Mending { candidate, mended, .. }: &Mending,
    seen: Option<(&Recorder<'_, '_>, &Games<'_>, &Step<'_>)>,
) -> Result<Vec<Location>> {
    let (mended, last) = (*mended, source.lines().count().max(1));
    let mut places: Vec<_> =
        candidate.lines(source).map(|it| last.min(*it.start())..=last.min(*it.end())).collect();
    // A statement says more than a gap beside it, or than the import that it needs.
    let is_statement = |line: &usize| outline.statements.iter().any(|it| it.lines.contains(line));
    places.sort_by_key(|lines: &RangeInclusive<usize>| {
        (lines.clone().count(), !is_statement(lines.start()))
    });
    let is_reset = candidate.operator.aim == Aim::Leftover;
    let mut evidence = Evidence::Edit { mended, only_adds: candidate.only_adds(source) };
    if is_reset {
        places = Vec::from_iter(places.pop());
    }
    match (seen, &places[..]) {
        (Some((_, _, step)), [lines]) if is_reset => {
            let text = candidate
                .edits
                .iter()
                .map(|edit| &edit.text)
                .rfind(|text| text.contains(char::is_alphabetic));
            let found = text.and_then(|text| leftover(outline, step, text, *lines.end()));
            evidence = found.map_or(evidence, |(variable, leftover)| Evidence::Restore {
                mended,
                variable,
                leftover,
            });
        }
        (Some((recorder, games, step)), [lines])
            if lines.start() == lines.end() && !candidate.only_adds(source) =>
        {
            if let Some((outcome, values)) = flip(recorder, games, step, *lines.start()).await? {
                evidence = Evidence::Flip { mended, outcome, values };
            }
        }
        _ => {}
    }
    let mut marked: Vec<RangeInclusive<usize>> = Vec::new();
    for lines in places {
        // Beside another mark, a lone brace is nothing to look at.
        let mut texts = source.lines().take(*lines.end()).skip(lines.start() - 1);
        if !marked.is_empty() && texts.all(|text| text.trim() == "}") {
            continue;
        }
        let is_apart =
            marked.iter().all(|other| lines.end() < other.start() || other.end() < lines.start());
        if is_apart && marked.iter().chain([&lines]).cloned().flatten().count() <= MOST_MARKS {
            marked.push(lines);
        }
    }
    Ok(marked.into_iter().map(|lines| Location::new(lines, evidence.clone())).collect())
}

/// The variable that `reset` names, and how it differs from the first time that `line` was reached.
fn leftover(
    outline: &Outline,
    Step { run, fault }: &Step,
    reset: &str,
    line: usize,
) -> Option<(String, Leftover)> {
    let here = outline.matching(|it| *it.lines.start() == line).next()?;
    let is_start = matches!(fault.wrong, WrongStep::Start { .. } | WrongStep::StartScore { .. });
    let end = if is_start {
        fault.game.times[0]
    } else {
        *fault.game.times.get(fault.turn + 1).unwrap_or(&fault.game.end())
    };
    let times: Vec<usize> = run.trace.times(here, Event::Start, 0..end).collect();
    let words = reset.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    let names = words.flat_map(|word| [word, word.rsplit_once('.').map_or("", |(owner, _)| owner)]);
    let name =
        names.into_iter().find(|&name| outline.variables.iter().any(|it| it.name == name))?;
    let mut variables =
        outline.variables.indices().filter(|&it| outline.variables[it].name == name);
    variables.find_map(|variable| {
        let first = run.trace.value(variable, *times.first()?);
        let mut later = times.iter().rev().take_while(|&&time| time >= fault.game.after);
        let now = later
            .find_map(|&time| Some(run.trace.value(variable, time)).filter(|&now| now != first))?;
        let leftover = match (now, first) {
            (&Value::Number(now), &Value::Number(first)) => Leftover::Number { now, first },
            (Value::List(now), Value::List(first)) if first.is_empty() => {
                Leftover::Items(now.len())
            }
            (Value::List(_), Value::List(_)) => Leftover::Contents,
            _ => return None,
        };
        Some((name.to_owned(), leftover))
    })
}

/// An outcome of the test on `line` that decides the wrong turn, and the numbers that it then read.
async fn flip(
    recorder: &Recorder<'_, '_>,
    Games { outline, roles, .. }: &Games<'_>,
    Step { run, fault }: &Step<'_>,
    line: usize,
) -> Result<Option<(bool, Vec<(String, i32)>)>> {
    if !matches!(
        fault.wrong,
        WrongStep::Volley { .. } | WrongStep::Move { .. } | WrongStep::Score { .. }
    ) {
        return Ok(None);
    }
    let tests =
        run.trace.events.iter().enumerate().filter_map(|(time, &(at, event))| match event {
            Event::Test(outcome) => Some((time, at, outcome)),
            _ => None,
        });
    let is_wanted = |&(_, (time, at, _)): &(usize, (usize, StatementId, bool))| {
        outline.statements[at].lines.contains(&line) && fault.game.round(fault.turn).contains(&time)
    };
    let wanted: Vec<_> = tests.enumerate().filter(is_wanted).take(MOST_FLIPS).collect();
    // A test that is turned may lead into an endless loop.
    let steps = 4 * run.trace.events.len() as u64 + 1000;
    let runs = wanted
        .iter()
        .map(|&(test, _)| (run.board.clone(), Order { flip: Some(test), steps, ..recorder.order }));
    let (mut flips, mut found) = (wanted.iter(), None);
    let each = |flipped, _: &_| {
        let games = roles.games(outline, &flipped);
        let game = games.iter().find(|game| game.pass.times[0] == fault.game.times[0]);
        let is_mended =
            game.is_some_and(|game| game.fault.as_ref().is_none_or(|it| it.turn > fault.turn));
        found = flips.next().filter(|_| is_mended);
        if is_mended { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    recorder.record_each(runs, each).await?;
    Ok(found.map(|&(_, (time, at, outcome))| {
        // After a deeper call, the trace has that call's values. A field's are of any object.
        let is_current = |&it: &VariableId| {
            outline.variables[it].function.is_none_or(|it| !outline.calls_itself(it))
        };
        let value = |it: VariableId| {
            Some((outline.variables[it].name.clone(), run.trace.value(it, time).number()?))
        };
        let variables = outline.statements[at].variables.iter().copied().filter(is_current);
        (
            outcome,
            variables
                .filter(|&it| !outline.variables[it].is_field)
                .filter_map(value)
                .take(MOST_VALUES)
                .collect(),
        )
    }))
}
