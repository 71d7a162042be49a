//! The catalogue of mistakes, for the terminal.

use super::report;
use super::story::{self, Block, Section};
use super::text::{BOLD, DIM, pad, paint, paragraph};
use crate::messages as say;
use crate::mistake::{CATALOGUE, Contrast, Mistake};
use crate::replay::Replay;

pub fn list() -> Vec<String> {
    let columns = CATALOGUE.iter().map(|mistake| mistake.id.len()).max().unwrap_or(0) + 2;
    let entry = |mistake: &Mistake| {
        paragraph(&pad(&paint(BOLD, mistake.id), columns), mistake.forms[0].behaviour.get())
    };
    CATALOGUE
        .iter()
        .flat_map(entry)
        .chain([String::new(), paint(DIM, say::catalogue_hint())])
        .collect()
}

/// `replay` is the best game on the first form's board, and `answer` the mistaken answer there.
pub fn entry(
    mistake: &Mistake,
    replay: &Replay,
    answer: usize,
    contrast: Option<&Contrast>,
) -> Vec<String> {
    let behaviour = Block::Paragraph(say::behaves(mistake.forms[0].behaviour.get()));
    let mut sections =
        vec![Section::new(mistake.id.to_owned(), vec![behaviour, story::remedy(mistake)])];
    if let [_, others @ ..] = mistake.forms
        && !others.is_empty()
    {
        let others = others.iter().map(|form| form.behaviour.get().to_owned());
        sections.push(Section::new(say::other_forms(), vec![Block::Bullets(others.collect())]));
    }
    let answer = if contrast.is_some() { answer.to_string() } else { say::slow_not_wrong() };
    let facts = vec![
        story::right_answer(replay.kills(), replay.placement.columns()),
        (say::mistaken_answer(), answer),
    ];
    let board = replay.board.to_string().lines().map(str::to_owned).collect();
    let title = if contrast.is_some() { say::smallest_board() } else { say::counterexample() };
    sections.push(Section::new(title, vec![Block::Verbatim(board), Block::Facts(facts)]));
    sections
        .iter()
        .flat_map(report::section)
        .skip(1)
        .chain(report::games(replay, contrast, contrast.is_some()))
        .collect()
}
