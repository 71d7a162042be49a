//! Every JSON object. Keys and ids are promised for good; only `message` texts are translated.

use castle_defense::{Cell, Shot, Solution, Turn};
use serde_json::{Value, json};

use crate::judge::{Failure, Report};
use crate::messages as say;
use crate::mistake::{self, Diagnosis, Mistake, Theory};
use crate::replay::Replay;
use crate::validation::Flaw;

fn columns(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|column| column + 1).collect()
}

fn cell(cell: &Cell) -> [usize; 2] {
    [cell.row + 1, cell.column + 1]
}

fn cells(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(cell).collect()
}

fn remark(id: &str, message: String) -> Value {
    json!({ "id": id, "message": message })
}

pub fn solution(solution: &Solution, recorded: Option<usize>) -> Value {
    let mut object = json!({
        "kills": solution.kills,
        "archers": columns(solution.placement.columns()),
        "optimal": solution.is_optimal(),
        "upper_bound": solution.upper_bound,
    });
    if let Some(recorded) = recorded {
        object["recorded"] = recorded.into();
    }
    object
}

pub fn replay(replay: &Replay) -> Value {
    let shot = |turn: &Turn, shot: &Shot| {
        json!({
            "archer": shot.archer + 1,
            "target": shot.target.as_ref().map(cell),
            "distance": shot.target.map(|_| shot.distance),
            "reason": match shot.target {
                None => "none-in-range",
                Some(_) if shot.tied.is_empty() => "nearest",
                Some(_) => "leftmost",
            },
            "tied": cells(&shot.tied),
            "shared": shot.target.is_some() && turn.shots.iter().filter(|other| other.target == shot.target).count() > 1,
        })
    };
    let turns = replay.turns.iter().zip(1..).map(|(turn, number): (_, usize)| {
        json!({
            "turn": number,
            "enemies": cells(&turn.enemies),
            "shots": turn.shots.iter().map(|one| shot(turn, one)).collect::<Value>(),
            "killed": cells(&turn.killed),
            "escaped": cells(&turn.escaped),
            "score": turn.score,
        })
    });
    json!({
        "rows": replay.board.rows(),
        "columns": replay.board.columns(),
        "range": replay.board.range(),
        "archers": columns(replay.placement.columns()),
        "kills": replay.kills(),
        "turns": turns.collect::<Value>(),
    })
}

pub fn report(report: &Report) -> Value {
    let habits = report.habits.iter().map(|habit| remark(habit.id(), say::habit(habit)));
    let notes = report.notes.iter().map(|note| remark(note.id(), say::advice(note)));
    json!({
        "file": report.name,
        "verdict": report.verdict.id(),
        "submittable": report.is_submittable(),
        "seed": report.seed,
        "boards_run": report.boards_run,
        "worst_time_ms": report.worst_time.as_millis() as u64,
        "worst_memory_kb": report.worst_memory.bytes >> 10,
        "warnings": habits.chain(notes).collect::<Value>(),
        "compile_errors": report.compile_errors,
        "counterexample": report.failure.as_ref().map(counterexample),
        "diagnosis": report.diagnosis.as_ref().map(diagnosis),
    })
}

/// A file that could not be judged at all, among several.
pub fn unjudged(file: &str, message: String) -> Value {
    json!({ "file": file, "error": remark("not-judged", message) })
}

fn counterexample(Failure { smallest, replay, .. }: &Failure) -> Value {
    json!({
        "input": smallest.board.to_string(),
        "expected": smallest.expected,
        "actual": smallest.actual,
        "archers": columns(replay.placement.columns()),
        "crash": smallest.crash.as_ref().map(|crash| json!({ "signal": crash.signal, "status": crash.status, "stderr": crash.traceback })),
    })
}

fn diagnosis(diagnosis: &Diagnosis) -> Value {
    let alternatives = diagnosis.theories.iter().filter(|_| diagnosis.theories.len() > 1);
    json!({
        "mistakes": diagnosis.certain(),
        "alternatives": alternatives.map(Theory::ids).collect::<Value>(),
        "clues": diagnosis.clues.iter().map(|clue| remark(clue.id(), say::clue(clue))).collect::<Value>(),
        "boards_compared": diagnosis.boards,
    })
}

pub fn mistake(mistake: &'static Mistake) -> Value {
    let forms = mistake.forms.iter().map(|form| {
        let board = form.board();
        let actual = Theory(vec![(mistake, form)]).answer(&board);
        json!({ "message": form.behaviour.get(), "input": board.to_string(), "expected": mistake::answer(&board), "actual": actual })
    });
    json!({
        "id": mistake.id,
        "forms": forms.collect::<Value>(),
        "cause": { "message": mistake.cause.get() },
        "fix": { "message": mistake.fix.get() },
    })
}

pub fn validation(file: &str, flaw: Option<&(usize, Flaw)>) -> Value {
    let reason = flaw
        .map(|(line, flaw)| json!({ "id": flaw.id(), "line": line, "message": say::flaw(flaw) }));
    json!({ "file": file, "valid": flaw.is_none(), "reason": reason })
}
