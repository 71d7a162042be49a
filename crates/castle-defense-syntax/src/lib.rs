//! Source text in, edits out. This crate parses with tree-sitter, and runs nothing.
//!
//! A file with errors still gets a tree, so that a habit can be found in code that does not compile.

#![forbid(unsafe_code)]
#![expect(missing_docs, reason = "the API is internal to this workspace")]

pub mod call;
mod edit;
mod macros;
pub mod probe;
pub mod repair;
mod tree;

pub use edit::{Edit, keeping_lines};
pub use macros::LoopMacros;
pub use tree::{Grammar, Syntax, Token, descendants};
pub use tree_sitter::Node;
