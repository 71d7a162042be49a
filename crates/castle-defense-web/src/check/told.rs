//! A report as the page shows it, in both languages. It is `Report` in `web/src/check/checker.ts`.

use castle_defense_tutor::diagnose::Diagnosis;
use castle_defense_tutor::language::{Language, Toolchain, traceback};
use castle_defense_tutor::observation::Verdict;
use castle_defense_tutor::render::page::Article;
use castle_defense_tutor::render::{json, sentences};
use castle_defense_tutor::report::Report;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::{Locale, Words};
use serde_json::{Value, json};

pub fn report(report: &Report, language: &Language) -> Value {
    let told = |locale| {
        let words = &Words::new(locale);
        let (heading, mut article) = Article::of_report(words, report);
        // The page has a button for the flag that this sentence names.
        article.next_steps.retain(|step| *step != say!(words, "fix-offer"));
        json!({
            "verdict": heading.verdict,
            "heading": heading.to_string(),
            "caveat": caveat(words, report, language),
            "article": article.to_string(),
            "marks": marks(words, report),
        })
    };
    let counterexample = report.counterexample.as_ref();
    json!({
        "verdict": report.verdict,
        "told": { "en": told(Locale::En), "ko": told(Locale::Ko) },
        "counterexample": counterexample.map(|it| it.run.board.to_string()),
        "mistakes": report.diagnosis.iter().flat_map(Diagnosis::certain).collect::<Vec<_>>(),
        "mayFix": counterexample.is_some() && report.fix.is_none(),
        "fixed": report.fix.as_ref().and_then(|it| it.fix.as_ref().ok()).map(|fix| &fix.text),
    })
}

/// How the browser may have swayed this verdict.
fn caveat(words: &Words, report: &Report, language: &Language) -> Option<Safe> {
    let (judge, here) = (words.duration(language.limits.time), words.duration(report.limits.time));
    match report.verdict {
        Verdict::TimeLimit => Some(say!(words, "page-time-doubt", judge = judge, here = here)),
        Verdict::Accepted => Some(say!(words, "page-time-allowance", judge = judge, here = here)),
        Verdict::CompileError if language.toolchain == Toolchain::Gcc => {
            Some(say!(words, "page-other-compiler"))
        }
        _ => None,
    }
}

fn marks(words: &Words, report: &Report) -> Vec<Value> {
    let mark = |line: usize, end_line: usize, is_error: bool, message: &Safe| json!({ "line": line, "endLine": end_line, "isError": is_error, "message": message });
    let json = json::report(words, report);
    let located = |at: &Value| json!({ "line": at["line"], "endLine": at["end_line"], "isError": true, "message": at["message"] });
    let mut marks: Vec<Value> =
        json["locations"].as_array().into_iter().flatten().map(located).collect();
    if let Some(errors) = &report.compile_errors {
        let message = sentences::verdict(words, report.verdict);
        let first = traceback::lines_named(errors, &report.file).first().copied();
        marks.extend(first.map(|line| mark(line, line, true, &message)));
    }
    for habit in report.habits() {
        let message = sentences::habit(words, habit);
        marks.extend(habit.lines.iter().map(|&line| mark(line, line, false, &message)));
    }
    marks
}
