//! Small edits that might make a program right. Nothing here knows whether one helps: the operators
//! guess from the model, and name no language, and the tutor runs their guesses.

mod candidate;
mod cells;
mod comparators;
mod conditions;
mod copies;
mod expressions;
mod guards;
mod kills;
mod layout;
mod lines;
mod loops;
mod marks;
mod missing;
mod names;
mod numbers;
mod order;
mod proposals;
mod protected;
mod resets;
mod scans;
mod spelling;
mod streams;
mod table;
#[cfg(test)]
mod tests;
mod ties;
mod tokens;
mod updates;
mod visited;

pub use candidate::{Candidate, candidates};
pub use table::{Aim, OPERATORS, Operator, Size};
