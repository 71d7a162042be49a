//! The catalogue of mistakes.

use super::blocks::{Block, Fact, Section};
use super::scene::Comparison;
use super::terminal::Terminal;
use super::text::{BOLD, DIM, pad, paint, paragraph};
use super::{sentences, story, visits};
use crate::mistake::{CATALOGUE, Example, Slip, slips};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn list(Terminal { words, columns }: Terminal) -> Vec<String> {
    let widest = CATALOGUE.iter().map(|mistake| mistake.id.len()).max().unwrap_or(0);
    let entry = |slip: Slip| {
        paragraph(
            &pad(&paint(BOLD, slip.mistake.id), widest + 2),
            &sentences::behaviour(words, slip),
            columns,
        )
    };
    let entries = slips().filter(|slip| slip.index == 0).flat_map(entry);
    entries.chain([String::new(), paint(DIM, say!(words, "catalogue-hint"))]).collect()
}

/// All that is said of the mistake whose first form is `example`.
pub fn sections(words: &Words, example: &Example) -> Vec<Section> {
    let mistake = example.slip.mistake;
    let behaviour = say!(words, "behaves", behaviour = sentences::behaviour(words, example.slip));
    let blocks = vec![Block::Paragraph(behaviour), story::remedy(words, mistake)];
    let mut sections = vec![Section::new(Safe::new(mistake.id), blocks)];
    let others: Vec<Safe> =
        mistake.slips().skip(1).map(|slip| sentences::behaviour(words, slip)).collect();
    if !others.is_empty() {
        sections.push(Section::new(say!(words, "other-forms"), vec![Block::Bullets(others)]));
    }
    sections.extend((mistake.id == "search-revisits").then(|| visits::section(words)));
    let (title, value) = match example.contrast {
        Some(_) => (say!(words, "smallest-board"), Safe::new(example.mistaken_answer)),
        None => (say!(words, "counterexample"), say!(words, "slow-not-wrong")),
    };
    let mistaken = Fact { label: say!(words, "mistaken-answer"), value };
    let facts = Block::Facts(vec![story::right_answer(words, &example.replay), mistaken]);
    sections.push(Section::new(title, vec![Block::input(&example.replay.board), facts]));
    sections
}

pub fn comparison(example: &Example) -> Option<Comparison<'_>> {
    Some(Comparison {
        board: &example.replay.board,
        contrast: example.contrast.as_ref()?,
        is_own: false,
    })
}

pub fn entry(terminal: Terminal, example: &Example) -> Vec<String> {
    let sections = sections(terminal.words, example);
    let games =
        terminal.games(comparison(example), example.contrast.as_ref().map(|_| &example.replay));
    sections.iter().flat_map(|section| terminal.section(section)).skip(1).chain(games).collect()
}
