//! A compiler that stays alive through a check. Most of `javac`'s time goes in starting, and a
//! check builds twice, or dozens of times in search of a fix.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use castle_defense_tutor::run::Run;
use tempfile::TempDir;

use super::{TOOL_LIMITS, TOOL_OUTPUT};
use crate::error::Result;
use crate::files::make_folder;
use crate::interrupt;
use crate::native::confinement::Confinement;
use crate::native::launch::Launch;
use crate::process::{Job, WarmRuntime};

/// A build that is no longer wanted may take this long to end, since to kill the compiler is to
/// start it again.
const GRACE: Duration = Duration::from_millis(400);

pub struct WarmCompiler {
    runtime: Mutex<Option<WarmRuntime>>,
    // Last, so that the runtime is dead before it is removed.
    folder: TempDir,
}

impl WarmCompiler {
    pub fn new(folder: TempDir) -> Self {
        Self { runtime: Mutex::default(), folder }
    }

    /// Starts `driver` unless it is running. `None` if it dies, or the build is abandoned.
    pub fn run(
        &self,
        driver: &Launch,
        confinement: &Confinement,
        arguments: &[&str],
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let folder = self.folder.path().join("work");
        let mut kept = self.runtime.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.is_none() {
            make_folder(&folder)?;
            // It serves every build of the check, whose folders stand beside its own.
            let builds = self.folder.path().parent().unwrap_or(&folder);
            let sandbox = confinement.sandbox(driver, builds, None)?;
            *kept = WarmRuntime::start(driver.command(&sandbox), sandbox, &folder, is_abandoned)?;
        }
        let Some(runtime) = kept.take() else { return Ok(None) };
        let (runtime, run) = runtime.run(&Job {
            input: arguments.join("\n").as_bytes(),
            limits: TOOL_LIMITS,
            folder: &folder,
            kept: TOOL_OUTPUT,
            is_abandoned: &|time| interrupt::was_asked() || time > GRACE && is_abandoned(),
        })?;
        *kept = runtime;
        Ok(run)
    }
}
