//! What a probed program wrote to standard error.

use std::ops::Range;

use castle_defense_syntax::model::{StatementId, VariableId};
use index_vec::{IndexVec, index_vec};

use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The statement is about to run.
    Start,
    /// The loop's body is about to run.
    Round,
    /// The statement's test has come out so.
    Test(bool),
    /// The statement has changed this variable.
    Change(VariableId),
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
    pub events: Vec<(StatementId, Event)>,
    /// Each variable's values, with the time of each.
    values: IndexVec<VariableId, Vec<(usize, Value)>>,
    /// Whether the program went on after the last event.
    pub is_cut: bool,
    pub is_out_of_steps: bool,
    /// Whether it ran out of steps, or its harness caught a crash.
    pub has_failed: bool,
    /// As far as the program got.
    pub counts: IndexVec<StatementId, Count>,
}

impl Trace {
    /// Whatever else the program wrote is passed over.
    pub fn parse(text: &str, statements: usize, variables: usize) -> Self {
        let mut trace = Self {
            values: index_vec![Vec::new(); variables],
            counts: index_vec![Count::default(); statements],
            ..Self::default()
        };
        let mut rounds = index_vec![0; statements];
        let lines = text.lines().filter_map(|line| line.strip_prefix("@cd "));
        for word in lines.flat_map(str::split_ascii_whitespace) {
            trace.add(word, &mut rounds);
        }
        trace
    }

    fn add(&mut self, word: &str, rounds: &mut IndexVec<StatementId, u64>) -> Option<()> {
        let below = |text: &str, count| text.parse().ok().filter(|&at: &usize| at < count);
        let statement = |text: &str| below(text, self.counts.len()).map(StatementId::new);
        match word.split_at_checked(1)? {
            ("!", "") => self.is_cut = true,
            ("e", "") => self.has_failed = true,
            ("x", "") => (self.is_out_of_steps, self.has_failed) = (true, true),
            ("c", rest) => {
                let (at, figures) = rest.split_once('=')?;
                let (at, (runs, longest)) = (statement(at)?, figures.split_once(',')?);
                self.counts[at] =
                    Count { runs: runs.parse().ok()?, longest: longest.parse().ok()? };
            }
            ("h", rest) => {
                let at = statement(rest)?;
                rounds[at] += 1;
                self.counts[at].longest = self.counts[at].longest.max(rounds[at]);
                self.events.push((at, Event::Round));
            }
            (outcome @ ("t" | "f"), rest) => {
                self.events.push((statement(rest)?, Event::Test(outcome == "t")))
            }
            _ if let Some((at, change)) = word.split_once(':') => {
                let (variable, value) = change.split_once('=')?;
                let (at, variable) =
                    (statement(at)?, VariableId::new(below(variable, self.values.len())?));
                self.values[variable].push((self.events.len(), Value::parse(value)?));
                self.events.push((at, Event::Change(variable)));
            }
            _ => {
                let at = statement(word)?;
                rounds[at] = 0;
                self.counts[at].runs += 1;
                self.events.push((at, Event::Start));
            }
        }
        Some(())
    }

    /// What the variable holds just before `time`.
    pub fn value(&self, variable: VariableId, time: usize) -> &Value {
        self.changes(variable, 0..time).last().map_or(&Value::Other, |(_, value)| value)
    }

    pub fn changes(&self, variable: VariableId, during: Range<usize>) -> &[(usize, Value)] {
        let values = &self.values[variable];
        let place = |time| values.partition_point(|&(changed, _)| changed < time);
        &values[place(during.start)..place(during.end)]
    }

    pub fn statement_at(&self, time: usize) -> StatementId {
        self.events[time].0
    }

    /// When this happened to the statement.
    pub fn times(
        &self,
        statement: StatementId,
        event: Event,
        during: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> {
        during.filter(move |&time| self.events[time] == (statement, event))
    }
}

#[test]
fn the_programs_own_text_and_broken_words_are_passed_over() {
    let text = "debug 0\n@cd 0 0:0=1 9 1:7=1 1:0=]] c9=1,1 가\nh1\n@cd 1 1:0=[[1,]2,_] t1 !\n";
    let (trace, variable) = (Trace::parse(text, 2, 1), VariableId::new(0));
    assert_eq!((trace.events.len(), trace.is_cut, trace.has_failed), (5, true, false));
    assert_eq!(trace.value(variable, 1), &Value::Other);
    assert_eq!(trace.value(variable, 3), &Value::Number(1));
    assert_eq!(trace.value(variable, 4).numbers(), [1, 2]);
}
