//! CPython and PyPy.

use std::ops::Range;

use castle_defense_syntax::{Edit, Grammar, Node, Syntax, keeping_lines};

use super::{Adjustments, Language, Prepared, Toolchain, limits, lines_calling};
use crate::habit::HabitKind;
use crate::source::{SavedAs, Source};

pub static PYTHON: Language = Language {
    id: "python",
    aliases: &["py", "python3"],
    title: "Python 3",
    extensions: &["py", "ipynb"],
    marks: &["input()", "def ", " in range(", "map(int", "import sys", "sys.stdin", "print("],
    tools: &["python3", "python"],
    limits: limits(3 + 2, 512 * 2 + 32),
    faster: Some(&PYPY),
    ..PYPY
};

pub static PYPY: Language = Language {
    id: "pypy",
    aliases: &["pypy3"],
    title: "PyPy 3",
    extensions: &[],
    marks: &[],
    grammar: Some(Grammar::Python),
    limits: limits(3 + 2, 512 * 2 + 128),
    toolchain: Toolchain::Python,
    tools: &["pypy3", "pypy"],
    file: "Main.py",
    empty_program: "",
    out_of_memory: &["\nMemoryError"],
    faster: None,
    takes,
    prepare,
    adjust: |_, _, _| false,
};

/// A module for a host to load before the learner's script, which gives it the scratch files
/// whatever paths it opens.
pub const LOCAL_FILES: &str = include_str!("local_files.py");

/// The standard library on Linux, in any version that we run.
const STANDARD_MODULES: &str = include_str!("python-modules.txt");

fn takes(source: &Source) -> bool {
    match source.saved_as() {
        SavedAs::Utf8 | SavedAs::Utf8WithBom => true,
        SavedAs::CodePage => declaration(&source.text).is_some(),
        SavedAs::Utf16 => false,
    }
}

/// Colab's own modules only bring files in and out, which the local files' stand-ins do instead.
fn without_colab(prepared: &mut Prepared) {
    let syntax = Syntax::parse(Grammar::Python, &prepared.text);
    let statements =
        syntax.nodes(&["import_statement", "import_from_statement", "expression_statement"]);
    let calls = [
        "google.colab",
        "drive.mount(",
        "drive.flush_and_unmount(",
        "files.upload(",
        "files.download(",
    ];
    let of_colab: Vec<Node> =
        statements.filter(|&it| calls.iter().any(|call| syntax.text(it).contains(call))).collect();
    let lines: Vec<usize> = of_colab.iter().map(|it| syntax.line(it.start_byte())).collect();
    prepared.habits.extend(
        (!lines.is_empty()).then(|| HabitKind::ThirdPartyPackage("google.colab".into()).at(lines)),
    );
    prepared.text =
        keeping_lines(&prepared.text, of_colab.iter().map(|it| Edit::new(it.byte_range(), "pass")));
}

fn prepare(prepared: &mut Prepared, _: &Adjustments) {
    if prepared.text.contains("google.colab") {
        without_colab(prepared);
    }
    let syntax = Syntax::parse(Grammar::Python, &prepared.text);
    for import in syntax.nodes(&["import_statement", "import_from_statement"]) {
        let line = syntax.line(import.start_byte());
        let packages = packages(&syntax, import).into_iter().filter(|name| !is_standard(name));
        let habits = packages.map(|name| HabitKind::ThirdPartyPackage(name.to_owned()).at([line]));
        prepared.habits.extend(habits);
    }
    let reads =
        |arguments: &str| !["'w", "\"w", "'a'", "\"a\""].iter().any(|it| arguments.contains(it));
    prepared.reads_at = lines_calling(&syntax, &["open", "read_text", "read_bytes"], reads);
    prepared.writes_at = lines_calling(&syntax, &["open", "write_text"], |_| true);
    prepared.writes_at.retain(|line| !prepared.reads_at.contains(line));
    // The copy is UTF-8, so a declaration of anything else must go.
    let declaration = declaration(&prepared.text).map(|span| Edit::new(span, ""));
    prepared.text = keeping_lines(&prepared.text, declaration);
}

/// The top packages that an import needs. Under a `try` or an `if`, the program may do without.
fn packages<'a>(syntax: &Syntax<'a>, import: Node) -> Vec<&'a str> {
    let mut around = std::iter::successors(import.parent(), Node::parent);
    if around.any(|node| matches!(node.kind(), "try_statement" | "if_statement")) {
        return Vec::new();
    }
    let field = if import.kind() == "import_statement" { "name" } else { "module_name" };
    let mut cursor = import.walk();
    let modules = import.children_by_field_name(field, &mut cursor);
    modules
        .filter_map(|module| syntax.text(module).split(['.', ' ']).find(|it| !it.is_empty()))
        .collect()
}

pub fn is_standard(package: &str) -> bool {
    package.starts_with('_') || STANDARD_MODULES.split_whitespace().any(|name| name == package)
}

/// The word `coding` of an encoding declaration, which counts on the first two lines only.
fn declaration(text: &str) -> Option<Range<usize>> {
    let mut start = 0;
    text.split_inclusive('\n').take(2).find_map(|line| {
        let at = line.find("coding:").or_else(|| line.find("coding=")).map(|at| start + at);
        start += line.len();
        at.filter(|_| line.trim_start().starts_with('#')).map(|at| at..at + "coding".len())
    })
}
