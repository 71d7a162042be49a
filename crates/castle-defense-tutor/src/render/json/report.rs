//! A report as JSON, in the types that `docs/check.md` describes.

use serde::Serialize;

use crate::experiment::FixSearch;
use crate::follow::step::Played;
use crate::observation::{Crash, Verdict};
use crate::render::{findings, fix, sentences};
use crate::report::{Counterexample, Report, Warning};
use crate::safe::Safe;
use crate::words::Words;

#[derive(Serialize)]
pub struct ReportJson<'a> {
    file: &'a str,
    verdict: Verdict,
    submittable: bool,
    confined: bool,
    seed: u64,
    boards_run: usize,
    worst_time_ms: u128,
    worst_memory_kb: u64,
    warnings: Vec<WarningJson<'a>>,
    compile_errors: Option<&'a str>,
    counterexample: Option<CounterexampleJson<'a>>,
    diagnosis: Option<DiagnosisJson>,
    locations: Vec<LocationJson>,
    played: Option<PlayedJson<'a>>,
    fix: Option<FixJson<'a>>,
    fix_search: Option<FixSearchJson>,
}

#[derive(Serialize)]
struct WarningJson<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    lines: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    message: Safe,
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    input: String,
    expected: usize,
    actual: &'a str,
    archers: Vec<usize>,
    crash: Option<&'a Crash>,
}

#[derive(Serialize)]
struct DiagnosisJson {
    mistakes: Vec<&'static str>,
    alternatives: Vec<Vec<&'static str>>,
    clues: Vec<ClueJson>,
    boards_compared: usize,
    complete: bool,
}

#[derive(Serialize)]
struct ClueJson {
    id: &'static str,
    message: Safe,
}

#[derive(Serialize)]
struct LocationJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    line: usize,
    end_line: usize,
    kind: &'static str,
    evidence: &'static str,
    message: Safe,
}

#[derive(Serialize)]
struct PlayedJson<'a> {
    input: String,
    archers: [i64; 3],
    turn: usize,
    variable: &'a str,
    step: &'static str,
}

#[derive(Serialize)]
struct FixJson<'a> {
    diff: &'a str,
    boards_passed: usize,
    seed: u64,
    edits: Vec<EditJson>,
}

#[derive(Serialize)]
struct EditJson {
    id: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    line: usize,
    message: Safe,
}

#[derive(Serialize)]
struct FixSearchJson {
    result: &'static str,
    candidates: usize,
    time_ms: u128,
    message: Safe,
}

impl<'a> ReportJson<'a> {
    pub fn new(words: &Words, report: &'a Report) -> Self {
        let diagnosis = report.diagnosis.as_ref().map(|it| DiagnosisJson {
            mistakes: it.certain(),
            alternatives: it
                .theories
                .iter()
                .filter(|_| it.theories.len() > 1)
                .map(|it| it.ids())
                .collect(),
            clues: it
                .clues
                .iter()
                .map(|it| ClueJson { id: it.id(), message: sentences::clue(words, it) })
                .collect(),
            boards_compared: it.boards,
            complete: !it.is_cut_short,
        });
        let locations = report.findings.locations().map(|(location, finding)| LocationJson {
            file: location.file.clone(),
            line: *location.lines.start(),
            end_line: *location.lines.end(),
            kind: finding.trouble.kind(),
            evidence: location.evidence.id(),
            message: findings::message(words, finding, location),
        });
        Self {
            file: &report.about.file,
            verdict: report.verdict,
            submittable: report.is_submittable(),
            confined: report.about.is_confined,
            seed: report.about.seed,
            boards_run: report.boards_run,
            worst_time_ms: report.worst_time.as_millis(),
            worst_memory_kb: report.worst_memory.bytes >> 10,
            warnings: warnings(words, report),
            compile_errors: report.compile_errors.as_deref(),
            counterexample: report.counterexample.as_ref().map(counterexample),
            diagnosis,
            locations: locations.collect(),
            played: report.findings.played().map(played),
            fix: report.fix.as_ref().and_then(|it| found_fix(words, it)),
            fix_search: report.fix.as_ref().map(|it| FixSearchJson {
                result: it.fix.as_ref().map_or_else(<&str>::from, |_| "found"),
                candidates: it.tried,
                time_ms: it.time.as_millis(),
                message: fix::summary(words, it),
            }),
        }
    }
}

fn warnings<'a>(words: &Words, report: &'a Report) -> Vec<WarningJson<'a>> {
    let own = report.warnings.iter().map(|warning| WarningJson {
        id: warning.id(),
        file: if let Warning::Habit(habit) = warning { habit.file.clone() } else { None },
        lines: if let Warning::Habit(habit) = warning { habit.lines.clone() } else { Vec::new() },
        input: if let Warning::WrongGame(stray) = warning {
            Some(stray.board.to_string())
        } else {
            None
        },
        message: sentences::warning(words, warning),
    });
    let undefined =
        report.findings.found.iter().filter(|it| it.trouble.kind() == "undefined-behaviour");
    let undefined = undefined.map(|finding| WarningJson {
        id: finding.trouble.kind(),
        file: finding.locations.first().and_then(|it| it.file.clone()),
        lines: finding.locations.iter().map(|it| *it.lines.start()).collect(),
        input: None,
        message: findings::what_was_seen(words, &finding.trouble).unwrap_or_default(),
    });
    own.chain(undefined).collect()
}

fn counterexample(Counterexample { run, replay, .. }: &Counterexample) -> CounterexampleJson<'_> {
    CounterexampleJson {
        input: run.board.to_string(),
        expected: run.expected,
        actual: &run.actual,
        archers: replay.placement.columns().iter().map(|column| column + 1).collect(),
        crash: run.crash.as_ref(),
    }
}

fn played(played: &Played) -> PlayedJson<'_> {
    PlayedJson {
        input: played.board.to_string(),
        archers: played.archers.map(|column| i64::from(column) + 1),
        turn: played.turn + 1,
        variable: &played.variable,
        step: played.wrong.step(),
    }
}

fn found_fix<'a>(words: &Words, search: &'a FixSearch) -> Option<FixJson<'a>> {
    let found = search.fix.as_ref().ok()?;
    let edits = found.edits.iter().map(|it| EditJson {
        id: it.operator.id,
        file: it.file.clone(),
        line: it.line,
        message: fix::explanation(words, it),
    });
    Some(FixJson {
        diff: &found.diff,
        boards_passed: found.boards_passed,
        seed: found.seed,
        edits: edits.collect(),
    })
}
