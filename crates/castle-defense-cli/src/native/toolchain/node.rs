//! JavaScript.

use castle_defense_tutor::language::javascript::MODULE;
use castle_defense_tutor::run::{LOCAL_INPUT, LOCAL_OUTPUT};

use super::{Builder, Compiled};
use crate::error::Result;
use crate::process::platform::stack_bytes;

/// In kilobytes.
const JUDGES_STACK: u64 = 65536;

pub(super) fn compile(builder: &Builder) -> Result<Compiled> {
    let question = ["-p", "process.execPath"];
    let node = builder.behind_shim("node", &question, |said| Some(said.stdout.trim().into()))?;
    let file = builder.build.prepared.file;
    // Otherwise a `package.json` above the scratch folder could decide what `.js` means.
    builder.write("package.json", "{}")?;
    let said = builder.run(&node.clone().with(["--check", file]))?;
    let hook = builder.write("local-files.cjs", include_str!("local-files.cjs"))?;
    let driver = builder.write("warm-driver.cjs", include_str!("warm-driver.cjs"))?;
    builder.write("newer-node.cjs", include_str!("newer-node.cjs"))?;
    // Past the system's own stack, Node dies without naming the line.
    let stack = JUDGES_STACK.min((stack_bytes() >> 10) * 7 / 8);
    let node = node
        .with([format!("--stack-size={stack}")])
        .with_variable("LOCAL_INPUT", LOCAL_INPUT)
        .with_variable("LOCAL_OUTPUT", LOCAL_OUTPUT);
    let script = builder.folder.join(file);
    // A module is run once for a process, and cannot be unloaded.
    let warm = (file != MODULE).then(|| node.clone().with([&driver, &script]));
    Ok(said.into_compiled(node.with(["--require"]).with([hook, script]), warm))
}
