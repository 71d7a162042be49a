//! One picture of a program, which probes and operators both ask.
//!
//! A [`Tree`] is the parsed text. A [`Model`] of it knows the variables, their scopes and their
//! shapes. An [`Outline`] is what of the model a trace refers to, by numbers.

mod access;
mod node;
mod outline;
mod pieces;
mod program;
mod shape;
mod sizes;
mod style;
#[cfg(test)]
mod tests;
mod unset;
mod variable;

pub(crate) use access::Binding;
pub(crate) use node::Node;
pub use node::Tree;
pub use outline::{Function, FunctionId, Outline, Role, Statement, StatementId, VariableEntry};
pub(crate) use pieces::Call;
pub use program::Model;
pub(crate) use shape::{Item, Shape};
pub(crate) use style::{indent, line_start};
pub use unset::UnsetLocal;
pub(crate) use variable::Variable;
pub use variable::VariableId;
