//! Just enough lexing for C, C++, Java, Kotlin and Rust to tell code from comments and strings.

use std::ops::Range;

/// A name, a number, a whole string literal, or one mark.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(is_name_part)
    }
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let through = |skip: usize, end: &str| {
            rest[skip..].find(end).map_or(rest.len(), |at| skip + at + end.len())
        };
        let (length, is_code) = match first {
            '/' if rest.starts_with("//") => (through(2, "\n"), false),
            '/' if rest.starts_with("/*") => (through(2, "*/"), false),
            '"' if rest.starts_with(r#"""""#) => (through(3, r#"""""#), true),
            '"' => (quoted(rest, '"').unwrap_or(1), true),
            // Without an escape, a character literal holds one character; otherwise it is a lifetime.
            '\'' => {
                let is_char = |&length: &usize| {
                    rest[1..].starts_with('\\') || rest[..length].chars().count() == 3
                };
                (quoted(rest, '\'').filter(is_char).unwrap_or(1), true)
            }
            _ if is_name_part(first) => {
                (rest.find(|c| !is_name_part(c)).unwrap_or(rest.len()), true)
            }
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        if is_code {
            found.push(Token { text: &rest[..length], start });
        }
        start += length;
    }
    found
}

/// The length of the literal that `text` starts with, if it closes on its line.
fn quoted(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (_, '\\') => drop(characters.next()),
            (_, '\n') => return None,
            (at, c) if c == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// `source` with each span replaced, and every line where it was. Spans are in order; one that
/// overlaps an earlier one is left out.
pub(super) fn replace(
    source: &str,
    edits: impl IntoIterator<Item = (Range<usize>, String)>,
) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (span, text) in edits {
        if span.start >= done {
            result += &source[done..span.start];
            result += &text;
            result.extend(source[span.clone()].matches('\n'));
            done = span.end;
        }
    }
    result + &source[done..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_literals_hide_what_is_in_them() {
        let source = "a/* b */('\"', \"c\\\"//\") // d\n&'e f<'e>";
        let texts: Vec<&str> = super::tokens(source).iter().map(|token| token.text).collect();
        assert_eq!(texts.join(" "), "a ( '\"' , \"c\\\"//\" ) & ' e f < ' e >");
    }
}
