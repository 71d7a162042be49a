//! The tutor's host on a real machine: compilers, processes, the clock and a progress bar.

mod background;
mod cache;
mod command;
mod confinement;
mod devices;
mod launch;
mod program;
mod quiet;
mod scratch;
mod toolchain;

use std::cell::RefCell;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use castle_defense_tutor::host::{Build, Built, Host, Mode, Pending, Program, Progress};
use castle_defense_tutor::words::Words;
use tempfile::TempDir;

use crate::error::Result;
use crate::interrupt;
use crate::progress::Bar;
use background::Background;
pub use command::{command_language, command_name};
pub use confinement::Confinement;
use launch::Launch;
use program::NativeProgram;
pub use scratch::Scratch;
use toolchain::{Compiled, Tools};

pub struct NativeHost<'a> {
    threads: NonZeroUsize,
    confinement: Confinement,
    bar: Bar<'a>,
    /// Whether the check is no longer wanted, as when a watched file has changed again.
    is_outdated: &'a dyn Fn() -> bool,
    /// Whether other checks run beside it.
    has_company: bool,
    began: Instant,
    // In this order, so that the compilers are dead before their folder is removed, and Ctrl-C
    // cannot end us before it is gone.
    foreseen: RefCell<Vec<Foreseen>>,
    tools: Arc<Tools>,
    scratch: Scratch,
    _deferred: interrupt::Deferred,
}

/// A build that was begun before it was asked for.
struct Foreseen {
    build: Build,
    compiled: Background<Result<Compiled>>,
    folder: TempDir,
}

impl<'a> NativeHost<'a> {
    pub fn new(
        words: &'a Words,
        bar: Bar<'a>,
        threads: NonZeroUsize,
        confinement: Confinement,
        is_outdated: &'a dyn Fn() -> bool,
    ) -> Result<Self> {
        let _deferred = interrupt::defer();
        let (began, foreseen, scratch) = (Instant::now(), RefCell::default(), Scratch::new()?);
        let tools = Arc::new(Tools::new(words, scratch.folder()?, confinement.clone()));
        Ok(Self {
            threads,
            confinement,
            bar,
            is_outdated,
            tools,
            has_company: false,
            began,
            foreseen,
            scratch,
            _deferred,
        })
    }

    pub fn in_company(mut self, has_company: bool) -> Self {
        self.has_company = has_company;
        self
    }

    /// A command as a program.
    pub fn command(&self, words: &[OsString]) -> Result<Box<dyn Program + '_>> {
        let launch = command::launch(words)?;
        Ok(self.program(self.scratch.folder()?, launch, None))
    }

    fn program(&self, folder: TempDir, cold: Launch, warm: Option<Launch>) -> Box<NativeProgram> {
        Box::new(NativeProgram::new(folder, cold, warm, self.threads, self.confinement.clone()))
    }

    fn compile(&self, build: &Build) -> Result<Built<'_>> {
        let foreseen = self.foreseen.borrow_mut().extract_if(.., |it| it.build == *build).next();
        let (compiled, folder) = match foreseen {
            Some(Foreseen { compiled, folder, .. }) => (compiled.wait()?, folder),
            None => {
                let folder = self.scratch.folder()?;
                (
                    quiet::shared(|| {
                        self.tools.compile(build, folder.path(), &interrupt::was_asked)
                    })?,
                    folder,
                )
            }
        };
        Ok(match compiled {
            Compiled::Errors(errors) => {
                Built::Errors(program::without_folder(&errors, folder.path()))
            }
            Compiled::Ready { cold, warm, warnings } => {
                let mut program = self.program(folder, cold, warm);
                *program.doubts_time_outs.get_mut() = self.has_company && build.mode == Mode::Judge;
                Built::Ready { program, warnings }
            }
        })
    }
}

impl Host for NativeHost<'_> {
    fn build<'a>(&'a self, build: Build) -> Pending<'a, Built<'a>> {
        Box::pin(async move { Ok(self.compile(&build)?) })
    }

    fn foresee(&self, build: Build) {
        let mut foreseen = self.foreseen.borrow_mut();
        if self.threads.get() == 1 || foreseen.iter().any(|it| it.build == build) {
            return;
        }
        // It takes the place of an earlier guess at the same kind of build.
        foreseen.retain(|it| it.build.mode != build.mode);
        // If the folder cannot be made, the build itself will say so.
        let Ok(folder) = self.scratch.folder() else { return };
        let (tools, copy, path) = (self.tools.clone(), build.clone(), folder.path().to_owned());
        let compiled =
            Background::begin(move |is_abandoned| tools.compile(&copy, &path, is_abandoned));
        foreseen.push(Foreseen { build, compiled, folder });
    }

    fn preview(&self, board: &castle_defense::Board, expected: usize) {
        self.bar.preview(board, expected);
    }

    fn is_confined(&self) -> bool {
        self.confinement.is_in_force()
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn progress(&self, progress: Progress) -> ControlFlow<()> {
        self.bar.show(progress);
        let is_over = interrupt::was_asked() || (self.is_outdated)();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
