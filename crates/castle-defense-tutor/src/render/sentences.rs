//! The sentence for each verdict, warning, clue and mistake.

use crate::diagnose::{Clue, Condition, Difference};
use crate::habit::{Habit, HabitKind};
use crate::mistake::{Mistake, Slip, Theory};
use crate::observation::{Observation, Reply, Verdict};
use crate::parsed::{DEEPEST_SOURCE, LONGEST_SOURCE};
use crate::report::Warning;
use crate::run::{Memory, Quota};
use crate::safe::Safe;
use crate::say;
use crate::words::{Words, megabytes};

use super::scene::place;

/// More line numbers than this would hide the sentence.
const MOST_LINES: usize = 3;

pub fn verdict(words: &Words, verdict: Verdict) -> Safe {
    words.get(&format!("verdict-{}", <&str>::from(verdict)))
}

pub fn memory(words: &Words, memory: Memory) -> Safe {
    let size = megabytes(memory.bytes);
    if memory.is_ceiling { say!(words, "memory-under", size = size) } else { size }
}

/// Completes "a game in which …".
pub fn behaviour(words: &Words, slip: Slip) -> Safe {
    words.get(&format!("mistake-{}-form-{}", slip.mistake.id, slip.index + 1))
}

pub fn behaviours(words: &Words, theory: &Theory) -> Safe {
    Safe::join(theory.slips.iter().map(|&slip| behaviour(words, slip)), &say!(words, "and-also"))
}

/// A few words for the id of a mistake, a habit or a warning.
pub fn name(words: &Words, id: &str) -> Safe {
    words.get(&format!("name-{id}"))
}

pub fn names(words: &Words, theory: &Theory) -> Safe {
    Safe::join(theory.ids().into_iter().map(|id| name(words, id)), " + ")
}

pub fn cause(words: &Words, mistake: &Mistake) -> Safe {
    words.get(&format!("mistake-{}-cause", mistake.id))
}

pub fn fix(words: &Words, mistake: &Mistake) -> Safe {
    words.get(&format!("mistake-{}-fix", mistake.id))
}

pub fn warning(words: &Words, warning: &Warning) -> Safe {
    match warning {
        Warning::Habit(it) => habit(words, it),
        Warning::UnstableAnswers(runs) => {
            let reply = |run: &Observation| match run.reply() {
                Reply::Number(number) => Safe::new(number),
                _ => verdict(words, run.verdict),
            };
            say!(
                words,
                "warning-unstable-answers",
                first = reply(&runs[0]),
                second = reply(&runs[1])
            )
        }
        Warning::TrailingOutput => say!(words, "warning-trailing-output"),
        Warning::ExitStatus => say!(words, "warning-exit-status"),
        Warning::InputLayout(layout) => {
            say!(words, "warning-input-layout", layout = words.get(layout.into()))
        }
        Warning::Empty => say!(words, "warning-empty-file"),
        Warning::MissingPackage => say!(words, "warning-missing-package"),
        Warning::Denied => say!(words, "warning-denied"),
        Warning::Over(Quota::Files) => {
            say!(
                words,
                "warning-too-many-files",
                size = megabytes(Quota::FILE_BYTES),
                files = Quota::FILES
            )
        }
        Warning::Over(Quota::Tasks) => {
            say!(words, "warning-too-many-processes", most = Quota::TASKS)
        }
        Warning::WrongGame(stray) => say!(
            words,
            "warning-wrong-game",
            archers = words.archers(&stray.archers.map(|column| column as usize)),
            turn = stray.turn + 1,
            seen = i64::from(stray.score.unwrap_or_default()),
            score = i64::from(stray.right_score)
        ),
        Warning::TooLargeToFollow => {
            say!(
                words,
                "warning-too-large-to-follow",
                size = LONGEST_SOURCE >> 10,
                depth = DEEPEST_SOURCE
            )
        }
        Warning::TryPypy => say!(words, "warning-try-pypy"),
        Warning::PypyPasses(time) => {
            say!(words, "warning-pypy-passes", time = words.duration(*time))
        }
        Warning::PypyTooSlow => say!(words, "warning-pypy-too-slow"),
    }
}

pub fn habit(words: &Words, habit @ Habit { kind, .. }: &Habit) -> Safe {
    use HabitKind::*;
    let what = match kind {
        ReadsLocalFile => say!(words, "warning-reads-local-file"),
        WritesLocalFile => say!(words, "warning-writes-local-file"),
        ExpectsCaseCount => say!(words, "warning-expects-case-count"),
        DebugOutput => say!(words, "warning-debug-output"),
        PackageLine => say!(words, "warning-package-line"),
        ClassNotMain(name) => say!(words, "warning-class-not-main", name = Safe::new(name)),
        MissingInclude(header) => say!(words, "warning-missing-include", header = header),
        SourceEncoding(name) => say!(words, "warning-source-encoding", encoding = name),
        InvisibleCharacters => say!(words, "warning-invisible-characters"),
        WindowsHeader(name) => say!(words, "warning-windows-header", name = Safe::new(name)),
        WindowsFunction { name, standard: Some(standard) } => {
            say!(words, "warning-windows-function", name = Safe::new(name), standard = standard)
        }
        WindowsFunction { name, .. } => {
            say!(words, "warning-console-function", name = Safe::new(name))
        }
        VoidMain => say!(words, "warning-void-main"),
        UnusedImport => say!(words, "warning-unused-import"),
        CppSavedAsC => say!(words, "warning-cpp-saved-as-c"),
        NameClash(name) => say!(words, "warning-name-clash", name = Safe::new(name)),
        Notebook => say!(words, "warning-notebook"),
        SavedAsText(title) => say!(words, "warning-saved-as-text", language = title),
        ThirdPartyPackage(name) => {
            say!(words, "warning-third-party-package", name = Safe::new(name))
        }
        NewerJava => say!(words, "warning-newer-java"),
        ImportSyntax => say!(words, "warning-import-syntax"),
        NeedsCpp20 => say!(words, "warning-needs-cpp20"),
        NeedsRust2024 => say!(words, "habit-needs-rust-2024"),
        NewerJavascript(name) => say!(words, "warning-newer-javascript", name = name),
        SeveralFiles(names) => say!(
            words,
            "warning-several-files",
            names = Safe::join(names.iter().map(Safe::new), ", ")
        ),
    };
    on_lines(words, habit, what)
}

/// For one line of a terminal.
pub fn short_habit(words: &Words, habit @ Habit { kind, .. }: &Habit) -> Safe {
    use HabitKind::*;
    let what = match kind {
        MissingInclude(header) => say!(words, "habit-missing-include", header = header),
        WindowsFunction { name, standard: Some(standard) } => {
            say!(words, "habit-replace", name = Safe::new(name), standard = standard)
        }
        WindowsHeader(name) | WindowsFunction { name, .. } => {
            say!(words, "habit-remove", name = Safe::new(name))
        }
        NameClash(name) => say!(words, "habit-rename", name = Safe::new(name)),
        ThirdPartyPackage(name) => say!(words, "habit-do-without", name = Safe::new(name)),
        NewerJavascript(name) => say!(words, "habit-do-without", name = name),
        _ => words.get(&format!("habit-{}", habit.id())),
    };
    on_lines(words, habit, what)
}

/// A sentence about lines, with the name of their file if that is not the one that was named.
pub fn in_file(file: &Option<String>, sentence: Safe) -> Safe {
    Safe::join(file.iter().map(Safe::new).chain([sentence]), ": ")
}

fn on_lines(words: &Words, Habit { file, lines, .. }: &Habit, what: Safe) -> Safe {
    if lines.is_empty() {
        return what;
    }
    let more = (lines.len() > MOST_LINES).then(|| Safe::new("…"));
    let list = Safe::join(lines.iter().take(MOST_LINES).map(Safe::new).chain(more), ", ");
    let lines = say!(words, "line-list", count = lines.len(), list = list);
    in_file(file, say!(words, "on-lines", lines = lines, what = what))
}

fn condition(words: &Words, when: Condition) -> Safe {
    match when {
        Condition::Empty => say!(words, "when-empty"),
        Condition::Tall => say!(words, "when-tall"),
        Condition::Wide => say!(words, "when-wide"),
        Condition::NotSquare => say!(words, "when-not-square"),
        Condition::RangeFrom(least) => say!(words, "when-range-from", least = least),
        Condition::RowsFrom(least) => say!(words, "when-rows-from", least = least),
        Condition::ColumnsFrom(least) => say!(words, "when-columns-from", least = least),
        Condition::EnemiesFrom(least) => say!(words, "when-enemies-from", least = least),
    }
}

pub fn clue(words: &Words, clue: &Clue) -> Safe {
    match clue {
        Clue::AlwaysHigh { wrong } => say!(words, "clue-always-high", wrong = wrong),
        Clue::AlwaysLow { wrong } => say!(words, "clue-always-low", wrong = wrong),
        Clue::AlwaysPrints { number, boards } => {
            say!(words, "clue-always-prints", number = number, boards = boards)
        }
        Clue::NoNumber { failed, boards } => {
            say!(words, "clue-no-number", failed = failed, boards = boards)
        }
        Clue::OnlyWhen { crashes, when, failed, with, without } => {
            let what =
                if *crashes { say!(words, "clue-crashes") } else { say!(words, "clue-is-wrong") };
            let when = condition(words, *when);
            say!(
                words,
                "clue-only-when",
                what = what,
                when = when,
                failed = failed,
                with = with,
                without = without
            )
        }
        Clue::CrashesWhenEmpty { boards } => say!(words, "clue-crashes-when-empty", count = boards),
        Clue::AlwaysCrashes { boards } => say!(words, "clue-always-crashes", boards = boards),
        Clue::Passes(neighbour) => match neighbour.difference {
            Difference::Without(cell) => say!(words, "clue-passes-without", cell = place(cell)),
            Difference::With(cell) => say!(words, "clue-passes-with", cell = place(cell)),
            Difference::Range(range) => say!(words, "clue-passes-at-range", range = range),
        },
        Clue::ExplodesWithRange { full, columns, sparse } => {
            let steps =
                sparse.iter().map(|it| format!("D={} {}", it.range, words.duration(it.time)));
            let steps = Safe::join(steps.map(Safe::new), ", ");
            say!(
                words,
                "clue-explodes",
                full = words.duration(*full),
                columns = columns,
                steps = steps
            )
        }
        Clue::Waits { time, cpu_time } => {
            say!(
                words,
                "clue-waits",
                time = words.duration(*time),
                cpu_time = words.duration(*cpu_time)
            )
        }
        Clue::Hangs { rows, columns, tried, finished } => {
            say!(
                words,
                "clue-hangs",
                rows = rows,
                columns = columns,
                tried = tried,
                finished = finished
            )
        }
        Clue::SlowEverywhere { tried, finished } => {
            say!(words, "clue-slow-everywhere", tried = tried, finished = finished)
        }
        Clue::SlowSomewhere { tried, finished } => {
            say!(words, "clue-slow-somewhere", tried = tried, finished = finished)
        }
    }
}
