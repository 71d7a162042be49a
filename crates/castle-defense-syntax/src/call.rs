//! Calls as runs of tokens, which look alike in C, C++, Java, Kotlin and Rust.

use crate::syntax::Token;

/// A name with arguments after it.
pub struct Call<'a> {
    pub name: &'a str,
    /// The whole file, and the name's place in it.
    tokens: &'a [Token<'a>],
    at: usize,
    pub arguments: Vec<&'a [Token<'a>]>,
    /// The place of the closing bracket.
    end: usize,
}

impl<'a> Call<'a> {
    /// The call whose name is the token `at`, if there is one.
    pub fn parse(tokens: &'a [Token<'a>], at: usize) -> Option<Self> {
        if !tokens[at].is_name() || !matches!(tokens.get(at + 1)?.text, "(" | "{") {
            return None;
        }
        let (mut arguments, mut start, mut depth) = (Vec::new(), at + 2, 0);
        for end in at + 2..tokens.len() {
            match tokens[end].text {
                ";" => return None,
                "(" | "{" | "[" => depth += 1,
                ")" | "}" | "]" if depth > 0 => depth -= 1,
                mark @ (")" | "}" | ",") if depth == 0 => {
                    arguments
                        .push(Some(&tokens[start..end]).filter(|argument| !argument.is_empty())?);
                    start = end + 1;
                    if mark != "," {
                        return Some(Self { name: tokens[at].text, tokens, at, arguments, end });
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// The token `count` places before the name.
    pub fn before(&self, count: usize) -> &str {
        self.at.checked_sub(count).map_or("", |at| self.tokens[at].text)
    }

    /// The token `count` places after the closing bracket.
    pub fn after(&self, count: usize) -> &str {
        self.tokens.get(self.end + count).map_or("", |token| token.text)
    }

    pub fn mentions(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.arguments.iter().copied().flatten().any(|token| is_wanted(token.text))
    }

    /// Whether `name = "…"` stands anywhere in the file.
    pub fn is_assigned_text(&self, name: &str) -> bool {
        self.tokens
            .windows(3)
            .any(|run| run[0].text == name && run[1].text == "=" && run[2].text.starts_with('"'))
    }

    /// Whether `first second` stands anywhere in the file, as a declaration does.
    pub fn file_has(&self, first: &str, second: &str) -> bool {
        self.tokens.windows(2).any(|pair| pair[0].text == first && pair[1].text == second)
    }
}
