//! The lines that read the input and write the output.

use castle_defense_syntax::model::{Outline, StatementId};

use super::record::{Event, Recording};
use super::step::Region;

fn line(outline: &Outline, at: StatementId) -> usize {
    *outline.statements[at].lines.start()
}

/// The lines that printed before the last print; or that one, if it is alone.
pub fn early_prints(outline: &Outline, run: &Recording) -> Vec<usize> {
    let started = run.trace.events.iter().filter(|&&(_, event)| event == Event::Start);
    let mut prints: Vec<usize> = started
        .filter(|&&(at, _)| outline.statements[at].prints)
        .map(|&(at, _)| line(outline, at))
        .collect();
    prints.truncate(prints.len().saturating_sub(1).max(1));
    prints.sort_unstable();
    prints.dedup();
    prints
}

/// The line that reads the first number.
pub fn first_read(outline: &Outline, run: &Recording) -> Option<usize> {
    let reads_number = |&(time, &(at, event)): &(usize, &(StatementId, Event))| match event {
        Event::Change(variable) => {
            outline.statements[at].reads_input
                && run.trace.value(variable, time + 1).number().is_some()
        }
        _ => false,
    };
    run.trace.events.iter().enumerate().find(reads_number).map(|(_, &(at, _))| line(outline, at))
}

/// From the first line that reads input to the last.
pub fn reading(outline: &Outline) -> Option<Region> {
    let reads = outline.statements.iter().filter(|it| it.reads_input);
    let lines = *reads.clone().next()?.lines.start()..=*reads.clone().next_back()?.lines.end();
    Some(Region { lines, function: None })
}

/// The line that holds a board as text.
pub fn sample(outline: &Outline) -> Option<usize> {
    outline.matching(|it| it.holds_sample).next().map(|at| line(outline, at))
}
