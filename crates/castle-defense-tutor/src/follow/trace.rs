//! What a probed program wrote to standard error.

use std::ops::Range;

use castle_defense_syntax::probe::Outline;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    /// Any container, or an object's fields. A map is a list of pairs.
    List(Vec<Value>),
    Other,
}

impl Value {
    pub fn number(&self) -> Option<i32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// All the numbers in it, however they are nested.
    pub fn numbers(&self) -> Vec<i32> {
        let inner = self.items().iter().flat_map(Self::numbers);
        self.number().into_iter().chain(inner).collect()
    }

    /// One of [`Self::numbers`].
    pub fn field(&self, place: usize) -> Option<i32> {
        let is_flat = self.items().iter().all(|item| item.number().is_some());
        if is_flat { self.items().get(place)?.number() } else { self.numbers().get(place).copied() }
    }

    fn parse(text: &str) -> Option<Self> {
        // The runtimes stop nesting well before this.
        const DEEPEST: usize = 16;
        let mut open = vec![Vec::new()];
        for piece in text.split_inclusive(['[', ']', ',']) {
            let word = piece.trim_end_matches(['[', ']', ',']);
            if !word.is_empty() {
                open.last_mut()?.push(word.parse().map_or(Self::Other, Self::Number));
            }
            if piece.ends_with('[') && open.len() < DEEPEST {
                open.push(Vec::new());
            } else if piece.ends_with(']') {
                let items = open.pop()?;
                open.last_mut()?.push(Self::List(items));
            }
        }
        open.into_iter().next()?.pop()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The statement is about to run.
    Start,
    /// The loop's body is about to run.
    Round,
    /// The statement has changed this variable.
    Change(usize),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub runs: u64,
    /// For a loop, the most rounds that it has made in one run.
    pub longest: u64,
}

/// A time is a place in `events`.
#[derive(Default)]
pub struct Trace {
    pub events: Vec<(usize, Event)>,
    /// Each variable's values, with the time of each.
    values: Vec<Vec<(usize, Value)>>,
    /// Whether the program went on after the last event.
    pub is_cut: bool,
    /// For each statement, as far as the program got.
    pub counts: Vec<Count>,
}

impl Trace {
    /// Whatever else the program wrote is passed over.
    pub fn parse(text: &str, outline: &Outline) -> Self {
        let mut trace = Self {
            values: vec![Vec::new(); outline.variables.len()],
            counts: vec![Count::default(); outline.statements.len()],
            ..Self::default()
        };
        let mut rounds = vec![0; outline.statements.len()];
        let lines = text.lines().filter_map(|line| line.strip_prefix("@cd "));
        for word in lines.flat_map(str::split_ascii_whitespace) {
            trace.add(word, &mut rounds);
        }
        trace
    }

    fn add(&mut self, word: &str, rounds: &mut [u64]) -> Option<()> {
        let statement = |text: &str| text.parse().ok().filter(|&at: &usize| at < self.counts.len());
        if word == "!" {
            self.is_cut = true;
        } else if let Some(word) = word.strip_prefix('c') {
            let (at, figures) = word.split_once('=')?;
            let (at, (runs, longest)) = (statement(at)?, figures.split_once(',')?);
            self.counts[at] = Count { runs: runs.parse().ok()?, longest: longest.parse().ok()? };
        } else if let Some(word) = word.strip_prefix('h') {
            let at = statement(word)?;
            rounds[at] += 1;
            self.counts[at].longest = self.counts[at].longest.max(rounds[at]);
            self.events.push((at, Event::Round));
        } else if let Some((at, change)) = word.split_once(':') {
            let (variable, value) = change.split_once('=')?;
            let (at, variable): (_, usize) = (statement(at)?, variable.parse().ok()?);
            self.values.get_mut(variable)?.push((self.events.len(), Value::parse(value)?));
            self.events.push((at, Event::Change(variable)));
        } else {
            let at = statement(word)?;
            rounds[at] = 0;
            self.counts[at].runs += 1;
            self.events.push((at, Event::Start));
        }
        Some(())
    }

    /// What the variable holds just before `time`.
    pub fn value(&self, variable: usize, time: usize) -> &Value {
        self.changes(variable, 0..time).last().map_or(&Value::Other, |change| &change.1)
    }

    pub fn changes(&self, variable: usize, during: Range<usize>) -> &[(usize, Value)] {
        let values = &self.values[variable];
        let place = |time| values.partition_point(|change| change.0 < time);
        &values[place(during.start)..place(during.end)]
    }

    pub fn statement_at(&self, time: usize) -> usize {
        self.events[time].0
    }
}

#[cfg(test)]
mod tests {
    use castle_defense_syntax::{Grammar, probe};

    use super::*;

    #[test]
    fn the_programs_own_text_and_broken_words_are_passed_over() {
        let outline = probe::outline(Grammar::Python, "a = 1\na = [[1], 2]");
        let text = "debug 0\n@cd 0 0:0=1 9 1:7=1 1:0=]] c9=1,1\nh1\n@cd 1 1:0=[[1,]2,_] !\n";
        let trace = Trace::parse(text, &outline);
        assert_eq!((trace.events.len(), trace.is_cut), (4, true));
        assert_eq!(trace.value(0, 1), &Value::Other);
        assert_eq!(trace.value(0, 3), &Value::Number(1));
        assert_eq!(trace.value(0, 4).numbers(), [1, 2]);
    }
}
