//! Words, boards and games: all that Play and Learn ask for. `web/src/tutor.ts` is the other side.

use std::collections::BTreeMap;

use castle_defense::read::{Fault, Reader, Record};
use castle_defense::{Board, Cell, Placement, Solver};
use castle_defense_tutor::mistake::{Example, Mistake, slips};
use castle_defense_tutor::render::page::{self, Article, Player, svg};
use castle_defense_tutor::render::{errors, sentences};
use castle_defense_tutor::replay::{MAX_SIDE, Replay};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::{Argument, Locale, Words};
use serde::Deserialize;
use serde_json::{Value, json};

/// It has a tie, a shared target, an idle archer and an escape.
const RULES_BOARD: &str = "4 5 2 00001/01000/10100/01010";
const RULES_ARCHERS: [usize; 3] = [0, 1, 2];

#[derive(Deserialize)]
pub struct Request {
    locale: String,
    #[serde(flatten)]
    task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum Task {
    Say { key: String, values: BTreeMap<String, Value> },
    ReadBoard { text: String },
    Play { text: String, archers: Option<Vec<usize>> },
    Rules,
    Catalogue,
    Mistake { id: String },
    Symbols,
}

thread_local! {
    static WORDS: [Words; 2] = [Locale::En, Locale::Ko].map(Words::of_playground);
}

pub fn respond(Request { locale, task }: Request) -> Value {
    WORDS.with(|all| {
        let words = &all[usize::from(Locale::from_tag(&locale) == Locale::Ko)];
        match task {
            Task::Say { key, values } => json!(sentence(words, &key, &values)),
            Task::ReadBoard { text } => match read(words, &text) {
                Ok(it) => json!({ "board": cells(&it.board), "remark": remark(words, &it) }),
                Err(error) => json!({ "error": error }),
            },
            Task::Play { text, archers } => {
                json!(read(words, &text).ok().and_then(|it| play(words, it.board, archers)))
            }
            Task::Rules => json!(rules(words)),
            Task::Catalogue => catalogue(words),
            Task::Mistake { id } => json!(Mistake::named(&id).map(|it| mistake(words, it))),
            Task::Symbols => json!(page::SYMBOLS),
        }
    })
}

fn sentence(words: &Words, key: &str, values: &BTreeMap<String, Value>) -> Safe {
    let text = |value: &Value| value.as_str().map_or_else(|| Safe::new(value), Safe::new);
    let texts: Vec<Safe> = values.values().map(text).collect();
    let named = values.keys().zip(&texts).map(|(name, text)| (&**name, text as &dyn Argument));
    words.fill(key, &named.collect::<Vec<_>>())
}

/// A board that three archers can play and the page can draw.
fn read(words: &Words, text: &str) -> Result<Record, Safe> {
    let record = Reader::new(text.as_bytes()).single().map_err(|error| {
        let what = errors::fault(words, &error.fault);
        match error.fault {
            Fault::NoBoard => what,
            _ => say!(words, "at-line", line = error.line, what = what),
        }
    });
    let record = record?;
    let board = &record.board;
    let (rows, columns) = (board.rows(), board.columns());
    if rows.max(columns) > MAX_SIDE {
        return Err(say!(
            words,
            "too-large-to-draw",
            rows = rows,
            columns = columns,
            most = MAX_SIDE
        ));
    }
    let unplayable = Solver::new().scores(board).err();
    unplayable.map_or(Ok(record), |error| Err(errors::solver_error(words, &error)))
}

/// That the answer which was written with a board is wrong.
fn remark(words: &Words, record: &Record) -> Option<Safe> {
    let recorded = record.recorded?;
    let kills = Solver::new().solve(&record.board).ok()?.kills;
    (recorded != kills)
        .then(|| say!(words, "page-recorded-differs", recorded = recorded, kills = kills))
}

fn cells(board: &Board) -> Value {
    let row =
        |row| (0..board.columns()).map(|column| board.has_enemy(Cell { row, column })).collect();
    let cells: Vec<Vec<bool>> = (0..board.rows()).map(row).collect();
    json!({ "range": board.range(), "cells": cells })
}

fn play(words: &Words, board: Board, archers: Option<Vec<usize>>) -> Option<Value> {
    let mut tiers: BTreeMap<usize, Vec<Vec<usize>>> = BTreeMap::new();
    for (placement, kills) in Solver::new().scores(&board).ok()? {
        tiers.entry(kills).or_default().push(placement.columns().to_vec());
    }
    let best = tiers.values().next_back()?.first()?.clone();
    let placement =
        archers.into_iter().chain([best]).find_map(|it| Placement::new(&board, it).ok())?;
    let replay = Replay::new(board, placement);
    let tier = |(kills, placements)| json!({ "kills": kills, "placements": placements });
    Some(json!({
        "player": Player::of_game(words, say!(words, "page-game"), &replay).to_string(),
        "archers": replay.placement.columns(),
        "kills": replay.kills(),
        "tiers": tiers.into_iter().rev().map(tier).collect::<Value>(),
    }))
}

fn rules(words: &Words) -> Option<String> {
    let board: Board = RULES_BOARD.parse().ok()?;
    let placement = Placement::new(&board, RULES_ARCHERS).ok()?;
    let title = say!(words, "page-small-game");
    let mut player = Player::of_game(words, title, &Replay::new(board, placement));
    player.loops = true;
    Some(player.to_string())
}

fn catalogue(words: &Words) -> Value {
    let entry = |example: Example| {
        let behaviour = sentences::behaviour(words, example.slip);
        json!({
            "id": example.slip.mistake.id,
            "behaviour": say!(words, "page-as-if", behaviour = behaviour),
            "picture": svg::thumbnail(words, &example),
        })
    };
    slips().filter(|slip| slip.index == 0).map(Example::from).map(entry).collect()
}

fn mistake(words: &Words, mistake: &'static Mistake) -> Value {
    let example = &mistake.examples()[0];
    let html = Article::of_mistake(words, example).to_string();
    json!({ "html": html, "board": example.replay.board.to_string() })
}
