//! What the answers alone have shown: a known mistake, or clues.

use crate::diagnose::{Clue, Diagnosis};
use crate::mistake::{Mistake, Theory};
use crate::render::blocks::{Block, Fact, Grid, Section};
use crate::render::sentences;
use crate::render::telling::{Hint, Telling};
use crate::report::{Counterexample, Report};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

/// In a brief report.
const MOST_CLUES: usize = 2;

pub fn remedy(words: &Words, mistake: &Mistake) -> Block {
    Block::Facts(vec![
        Fact { label: say!(words, "usual-cause"), value: sentences::cause(words, mistake) },
        Fact { label: say!(words, "fix"), value: sentences::fix(words, mistake) },
    ])
}

pub fn sections(words: &Words, report: &Report, telling: Telling) -> Vec<(Hint, Section)> {
    let Some((diagnosis, counterexample)) =
        report.diagnosis.as_ref().zip(report.counterexample.as_ref())
    else {
        return Vec::new();
    };
    // All this is a guess from the outside, and gives way to what was seen within.
    let is_seen = report
        .findings
        .found
        .iter()
        .any(|it| !matches!(it.trouble, crate::follow::Trouble::Unfollowed));
    let mut sections = Vec::new();
    match &diagnosis.theories[..] {
        [] if telling.is_verbose || report.findings.found.is_empty() => {
            sections.extend(
                clues(words, diagnosis, counterexample, telling).map(|it| (Hint::Turn, it)),
            );
        }
        [] => {}
        theories => sections.push((
            if is_seen { Hint::Cure } else { Hint::Turn },
            named(words, theories, diagnosis.boards, telling),
        )),
    }
    let advice =
        diagnosis.certain().into_iter().filter_map(Mistake::named).map(|it| remedy(words, it));
    let advice: Vec<Block> = advice.collect();
    match sections.last_mut() {
        _ if advice.is_empty() => {}
        Some((Hint::Cure, section)) => section.blocks.extend(advice),
        _ => sections.push((Hint::Cure, Section::new(say!(words, "advice"), advice))),
    }
    sections
}

fn named(words: &Words, theories: &[Theory], boards: usize, telling: Telling) -> Section {
    let boards = say!(words, "count-boards", n = boards);
    let [theory] = theories else {
        let options = theories
            .iter()
            .map(|it| Safe::new(format_args!("{}.", sentences::behaviours(words, it))));
        let options =
            options.take(if telling.is_brief() { MOST_CLUES } else { usize::MAX }).collect();
        let lead = Block::Paragraph(say!(words, "indistinguishable", boards = boards));
        return Section::new(say!(words, "possible-mistakes"), vec![lead, Block::Bullets(options)]);
    };
    let behaviour = sentences::behaviours(words, theory);
    let lead = match theory.changes_answers() && !telling.is_brief() {
        true => say!(words, "agrees", boards = boards, behaviour = behaviour),
        false => say!(words, "behaves", behaviour = behaviour),
    };
    Section::new(
        say!(words, "mistake", names = sentences::names(words, theory)),
        vec![Block::Paragraph(lead)],
    )
}

fn clues(
    words: &Words,
    diagnosis: &Diagnosis,
    counterexample: &Counterexample,
    telling: Telling,
) -> Option<Section> {
    let most = if telling.is_brief() { MOST_CLUES } else { usize::MAX };
    let bullets: Vec<Safe> =
        diagnosis.clues.iter().take(most).map(|it| sentences::clue(words, it)).collect();
    let mut blocks =
        Vec::from_iter(diagnosis.is_cut_short.then(|| Block::Paragraph(say!(words, "cut-short"))));
    blocks.extend((!bullets.is_empty()).then_some(Block::Bullets(bullets)));
    if let Some(Clue::Passes(neighbour)) = diagnosis.clues.last().filter(|_| !telling.is_brief()) {
        let (failing, passing) = (&counterexample.run.board, &neighbour.board);
        blocks.push(Block::Grids(vec![
            Grid::of(say!(words, "grid-fails", range = failing.range()), failing, passing),
            Grid::of(say!(words, "grid-passes", range = passing.range()), passing, failing),
        ]));
    }
    (!blocks.is_empty()).then(|| Section::new(say!(words, "clues"), blocks))
}
