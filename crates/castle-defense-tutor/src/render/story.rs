//! A report put into words, once, for the terminal and the page to lay out.

use super::blocks::{Block, Fact, Grid, Section, Tone};
use super::scene::Comparison;
use super::{findings, fix, sentences};
use crate::diagnose::{Clue, Diagnosis};
use crate::mistake::{Mistake, Theory};
use crate::observation::Verdict;
use crate::replay::Replay;
use crate::report::{Counterexample, Report, Warning};
use crate::run::Limits;
use crate::safe::Safe;
use crate::say;
use crate::shrink::size;
use crate::words::{Words, megabytes};

pub struct Story<'a> {
    pub name: Safe,
    pub verdict: Safe,
    pub tone: Tone,
    pub conditions: Safe,
    pub opening: Vec<Block>,
    pub sections: Vec<Section>,
    /// The result of the search for a fix, if one was asked for.
    pub fix: Option<Section>,
    pub comparison: Option<Comparison<'a>>,
    /// What to do next. It is empty if the program is right.
    pub next_steps: Vec<Safe>,
}

/// How the reader can ask for a fix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FixOffer {
    /// The report names it.
    Flag,
    /// It stands beside the report.
    Button,
}

pub fn tone(report: &Report) -> Tone {
    match report.verdict {
        _ if report.is_submittable() => Tone::Good,
        Verdict::Accepted => Tone::Wary,
        _ => Tone::Bad,
    }
}

impl<'a> Story<'a> {
    pub fn of(words: &Words, report: &'a Report, offer: FixOffer) -> Self {
        let (tone, limits, counterexample) =
            (tone(report), report.about.limits, report.counterexample.as_ref());
        let runtime = report
            .about
            .language
            .map_or_else(|| say!(words, "given-command"), |it| Safe::new(it.title));
        let mut sections = Vec::from_iter(counterexample.map(|it| failure(words, it, limits)));
        let found = findings::sections(words, report);
        let diagnosis = diagnosis(words, report, !found.is_empty());
        sections.extend(diagnosis.into_iter().chain(found));
        let habits: Vec<Safe> =
            report.habits().map(|habit| sentences::habit(words, habit)).collect();
        if !habits.is_empty() {
            sections
                .push(Section::new(say!(words, "before-you-submit"), vec![Block::Bullets(habits)]));
        }
        let of_the_mistake = counterexample.and_then(|it| {
            Some(Comparison {
                board: &it.run.board,
                contrast: it.contrast.as_ref()?,
                is_own: false,
            })
        });
        Self {
            name: Safe::new(&report.about.file),
            verdict: match tone {
                Tone::Wary => say!(words, "logic-only"),
                _ => sentences::verdict(words, report.verdict),
            },
            tone,
            conditions: say!(
                words,
                "conditions",
                runtime = runtime,
                time = words.duration(limits.time),
                memory = megabytes(limits.memory),
                seed = report.about.seed
            ),
            opening: opening(words, report),
            sections,
            fix: fix::section(words, report),
            comparison: findings::comparison(report).or(of_the_mistake),
            next_steps: next_steps(words, report, offer),
        }
    }
}

/// The warnings that explain a failure, as a habit does not.
fn causes(words: &Words, report: &Report) -> Vec<Safe> {
    let causes = report.warnings.iter().filter(|warning| !matches!(warning, Warning::Habit(_)));
    causes.map(|warning| sentences::warning(words, warning)).collect()
}

fn opening(words: &Words, report: &Report) -> Vec<Block> {
    let mut said =
        Vec::from_iter((!report.about.is_confined).then(|| say!(words, "ran-unconfined")));
    if let Some(errors) = &report.compile_errors {
        let errors = Block::Verbatim(Safe::lines(errors));
        return said.into_iter().map(Block::Paragraph).chain([errors]).collect();
    }
    said.extend(report.passes_previous.then(|| say!(words, "previous-passes")));
    said.push(match report.counterexample {
        Some(_) => say!(words, "failed-at", number = report.boards_run),
        None => say!(
            words,
            "passed",
            boards = say!(words, "count-boards", n = report.boards_run),
            time = words.duration(report.worst_time),
            memory = sentences::memory(words, report.worst_memory)
        ),
    });
    said.extend(causes(words, report));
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
    said.into_iter().map(Block::Paragraph).chain(boards).collect()
}

fn next_steps(words: &Words, report: &Report, offer: FixOffer) -> Vec<Safe> {
    let named = report.diagnosis.iter().flat_map(Diagnosis::certain).filter_map(Mistake::named);
    let mut steps = Vec::from_iter(findings::next_step(words, report));
    // The catalogue's advice is for the usual code, and a marked line is this program's own.
    if steps.is_empty() {
        steps.extend(named.map(|mistake| sentences::fix(words, mistake)));
    }
    if report.was_held_back() {
        return match report.verdict {
            Verdict::CompileError => causes(words, report),
            _ => vec![say!(words, "next-held-back")],
        };
    } else if steps.is_empty() && !matches!(report.warnings.last(), Some(Warning::TooLargeToFollow))
    {
        steps = causes(words, report);
    }
    match report.verdict {
        Verdict::Accepted => return Vec::new(),
        _ if !steps.is_empty() => {}
        Verdict::CompileError => steps.push(say!(words, "next-compile")),
        Verdict::WrongAnswer => steps.push(say!(words, "next-counterexample")),
        _ => steps.push(say!(words, "next-failure")),
    }
    // A runtime that is refused a module or a library often says only that there is none.
    let cannot_start = report.verdict == Verdict::RuntimeError && report.boards_run == 1;
    let is_confined_command = report.about.is_confined && report.about.source.is_none();
    steps.extend(
        (cannot_start && is_confined_command).then(|| say!(words, "next-command-confined")),
    );
    steps.extend(
        fix::next_step(words, report).filter(|_| offer == FixOffer::Flag || report.fix.is_some()),
    );
    steps
}

pub fn right_answer(words: &Words, best: &Replay) -> Fact {
    let archers = words.archers(best.placement.columns());
    let value = say!(words, "archers-and-kills", kills = best.kills(), archers = archers);
    Fact { label: say!(words, "right-answer"), value }
}

fn failure(words: &Words, counterexample: &Counterexample, limits: Limits) -> Section {
    let Counterexample { run, first, replay, .. } = counterexample;
    let mut facts = vec![right_answer(words, replay)];
    let is_wrong = run.verdict == Verdict::WrongAnswer;
    if is_wrong || !run.actual.is_empty() && run.verdict != Verdict::OutputLimit {
        let value = match run.number {
            Some(number) if is_wrong && !run.has_trailing_output => Safe::new(number),
            _ if run.actual.is_empty() => say!(words, "nothing-printed"),
            _ => Safe::new(run.actual.lines().last().unwrap_or_default()),
        };
        facts.push(Fact { label: say!(words, "your-answer"), value });
    }
    let shows_output = facts.len() > 1
        && run.actual.contains('\n')
        && (run.number.is_none() || run.has_trailing_output);
    let mut blocks = vec![Block::input(&run.board), Block::Facts(facts)];
    if shows_output {
        blocks.extend([
            Block::Paragraph(say!(words, "whole-output")),
            Block::Verbatim(Safe::lines(&run.actual)),
        ]);
    }
    let ending = match (run.verdict, &run.crash) {
        _ if run.quota.is_some() => None,
        (Verdict::TimeLimit, _) => {
            Some(say!(words, "over-time", limit = words.duration(limits.time)))
        }
        (Verdict::MemoryLimit, _) => {
            Some(say!(words, "over-memory", limit = megabytes(limits.memory)))
        }
        (Verdict::OutputLimit, _) => {
            Some(say!(words, "over-output", limit = megabytes(Limits::OUTPUT)))
        }
        (_, Some(crash)) => {
            (crash.signal.as_ref().map(|it| say!(words, "killed-by", signal = Safe::new(it)))).or(
                crash.status.map(|status| say!(words, "exited-with", status = Safe::new(status))),
            )
        }
        _ => None,
    };
    blocks.extend(ending.map(Block::Paragraph));
    let traceback = run.crash.iter().filter(|crash| !crash.traceback.is_empty());
    blocks.extend(traceback.map(|crash| Block::Verbatim(Safe::lines(&crash.traceback))));

    // A board of fewer cells may have more enemies, and has then not simply shrunk.
    let (before, after) = (size(first), size(&run.board));
    let aside = if counterexample.is_smallest {
        say!(words, "smallest-possible")
    } else if after.cells < before.cells && after.enemies <= before.enemies {
        let enemies = say!(words, "count-enemies", n = before.enemies);
        say!(
            words,
            "shrunk-from",
            rows = first.rows(),
            columns = first.columns(),
            enemies = enemies
        )
    } else {
        Safe::default()
    };
    Section { title: say!(words, "counterexample"), aside, blocks }
}

pub fn remedy(words: &Words, mistake: &Mistake) -> Block {
    Block::Facts(vec![
        Fact { label: say!(words, "usual-cause"), value: sentences::cause(words, mistake) },
        Fact { label: say!(words, "fix"), value: sentences::fix(words, mistake) },
    ])
}

/// Clues are guesses from the outside, so they are left out if the fault `is_located`.
fn diagnosis(words: &Words, report: &Report, is_located: bool) -> Option<Section> {
    let (diagnosis, counterexample) =
        report.diagnosis.as_ref().zip(report.counterexample.as_ref())?;
    let boards = say!(words, "count-boards", n = diagnosis.boards);
    let ids = |theory: &Theory| Safe::new(theory.ids().join(" + "));
    let (title, lead) = match &diagnosis.theories[..] {
        [] if diagnosis.is_cut_short => (say!(words, "clues"), Some(say!(words, "cut-short"))),
        [] if is_located || diagnosis.boards == 0 && diagnosis.clues.is_empty() => return None,
        [] if diagnosis.clues.is_empty() => (say!(words, "clues"), Some(say!(words, "no-clue"))),
        [] => (say!(words, "clues"), (diagnosis.boards > 0).then(|| say!(words, "no-name"))),
        [theory] => {
            let behaviour = sentences::behaviours(words, theory);
            let lead = match theory.changes_answers() {
                true => say!(words, "agrees", boards = boards, behaviour = behaviour),
                false => say!(words, "behaves", behaviour = behaviour),
            };
            (say!(words, "mistake", ids = ids(theory)), Some(lead))
        }
        _ => (
            say!(words, "possible-mistakes"),
            Some(say!(words, "indistinguishable", boards = boards)),
        ),
    };
    let option = |theory| {
        Safe::new(format_args!("{}: {}.", ids(theory), sentences::behaviours(words, theory)))
    };
    let options = diagnosis.theories.iter().filter(|_| diagnosis.theories.len() > 1).map(option);
    let bullets: Vec<Safe> =
        options.chain(diagnosis.clues.iter().map(|it| sentences::clue(words, it))).collect();

    let mut blocks = Vec::from_iter(lead.map(Block::Paragraph));
    blocks.extend((!bullets.is_empty()).then_some(Block::Bullets(bullets)));
    if let Some(Clue::Passes(neighbour)) = diagnosis.clues.last() {
        let (failing, passing) = (&counterexample.run.board, &neighbour.board);
        blocks.push(Block::Grids(vec![
            Grid::of(say!(words, "grid-fails", range = failing.range()), failing, passing),
            Grid::of(say!(words, "grid-passes", range = passing.range()), passing, failing),
        ]));
    }
    let named = diagnosis.certain().into_iter().filter_map(Mistake::named);
    blocks.extend(
        named.filter(|_| findings::next_step(words, report).is_none()).map(|it| remedy(words, it)),
    );
    Some(Section::new(title, blocks))
}
