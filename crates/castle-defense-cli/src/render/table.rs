//! Many solutions' reports, one a row.

use super::report::style;
use super::story::{Tone, tone};
use super::text::{BOLD, harmless, pad, paint, widest};
use crate::judge::{Report, Verdict};
use crate::messages as say;
use crate::mistake::Clue;

/// A report, or a file's name and why there is none.
pub type Outcome = Result<Report, (String, String)>;

pub(super) struct Row {
    pub tone: Tone,
    pub cells: [String; 6],
}

pub(super) fn header() -> [String; 6] {
    [
        say::table_file(),
        say::table_verdict(),
        say::table_boards(),
        say::table_time(),
        say::table_memory(),
        say::table_remarks(),
    ]
}

pub(super) fn row(outcome: &Outcome) -> Row {
    let report = match outcome {
        Ok(report) => report,
        Err((name, why)) => {
            return Row {
                tone: Tone::Bad,
                cells: [
                    harmless(name),
                    say::not_judged(),
                    "-".into(),
                    "-".into(),
                    "-".into(),
                    why.clone(),
                ],
            };
        }
    };
    let tone = tone(report);
    let mut remarks = Vec::new();
    if let Some(diagnosis) = &report.diagnosis {
        let theories: Vec<String> =
            diagnosis.theories.iter().map(|theory| theory.ids().join(" + ")).collect();
        match theories.is_empty() {
            true => remarks.extend(diagnosis.clues.iter().map(Clue::id).map(str::to_owned)),
            false => remarks.push(theories.join(" | ")),
        }
    }
    remarks.extend(report.notes.iter().map(|note| note.id().to_owned()));
    remarks.extend(report.habits.iter().map(|habit| habit.id().to_owned()));
    remarks.dedup();
    let if_right =
        |text: String| if report.verdict == Verdict::Accepted { text } else { "-".to_owned() };
    let cells = [
        harmless(&report.name),
        if tone == Tone::Wary { say::logic_only_short() } else { say::verdict(report.verdict) },
        report.boards_run.to_string(),
        if_right(say::duration(report.worst_time)),
        if_right(say::memory(report.worst_memory)),
        remarks.join(", "),
    ];
    Row { tone, cells }
}

pub fn table(outcomes: &[Outcome]) -> Vec<String> {
    let mut rows = vec![header().map(|title| paint(BOLD, title))];
    for Row { tone, mut cells } in outcomes.iter().map(row) {
        cells[1] = paint(style(tone), &cells[1]);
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
    let ready = outcomes.iter().flatten().filter(|report| report.is_submittable()).count();
    rows.iter().map(line).chain([String::new(), say::table_total(ready, outcomes.len())]).collect()
}
