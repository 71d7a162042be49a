//! A report as the page shows it, in both languages.

use castle_defense_tutor::diagnose::Diagnosis;
use castle_defense_tutor::language::{Language, Toolchain, traceback};
use castle_defense_tutor::observation::Verdict;
use castle_defense_tutor::render::page::{Article, Ladder};
use castle_defense_tutor::render::{findings, sentences};
use castle_defense_tutor::report::Report;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::{Locale, Words};

use crate::wire::{self, EditorMark, Translation, Translations};

pub fn for_page(report: &Report, language: &Language) -> wire::Report {
    let told = |locale| {
        let words = &Words::of_playground(locale);
        let (heading, article) = Article::of_report(words, report, Ladder::default());
        Translation {
            verdict: heading.verdict.to_string(),
            heading: heading.to_string(),
            caveat: caveat(words, report, language).map(String::from),
            article: article.to_string(),
            marks: marks(words, report),
        }
    };
    let counterexample = report.counterexample.as_ref();
    wire::Report {
        verdict: report.verdict.into(),
        told: Translations { en: told(Locale::En), ko: told(Locale::Ko) },
        counterexample: counterexample.map(|it| it.run.board.to_string()),
        mistakes: report.diagnosis.iter().flat_map(Diagnosis::certain).collect(),
        may_fix: report.can_fix(),
        fixed: report.fix.as_ref().and_then(|it| it.fix.as_ref().ok()).map(|fix| fix.text.clone()),
    }
}

/// How the browser may have swayed this verdict.
fn caveat(words: &Words, report: &Report, language: &Language) -> Option<Safe> {
    let (judge, here) =
        (words.duration(language.limits.time), words.duration(report.about.limits.time));
    match report.verdict {
        Verdict::TimeLimit => Some(say!(words, "page-time-doubt", judge = judge, here = here)),
        Verdict::Accepted => Some(say!(words, "page-time-allowance", judge = judge, here = here)),
        Verdict::CompileError if language.toolchain == Toolchain::Gcc => {
            Some(say!(words, "page-other-compiler"))
        }
        _ => None,
    }
}

fn marks(words: &Words, report: &Report) -> Vec<EditorMark> {
    let mark = |line, end_line, is_error, message: &Safe| EditorMark {
        line,
        end_line,
        is_error,
        message: message.to_string(),
    };
    let located = report.findings.locations().filter(|(location, _)| location.is_mark());
    let mut marks: Vec<EditorMark> = located
        .map(|(it, finding)| {
            mark(*it.lines.start(), *it.lines.end(), true, &findings::message(words, finding, it))
        })
        .collect();
    if let Some(errors) = &report.compile_errors {
        let message = sentences::verdict(words, report.verdict);
        let first = traceback::lines_named(errors, &report.about.file).first().copied();
        marks.extend(first.map(|line| mark(line, line, true, &message)));
    }
    for habit in report.habits() {
        let message = sentences::habit(words, habit);
        marks.extend(habit.lines.iter().map(|&line| mark(line, line, false, &message)));
    }
    marks
}
