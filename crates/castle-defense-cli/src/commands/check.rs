use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use castle_defense::Board;
use castle_defense::read::Reader;

use super::values;
use crate::files::{self, Input, Output};
use crate::judge::{DEFAULT_BUDGET, DEFAULT_RANDOM_BOARDS, Judge, Report, Submission, Verdict};
use crate::language::Runtime;
use crate::render::table::{Outcome, table};
use crate::render::{json, page, report, text};
use crate::status::{Result, Status, Stop};
use crate::{interrupt, messages as say};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", conflicts_with = "command", display_order = 0, help = say::help_solutions())]
    solutions: Vec<PathBuf>,
    #[arg(last = true, help = say::help_command())]
    command: Vec<OsString>,
    #[arg(long, ignore_case = true, help = say::help_runtime())]
    runtime: Option<Runtime>,
    #[arg(long, value_name = "SECONDS", value_parser = values::time_limit, help = say::help_time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::whole::<1, 1_000_000>, help = say::help_memory_limit())]
    memory_limit: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(help = say::help_budget(DEFAULT_BUDGET.as_secs(), DEFAULT_RANDOM_BOARDS))]
    budget: Option<Duration>,
    #[arg(long, default_value = "1", value_parser = values::seed, help = say::help_seed())]
    seed: u64,
    #[arg(long, value_name = "PATH", help = say::help_cases())]
    cases: Vec<PathBuf>,
    #[arg(long, help = say::help_strict())]
    strict: bool,
    #[arg(long, value_name = "FILE", help = say::help_save())]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say::help_report_html())]
    html: Option<PathBuf>,
    #[arg(long, help = say::help_force())]
    force: bool,
    #[arg(long, value_name = "COUNT", value_parser = values::threads, help = say::help_threads())]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = say::help_json())]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let sources = expand_all(&self.solutions, |file| Runtime::of(file).is_some())?;
        let case_files = expand_all(&self.cases, |file| {
            file.extension().is_some_and(|end| end == "in" || end == "txt")
        })?;
        let is_group = sources.len() > 1 || self.solutions.iter().any(|path| path.is_dir());
        if sources.is_empty() && self.command.is_empty() {
            return Err(Stop::Error(say::nothing_to_check()));
        } else if sources.len() > 1 && self.save.is_some() {
            return Err(Stop::Error(say::save_takes_one()));
        } else if let Some(both) = self.save.as_ref().filter(|_| self.save == self.html) {
            return Err(Stop::Error(say::same_output(files::name(both))));
        }
        let inputs: Vec<&Path> = sources
            .iter()
            .chain(&case_files)
            .map(PathBuf::as_path)
            .chain(self.command.iter().map(Path::new))
            .collect();
        let [save, html] = [&self.save, &self.html].map(|path| {
            path.as_ref().map(|path| Output::new(path, self.force, &inputs)).transpose()
        });
        let (save, html) = (save?, html?);

        let judge = Judge {
            runtime: self.runtime,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| (megabytes as u64) << 20),
            budget: self.budget,
            seed: self.seed,
            threads: self
                .threads
                .or(std::thread::available_parallelism().ok())
                .unwrap_or(NonZeroUsize::MIN),
            cases: read_cases(&case_files)?,
        };
        let command =
            Some(Submission::Command(self.command.clone())).filter(|_| sources.is_empty());
        let mut outcomes: Vec<Outcome> = Vec::new();
        // A reader that leaves early changes neither the verdict nor the files.
        let print = |lines| {
            text::print(lines)
                .map_err(Stop::from)
                .or_else(|stop| if matches!(stop, Stop::ClosedPipe) { Ok(()) } else { Err(stop) })
        };
        for submission in sources.iter().cloned().map(Submission::File).chain(command) {
            let outcome = judge_one(&judge, &submission, is_group)?;
            match &outcome {
                Ok(done) if self.json => print(vec![json::report(done).to_string()])?,
                Err((name, why)) if self.json => {
                    print(vec![json::unjudged(name, why.clone()).to_string()])?
                }
                Ok(done) if !is_group => print(report::report(done))?,
                _ => {}
            }
            outcomes.push(outcome);
        }
        if is_group && !self.json {
            print(table(&outcomes))?;
        }

        match (save, outcomes.iter().flatten().find_map(|report| report.failure.as_ref())) {
            (Some(save), Some(failure)) => save.deliver(&failure.smallest.board.to_string())?,
            (Some(_), None) => text::note(&say::nothing_to_save()),
            (None, _) => {}
        }
        html.map(|html| html.deliver(&page::reports(&outcomes))).transpose()?;
        Ok(outcomes
            .iter()
            .map(|outcome| outcome.as_ref().map_or(Status::Unusable, |report| self.status(report)))
            .max()
            .unwrap_or(Status::Done))
    }

    fn status(&self, report: &Report) -> Status {
        let passes =
            if self.strict { report.is_submittable() } else { report.verdict == Verdict::Accepted };
        if passes { Status::Done } else { Status::Rejected }
    }
}

/// In a group, one file that cannot be judged does not stop the others.
fn judge_one(judge: &Judge, submission: &Submission, is_group: bool) -> Result<Outcome> {
    let deferred = interrupt::defer();
    let checked = judge.check(submission);
    drop(deferred);
    match checked {
        _ if interrupt::was_asked() => Err(Stop::Interrupted),
        Err(Stop::Error(why)) if is_group => Ok(Err((submission.name(), why))),
        other => other.map(Ok),
    }
}

fn expand_all(paths: &[PathBuf], wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    Ok(paths.iter().map(|path| files::expand(path, wanted)).collect::<Result<Vec<_>>>()?.concat())
}

fn read_cases(paths: &[PathBuf]) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    for path in paths {
        let Input { name, source, .. } = Input::open(path)?;
        for record in Reader::new(source) {
            let record = record.map_err(|error| Stop::Error(files::read_error(&name, &error)))?;
            let place = format!("{name}:{}", record.line);
            if !record.board.fits_judge() {
                text::note(&say::case_skipped(place));
                continue;
            }
            let kills = crate::mistake::answer(&record.board);
            if let Some(recorded) = record.recorded.filter(|&recorded| recorded != kills) {
                text::note(&say::recorded_differs(place, recorded, kills));
            }
            boards.push(record.board);
        }
    }
    Ok(boards)
}
