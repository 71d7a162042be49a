//! One program that can behave as any of many candidates, so that one build serves them all.
//!
//! Each round of a loop and each call is a step, so an endless loop ends at once, and "slower"
//! means the same on every machine.

use std::cell::OnceCell;
use std::ops::Range;

use super::focus::Focus;
use super::order::Order;
use super::probes::Prober;
use super::{site, switch};
use crate::dialect::Dialect;
use crate::edit::applied;
use crate::model::{Model, Outline, Tree};
use crate::operators::Candidate;

pub struct Batch {
    pub text: String,
    dialect: &'static Dialect,
    focus: Option<Focus>,
    /// Where each order carries its candidate: their texts, and each with its probes once it has run.
    scripts: Vec<(String, OnceCell<String>)>,
    /// The lines, counted from 1, that only one candidate has.
    owners: Vec<(Range<usize>, usize)>,
}

fn with_probes(dialect: &'static Dialect, text: &str, focus: Option<&Focus>) -> String {
    let tree = Tree::parse(dialect, text);
    let model = Model::new(&tree);
    Prober::new(&model, &Outline::of(&model)).at_turns(focus)
}

impl Batch {
    /// Every candidate must have a [weight](Self::weight). `prepare` makes up for the learner's
    /// habits, in a text that has its edits and not yet its probes.
    pub fn new(
        model: &Model,
        focus: Option<&Focus>,
        candidates: &[Candidate],
        prepare: &dyn Fn(&str) -> String,
    ) -> Self {
        let (dialect, source) = (model.dialect, model.source);
        let marking = focus.and_then(|it| it.marking(model));
        let marked = |edits: &[_]| {
            prepare(&applied(source, 0..source.len(), marking.iter().chain(edits).cloned()))
        };
        let (text, scripts) = match dialect.harness.pick {
            Some(pick) => {
                (prepare(&switch::text(model, pick, marking.as_ref(), candidates)), Vec::new())
            }
            None => (
                marked(&[]),
                candidates.iter().map(|it| (marked(&it.edits), OnceCell::new())).collect(),
            ),
        };
        let variables = focus.map_or(0, Focus::variable_count) + 1;
        let text = (dialect.harness.program)(&with_probes(dialect, &text, focus), 1, variables);
        Self { owners: switch::owners(&text), text, dialect, focus: focus.cloned(), scripts }
    }

    /// The order file that runs a candidate, or with `None` the program as it is.
    pub fn order(&self, pick: Option<usize>, order: Order) -> String {
        let line = order.line(
            pick.map_or(0, |place| place + 1),
            1,
            self.focus.as_ref().map_or(0, Focus::variable_count),
        );
        match pick.and_then(|place| self.scripts.get(place)) {
            Some((text, probed)) => {
                line + probed.get_or_init(|| with_probes(self.dialect, text, self.focus.as_ref()))
            }
            None => line,
        }
    }

    /// The candidate to blame for a compiler's error.
    pub fn owner(&self, line: usize) -> Option<usize> {
        self.owners.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, place)| place)
    }

    /// About how many bytes of code a candidate adds. One that changes a declaration outside the
    /// functions, such as the size of an array, has no weight: it needs a build of its own.
    pub fn weight(model: &Model, candidate: &Candidate) -> Option<usize> {
        const SWITCH: usize = 20;
        if model.dialect.harness.pick.is_none() {
            return Some(0);
        }
        let sites = site::all(model, candidate)?;
        let marks = sites.iter().flat_map(|site| site.node.text().split_whitespace());
        Some(SWITCH + marks.map(str::len).sum::<usize>())
    }
}
