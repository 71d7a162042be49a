//! One run on one board, judged.

use std::time::Duration;

use castle_defense::Board;

use crate::language::Program;
use crate::mistake::{self, Reply, Seen, Timing};
use crate::runner::{Capture, Ending, Memory, Run, platform};

/// How much of a program's output is kept to show.
const MOST_SHOWN: usize = 200;
const TRACEBACK_LINES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Crash {
    pub signal: Option<String>,
    pub status: Option<i32>,
    /// The end of standard error, unescaped.
    pub traceback: String,
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub board: Board,
    pub expected: usize,
    pub verdict: Verdict,
    /// What it printed, trimmed and cut to its end, unescaped.
    pub actual: String,
    pub number: Option<i64>,
    /// Whether anything came before the number.
    pub is_chatty: bool,
    /// Whether the first line is the right answer, and the last is no bare number.
    pub has_trailing_output: bool,
    pub wrote_file: bool,
    pub crash: Option<Crash>,
    pub time: Duration,
    pub cpu_time: Duration,
    pub memory: Memory,
}

impl Observation {
    /// `file` is what the program wrote to a file, which counts if it holds the better answer.
    pub fn new(board: Board, run: Run, file: Option<Capture>, program: &Program) -> Self {
        let expected = mistake::answer(&board);
        let merit =
            |output: &Capture| read_answer(output).map(|answer| answer.0 == expected as i64);
        let file = file.filter(|file| merit(file) > merit(&run.stdout));
        let output = file.as_ref().unwrap_or(&run.stdout);
        let answer = read_answer(output);
        let number = answer.map(|answer| answer.0);
        let is_right = number == Some(expected as i64);
        let bare = |line: Option<&str>| line?.trim().parse::<usize>().ok();
        let has_trailing_output = !is_right
            && bare(output.head.lines().next()) == Some(expected)
            && bare(output.tail.trim_end().lines().last()).is_none();
        let mut crash = None;
        let verdict = match run.ending {
            Ending::TimeLimit | Ending::Abandoned => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            Ending::Exited(status) if status.success() && is_right => Verdict::Accepted,
            Ending::Exited(status) if status.success() => Verdict::WrongAnswer,
            Ending::Exited(_) if program.ran_out_of_memory(&run.stderr.tail) => {
                Verdict::MemoryLimit
            }
            Ending::Exited(status) => {
                let traceback = program.in_learners_terms(&traceback(&run.stderr));
                crash = Some(Crash {
                    signal: platform::crash_name(status),
                    status: status.code(),
                    traceback,
                });
                Verdict::RuntimeError
            }
        };
        Self {
            board,
            expected,
            verdict,
            actual: ending_of(output.tail.trim()),
            number,
            is_chatty: answer.is_some_and(|answer| answer.1),
            has_trailing_output,
            wrote_file: file.is_some(),
            crash,
            time: run.time,
            cpu_time: run.cpu_time,
            memory: run.memory,
        }
    }

    /// `None` if a limit stopped the program, which says nothing about its rules.
    pub fn seen(&self) -> Option<Seen> {
        let reply = match self.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                self.number.map_or(Reply::Other, Reply::Number)
            }
            Verdict::RuntimeError => Reply::Crash,
            _ => return None,
        };
        Some(Seen { board: self.board.clone(), expected: self.expected, reply })
    }

    pub fn timing(&self) -> Timing {
        Timing {
            time: self.time,
            cpu_time: self.cpu_time,
            is_right: self.verdict == Verdict::Accepted,
        }
    }
}

/// The number that the output ends with, and whether anything comes before it. The last line must
/// be that number alone or after a label: of `3 4`, nobody can say which is meant.
fn read_answer(output: &Capture) -> Option<(i64, bool)> {
    let text = output.tail.trim_matches([' ', '\t', '\r', '\n']);
    let mut words =
        text.lines().last()?.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
    let last = words.next_back()?;
    let number = last.parse().ok().filter(|number: &i64| number.to_string() == last)?;
    let is_label = |word: &str| word.starts_with('#') || word.contains(char::is_alphabetic);
    let is_labelled = words.next_back().is_none_or(is_label)
        || text[..text.len() - last.len()].trim_end_matches(' ').ends_with(':');
    is_labelled.then_some((number, output.is_cut || text != last))
}

fn ending_of(text: &str) -> String {
    match text.char_indices().nth_back(MOST_SHOWN) {
        Some((at, cut)) => format!("…{}", &text[at + cut.len_utf8()..]),
        None => text.to_owned(),
    }
}

/// The lines that name the error. Python ends with them; the JVM and Node go on to list frames.
fn traceback(stderr: &Capture) -> String {
    let lines: Vec<&str> = stderr.tail.trim_end().lines().collect();
    let is_frame = |line: &str| line.trim_start().starts_with("at ");
    let end = match lines.iter().position(|line| is_frame(line)) {
        // A stack overflow's frames fill the tail, so its name is only in the head.
        Some(0 | 1) if stderr.is_cut => {
            return stderr.head.lines().take(TRACEBACK_LINES / 2).collect::<Vec<_>>().join("\n");
        }
        Some(first) => {
            let frames = lines[first..].iter().take_while(|line| is_frame(line));
            let own = frames.clone().position(|line| line.contains("Main."));
            first + frames.count().min(own.unwrap_or(0) + 2).min(TRACEBACK_LINES - 1)
        }
        None => lines.len(),
    };
    let shown = lines[end.saturating_sub(TRACEBACK_LINES)..end].iter();
    shown.map(|line| ending_of(line)).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_white_space_and_labels_are_forgiven() {
        let read =
            |text: &str| read_answer(&Capture { tail: text.to_owned(), ..Capture::default() });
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
