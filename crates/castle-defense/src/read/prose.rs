//! What a phrase with words in it means: a recorded answer, a header in other clothes, a row or a
//! header with a slip in it, or nothing.

use std::ops::Range;

use super::phrase::Phrase;
use super::tokens::{Kind, Token, digits, tokens};

/// Whose number a label announces, from the least trusted up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    /// A wrong program's.
    Wrong,
    /// "Output": the answer, unless one is given as well.
    Output,
    Answer,
}

fn label(word: &str) -> Option<Label> {
    let word = word.trim_end_matches(['.', '-', '은', '는', '값', '이', '가', '도']).to_lowercase();
    Some(match word.as_str() {
        "오답" | "내" | "제" | "나의" | "실제" | "틀린" | "wrong" | "my" | "mine" | "your"
        | "actual" | "got" | "wa" => Label::Wrong,
        "출력" | "결과" | "output" | "out" | "result" => Label::Output,
        "정답" | "답" | "기대" | "기댓" | "예상" | "올바른" | "answer" | "ans" | "expected"
        | "expect" | "correct" => Label::Answer,
        _ => return None,
    })
}

/// Words that may stand between a label and its number: "the answer should be 7".
const LINKING_WORDS: &[&str] = &[
    "is",
    "was",
    "be",
    "should",
    "must",
    "here",
    "actually",
    "code",
    "코드",
    "코드는",
    "원래",
    "아마",
    "사실",
];

/// Korean joins the rest of the sentence to the number, as in `7이라고 함`; English may end it with
/// `7!`. In `2번` or `2nd` the number counts something else.
fn is_number_with_ending(word: &str) -> bool {
    let ending = &word[digits(word).len()..];
    let is_mark = ending.chars().all(|c| matches!(c, '!' | '?' | '.' | '~'));
    let korean = [
        "이", "라", "입", "임", "인", "일", "가", "다", "명", "마리", "예", "에", "여", "였", "요",
        "로", "으로",
    ];
    ending.len() < word.len() && (is_mark || korean.iter().any(|start| ending.starts_with(start)))
}

/// A label and the number after it.
pub(super) struct Labelled {
    pub label: Label,
    pub value: Option<usize>,
    /// A colon or the like ties the number to the label. In "Output 1" it may be a heading's own.
    pub is_tied: bool,
}

pub(super) struct Prose<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Prose<'a> {
    /// Enough for any label or header, and for a slip in one of the judge's rows.
    const MAX_TOKENS: usize = 64;

    pub fn new(text: &'a str, phrase: &Phrase) -> Self {
        Self { text, tokens: tokens(text, phrase.whole.clone()).take(Self::MAX_TOKENS).collect() }
    }

    fn values(&self) -> impl Iterator<Item = (&'a str, &Token)> + Clone {
        let values = self.tokens.iter().filter(|t| matches!(t.kind, Kind::Word | Kind::Number));
        values.map(|token| (&self.text[token.span.clone()], token))
    }

    /// `#1`, `1)`, `1.` and `Case: 1` number a board; they are neither counts nor answers.
    pub fn is_numbering(&self) -> bool {
        self.values().any(|(text, Token { kind, span })| {
            *kind == Kind::Word
                || text.ends_with('.')
                || self.text[..span.start].ends_with('#')
                || self.text[span.end..].starts_with([')', ':'])
        })
    }

    /// Each label in the phrase, as in `정답: 10, 출력: 11`.
    pub fn labels(&self) -> Vec<Labelled> {
        let mut found: Vec<Labelled> = Vec::new();
        let (mut open, mut is_heading) = (false, false);
        for token in &self.tokens {
            let text = &self.text[token.span.clone()];
            let has_label = !found.is_empty();
            let current = found.last_mut().filter(|_| open);
            match (token.kind, current) {
                (Kind::Word, current) => {
                    let lower = text.to_lowercase();
                    is_heading |= matches!(lower.as_str(), "예제" | "sample" | "example");
                    match (label(text), current) {
                        (None, Some(current)) if !is_heading && is_number_with_ending(text) => {
                            current.value = digits(text).parse().ok();
                            open = false;
                        }
                        // The first word decides: "wrong answer", "expected output".
                        (Some(_), Some(_)) => {}
                        (Some(label), None) => {
                            found.push(Labelled { label, value: None, is_tied: false });
                            open = true;
                        }
                        (None, _) => open &= LINKING_WORDS.contains(&lower.as_str()),
                    }
                }
                // A numbered title, as in `반례 2 (정답 3)`, speaks of the board after it.
                (Kind::Number, None) if !has_label => return Vec::new(),
                (Kind::Number, _) if self.text[token.span.end..].starts_with(':') => {}
                (Kind::LeadIn, Some(current)) => current.is_tied = true,
                (Kind::Number, Some(current)) if current.is_tied || !is_heading => {
                    current.value = digits(text).parse().ok();
                    open = false;
                }
                _ => {}
            }
        }
        found
    }

    /// The three values of `N=4, M=5, D=2`, in whatever order they are named.
    pub fn named_header(&self) -> Option<[Range<usize>; 3]> {
        let value_of = |name: &str| {
            let mut values = self.values().skip_while(|(text, _)| !text.eq_ignore_ascii_case(name));
            let (text, token) = values.nth(1)?;
            is_numeric(text).then(|| token.span.clone())
        };
        Some([value_of("n")?, value_of("m")?, value_of("d")?])
    }

    /// The odd one out in what is otherwise a header, as in `4 5 -2` or `4 S 2`.
    pub fn slip_in_header(&self) -> Option<Range<usize>> {
        let count = |kind| self.values().filter(|(_, token)| token.kind == kind).count();
        let (text, token) = self.values().find(|(_, token)| token.kind == Kind::Word)?;
        let is_slip = text.len() == 1 || is_numeric(text);
        (is_slip && count(Kind::Number) == 2 && count(Kind::Word) == 1).then(|| token.span.clone())
    }

    /// The first value that is no cell in what is otherwise a row, as in `1 1 O 0 0`.
    pub fn slip_in_row(&self) -> Option<Range<usize>> {
        let characters = || self.values().flat_map(|(text, _)| text.chars());
        let cells = characters().filter(|c| matches!(c, '0' | '1')).count();
        let is_marks = self.values().count() >= 3 && self.values().all(|(text, _)| text.len() == 1);
        let has_cell = self.values().any(|(text, _)| matches!(text, "0" | "1"));
        let is_mostly_cells = 2 * cells > characters().count()
            && (has_cell || self.values().count() == 1 && !self.text.contains(['-', ':']));
        let (_, slip) = self.values().find(|(text, _)| !matches!(*text, "0" | "1"))?;
        (is_marks && cells > 0 || is_mostly_cells).then(|| slip.span.clone())
    }
}

/// Whether `text` is meant as a number, valid or not.
fn is_numeric(text: &str) -> bool {
    text.trim_start_matches(['-', '−']).bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}
