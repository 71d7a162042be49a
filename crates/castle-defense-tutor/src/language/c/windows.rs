//! What Visual Studio has and the judge's GCC lacks.
//!
//! These are found in the text and not from errors, because MinGW compiles most of them.

use castle_defense_syntax::call::Call;
use castle_defense_syntax::{Edit, Syntax, Token};

use crate::habit::HabitKind;
use crate::language::Prepared;

const HEADERS: &[&str] = &[
    "stdafx.h",
    "pch.h",
    "targetver.h",
    "framework.h",
    "windows.h",
    "conio.h",
    "tchar.h",
    "io.h",
    "crtdbg.h",
    "direct.h",
    "process.h",
];

/// Each name, the standard one to advise, and the rest of a `#define` that stands in for it.
const NAMES: &[(&str, Option<&str>, &str)] = &[
    ("scanf_s", Some("scanf"), " scanf"),
    ("fscanf_s", Some("fscanf"), " fscanf"),
    ("sscanf_s", Some("sscanf"), " sscanf"),
    ("printf_s", Some("printf"), " printf"),
    ("fprintf_s", Some("fprintf"), " fprintf"),
    ("sprintf_s", Some("snprintf"), " snprintf"),
    ("gets_s", Some("fgets"), "(to, ...) fgets(to, sizeof(to), stdin)"),
    ("memcpy_s", Some("memcpy"), "(to, room, from, size) memcpy(to, from, size)"),
    ("memmove_s", Some("memmove"), "(to, room, from, size) memmove(to, from, size)"),
    ("strcpy_s", Some("strcpy"), "(to, room, from) strcpy(to, from)"),
    ("strtok_s", Some("strtok"), "(text, marks, state) strtok(text, marks)"),
    ("fopen_s", Some("fopen"), "(to, path, mode) !(*(to) = fopen(path, mode))"),
    ("freopen_s", Some("freopen"), "(to, path, mode, old) !(*(to) = freopen(path, mode, old))"),
    ("ZeroMemory", Some("memset"), "(to, size) memset(to, 0, size)"),
    ("CopyMemory", Some("memcpy"), " memcpy"),
    ("_countof", Some("sizeof"), "(array) (sizeof(array) / sizeof((array)[0]))"),
    ("__max", Some("max"), "(a, b) ((a) > (b) ? (a) : (b))"),
    ("__min", Some("min"), "(a, b) ((a) < (b) ? (a) : (b))"),
    ("__int64", Some("long long"), " long long"),
    ("_tmain", Some("main"), " main"),
    ("_TCHAR", Some("char"), " char"),
    ("getch", None, "() 0"),
    ("_getch", None, "() 0"),
    ("_getche", None, "() 0"),
    ("_kbhit", None, "() 1"),
    ("clrscr", None, "() 0"),
    ("Sleep", None, "(...) 0"),
    ("GetTickCount", None, "() 0"),
    ("GetStdHandle", None, "(...) 0"),
    ("SetConsoleTextAttribute", None, "(...) 0"),
    ("SetConsoleCursorPosition", None, "(...) 0"),
    ("SetConsoleOutputCP", None, "(...) 0"),
];

/// Before the definitions, so that they cannot rename what MinGW's own headers declare.
const DECLARATIONS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

/// The parts of `Windows.h` that console programs use.
const WINDOWS_H: &str = "typedef int BOOL; typedef unsigned DWORD; typedef void *HANDLE;
typedef struct { short X, Y; } COORD;
#define TRUE 1
#define FALSE 0
#ifdef __cplusplus
#include <algorithm>
using std::max; using std::min;
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
";

pub(super) fn is_named_in(errors: &str) -> bool {
    let errors = errors.lines().filter(|line| line.contains("error") || line.contains("undefined"));
    let mut words = errors.flat_map(|line| line.split([' ', ':', '\'', '`', '‘', '’']));
    words.any(|word| is_header(word) || NAMES.iter().any(|name| name.0 == word))
}

fn is_header(name: &str) -> bool {
    HEADERS.iter().any(|header| header.eq_ignore_ascii_case(name))
}

/// What is under an `#if` may be off on the judge, so it counts only if an error `is_certain` of it.
pub(super) fn edits(syntax: &Syntax, is_certain: bool, prepared: &mut Prepared) -> Vec<Edit> {
    let conditional = syntax.nodes(&["preproc_if", "preproc_ifdef"]).filter(|_| !is_certain);
    let conditional: Vec<_> = conditional.map(|node| node.byte_range()).collect();
    let counts = |byte: usize| !conditional.iter().any(|span| span.contains(&byte));
    let mut edits = Vec::new();

    for include in syntax.nodes(&["preproc_include"]).filter(|node| counts(node.start_byte())) {
        let Some(path) = include.child_by_field_name("path") else { continue };
        let name = syntax.text(path).trim_matches(['<', '>', '"']);
        if is_header(name) {
            let line = syntax.line(include.start_byte());
            prepared.habits.push(HabitKind::WindowsHeader(name.to_owned()).at([line]));
            edits.push(Edit::new(include.start_byte()..path.end_byte(), ""));
            if name.eq_ignore_ascii_case("windows.h") {
                prepared.prelude += WINDOWS_H;
            }
        }
    }

    let tokens = syntax.tokens();
    let mut definitions = String::new();
    for &(name, standard, definition) in NAMES {
        let uses = || (0..tokens.len()).filter(|&at| tokens[at].text == name);
        if !uses().any(|at| counts(tokens[at].start)) || is_defined(syntax, name) {
            continue;
        }
        definitions += &format!("#undef {name}\n#define {name}{definition}\n");
        let lines = uses().map(|at| syntax.line(tokens[at].start));
        prepared.habits.push(HabitKind::WindowsFunction { name: name.into(), standard }.at(lines));
        if name.ends_with("scanf_s") {
            edits.extend(uses().flat_map(|at| Call::parse(&tokens, at)).flat_map(buffer_sizes));
        }
    }
    if !definitions.is_empty() || !edits.is_empty() {
        prepared.prelude += &format!("{DECLARATIONS}{definitions}");
    }

    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.text == "system") {
        let is_console = |text: &str| {
            let command = text.trim_start_matches('"').to_lowercase();
            ["pause", "cls", "color", "mode", "chcp", "title"]
                .iter()
                .any(|it| command.starts_with(it))
        };
        if let [_, _, command, close, ..] = &tokens[at..]
            && (is_console(command.text) && close.text == ")" && counts(token.start))
        {
            let kind = HabitKind::WindowsFunction {
                name: format!("system({})", command.text),
                standard: None,
            };
            prepared.habits.push(kind.at([syntax.line(token.start)]));
            let is_qualified = at >= 2 && tokens[at - 2].text == "std";
            let start = if is_qualified { tokens[at - 2].start } else { token.start };
            edits.push(Edit::new(start..close.span().end, "0"));
        }
    }
    edits
}

/// Whether the learner has a macro or a function of their own by this name.
fn is_defined(syntax: &Syntax, name: &str) -> bool {
    let kinds = ["preproc_def", "preproc_function_def", "function_declarator"];
    let names = syntax.nodes(&kinds).filter_map(|node| {
        node.child_by_field_name("name").or_else(|| node.child_by_field_name("declarator"))
    });
    name != "_tmain" && names.into_iter().any(|node| syntax.text(node) == name)
}

/// `scanf_s` takes a size after each buffer, which `scanf` would take for the next pointer:
///
/// ```text
///   scanf_s("%c %d", &c, 1, &n)  →  scanf_s("%c %d", &c, &n)
/// ```
fn buffer_sizes(call: Call) -> Vec<Edit> {
    let end = |argument: &[Token]| argument[argument.len() - 1].span().end;
    let mut at = usize::from(call.name != "scanf_s");
    let Some(format) = call.arguments.get(at) else { return Vec::new() };
    let mut edits = Vec::new();
    for conversion in format[0].text.split('%').skip(1).filter(|rest| !rest.starts_with('*')) {
        at += 1;
        let letter = conversion.trim_start_matches(|c: char| c.is_ascii_digit());
        if let Some([buffer, size]) = call.arguments.get(at..at + 2)
            && letter.starts_with(['c', 's', '['])
        {
            edits.push(Edit::new(end(buffer)..end(size), ""));
            at += 1;
        }
    }
    edits
}
