//! A report put into words, once, for the terminal and the page to lay out. All of it is harmless.

use super::text::{harmless, harmless_lines};
use crate::judge::{Failure, Report, Verdict};
use crate::messages as say;
use crate::mistake::{Diagnosis, Mistake};
use crate::runner::Limits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Wary,
    Bad,
}

pub struct Section {
    pub title: String,
    /// Next to the title, in a lower voice.
    pub aside: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(String),
    Bullets(Vec<String>),
    /// Labels, each with its value.
    Facts(Vec<(String, String)>),
    /// Lines to be copied or read exactly.
    Verbatim(Vec<String>),
}

impl Section {
    pub fn new(title: String, blocks: Vec<Block>) -> Self {
        Self { title, aside: String::new(), blocks }
    }
}

pub struct Story {
    pub name: String,
    pub verdict: String,
    pub tone: Tone,
    pub conditions: String,
    pub opening: Vec<Block>,
    pub sections: Vec<Section>,
}

pub fn tone(report: &Report) -> Tone {
    match report.verdict {
        _ if report.is_submittable() => Tone::Good,
        Verdict::Accepted => Tone::Wary,
        _ => Tone::Bad,
    }
}

impl Story {
    pub fn of(report: &Report) -> Self {
        let (tone, limits) = (tone(report), report.limits);
        let runtime =
            report.runtime.map_or_else(say::given_command, |runtime| runtime.title().to_owned());
        let mut opening = vec![match (&report.compile_errors, &report.failure) {
            (Some(errors), _) => Block::Verbatim(harmless_lines(errors)),
            (_, Some(_)) => Block::Paragraph(say::failed_at(report.boards_run)),
            _ => Block::Paragraph(say::passed(
                say::boards(report.boards_run),
                say::duration(report.worst_time),
                say::memory(report.worst_memory),
            )),
        }];
        opening.extend(report.notes.iter().map(|note| Block::Paragraph(say::advice(note))));

        let mut sections = Vec::new();
        sections.extend(report.failure.as_ref().map(|failure| counterexample(failure, limits)));
        sections.extend(report.diagnosis.as_ref().and_then(diagnosis));
        if !report.habits.is_empty() {
            sections.push(Section::new(
                say::before_you_submit(),
                vec![Block::Bullets(report.habits.iter().map(say::habit).collect())],
            ));
        }
        Self {
            name: harmless(&report.name),
            verdict: if tone == Tone::Wary {
                say::logic_only()
            } else {
                say::verdict(report.verdict)
            },
            tone,
            conditions: say::conditions(
                runtime,
                say::duration(limits.time),
                say::megabytes(limits.memory),
                report.seed,
            ),
            opening,
            sections,
        }
    }
}

pub fn right_answer(kills: usize, archers: &[usize]) -> (String, String) {
    (say::right_answer(), format!("{kills} ({})", say::in_columns(say::column_list(archers))))
}

fn counterexample(Failure { first, smallest, replay, .. }: &Failure, limits: Limits) -> Section {
    let mut facts = vec![right_answer(smallest.expected, replay.placement.columns())];
    if smallest.verdict == Verdict::WrongAnswer
        || !smallest.actual.is_empty() && smallest.verdict != Verdict::OutputLimit
    {
        let actual = match smallest.number {
            Some(number)
                if smallest.verdict == Verdict::WrongAnswer && !smallest.has_trailing_output =>
            {
                number.to_string()
            }
            _ if smallest.actual.is_empty() => say::nothing_printed(),
            _ => harmless(&smallest.actual),
        };
        facts.push((say::your_answer(), actual));
    }
    let mut blocks =
        vec![Block::Verbatim(harmless_lines(&smallest.board.to_string())), Block::Facts(facts)];
    blocks.extend(
        match (smallest.verdict, &smallest.crash) {
            (Verdict::TimeLimit, _) => Some(say::over_time(say::duration(limits.time))),
            (Verdict::MemoryLimit, _) => Some(say::over_memory(say::megabytes(limits.memory))),
            (Verdict::OutputLimit, _) => Some(say::over_output(say::megabytes(Limits::OUTPUT))),
            (_, Some(crash)) => {
                crash.signal.as_ref().map(say::killed_by).or(crash.status.map(say::exited_with))
            }
            _ => None,
        }
        .map(Block::Paragraph),
    );
    let traceback = smallest.crash.iter().filter(|crash| !crash.traceback.is_empty());
    blocks.extend(traceback.map(|crash| Block::Verbatim(harmless_lines(&crash.traceback))));

    let was_larger =
        first.rows() * first.columns() > smallest.board.rows() * smallest.board.columns();
    let aside = was_larger.then(|| {
        say::shrunk_from(first.rows(), first.columns(), say::enemies(first.enemy_count()))
    });
    Section { title: say::counterexample(), aside: aside.unwrap_or_default(), blocks }
}

pub fn remedy(mistake: &Mistake) -> Block {
    Block::Facts(vec![
        (say::usual_cause(), mistake.cause.get().to_owned()),
        (say::fix(), mistake.fix.get().to_owned()),
    ])
}

fn diagnosis(diagnosis: &Diagnosis) -> Option<Section> {
    let boards = say::boards(diagnosis.boards);
    let clues = (!diagnosis.clues.is_empty())
        .then(|| Block::Bullets(diagnosis.clues.iter().map(say::clue).collect()));
    let (title, lead) = match &diagnosis.theories[..] {
        [] if diagnosis.boards == 0 && clues.is_none() => return None,
        [] => (say::clues(), vec![Block::Paragraph(say::no_name())]),
        [theory] if theory.changes_answers() => (
            say::mistake(theory.ids().join(" + ")),
            vec![Block::Paragraph(say::agrees(boards, say::behaviour(theory)))],
        ),
        [theory] => (
            say::mistake(theory.ids().join(" + ")),
            vec![Block::Paragraph(say::behaves(say::behaviour(theory)))],
        ),
        theories => {
            let options = theories
                .iter()
                .map(|theory| format!("{}: {}.", theory.ids().join(" + "), say::behaviour(theory)));
            (
                say::possible_mistakes(),
                vec![
                    Block::Paragraph(say::indistinguishable(boards)),
                    Block::Bullets(options.collect()),
                ],
            )
        }
    };
    let certain = diagnosis.certain();
    let named = diagnosis
        .theories
        .iter()
        .take(1)
        .flat_map(|theory| &theory.0)
        .filter(|entry| certain.contains(&entry.0.id));
    Some(Section::new(
        title,
        lead.into_iter().chain(clues).chain(named.map(|entry| remedy(entry.0))).collect(),
    ))
}
