//! Rust.

use std::path::Path;

use super::{Builder, Compiled, EXECUTABLE};
use crate::error::Result;
use crate::native::launch::Launch;

pub(super) fn compile(builder: &Builder) -> Result<Compiled> {
    // rustup's proxy may be a plain copy of rustup, so every `rustc` is asked.
    let rustc = builder.located("rustc", || {
        let found = builder.tool()?;
        let said = builder.ask(&found.clone().with(["--print", "sysroot"]))?;
        let name = format!("bin/rustc{}", std::env::consts::EXE_SUFFIX);
        let real = Path::new(said.stdout.trim()).join(name);
        Ok(if said.succeeded && real.is_file() { Launch::tool(real) } else { found })
    })?;
    let linker = builder.find(&["cc"]).map(|cc| cc.executable);
    let rustc = linker.iter().fold(rustc, |rustc, linker| rustc.with_tool(linker));
    let flags = [
        "--edition",
        if builder.build.prepared.is_newer { "2024" } else { "2021" },
        "-O",
        "-A",
        "warnings",
        builder.build.prepared.file,
        "-o",
        EXECUTABLE,
    ];
    Ok(builder.run(&rustc.with(flags))?.into_compiled(builder.executable(), None))
}
