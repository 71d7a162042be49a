//! What is known beforehand of where the fault is. It orders the experiments, and proves nothing.

use std::collections::BTreeSet;

use castle_defense_syntax::operators::{Candidate, Size};

use crate::follow::Findings;
use crate::follow::step::{Games, WrongStep};
use crate::runner::Runner;

/// The edits that usually undo a named mistake, which win over an edit that only makes up for it.
/// The starts of mistakes' ids, and the ids of operators.
const USUAL: [(&[&str], &[&str]); 6] = [
    (&["counter-not-reset"], &["reset", "move"]),
    (&["board-not-restored"], &["copy", "restore-board", "reset", "move"]),
    (&["instant-kill"], &["defer-kills", "move"]),
    (&["kill-per-distance"], &["add-jump", "end-scan"]),
    (&["double-count"], &["count-once", "add-test"]),
    (
        &["tie-", "row-before-distance", "leftmost-before-distance"],
        &[
            "comparison",
            "directions",
            "swap-loops",
            "reverse-loop",
            "sort",
            "tie-break",
            "second-key",
            "nearest-first",
            "order-enemies",
        ],
    ),
];

pub struct Leads {
    /// Of the file as it was saved.
    lines: BTreeSet<usize>,
    /// Those at which it was seen to crash or to be slow.
    observed: Vec<usize>,
    operators: Vec<&'static str>,
}

impl Leads {
    pub fn new(
        runner: &Runner,
        games: Option<&Games>,
        findings: &Findings,
        mistakes: &[&str],
    ) -> Self {
        let (mut lines, mut mistakes) = (BTreeSet::new(), mistakes.to_vec());
        mistakes.extend(games.and_then(Games::early_kill).map(|_| "instant-kill"));
        if let Some((games, step)) = games.and_then(|games| Some((games, games.first_wrong()?))) {
            lines = step.fault.lines(games.outline, &games.roles, step.run);
            if let WrongStep::Start { .. } | WrongStep::StartScore { .. } = step.fault.wrong {
                mistakes.push("board-not-restored");
            }
        }
        // Where it crashed or was slow: the code just above, and the declarations of what it names.
        for ((location, _), parsed) in
            findings.locations().flat_map(|it| Some((it, runner.parsed.as_ref()?)))
        {
            let (outline, near) = (
                &parsed.outline,
                location.lines.start().saturating_sub(8)..=location.lines.end() + 2,
            );
            let here =
                outline.statements.iter().filter(|it| location.lines.contains(it.lines.start()));
            lines.extend(
                here.flat_map(|it| &it.variables).map(|&it| outline.variables[it].line).chain(near),
            );
        }
        let is_made = |start: &&str| mistakes.iter().any(|id| id.starts_with(start));
        let rows = USUAL.into_iter().filter(|(starts, _)| starts.iter().any(is_made));
        let observed = findings
            .locations()
            .filter(|(it, _)| it.is_mark())
            .map(|(it, _)| *it.lines.start())
            .collect();
        Self {
            lines,
            observed,
            operators: rows.flat_map(|(_, operators)| operators).copied().collect(),
        }
    }

    /// Whether an edit of the learner's own text touches the code of the wrong step, or none is known.
    pub(super) fn suspects(&self, candidate: &Candidate, source: &str) -> bool {
        self.lines.is_empty()
            || candidate.lines(source).flatten().any(|line| self.lines.contains(&line))
    }

    /// The lower, the sooner a candidate is tried.
    pub(super) fn rank(&self, candidate: &Candidate, is_suspect: bool) -> u8 {
        let is_usual = self.operators.contains(&candidate.operator.id);
        2 * candidate.rank + if is_suspect { 0 } else { 4 } + if is_usual { 0 } else { 4 }
    }

    /// Of several that work, the least is likeliest to undo the slip, and not to make up for it.
    pub(super) fn preference(&self, candidate: &Candidate, source: &str) -> impl Ord + use<> {
        let is_suspect = self.suspects(candidate, source);
        let size = candidate.operator.size;
        // If one token does what a template does, that token was the slip.
        let is_usual = size < Size::Template && self.operators.contains(&candidate.operator.id);
        let is_observed =
            candidate.lines(source).flatten().any(|line| self.observed.contains(&line));
        (
            candidate.rank
                + u8::from(!is_suspect)
                + 2 * u8::from(!is_usual)
                + 2 * u8::from(!is_observed),
            size,
            candidate.bytes(),
        )
    }
}

#[test]
fn the_table_names_real_mistakes_and_operators() {
    use castle_defense_syntax::operators::OPERATORS;

    for (starts, operators) in USUAL {
        for start in starts {
            assert!(crate::mistake::CATALOGUE.iter().any(|it| it.id.starts_with(start)), "{start}");
        }
        for id in operators {
            assert!(OPERATORS.iter().any(|it| it.id == *id), "{id}");
        }
    }
}
