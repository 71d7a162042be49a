//! The result of `--fix`, in words.

use super::blocks::{Block, Section};
use super::sentences::in_file;
use crate::experiment::{Change, FixSearch, NoFix};
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub(super) fn section(words: &Words, report: &Report) -> Option<Section> {
    let outcome = report.fix.as_ref()?;
    let Ok(fix) = &outcome.fix else {
        return Some(Section::new(
            say!(words, "fix-none"),
            vec![Block::Paragraph(summary(words, outcome))],
        ));
    };
    let blocks = vec![
        Block::Diff(Safe::lines(fix.diff.replace('\u{feff}', "").as_str())),
        // Not bullets, which would pass for lines that the diff removes.
        Block::Paragraph(Safe::join(
            fix.edits.iter().map(|change| explanation(words, change)),
            " ",
        )),
        Block::Paragraph(summary(words, outcome)),
    ];
    Some(Section::new(say!(words, "fix-found"), blocks))
}

pub(super) fn explanation(words: &Words, change: &Change) -> Safe {
    let why = words.get(&format!("edit-{}", change.operator.id));
    in_file(&change.file, say!(words, "fix-at-line", line = change.line, why = why))
}

pub(super) fn summary(words: &Words, outcome: &FixSearch) -> Safe {
    let (tried, time) = (
        outcome.tried,
        words.duration(std::time::Duration::from_secs(outcome.time.as_secs().max(1))),
    );
    match &outcome.fix {
        Ok(fix) => {
            say!(words, "fix-proved", boards = say!(words, "count-boards", n = fix.boards_passed))
        }
        Err(NoFix::Exhausted) => say!(words, "fix-exhausted", tried = tried),
        Err(NoFix::OutOfTime) => say!(words, "fix-out-of-time", tried = tried, time = time),
        Err(NoFix::Unsupported) => say!(words, "fix-unsupported"),
        Err(NoFix::Unsearchable) => say!(words, "fix-unsearchable"),
    }
}

/// For the report's last lines, if a fix was found.
pub(super) fn next_step(words: &Words, report: &Report) -> Option<Safe> {
    let outcome = report.fix.as_ref()?;
    let mut lines: Vec<usize> =
        outcome.fix.as_ref().ok()?.edits.iter().map(|edit| edit.line).collect();
    lines.sort_unstable();
    lines.dedup();
    Some(say!(
        words,
        "fix-next",
        n = lines.len(),
        lines = Safe::join(lines.iter().map(Safe::new), ", ")
    ))
}
