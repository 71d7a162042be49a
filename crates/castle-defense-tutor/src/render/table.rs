//! Many solutions' reports, one a row.

mod summary;
mod tally;

use std::time::Duration;

use super::sentences;
use super::text::{BOLD, DIM, pad, paint, width};
use crate::observation::Verdict;
use crate::run::Memory;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;
pub use summary::Summary;
pub use tally::{tally, tally_lines};

pub(super) fn header(words: &Words) -> [Safe; 7] {
    [
        say!(words, "table-student"),
        say!(words, "table-file"),
        say!(words, "table-verdict"),
        say!(words, "table-boards"),
        say!(words, "table-time"),
        say!(words, "table-memory"),
        say!(words, "table-remarks"),
    ]
}

/// The path within the student's folder. A course site's name for that folder would fill the row.
fn own_file(student: &str, file: &str) -> Safe {
    let folders = file.rfind(['/', '\\']).map_or("", |end| &file[..=end]);
    let own = folders.find(student).filter(|_| !student.is_empty());
    let start = own.and_then(|at| Some(at + folders[at..].find(['/', '\\'])? + 1));
    Safe::new(&file[start.unwrap_or(0)..])
}

pub(super) fn cells(row: &Summary) -> [Safe; 7] {
    let [boards, time, memory] = row.figures.clone().map(|it| it.unwrap_or_else(|| Safe::new("-")));
    let remarks = Safe::join(row.remarks.clone(), ", ");
    [
        Safe::new(&row.student),
        own_file(&row.student, &row.file),
        row.result.clone(),
        boards,
        time,
        memory,
        remarks,
    ]
}

/// The table for a terminal. Its columns are set before any file is judged, so that each row can
/// be printed as it comes.
pub struct Rows<'a> {
    words: &'a Words,
    total: usize,
    widths: [usize; 8],
}

impl<'a> Rows<'a> {
    /// `files` has each row's student and file.
    pub fn new(words: &'a Words, files: &[[Safe; 2]]) -> Self {
        let mut rows = Self { words, total: files.len(), widths: [0; 8] };
        let verdicts = [
            Verdict::Accepted,
            Verdict::WrongAnswer,
            Verdict::RuntimeError,
            Verdict::TimeLimit,
            Verdict::MemoryLimit,
            Verdict::OutputLimit,
            Verdict::CompileError,
        ];
        let others = [say!(words, "not-judged"), say!(words, "logic-only-short")];
        let longest: [Vec<Safe>; 8] = [
            vec![rows.count(files.len())],
            files.iter().map(|[student, _]| student.clone()).collect(),
            files.iter().map(|[student, file]| own_file(student, file)).collect(),
            verdicts.iter().map(|&it| sentences::verdict(words, it)).chain(others).collect(),
            vec![Safe::new(99_999)],
            vec![words.duration(Duration::from_millis(999))],
            vec![sentences::memory(words, Memory { bytes: 99 << 20, is_ceiling: true })],
            Vec::new(),
        ];
        let titles = [Safe::default()].into_iter().chain(header(words));
        for ((columns, cells), title) in rows.widths.iter_mut().zip(longest).zip(titles) {
            *columns = cells.iter().map(|cell| width(cell)).fold(width(&title), usize::max);
        }
        rows
    }

    /// "7 of 20"
    fn count(&self, number: usize) -> Safe {
        say!(self.words, "table-count", number = number, total = self.total)
    }

    pub fn header(&self) -> String {
        self.line(String::new(), header(self.words).map(|title| paint(BOLD, title)))
    }

    /// `number` counts from 1.
    pub fn row(&self, number: usize, row: &Summary) -> String {
        let mut cells = cells(row).map(String::from);
        cells[2] = paint(row.tone.style(), &cells[2]);
        let count = self.count(number);
        self.line(pad("", self.widths[0] - width(&count)) + &paint(DIM, count), cells)
    }

    fn line(&self, count: String, cells: [String; 7]) -> String {
        let cells = [count].into_iter().chain(cells).zip(self.widths);
        let line: String = cells.map(|(cell, width)| pad(&cell, width) + "  ").collect();
        line.trim_end().to_owned()
    }
}

#[test]
fn a_row_names_the_file_within_the_students_folder() {
    for (student, file, shown) in [
        ("김하늘", "download.zip/김하늘_71_assignsubmission_file/src/Main.java", "src/Main.java"),
        ("kim", "class/kim.py", "class/kim.py"),
        ("", "old/a.py", "old/a.py"),
    ] {
        assert_eq!(&*own_file(student, file), shown);
    }
}
