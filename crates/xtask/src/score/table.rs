//! The figures, and what has changed in them.

use std::collections::BTreeSet;

use super::labels::Program;
use super::outcome::Outcome;

type Scored<'a> = (&'a Program, &'a Outcome);

/// So many of some programs.
struct Share {
    name: &'static str,
    among: fn(Scored) -> bool,
    counts: fn(Scored) -> bool,
}

const SHARES: [Share; 6] = [
    Share { name: "Caught", among: |(program, _)| !program.is_right, counts: |(_, it)| fails(it) },
    Share {
        name: "Falsely accused",
        among: |(program, _)| program.is_right,
        counts: |(_, it)| fails(it) || it.warnings.contains("wrong-game") || it.line.is_some(),
    },
    Share {
        name: "Line marked",
        among: |(program, _)| !program.is_right,
        counts: |(_, it)| it.line.is_some(),
    },
    Share {
        name: "First location right",
        among: |(program, _)| !program.lines.is_empty(),
        counts: |(_, it)| it.is_on_target,
    },
    Share {
        name: "Marks right",
        among: |(program, it)| !program.lines.is_empty() && it.line.is_some(),
        counts: |(_, it)| it.is_on_target,
    },
    Share {
        name: "Fixed",
        among: |(_, it)| it.fixed.is_some(),
        counts: |(_, it)| it.fixed == Some(true),
    },
];

fn fails(outcome: &Outcome) -> bool {
    !["accepted", "not-judged"].contains(&outcome.verdict.as_str())
}

impl Share {
    fn of(&self, scored: &[Scored]) -> String {
        let among = scored.iter().filter(|&&it| (self.among)(it));
        match (among.clone().filter(|&&it| (self.counts)(it)).count(), among.count()) {
            (_, 0) => "-".to_owned(),
            (count, total) => format!("{count} of {total}"),
        }
    }
}

fn median(values: impl Iterator<Item = f64>, decimals: usize) -> String {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).map_or("-".to_owned(), |value| format!("{value:.decimals$}"))
}

/// A row for each language and one for all, in Markdown.
pub fn board(programs: &[Program], outcomes: &[Outcome]) -> String {
    let all: Vec<Scored> = programs.iter().zip(outcomes).collect();
    let row = |title: &str, scored: &[Scored]| {
        let wait = |failing: bool| {
            let alike = scored.iter().filter(|(_, it)| fails(it) == failing);
            median(alike.map(|(_, it)| it.wait.as_secs_f64()), 1)
        };
        let length = median(scored.iter().filter_map(|(_, it)| Some(it.length? as f64)), 0);
        let shares = SHARES.iter().map(|share| share.of(scored));
        [title.to_owned()]
            .into_iter()
            .chain(shares)
            .chain([length, wait(true), wait(false)])
            .collect()
    };
    let medians = ["Lines in a report", "Seconds to fail", "Seconds to pass"];
    let heading = [""].into_iter().chain(SHARES.iter().map(|it| it.name)).chain(medians);
    let heading: Vec<String> = heading.map(str::to_owned).collect();
    let mut rows = vec![heading.clone(), vec!["---".to_owned(); heading.len()]];
    for language in programs.iter().map(Program::language).collect::<BTreeSet<_>>() {
        let its = all.iter().filter(|(program, _)| program.language() == language);
        rows.push(row(language, &its.copied().collect::<Vec<_>>()));
    }
    rows.push(row("All", &all));

    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(at, cell)| format!("| {cell:0$} ", width(at)));
        cells.collect::<String>() + "|\n"
    };
    rows.iter().map(line).collect()
}

/// A line for each program that differs, and for each figure that does. It is empty if none does.
pub fn changes(programs: &[Program], old: &[Outcome], new: &[Outcome]) -> String {
    let (mut text, mut before, mut after) = (String::new(), Vec::new(), Vec::new());
    for (program, new) in programs.iter().zip(new) {
        let Some(old) = old.iter().find(|old| old.file == new.file) else {
            text += &format!("{}: not in the baseline\n", new.file);
            continue;
        };
        for ((name, old), (_, new)) in facts(old).into_iter().zip(facts(new)) {
            if let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) {
                text += &format!("{}: {name}: {old} → {new}\n", program.file);
            }
        }
        before.push((program, old));
        after.push((program, new));
    }
    for share in &SHARES {
        let (old, new) = (share.of(&before), share.of(&after));
        if old != new && old != "-" && new != "-" {
            text += &format!("{}: {old} → {new}\n", share.name);
        }
    }
    text
}

/// `None` for what was not measured, which is no change.
fn facts(outcome: &Outcome) -> [(&'static str, Option<String>); 5] {
    let lines = outcome.line.zip(outcome.end_line).map(|(first, last)| format!("{first}-{last}"));
    [
        ("verdict", Some(outcome.verdict.clone())),
        ("warnings", Some(format!("[{}]", outcome.warnings))),
        ("first location", lines.or(Some("none".to_owned()))),
        ("fixed", outcome.fixed.map(|it| it.to_string())),
        ("length", outcome.length.map(|it| it.to_string())),
    ]
}
