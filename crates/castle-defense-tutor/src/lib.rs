//! The tutor's engine: it judges a learner's program, finds a small board that breaks it, and says
//! why. Start at [`judge::check`].
//!
//! It touches no process, file, clock, terminal or global. All of those come through [`host::Host`].

#![forbid(unsafe_code)]
#![expect(missing_docs, reason = "the API is internal to this workspace")]

pub mod audit;
pub mod breed;
pub mod diagnose;
pub mod experiment;
pub mod follow;
pub mod habit;
pub mod helpers;
pub mod host;
pub mod input;
pub mod judge;
pub mod language;
pub mod mistake;
pub mod observation;
pub mod parsed;
pub mod render;
pub mod replay;
pub mod report;
pub mod run;
pub mod runner;
pub mod safe;
#[cfg(test)]
mod script;
pub mod shrink;
pub mod source;
pub mod submission;
pub mod suite;
pub mod verdict;
pub mod words;
