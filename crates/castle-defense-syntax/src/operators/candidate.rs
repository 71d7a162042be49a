//! Every operator's guesses for one program.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use super::proposals::Proposals;
use super::protected;
use super::table::{Aim, OPERATORS, Operator, Size};
use crate::edit::{Edit, applied};
use crate::model::Model;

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
        applied(source, 0..source.len(), self.edits.iter().cloned())
    }

    /// The lines that each edit changes, counted from 1; for a new line, those on both sides of it.
    pub fn lines<'a>(
        &'a self,
        source: &'a str,
    ) -> impl Iterator<Item = RangeInclusive<usize>> + 'a {
        self.edits.iter().map(|Edit { span, text }| {
            let old = &source[span.clone()];
            let kept = old.bytes().zip(text.bytes()).take_while(|(old, new)| old == new).count();
            let changed = old.as_bytes()[kept..].iter().position(|it| !it.is_ascii_whitespace());
            let before = &source.as_bytes()[..span.start + kept + changed.unwrap_or(0)];
            let line = 1 + before.iter().filter(|&&it| it == b'\n').count();
            match text.split_once('\n').filter(|_| old.trim().is_empty()) {
                Some((first, _)) if first.trim().trim_start_matches('{').is_empty() => {
                    line..=line + 1
                }
                Some(_) => line.saturating_sub(1).max(1)..=line,
                None => line..=line,
            }
        })
    }

    /// Whether it may be the same edit, in a text that has changed elsewhere.
    pub fn is_like(&self, other: &Self) -> bool {
        let words = |it: &Self| {
            String::from_iter(it.edits.iter().flat_map(|edit| edit.text.split_whitespace()))
        };
        self.operator.id == other.operator.id
            && (self.operator.size == Size::Template || words(self) == words(other))
    }

    /// Whether it only adds code.
    pub fn only_adds(&self, source: &str) -> bool {
        self.edits.iter().all(|edit| source[edit.span.clone()].trim().is_empty())
    }

    /// How many bytes it removes and adds.
    pub fn bytes(&self) -> usize {
        self.edits.iter().map(|edit| edit.span.len() + edit.text.len()).sum()
    }
}

/// The likeliest first. No two give the same text.
pub fn candidates(model: &Model) -> Vec<Candidate> {
    proposed(model, OPERATORS)
}

pub(super) fn proposed(model: &Model, operators: &'static [Operator]) -> Vec<Candidate> {
    let protected = protected::spans(model);
    let mut all = Vec::new();
    for operator in operators {
        let mut proposals = Proposals::default();
        (operator.propose)(model, &mut proposals);
        for (rank, mut edits) in proposals.0 {
            edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
            let is_apart = edits.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start);
            // The edits of a statement that reads a file only read standard input.
            let is_forbidden =
                |edit| operator.aim != Aim::Input && protected::forbids(model, &protected, edit);
            if is_apart && !edits.iter().any(is_forbidden) {
                all.push(Candidate { operator, rank, edits });
            }
        }
    }
    all.sort_by_key(|candidate| (candidate.rank, candidate.operator.size));
    let hash = |text: &str| BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
    let mut seen = HashSet::from([hash(model.source)]);
    all.retain(|candidate| seen.insert(hash(&candidate.apply(model.source))));
    all
}
