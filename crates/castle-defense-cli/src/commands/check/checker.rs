//! One solution, from its file to its printed report.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use castle_defense_tutor::host::ToolFault;
use castle_defense_tutor::judge::{self, Options};
use castle_defense_tutor::render::json;
use castle_defense_tutor::render::telling::Telling;
use castle_defense_tutor::report::{Outcome, Report};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::submission::{Submission, check_toolchain};

use super::solution::SolutionReader;
use crate::console::Console;
use crate::error::{self, Error, NoConfinement, Result};
use crate::files::is_standard_input;
use crate::native::{Confinement, NativeHost, command_language, command_name};
use crate::progress::Bar;

/// How to check each file.
#[derive(Clone)]
pub struct Checker<'a> {
    pub console: &'a Console,
    pub options: Options,
    pub telling: Telling,
    pub(super) reader: SolutionReader,
    pub(super) threads: NonZeroUsize,
    pub(super) confinement: Confinement,
    /// Whether the files are a folder or several, and so other people's code.
    pub(super) is_group: bool,
    /// Whether a page that is handed back ends at the rung of `telling`.
    pub(super) has_top_rung: bool,
    /// Whether other checks run beside it.
    pub(super) has_company: bool,
    pub(super) is_json: bool,
}

impl Checker<'_> {
    pub(super) fn confine(&mut self, solutions: &[PathBuf]) -> Result<()> {
        match Confinement::tried(solutions)? {
            Ok(confinement) => self.confinement = confinement,
            Err(why) => self.do_without_confinement(why)?,
        }
        Ok(())
    }

    /// Only a file that the user has named alone may run with the user's rights unasked.
    fn do_without_confinement(&self, why: NoConfinement) -> Result<()> {
        if self.is_group {
            return Err(Error::NotConfined(why));
        }
        self.console.note(&why.sentence(&self.console.words));
        Ok(())
    }

    /// It ends as if interrupted once `is_outdated`.
    pub fn check_file(&self, path: &Path, is_outdated: &dyn Fn() -> bool) -> Result<Report> {
        self.check_as(path, &path.to_string_lossy(), is_outdated)
    }

    /// A hash of all that its report depends on. `None` if it cannot be read, or only once.
    pub(super) fn fingerprint(&self, path: &Path) -> Option<String> {
        let Submission { source, language, .. } =
            self.reader.read(path.is_file().then_some(path)?).ok()?;
        let settings = (
            env!("CARGO_PKG_VERSION"),
            self.console.words.locale.tag(),
            self.telling.hint,
            self.has_top_rung,
        );
        let all = format!("{source:?} {} {:?} {settings:?}", language.id, self.options);
        Some(format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(all)))
    }

    /// `file` is what the report calls it.
    pub(super) fn check_as(
        &self,
        path: &Path,
        file: &str,
        is_outdated: &dyn Fn() -> bool,
    ) -> Result<Report> {
        let words = &self.console.words;
        if is_standard_input(path) && std::io::stdin().is_terminal() {
            let prompt = [say!(words, "waiting-for-source"), say!(words, "end-typing")];
            self.console.tell(&Safe::join(prompt, " "));
        }
        let submission = self.reader.read(path)?;
        let host = |confinement| {
            let title = (!self.has_company).then(|| error::name(words, Path::new(file)));
            NativeHost::new(words, Bar::new(words, title), self.threads, confinement, is_outdated)
                .map(|it| it.in_company(self.has_company))
        };
        let check = |confinement| {
            let host = host(confinement)?;
            Ok(pollster::block_on(judge::check(&host, file, submission.clone(), &self.options))?)
        };
        match check(self.confinement.clone()) {
            Err(Error::Tools(ToolFault::Broken { language, output }))
                if self.confinement.is_in_force() =>
            {
                // Only our own empty program decides this, so that no solution can talk its way out.
                let try_tools = |confinement| -> Result<()> {
                    Ok(pollster::block_on(check_toolchain(
                        &host(confinement)?,
                        language,
                        language.limits,
                    ))?)
                };
                try_tools(Confinement::default())?;
                if try_tools(self.confinement.clone()).is_ok() {
                    return Err(Error::Tools(ToolFault::Broken { language, output }));
                }
                self.do_without_confinement(NoConfinement::Toolchain { language, output })?;
                check(Confinement::default())
            }
            result => result,
        }
    }

    pub(super) fn check_command(&self, command: &[OsString]) -> Result<Report> {
        let (words, name) = (&self.console.words, command_name(command));
        let host = NativeHost::new(
            words,
            Bar::new(words, Some(Safe::new(&name))),
            self.threads,
            self.confinement.clone(),
            &|| false,
        )?;
        let (program, language) =
            (host.command(command)?, self.reader.language.or(command_language(command)));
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
            Some(report) if !self.is_json => self.console.terminal().report(report, self.telling),
            _ => vec![json::line(&json::outcome(&self.console.words, outcome))],
        };
        print(self.console, lines)
    }
}

/// A reader that leaves early changes neither the verdict nor the files.
pub(super) fn print(console: &Console, lines: Vec<String>) -> Result<()> {
    match console.print(lines).map_err(Error::from) {
        Err(Error::ClosedPipe) => Ok(()),
        other => other,
    }
}
