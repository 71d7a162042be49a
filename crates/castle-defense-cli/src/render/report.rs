//! One solution's report, for the terminal.

use anstyle::Style;

use super::frames;
use super::story::{Block, Section, Story, Tone};
use super::text::{BAD, BOLD, DIM, GOOD, WARY, pad, paint, paragraph, widest};
use crate::judge::{Report, Verdict};
use crate::messages as say;
use crate::mistake::Contrast;
use crate::replay::Replay;

pub(super) fn style(tone: Tone) -> Style {
    match tone {
        Tone::Good => GOOD,
        Tone::Wary => WARY,
        Tone::Bad => BAD,
    }
}

pub fn report(report: &Report) -> Vec<String> {
    let story = Story::of(report);
    let mut lines =
        vec![format!("{}: {}", paint(BOLD, &story.name), paint(style(story.tone), &story.verdict))];
    lines.push(paint(DIM, format!("  {}", story.conditions)));
    lines.extend(story.opening.iter().flat_map(block));
    lines.extend(story.sections.iter().flat_map(section));
    if let Some(failure) = &report.failure {
        let is_wrong = report.verdict == Verdict::WrongAnswer;
        lines.extend(games(&failure.replay, failure.contrast.as_ref(), is_wrong));
    }
    lines
}

/// Where the games part, if they do; then the right one `in_full`.
pub(super) fn games(replay: &Replay, contrast: Option<&Contrast>, in_full: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(contrast) = contrast {
        lines.push(String::new());
        lines.extend(frames::contrast(&replay.board, contrast));
    }
    if in_full {
        lines.extend([String::new(), paint(BOLD, say::right_game_in_full())]);
        lines.extend(frames::all_frames(replay, true));
    }
    lines
}

pub(super) fn section(section: &Section) -> Vec<String> {
    let aside = if section.aside.is_empty() {
        String::new()
    } else {
        paint(DIM, format!(" ({})", section.aside))
    };
    let heading = [String::new(), paint(BOLD, &section.title) + &aside];
    heading.into_iter().chain(section.blocks.iter().flat_map(block)).collect()
}

fn block(block: &Block) -> Vec<String> {
    match block {
        Block::Paragraph(text) => paragraph("  ", text),
        Block::Bullets(items) => items.iter().flat_map(|item| paragraph("  - ", item)).collect(),
        Block::Facts(facts) => {
            let columns = widest(facts.iter().map(|fact| &fact.0)) + 2;
            let lead = |label| format!("  {}", pad(&format!("{label}:"), columns));
            facts.iter().flat_map(|(label, value)| paragraph(&lead(label), value)).collect()
        }
        // Not indented, so that it can be pasted.
        Block::Verbatim(lines) => lines.clone(),
    }
}
