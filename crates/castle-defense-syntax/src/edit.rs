//! The one way to change source.

use std::ops::Range;

/// New text for a span of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insertion(byte: usize, text: impl Into<String>) -> Self {
        Self::new(byte..byte, text)
    }
}

/// A span of `source` with the edits made. Insertions at one byte keep their order, and an edit
/// that overlaps one that starts earlier is left out.
pub fn applied(source: &str, span: Range<usize>, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut edits: Vec<Edit> = edits.into_iter().collect();
    edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
    let (mut result, mut done) = (String::new(), span.start);
    for edit in edits {
        if edit.span.start >= done {
            result += &source[done..edit.span.start];
            result += &edit.text;
            done = edit.span.end;
        }
    }
    result + &source[done..span.end]
}

/// `source` with the edits made and every line where it was, so that a compiler's errors still
/// point at the learner's lines.
pub fn keeping_lines(source: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let padded = edits.into_iter().map(|mut edit| {
        edit.text.extend(source[edit.span.clone()].matches('\n'));
        edit
    });
    applied(source, 0..source.len(), padded)
}

/// Text to put around pieces of a source, which are given from the outside in. Where pieces meet,
/// the inner closes before the outer, and all close before any opens.
#[derive(Default)]
pub struct Wrappings {
    openings: Vec<Edit>,
    closings: Vec<Edit>,
}

impl Wrappings {
    pub fn open(&mut self, byte: usize, text: impl Into<String>) {
        self.openings.push(Edit::insertion(byte, text));
    }

    pub fn close(&mut self, byte: usize, text: impl Into<String>) {
        self.closings.push(Edit::insertion(byte, text));
    }

    pub fn wrap(
        &mut self,
        span: Range<usize>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) {
        self.open(span.start, before);
        self.close(span.end, after);
    }

    pub fn into_edits(self) -> impl Iterator<Item = Edit> {
        self.closings.into_iter().rev().chain(self.openings)
    }
}

#[test]
fn wrappings_nest_and_an_overlapping_edit_is_left_out() {
    let mut wrappings = Wrappings::default();
    for (span, before, after) in [(0..2, "(", ")"), (1..2, "[", "]"), (2..4, "<", ">")] {
        wrappings.wrap(span, before, after);
    }
    let edits = wrappings.into_edits().chain([Edit::new(2..4, "X"), Edit::new(3..4, "Y")]);
    assert_eq!(applied("abcd", 0..4, edits), "(a[b])<X>");
}
