//! All that a class's table, sheet and index say of one solution. It is plain text, so that it can
//! be kept, and a later check can add its rows to it.

use serde::{Deserialize, Serialize};

use crate::observation::Verdict;
use crate::render::blocks::Tone;
use crate::render::story::tone;
use crate::render::{findings, sentences};
use crate::report::{Outcome, Report, Warning};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub student: String,
    pub file: String,
    pub tone: Tone,
    /// The verdict, in a word or two.
    pub result: Safe,
    /// The boards, the time and the memory, where they are known.
    pub figures: [Option<Safe>; 3],
    pub is_memory_a_ceiling: bool,
    /// In a few words each, and in sentences.
    pub remarks: Vec<Safe>,
    pub sentences: Vec<Safe>,
    /// What explains a failure, and what must change before submitting.
    pub causes: Vec<Counted>,
    pub habits: Vec<Counted>,
    pub has_counterexample: bool,
    /// A hash of the code without its comments and spacing.
    pub code: Option<String>,
}

/// Something that a tally counts.
#[derive(Clone, Serialize, Deserialize)]
pub struct Counted {
    pub id: String,
    pub sentence: Safe,
}

impl Summary {
    /// A row with no verdict. `result` and `reason` say why.
    pub fn unjudged(student: &str, file: &str, result: Safe, reason: Safe) -> Self {
        Self {
            student: student.to_owned(),
            file: file.to_owned(),
            tone: Tone::Bad,
            result,
            figures: Default::default(),
            is_memory_a_ceiling: false,
            remarks: vec![reason.clone()],
            sentences: vec![reason],
            causes: Vec::new(),
            habits: Vec::new(),
            has_counterexample: false,
            code: None,
        }
    }

    pub fn of(words: &Words, student: &str, outcome: &Outcome) -> Self {
        let report = match outcome {
            Outcome::Judged(report) => report,
            Outcome::NotJudged { file, reason } => {
                return Self::unjudged(student, file, say!(words, "not-judged"), reason.clone());
            }
        };
        let (tone, is_right) = (tone(report), report.verdict == Verdict::Accepted);
        let habit = |habit: &crate::habit::Habit| Counted {
            id: habit.id().into(),
            sentence: sentences::habit(words, &habit.kind.clone().at(None)),
        };
        Self {
            student: student.to_owned(),
            file: report.about.file.clone(),
            tone,
            result: match tone {
                Tone::Wary => say!(words, "logic-only-short"),
                _ => sentences::verdict(words, report.verdict),
            },
            figures: [
                Some(Safe::new(report.boards_run)),
                is_right.then(|| words.duration(report.worst_time)),
                is_right.then(|| sentences::memory(words, report.worst_memory)),
            ],
            is_memory_a_ceiling: report.worst_memory.is_ceiling,
            remarks: remarks(words, report),
            sentences: in_sentences(words, report),
            causes: causes(words, report),
            habits: report.habits().map(habit).collect(),
            has_counterexample: report.counterexample.is_some(),
            code: code(report),
        }
    }

    /// The other students who have the same code.
    pub fn same_as<'a>(&self, all: &[&'a Self]) -> Vec<&'a str> {
        let same = all
            .iter()
            .filter(|it| self.code.is_some() && it.code == self.code && it.student != self.student);
        let mut students: Vec<&str> = same.map(|it| &*it.student).collect();
        students.dedup();
        students
    }
}

fn first_error(words: &Words, report: &Report) -> Option<Safe> {
    let errors = report.compile_errors.as_ref()?;
    let first =
        errors.lines().find(|line| line.to_lowercase().contains("error")).or(errors.lines().next());
    Some(say!(
        words,
        "remark-compile-error",
        error = Safe::new(crate::render::text::cut(&Safe::new(first?.trim()), 160))
    ))
}

fn remarks(words: &Words, report: &Report) -> Vec<Safe> {
    let named = report.diagnosis.iter().flat_map(|it| it.certain());
    let mut remarks = Vec::from_iter(named.map(|id| sentences::name(words, id)));
    let mark = report.findings.first_mark();
    remarks.extend(mark.map(|it| {
        sentences::in_file(&it.file, say!(words, "table-line", line = *it.lines.start()))
    }));
    remarks.extend(report.warnings.iter().map(|it| sentences::name(words, it.id())));
    remarks.extend(first_error(words, report));
    remarks.dedup();
    remarks
}

fn in_sentences(words: &Words, report: &Report) -> Vec<Safe> {
    let seen =
        report.findings.found.first().and_then(|it| findings::what_was_seen(words, &it.trouble));
    let mark = report.findings.first_mark().map(|it| {
        sentences::in_file(&it.file, say!(words, "remark-line", line = *it.lines.start()))
    });
    let named =
        named(words, report).into_iter().map(|it| say!(words, "behaves", behaviour = it.sentence));
    let mut said: Vec<Safe> =
        first_error(words, report).into_iter().chain(named).chain(seen).chain(mark).collect();
    if let Some(failure) =
        report.counterexample.as_ref().filter(|_| said.is_empty() && !report.hides_logic())
    {
        said.push(say!(
            words,
            "remark-fails",
            rows = failure.run.board.rows(),
            columns = failure.run.board.columns()
        ));
    }
    said.extend(report.warnings.iter().map(|it| sentences::warning(words, it)));
    said
}

/// The mistakes that are certain.
fn named(words: &Words, report: &Report) -> Vec<Counted> {
    let slips = report.diagnosis.iter().flat_map(|diagnosis| {
        let slips = diagnosis.theories.iter().take(1).flat_map(|theory| &theory.slips);
        slips.filter(|slip| diagnosis.certain().contains(&slip.mistake.id))
    });
    slips
        .map(|&slip| Counted {
            id: slip.mistake.id.into(),
            sentence: sentences::behaviour(words, slip),
        })
        .collect()
}

fn causes(words: &Words, report: &Report) -> Vec<Counted> {
    let warned = report.warnings.iter().filter_map(|warning| {
        let sentence = match warning {
            Warning::UnstableAnswers(_) => say!(words, "tally-unstable-answers"),
            Warning::InputLayout(_) => say!(words, "tally-input-layout"),
            Warning::TrailingOutput => say!(words, "tally-trailing-output"),
            Warning::ExitStatus => say!(words, "tally-exit-status"),
            _ => return None,
        };
        Some(Counted { id: warning.id().into(), sentence })
    });
    named(words, report).into_iter().chain(warned).collect()
}

fn code(report: &Report) -> Option<String> {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    // Fewer tokens are a starter's file, or next to nothing.
    const FEWEST: usize = 100;
    let (grammar, source) = (report.about.language?.grammar?, report.about.source.as_ref()?);
    let tokens = castle_defense_syntax::Syntax::parse(grammar, &source.text).tokens();
    let texts: Vec<&str> = tokens.iter().map(|it| it.text).collect();
    (texts.len() >= FEWEST)
        .then(|| format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(texts)))
}
