//! A header goes where it is included.

use castle_defense_syntax::{Edit, Grammar, Node, Syntax, keeping_lines};

use super::section::Wanted;
use crate::source::Source;

const EXTENSIONS: [&str; 6] = [".h", ".hpp", ".hh", ".c", ".cpp", ".cc"];
/// Copies of these lie beside many solutions, and are not the learner's code.
const OF_THE_TOOLS: [&str; 3] = ["stdafx.h", "pch.h", "stdc++.h"];

fn quoted<'a>(syntax: &Syntax<'a>, include: Node) -> Option<&'a str> {
    syntax.text(include.child_by_field_name("path")?).strip_prefix('"')?.strip_suffix('"')
}

/// In the main file, one under an `#ifdef` is for debugging at home.
pub fn wanted(text: &str, is_main: bool) -> Vec<Wanted> {
    let syntax = Syntax::parse(Grammar::Cpp, text);
    let wanted = |include: Node| {
        let path = quoted(&syntax, include)?;
        let is_own = EXTENSIONS.iter().any(|it| path.ends_with(it))
            && !OF_THE_TOOLS.iter().any(|it| path.ends_with(it));
        let is_needed = !is_main || include.parent() == Some(syntax.root());
        (is_own && is_needed).then(|| Wanted {
            paths: vec![path.to_owned()],
            after: syntax.line(include.start_byte()),
        })
    };
    syntax.nodes(&["preproc_include"]).filter_map(wanted).collect()
}

/// The source file of a header.
pub fn beside(header: &str) -> Wanted {
    let stem =
        header.rsplit_once('.').filter(|(_, end)| end.starts_with('h')).map(|(stem, _)| stem);
    Wanted::last(
        stem.into_iter()
            .flat_map(|stem| ["cpp", "c", "cc"].map(|end| format!("{stem}.{end}")))
            .collect(),
    )
}

pub fn unite(text: &str, helpers: &[Source]) -> String {
    let syntax = Syntax::parse(Grammar::Cpp, text);
    let name = |path: &str| path.rsplit('/').next().map(str::to_owned);
    let is_joined = |&include: &Node| {
        quoted(&syntax, include)
            .is_some_and(|path| helpers.iter().any(|it| name(&it.name) == name(path)))
    };
    let includes = syntax.nodes(&["preproc_include"]).filter(is_joined);
    keeping_lines(text, includes.map(|it| Edit::new(it.byte_range(), "")))
}
