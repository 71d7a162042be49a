//! The sources that are too large to follow or to fix. Solutions are a few kilobytes, and some
//! thirty levels deep.

use castle_defense_syntax::Syntax;

use crate::language::Prepared;

/// Every loop is tried with every variable, so the work grows fast with the length.
pub const LONGEST_SOURCE: usize = 64 << 10;
/// A node's parent is found from the root down, so the work on a node grows as its depth squared.
pub const DEEPEST_SOURCE: usize = 200;

pub fn is_too_large(prepared: &Prepared) -> bool {
    let depth = |grammar| Syntax::parse(grammar, &prepared.text).depth();
    prepared.text.len() > LONGEST_SOURCE
        || prepared.language.grammar.is_some_and(|grammar| depth(grammar) > DEEPEST_SOURCE)
}
