use std::ffi::OsString;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use castle_defense::Board;
use castle_defense::read::Reader;
use castle_defense_tutor::judge::{self, Options};
use castle_defense_tutor::language::Language;
use castle_defense_tutor::observation::Verdict;
use castle_defense_tutor::render::table::table;
use castle_defense_tutor::render::{json, page};
use castle_defense_tutor::replay::answer;
use castle_defense_tutor::report::{Outcome, Report};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::submission::Submission;
use castle_defense_tutor::verdict::Plan;

use super::{deliver, values, watch};
use crate::console::Console;
use crate::error::{self, Error, Result, Status};
use crate::files::{self, Input, Output, is_standard_input};
use crate::native::{NativeHost, command_language, command_name};
use crate::progress::Bar;

/// Files that an IDE puts beside a solution.
const NOT_SOLUTIONS: [&str; 7] = [
    "module-info.java",
    "package-info.java",
    "pch.cpp",
    "stdafx.cpp",
    "pch.c",
    "stdafx.c",
    "__init__.py",
];

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(
        value_name = "FILE",
        conflicts_with = "command",
        display_order = 0,
        help = "help-solutions"
    )]
    solutions: Vec<PathBuf>,
    #[arg(last = true, help = "help-command")]
    command: Vec<OsString>,
    #[arg(long, ignore_case = true, value_parser = values::language(), help = "help-runtime")]
    runtime: Option<&'static Language>,
    #[arg(long, conflicts_with_all = ["command", "save", "html"], help = "help-watch")]
    watch: bool,
    #[arg(long, value_name = "SECONDS", num_args = 0..=1, require_equals = true, default_missing_value = "60")]
    #[arg(value_parser = values::seconds, conflicts_with = "command", help = "help-fix")]
    fix: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = values::time_limit, help = "help-time-limit")]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::whole::<1, 1_000_000>, help = "help-memory-limit")]
    memory_limit: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(help = "help-budget")]
    budget: Option<Duration>,
    #[arg(long, default_value = "1", value_parser = values::seed, help = "help-seed")]
    seed: u64,
    #[arg(long, value_name = "PATH", help = "help-cases")]
    cases: Vec<PathBuf>,
    #[arg(long, help = "help-strict")]
    strict: bool,
    #[arg(long, value_name = "FILE", help = "help-save")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = "help-report-html")]
    html: Option<PathBuf>,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, value_name = "COUNT", value_parser = values::threads, help = "help-threads")]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = "help-json")]
    json: bool,
}

/// How to check each file.
pub struct Checker<'a> {
    pub console: &'a Console,
    pub options: Options,
    language: Option<&'static Language>,
    threads: NonZeroUsize,
    is_json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let sources = expand_all(&self.solutions, is_solution)?;
        let case_files = expand_all(&self.cases, |file| {
            file.extension().is_some_and(|end| end == "in" || end == "txt")
        })?;
        let is_group = sources.len() > 1 || self.solutions.iter().any(|path| path.is_dir());
        if sources.is_empty() && self.command.is_empty() {
            return Err(Error::NothingToCheck);
        } else if sources.len() > 1 && self.save.is_some() {
            return Err(Error::SaveTakesOne);
        } else if self.watch && (is_group || !sources[0].is_file()) {
            return Err(Error::WatchTakesOne);
        }
        let inputs = sources.iter().chain(&case_files).map(PathBuf::as_path);
        let inputs: Vec<&Path> = inputs.chain(self.command.iter().map(Path::new)).collect();
        let output = |path: &Option<PathBuf>| {
            path.as_ref().map(|path| Output::new(path, self.force, &inputs)).transpose()
        };
        let (save, html) = (output(&self.save)?, output(&self.html)?);
        Output::check_distinct(save.iter().chain(&html))?;

        let checker = self.checker(console, read_cases(console, &case_files)?);
        if self.watch {
            return watch::watch(checker, &sources[0]);
        }
        let mut outcomes = Vec::new();
        if sources.is_empty() {
            outcomes.push(Outcome::Judged(Box::new(checker.check_command(&self.command)?)));
            checker.print(&outcomes[0])?;
        }
        for path in &sources {
            let outcome = match checker.check_file(path, &|| false) {
                Ok(report) => Outcome::Judged(Box::new(report)),
                // In a group, one file that cannot be judged does not stop the others.
                Err(error) if is_group && !matches!(error, Error::Interrupted) => {
                    Outcome::NotJudged {
                        file: path.to_string_lossy().into(),
                        reason: error.sentence(&console.words),
                    }
                }
                Err(error) => return Err(error),
            };
            if self.json || !is_group {
                checker.print(&outcome)?;
            }
            outcomes.push(outcome);
        }
        if is_group && !self.json {
            print(console, table(&console.words, &outcomes))?;
        }

        let counterexample = outcomes.iter().find_map(|it| it.report()?.counterexample.as_ref());
        match (save, counterexample) {
            (Some(save), Some(found)) => deliver(console, &save, found.run.board.to_string())?,
            (Some(_), None) => console.note(&say!(console.words, "nothing-to-save")),
            (None, _) => {}
        }
        if let Some(html) = html {
            deliver(console, &html, page::reports(&console.words, &outcomes))?;
        }
        Ok(outcomes.iter().map(|outcome| self.status(outcome)).max().unwrap_or(Status::Done))
    }

    fn checker<'a>(&self, console: &'a Console, cases: Vec<Board>) -> Checker<'a> {
        let options = Options {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| (megabytes as u64) << 20),
            plan: Plan { first: cases, seed: self.seed, budget: self.budget },
            fix: self.fix,
            ..Options::default()
        };
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        let threads = threads.unwrap_or(NonZeroUsize::MIN);
        Checker { console, options, language: self.runtime, threads, is_json: self.json }
    }

    fn status(&self, outcome: &Outcome) -> Status {
        match outcome.report() {
            None => Status::Unusable,
            Some(report) if report.submittable => Status::Done,
            Some(report) if report.verdict == Verdict::Accepted && !self.strict => Status::Done,
            Some(_) => Status::Rejected,
        }
    }
}

impl Checker<'_> {
    /// It ends as if interrupted once `is_outdated`.
    pub fn check_file(&self, path: &Path, is_outdated: &dyn Fn() -> bool) -> Result<Report> {
        let words = &self.console.words;
        if is_standard_input(path) && std::io::stdin().is_terminal() {
            let prompt = [say!(words, "waiting-for-source"), say!(words, "end-typing")];
            self.console.tell(&Safe::join(prompt, " "));
        }
        let source = files::read_source(path)?;
        let submission = match self.language {
            Some(language) => Submission::new(source, language),
            None => Submission::guess(source).ok_or_else(|| Error::UnknownLanguage(path.into()))?,
        };
        let host = NativeHost::new(
            words,
            Bar::new(words, error::name(words, path)),
            self.threads,
            is_outdated,
        )?;
        Ok(pollster::block_on(judge::check(
            &host,
            &path.to_string_lossy(),
            submission,
            &self.options,
        ))?)
    }

    fn check_command(&self, command: &[OsString]) -> Result<Report> {
        let (words, name) = (&self.console.words, command_name(command));
        let host =
            NativeHost::new(words, Bar::new(words, Safe::new(&name)), self.threads, &|| false)?;
        let (program, language) =
            (host.command(command)?, self.language.or(command_language(command)));
        Ok(pollster::block_on(judge::check_program(
            &host,
            &name,
            program,
            language,
            &self.options,
        ))?)
    }

    pub fn print(&self, outcome: &Outcome) -> Result<()> {
        let lines = match outcome.report() {
            Some(report) if !self.is_json => self.console.terminal().report(report),
            _ => vec![json::line(&json::outcome(&self.console.words, outcome))],
        };
        print(self.console, lines)
    }
}

/// A reader that leaves early changes neither the verdict nor the files.
fn print(console: &Console, lines: Vec<String>) -> Result<()> {
    match console.print(lines).map_err(Error::from) {
        Err(Error::ClosedPipe) => Ok(()),
        other => other,
    }
}

/// Whether a file in a folder is one to check. A `.txt` is, if there is a program in it.
fn is_solution(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let holds_program = || files::read_source(path).is_ok_and(|it| Submission::guess(it).is_some());
    !NOT_SOLUTIONS.contains(&name.as_str())
        && (Language::of_file(&name).is_some() || name.ends_with(".txt") && holds_program())
}

fn expand_all(paths: &[PathBuf], wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    Ok(paths.iter().map(|path| files::expand(path, wanted)).collect::<Result<Vec<_>>>()?.concat())
}

fn read_cases(console: &Console, paths: &[PathBuf]) -> Result<Vec<Board>> {
    let (words, mut boards) = (&console.words, Vec::new());
    for path in paths {
        for record in Reader::new(Input::open(path)?.source) {
            let record = record.map_err(|error| Error::bad_board(path, error))?;
            let place = error::place(words, path, record.line);
            if !record.board.fits_judge() {
                console.note(&say!(words, "case-skipped", place = place));
                continue;
            }
            let kills = answer(&record.board);
            if let Some(recorded) = record.recorded.filter(|&recorded| recorded != kills) {
                console.note(&say!(
                    words,
                    "recorded-differs",
                    place = place,
                    recorded = recorded,
                    kills = kills
                ));
            }
            boards.push(record.board);
        }
    }
    Ok(boards)
}
