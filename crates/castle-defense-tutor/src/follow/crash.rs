//! The line and the cause of a crash.

use castle_defense_syntax::Grammar;
use castle_defense_syntax::probe::{Kind, Outline};

use super::findings::{Finding, What};
use super::lines;
use super::recording::Recording;
use super::slice::Slicer;
use super::suspects::nearest;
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
        Self { cause: found.map_or(Cause::Unknown, |found| found.0), said: ending_of(said.trim()) }
    }
}

/// `line`, and up to `room` lines in all of what it depends on. The line that crashes is seldom
/// the one to edit: more often it is a size, a bound, or a function that returns nothing.
pub fn around(outline: &Outline, what: What, line: usize, room: usize) -> Finding {
    let here: Vec<usize> = outline.matching(|statement| statement.lines.contains(&line)).collect();
    let mut suspects = here.clone();
    let around = here.last().into_iter().flat_map(|&at| outline.ancestors(at).take(2));
    suspects.extend(around.filter(|&at| outline.statements[at].kind != Kind::Entry));
    // A function that can run off its end returns nothing.
    let callees = here.iter().flat_map(|&at| &outline.statements[at].callees);
    let ends =
        callees.filter_map(|&callee| outline.matching(|it| it.function == Some(callee)).last());
    suspects.extend(ends.filter(|&end| outline.statements[end].kind != Kind::Return));
    let named = here.iter().flat_map(|&at| &outline.statements[at].reads);
    let origins = named.map(|&variable| outline.variables[variable].origin);
    suspects.extend(origins.filter(|&at| outline.statements[at].kind != Kind::Entry));
    suspects.extend(nearest(outline, Slicer::whole(outline).slice(here), 3));
    let mut lines = lines::of(outline, &suspects, room - 1);
    if !lines.iter().any(|lines| lines.contains(&line)) {
        lines.insert(0, line..=line);
    }
    Finding { what, lines, marked: Some(line) }
}

/// The lines to show for a crash.
pub const ROOM: usize = 14;

pub fn in_traceback(outline: &Outline, prepared: &Prepared, traceback: &str) -> Option<Finding> {
    let lines = lines_named(traceback, prepared.file);
    let is_innermost_last = prepared.language.grammar == Some(Grammar::Python);
    let line = *if is_innermost_last { lines.last() } else { lines.first() }?;
    let names_error = |line: &&str| {
        !line.starts_with(' ')
            && ["Error", "Exception", "panicked"].iter().any(|word| line.contains(word))
    };
    let said = traceback.lines().rfind(names_error).unwrap_or_default();
    let said = said.strip_prefix("Exception in thread \"main\" ").unwrap_or(said);
    let is_in_file = (1..=prepared.text.lines().count()).contains(&line);
    is_in_file.then(|| around(outline, What::Crash(Failure::new(said)), line, ROOM))
}

/// Where a run's trace stops, for a host with no sanitizers.
pub fn at_end_of(outline: &Outline, run: &Recording) -> Option<Finding> {
    let &(statement, _) =
        run.trace.events.last().filter(|_| run.answer.is_none() && !run.trace.is_cut)?;
    let line = *outline.statements[statement].lines.start();
    Some(around(outline, What::Crash(Failure::new("")), line, ROOM))
}
