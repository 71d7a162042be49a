//! `check`: its arguments, and the files that it writes.

mod checker;
mod group;
mod handouts;
mod inputs;
mod solution;
mod spreadsheet;
mod watch;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use castle_defense::Board;
use castle_defense_tutor::judge::Options;
use castle_defense_tutor::language::Language;
use castle_defense_tutor::observation::Verdict;
use castle_defense_tutor::render::page::{self, Ladder};
use castle_defense_tutor::render::telling::{Hint, Medium, Telling};
use castle_defense_tutor::report::Outcome;
use castle_defense_tutor::say;
use castle_defense_tutor::verdict::Plan;
use clap::builder::ArgPredicate;

use super::{deliver, outputs, values};
use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::Output;
use crate::interrupt;
use crate::native::Confinement;
use checker::Checker;
use handouts::Handouts;
use solution::SolutionReader;

const FIX_SECONDS: &str = "60";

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
    #[arg(long, conflicts_with_all = ["command", "save", "patch", "html", "csv", "reports"], help = "help-watch")]
    watch: bool,
    #[arg(long, value_name = "RUNG", value_parser = values::hint(), help = "help-hint")]
    hint: Option<Hint>,
    #[arg(long, short, help = "help-verbose")]
    verbose: bool,
    #[arg(long, value_name = "SECONDS", num_args = 0..=1, require_equals = true, default_missing_value = FIX_SECONDS)]
    #[arg(default_value_if("patch", ArgPredicate::IsPresent, FIX_SECONDS))]
    #[arg(value_parser = values::seconds, conflicts_with = "command", help = "help-fix")]
    fix: Option<Duration>,
    #[arg(long, value_name = "FILE", conflicts_with = "command", help = "help-patch")]
    patch: Option<PathBuf>,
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
    #[arg(long, help = "help-unconfined")]
    unconfined: bool,
    #[arg(long, value_name = "FILE", help = "help-save")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = "help-report-html")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = "help-csv")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", conflicts_with = "command", help = "help-reports")]
    reports: Option<PathBuf>,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, value_name = "COUNT", value_parser = values::threads, help = "help-threads")]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let words = &console.words;
        let sources = inputs::solutions(console, &self.reader())?;
        let case_files = inputs::case_files(&self.cases)?;
        let is_group = sources.len() > 1 || self.solutions.iter().any(|path| path.is_dir());
        if sources.is_empty() && self.command.is_empty() {
            return Err(Error::NothingToCheck);
        } else if sources.len() > 1 && self.save.is_some() {
            return Err(Error::TakesOneSolution("--save"));
        } else if sources.len() > 1 && self.patch.is_some() {
            return Err(Error::TakesOneSolution("--patch"));
        } else if self.watch && (is_group || !sources[0].is_file()) {
            return Err(Error::WatchTakesOne);
        }
        let mut checker =
            self.checker(console, inputs::read_cases(console, &case_files)?, is_group);
        if !self.unconfined {
            // A command's files are most likely in the current folder.
            let here = [PathBuf::from(".")];
            checker.confine(if sources.is_empty() { &here } else { &self.solutions })?;
        }
        if self.watch {
            return watch::watch(checker, &sources[0]);
        }

        let helpers = inputs::helpers(&checker.reader, &sources);
        let inputs = sources.iter().chain(&helpers).chain(&case_files).map(PathBuf::as_path);
        let inputs: Vec<&Path> = inputs.chain(self.command.iter().map(Path::new)).collect();
        let output = |path: &Path| Output::new(path, self.force, &inputs);
        // First, as it makes a folder that the other files may be put in.
        let handouts = self.reports.as_deref().map(|it| Handouts::new(it, &sources, output));
        let handouts = handouts.transpose()?;
        let [save, patch, html, csv] =
            outputs([&self.save, &self.patch, &self.html, &self.csv], self.force, &inputs)?;
        let asked = [&save, &patch, &html, &csv].into_iter().flatten();
        Output::check_distinct(asked.chain(handouts.iter().flat_map(Handouts::outputs)))?;

        // From here Ctrl-C leaves time to write what is finished, unless we may be waiting for input.
        let _deferred = sources.iter().all(|path| path.is_file()).then(interrupt::defer);
        let mut outcomes = match is_group {
            true => group::check(&checker, &sources)?,
            false => vec![self.check_one(&checker, sources.first())?],
        };

        let counterexample = outcomes.iter().find_map(|it| it.report()?.counterexample.as_ref());
        let has_failure = counterexample.is_some();
        match (save, counterexample) {
            (Some(save), Some(found)) => deliver(console, &save, found.run.board.to_string())?,
            (Some(_), None) => console.note(&say!(words, "nothing-to-save")),
            (None, _) => {}
        }
        let fix = outcomes.iter().find_map(|it| it.report()?.fix.as_ref()?.fix.as_ref().ok());
        match (patch, fix) {
            (Some(patch), Some(fix)) => deliver(console, &patch, &fix.patch)?,
            (Some(_), None) => console.note(&say!(words, "nothing-to-patch")),
            (None, _) => {}
        }
        if let Some(html) = html {
            deliver(
                console,
                &html,
                page::reports(
                    words,
                    &outcomes,
                    Ladder { open: checker.telling.hint, ..Ladder::default() },
                ),
            )?;
        }
        if let Some(csv) = csv {
            deliver(console, &csv, spreadsheet::csv(words, &outcomes)?)?;
        }
        if let Some(handouts) = handouts {
            // A page that is handed back must not hold what its reader is to find out.
            let ladder =
                self.hint.map_or_else(Ladder::default, |hint| Ladder { open: hint, top: hint });
            handouts.write(console, &mut outcomes, ladder)?;
        } else if is_group && has_failure && !self.json && self.html.is_none() {
            console.note(&say!(words, "table-hint"));
        }
        if outcomes.len() < sources.len() {
            return Err(Error::Interrupted);
        }
        Ok(outcomes.iter().map(|outcome| self.status(outcome)).max().unwrap_or(Status::Done))
    }

    fn check_one(&self, checker: &Checker, source: Option<&PathBuf>) -> Result<Outcome> {
        let outcome = Outcome::Judged(Box::new(match source {
            Some(path) => checker.check_file(path, &|| false)?,
            None => checker.check_command(&self.command)?,
        }));
        checker.print(&outcome)?;
        Ok(outcome)
    }

    fn reader(&self) -> SolutionReader {
        SolutionReader { language: self.runtime, given: self.solutions.clone() }
    }

    fn checker<'a>(&self, console: &'a Console, cases: Vec<Board>, is_group: bool) -> Checker<'a> {
        let options = Options {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| (megabytes as u64) << 20),
            plan: Plan { first: cases, seed: self.seed, budget: self.budget },
            fix: self.fix,
            ..Options::default()
        };
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        let threads = threads.unwrap_or(NonZeroUsize::MIN);
        let (reader, confinement) = (self.reader(), Confinement::default());
        let hint = self.hint.unwrap_or(if self.verbose { Hint::Cure } else { Hint::default() });
        let telling =
            Telling { hint, medium: Medium::Terminal, is_verbose: self.verbose, pane: None };
        Checker {
            console,
            options,
            telling,
            reader,
            threads,
            confinement,
            is_group,
            is_json: self.json,
        }
    }

    fn status(&self, outcome: &Outcome) -> Status {
        match outcome.report() {
            None => Status::Unusable,
            Some(report) if report.is_submittable() => Status::Done,
            Some(report) if report.verdict == Verdict::Accepted && !self.strict => Status::Done,
            Some(_) => Status::Rejected,
        }
    }
}
