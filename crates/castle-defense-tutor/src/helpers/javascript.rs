//! A module becomes a function that is called at once, as Node itself makes it.

use castle_defense_syntax::{Edit, Grammar, Node, Syntax, keeping_lines};

use super::section::{Wanted, sections, stem};

/// Each `require("./path")`, with the path.
fn required<'s>(syntax: &'s Syntax) -> impl Iterator<Item = (Node<'s>, &'s str)> {
    syntax.nodes(&["call_expression"]).filter_map(|call| {
        let path = syntax.text(call).strip_prefix("require(")?.strip_suffix(')')?;
        Some((call, path.trim_matches(['"', '\'', '`', ' ']).strip_prefix("./")?))
    })
}

pub fn wanted(text: &str) -> Vec<Wanted> {
    let syntax = Syntax::parse(Grammar::Javascript, text);
    let paths = |path: &str| {
        [path.to_owned(), format!("{path}.js")]
            .into_iter()
            .filter(|it| it.ends_with(".js") || it.ends_with(".cjs"))
            .collect()
    };
    required(&syntax).map(|(_, path)| Wanted::first(paths(path))).collect()
}

pub fn unite(text: &str) -> String {
    let (syntax, sections) = (Syntax::parse(Grammar::Javascript, text), sections(text));
    let marks = sections.iter().enumerate().map(|(at, section)| {
        let closing = if at > 0 { "; return module.exports; })({ exports: {} }); " } else { "" };
        let opening = format!("const cdModule{at} = ((module, exports = module.exports) => {{");
        Edit::new(
            section.mark.clone(),
            format!("{closing}{}", if at + 1 < sections.len() { &opening } else { "" }),
        )
    });
    let calls = required(&syntax).filter_map(|(call, path)| {
        let at = sections.iter().position(|it| it.stem == stem(path))?;
        Some(Edit::new(call.byte_range(), format!("cdModule{at}")))
    });
    let shebangs = text.match_indices("\n#!").map(|(at, _)| Edit::new(at + 1..at + 3, "//"));
    keeping_lines(text, marks.chain(calls).chain(shebangs))
}
