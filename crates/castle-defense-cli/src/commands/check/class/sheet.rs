//! `check --csv`. An earlier sheet keeps its rows, their order, and the instructor's own columns.

use std::io;
use std::path::Path;

use castle_defense::read::decode;
use castle_defense_tutor::render::table::Summary;
use castle_defense_tutor::safe::Safe;
use serde_json::Value;

use super::record::Entry;
use crate::commands::deliver;
use crate::console::Console;
use crate::error::{Error, Result};
use crate::files::Output;

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each column's title, and where its value stands in a file's JSON.
const COLUMNS: [(&str, &str); 19] = [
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
    ("student", "/student"),
    ("remarks", "/remarks"),
    ("memory", "/memory"),
    ("same_code_as", "/same_code_as"),
];

pub struct Sheet {
    pub output: Output,
    titles: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// As Excel saves it: with commas, or with semicolons or tabs, by its language and the format.
pub fn read_rows(path: &Path) -> Result<Vec<Vec<String>>> {
    let cannot_read = |error| Error::CannotRead { path: path.into(), error };
    let bytes = std::fs::read(path).map_err(cannot_read)?;
    let text = decode(&bytes).text;
    let count =
        |&sign: &u8| text.lines().next().map_or(0, |it| it.matches(char::from(sign)).count());
    let delimiter = [b'\t', b';', b','].into_iter().max_by_key(count).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    reader.deserialize().collect::<csv::Result<_>>().map_err(|error| cannot_read(error.into()))
}

impl Sheet {
    /// A sheet of ours is added to. Any other file is replaced only under `force`.
    pub fn open(path: &Path, force: bool, inputs: &[&Path]) -> Result<Self> {
        let mut rows = if path.is_file() && !path.starts_with("/dev") {
            read_rows(path).unwrap_or_default()
        } else {
            Vec::new()
        };
        let has =
            |title: &&str| rows.first().is_some_and(|titles| titles.iter().any(|it| it == title));
        let is_ours = ["file", "student"].iter().any(has) && ["verdict", "result"].iter().any(has);
        let mut titles = if is_ours { rows.remove(0) } else { Vec::new() };
        rows.retain(|_| is_ours);
        // A note may stand beyond the last title.
        titles.resize(rows.iter().map(Vec::len).fold(titles.len(), usize::max), String::new());
        let missing = Vec::from_iter(
            COLUMNS.iter().map(|(title, _)| title.to_string()).filter(|it| !titles.contains(it)),
        );
        titles.extend(missing);
        rows.iter_mut().for_each(|row| row.resize(titles.len(), String::new()));
        Ok(Self { output: Output::new(path, force || is_ours, inputs)?, titles, rows })
    }

    fn column(&self, title: &str) -> usize {
        self.titles.iter().position(|it| it == title).expect("every column of ours has been added")
    }

    /// `arrived` has the old and the new name of each student who was absent.
    pub fn write(
        mut self,
        console: &Console,
        entries: &[&Entry],
        is_changed: &dyn Fn(&Entry) -> bool,
        arrived: &[(String, String)],
    ) -> Result<()> {
        let summaries = Vec::from_iter(entries.iter().map(|it| &it.summary));
        let (places, gone) = self.places(&summaries, arrived);
        for (entry, place) in entries.iter().zip(places) {
            let at = place.unwrap_or_else(|| {
                self.rows.push(vec![String::new(); self.titles.len()]);
                self.rows.len() - 1
            });
            // The instructor may have overruled a cell of a row that has not changed.
            let is_stale = is_changed(entry)
                || !holds(&self.rows[at][self.column("file")], &entry.summary.file);
            for ((title, _), cell) in COLUMNS.into_iter().zip(cells(entry, &summaries)) {
                let column = self.column(title);
                if is_stale || title == "same_code_as" || self.rows[at][column].is_empty() {
                    self.rows[at][column] = cell;
                }
            }
        }
        let kept = self.rows.iter().enumerate().filter(|(at, _)| !gone.contains(at));
        deliver(
            console,
            &self.output,
            csv([&self.titles].into_iter().chain(kept.map(|(_, row)| row)))?,
        )
    }

    /// The row that each summary takes over, if any; and the rows that are left over and can go.
    fn places(
        &mut self,
        new: &[&Summary],
        arrived: &[(String, String)],
    ) -> (Vec<Option<usize>>, Vec<usize>) {
        let (student, file) = (self.column("student"), self.column("file"));
        let (mut places, mut gone) = (vec![None; new.len()], Vec::new());
        // First each row that is of the same file, and then the student's other rows.
        let rows = 0..self.rows.len();
        for (is_exact, at) in rows.clone().map(|at| (true, at)).chain(rows.map(|at| (false, at))) {
            let row = &self.rows[at];
            let renamed =
                arrived.iter().find(|(old, _)| holds(&row[student], old)).map(|(_, new)| new);
            let is_theirs = |it: &Summary| {
                renamed
                    .map_or_else(|| holds(&row[student], &it.student), |name| *name == it.student)
            };
            let fits = |&it: &usize| match is_exact {
                true => {
                    holds(&row[file], &new[it].file)
                        && (!row[file].is_empty() || is_theirs(new[it]))
                }
                false => !row[student].is_empty() && is_theirs(new[it]),
            };
            let own =
                Vec::from_iter((0..new.len()).filter(fits).filter(|_| !places.contains(&Some(at))));
            match (
                own.iter().find(|&&it| places[it].is_none()),
                own.first().and_then(|&it| places[it]),
            ) {
                (Some(&free), _) => places[free] = Some(at),
                (None, Some(kept)) if !is_exact => {
                    gone.extend(self.hand_over(at, kept).then_some(at))
                }
                _ => {}
            }
        }
        (places, gone)
    }

    /// Moves the instructor's cells from a row that is replaced. If one of them has no room, the row stays.
    fn hand_over(&mut self, from: usize, to: usize) -> bool {
        let is_theirs = |&at: &usize| {
            COLUMNS.iter().all(|(title, _)| *title != self.titles[at])
                && !self.rows[from][at].is_empty()
        };
        let theirs = Vec::from_iter((0..self.titles.len()).filter(is_theirs));
        let has_room = theirs
            .iter()
            .all(|&at| self.rows[to][at].is_empty() || self.rows[to][at] == self.rows[from][at]);
        for at in theirs.into_iter().filter(|_| has_room) {
            self.rows[to][at] = self.rows[from][at].clone();
        }
        has_room
    }
}

/// Excel drops the zeros that an id starts with, and may drop the mark before a formula.
fn holds(cell: &str, text: &str) -> bool {
    cell.trim_start_matches(['0', '\'']) == Safe::new(text).trim_start_matches(['0', '\''])
}

fn csv<'a>(rows: impl Iterator<Item = &'a Vec<String>>) -> io::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.into_iter().try_for_each(|row| sheet.write_record(row))?;
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn cells(Entry { summary, json, .. }: &Entry, all: &[&Summary]) -> [String; COLUMNS.len()] {
    let mut row = json.clone();
    row["student"] = summary.student.clone().into();
    row["result"] = summary.result.to_string().into();
    row["remarks"] = Safe::join(summary.sentences.clone(), " ").to_string().into();
    row["memory"] = summary.figures[2].as_deref().into();
    row["same_code_as"] = summary.same_as(all).join(", ").into();
    row["line"] = Some(&json["locations"][0])
        .filter(|it| it["evidence"] != "region")
        .map(|it| it["line"].clone())
        .into();
    // The figure is then only a ceiling.
    if summary.is_memory_a_ceiling {
        row["worst_memory_kb"] = Value::Null;
    }
    if json["verdict"].is_null() {
        row["verdict"] = json["error"]["id"].clone();
    } else if let Some(board) = json["counterexample"]["input"].as_str() {
        row["counterexample"]["input"] = one_line(board).into();
    }
    COLUMNS.map(|(_, place)| as_text(&Safe::new(row.pointer(place).map(plain).unwrap_or_default())))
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
fn one_line(board: &str) -> String {
    let (header, rows) = board.trim_end().split_once('\n').unwrap_or_default();
    format!("{header} {}", rows.replace(' ', "").replace('\n', "/"))
}

/// A student chooses a file's name and its output, and a spreadsheet would compute `=…` in either.
/// Korean and Japanese ones take the full-width signs too.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}
