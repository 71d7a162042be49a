//! JSON. Keys and ids are promised for good; only `message` texts are translated.

mod report;

use castle_defense::{Cell, Shot, Turn};
use serde_json::{Value, json};

use super::sentences;
use crate::mistake::Example;
use crate::replay::Replay;
use crate::report::{Outcome, Report};
use crate::safe::is_command;
use crate::words::Words;

/// One line of output. JSON lets U+009B and U+202E stand raw in a string, but a terminal would act
/// on them.
pub fn line(value: &Value) -> String {
    let mut line = String::new();
    for c in value.to_string().chars() {
        if is_command(c) { line += &format!("\\u{:04x}", c as u32) } else { line.push(c) }
    }
    line
}

fn columns(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|column| column + 1).collect()
}

fn cell(cell: &Cell) -> [usize; 2] {
    [cell.row + 1, cell.column + 1]
}

fn cells(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(cell).collect()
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

pub fn report(words: &Words, report: &Report) -> Value {
    json!(report::ReportJson::new(words, report))
}

pub fn outcome(words: &Words, outcome: &Outcome) -> Value {
    match outcome {
        Outcome::Judged(judged) => report(words, judged),
        Outcome::NotJudged { file, reason } => {
            json!({ "file": file, "error": { "id": "not-judged", "message": reason } })
        }
    }
}

/// `examples` are those of one mistake.
pub fn mistake(words: &Words, examples: &[Example]) -> Value {
    let forms = examples.iter().map(|example| {
        json!({
            "message": sentences::behaviour(words, example.slip),
            "input": example.replay.board.to_string(),
            "expected": example.replay.kills(),
            "actual": example.mistaken_answer,
        })
    });
    let mistake = examples[0].slip.mistake;
    json!({
        "id": mistake.id,
        "forms": forms.collect::<Value>(),
        "cause": { "message": sentences::cause(words, mistake) },
        "fix": { "message": sentences::fix(words, mistake) },
    })
}
