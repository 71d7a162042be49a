//! A report put into words, once, for the terminal and the page to lay out.

mod diagnosis;
mod failure;
mod next;

pub use diagnosis::remedy;
pub use failure::right_answer;

use super::blocks::{Block, Section, Tone};
use super::scene::Comparison;
use super::telling::{Hint, Squeeze, Telling};
use super::{findings, fix, sentences};
use crate::observation::Verdict;
use crate::report::{Report, Warning};
use crate::safe::Safe;
use crate::say;
use crate::words::{Words, megabytes};

/// The lines of a compiler's errors in a brief report. The later ones mostly follow from the first.
const MOST_ERROR_LINES: usize = 20;

pub struct Story<'a> {
    pub name: Safe,
    pub verdict: Safe,
    pub tone: Tone,
    pub conditions: Safe,
    pub opening: Vec<Block>,
    /// Each with its rung, the lowest first, and none above the one that was asked for.
    pub sections: Vec<(Hint, Section)>,
    /// The result of the search for a fix, if one was asked for.
    pub fix: Option<Section>,
    pub habits: Option<Section>,
    pub comparison: Option<Comparison<'a>>,
    /// What to do next, and how to get more help.
    pub next: Vec<Safe>,
}

pub fn tone(report: &Report) -> Tone {
    match report.verdict {
        _ if report.is_submittable() => Tone::Good,
        Verdict::Accepted => Tone::Wary,
        _ => Tone::Bad,
    }
}

impl<'a> Story<'a> {
    pub fn of(words: &Words, report: &'a Report, telling: Telling, squeeze: Squeeze) -> Self {
        let (tone, about) = (tone(report), &report.about);
        let runtime =
            about.language.map_or_else(|| say!(words, "given-command"), |it| Safe::new(it.title));
        let counterexample = report.counterexample.as_ref().filter(|_| !report.is_empty());
        let mut sections = Vec::from_iter(
            counterexample.map(|it| (Hint::Board, failure::section(words, report, it, telling))),
        );
        sections.extend(findings::sections(words, report, telling, squeeze));
        sections.extend(diagnosis::sections(words, report, telling));
        sections.sort_by_key(|&(hint, _)| hint);
        // A program that passes has nothing to find out for itself.
        sections.retain(|&(hint, _)| hint <= telling.hint || counterexample.is_none());
        let of_the_mistake =
            counterexample.filter(|_| report.findings.played().is_none()).and_then(|it| {
                Some(Comparison {
                    board: &it.run.board,
                    contrast: it.contrast.as_ref()?,
                    is_own: false,
                })
            });
        Self {
            name: Safe::new(&about.file),
            verdict: match tone {
                _ if report.is_empty() => say!(words, "nothing-to-judge"),
                Tone::Wary => say!(words, "logic-only"),
                _ => sentences::verdict(words, report.verdict),
            },
            tone,
            conditions: say!(
                words,
                "conditions",
                runtime = runtime,
                time = words.duration(about.limits.time),
                memory = megabytes(about.limits.memory),
                seed = about.seed
            ),
            opening: opening(words, report, telling),
            sections,
            fix: fix::section(words, report),
            habits: habits(words, report, telling),
            comparison: findings::comparison(report)
                .or(of_the_mistake)
                .filter(|_| telling.hint >= Hint::Turn),
            next: next::sentences(words, report, telling, squeeze),
        }
    }
}

fn habits(words: &Words, report: &Report, telling: Telling) -> Option<Section> {
    let sentence = if telling.is_brief() { sentences::short_habit } else { sentences::habit };
    let habits: Vec<Safe> = report.habits().map(|habit| sentence(words, habit)).collect();
    (!habits.is_empty())
        .then(|| Section::new(say!(words, "before-you-submit"), vec![Block::Bullets(habits)]))
}

fn opening(words: &Words, report: &Report, telling: Telling) -> Vec<Block> {
    let mut said =
        Vec::from_iter((!report.about.is_confined).then(|| say!(words, "ran-unconfined")));
    said.extend(report.passes_previous.then(|| say!(words, "previous-passes")));
    said.extend(
        (report.findings.has_moved_on && !report.passes_previous).then(|| say!(words, "moved-on")),
    );
    if report.verdict == Verdict::Accepted {
        said.extend(passed(words, report));
    } else if report.counterexample.is_some() && telling.is_verbose {
        said.push(say!(words, "failed-at", number = report.boards_run));
    }
    let causes = report.warnings.iter().filter(|warning| !matches!(warning, Warning::Habit(_)));
    said.extend(causes.map(|warning| sentences::warning(words, warning)));
    let has_time_of_c = report.about.language.is_none()
        && report.about.limits.time == crate::language::c::C.limits.time;
    said.extend(
        (report.verdict == Verdict::TimeLimit && has_time_of_c)
            .then(|| say!(words, "command-limit")),
    );

    let boards = report.warnings.iter().filter_map(|warning| match warning {
        Warning::WrongGame(stray) => Some(Block::input(&stray.board)),
        _ => None,
    });
    let errors = report.compile_errors.as_deref().filter(|_| !report.is_empty()).map(|errors| {
        let mut lines = Safe::lines(errors);
        lines.truncate(if telling.is_brief() { MOST_ERROR_LINES } else { usize::MAX });
        Block::Verbatim(lines)
    });
    said.into_iter().map(Block::Paragraph).chain(boards).chain(errors).collect()
}

fn passed(words: &Words, report: &Report) -> Vec<Safe> {
    let boards = say!(words, "count-boards", n = report.boards_run);
    let memory = sentences::memory(words, report.worst_memory);
    let mut said = vec![match report.worst_memory.bytes {
        0 => say!(words, "passed-unmeasured", boards = boards),
        _ => say!(words, "passed", boards = boards, memory = memory),
    }];
    said.extend(report.slowest.as_ref().map(|board| {
        say!(
            words,
            "slowest",
            time = words.duration(report.worst_time),
            percent = (100.0 * report.worst_time.div_duration_f64(report.about.limits.time)).ceil()
                as u64,
            rows = board.rows(),
            columns = board.columns(),
            range = board.range(),
            enemies = say!(words, "count-enemies", n = board.enemy_count())
        )
    }));
    said.extend(report.findings.waste.map(|it| findings::slowness(words, it)));
    said
}
