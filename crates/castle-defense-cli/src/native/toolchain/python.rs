//! CPython and PyPy.

use std::env;
use std::path::{Path, PathBuf};

use castle_defense_tutor::host::ToolFault;
use castle_defense_tutor::language::python::{LOCAL_FILES, PYTHON};
use castle_defense_tutor::run::Ending;

use super::{Builder, Compiled};
use crate::error::{Error, Result};
use crate::native::command;
use crate::native::launch::Launch;
use crate::process::platform::PYTHONS;

/// It prints a syntax error as a run would, and loads nothing to do so.
const SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py', 'rb').read(), 'Main.py', 'exec')";

/// One on each line: the interpreter, the base of the user's packages, the two prefixes of a virtual
/// environment, and the folders of packages.
const WHEREABOUTS: &str = "import site, sys; assert sys.version_info[0] == 3, 'not Python 3'; \
    print('\\n'.join([sys.executable, site.getuserbase() or '', sys.prefix, sys.base_prefix] \
    + [path for path in sys.path if path.endswith('-packages')]))";

/// Names the Python to judge with. `python -m castle_defense` sets it to itself.
const CHOICE: &str = "CASTLE_DEFENSE_PYTHON";

/// How Windows's launchers end when there is no Python to launch: `python.exe` that only points to
/// the Store, and `py`.
const NOTHING_TO_LAUNCH: [Ending; 2] = [Ending::Exited(9009), Ending::Exited(103)];

pub(super) fn compile(builder: &Builder) -> Result<Compiled> {
    let python = builder.located(builder.build.prepared.language.id, || interpreter(builder))?;
    let python = python.with(["-W", "ignore"]).with_variable("PYTHONUTF8", "1");
    let said = builder.run(&python.clone().with(["-S", "-c", SYNTAX_CHECK]))?;
    builder.write("hooks/sitecustomize.py", LOCAL_FILES)?;
    let driver = builder.write("warm_driver.py", include_str!("warm_driver.py"))?;
    let python = python.with_variable("PYTHONPATH", builder.folder.join("hooks"));
    let script = builder.folder.join(builder.build.prepared.file);
    Ok(said.into_compiled(python.clone().with([&script]), Some(python.with([driver, script]))))
}

/// The interpreter itself: a launcher or a version manager's shim can take longer than the run.
fn interpreter(builder: &Builder) -> Result<Launch> {
    let language = builder.build.prepared.language;
    let names = if language == &PYTHON { PYTHONS } else { language.tools };
    let on_path = names.iter().filter_map(|name| builder.find(&[name]).ok());
    let launchers: Vec<Launch> = match env::var_os(CHOICE).filter(|it| !it.is_empty()) {
        _ if language != &PYTHON => on_path.collect(),
        Some(choice) => vec![Launch::new(command::find(&choice)?)],
        None => own_python().map(Launch::new).into_iter().chain(on_path).collect(),
    };
    let mut complaint = None;
    for launcher in launchers {
        let said =
            builder.ask(&launcher.with(["-c", WHEREABOUTS]).with_variable("PYTHONUTF8", "1"))?;
        if let Some(python) = from_whereabouts(&said.stdout).filter(|_| said.succeeded) {
            return Ok(python);
        } else if !(cfg!(windows) && NOTHING_TO_LAUNCH.contains(&said.ending)) {
            complaint.get_or_insert(said.all);
        }
    }
    Err(match complaint {
        Some(output) => Error::Tools(ToolFault::Broken { language, output }),
        None => Error::Tools(ToolFault::Missing { language, tool: names[0] }),
    })
}

fn from_whereabouts(text: &str) -> Option<Launch> {
    let mut lines = text.lines();
    let python = Launch::tool(lines.next()?).with_variable("PYTHONUSERBASE", lines.next()?);
    let mut python = python.inheriting(&["PYTHONHOME"]);
    for prefix in lines.by_ref().take(2).map(Path::new) {
        // On Windows the interpreter and its libraries lie directly in the prefix.
        python.tools.extend(cfg!(windows).then(|| prefix.to_owned()));
        python = python.with_prefix(prefix);
    }
    python.tools.extend(lines.map(PathBuf::from));
    Some(python)
}

/// The Python that our wheel was installed into, which may be on no path.
///
/// ```text
///   venv/bin/castle-defense                 venv/bin/python3
///   venv\Scripts\castle-defense.exe         venv\Scripts\python.exe
///   Python313\Scripts\castle-defense.exe    Python313\python.exe
/// ```
fn own_python() -> Option<PathBuf> {
    // pipx and uv put a link on the path.
    let ourselves = env::current_exe().ok()?;
    let ourselves = if ourselves.is_symlink() { ourselves.canonicalize().ok()? } else { ourselves };
    let folder = ourselves.parent()?;
    let above = folder.parent().filter(|_| folder.ends_with("Scripts"));
    let python = |folder: &Path| folder.join(if cfg!(windows) { "python.exe" } else { "python3" });
    [folder].into_iter().chain(above).map(python).find(|python| python.is_file())
}
