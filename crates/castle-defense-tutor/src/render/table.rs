//! Many solutions' reports, one a row.

mod tally;

use std::time::Duration;

use super::blocks::Tone;
use super::sentences;
use super::story::tone;
use super::text::{BOLD, DIM, pad, paint, width};
use crate::observation::Verdict;
use crate::report::Outcome;
use crate::run::Memory;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;
pub use tally::{tally, tally_lines};

pub(super) struct Row {
    pub tone: Tone,
    pub cells: [Safe; 6],
}

pub(super) fn header(words: &Words) -> [Safe; 6] {
    [
        say!(words, "table-file"),
        say!(words, "table-verdict"),
        say!(words, "table-boards"),
        say!(words, "table-time"),
        say!(words, "table-memory"),
        say!(words, "table-remarks"),
    ]
}

/// The verdict, in a word or two.
pub fn result(words: &Words, outcome: &Outcome) -> Safe {
    match outcome.report() {
        None => say!(words, "not-judged"),
        Some(report) if tone(report) == Tone::Wary => say!(words, "logic-only-short"),
        Some(report) => sentences::verdict(words, report.verdict),
    }
}

pub(super) fn row(words: &Words, outcome: &Outcome) -> Row {
    let blank = || Safe::new("-");
    let report = match outcome {
        Outcome::Judged(report) => report,
        Outcome::NotJudged { file, reason } => {
            let verdict = result(words, outcome);
            let cells = [Safe::new(file), verdict, blank(), blank(), blank(), Safe::new(reason)];
            return Row { tone: Tone::Bad, cells };
        }
    };
    let tone = tone(report);
    let mut remarks = Vec::new();
    let named = report.diagnosis.iter().flat_map(|it| it.certain());
    remarks.extend(named.map(|id| sentences::name(words, id)));
    let mark = report.findings.first_mark();
    remarks.extend(mark.map(|it| {
        sentences::in_file(&it.file, say!(words, "table-line", line = *it.lines.start()))
    }));
    remarks.extend(report.warnings.iter().map(|it| sentences::name(words, it.id())));
    remarks.dedup();
    let if_right = |text| if report.verdict == Verdict::Accepted { text } else { blank() };
    let cells = [
        Safe::new(&report.about.file),
        result(words, outcome),
        Safe::new(report.boards_run),
        if_right(words.duration(report.worst_time)),
        if_right(sentences::memory(words, report.worst_memory)),
        Safe::join(remarks, ", "),
    ];
    Row { tone, cells }
}

/// The table for a terminal. Its columns are set before any file is judged, so that each row can
/// be printed as it comes.
pub struct Rows<'a> {
    words: &'a Words,
    total: usize,
    widths: [usize; 7],
}

impl<'a> Rows<'a> {
    pub fn new(words: &'a Words, files: &[Safe]) -> Self {
        let mut rows = Self { words, total: files.len(), widths: [0; 7] };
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
        let longest: [Vec<Safe>; 7] = [
            vec![rows.count(files.len())],
            files.to_vec(),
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
    pub fn count(&self, number: usize) -> Safe {
        say!(self.words, "table-count", number = number, total = self.total)
    }

    pub fn header(&self) -> String {
        self.line(String::new(), header(self.words).map(|title| paint(BOLD, title)))
    }

    /// `number` counts from 1.
    pub fn row(&self, number: usize, outcome: &Outcome) -> String {
        let Row { tone, cells } = row(self.words, outcome);
        let mut cells = cells.map(String::from);
        cells[1] = paint(tone.style(), &cells[1]);
        let count = self.count(number);
        self.line(pad("", self.widths[0] - width(&count)) + &paint(DIM, count), cells)
    }

    fn line(&self, count: String, cells: [String; 6]) -> String {
        let cells = [count].into_iter().chain(cells).zip(self.widths);
        let line: String = cells.map(|(cell, width)| pad(&cell, width) + "  ").collect();
        line.trim_end().to_owned()
    }
}
