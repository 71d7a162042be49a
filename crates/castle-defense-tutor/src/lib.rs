//! The tutor's engine. It touches no process, file, clock, terminal or global: all of those come
//! through [`host::Host`].

#![forbid(unsafe_code)]
#![expect(missing_docs, reason = "the API is internal to this workspace")]

pub mod host;
pub mod language;
pub mod run;
pub mod safe;
pub mod words;
