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
    let hint = if is_seen { Hint::Cure } else { Hint::Turn };
    let told = match &diagnosis.theories[..] {
        [] if telling.is_verbose || report.findings.found.is_empty() => {
            clues(words, diagnosis, counterexample, telling).map(|it| (Hint::Turn, it))
        }
        [] => None,
        [theory] if theory.slips.len() > 1 && telling.hint == Hint::Cure && telling.is_brief() => {
            return vec![(Hint::Cure, one_by_one(words, report, theory))];
        }
        theories => Some((hint, named(words, theories, diagnosis.boards, telling))),
    };
    let mut sections = Vec::from_iter(told);
    let certain = diagnosis.certain();
    let advice = certain.iter().filter_map(|id| Mistake::named(id)).flat_map(|it| {
        let name = (certain.len() > 1)
            .then(|| say!(words, "mistake", names = sentences::name(words, it.id)));
        name.map(Block::Paragraph).into_iter().chain([remedy(words, it)])
    });
    let advice: Vec<Block> = advice.collect();
    match sections.last_mut() {
        _ if advice.is_empty() => {}
        Some((Hint::Cure, section)) => section.blocks.extend(advice),
        _ => sections.push((Hint::Cure, Section::new(say!(words, "advice"), advice))),
    }
    sections
}

/// Each mistake with its own advice. One that spoils a game's start comes first if that is the step shown.
fn one_by_one(words: &Words, report: &Report, theory: &Theory) -> Section {
    let is_of_start = |id: &str| ["board-not-restored", "counter-not-reset"].contains(&id);
    let shows_start = report.findings.played().is_some_and(|it| it.wrong.step() == "start");
    let mut slips = theory.slips.clone();
    slips.sort_by_key(|slip| is_of_start(slip.mistake.id) != shows_start);
    let mut blocks = vec![Block::Paragraph(say!(words, "behaves-in-several", count = slips.len()))];
    for (slip, number) in slips.into_iter().zip(1_usize..) {
        let behaviour = sentences::behaviour(words, slip);
        blocks.push(Block::Paragraph(say!(
            words,
            "one-of-several",
            number = number,
            behaviour = behaviour
        )));
        blocks.push(remedy(words, slip.mistake));
    }
    Section::new(say!(words, "advice"), blocks)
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
