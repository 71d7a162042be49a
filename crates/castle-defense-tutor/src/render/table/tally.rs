//! What a group of solutions has in common.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::summary::{Counted, Summary};
use crate::render::blocks::{Block, Fact, Section, Tone};
use crate::render::sentences;
use crate::render::terminal::Terminal;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

/// The commonest first. A row that has an id twice counts once. `describe` gets an id and its
/// distinct sentences.
fn count(
    words: &Words,
    rows: impl Iterator<Item = Vec<Counted>>,
    describe: impl Fn(&str, Vec<Safe>) -> Safe,
) -> Vec<Fact> {
    let mut counts = BTreeMap::<String, Vec<Safe>>::new();
    for (id, sentence) in
        rows.flat_map(|row| BTreeMap::from_iter(row.into_iter().map(|it| (it.id, it.sentence))))
    {
        counts.entry(id).or_default().push(sentence);
    }
    let mut entries = Vec::from_iter(counts);
    entries.sort_by_key(|(_, sentences)| Reverse(sentences.len()));
    let fact = |(id, sentences): (String, Vec<Safe>)| Fact {
        label: say!(words, "tally-files", count = sentences.len()),
        value: describe(&id, BTreeSet::from_iter(sentences).into_iter().collect()),
    };
    entries.into_iter().map(fact).collect()
}

/// The verdicts, the mistakes and the habits, each with its number of rows.
pub fn tally(words: &Words, rows: &[&Summary]) -> Vec<Section> {
    let results = rows
        .iter()
        .map(|it| vec![Counted { id: it.result.to_string(), sentence: it.result.clone() }]);
    let joined = |_: &str, forms| Safe::join(forms, " / ");
    let mut mistakes = count(words, rows.iter().map(|it| it.causes.clone()), joined);
    let unnamed = rows.iter().filter(|it| it.has_counterexample && it.causes.is_empty()).count();
    mistakes.extend((unnamed > 0).then(|| Fact {
        label: say!(words, "tally-files", count = unnamed),
        value: say!(words, "tally-unnamed"),
    }));
    // A sentence that names one file's class or header is not true of the others.
    let habits =
        count(
            words,
            rows.iter().map(|it| it.habits.clone()),
            |id, sentences| match &sentences[..] {
                [shared] => shared.clone(),
                _ => sentences::name(words, id),
            },
        );
    let ready = rows.iter().filter(|it| it.tone == Tone::Good).count();
    let facts = [
        (
            say!(words, "tally-ready", accepted = ready, total = rows.len()),
            count(words, results, joined),
        ),
        (say!(words, "tally-mistakes"), mistakes),
        (say!(words, "tally-habits"), habits),
    ];
    let facts = facts.into_iter().filter(|(_, facts)| !facts.is_empty());
    facts
        .map(|(title, facts)| Section::new(title, vec![Block::Facts(facts)]))
        .chain(same_code(words, rows))
        .collect()
}

fn same_code(words: &Words, rows: &[&Summary]) -> Option<Section> {
    let group = |row: &&Summary| {
        BTreeSet::from_iter(row.same_as(rows).into_iter().chain([&*row.student]).map(Safe::new))
    };
    let groups: BTreeSet<_> = rows.iter().map(group).filter(|it| it.len() > 1).collect();
    let groups: Vec<Safe> = groups.into_iter().map(|it| Safe::join(it, ", ")).collect();
    (!groups.is_empty())
        .then(|| Section::new(say!(words, "tally-same-code"), vec![Block::Bullets(groups)]))
}

pub fn tally_lines(terminal: Terminal, rows: &[&Summary]) -> Vec<String> {
    tally(terminal.words, rows).iter().flat_map(|section| terminal.section(section)).collect()
}
