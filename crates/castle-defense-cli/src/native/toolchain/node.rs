//! JavaScript.

use castle_defense_tutor::language::javascript::MODULE;
use castle_defense_tutor::run::{LOCAL_INPUT, LOCAL_OUTPUT};

use super::{Builder, Compiled};
use crate::error::Result;

/// In kilobytes; the larger is the judge's. On Windows the real stack is the 8 MB that `node.exe`
/// was linked with, and past it Node dies without naming the line.
const STACK_SIZE: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65536" };

pub(super) fn compile(builder: &Builder) -> Result<Compiled> {
    let question = ["-p", "process.execPath"];
    let node = builder.behind_shim("node", &question, |said| Some(said.stdout.trim().into()))?;
    let file = builder.build.prepared.file;
    // Otherwise a `package.json` above the scratch folder could decide what `.js` means.
    builder.write("package.json", "{}")?;
    let said = builder.run(&node.clone().with(["--check", file]))?;
    let hook = builder.write("local-files.cjs", include_str!("local-files.cjs"))?;
    let driver = builder.write("warm-driver.cjs", include_str!("warm-driver.cjs"))?;
    let node = node
        .with([STACK_SIZE])
        .with_variable("LOCAL_INPUT", LOCAL_INPUT)
        .with_variable("LOCAL_OUTPUT", LOCAL_OUTPUT);
    let script = builder.folder.join(file);
    // A module is run once for a process, and cannot be unloaded.
    let warm = (file != MODULE).then(|| node.clone().with([&driver, &script]));
    Ok(said.into_compiled(node.with(["--require"]).with([hook, script]), warm))
}
