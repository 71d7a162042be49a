//! Points the calls that open files at the scratch folder, in languages that are compiled.
//!
//! ```text
//!   freopen((dir + "../in.txt").c_str(), "r", stdin)  →  freopen("local-input.txt", "r", stdin)
//! ```
//!
//! The whole argument goes, so it does not matter how the path is spelled or computed. For calls
//! that are not known, any other string that looks like a file's path is replaced too.

use super::tokens::{Token, replace, tokens};
use super::{LOCAL_INPUT, LOCAL_OUTPUT};

/// A name with arguments after it.
pub(super) struct Call<'a> {
    pub name: &'a str,
    /// The whole file, and the name's place in it.
    tokens: &'a [Token<'a>],
    at: usize,
    pub arguments: Vec<&'a [Token<'a>]>,
    /// The place of the closing bracket.
    end: usize,
}

impl<'a> Call<'a> {
    fn parse(tokens: &'a [Token<'a>], at: usize) -> Option<Self> {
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

/// What a call does with the path in its first argument.
#[derive(Clone, Copy)]
pub(super) enum Opens {
    Input,
    Output,
    /// A file for standard error, which must not be taken for the answer.
    Log,
    /// It only names a file, perhaps in pieces: all the arguments go.
    Either,
    /// Input, from the class path.
    Resource,
}

/// For a path whose use is not known, its name is the best guess.
fn suggests_output(text: &str) -> bool {
    let name = text.rsplit(['/', '\\']).next().unwrap_or(text).to_lowercase();
    ["out", "ans", "result", "log", "debug", "err", "출력"].iter().any(|word| name.contains(word))
}

/// The scratch file for a string that names a file, wherever it stands.
fn stand_in(literal: &str) -> Option<&'static str> {
    let path =
        literal.strip_prefix('"')?.strip_suffix('"').filter(|path| !path.starts_with("/dev/"))?;
    let is_absolute = path.starts_with('/')
        && path[1..].contains('/')
        && path[1..].starts_with(char::is_alphabetic);
    if is_absolute && path.ends_with('/') {
        return Some("./");
    }
    let is_file =
        is_absolute || [".txt", ".in", ".out", ".log"].iter().any(|end| path.ends_with(end));
    is_file.then(|| if suggests_output(path) { LOCAL_OUTPUT } else { LOCAL_INPUT })
}

pub(super) fn redirect(source: &str, opens: impl Fn(&Call) -> Option<Opens>) -> String {
    let tokens = tokens(source);
    let in_call = |at| {
        let call = Call::parse(&tokens, at)?;
        let opens = opens(&call).filter(|_| !call.mentions(|text| text.starts_with("\"/dev/")))?;
        let (first, last) = (call.arguments.first()?, call.arguments.last()?);
        let (path, last) = match opens {
            Opens::Input => (LOCAL_INPUT.to_owned(), first),
            Opens::Output => (LOCAL_OUTPUT.to_owned(), first),
            Opens::Log => ("local-log.txt".to_owned(), first),
            Opens::Either if call.mentions(suggests_output) => (LOCAL_OUTPUT.to_owned(), last),
            Opens::Either => (LOCAL_INPUT.to_owned(), last),
            Opens::Resource => (format!("/{LOCAL_INPUT}"), first),
        };
        Some((first.first()?.start..last.last()?.end(), path))
    };
    let on_its_own = |at: usize| {
        let is_header = at > 0 && tokens[at - 1].text == "include";
        let path = stand_in(tokens[at].text).filter(|_| !is_header)?;
        Some((tokens[at].start..tokens[at].end(), path.to_owned()))
    };
    let edits = (0..tokens.len()).filter_map(|at| in_call(at).or_else(|| on_its_own(at)));
    replace(source, edits.map(|(span, path)| (span, format!("\"{path}\""))))
}
