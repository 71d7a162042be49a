//! Turns statements into runs of lines.

use std::ops::RangeInclusive;

use castle_defense_syntax::probe::Outline;

/// No report points at more lines than this.
pub const MOST_LINES: usize = 20;

/// The lines of as many statements as fit in `room`, joined where they touch. The run with the
/// first statement comes first.
pub fn of(outline: &Outline, statements: &[usize], room: usize) -> Vec<RangeInclusive<usize>> {
    // A statement that holds a lambda or a table may be long.
    const LONGEST: usize = 4;
    let mut lines: Vec<usize> = Vec::new();
    for &at in statements {
        let own = outline.statements[at].lines.clone().take(LONGEST);
        let new: Vec<usize> = own.filter(|line| !lines.contains(line)).collect();
        if lines.len() + new.len() <= room {
            lines.extend(new);
        }
    }
    // A line that is left out between two others would only make the code harder to read.
    let gaps = lines.iter().map(|line| line + 1);
    let gaps = gaps.filter(|line| !lines.contains(line) && lines.contains(&(line + 1)));
    lines.extend(gaps.take(room - lines.len()).collect::<Vec<_>>());
    let mut sorted = lines.clone();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]);
    let mut runs: Vec<_> = runs.collect();
    runs.sort_by_key(|run| lines.iter().position(|line| run.contains(line)));
    runs
}
