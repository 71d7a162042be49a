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
}

/// `source` with the edits made and every line where it was, so that a compiler's errors still
/// point at the learner's lines. An edit that overlaps one that starts earlier is left out.
pub fn keeping_lines(source: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut edits: Vec<Edit> = edits.into_iter().collect();
    edits.sort_by_key(|edit| edit.span.start);
    let (mut result, mut done) = (String::new(), 0);
    for Edit { span, text } in edits {
        if span.start >= done {
            result += &source[done..span.start];
            result += &text;
            result.extend(source[span.clone()].matches('\n'));
            done = span.end;
        }
    }
    result + &source[done..]
}
