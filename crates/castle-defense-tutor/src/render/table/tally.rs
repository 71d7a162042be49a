//! What a group of solutions has in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::render::blocks::{Block, Fact, Section};
use crate::render::sentences;
use crate::render::terminal::Terminal;
use crate::report::{Outcome, Report, Warning};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

/// For each id, what was said of it in each file that has it.
#[derive(Default)]
struct Counts(BTreeMap<Safe, Vec<Safe>>);

impl Counts {
    /// One file's findings. An id that it has twice counts once.
    fn add(&mut self, found: impl IntoIterator<Item = (Safe, Safe)>) {
        for (id, sentence) in BTreeMap::from_iter(found) {
            self.0.entry(id).or_default().push(sentence);
        }
    }

    /// The commonest first. `describe` gets an id and its distinct sentences.
    fn facts(self, words: &Words, describe: impl Fn(Safe, &[Safe]) -> Safe) -> Vec<Fact> {
        let mut entries = Vec::from_iter(self.0);
        entries.sort_by_key(|(_, sentences)| Reverse(sentences.len()));
        let fact = |(id, mut sentences): (Safe, Vec<Safe>)| {
            let label = say!(words, "tally-files", count = sentences.len());
            sentences.sort();
            sentences.dedup();
            Fact { label, value: describe(id, &sentences) }
        };
        entries.into_iter().map(fact).collect()
    }
}

/// The mistakes that are certain, and the warnings that explain a failure.
fn causes(words: &Words, report: &Report) -> Vec<(Safe, Safe)> {
    let named = report.diagnosis.iter().flat_map(|diagnosis| {
        let slips = diagnosis.theories.iter().take(1).flat_map(|theory| &theory.slips);
        slips.filter(|slip| diagnosis.certain().contains(&slip.mistake.id))
    });
    let named = named.map(|&slip| (Safe::new(slip.mistake.id), sentences::behaviour(words, slip)));
    let warned = report.warnings.iter().filter_map(|warning| {
        let sentence = match warning {
            Warning::UnstableAnswers(_) => say!(words, "tally-unstable-answers"),
            Warning::InputLayout(_) => say!(words, "tally-input-layout"),
            Warning::TrailingOutput => say!(words, "tally-trailing-output"),
            Warning::ExitStatus => say!(words, "tally-exit-status"),
            _ => return None,
        };
        Some((Safe::new(warning.id()), sentence))
    });
    named.chain(warned).collect()
}

/// The verdicts, the mistakes and the habits, each with its number of files.
pub fn tally(words: &Words, outcomes: &[Outcome]) -> Vec<Section> {
    let [mut results, mut mistakes, mut habits] = std::array::from_fn(|_| Counts::default());
    let (mut ready, mut unnamed) = (0_usize, 0_usize);
    for outcome in outcomes {
        results.add([(super::result(words, outcome), Safe::default())]);
        let Some(report) = outcome.report() else { continue };
        let causes = causes(words, report);
        ready += usize::from(report.is_submittable());
        unnamed += usize::from(report.counterexample.is_some() && causes.is_empty());
        mistakes.add(causes);
        habits.add(report.habits().map(|habit| {
            let anywhere = habit.kind.clone().at(None);
            (Safe::new(habit.id()), sentences::habit(words, &anywhere))
        }));
    }

    let mut mistakes = mistakes.facts(words, |_, forms| Safe::join(forms.to_vec(), " / "));
    mistakes.extend((unnamed > 0).then(|| Fact {
        label: say!(words, "tally-files", count = unnamed),
        value: say!(words, "tally-unnamed"),
    }));
    // A sentence that names one file's class or header is not true of the others.
    let habits = habits.facts(words, |id, sentences| match sentences {
        [shared] => shared.clone(),
        _ => sentences::name(words, &id),
    });
    let title = say!(words, "tally-ready", accepted = ready, total = outcomes.len());
    [
        (title, results.facts(words, |result, _| result)),
        (say!(words, "tally-mistakes"), mistakes),
        (say!(words, "tally-habits"), habits),
    ]
    .into_iter()
    .filter(|(_, facts)| !facts.is_empty())
    .map(|(title, facts)| Section::new(title, vec![Block::Facts(facts)]))
    .collect()
}

pub fn tally_lines(terminal: Terminal, outcomes: &[Outcome]) -> Vec<String> {
    tally(terminal.words, outcomes).iter().flat_map(|section| terminal.section(section)).collect()
}
