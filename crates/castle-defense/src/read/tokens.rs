//! A line's numbers and words, without the punctuation that people and programs put around them.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Digits, perhaps with a fraction of zero as spreadsheets and NumPy write it.
    Number,
    /// Anything else with a letter or a digit in it, `-2` and `1.5` included.
    Word,
    /// `=`, `:`, a quote or an opening bracket: what stands before it may be a label or code.
    LeadIn,
    /// `]` or `}`.
    Close,
    /// `//`, `#`, `/*`, `<-` or a method call: what stands after it may be a remark.
    Remark,
    /// A line break that is written out, such as `\n` or `<br>`.
    Break,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

const MARKS: &[(&str, Option<Kind>)] = &[
    ("\\r\\n", Some(Kind::Break)),
    ("\\n", Some(Kind::Break)),
    ("\\r", Some(Kind::Break)),
    ("<br>", Some(Kind::Break)),
    ("<br/>", Some(Kind::Break)),
    ("<br />", Some(Kind::Break)),
    ("\u{2028}", Some(Kind::Break)),
    ("\u{2029}", Some(Kind::Break)),
    ("\u{85}", Some(Kind::Break)),
    ("//", Some(Kind::Remark)),
    ("/*", Some(Kind::Remark)),
    ("#", Some(Kind::Remark)),
    ("<-", Some(Kind::Remark)),
    ("←", Some(Kind::Remark)),
    ("\".", Some(Kind::Remark)),
    ("'.", Some(Kind::Remark)),
    ("`.", Some(Kind::Remark)),
    ("\\t", None),
    ("&nbsp;", None),
    ("<pre>", None),
    ("</pre>", None),
    ("<code>", None),
    ("</code>", None),
    ("<p>", None),
    ("</p>", None),
];

/// `Some` if `c` cannot be part of a word, holding the token that it makes, if any.
fn punctuation(c: char) -> Option<Option<Kind>> {
    match c {
        '=' | ':' | '：' | '(' | '[' | '{' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => {
            Some(Some(Kind::LeadIn))
        }
        ']' | '}' => Some(Some(Kind::Close)),
        ',' | '，' | ';' | '|' | ')' | '+' | '*' | '/' | '\\' | '<' | '>' | '#' | '&' | '←'
        | '→' => Some(None),
        // Zero-width and direction marks, byte-order marks of joined files, and DOS's end of file.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => Some(None),
        _ => c.is_whitespace().then_some(None),
    }
}

/// The tokens of `text[span]`.
pub(super) fn tokens(text: &str, span: Range<usize>) -> impl Iterator<Item = Token> + Clone {
    let mut at = span.start;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &text[at..span.end]);
            let (length, kind) = first_token(rest)?;
            at += length;
            if let Some(kind) = kind {
                return Some(Token { kind, span: start..at });
            }
        }
    })
}

#[inline]
fn first_token(text: &str) -> Option<(usize, Option<Kind>)> {
    match text.as_bytes() {
        [b' ' | b',' | b'\t', ..] => return Some((1, None)),
        [b'0'..=b'9'] | [b'0'..=b'9', b' ' | b',' | b'\t', ..] => {
            return Some((1, Some(Kind::Number)));
        }
        [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9', b' ', ..] => {
            return Some((2, Some(Kind::Number)));
        }
        _ => {}
    }
    let first = text.chars().next()?;
    if let Some(kind) = punctuation(first) {
        let mark = MARKS.iter().find(|(mark, _)| text.starts_with(mark));
        return Some(mark.map_or((first.len_utf8(), kind), |&(mark, kind)| (mark.len(), kind)));
    }
    let mut length = text.find(|c| punctuation(c).is_some()).unwrap_or(text.len());
    if text[..length].ends_with(['e', 'E']) && text[length..].starts_with("+00") {
        length += 3;
    }
    let word = &text[..length];
    let kind = if is_number(word) {
        Some(Kind::Number)
    } else {
        word.contains(|c: char| c.is_alphanumeric() || c == '\u{fffd}').then_some(Kind::Word)
    };
    Some((length, kind))
}

pub(super) fn is_number(word: &str) -> bool {
    let whole = digits(word);
    let fraction = &word[whole.len()..];
    // Not `.000` alone: in much of the world that is a thousand.
    let exponent = fraction.strip_prefix('.').unwrap_or(fraction).trim_start_matches('0');
    let is_zero =
        matches!(fraction, "" | "." | ".0" | ".00") || exponent.eq_ignore_ascii_case("e+00");
    !whole.is_empty() && is_zero
}

/// The digits that a number starts with.
pub(super) fn digits(number: &str) -> &str {
    &number[..number.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Turns the full-width digits of Korean input methods into ASCII.
pub(super) fn narrow_digit(c: char) -> char {
    match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    }
}
