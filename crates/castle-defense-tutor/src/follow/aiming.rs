//! Finds the code that chose a wrong target.

use std::collections::{BTreeMap, BTreeSet};

use castle_defense_syntax::probe::{Kind, Outline, Statement};

use super::recording::Recording;
use super::suspects::{Case, Suspects};
use super::trace::Value;

const SORTS: &[&str] = &["sort", "sorted", "min", "max", "heappush", "compare", "min_element"];
pub const ADDS: &[&str] =
    &["append", "add", "offer", "push", "push_back", "emplace", "emplace_back"];
const COMPARATORS: &[&str] =
    &["compare", "compareTo", "__lt__", "operator<", "operator>", "operator()"];

/// The variables that end as D on every board.
pub fn range_variables(outline: &Outline, runs: &[Recording]) -> Vec<usize> {
    let holds_range = |variable, run: &Recording| {
        run.trace.value(variable, usize::MAX).number() == Some(run.board.range() as i32)
    };
    (0..outline.variables.len()).filter(|&at| runs.iter().all(|run| holds_range(at, run))).collect()
}

impl Case<'_> {
    /// The line that clears a cell is seldom the faulty one, so this goes back from it through the
    /// search for a target, and prefers the statements that decide something.
    pub fn volley(&self) -> Suspects {
        let (outline, reading) = (self.outline, self.reading);
        let mut slicer = self.turn();
        let mut seeds: Vec<usize> = reading.killers.iter().copied().collect();
        if seeds.is_empty() {
            let variables = reading.variables().into_iter().flatten();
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

    /// How often a statement like this is the one at fault, roughly. `None` if it is never shown.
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
            let is_own_loop =
                |it: &Statement| it.function == Some(function) && it.kind == Kind::Loop;
            let has_loop = self.outline.statements.iter().any(is_own_loop);
            COMPARATORS.contains(&name)
                || !has_loop && callers.peek().is_some() && callers.all(is_handed)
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
        let has_one_row = |grid: &Value| {
            let rows = grid.items();
            rows.len() > 2 && rows.iter().all(|row| !row.items().is_empty() && *row == rows[0])
        };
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
