//! CPython and PyPy.

use super::source::SavedAs;
use super::tokens::replace;
use super::{Compiled, LOCAL_INPUT, LOCAL_OUTPUT, Program, Runtime, Workshop};
use crate::runner::platform::PYTHONS;
use crate::status::Result;

pub(super) fn build(shop: &mut Workshop) -> Result<Compiled> {
    let python = interpreter(shop)?.with(["-W", "ignore"]).with_variable("PYTHONUTF8", "1");
    // The copy is UTF-8, so a declaration of anything else must go.
    let declaration = declaration(&shop.source.text);
    match declaration {
        Some(_) => shop.require_encoding(&[SavedAs::Utf8, SavedAs::Utf8WithBom, SavedAs::Cp949]),
        None => shop.require_encoding(&[SavedAs::Utf8, SavedAs::Utf8WithBom]),
    }
    let text = replace(&shop.source.text, declaration.map(|span| (span, String::new())));
    shop.put("hooks/sitecustomize.py", include_str!("sitecustomize.py"))?;
    let compiler = python.clone().with(["-m", "py_compile", "Main.py"]);
    let program = python
        .with([shop.folder.join("Main.py")])
        .with_variable("PYTHONPATH", shop.folder.join("hooks"))
        .with_variable("LOCAL_INPUT", LOCAL_INPUT)
        .with_variable("LOCAL_OUTPUT", LOCAL_OUTPUT);
    shop.compile("Main.py", [&text, &text], &compiler, program)
}

/// The interpreter itself: a launcher or a version manager's shim can take longer than the run.
fn interpreter(shop: &Workshop) -> Result<Program> {
    let names = if shop.runtime == Runtime::Pypy { &["pypy3", "pypy"] } else { PYTHONS };
    let question = "import sys; assert sys.version_info[0] == 3; print(sys.executable)";
    for launcher in names.iter().filter_map(|name| shop.find(&[name]).ok()) {
        let launcher = launcher.with(["-c", question]).with_variable("PYTHONUTF8", "1");
        if let Ok(path) = shop.ask(&launcher)? {
            return Ok(Program::new(path.trim()));
        }
    }
    Err(shop.missing(names[0]))
}

/// The word `coding` of an encoding declaration, which counts on the first two lines only.
fn declaration(text: &str) -> Option<std::ops::Range<usize>> {
    let mut start = 0;
    text.split_inclusive('\n').take(2).find_map(|line| {
        let at = line.find("coding:").or_else(|| line.find("coding=")).map(|at| start + at);
        start += line.len();
        at.filter(|_| line.trim_start().starts_with('#')).map(|at| at..at + "coding".len())
    })
}
