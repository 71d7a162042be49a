//! One solution's report, for the terminal.

use strum::VariantArray;

use super::blocks::{Block, Grid, GridCell, Section};
use super::frames;
use super::scene::Comparison;
use super::story::Story;
use super::telling::{Hint, Squeeze, Telling};
use super::text::{BAD, BOLD, CALM, DIM, cut, pad, paint, paragraph, side_by_side, widest};
use crate::observation::Verdict;
use crate::replay::Replay;
use crate::report::Report;
use crate::say;
use crate::words::Words;

/// The screen that a brief report fits, if its board has up to [`SCREEN_ROWS`] rows.
pub const SCREEN_LINES: usize = 32;
pub const SCREEN_COLUMNS: usize = 80;
const SCREEN_ROWS: usize = 6;

#[derive(Clone, Copy)]
pub struct Terminal<'a> {
    pub words: &'a Words,
    /// `None` if the text goes to a file or a pipe, and so is not wrapped.
    pub columns: Option<usize>,
}

impl Terminal<'_> {
    pub fn report(self, report: &Report, telling: Telling) -> Vec<String> {
        if telling.is_verbose {
            return self.whole(report, telling);
        }
        let screen = Self {
            columns: Some(self.columns.unwrap_or(SCREEN_COLUMNS).min(SCREEN_COLUMNS)),
            ..self
        };
        // A taller board is drawn twice, and a fix comes on top of all the rest.
        let rows = report.counterexample.as_ref().map_or(0, |it| it.run.board.rows());
        let room = if report.fix.is_some() {
            usize::MAX
        } else {
            SCREEN_LINES + 2 * rows.saturating_sub(SCREEN_ROWS)
        };
        let room = room.min(telling.pane.unwrap_or(usize::MAX));
        let mut lines = Vec::new();
        for &squeeze in Squeeze::VARIANTS {
            lines = screen.brief(&Story::of(self.words, report, telling, squeeze), squeeze);
            if lines.len() <= room {
                break;
            }
        }
        lines
    }

    fn verdict(self, story: &Story) -> Vec<String> {
        let verdict =
            format!("{}: {}", paint(BOLD, &story.name), paint(story.tone.style(), &story.verdict));
        paragraph("", &verdict, self.columns)
    }

    /// With no headings but those of the fix and the habits.
    fn brief(self, story: &Story, squeeze: Squeeze) -> Vec<String> {
        let titled = |section: &Section| {
            [vec![paint(BOLD, &section.title)], self.blocks("", &section.blocks)].concat()
        };
        let mut parts = vec![[self.verdict(story), self.blocks("", &story.opening)].concat()];
        parts.extend(story.sections.iter().map(|(_, section)| self.blocks("", &section.blocks)));
        parts.extend([&story.fix, &story.habits].into_iter().flatten().map(titled));
        parts.push(story.next.iter().flat_map(|it| paragraph("", it, self.columns)).collect());
        parts.retain(|part| !part.is_empty());
        if squeeze < Squeeze::BlankLines { parts.join(&String::new()) } else { parts.concat() }
    }

    fn whole(self, report: &Report, telling: Telling) -> Vec<String> {
        let story = Story::of(self.words, report, telling, Squeeze::Nothing);
        let mut lines = self.verdict(&story);
        lines.push(paint(DIM, format!("  {}", story.conditions)));
        lines.extend(self.blocks("  ", &story.opening));
        lines.extend(story.sections.iter().flat_map(|(_, section)| self.section(section)));
        let is_scored = report.verdict == Verdict::WrongAnswer
            && telling.hint >= Hint::Turn
            && !report.is_empty();
        lines.extend(self.games(
            story.comparison,
            report.counterexample.as_ref().filter(|_| is_scored).map(|it| &it.replay),
        ));
        lines.extend(
            [&story.fix, &story.habits].into_iter().flatten().flat_map(|it| self.section(it)),
        );
        lines.extend((!story.next.is_empty()).then(String::new));
        lines.extend(story.next.iter().flat_map(|it| paragraph("", it, self.columns)));
        lines
    }

    /// Where two games part, and then the right one in full.
    pub(super) fn games(
        self,
        comparison: Option<Comparison>,
        in_full: Option<&Replay>,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(comparison) = comparison {
            lines.push(String::new());
            lines.extend(frames::comparison(self.words, comparison));
        }
        if let Some(replay) = in_full {
            lines.extend([String::new(), paint(BOLD, say!(self.words, "right-game-in-full"))]);
            lines.extend(frames::all_frames(self.words, replay, true));
        }
        lines
    }

    pub(super) fn section(self, section: &Section) -> Vec<String> {
        let aside =
            (!section.aside.is_empty()).then(|| paint(DIM, format!(" ({})", section.aside)));
        let heading = vec![String::new(), paint(BOLD, &section.title) + &aside.unwrap_or_default()];
        [heading, self.blocks("  ", &section.blocks)].concat()
    }

    fn blocks(self, margin: &str, blocks: &[Block]) -> Vec<String> {
        let mut lines = Vec::new();
        for (at, block) in blocks.iter().enumerate() {
            let skips_lines =
                at > 0 && matches!((&blocks[at - 1], block), (Block::Code(_), Block::Code(_)));
            lines.extend(skips_lines.then(|| paint(DIM, "  ...")));
            lines.extend(self.block(margin, block));
        }
        lines
    }

    fn block(self, margin: &str, block: &Block) -> Vec<String> {
        let columns = self.columns.unwrap_or(usize::MAX);
        match block {
            Block::Paragraph(text) => paragraph(margin, text, self.columns),
            Block::Bullets(items) => items
                .iter()
                .flat_map(|item| paragraph(&format!("{margin}- "), item, self.columns))
                .collect(),
            Block::Facts(facts) => {
                let labels: Vec<String> =
                    facts.iter().map(|fact| format!("{margin}{}: ", fact.label)).collect();
                let leads = labels.iter().map(|label| pad(label, widest(&labels)));
                leads
                    .zip(facts)
                    .flat_map(|(lead, fact)| paragraph(&lead, &fact.value, self.columns))
                    .collect()
            }
            // Neither is indented, so that a board or a diff can be pasted.
            Block::Input(lines) | Block::Diff(lines) => {
                lines.iter().cloned().map(String::from).collect()
            }
            Block::Verbatim(lines) if margin.is_empty() => {
                lines.iter().map(|line| cut(line, columns)).collect()
            }
            Block::Verbatim(lines) => lines.iter().cloned().map(String::from).collect(),
            Block::Code(excerpt) => excerpt.within(columns).styled(),
            Block::Grids(grids) => {
                let beside = grids
                    .iter()
                    .map(grid)
                    .reduce(|left, right| side_by_side(&left, 4, &right))
                    .unwrap_or_default();
                if widest(&beside) <= columns {
                    beside
                } else {
                    grids.iter().flat_map(grid).collect()
                }
            }
        }
    }
}

/// A cell to look at is in brackets, so that it shows without colour too.
fn grid(grid @ Grid { title, rows, archers }: &Grid) -> Vec<String> {
    let cell = |GridCell { text, is_marked }: &GridCell| match is_marked {
        true => paint(BAD, format!("[{text}]")),
        false => format!(" {text} "),
    };
    let wall = (!archers.is_empty()).then(|| paint(CALM, format!(" {}", grid.wall("  "))));
    let rows =
        rows.iter().map(|row| row.iter().map(cell).collect::<String>().trim_end().to_owned());
    [paint(DIM, format!(" {title}"))].into_iter().chain(rows).chain(wall).collect()
}
