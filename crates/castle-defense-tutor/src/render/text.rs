//! Layout for a terminal. Styles are written as escape codes, which the host drops when colour is
//! not wanted.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARY: Style = AnsiColor::Yellow.on_default().bold();
pub const CALM: Style = AnsiColor::Cyan.on_default();

const WIDEST_PARAGRAPH: usize = 100;

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    // Trailing spaces stay outside, where they can be trimmed.
    let text = text.to_string();
    let (words, spaces) = text.split_at(text.trim_end().len());
    format!("{style}{words}{style:#}{spaces}")
}

/// Columns on screen: Hangul takes two, and a style none.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// `text` if it fits so many `columns`, or else its start and three dots.
pub fn cut(text: &str, columns: usize) -> String {
    let ends =
        text.char_indices().map(|(at, _)| at).take_while(|&at| width(&text[..at]) + 3 <= columns);
    if width(text) <= columns {
        text.to_owned()
    } else {
        format!("{}...", &text[..ends.last().unwrap_or(0)])
    }
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| width(text)).max().unwrap_or(0)
}

pub fn side_by_side(left: &[String], gap: usize, right: &[String]) -> Vec<String> {
    let columns = widest(left) + gap;
    let line = |side: &[String], at: usize| side.get(at).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|at| (pad(&line(left, at), columns) + &line(right, at)).trim_end().to_owned())
        .collect()
}

/// `text` after `lead`, wrapped to hang below itself if the screen has so many `columns`.
pub fn paragraph(lead: &str, text: &str, columns: Option<usize>) -> Vec<String> {
    let Some(columns) = columns else { return vec![format!("{lead}{text}")] };
    let indent = pad("", width(lead));
    let options = textwrap::Options::new(WIDEST_PARAGRAPH.min(columns) - 1)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        // A path or an id must stay whole, to be copied.
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_is_two_columns_wide_and_styles_none() {
        let lines = side_by_side(
            &[paint(BOLD, "궁수"), "abc".to_owned()],
            1,
            &["x".to_owned(), "y".to_owned()],
        );
        assert_eq!(lines.join("/"), paint(BOLD, "궁수") + " x/abc  y");
    }
}
