//! Some lines of a user's file, with spans of them marked.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::{cut, width};
use crate::safe::Safe;

pub struct Excerpt {
    /// The number of the first line, counted from 1.
    pub first_line: usize,
    pub lines: Vec<Safe>,
    pub marks: Vec<Mark>,
}

pub struct Mark {
    /// An index into the excerpt's lines.
    pub line: usize,
    /// Bytes of that line as it is shown.
    pub span: Range<usize>,
    /// It may be empty.
    pub label: Safe,
}

impl Excerpt {
    pub fn new(first_line: usize) -> Self {
        Self { first_line, lines: Vec::new(), marks: Vec::new() }
    }

    pub fn push(&mut self, line: &str) {
        self.lines.push(Safe::new(line));
    }

    /// Adds a line with these bytes of it marked.
    pub fn push_marked(&mut self, line: &str, span: Range<usize>, label: Safe) {
        let shown = |byte| Safe::new(&line[..line.floor_char_boundary(byte)]).len();
        self.marks.push(Mark {
            line: self.lines.len(),
            span: shown(span.start)..shown(span.end),
            label,
        });
        self.push(line);
    }

    /// With its lines cut, and its marks shortened, so that each label fits a screen this wide.
    pub fn within(&self, columns: usize) -> Self {
        let room = columns
            .saturating_sub(format!("  {} | ", self.first_line + self.lines.len()).len())
            .max(20);
        let lines: Vec<Safe> = self.lines.iter().map(|line| Safe::new(cut(line, room))).collect();
        let mark = |Mark { line, span, label }: &Mark| {
            let (text, label) = (&lines[*line], Safe::new(cut(label, room - 2)));
            let last = text.floor_char_boundary(room - 1 - width(&label));
            let start = text.floor_char_boundary(span.start.min(last.saturating_sub(1)));
            Mark {
                line: *line,
                span: start..text.floor_char_boundary(span.end.min(last)).max(start),
                label,
            }
        };
        Self { first_line: self.first_line, marks: self.marks.iter().map(mark).collect(), lines }
    }

    pub fn plain(&self) -> Vec<String> {
        self.draw(Renderer::plain())
    }

    pub fn styled(&self) -> Vec<String> {
        self.draw(Renderer::styled())
    }

    fn draw(&self, renderer: Renderer) -> Vec<String> {
        let text = Safe::join(self.lines.iter().cloned(), "\n");
        let annotations = self.marks.iter().map(|Mark { line, span, label }| {
            let start: usize = self.lines[..*line].iter().map(|before| before.len() + 1).sum();
            let mark = AnnotationKind::Primary.span(start + span.start..start + span.end);
            mark.label(Some(&**label).filter(|label| !label.is_empty()))
        });
        let snippet = Snippet::source(&*text).line_start(self.first_line).fold(false);
        let group = Group::with_level(Level::ERROR).element(snippet.annotations(annotations));
        // It starts with an empty margin, and may end with one.
        let drawn = renderer.render(&[group]);
        let count = self.lines.len() + self.marks.len();
        drawn.lines().skip(1).take(count).map(|line| format!("  {line}")).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_stands_under_its_span_after_hangul_and_escapes() {
        let mut excerpt = Excerpt::new(7);
        excerpt.push_marked("입력\x1b 3 x", 10..11, Safe::default());
        assert_eq!(excerpt.plain(), ["  7 | 입력\\x1b 3 x", "    |            ^"]);
    }
}
