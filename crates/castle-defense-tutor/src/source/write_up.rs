//! The program in a write-up in Markdown.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

pub struct Fence {
    /// The word after the backticks, which may be empty.
    pub label: String,
    /// The lines between the two fences, counted from 0.
    pub lines: Range<usize>,
}

/// A write-up quotes pieces of its solution, and may show a first try before the last. So this is
/// the last block that is at least half as long as the longest.
pub fn solution(markdown: &str) -> Option<Fence> {
    let fences = Parser::new(markdown).into_offset_iter().filter_map(|(event, span)| {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) = event else { return None };
        let (first, block) = (markdown[..span.start].matches('\n').count(), &markdown[span]);
        let is_closed = block.trim_end().ends_with(['`', '~']);
        let lines = first + 1..first + block.lines().count() - usize::from(is_closed);
        let label = label.split_whitespace().next().unwrap_or_default().to_owned();
        // A board or an output has no call in it.
        block.contains('(').then_some(Fence { label, lines })
    });
    let fences: Vec<Fence> = fences.collect();
    let longest = fences.iter().map(|it| it.lines.len()).max()?;
    fences.into_iter().rfind(|it| 2 * it.lines.len() >= longest)
}

#[test]
fn the_last_long_block_of_code_is_the_solution() {
    let text = "```\n3\n3\n3\n3\n3\n```\n```c\nf();\nf();\n```\n~~~py x\nf()\nf()\nf()\n~~~\n```\nf()\n```\n";
    let fence = solution(text).unwrap();
    assert_eq!((&*fence.label, fence.lines), ("py", 12..15));
}
