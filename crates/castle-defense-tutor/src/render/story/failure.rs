//! The board that fails, and how.

use crate::habit::HabitKind;
use crate::observation::Verdict;
use crate::render::blocks::{Block, Fact, Section};
use crate::render::telling::{Hint, Telling};
use crate::replay::Replay;
use crate::report::{Counterexample, Report};
use crate::run::Limits;
use crate::safe::Safe;
use crate::say;
use crate::shrink::size;
use crate::words::{Words, megabytes};

/// Of the program's own output, in a brief report.
const MOST_LINES: usize = 4;

pub fn right_answer(words: &Words, best: &Replay) -> Fact {
    let archers = words.archers(best.placement.columns());
    let value = say!(words, "archers-and-kills", kills = best.kills(), archers = archers);
    Fact { label: say!(words, "right-answer"), value }
}

pub fn section(
    words: &Words,
    report: &Report,
    counterexample: &Counterexample,
    telling: Telling,
) -> Section {
    let Counterexample { run, replay, .. } = counterexample;
    // The archers of the right answer need not be those of the turn that is drawn.
    let mut facts = vec![match telling.is_brief() {
        true => Fact { label: say!(words, "right-answer"), value: Safe::new(run.expected) },
        false => right_answer(words, replay),
    }];
    let is_wrong = run.verdict == Verdict::WrongAnswer;
    if is_wrong || !run.actual.is_empty() && run.verdict != Verdict::OutputLimit {
        let value = match run.number {
            Some(number) if is_wrong && !run.has_trailing_output => Safe::new(number),
            _ if run.actual.is_empty() => say!(words, "nothing-printed"),
            _ => Safe::new(run.actual.lines().last().unwrap_or_default()),
        };
        facts.push(Fact { label: say!(words, "your-answer"), value });
    }
    let quoted = |text: &str| {
        let lines = Safe::lines(text);
        Block::Verbatim(
            lines[if telling.is_brief() { lines.len().saturating_sub(MOST_LINES) } else { 0 }..]
                .to_vec(),
        )
    };
    let shows_output = facts.len() > 1
        && run.actual.contains('\n')
        && (run.number.is_none() || run.has_trailing_output);
    // It is to be pasted into this very program.
    let count =
        if report.habits().any(|it| it.kind == HabitKind::ExpectsCaseCount) { "1\n" } else { "" };
    let mut blocks =
        vec![Block::Input(Safe::lines(&format!("{count}{}", run.board))), Block::Facts(facts)];
    if shows_output {
        blocks.extend([Block::Paragraph(say!(words, "whole-output")), quoted(&run.actual)]);
    }
    blocks.extend(ending(words, counterexample, report.about.limits).map(Block::Paragraph));
    // A traceback names the line, and says no more than a finding does.
    let wants_traceback =
        telling.hint >= Hint::Line && (!telling.is_brief() || report.findings.found.is_empty());
    let crash = run.crash.iter().filter(|crash| wants_traceback && !crash.traceback.is_empty());
    blocks.extend(crash.map(|crash| quoted(&crash.traceback)));
    Section { title: say!(words, "counterexample"), aside: history(words, counterexample), blocks }
}

fn ending(
    words: &Words,
    Counterexample { run, .. }: &Counterexample,
    limits: Limits,
) -> Option<Safe> {
    match (run.verdict, &run.crash) {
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
    }
}

/// How small the board is.
fn history(words: &Words, Counterexample { run, first, is_smallest, .. }: &Counterexample) -> Safe {
    // A board of fewer cells may have more enemies, and has then not simply shrunk.
    let (before, after) = (size(first), size(&run.board));
    if *is_smallest && after.enemies > 0 {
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
    }
}
