//! Many solutions' reports, one a row.

use super::blocks::Tone;
use super::sentences;
use super::story::tone;
use super::text::{BOLD, pad, paint, widest};
use crate::diagnose::Clue;
use crate::observation::Verdict;
use crate::report::{Outcome, Warning};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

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

pub(super) fn row(words: &Words, outcome: &Outcome) -> Row {
    let blank = || Safe::new("-");
    let report = match outcome {
        Outcome::Judged(report) => report,
        Outcome::NotJudged { file, reason } => {
            let verdict = say!(words, "not-judged");
            let cells = [Safe::new(file), verdict, blank(), blank(), blank(), Safe::new(reason)];
            return Row { tone: Tone::Bad, cells };
        }
    };
    let tone = tone(report);
    let mut remarks = Vec::new();
    if let Some(diagnosis) = &report.diagnosis {
        let theories: Vec<String> =
            diagnosis.theories.iter().map(|it| it.ids().join(" + ")).collect();
        let clues = diagnosis.clues.iter().filter(|clue| !matches!(clue, Clue::Passes(_)));
        match theories.is_empty() {
            true => remarks.extend(clues.map(Clue::id).map(Safe::new)),
            false => remarks.push(Safe::new(theories.join(" | "))),
        }
    }
    remarks.extend(report.warnings.iter().map(Warning::id).map(Safe::new));
    remarks.dedup();
    let if_right = |text| if report.verdict == Verdict::Accepted { text } else { blank() };
    let cells = [
        Safe::new(&report.file),
        if tone == Tone::Wary {
            say!(words, "logic-only-short")
        } else {
            sentences::verdict(words, report.verdict)
        },
        Safe::new(report.boards_run),
        if_right(words.duration(report.worst_time)),
        if_right(sentences::memory(words, report.worst_memory)),
        Safe::join(remarks, ", "),
    ];
    Row { tone, cells }
}

pub fn table(words: &Words, outcomes: &[Outcome]) -> Vec<String> {
    let mut rows = vec![header(words).map(|title| paint(BOLD, title))];
    for Row { tone, cells } in outcomes.iter().map(|outcome| row(words, outcome)) {
        let mut cells = cells.map(String::from);
        cells[1] = paint(tone.style(), &cells[1]);
        rows.push(cells);
    }
    let widths: [usize; 6] =
        std::array::from_fn(|column| widest(rows.iter().map(|cells| &cells[column])) + 2);
    let line = |cells: &[String; 6]| {
        cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| pad(cell, width))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    let ready =
        outcomes.iter().filter_map(Outcome::report).filter(|report| report.submittable).count();
    rows.iter()
        .map(line)
        .chain([
            String::new(),
            say!(words, "table-total", accepted = ready, total = outcomes.len()).into(),
        ])
        .collect()
}
