//! Writes out loop macros, such as `#define rep(i, n) for (int i = 0; i < n; i++)`. The parser
//! cannot know that `rep(i, n) { … }` is a loop.

use crate::call::Call;
use crate::{Edit, Grammar, Syntax, Token, keeping_lines};

pub fn expand_loops(grammar: Grammar, source: &str) -> String {
    if !matches!(grammar, Grammar::C | Grammar::Cpp) {
        return source.to_owned();
    }
    let syntax = Syntax::parse(grammar, source);
    let tokens = syntax.tokens();
    let definitions: Vec<_> = syntax.nodes(&["preproc_function_def", "preproc_def"]).collect();
    let is_in_definition =
        |token: &Token| definitions.iter().any(|node| node.byte_range().contains(&token.start));
    let mut edits = Vec::new();
    for definition in &definitions {
        let part = |field| {
            let span = definition.child_by_field_name(field).map_or(0..0, |part| part.byte_range());
            let inside = tokens.iter().filter(|token| span.contains(&token.start));
            inside.map(|token| token.text).filter(|&text| text != "\\").collect::<Vec<_>>()
        };
        let (name, mut parameters, body) = (part("name"), part("parameters"), part("value"));
        if body.first() != Some(&"for") {
            continue;
        }
        parameters.retain(|text| !matches!(*text, "(" | "," | ")"));
        for (at, token) in tokens.iter().enumerate() {
            if name != [token.text] || is_in_definition(token) {
                continue;
            }
            let Some(call) = Call::parse(&tokens, at) else { continue };
            if call.arguments.len() != parameters.len() {
                continue;
            }
            let mut words = Vec::new();
            for word in &body {
                match parameters.iter().position(|parameter| parameter == word) {
                    Some(place) => words.extend(call.arguments[place].iter().map(|t| t.text)),
                    None => words.push(word),
                }
            }
            // Each argument is followed by a comma, or by the closing bracket.
            let length: usize = call.arguments.iter().map(|argument| argument.len() + 1).sum();
            edits.push(Edit::new(token.start..tokens[at + 1 + length].span().end, words.join(" ")));
        }
    }
    keeping_lines(source, edits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_macro_becomes_a_loop_on_its_own_line() {
        let definition = "#define rep(i, n) for (int i = 0; i < n; i++)\n";
        let source = format!("{definition}void f() {{\nrep(r, g(1, 2)) x++;\n}}");
        let expanded = "void f() {\nfor ( int r = 0 ; r < g ( 1 , 2 ) ; r ++ ) x++;\n}";
        assert_eq!(expand_loops(Grammar::Cpp, &source), format!("{definition}{expanded}"));
    }
}
