//! The statements that some others depend on, during a part of a run.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use castle_defense_syntax::probe::{Kind, Outline};

use super::trace::{Event, Trace};

pub struct Slicer<'a> {
    outline: &'a Outline,
    /// The statements that may be in the slice.
    pub allowed: BTreeSet<usize>,
    /// The variables whose writers are not followed.
    pub ignored: BTreeSet<usize>,
    /// Each variable with a statement that changed it, by its own name or through another.
    changes: BTreeSet<(usize, usize)>,
}

impl<'a> Slicer<'a> {
    pub fn whole(outline: &'a Outline) -> Self {
        let allowed = (0..outline.statements.len()).collect();
        Self { outline, allowed, ignored: BTreeSet::new(), changes: BTreeSet::new() }
    }

    /// Allows what ran, and what its branches and loops passed over.
    pub fn during(outline: &'a Outline, trace: &Trace, times: Range<usize>) -> Self {
        let events = &trace.events[times];
        let mut allowed: BTreeSet<usize> = events.iter().map(|event| event.0).collect();
        for (at, statement) in outline.statements.iter().enumerate() {
            let is_inner = |&parent: &usize| outline.statements[parent].kind != Kind::Entry;
            if statement.parent.filter(is_inner).is_some_and(|parent| allowed.contains(&parent)) {
                allowed.insert(at);
            }
        }
        let changes = events.iter().filter_map(|&(statement, event)| match event {
            Event::Change(variable) => Some((variable, statement)),
            _ => None,
        });
        Self { allowed, changes: changes.collect(), ..Self::whole(outline) }
    }

    pub fn writers(&self, variable: usize) -> impl Iterator<Item = usize> + '_ {
        self.allowed.iter().copied().filter(move |&at| {
            self.outline.statements[at].writes.contains(&variable)
                || self.changes.contains(&(variable, at))
        })
    }

    /// Each statement that `seeds` depend on, and by how many links.
    pub fn slice(&self, seeds: impl IntoIterator<Item = usize>) -> BTreeMap<usize, usize> {
        let mut links: BTreeMap<usize, usize> = seeds.into_iter().map(|seed| (seed, 0)).collect();
        let mut queue: VecDeque<usize> = links.keys().copied().collect();
        while let Some(at) = queue.pop_front() {
            for source in self.sources(at) {
                if self.allowed.contains(&source) && !links.contains_key(&source) {
                    links.insert(source, links[&at] + 1);
                    queue.push_back(source);
                }
            }
        }
        links
    }

    /// What gives a statement its values, and what decides whether it runs.
    fn sources(&self, at: usize) -> Vec<usize> {
        let (outline, statement) = (self.outline, &self.outline.statements[at]);
        let mut sources: Vec<usize> = statement.parent.into_iter().collect();
        for &variable in statement.reads.iter().filter(|read| !self.ignored.contains(read)) {
            sources.extend(self.writers(variable));
        }
        for &callee in &statement.callees {
            sources
                .extend(outline.matching(|s| s.kind == Kind::Return && s.function == Some(callee)));
        }
        match (statement.kind, statement.function) {
            (Kind::Entry, Some(function)) => sources.extend(outline.callers(function)),
            (Kind::Loop, _) => {
                let exits = outline.matching(|s| matches!(s.kind, Kind::Jump | Kind::Return));
                sources.extend(exits.filter(|&exit| outline.is_within(exit, at)));
            }
            _ => {}
        }
        sources
    }
}
