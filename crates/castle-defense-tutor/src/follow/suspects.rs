//! Chooses the statements to show for a wrong step.

use std::collections::{BTreeMap, BTreeSet};

use castle_defense_syntax::probe::{Kind, Outline, Statement};

use super::fault::{Fault, Wrong};
use super::reading::Reading;
use super::recording::Recording;
use super::slice::Slicer;
use super::trace::Value;

/// Statements, the likeliest first.
pub type Suspects = Vec<usize>;

const SORTS: &[&str] = &["sort", "sorted", "min", "max", "heappush", "compare", "min_element"];
pub const ADDS: &[&str] =
    &["append", "add", "offer", "push", "push_back", "emplace", "emplace_back"];
const COMPARATORS: &[&str] =
    &["compare", "compareTo", "__lt__", "operator<", "operator>", "operator()"];

pub struct Case<'a> {
    pub outline: &'a Outline,
    pub reading: &'a Reading,
    pub run: &'a Recording,
    pub fault: &'a Fault,
    /// The variables that hold D.
    pub ranges: &'a [usize],
}

/// The variables whose first value is D on every board.
pub fn range_variables(outline: &Outline, runs: &[Recording]) -> Vec<usize> {
    let holds_range = |variable, run: &Recording| {
        let values = run.trace.changes(variable, 0..usize::MAX).iter().filter_map(|c| c.1.number());
        let mut values = values.skip_while(|&number| number == 0).peekable();
        values.peek().is_some() && values.last() == Some(run.board.range() as i32)
    };
    (0..outline.variables.len()).filter(|&at| runs.iter().all(|run| holds_range(at, run))).collect()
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
        let (enemies, counter) =
            (reading.enemies.map(|one| one.variable), reading.counter.map(|one| one.variable));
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
                suspects.extend(&reading.killers);
                suspects
            }
            Wrong::EndsEarly => self.early_end(),
            Wrong::NeverTried | Wrong::Unlawful => placements(outline, reading, self.run),
            Wrong::Answer => {
                let mut slicer = Slicer::whole(outline);
                slicer.allowed.retain(|&at| !outline.is_within(at, reading.turns));
                nearest(outline, slicer.slice(outline.matching(Statement::prints)), 3)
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

    fn turn(&self) -> Slicer<'_> {
        let mut slicer =
            Slicer::during(self.outline, &self.run.trace, self.fault.game.round(self.fault.turn));
        slicer.allowed.remove(&self.reading.turns);
        slicer
    }

    /// What set the variable up for this game. If nothing did, the place where something should.
    fn start(&self, variable: Option<usize>) -> Suspects {
        let (outline, game) = (self.outline, &self.fault.game);
        let slicer = Slicer::during(outline, &self.run.trace, game.after..game.times[0]);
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

    /// The line that clears a cell is seldom the faulty one, so this goes back from it through the
    /// search for a target, and prefers the statements that decide something.
    fn volley(&self) -> Suspects {
        let (outline, reading) = (self.outline, self.reading);
        let mut slicer = self.turn();
        let mut seeds: Vec<usize> = reading.killers.iter().copied().collect();
        if seeds.is_empty() {
            let variables = reading
                .counter
                .map(|one| one.variable)
                .into_iter()
                .chain(reading.enemies.map(|one| one.variable));
            seeds.extend(variables.flat_map(|variable| slicer.writers(variable)));
        } else if let Some(enemies) = reading.enemies {
            let changes = self.run.trace.changes(enemies.variable, 0..usize::MAX).iter();
            let movers: BTreeSet<usize> =
                changes.map(|change| self.run.trace.statement_at(change.0)).collect();
            slicer.allowed.retain(|at| reading.killers.contains(at) || !movers.contains(at));
        }
        // A volley that killed nobody never came to these.
        slicer.allowed.extend(
            seeds
                .iter()
                .flat_map(|&seed| outline.ancestors(seed).take_while(|&at| at != reading.turns)),
        );
        let mut links = slicer.slice(seeds.iter().copied());
        // A library calls these, so no statement is seen to.
        let comparisons = outline.matching(|statement| self.is_comparator(statement));
        links
            .extend(comparisons.filter(|&at| self.run.trace.counts[at].runs > 0).map(|at| (at, 2)));
        let read = links.keys().flat_map(|&at| &outline.statements[at].reads);
        let origin = |&variable: &usize| {
            Some((outline.variables[variable].origin, self.interest_of(variable)?))
        };
        let origins: BTreeMap<usize, i32> = read.filter_map(origin).collect();
        links.extend(origins.keys().map(|&at| (at, 2)));
        links.insert(reading.turns, 4);
        let weight = |(&at, &count): (&usize, &usize)| {
            let bonus = if seeds.contains(&at) { 20 } else { 0 } + origins.get(&at).unwrap_or(&0);
            Some((self.weight(&outline.statements[at])? + bonus - count as i32, at))
        };
        let mut weighed: Vec<(i32, usize)> = links.iter().filter_map(weight).collect();
        weighed.sort_by_key(|one| -one.0);
        weighed.into_iter().map(|one| one.1).collect()
    }

    fn weight(&self, statement: &Statement) -> Option<i32> {
        let base = match statement.kind {
            _ if statement.prints() => return None,
            Kind::Entry => return None,
            Kind::Branch => 25,
            Kind::Loop => 22,
            Kind::Jump => 20,
            Kind::Plain | Kind::Return => 15,
        };
        let reads_range = statement.reads.iter().any(|variable| self.ranges.contains(variable));
        let bonuses = [
            (statement.compares && statement.kind != Kind::Loop, 5),
            (reads_range, 15),
            (statement.calls_any(&["abs"]), 15),
            (statement.calls_any(SORTS) || self.is_comparator(statement), 20),
            (statement.calls_any(ADDS), 12),
        ];
        Some(base + bonuses.iter().filter(|bonus| bonus.0).map(|bonus| bonus.1).sum::<i32>())
    }

    fn is_comparator(&self, statement: &Statement) -> bool {
        statement.function.is_some_and(|function| {
            let name = self.outline.functions[function].name.as_str();
            // It is handed to another function, and never called.
            let is_handed =
                |at: usize| !self.outline.statements[at].calls.iter().any(|call| call == name);
            let mut callers = self.outline.callers(function).peekable();
            let returns_order = self
                .outline
                .statements
                .iter()
                .filter(|s| s.function == Some(function))
                .all(|s| s.kind != Kind::Loop);
            COMPARATORS.contains(&name)
                || returns_order && callers.peek().is_some() && callers.all(is_handed)
        })
    }

    /// How much it matters where a container that the search uses is made.
    fn interest_of(&self, variable: usize) -> Option<i32> {
        let trace = &self.run.trace;
        let values = || trace.changes(variable, 0..usize::MAX).iter().map(|change| &change.1);
        let steps = values().next_back().filter(|value| matches!(value, Value::List(_)))?.numbers();
        // `dx = [0, -1, 0]`
        let is_table = values().count() == 1
            && steps.contains(&-1)
            && steps.iter().all(|step| (-1..=1).contains(step));
        // `[[False] * M] * N`
        let has_one_row = |grid: &Value| matches!(grid.items(), [first @ Value::List(_), rest @ ..] if rest.len() > 1 && rest.iter().all(|row| row == first));
        let is_aliased = values().count() > 2 && values().all(has_one_row);
        let holds_enemies = self.reading.enemies.is_some_and(|enemies| {
            let time = self.fault.game.times[self.fault.turn + 1];
            trace.value(variable, time) == trace.value(enemies.variable, time)
        });
        let is_scratch = !holds_enemies
            && !trace.changes(variable, self.fault.game.round(self.fault.turn)).is_empty();
        [(is_aliased, 50), (is_table, 20), (is_scratch, 10)]
            .into_iter()
            .find(|kind| kind.0)
            .map(|kind| kind.1)
    }
}

/// The code that chooses the archers' columns.
pub fn placements(outline: &Outline, reading: &Reading, run: &Recording) -> Suspects {
    let mut slicer = Slicer::during(outline, &run.trace, 0..run.trace.events.len());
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
    nearest(outline, links, 2)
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
