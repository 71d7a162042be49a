//! One run on one board, judged.

use std::time::Duration;

use castle_defense::Board;

use crate::host::Start;
use crate::language::Language;
use crate::language::traceback::{ending_of, tells_of_denial, traceback};
use crate::replay::answer;
use crate::run::{Ending, Memory, Output, Quota, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Crash {
    pub signal: Option<String>,
    pub status: Option<i32>,
    /// The lines of standard error that name the error.
    #[serde(rename = "stderr")]
    pub traceback: String,
}

/// What a run says about the program's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    NoNumber,
    Crash,
    /// By a limit.
    Stopped,
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub board: Board,
    pub expected: usize,
    pub verdict: Verdict,
    /// What it printed, trimmed and cut to its end.
    pub actual: String,
    pub number: Option<i64>,
    /// Whether anything came before the number.
    pub is_chatty: bool,
    /// Whether the first line is the right answer, and the last is no bare number.
    pub has_trailing_output: bool,
    pub wrote_file: bool,
    pub crash: Option<Crash>,
    /// Whether it says that the system refused it something.
    pub was_denied: bool,
    pub quota: Option<Quota>,
    pub time: Duration,
    pub cpu_time: Duration,
    pub memory: Memory,
    pub start: Start,
}

impl Observation {
    pub fn new(board: Board, run: Run, start: Start, language: Option<&Language>) -> Self {
        let expected = answer(&board);
        // What the program wrote to a file counts if it holds the better answer.
        let merit = |output: &Output| Some(read_answer(output)?.number == expected as i64);
        let file = run.file.filter(|file| merit(file) > merit(&run.stdout));
        let output = file.as_ref().unwrap_or(&run.stdout);
        let printed = read_answer(output);
        let number = printed.map(|printed| printed.number);
        let is_right = number == Some(expected as i64);
        let bare = |line: Option<&str>| line?.trim().parse::<usize>().ok();
        let has_trailing_output = !is_right
            && bare(output.head.lines().next()) == Some(expected)
            && bare(output.tail.trim_end().lines().last()).is_none();

        // A command in no known language is taken to be C++.
        let out_of_memory = language.unwrap_or(&crate::language::c::CPP).out_of_memory;
        let crashed = |signal, status| {
            (
                Verdict::RuntimeError,
                Some(Crash { signal, status, traceback: traceback(&run.stderr) }),
            )
        };
        let quota = if let Ending::Over(quota) = run.ending { Some(quota) } else { None };
        let (verdict, crash) = match run.ending {
            Ending::TimeLimit => (Verdict::TimeLimit, None),
            Ending::MemoryLimit => (Verdict::MemoryLimit, None),
            Ending::OutputLimit | Ending::Over(Quota::Files) => (Verdict::OutputLimit, None),
            Ending::Over(Quota::Tasks) => crashed(None, None),
            Ending::Exited(0) if is_right => (Verdict::Accepted, None),
            Ending::Exited(0) => (Verdict::WrongAnswer, None),
            _ if out_of_memory.iter().any(|words| run.stderr.tail.contains(words)) => {
                (Verdict::MemoryLimit, None)
            }
            Ending::Exited(status) => crashed(None, Some(status)),
            Ending::Killed(signal) => crashed(Some(signal), None),
        };
        Self {
            board,
            expected,
            verdict,
            actual: ending_of(output.tail.trim()),
            number,
            is_chatty: printed.is_some_and(|printed| printed.follows_text),
            has_trailing_output,
            wrote_file: file.is_some(),
            crash,
            was_denied: verdict != Verdict::Accepted
                && [&run.stderr, &run.stdout].iter().any(|it| tells_of_denial(&it.tail)),
            quota,
            time: run.time,
            cpu_time: run.cpu_time,
            memory: run.memory,
            start,
        }
    }

    pub fn fails(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub fn reply(&self) -> Reply {
        match self.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                self.number.map_or(Reply::NoNumber, Reply::Number)
            }
            Verdict::RuntimeError => Reply::Crash,
            _ => Reply::Stopped,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Printed {
    number: i64,
    follows_text: bool,
}

/// The number that the output ends with, and whether anything comes before it. The last line must
/// be that number alone or after a label: of `3 4`, nobody can say which is meant.
fn read_answer(output: &Output) -> Option<Printed> {
    let text = output.tail.trim_matches([' ', '\t', '\r', '\n']);
    let mut words =
        text.lines().last()?.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
    let last = words.next_back()?;
    let number = last.parse().ok().filter(|number: &i64| number.to_string() == last)?;
    let is_label = |word: &str| word.starts_with('#') || word.contains(char::is_alphabetic);
    let is_labelled = words.next_back().is_none_or(is_label)
        || text[..text.len() - last.len()].trim_end_matches(' ').ends_with(':');
    is_labelled.then_some(Printed { number, follows_text: output.is_cut || text != last })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_white_space_and_labels_are_forgiven() {
        let read =
            |text: &str| read_answer(&Output::whole(text)).map(|it| (it.number, it.follows_text));
        for clean in ["4", "4\n", "4 \r\n\r\n", " 4"] {
            assert_eq!(read(clean), Some((4, false)), "{clean:?}");
        }
        for chatty in ["[1, 0]\n4\n", "3\r\n4", "#1 4", "answer: 4", "max=4", "Case 1: 4"] {
            assert_eq!(read(chatty), Some((4, true)), "{chatty:?}");
        }
        for unreadable in
            ["", "3 4", "4 4", "04", "+4", "4.0", "4!", "x4", "4\ndone", "4\0", "\u{1b}[0m4"]
        {
            assert_eq!(read(unreadable), None, "{unreadable:?}");
        }
    }
}
