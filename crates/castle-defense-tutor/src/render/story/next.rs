//! A report's last lines: what to do, and how to get more help.

use crate::follow::Milestone;
use crate::observation::Verdict;
use crate::render::fix;
use crate::render::telling::{Hint, Medium, Squeeze, Telling};
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn sentences(words: &Words, report: &Report, telling: Telling, squeeze: Squeeze) -> Vec<Safe> {
    let step = step(words, report, telling.hint).filter(|_| squeeze < Squeeze::Reasons);
    let mut said = Vec::from_iter(step.map(|step| say!(words, "next", step = step)));
    // A runtime that is refused a module or a library often says only that there is none.
    let cannot_start = report.verdict == Verdict::RuntimeError && report.boards_run == 1;
    let is_confined_command = report.about.is_confined && report.about.source.is_none();
    said.extend(
        (cannot_start && is_confined_command && !report.was_held_back())
            .then(|| say!(words, "next-command-confined")),
    );
    said.extend(
        more(words, report, telling)
            .filter(|_| report.counterexample.is_some() && !report.hides_logic()),
    );
    said
}

fn step(words: &Words, report: &Report, hint: Hint) -> Option<Safe> {
    let has_line =
        hint >= Hint::Line && report.findings.first_mark().is_some_and(|it| it.is_to_edit());
    let has_no_line =
        hint >= Hint::Line && report.can_fix() && report.findings.locations().next().is_none();
    Some(match (report.verdict, &report.findings.unfinished) {
        (Verdict::Accepted, _) => return None,
        _ if report.is_empty() => say!(words, "next-input"),
        _ if report.was_held_back() => say!(words, "next-held-back"),
        (Verdict::CompileError, _) => say!(words, "next-compile"),
        _ if let Some(step) = fix::next_step(words, report) => step,
        _ if has_line => say!(words, "next-line"),
        (_, Some(Milestone::Input)) => say!(words, "next-input"),
        (_, Some(Milestone::Placements)) => say!(words, "next-placements"),
        (_, Some(Milestone::Moves)) => say!(words, "next-game"),
        (Verdict::WrongAnswer, _) if has_no_line => say!(words, "next-no-line"),
        (Verdict::WrongAnswer, _) => say!(words, "next-counterexample"),
        _ => say!(words, "next-failure"),
    })
}

fn more(words: &Words, report: &Report, telling: Telling) -> Option<Safe> {
    let higher = report.next_hint(telling.hint);
    let can_fix = report.can_fix() && higher.is_none_or(|it| it == Hint::Cure);
    let rung = |hint: Hint| words.get(&format!("more-{}", <&str>::from(hint)));
    match telling.medium {
        Medium::Page => None,
        Medium::Watch => {
            let what = higher.map(rung).or(can_fix.then(|| say!(words, "more-fix")))?;
            Some(say!(words, "more-by-key", what = what))
        }
        Medium::Terminal => {
            let offers = [
                higher.map(|it| (format!("--hint {}", <&str>::from(it)), rung(it))),
                can_fix.then(|| ("--fix".to_owned(), say!(words, "more-fix"))),
                (!telling.is_verbose)
                    .then(|| ("--verbose".to_owned(), say!(words, "more-verbose"))),
            ];
            let offers = offers.into_iter().flatten().map(|(flag, what)| {
                say!(words, "more-by-flag", flag = Safe::new(flag), what = what)
            });
            Some(Safe::join(offers, ", "))
                .filter(|it| !it.is_empty())
                .map(|list| say!(words, "more", list = list))
        }
    }
}

impl Report {
    /// The next rung above `hint` that has something to tell.
    pub fn next_hint(&self, hint: Hint) -> Option<Hint> {
        let has_cure = self.diagnosis.as_ref().is_some_and(|it| !it.theories.is_empty());
        let has_line = self.findings.locations().next().is_some();
        let rungs = [(Hint::Turn, true), (Hint::Line, has_line), (Hint::Cure, has_cure)];
        rungs.into_iter().find(|&(rung, has)| rung > hint && has).map(|(rung, _)| rung)
    }
}
