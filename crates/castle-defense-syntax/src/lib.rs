//! Source text in, edits out. This crate parses with tree-sitter, and runs nothing.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`dialect`] | All that differs from language to language, as tables and a harness |
//! | [`model`] | One picture of a program, in words that suit every dialect |
//! | [`instrument`] | Probes, budgets of steps, and switches between candidate edits |
//! | [`operators`] | The candidate edits |
//! | [`Syntax`], [`call`] | Tokens, for the habits of a file, which may not even compile |

#![forbid(unsafe_code)]
#![expect(missing_docs, reason = "the API is internal to this workspace")]

pub mod call;
pub mod dialect;
mod edit;
mod form;
pub mod instrument;
mod macros;
pub mod model;
pub mod operators;
mod syntax;
mod text;

pub use edit::{Edit, keeping_lines};
pub use macros::LoopMacros;
pub use syntax::{Grammar, Syntax, Token, descendants};
pub use tree_sitter::Node;
