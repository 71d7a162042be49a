//! What following the program's own game has shown, in words.

mod sentences;

use castle_defense::{Board, Cell};
use serde_json::{Value, json};

use super::blocks::{Block, Grid, Section};
use super::excerpt::Excerpt;
use super::scene::Comparison;
use crate::follow::{Cells, Finding, Played, What, Wrong};
use crate::observation::Verdict;
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub(super) fn sections(words: &Words, report: &Report) -> Vec<Section> {
    report.findings.found.iter().map(|finding| section(words, report, finding)).collect()
}

fn section(words: &Words, report: &Report, finding: &Finding) -> Section {
    let mut blocks = Vec::new();
    if let What::Step(played) = &finding.what
        && report.counterexample.as_ref().is_some_and(|it| it.run.board != played.board)
    {
        blocks.extend([
            Block::Paragraph(say!(words, "on-another-board")),
            Block::input(&played.board),
        ]);
    }
    blocks.push(Block::Paragraph(sentences::message(words, &finding.what)));
    match &finding.what {
        What::Step(played) => {
            blocks.extend(grids(words, played).map(Block::Grids));
            let agrees = report.findings.confirms_name.then(|| say!(words, "confirms-name"));
            blocks.extend(agrees.map(Block::Paragraph));
        }
        What::Crash(failure) | What::Undefined(failure) => {
            // The counterexample has shown a traceback already.
            let crash = report.counterexample.as_ref().and_then(|it| it.run.crash.as_ref());
            if !crash.map_or("", |crash| &crash.traceback).contains(&failure.said) {
                blocks.push(Block::Verbatim(Safe::lines(&failure.said)));
            }
            let is_lucky = report.verdict == Verdict::Accepted;
            blocks.extend(is_lucky.then(|| Block::Paragraph(say!(words, "passes-by-luck"))));
        }
        What::Luck { .. } => blocks.push(Block::Paragraph(say!(words, "passes-by-luck"))),
        What::Input | What::Slow(_) => {}
    }
    if !finding.lines.is_empty() {
        blocks.push(Block::Paragraph(sentences::code(words, &finding.what)));
    }
    let source = report.source.as_ref().map_or("", |source| &source.text);
    blocks.extend(excerpts(words, source, finding).into_iter().map(Block::Code));
    Section::new(sentences::title(words, &finding.what), blocks)
}

/// The enemies before the wrong step, as the rules leave them, and as the program did.
fn grids(words: &Words, played: &Played) -> Option<Vec<Grid>> {
    let (rows, enemies) = (played.board.rows(), Cells::of(&played.right.enemies));
    let survivors = enemies - Cells::of(&played.right.killed);
    let (before, right, theirs) = match played.wrong {
        Wrong::Start { seen } => (None, enemies, seen),
        Wrong::Volley { victims } => (Some(enemies), survivors, enemies - victims),
        Wrong::Move { seen, .. } => (Some(survivors), survivors.moved_down(1).above(rows), seen),
        _ => return None,
    };
    let board = |cells: Cells| {
        Board::from_fn(rows, played.board.columns(), 1, |cell: Cell| cells.has(cell)).ok()
    };
    let (before, right, theirs) = (before.and_then(board), board(right)?, board(theirs)?);
    let yours = say!(words, "grid-yours", variable = Safe::new(&played.variable));
    let mut grids = Vec::from_iter(before.map(|it| Grid::of(say!(words, "grid-before"), &it, &it)));
    grids.extend([
        Grid::of(say!(words, "grid-right"), &right, &right),
        Grid::of(yours, &theirs, &right),
    ]);
    (right != theirs).then_some(grids)
}

/// The finding's lines in the order of the file, less the indentation that they all have.
fn excerpts(words: &Words, source: &str, finding: &Finding) -> Vec<Excerpt> {
    let source: Vec<&str> = source.lines().collect();
    let text = |number: usize| source.get(number - 1).map_or("", |line| line.trim_end());
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shown = finding.lines.iter().cloned().flatten().map(text).filter(|line| !line.is_empty());
    let common = shown.map(indent).min().unwrap_or(0);
    let mut runs = finding.lines.clone();
    runs.sort_by_key(|run| *run.start());
    let excerpt = |run: std::ops::RangeInclusive<usize>| {
        let mut excerpt = Excerpt::new(*run.start());
        for number in run {
            let line = text(number).get(common..).unwrap_or_default();
            match finding.marked == Some(number) {
                true => excerpt.push_marked(
                    line,
                    indent(line)..line.len(),
                    sentences::label(words, &finding.what),
                ),
                false => excerpt.push(line),
            }
        }
        excerpt
    };
    runs.into_iter().map(excerpt).collect()
}

/// The program's real game beside the right one.
pub(super) fn comparison(report: &Report) -> Option<Comparison<'_>> {
    let played = report.findings.played()?;
    Some(Comparison { board: &played.board, contrast: played.contrast.as_ref()?, is_own: true })
}

/// Where to look, in one sentence.
pub(super) fn next_step(words: &Words, report: &Report) -> Option<Safe> {
    let (lines, _) = report.findings.locations().next()?;
    Some(match lines.start() == lines.end() {
        true => say!(words, "next-line", line = *lines.start()),
        false => say!(words, "next-lines", first = *lines.start(), last = *lines.end()),
    })
}

pub(super) fn add_messages(words: &Words, report: &Report, json: &mut Value) {
    for (at, (_, finding)) in report.findings.locations().enumerate() {
        json["locations"][at]["message"] = json!(sentences::message(words, &finding.what));
    }
    let undefined =
        report.findings.found.iter().filter(|it| it.what.kind() == "undefined-behaviour");
    if let Some(warnings) = json["warnings"].as_array_mut() {
        warnings.extend(undefined.map(|finding| {
            let (lines, message) =
                (finding.marked.as_slice(), sentences::message(words, &finding.what));
            json!({ "id": "undefined-behaviour", "lines": lines, "message": message })
        }));
    }
}
