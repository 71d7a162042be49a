//! The line and the cause of a crash.

use crate::language::Prepared;
use crate::language::traceback::{ending_of, lines_named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "cause-")]
pub enum Cause {
    Index,
    Empty,
    Key,
    NoValue,
    Recursion,
    Division,
    Input,
    ChangedInLoop,
    Freed,
    MissingReturn,
    Uninitialised,
    Overflow,
    Unknown,
}

/// The words by which runtimes, sanitizers and compilers name each cause. The first match counts.
const CAUSES: &[(Cause, &[&str])] = &[
    (
        Cause::MissingReturn,
        &["without returning a value", "no return statement", "does not return a value"],
    ),
    (
        Cause::Uninitialised,
        &["uninitialized", "UnboundLocalError", "is not a valid value for type"],
    ),
    (
        Cause::Recursion,
        &["RecursionError", "StackOverflowError", "call stack size", "stack-overflow"],
    ),
    (Cause::Empty, &["empty", "NoSuchElementException", "EmptyStack"]),
    (Cause::Input, &["EOFError", "invalid literal", "NumberFormat", "InputMismatch"]),
    (Cause::ChangedInLoop, &["ConcurrentModification", "during iteration"]),
    (
        Cause::Index,
        &[
            "IndexError",
            "OutOfBounds",
            "out of bounds",
            "-buffer-",
            "size()",
            "out_of_range",
            "insufficient space",
        ],
    ),
    (Cause::Key, &["KeyError", "not in list"]),
    (
        Cause::NoValue,
        &["NoneType", "NullPointer", "null pointer", "undefined", "of null", "not iterable"],
    ),
    (Cause::Division, &["by zero", "ZeroDivision"]),
    (Cause::Freed, &["use-after", "double-free"]),
    (Cause::Overflow, &["integer overflow", "shift exponent"]),
];

pub struct Failure {
    pub cause: Cause,
    /// What the runtime or the compiler said. It may be empty.
    pub said: String,
}

impl Failure {
    pub fn new(said: &str) -> Self {
        let found = CAUSES.iter().find(|(_, words)| words.iter().any(|word| said.contains(word)));
        Self {
            cause: found.map_or(Cause::Unknown, |&(cause, _)| cause),
            said: ending_of(said.trim()),
        }
    }
}

/// The innermost of the learner's lines in a traceback, and what went wrong there.
pub fn in_traceback(prepared: &Prepared, traceback: &str) -> Option<(usize, Failure)> {
    let lines = lines_named(traceback, prepared.file);
    let is_innermost_last = traceback.contains("File \"");
    let line = *if is_innermost_last { lines.last() } else { lines.first() }?;
    let names_error = |line: &&str| {
        !line.starts_with(' ')
            && ["Error", "Exception", "panicked"].iter().any(|word| line.contains(word))
    };
    let said = traceback.lines().rfind(names_error).unwrap_or_default();
    let said = said.strip_prefix("Exception in thread \"main\" ").unwrap_or(said);
    (1..=prepared.text.lines().count()).contains(&line).then(|| (line, Failure::new(said)))
}
