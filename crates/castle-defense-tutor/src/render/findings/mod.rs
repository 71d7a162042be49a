//! What following and experiments have shown, in words.

mod code;
mod evidence;
mod sentences;
mod turn;

pub use sentences::{slowness, what_was_seen};

use super::blocks::{Block, Section};
use super::scene::Comparison;
use super::telling::{Hint, Medium, Squeeze, Telling};
use crate::follow::{Finding, Location, Trouble};
use crate::observation::Verdict;
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

/// All that is said of one location, for where it stands alone.
pub fn message(words: &Words, finding: &Finding, location: &Location) -> Safe {
    let (trouble, line) = (&finding.trouble, *location.lines.start());
    let label = evidence::has_values(location).then(|| {
        say!(words, "label-alone", line = line, label = evidence::label(words, location, trouble))
    });
    let said = [
        what_was_seen(words, trouble),
        label,
        evidence::sentence(words, location, trouble),
        evidence::mended(words, location),
    ];
    Safe::join(said.into_iter().flatten(), " ")
}

/// For each finding, what went wrong and then where. A brief report has room for the first.
pub(super) fn sections(
    words: &Words,
    report: &Report,
    telling: Telling,
    squeeze: Squeeze,
) -> Vec<(Hint, Section)> {
    let mut sections = Vec::new();
    for finding in
        report.findings.found.iter().take(if telling.is_brief() { 1 } else { usize::MAX })
    {
        let title = sentences::title(words, &finding.trouble);
        sections.push((
            Hint::Turn,
            Section::new(title, what(words, report, finding, telling, squeeze)),
        ));
        // A fix shows its own lines.
        if !report.fix.as_ref().is_some_and(|it| it.fix.is_ok() && telling.is_brief()) {
            sections.push((
                Hint::Line,
                Section::new(say!(words, "in-your-code"), place(words, report, finding, squeeze)),
            ));
        }
    }
    let so_far = sentences::right_so_far(words, &report.findings.right_so_far)
        .filter(|_| squeeze < Squeeze::Asides);
    match sections.first_mut() {
        Some((_, first)) => drop(first.blocks.splice(..0, so_far.map(Block::Paragraph))),
        None => sections.extend(so_far.map(|it| {
            (Hint::Turn, Section::new(say!(words, "so-far"), vec![Block::Paragraph(it)]))
        })),
    }
    sections.retain(|(_, section)| !section.blocks.is_empty());
    sections
}

fn what(
    words: &Words,
    report: &Report,
    Finding { trouble, .. }: &Finding,
    telling: Telling,
    squeeze: Squeeze,
) -> Vec<Block> {
    let mut blocks = Vec::from_iter(what_was_seen(words, trouble).map(Block::Paragraph));
    match trouble {
        Trouble::Step(played) => {
            // A page, and the whole report, draw both games anyway.
            let has_games =
                played.contrast.is_some() && (telling.medium == Medium::Page || telling.is_verbose);
            blocks.extend(
                turn::grids(words, played)
                    .filter(|_| !has_games && squeeze < Squeeze::Picture)
                    .map(Block::Grids),
            );
        }
        Trouble::Crash(failure) | Trouble::Undefined(failure) => {
            let crash = report.counterexample.as_ref().and_then(|it| it.run.crash.as_ref());
            let is_quoted =
                !telling.is_brief() && crash.is_some_and(|it| it.traceback.contains(&failure.said));
            blocks.extend(
                (!is_quoted && !failure.said.is_empty())
                    .then(|| Block::Verbatim(Safe::lines(&failure.said))),
            );
        }
        _ => {}
    }
    blocks.extend(
        (report.verdict == Verdict::Accepted)
            .then(|| Block::Paragraph(say!(words, "passes-by-luck"))),
    );
    blocks
}

fn place(words: &Words, report: &Report, finding: &Finding, squeeze: Squeeze) -> Vec<Block> {
    let file = finding.locations.first().and_then(|it| it.file.as_deref());
    let source = report.about.source.as_ref().map_or("", |source| source.text_of(file));
    let heading = file.map(|name| Block::Paragraph(say!(words, "in-file", file = Safe::new(name))));
    let said = finding.locations.first().map(|first| {
        let mended = evidence::mended(words, first).filter(|_| squeeze < Squeeze::Reasons);
        Safe::join(
            evidence::sentence(words, first, &finding.trouble).into_iter().chain(mended),
            " ",
        )
    });
    let excerpts = code::excerpts(words, source, finding, squeeze).into_iter().map(Block::Code);
    heading
        .into_iter()
        .chain(excerpts)
        .chain(said.filter(|it| !it.is_empty()).map(Block::Paragraph))
        .collect()
}

/// The program's real game beside the right one.
pub(super) fn comparison(report: &Report) -> Option<Comparison<'_>> {
    let played = report.findings.played()?;
    Some(Comparison { board: &played.board, contrast: played.contrast.as_ref()?, is_own: true })
}
