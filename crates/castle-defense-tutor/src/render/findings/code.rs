//! The marked lines, with a little around them.

use super::evidence;
use crate::follow::{Finding, Location};
use crate::render::excerpt::Excerpt;
use crate::render::telling::Squeeze;
use crate::words::Words;

/// In the order of the file, less the indentation that they all have.
pub fn excerpts(words: &Words, source: &str, finding: &Finding, squeeze: Squeeze) -> Vec<Excerpt> {
    let source: Vec<String> =
        source.lines().map(|line| line.trim_end().replace('\t', "    ")).collect();
    let most = if squeeze < Squeeze::Asides { usize::MAX } else { 1 };
    let marks = || {
        finding
            .locations
            .iter()
            .filter(|it| it.is_mark() && it.file == finding.locations[0].file)
            .take(most)
    };
    // The label of a gap stands under the line above it.
    let labelled = |it: &Location| if it.is_gap() { *it.lines.start() } else { *it.lines.end() };
    let is_beside = |it: &Location, number: usize| {
        squeeze < Squeeze::Context
            && labelled(it).abs_diff(number) == 1
            && !source[number - 1].is_empty()
    };
    let is_shown =
        |&number: &usize| marks().any(|it| it.lines.contains(&number) || is_beside(it, number));
    let shown: Vec<usize> = (1..=source.len()).filter(is_shown).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let lines = shown.iter().map(|number| &*source[number - 1]).filter(|line| !line.is_empty());
    let common = lines.map(indent).min().unwrap_or(0);
    let excerpt = |run: &[usize]| {
        let mut excerpt = Excerpt::new(run[0]);
        for &number in run {
            let line = source[number - 1].get(common..).unwrap_or_default();
            match marks().find(|it| labelled(it) == number) {
                Some(mark) => excerpt.push_marked(
                    line,
                    indent(line)..line.len(),
                    evidence::label(words, mark, &finding.trouble),
                ),
                None => excerpt.push(line),
            }
        }
        excerpt
    };
    shown.chunk_by(|a, b| a + 1 == *b).map(excerpt).collect()
}
