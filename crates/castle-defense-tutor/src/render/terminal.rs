//! One solution's report, for the terminal.

use super::blocks::{Block, Grid, GridCell, Section};
use super::frames;
use super::scene::Comparison;
use super::story::{FixOffer, Story};
use super::text::{BAD, BOLD, DIM, pad, paint, paragraph, side_by_side, widest, width};
use crate::observation::Verdict;
use crate::replay::Replay;
use crate::report::Report;
use crate::say;
use crate::words::Words;

#[derive(Clone, Copy)]
pub struct Terminal<'a> {
    pub words: &'a Words,
    /// `None` if the text goes to a file or a pipe, and so is not wrapped.
    pub columns: Option<usize>,
}

impl Terminal<'_> {
    pub fn report(self, report: &Report) -> Vec<String> {
        let story = Story::of(self.words, report, FixOffer::Flag);
        let verdict =
            format!("{}: {}", paint(BOLD, &story.name), paint(story.tone.style(), &story.verdict));
        let mut lines = vec![verdict.clone(), paint(DIM, format!("  {}", story.conditions))];
        lines.extend(story.opening.iter().flat_map(|block| self.block(block)));
        lines.extend(story.sections.iter().flat_map(|section| self.section(section)));
        let in_full =
            report.counterexample.as_ref().filter(|_| report.verdict == Verdict::WrongAnswer);
        lines.extend(self.games(story.comparison, in_full.map(|it| &it.replay)));
        lines.extend(story.fix.iter().flat_map(|section| self.section(section)));

        // The top of a long report has scrolled away, so the last screen repeats the verdict.
        if !story.next_steps.is_empty() {
            lines.extend([String::new(), verdict]);
            let previous = report.passes_previous.then(|| say!(self.words, "previous-passes"));
            lines.extend(previous.iter().flat_map(|it| paragraph("  ", it, self.columns)));
            let mut lead = format!("  {}: ", say!(self.words, "next-step"));
            for step in &story.next_steps {
                lines.extend(paragraph(&lead, step, self.columns));
                lead = pad("", width(&lead));
            }
        }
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
        let heading = [String::new(), paint(BOLD, &section.title) + &aside.unwrap_or_default()];
        heading
            .into_iter()
            .chain(section.blocks.iter().flat_map(|block| self.block(block)))
            .collect()
    }

    fn block(self, block: &Block) -> Vec<String> {
        match block {
            Block::Paragraph(text) => paragraph("  ", text, self.columns),
            Block::Bullets(items) => {
                items.iter().flat_map(|item| paragraph("  - ", item, self.columns)).collect()
            }
            Block::Facts(facts) => {
                let labels: Vec<String> =
                    facts.iter().map(|fact| format!("  {}: ", fact.label)).collect();
                let leads = labels.iter().map(|label| pad(label, widest(&labels)));
                leads
                    .zip(facts)
                    .flat_map(|(lead, fact)| paragraph(&lead, &fact.value, self.columns))
                    .collect()
            }
            // Not indented, so that it can be pasted.
            Block::Verbatim(lines) | Block::Input(lines) => {
                lines.iter().cloned().map(String::from).collect()
            }
            Block::Code(excerpt) => excerpt.styled(),
            Block::Grids(grids) => {
                grids.iter().fold(Vec::new(), |left, it| side_by_side(&left, 4, &grid(it)))
            }
        }
    }
}

/// A cell to look at is in brackets, so that it shows without colour too.
fn grid(Grid { title, rows }: &Grid) -> Vec<String> {
    let columns = rows.iter().flatten().map(|cell| width(&cell.text)).max().unwrap_or(1);
    let cell = |GridCell { text, differs }: &GridCell| match differs {
        true => paint(BAD, format!("[{text:>columns$}]")),
        false => format!(" {text:>columns$} "),
    };
    let rows = rows.iter().map(|row| row.iter().map(cell).collect());
    [paint(DIM, format!(" {title}"))].into_iter().chain(rows).collect()
}
