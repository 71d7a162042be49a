//! CPython and PyPy.

use std::path::PathBuf;

use castle_defense_tutor::language::python::{LOCAL_FILES, PYTHON};

use super::{Builder, Compiled};
use crate::error::{Error, Result};
use crate::native::launch::Launch;
use crate::process::platform::PYTHONS;

/// It prints a syntax error as a run would, and loads nothing to do so.
const SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py', 'rb').read(), 'Main.py', 'exec')";

pub(super) fn compile(builder: &Builder) -> Result<Compiled> {
    let python =
        Launch::new(interpreter(builder)?).with(["-W", "ignore"]).with_variable("PYTHONUTF8", "1");
    let said = builder.run(&python.clone().with(["-S", "-c", SYNTAX_CHECK]))?;
    builder.write("hooks/sitecustomize.py", LOCAL_FILES)?;
    let driver = builder.write("warm_driver.py", include_str!("warm_driver.py"))?;
    let python = python.with_variable("PYTHONPATH", builder.folder.join("hooks"));
    let script = builder.folder.join(builder.build.prepared.file);
    Ok(said.into_compiled(python.clone().with([&script]), Some(python.with([driver, script]))))
}

/// The interpreter itself: a launcher or a version manager's shim can take longer than the run.
fn interpreter(builder: &Builder) -> Result<PathBuf> {
    let language = builder.build.prepared.language;
    if let Some(known) = builder.tools.interpreters.borrow().get(language.id) {
        return Ok(known.clone());
    }
    let names = if language == &PYTHON { PYTHONS } else { language.tools };
    let question =
        "import sys; assert sys.version_info[0] == 3, 'not Python 3'; print(sys.executable)";
    let mut complaint = None;
    for launcher in names.iter().filter_map(|name| builder.find(&[name]).ok()) {
        let said =
            builder.run(&launcher.with(["-c", question]).with_variable("PYTHONUTF8", "1"))?;
        if said.succeeded {
            let path = PathBuf::from(said.stdout.trim());
            builder.tools.interpreters.borrow_mut().insert(language.id, path.clone());
            return Ok(path);
        }
        complaint.get_or_insert(said.all);
    }
    Err(match complaint {
        Some(output) => Error::BrokenToolchain { language, output },
        None => Error::MissingTool { language, tool: names[0] },
    })
}
