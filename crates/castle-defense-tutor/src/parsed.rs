//! The learner's program, parsed once for a whole check.

use castle_defense_syntax::LoopMacros;
use castle_defense_syntax::model::{Model, Outline, Tree};

use crate::language::Prepared;

/// Solutions are a few kilobytes, and some thirty levels deep. Every loop is tried with every
/// variable, and operators compare each part of a program with many others, so they need limits.
pub const LONGEST_SOURCE: usize = 64 << 10;
pub const DEEPEST_SOURCE: usize = 200;

pub struct Parsed {
    /// With its loop macros written out, and every line where the learner has it.
    pub tree: Tree,
    pub outline: Outline,
}

impl Parsed {
    /// `None` if the language has no dialect, or the source is past the limits.
    pub fn of(prepared: &Prepared) -> Option<Self> {
        let dialect =
            prepared.language.dialect().filter(|_| prepared.text.len() <= LONGEST_SOURCE)?;
        let tree = Tree::parse(dialect, &LoopMacros::of(dialect, &prepared.text).expanded);
        let outline = (tree.depth <= DEEPEST_SOURCE).then(|| Outline::of(&Model::new(&tree)))?;
        Some(Self { tree, outline })
    }

    pub fn model(&self) -> Model<'_> {
        Model::new(&self.tree)
    }
}
