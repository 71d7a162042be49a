//! `check --csv`.

use std::io;

use castle_defense::Board;
use castle_defense_tutor::render::{json, table};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::words::Words;
use serde_json::Value;

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each column's title, and where its value stands in a file's JSON.
const COLUMNS: [(&str, &str); 15] = [
    ("file", "/file"),
    ("result", "/result"),
    ("verdict", "/verdict"),
    ("submittable", "/submittable"),
    ("mistakes", "/diagnosis/mistakes"),
    ("clues", "/diagnosis/clues"),
    ("warnings", "/warnings"),
    ("line", "/line"),
    ("boards_run", "/boards_run"),
    ("worst_time_ms", "/worst_time_ms"),
    ("worst_memory_kb", "/worst_memory_kb"),
    ("counterexample", "/counterexample/input"),
    ("expected", "/counterexample/expected"),
    ("actual", "/counterexample/actual"),
    ("error", "/error/message"),
];

pub fn csv(words: &Words, outcomes: &[Outcome]) -> io::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(COLUMNS.map(|(title, _)| title))?;
    for outcome in outcomes {
        let mut row = json::outcome(words, outcome);
        row["result"] = String::from(table::result(words, outcome)).into();
        row["line"] =
            outcome.report().and_then(|it| Some(*it.findings.first_mark()?.lines.start())).into();
        match outcome.report().map(|report| &report.counterexample) {
            None => row["verdict"] = row["error"]["id"].clone(),
            Some(Some(it)) => row["counterexample"]["input"] = one_line(&it.run.board).into(),
            Some(None) => {}
        }
        let cell = |place| as_text(&Safe::new(row.pointer(place).map(plain).unwrap_or_default()));
        sheet.write_record(COLUMNS.map(|(_, place)| cell(place)))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A list is its ids, with spaces between.
fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        Value::Object(_) => plain(&value["id"]),
        _ => value.to_string(),
    }
}

/// `3 4 2 0000/1100/0111`, which every command reads.
fn one_line(board: &Board) -> String {
    let text = board.to_string();
    let (header, rows) = text.trim_end().split_once('\n').unwrap_or_default();
    format!("{header} {}", rows.replace(' ', "").replace('\n', "/"))
}

/// A student chooses a file's name and its output, and a spreadsheet would compute `=…` in either.
/// Korean and Japanese ones take the full-width signs too.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}
