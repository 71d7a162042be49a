//! The forms in which programs expect a board.

use castle_defense::Board;

/// The default is what the judge does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputForm {
    pub has_local_file: bool,
    /// Whether a count of cases comes first.
    pub has_count: bool,
    pub layout: Option<Layout>,
}

/// A way to write a board that is not the judge's, but may be that of a learner's own test file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "layout-")]
pub enum Layout {
    NoFinalNewline,
    Crlf,
    TrailingSpace,
    /// `0110` for `0 1 1 0`.
    PackedRows,
    /// N, M and D on a line each.
    SplitHeader,
}

impl InputForm {
    pub fn input(self, board: &Board) -> String {
        let text = board.to_string();
        let (header, rows) = text.split_at(text.find('\n').unwrap_or(0));
        let text = match self.layout {
            None => text,
            Some(Layout::NoFinalNewline) => text.trim_end().to_owned(),
            Some(Layout::Crlf) => text.trim_end().replace('\n', "\r\n"),
            Some(Layout::TrailingSpace) => text.replace('\n', " \n"),
            Some(Layout::PackedRows) => header.to_owned() + &rows.replace(' ', ""),
            Some(Layout::SplitHeader) => header.replace(' ', "\n") + rows,
        };
        if self.has_count { format!("1\n{text}") } else { text }
    }
}
