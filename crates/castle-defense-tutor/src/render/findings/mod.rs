//! What following and experiments have shown, in words.

mod evidence;
mod sentences;

use castle_defense::{Board, Cell};
pub use sentences::what_was_seen;

use super::blocks::{Block, Grid, Section};
use super::excerpt::Excerpt;
use super::scene::Comparison;
use crate::follow::record::Cells;
use crate::follow::step::{Played, WrongStep};
use crate::follow::{Finding, Location, Trouble};
use crate::observation::Verdict;
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub(super) fn sections(words: &Words, report: &Report) -> Vec<Section> {
    report.findings.found.iter().map(|finding| section(words, report, finding)).collect()
}

/// All that is said of one location, for where it stands alone.
pub fn message(words: &Words, finding: &Finding, location: &Location) -> Safe {
    let sentences = [
        what_was_seen(words, &finding.trouble),
        evidence::sentence(words, location, &finding.trouble),
    ];
    Safe::join(sentences.into_iter().flatten(), " ")
}

fn section(words: &Words, report: &Report, finding: &Finding) -> Section {
    let (mut blocks, trouble) = (Vec::new(), &finding.trouble);
    if let Trouble::Step(played) = trouble
        && report.counterexample.as_ref().is_some_and(|it| it.run.board != played.board)
    {
        blocks.extend([
            Block::Paragraph(say!(words, "on-another-board")),
            Block::input(&played.board),
        ]);
    }
    blocks.extend(what_was_seen(words, trouble).map(Block::Paragraph));
    match trouble {
        Trouble::Step(played) => {
            blocks.extend(grids(words, played).map(Block::Grids));
            let agrees = report.findings.confirms_name.then(|| say!(words, "confirms-name"));
            blocks.extend(agrees.map(Block::Paragraph));
        }
        Trouble::Crash(failure) | Trouble::Undefined(failure) => {
            // The counterexample has shown a traceback already.
            let crash = report.counterexample.as_ref().and_then(|it| it.run.crash.as_ref());
            if !crash.map_or("", |crash| &crash.traceback).contains(&failure.said) {
                blocks.push(Block::Verbatim(Safe::lines(&failure.said)));
            }
            let is_lucky = report.verdict == Verdict::Accepted;
            blocks.extend(is_lucky.then(|| Block::Paragraph(say!(words, "passes-by-luck"))));
        }
        Trouble::Luck { .. } => blocks.push(Block::Paragraph(say!(words, "passes-by-luck"))),
        Trouble::Unfollowed | Trouble::Input | Trouble::Sample | Trouble::Slow(_) => {}
    }
    let source = report.about.source.as_ref().map_or("", |source| &source.text);
    blocks.extend(excerpts(words, source, finding).into_iter().map(Block::Code));
    let first = finding.locations.first();
    blocks
        .extend(first.and_then(|it| evidence::sentence(words, it, trouble)).map(Block::Paragraph));
    Section::new(sentences::title(words, trouble), blocks)
}

/// The enemies before the wrong step, as the rules leave them, and as the program did.
fn grids(words: &Words, played: &Played) -> Option<Vec<Grid>> {
    let (rows, enemies) = (played.board.rows(), Cells::of(&played.right.enemies));
    let survivors = enemies - Cells::of(&played.right.killed);
    let (before, right, theirs) = match played.wrong {
        WrongStep::Start { seen } => (None, enemies, seen),
        WrongStep::Volley { victims } => (Some(enemies), survivors, enemies - victims),
        WrongStep::Move { seen, .. } => {
            (Some(survivors), survivors.moved_down(1).above(rows), seen)
        }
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

/// The marked lines and their neighbours in the order of the file, less the indentation that they
/// all have. The mark of a gap stands under the line above it.
fn excerpts(words: &Words, source: &str, finding: &Finding) -> Vec<Excerpt> {
    let source: Vec<&str> = source.lines().map(str::trim_end).collect();
    let marks = || finding.locations.iter().filter(|it| it.is_mark());
    let is_near = |number: &usize| {
        marks().any(|it| {
            (it.lines.start() - 1..=*it.lines.end().max(&(it.lines.start() + 1))).contains(number)
        })
    };
    let shown: Vec<usize> = (1..=source.len()).filter(is_near).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let lines = shown.iter().map(|number| source[number - 1]).filter(|line| !line.is_empty());
    let common = lines.map(indent).min().unwrap_or(0);
    let excerpt = |run: &[usize]| {
        let mut excerpt = Excerpt::new(run[0]);
        for number in run {
            let line = source[number - 1].get(common..).unwrap_or_default();
            let is_labelled = |it: &&Location| {
                if it.is_gap() { it.lines.start() == number } else { it.lines.end() == number }
            };
            match marks().find(is_labelled) {
                Some(mark) => excerpt.push_marked(
                    line,
                    indent(line)..line.len(),
                    evidence::label(words, mark, &finding.trouble),
                ),
                None => excerpt.push(line),
            }
        }
        excerpt
    };
    shown.chunk_by(|a, b| a + 1 == *b).map(excerpt).collect()
}

/// The program's real game beside the right one.
pub(super) fn comparison(report: &Report) -> Option<Comparison<'_>> {
    let played = report.findings.played()?;
    Some(Comparison { board: &played.board, contrast: played.contrast.as_ref()?, is_own: true })
}

/// Where to look, in one sentence.
pub(super) fn next_step(words: &Words, report: &Report) -> Option<Safe> {
    let mark @ Location { lines, .. } =
        report.findings.first_mark().filter(|it| it.is_to_edit())?;
    Some(match mark.is_gap() {
        false => say!(words, "next-line", line = *lines.start()),
        true => say!(words, "next-gap", first = *lines.start(), last = *lines.end()),
    })
}
