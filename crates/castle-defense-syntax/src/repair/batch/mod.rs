//! One program that can behave as any of many candidates, so that one build serves them all.
//!
//! A run's input names a candidate and a budget of steps. Each round of a loop and each call is a
//! step, so an endless loop ends at once, and "slower" means the same on every machine.

mod site;
mod steps;
mod switch;

use std::ops::Range;

use super::Candidate;
use super::code::Code;
use super::part::Parts;
use crate::{Grammar, Syntax};

/// What a batch writes to standard error when its budget is spent.
pub const OUT_OF_STEPS: &str = "out-of-steps";

pub struct Batch {
    pub text: String,
    grammar: Grammar,
    /// Python's batch is the same for every program, and gets one of these with each input.
    scripts: Vec<String>,
    /// The lines, counted from 1, that only one candidate has.
    owners: Vec<(Range<usize>, usize)>,
}

impl Batch {
    /// Every candidate must have a [weight](weights). Code that travels in the input, out of a
    /// build's reach, goes through `prepare` first.
    pub fn new(
        syntax: &Syntax,
        candidates: &[Candidate],
        prepare: &dyn Fn(&str) -> String,
    ) -> Self {
        let grammar = syntax.grammar;
        if grammar == Grammar::Python {
            let edited = candidates.iter().map(|candidate| candidate.apply(syntax.source));
            let texts = std::iter::once(syntax.source.to_owned()).chain(edited);
            let scripts = texts.map(|text| steps::counted(grammar, &prepare(&text))).collect();
            let text = include_str!("driver.py").to_owned();
            return Self { text, grammar, scripts, owners: Vec::new() };
        }
        let switched = switch::text(&Code::new(&Parts::new(syntax)), candidates);
        let program = steps::counted(grammar, &switched);
        let text = match grammar {
            Grammar::Java => format!("{program}\n{}", include_str!("FixBatch.java")),
            Grammar::Javascript => include_str!("driver.cjs").replace("// PROGRAM", &program),
            _ => format!("{}{program}", include_str!("driver.h")),
        };
        Self { owners: switch::owners(&text), text, grammar, scripts: Vec::new() }
    }

    /// Whether the batch gives the program its input and takes its output, whatever file it opens.
    pub fn replaces_files(&self) -> bool {
        matches!(self.grammar, Grammar::Python | Grammar::Javascript)
    }

    /// The input that runs a candidate, or with `None` the program as it is.
    pub fn input(&self, pick: Option<usize>, steps: u64, board: &str, is_in_file: bool) -> String {
        let pick = pick.map_or(0, |place| place + 1);
        if let Some(script) = self.scripts.get(pick) {
            return format!("{steps} {}\n{board}{script}", board.len());
        }
        // Of even length, since Microsoft's C library reads two bytes at a time with no buffer.
        let order = format!("#{pick:06} {steps:013}\n");
        // A file holds the same text as standard input, and the program must find the board first.
        if is_in_file { board.to_owned() + &order } else { order + board }
    }

    /// The candidate to blame for a compiler's error.
    pub fn owner(&self, line: usize) -> Option<usize> {
        self.owners.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, place)| place)
    }
}

/// About how many bytes of code each candidate adds to a batch. One that changes a declaration
/// outside the functions, such as the size of an array, has no weight: it needs a build of its own.
pub fn weights(syntax: &Syntax, candidates: &[Candidate]) -> Vec<Option<usize>> {
    const SWITCH: usize = 20;
    let parts = Parts::new(syntax);
    let weight = |candidate| {
        let sites = site::all(syntax.grammar, parts.root(), candidate)?;
        let marks = sites.iter().flat_map(|site| site.part.text().split_whitespace());
        Some(SWITCH + marks.map(str::len).sum::<usize>())
    };
    let is_python = syntax.grammar == Grammar::Python;
    candidates.iter().map(|one| if is_python { Some(0) } else { weight(one) }).collect()
}
