//! The tutor's host on a real machine: compilers, processes, the clock and a progress bar.

mod cache;
mod command;
mod devices;
mod launch;
mod program;
mod scratch;
mod toolchain;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use castle_defense_tutor::host::{Build, Built, Host, Pending, Program, Progress};
use castle_defense_tutor::words::Words;

use crate::error::Result;
use crate::interrupt;
use crate::progress::Bar;
pub use command::{command_language, command_name};
use program::NativeProgram;
use scratch::Scratch;
use toolchain::{Compiled, Tools};

pub struct NativeHost<'a> {
    threads: NonZeroUsize,
    words: &'a Words,
    bar: Bar<'a>,
    /// Whether the check is no longer wanted, as when a watched file has changed again.
    is_outdated: &'a dyn Fn() -> bool,
    tools: Tools,
    began: Instant,
    // In this order, so that Ctrl-C cannot end us before the folder is gone.
    scratch: Scratch,
    _deferred: interrupt::Deferred,
}

impl<'a> NativeHost<'a> {
    pub fn new(
        words: &'a Words,
        bar: Bar<'a>,
        threads: NonZeroUsize,
        is_outdated: &'a dyn Fn() -> bool,
    ) -> Result<Self> {
        let _deferred = interrupt::defer();
        let (tools, began, scratch) = (Tools::default(), Instant::now(), Scratch::new()?);
        Ok(Self { threads, words, bar, is_outdated, tools, began, scratch, _deferred })
    }

    /// A command as a program.
    pub fn command(&self, words: &[OsString]) -> Result<Box<dyn Program + '_>> {
        let launch = command::launch(words)?;
        Ok(Box::new(NativeProgram::new(self.scratch.folder()?, launch, None, self.threads)))
    }

    fn compile(&self, build: &Build) -> Result<Built<'_>> {
        let folder = self.scratch.folder()?;
        let compiled = self.tools.compile(build, folder.path(), self.words)?;
        Ok(match compiled {
            Compiled::Errors(errors) => {
                Built::Errors(program::without_folder(&errors, folder.path()))
            }
            Compiled::Ready { cold, warm, warnings } => Built::Ready {
                program: Box::new(NativeProgram::new(folder, cold, warm, self.threads)),
                warnings,
            },
        })
    }
}

impl Host for NativeHost<'_> {
    fn build<'a>(&'a self, build: Build) -> Pending<'a, Built<'a>> {
        Box::pin(async move { Ok(self.compile(&build)?) })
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
