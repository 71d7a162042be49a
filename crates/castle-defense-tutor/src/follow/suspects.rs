//! Chooses the statements to show for a wrong step.

use std::collections::{BTreeMap, BTreeSet};

use castle_defense_syntax::probe::{Kind, Outline, Statement};

use super::fault::{Fault, Wrong};
use super::reading::Reading;
use super::recording::Recording;
use super::slice::Slicer;

/// Statements, the likeliest first.
pub type Suspects = Vec<usize>;

pub struct Case<'a> {
    pub outline: &'a Outline,
    pub reading: &'a Reading,
    pub run: &'a Recording,
    pub fault: &'a Fault,
    /// The variables that hold D.
    pub ranges: &'a [usize],
}

/// Those within `most` links, the nearest first.
pub fn nearest(outline: &Outline, links: BTreeMap<usize, usize>, most: usize) -> Suspects {
    let is_shown = |&(at, count): &(usize, usize)| {
        count <= most && (count == 0 || outline.statements[at].kind != Kind::Entry)
    };
    let mut near: Vec<(usize, usize)> = links.into_iter().filter(is_shown).collect();
    near.sort_by_key(|one| one.1);
    near.into_iter().map(|one| one.0).collect()
}

impl Case<'_> {
    pub fn suspects(&self) -> Suspects {
        let (reading, outline) = (self.reading, self.outline);
        let [enemies, counter] = reading.variables();
        match self.fault.wrong {
            Wrong::Start { .. } => self.start(enemies),
            Wrong::StartScore { .. } => self.start(counter),
            Wrong::Volley { .. } | Wrong::Score { is_alone: false, .. } => self.volley(),
            Wrong::Move { writer, .. } => {
                let mut slicer = self.turn();
                slicer.allowed.retain(|at| !reading.killers.contains(at));
                // Where one statement both kills and moves, the fault may be in either.
                let is_mixed = reading.killers.is_empty();
                let movers = enemies.into_iter().flat_map(|enemies| slicer.writers(enemies));
                let mut suspects: Suspects = writer.into_iter().collect();
                suspects.extend(nearest(
                    outline,
                    slicer.slice(movers.collect::<Vec<_>>()),
                    if is_mixed { 5 } else { 3 },
                ));
                suspects
            }
            Wrong::Score { .. } => {
                let mut slicer = self.turn();
                slicer.ignored.extend(enemies);
                let counters = counter.into_iter().flat_map(|counter| slicer.writers(counter));
                let mut suspects = nearest(outline, slicer.slice(counters.collect::<Vec<_>>()), 3);
                // An enemy that is kept beyond the wall dies unseen.
                suspects.extend(enemies.into_iter().flat_map(|enemies| slicer.writers(enemies)));
                suspects
            }
            Wrong::EndsEarly => self.early_end(),
            Wrong::NeverTried | Wrong::Unlawful => placements(outline, reading, self.run),
            Wrong::Answer => {
                let mut slicer = Slicer::whole(outline);
                slicer.ignored.extend(enemies.into_iter().chain(reading.placements.variables()));
                // If no counter was seen to be right, the counting may be at fault.
                slicer
                    .allowed
                    .retain(|&at| counter.is_none() || !outline.is_within(at, reading.turns));
                let links = if counter.is_some() { 3 } else { 5 };
                nearest(outline, slicer.slice(outline.matching(Statement::prints)), links)
            }
        }
    }

    /// The statement at which the wrong step was seen to happen.
    pub fn marked(&self) -> Option<usize> {
        let (trace, reading) = (&self.run.trace, self.reading);
        let changers = |variable| {
            let changes = trace.changes(variable, self.fault.game.round(self.fault.turn));
            changes.iter().map(|change| trace.statement_at(change.0))
        };
        match self.fault.wrong {
            Wrong::Move { writer, .. } => writer,
            Wrong::Volley { .. } => {
                changers(reading.enemies?.variable).find(|at| reading.killers.contains(at))
            }
            Wrong::Score { .. } => changers(reading.counter?.variable).next_back(),
            Wrong::Start { .. } | Wrong::StartScore { .. } | Wrong::EndsEarly => {
                Some(reading.turns)
            }
            Wrong::NeverTried | Wrong::Unlawful | Wrong::Answer => None,
        }
    }

    pub fn turn(&self) -> Slicer<'_> {
        let mut slicer =
            Slicer::during(self.outline, &self.run.trace, self.fault.game.round(self.fault.turn));
        slicer.allowed.remove(&self.reading.turns);
        slicer
    }

    /// What set the variable up for this game. If nothing did, the place where something should.
    fn start(&self, variable: Option<usize>) -> Suspects {
        let (outline, game) = (self.outline, &self.fault.game);
        let mut slicer = Slicer::during(outline, &self.run.trace, game.after..game.times[0]);
        slicer.allowed.retain(|&at| !outline.is_within(at, self.reading.turns));
        let writers: Vec<usize> = variable.into_iter().flat_map(|at| slicer.writers(at)).collect();
        let mut suspects = nearest(outline, slicer.slice(writers), 2);
        let before = self.run.trace.events[game.after..game.times[0]].iter().rev();
        let mut seen = BTreeSet::new();
        suspects.extend(before.map(|event| event.0).filter(|&at| seen.insert(at)).take(5));
        suspects.extend(variable.map(|at| outline.variables[at].origin));
        suspects
    }

    /// The loop's condition and its exits, and all that sets what they test.
    fn early_end(&self) -> Suspects {
        let (outline, turns) = (self.outline, self.reading.turns);
        let mut slicer = Slicer::whole(outline);
        slicer.ignored.extend(self.reading.enemies.map(|enemies| enemies.variable));
        slicer.ignored.extend(self.reading.placements.variables());
        let is_exit = |&at: &usize| {
            let mut loops =
                outline.ancestors(at).filter(|&a| outline.statements[a].kind != Kind::Branch);
            loops.next() == Some(turns)
        };
        let exits =
            outline.matching(|s| matches!(s.kind, Kind::Jump | Kind::Return)).filter(is_exit);
        let tests: Vec<usize> =
            exits.filter_map(|exit| outline.statements[exit].parent).chain([turns]).collect();
        slicer.allowed.retain(|&at| !matches!(outline.statements[at].kind, Kind::Jump));
        let mut suspects = nearest(outline, slicer.slice(tests), 2);
        suspects.truncate(10);
        suspects.extend(self.start(None).into_iter().take(3));
        suspects
    }
}

/// The code that chooses the archers' columns.
pub fn placements(outline: &Outline, reading: &Reading, run: &Recording) -> Suspects {
    let mut slicer = Slicer::during(outline, &run.trace, 0..run.trace.events.len());
    slicer.allowed.retain(|&at| !outline.is_within(at, reading.turns));
    for game in run.passes(outline, reading.turns) {
        for (statement, _) in &run.trace.events[game.times[0]..game.end()] {
            slicer.allowed.remove(statement);
        }
    }
    let writers = reading.placements.variables().into_iter().flat_map(|at| slicer.writers(at));
    let seeds: Vec<usize> =
        writers.filter(|&at| outline.statements[at].kind != Kind::Entry).collect();
    let mut links = slicer.slice(seeds);
    // Whatever leads to the game also decides which games are played.
    let (mut around, mut seen) = (vec![reading.turns], BTreeSet::new());
    while let Some(at) = around.pop() {
        let statement = &outline.statements[at];
        let callers = statement
            .function
            .filter(|_| statement.kind == Kind::Entry)
            .into_iter()
            .flat_map(|f| outline.callers(f));
        for outer in statement.parent.into_iter().chain(callers) {
            if seen.insert(outer) {
                links.entry(outer).and_modify(|count| *count = 1.min(*count)).or_insert(1);
                around.push(outer);
            }
        }
    }
    let mut suspects = nearest(outline, links, 2);
    // Those loops may be left early, or go over too short a list.
    slicer.ignored.extend(reading.variables().into_iter().flatten());
    let loops = seen.into_iter().filter(|&at| outline.statements[at].kind == Kind::Loop);
    suspects.extend(nearest(outline, slicer.slice(loops), 4));
    suspects
}

/// The code that reads the input, and that which takes it apart.
pub fn input(outline: &Outline) -> Suspects {
    const READS: &[&str] = &[
        "input",
        "read",
        "readline",
        "readlines",
        "readLine",
        "readFileSync",
        "nextLine",
        "split",
        "scanf",
        "getchar",
        "getline",
        "charAt",
    ];
    let mut suspects: Suspects = outline.matching(|statement| statement.calls_any(READS)).collect();
    let read: Vec<usize> =
        suspects.iter().flat_map(|&at| &outline.statements[at].writes).copied().collect();
    let first_use =
        |&variable: &usize| outline.matching(move |s| s.reads.contains(&variable)).next();
    suspects.extend(read.iter().filter_map(first_use).take(3));
    suspects
}
