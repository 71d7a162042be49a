//! `check`: its arguments, and the files that it writes.

mod checker;
mod class;
mod inputs;
mod solution;
mod watch;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use castle_defense::Board;
use castle_defense_tutor::judge::Options;
use castle_defense_tutor::language::Language;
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
use crate::native::{Confinement, command_name};
use checker::Checker;
use class::{Class, Entry, Gradebook, Record, Roster, Work};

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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "watch"], help = "help-roster")]
    roster: Option<PathBuf>,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, value_name = "COUNT", value_parser = values::threads, help = "help-threads")]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = "help-json")]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let record = Record::open(self.csv.as_deref(), self.reports.as_deref())?;
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        // What is unpacked must be removed again, unless we may be waiting for input.
        let can_defer = self.solutions.iter().all(|path| path.is_file() || path.is_dir());
        let _deferred = (can_defer && !self.watch).then(interrupt::defer);
        let mut class = Class::gather(console, &self.solutions, self.runtime, &record.students())?;
        class.is_group |= roster.is_some();
        let case_files = inputs::case_files(&self.cases)?;
        self.refuse_misuse(&class)?;
        let mut checker = self.checker(console, inputs::read_cases(console, &case_files)?, &class);
        if !self.unconfined {
            // A command's files are most likely in the current folder.
            let here = [PathBuf::from(".")];
            checker.confine(if self.solutions.is_empty() { &here } else { &self.solutions })?;
        }
        if self.watch {
            return watch::watch(checker, &self.solutions[0]);
        }

        let inputs =
            class.inputs.iter().chain(&case_files).chain(&self.roster).map(PathBuf::as_path);
        let inputs: Vec<&Path> = inputs.chain(self.command.iter().map(Path::new)).collect();
        let mut works = class.works.clone();
        works.extend(
            (!self.command.is_empty())
                .then(|| Work { file: command_name(&self.command), ..Work::default() }),
        );
        let mut book = Gradebook::new(record, &mut works, &roster.unwrap_or_default());
        // A page that is handed back must not hold what its reader is to find out.
        let ladder =
            self.hint.map_or_else(Ladder::default, |hint| Ladder { open: hint, top: hint });
        let pages = self.reports.as_deref().map(|folder| (folder, ladder));
        let of_the_class = book.prepare(&works, self.csv.as_deref(), pages, self.force, &inputs)?;
        let asked = outputs([&self.save, &self.patch, &self.html], self.force, &inputs)?;
        Output::check_distinct(asked.iter().flatten().chain(of_the_class))?;
        book.begin()?;

        let (entries, outcomes) = match class.is_group {
            true => class::judge(&checker, &works, &mut book, asked.iter().any(Option::is_some))?,
            false => self.check_one(&checker, &works[0], &mut book)?,
        };
        let is_interrupted = class.is_group && interrupt::was_asked();
        book.finish(console, &works)?;
        deliver_asked(&checker, asked, &entries, &outcomes)?;
        let has_failure = entries.iter().any(|it| it.summary.has_counterexample);
        if class.is_group
            && has_failure
            && !self.json
            && self.html.is_none()
            && self.reports.is_none()
        {
            console.note(&say!(console.words, "table-hint"));
        }
        let solutions = works.iter().zip(&entries).filter(|(work, _)| !work.is_lacking());
        match is_interrupted {
            true => Err(Error::Interrupted),
            false => Ok(solutions.map(|(_, it)| self.status(it)).max().unwrap_or(Status::Done)),
        }
    }

    fn refuse_misuse(&self, class: &Class) -> Result<()> {
        let count = class.works.iter().filter_map(Work::path).count();
        match () {
            () if self.solutions.is_empty() && self.command.is_empty() => {
                Err(Error::NothingToCheck)
            }
            () if count > 1 && self.save.is_some() => Err(Error::TakesOneSolution("--save")),
            () if count > 1 && self.patch.is_some() => Err(Error::TakesOneSolution("--patch")),
            () if self.watch && (class.is_group || !self.solutions[0].is_file()) => {
                Err(Error::WatchTakesOne)
            }
            () => Ok(()),
        }
    }

    fn check_one(
        &self,
        checker: &Checker,
        work: &Work,
        book: &mut Gradebook,
    ) -> Result<(Vec<Entry>, Vec<Outcome>)> {
        let fingerprint = book.fingerprint(checker, work);
        let mut outcome = Outcome::Judged(Box::new(match work.path() {
            Some(path) => checker.check_file(path, &|| false)?,
            None => checker.check_command(&self.command)?,
        }));
        checker.print(&outcome)?;
        Ok((
            vec![book.add(&checker.console.words, work, &mut outcome, fingerprint)?],
            vec![outcome],
        ))
    }

    fn checker<'a>(&self, console: &'a Console, cases: Vec<Board>, class: &Class) -> Checker<'a> {
        let options = Options {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| (megabytes as u64) << 20),
            plan: Plan { first: cases, seed: self.seed, budget: self.budget },
            fix: self.fix,
            ..Options::default()
        };
        let threads = self.threads.or(std::thread::available_parallelism().ok());
        let threads = threads.unwrap_or(NonZeroUsize::MIN);
        let (reader, confinement) = (class.reader.clone(), Confinement::default());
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
            is_group: class.is_group,
            has_top_rung: self.hint.is_some(),
            has_company: false,
            is_json: self.json,
        }
    }

    fn status(&self, Entry { json, .. }: &Entry) -> Status {
        match json["verdict"].as_str() {
            None => Status::Unusable,
            Some("accepted") if json["submittable"] == true || !self.strict => Status::Done,
            Some(_) => Status::Rejected,
        }
    }
}

/// The files of `--save`, `--patch` and `--html`.
fn deliver_asked(
    checker: &Checker,
    [save, patch, html]: [Option<Output>; 3],
    entries: &[Entry],
    outcomes: &[Outcome],
) -> Result<()> {
    let (console, words) = (checker.console, &checker.console.words);
    let reports = Vec::from_iter(outcomes.iter().filter_map(Outcome::report));
    match (save, reports.iter().find_map(|it| it.counterexample.as_ref())) {
        (Some(save), Some(found)) => deliver(console, &save, found.run.board.to_string())?,
        (Some(_), None) => console.note(&say!(words, "nothing-to-save")),
        (None, _) => {}
    }
    match (patch, reports.iter().find_map(|it| it.fix.as_ref()?.fix.as_ref().ok())) {
        (Some(patch), Some(fix)) => deliver(console, &patch, &fix.patch)?,
        (Some(_), None) => console.note(&say!(words, "nothing-to-patch")),
        (None, _) => {}
    }
    let Some(html) = html else { return Ok(()) };
    let ladder = Ladder { open: checker.telling.hint, ..Ladder::default() };
    let page = match (entries, &reports[..]) {
        ([_], [only]) => page::report(words, only, ladder),
        _ => page::reports(
            words,
            &Vec::from_iter(entries.iter().map(|it| &it.summary)),
            &reports,
            ladder,
        ),
    };
    deliver(console, &html, page)
}
