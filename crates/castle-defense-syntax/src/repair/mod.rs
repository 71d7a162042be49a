//! Small edits that might make a program right, and batches that try many of them in one build.
//!
//! Nothing here knows whether an edit helps. The operators guess from the shape of the code, and
//! the tutor runs their guesses.

pub mod batch;
mod code;
mod forms;
mod kind;
mod layout;
mod operators;
mod part;
mod protected;
mod spelling;
#[cfg(test)]
mod tests;
mod variable;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::{Edit, Grammar, Syntax};
use code::Code;
pub use operators::{Aim, OPERATORS, Operator, Size};

/// The operators compare every part of a program with many others, so they need a limit. The
/// longest solution seen has a tenth of this.
pub const MOST_TOKENS: usize = 20_000;

/// One guess.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub operator: &'static Operator,
    /// From 1, for the edit that such code most often needs, to about 7.
    pub rank: u8,
    /// In the order of the text. None overlaps another.
    pub edits: Vec<Edit>,
}

impl Candidate {
    pub fn apply(&self, source: &str) -> String {
        splice(source, 0..source.len(), &self.edits)
    }

    /// The line of each edit, counted from 1.
    pub fn lines(&self, source: &str) -> impl Iterator<Item = usize> {
        self.edits.iter().map(|edit| 1 + source[..edit.span.start].matches('\n').count())
    }

    /// How many bytes it removes and adds.
    pub fn bytes(&self) -> usize {
        self.edits.iter().map(|edit| edit.span.len() + edit.text.len()).sum()
    }
}

pub fn is_supported(grammar: Grammar) -> bool {
    !matches!(grammar, Grammar::Kotlin | Grammar::Rust)
}

/// Every guess for a program, the likeliest first. No two give the same text.
pub fn candidates(syntax: &Syntax) -> Vec<Candidate> {
    proposed(syntax, OPERATORS)
}

fn proposed(syntax: &Syntax, operators: &'static [Operator]) -> Vec<Candidate> {
    if !is_supported(syntax.grammar) || syntax.tokens().len() > MOST_TOKENS {
        return Vec::new();
    }
    let parts = part::Parts::new(syntax);
    let code = Code::new(&parts);
    let protected = protected::spans(&code);
    let mut all = Vec::new();
    for operator in operators {
        let mut proposals = Proposals(Vec::new());
        (operator.propose)(&code, &mut proposals);
        for (rank, mut edits) in proposals.0 {
            edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
            let is_apart = edits.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start);
            if is_apart && !edits.iter().any(|edit| protected::forbids(&protected, edit)) {
                all.push(Candidate { operator, rank, edits });
            }
        }
    }
    all.sort_by_key(|candidate| (candidate.rank, candidate.operator.size));
    let hash = |text: &str| BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
    let mut seen = HashSet::from([hash(syntax.source)]);
    all.retain(|candidate| seen.insert(hash(&candidate.apply(syntax.source))));
    all
}

/// What one operator proposes, each with its rank.
struct Proposals(Vec<(u8, Vec<Edit>)>);

impl Proposals {
    fn add(&mut self, rank: u8, edits: impl IntoIterator<Item = Edit>) {
        self.0.push((rank, edits.into_iter().collect()));
    }

    fn replace(&mut self, rank: u8, part: part::Part, text: impl Into<String>) {
        self.add(rank, [part.becomes(text)]);
    }

    fn exchange(&mut self, rank: u8, one: part::Part, other: part::Part) {
        self.add(rank, [one.becomes(other.text()), other.becomes(one.text())]);
    }
}

/// A span of `source` with edits made, which lie within it and in order.
fn splice<'a>(
    source: &str,
    span: std::ops::Range<usize>,
    edits: impl IntoIterator<Item = &'a Edit>,
) -> String {
    let (mut text, mut done) = (String::new(), span.start);
    for edit in edits {
        text += &source[done..edit.span.start];
        text += &edit.text;
        done = edit.span.end;
    }
    text + &source[done..span.end]
}
