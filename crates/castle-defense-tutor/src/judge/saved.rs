//! A report's lines, turned from those of the one text that was judged into those of the saved files.

use crate::habit::Habit;
use crate::report::{Report, Warning};

pub(super) fn in_saved_files(mut report: Report) -> Report {
    let Some(source) = report.about.source.as_ref().filter(|it| !it.helpers().is_empty()) else {
        return report;
    };
    let place = |line| {
        let (file, line) = source.place(line);
        (file.map(str::to_owned), line)
    };
    for location in report.findings.found.iter_mut().flat_map(|it| &mut it.locations) {
        let ((file, first), (other, last)) =
            (place(*location.lines.start()), place(*location.lines.end()));
        location.lines = first..=if other == file { last.max(first) } else { first };
        location.file = file;
    }
    for change in report.fix.iter_mut().flat_map(|it| &mut it.fix).flat_map(|it| &mut it.edits) {
        (change.file, change.line) = place(change.line);
    }
    let by_file = |warning| match warning {
        Warning::Habit(Habit { kind, lines, .. }) if !lines.is_empty() => {
            let places: Vec<_> = lines.into_iter().map(place).collect();
            let habit = |same: &[(Option<String>, usize)]| {
                let lines = same.iter().map(|&(_, line)| line).collect();
                Warning::Habit(Habit { kind: kind.clone(), file: same[0].0.clone(), lines })
            };
            places.chunk_by(|(one, _), (other, _)| one == other).map(habit).collect()
        }
        other => vec![other],
    };
    report.warnings = std::mem::take(&mut report.warnings).into_iter().flat_map(by_file).collect();
    report
}
