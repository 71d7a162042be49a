//! What the languages' helpers have in common.

use std::ops::Range;

/// It follows the sign of a comment, on the line before each file.
pub const MARK: &str = " cd-file ";

/// A file that another needs.
pub struct Wanted {
    /// The names that it may have.
    pub paths: Vec<String>,
    /// The line of the other that it goes after.
    pub after: usize,
}

impl Wanted {
    pub fn first(paths: Vec<String>) -> Self {
        Self { paths, after: 0 }
    }

    pub fn last(paths: Vec<String>) -> Self {
        Self { paths, after: usize::MAX }
    }
}

/// One file's part of a joined text.
pub struct Section<'a> {
    /// Its name with no folder and no extension.
    pub stem: &'a str,
    /// The comment that it starts with.
    pub mark: Range<usize>,
    pub span: Range<usize>,
}

pub fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn sections(text: &str) -> Vec<Section<'_>> {
    let (mut sections, mut start) = (Vec::<Section>::new(), 0);
    for line in text.split_inclusive('\n') {
        if let Some(name) = line
            .trim_start_matches(['#', '/'])
            .strip_prefix(MARK)
            .filter(|_| line.starts_with(['#', '/']))
        {
            sections.last_mut().into_iter().for_each(|last| last.span.end = start);
            let mark = start..start + line.trim_end().len();
            sections.push(Section { stem: stem(name.trim_end()), mark, span: start..text.len() });
        }
        start += line.len();
    }
    sections
}
