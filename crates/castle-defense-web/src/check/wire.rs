//! The answers of `web/src/host/protocol.ts`. Times are in milliseconds.

use std::time::Duration;

use castle_defense_tutor::run;
use serde::Deserialize;

use super::host::Lacks;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Built { warnings: String },
    Errors(String),
    Runs(Vec<Run>),
    Done,
}

#[derive(Deserialize)]
pub struct Run {
    ending: Ending,
    stdout: Output,
    stderr: Output,
    file: Option<Output>,
    time: f64,
    memory: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Exited(i32),
    Killed(String),
    Lacks(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Output {
    head: String,
    tail: String,
    is_cut: bool,
}

impl From<Output> for run::Output {
    fn from(Output { head, tail, is_cut }: Output) -> Self {
        Self { head, tail, is_cut }
    }
}

impl Run {
    /// `most_memory` stands for the memory of a runtime that cannot measure it.
    pub fn into_run(self, most_memory: u64) -> Result<run::Run, Lacks> {
        let time = Duration::try_from_secs_f64(self.time / 1000.0).unwrap_or_default();
        let bytes = if self.memory == 0 { most_memory } else { self.memory };
        Ok(run::Run {
            ending: match self.ending {
                Ending::Exited(status) => run::Ending::Exited(status),
                Ending::Killed(trap) => run::Ending::Killed(trap),
                Ending::Lacks(what) => return Err(Lacks(what)),
                Ending::TimeLimit => run::Ending::TimeLimit,
                Ending::MemoryLimit => run::Ending::MemoryLimit,
                Ending::OutputLimit => run::Ending::OutputLimit,
            },
            stdout: self.stdout.into(),
            stderr: self.stderr.into(),
            file: self.file.map(Into::into),
            time,
            cpu_time: time,
            memory: run::Memory { bytes, is_ceiling: true },
        })
    }
}
