//! The page's runs, as the engine knows runs.

use std::time::Duration;

use castle_defense_tutor::host::Stop;
use castle_defense_tutor::run;

use crate::wire::{Ending, Output, Run};

/// The program needs something that the judge has and this host lacks, so it gets no verdict.
pub struct Lacks(pub String);

impl From<Lacks> for Stop {
    fn from(lacks: Lacks) -> Self {
        Self::Host(Box::new(lacks))
    }
}

fn output(Output { head, tail, is_cut }: Output) -> run::Output {
    run::Output { head, tail, is_cut }
}

pub fn from_page(run: Run) -> Result<run::Run, Lacks> {
    let time = Duration::try_from_secs_f64(run.time / 1000.0).unwrap_or_default();
    Ok(run::Run {
        ending: match run.ending {
            Ending::Exited(status) => run::Ending::Exited(status),
            Ending::Killed(trap) => run::Ending::Killed(trap),
            Ending::Lacks(what) => return Err(Lacks(what)),
            Ending::TimeLimit => run::Ending::TimeLimit,
            Ending::MemoryLimit => run::Ending::MemoryLimit,
            Ending::OutputLimit => run::Ending::OutputLimit,
        },
        stdout: output(run.stdout),
        stderr: output(run.stderr),
        file: run.file.map(output),
        time,
        cpu_time: time,
        memory: run::Memory { bytes: run.memory as u64, is_ceiling: true },
    })
}
