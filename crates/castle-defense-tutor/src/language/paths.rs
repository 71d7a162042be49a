//! Points the calls that open files at the scratch folder, in languages that are compiled.
//!
//! ```text
//!   freopen((dir + "../in.txt").c_str(), "r", stdin)  →  freopen("local-input.txt", "r", stdin)
//! ```
//!
//! The whole argument goes, so it does not matter how the path is spelled or computed. For calls
//! that are not known, any other string that looks like a file's path is replaced too.

use castle_defense_syntax::call::Call;
use castle_defense_syntax::{Edit, Grammar, Syntax, keeping_lines};

use super::{Adjustments, Prepared};
use crate::run::{LOCAL_INPUT, LOCAL_OUTPUT};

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

pub(super) fn redirect(
    prepared: &mut Prepared,
    adjustments: &Adjustments,
    grammar: Grammar,
    opens: fn(&Call) -> Option<Opens>,
) {
    let syntax = Syntax::parse(grammar, &prepared.text);
    let tokens = syntax.tokens();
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
        Some((first.first()?.start..last.last()?.span().end, path))
    };
    let on_its_own = |at: usize| {
        let is_header = at > 0 && tokens[at - 1].text.ends_with("include");
        let path = stand_in(tokens[at].text).filter(|_| !is_header)?;
        Some((tokens[at].span(), path.to_owned()))
    };
    let mut edits = Vec::new();
    for (span, path) in (0..tokens.len()).filter_map(|at| in_call(at).or_else(|| on_its_own(at))) {
        if path.ends_with(LOCAL_INPUT) {
            prepared.reads_at.push(syntax.line(span.start));
        } else if path == LOCAL_OUTPUT {
            prepared.writes_at.push(syntax.line(span.start));
        }
        edits.push(Edit::new(span, format!("\"{path}\"")));
    }
    if !adjustments.keeps_paths {
        prepared.text = keeping_lines(&prepared.text, edits);
    }
}

/// The text as `language` prepares it, with IN and OUT for the scratch files.
#[cfg(test)]
pub(super) fn redirected(language: &'static super::Language, text: &str) -> String {
    let mut prepared = Prepared::new(language, text.to_owned());
    (language.prepare)(&mut prepared, &Adjustments::default());
    prepared.text.replace("\"local-input.txt\"", "IN").replace("\"local-output.txt\"", "OUT")
}
