//! Text for a terminal. Styles are written as escape codes, which the streams here drop when colour
//! is not wanted; so anything from outside must pass through [`harmless`] first.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::messages as say;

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

/// One line, with whatever could move the cursor or reorder text spelled out.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push_str("    "),
            '\n' => shown.push_str("\\n"),
            '\r' => shown.push_str("\\r"),
            _ if c.is_control() => shown.push_str(&format!("\\x{:02x}", c as u32)),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

pub fn harmless_lines(text: &str) -> Vec<String> {
    text.trim_end().lines().map(harmless).collect()
}

/// Columns on screen: Hangul takes two, and a style none.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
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

/// `text` after `lead`, and on a terminal wrapped to hang below itself.
pub fn paragraph(lead: &str, text: &str) -> Vec<String> {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let most = size
        .filter(|size| size.0 > 0)
        .map_or(usize::MAX, |size| WIDEST_PARAGRAPH.min(size.0.into()));
    let (mut lines, mut line) = (Vec::new(), lead.to_owned());
    for word in text.split_inclusive(' ') {
        if width(&line) + width(word.trim_end()) >= most && width(&line) > width(lead) {
            lines.push(std::mem::replace(&mut line, pad("", width(lead))).trim_end().to_owned());
        }
        line += word;
    }
    lines.push(line);
    lines
}

/// A numbered line with a span of it underlined, to follow a message; nothing if it is blank.
pub fn underlined(number: usize, line: &str, span: Range<usize>) -> String {
    if line.trim().is_empty() {
        return String::new();
    }
    let before = pad("", width(&harmless(&line[..span.start])));
    let marks = paint(BAD, "^".repeat(width(&harmless(&line[span])).max(1)));
    let gutter = pad("", number.to_string().len());
    format!("\n  {number} | {}\n  {gutter} | {before}{marks}", harmless(line))
}

pub fn print(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Standard error may be closed, and then there is nobody to tell.
pub fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn note(message: &str) {
    tell(&format!("{}: {message}", paint(WARY, say::note())));
}

pub fn complain(message: &str) {
    tell(&format!("{}: {message}", paint(BAD, say::error())));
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
        assert_eq!(anstream::adapter::strip_str(&lines.join("/")).to_string(), "궁수 x/abc  y");
        assert!(underlined(7, "입력: 3 x", 10..11).contains(&format!("|{}{BAD}^", " ".repeat(9))));
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(harmless("a\x1b[2J\u{9b}\x07\r\u{202e}가"), "a\\x1b[2J\\x9b\\x07\\r\\u{202e}가");
    }
}
