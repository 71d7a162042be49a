//! A fresh process for each run, as on the judge.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;
use std::time::Duration;

use castle_defense_tutor::run::{Ending, Memory, Run};

use super::platform::{self, Tree};
use super::sandbox::Sandbox;
use super::{End, Job, POLL, Watched};

impl Job<'_> {
    /// Returns once the program and all that it started are dead; `None` if it was abandoned.
    pub fn run_cold(&self, command: Command, sandbox: &Sandbox) -> io::Result<Option<Run>> {
        // Beside the working folder, which must be empty.
        let stream = || tempfile::tempfile_in(self.folder.parent().unwrap_or(self.folder));
        self.run_on(command, sandbox, stream()?, [stream()?, stream()?])
    }

    /// The same, with streams that the program can also open by name, as `../stdin`.
    pub fn run_cold_on_named_streams(
        &self,
        command: Command,
        sandbox: &Sandbox,
    ) -> io::Result<Option<Run>> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(true);
        let stream = |name| options.open(self.folder.with_file_name(name));
        self.run_on(command, sandbox, stream("stdin")?, [stream("stdout")?, stream("stderr")?])
    }

    fn run_on(
        &self,
        mut command: Command,
        sandbox: &Sandbox,
        mut stdin: File,
        streams: [File; 2],
    ) -> io::Result<Option<Run>> {
        stdin.write_all(self.input)?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);

        command.current_dir(self.folder);
        let mut tree = Tree::spawn(command, sandbox)?;
        let Watched { end, time, memory } =
            self.watch(&mut tree, &streams, |tree| tree.wait(POLL))?;
        // Children that are killed are never waited for, so the usage would leave them out.
        let of_all =
            if matches!(end, End::Over(_)) { tree.cpu_time_of_all() } else { Duration::ZERO };
        let usage = tree.finish()?;

        let cpu_time = of_all.max(usage.rusage.utime + usage.rusage.stime);
        let memory = platform::peak_memory(usage.rusage.maxrss)
            .max(Memory { bytes: memory, is_ceiling: false });
        let ending = match end {
            End::Abandoned => return Ok(None),
            End::Over(limit) => limit,
            End::Finished if memory.bytes > self.limits.memory && !memory.is_ceiling => {
                Ending::MemoryLimit
            }
            End::Finished => platform::ending(usage.status),
        };
        self.collect(ending, &streams, time, cpu_time, memory).map(Some)
    }
}
