//! Writes out loop macros, since the parser cannot know that `rep(i, n) { … }` is a loop; and puts
//! them back, so that a fix is in the learner's style. A comment says which use each loop was:
//!
//! ```text
//!   saved      rep(j, N)
//!   expanded   for/*macro 0*/ (int j = 0; j < N; j++)
//!   edited     for/*macro 0*/ (int j = 0; j < M; j++)
//!   restored   rep(j, M)
//! ```

use std::ops::Range;

use tree_sitter::Node;

use crate::call::Call;
use crate::dialect::Dialect;
use crate::edit::{Edit, keeping_lines};
use crate::syntax::{Syntax, Token};

pub struct LoopMacros {
    /// The source with its loops written out, and every line where it was.
    pub expanded: String,
    uses: Vec<Use>,
}

struct Use {
    /// As the learner wrote it.
    call: Template,
    /// What follows the `for` in the macro's definition.
    header: Template,
}

/// Text with gaps, each for the argument of some number.
#[derive(Clone)]
struct Template {
    /// Each gap with the text before it.
    gaps: Vec<(String, usize)>,
    end: String,
}

fn mark(number: usize) -> String {
    format!("for/*macro {number}*/")
}

impl LoopMacros {
    pub fn of(dialect: &Dialect, source: &str) -> Self {
        if !dialect.rules.has_macros {
            return Self { expanded: source.to_owned(), uses: Vec::new() };
        }
        let syntax = Syntax::parse(dialect.grammar, source);
        let tokens = syntax.tokens();
        let definitions: Vec<_> = syntax.nodes(&["preproc_function_def", "preproc_def"]).collect();
        let is_in_definition =
            |token: &Token| definitions.iter().any(|node| node.byte_range().contains(&token.start));
        let (mut uses, mut edits) = (Vec::new(), Vec::new());
        for &definition in &definitions {
            let Some((name, count, header)) = loop_macro(source, &tokens, definition) else {
                continue;
            };
            let named = (0..tokens.len()).filter(|&at| tokens[at].text == name);
            for at in named.filter(|&at| !is_in_definition(&tokens[at])) {
                let Some(call) = Call::parse(&tokens, at) else { continue };
                let span_of = |run: &&[Token]| run[0].start..run[run.len() - 1].span().end;
                let spans: Vec<_> = call.arguments.iter().map(span_of).collect();
                // Each argument is followed by a comma, or by the closing bracket.
                let length: usize = call.arguments.iter().map(|argument| argument.len() + 1).sum();
                let whole = tokens[at].start..tokens[at + 1 + length].span().end;
                if spans.len() == count && !source[whole.clone()].contains('\n') {
                    let arguments: Vec<_> =
                        spans.iter().map(|span| &source[span.clone()]).collect();
                    edits.push(Edit::new(
                        whole.clone(),
                        mark(uses.len()) + &header.filled(&arguments),
                    ));
                    let call = Template::new(source, whole, spans.into_iter().zip(0..));
                    uses.push(Use { call, header: header.clone() });
                }
            }
        }
        Self { expanded: keeping_lines(source, edits), uses }
    }

    /// An edited copy of the expanded text, with its macros back. A loop that no longer has its
    /// macro's shape stays written out.
    pub fn restored(&self, edited: &str) -> String {
        let mut text = edited.to_owned();
        for (number, Use { call, header }) in self.uses.iter().enumerate() {
            let mark = mark(number);
            while let Some((before, after)) = text.split_once(&mark) {
                text = match header.read(after, call.gaps.len()) {
                    Some((arguments, rest)) => [before, &call.filled(&arguments), rest].concat(),
                    None => [before, "for", after].concat(),
                };
            }
        }
        text
    }
}

/// The name, the number of parameters and the header of a macro that starts with `for`.
fn loop_macro<'a>(
    source: &str,
    tokens: &[Token<'a>],
    definition: Node,
) -> Option<(&'a str, usize, Template)> {
    let part = |field| {
        let span = definition.child_by_field_name(field).map_or(0..0, |part| part.byte_range());
        tokens.iter().filter(move |token| span.contains(&token.start))
    };
    let parameters: Vec<&str> =
        part("parameters").filter(|it| it.is_name()).map(|it| it.text).collect();
    let keyword = part("value").next().filter(|token| token.text == "for")?;
    let gaps = part("value").filter_map(|token| {
        Some((token.span(), parameters.iter().position(|&name| name == token.text)?))
    });
    let span = keyword.span().end..part("value").next_back()?.span().end;
    Some((part("name").next()?.text, parameters.len(), Template::new(source, span, gaps)))
}

impl Template {
    fn new(
        source: &str,
        span: Range<usize>,
        spans: impl Iterator<Item = (Range<usize>, usize)>,
    ) -> Self {
        let on_one_line =
            |span: Range<usize>| source[span].replace("\\\r\n", "").replace("\\\n", "");
        let (mut gaps, mut done) = (Vec::new(), span.start);
        for (gap, number) in spans {
            gaps.push((on_one_line(done..gap.start), number));
            done = gap.end;
        }
        Self { gaps, end: on_one_line(done..span.end) }
    }

    fn filled(&self, arguments: &[&str]) -> String {
        let pieces = self.gaps.iter().flat_map(|(before, number)| [before, arguments[*number]]);
        pieces.chain([self.end.as_str()]).collect()
    }

    /// The `count` arguments that make it the start of `text`, and the rest of `text`.
    fn read<'a>(&self, text: &'a str, count: usize) -> Option<(Vec<&'a str>, &'a str)> {
        let (mut arguments, mut rest) = (vec![None; count], text);
        let afters = self.gaps.iter().skip(1).map(|gap| &gap.0).chain([&self.end]);
        for ((before, number), after) in self.gaps.iter().zip(afters) {
            rest = rest.strip_prefix(before)?;
            let mut ends = rest.match_indices(after).map(|(end, _)| end);
            let argument = ends.find(|&end| is_argument(&rest[..end])).map(|end| &rest[..end])?;
            rest = rest.strip_prefix(*arguments[*number].get_or_insert(argument))?;
        }
        Some((arguments.into_iter().collect::<Option<_>>()?, rest.strip_prefix(&self.end)?))
    }
}

/// `i<=n` does not match `i<` with the argument `=n`.
fn is_argument(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with(['=', ' '])
        && !text.contains([';', '\n'])
        && text.matches('(').count() == text.matches(')').count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Grammar;

    const SOURCE: &str = "#define rep(i, n) for (int i = 0; i<n; \\\r\ni++) // up\r\n\
        void f() {\r\nrep(r, g(1, 2)) rep( c,N ) x++;\r\nfor (int c = 0; c<N; c++) rep(c, N) y++;\r\n}";

    #[test]
    fn a_loop_macro_becomes_a_loop_on_its_own_line() {
        let expanded = LoopMacros::of(Dialect::of(Grammar::Cpp).unwrap(), SOURCE).expanded;
        let line = expanded.lines().nth(3).unwrap();
        assert!(line.starts_with("for/*macro 0*/ (int r = 0; r<g(1, 2); r++) for/*"), "{line}");
        assert!(!Syntax::parse(Grammar::Cpp, &expanded).root().has_error());
    }

    #[test]
    fn an_edited_loop_is_a_macro_again_if_it_can_be() {
        let macros = LoopMacros::of(Dialect::of(Grammar::Cpp).unwrap(), SOURCE);
        assert_eq!(macros.restored(&macros.expanded), SOURCE);
        for (edit, saved) in [
            ("c<M - 1; c++", "rep( c,M - 1 )"),
            ("c<=N; c++", "for (int c = 0; c<=N; c++)"),
            ("c<N; r++", "for (int c = 0; c<N; r++)"),
        ] {
            let edited = macros.expanded.replacen("c<N; c++", edit, 1);
            assert_eq!(macros.restored(&edited), SOURCE.replace("rep( c,N )", saved));
        }
    }
}
