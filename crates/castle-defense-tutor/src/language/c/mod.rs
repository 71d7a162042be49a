//! C and C++.

mod headers;
mod windows;

use castle_defense_syntax::call::Call;
use castle_defense_syntax::{Edit, Grammar, Syntax, descendants, keeping_lines};

use super::paths::{Opens, redirect};
use super::{Adjustments, Language, Prepared, Toolchain, limits, takes_all_but_utf16};
use crate::habit::HabitKind;
pub use headers::ALL_HEADERS;

pub static C: Language = Language {
    id: "c",
    aliases: &[],
    title: "C",
    extensions: &["c"],
    marks: &["#include", "int main", "<stdio.h>"],
    grammar: Some(Grammar::C),
    tools: &["gcc", "clang"],
    file: "Main.c",
    empty_program: "#include <stdio.h>\nint main() {}",
    ..CPP
};

pub static CPP: Language = Language {
    id: "cpp",
    aliases: &["c++"],
    title: "C++17",
    extensions: &["cpp", "cc", "cxx", "c++"],
    marks: &["#include", "int main", "namespace std", "std::", "<iostream>", "<cstdio>", "<bits/"],
    grammar: Some(Grammar::Cpp),
    limits: limits(1, 512),
    toolchain: Toolchain::Gcc,
    tools: &["g++", "clang++"],
    file: "Main.cpp",
    empty_program: "#include <cstdio>\nint main() {}",
    out_of_memory: &["std::bad_alloc"],
    faster: None,
    takes: takes_all_but_utf16,
    prepare,
    adjust,
};

/// What GCC and clang say of a global that the library has too.
const CLASHES: [&str; 4] =
    ["as different kind of", "conflicting types for", "conflicting declaration", "is ambiguous"];

fn prepare(prepared: &mut Prepared, adjustments: &Adjustments) {
    if adjustments.is_cpp {
        (prepared.language, prepared.file) = (&CPP, CPP.file);
        prepared.habits.push(HabitKind::CppSavedAsC.at(None));
    }
    if adjustments.is_newer {
        prepared.habits.push(HabitKind::NeedsCpp20.at(None));
    }
    for &header in &adjustments.headers {
        prepared.prelude += &format!("#include <{header}>\n");
        prepared.habits.push(HabitKind::MissingInclude(header).at(None));
    }
    let grammar = prepared.language.grammar.unwrap_or(Grammar::Cpp);
    let text = std::mem::take(&mut prepared.text);
    let syntax = Syntax::parse(grammar, &text);
    prepared.slow_headers = headers::slow_ones(&syntax);
    let mut edits = windows::edits(&syntax, adjustments.uses_windows, prepared);
    edits.extend(void_main(&syntax, prepared).unwrap_or_default());
    for name in &adjustments.renamed {
        // Members are nodes of another kind, so `v.size()` stays when a global `size` is renamed.
        let uses = syntax.nodes(&["identifier"]).filter(|&node| {
            syntax.text(node) == name && !text[..node.start_byte()].ends_with("std::")
        });
        let spans: Vec<_> = uses.map(|node| node.byte_range()).collect();
        let first = spans.first().map(|span| syntax.line(span.start));
        prepared.habits.push(HabitKind::NameClash(name.clone()).at(first));
        edits.extend(spans.into_iter().map(|span| Edit::new(span, format!("{name}_"))));
    }
    prepared.text = keeping_lines(&text, edits);
    redirect(prepared, adjustments, grammar, opens);
}

/// Makes `void main` an `int main`, and its every `return;` a `return 0;`.
fn void_main(syntax: &Syntax, prepared: &mut Prepared) -> Option<Vec<Edit>> {
    let (main, void) = syntax.nodes(&["function_definition"]).find_map(|function| {
        let name = function.child_by_field_name("declarator")?.child_by_field_name("declarator")?;
        let result = function.child_by_field_name("type")?;
        let is_main = matches!(syntax.text(name), "main" | "_tmain");
        (is_main && syntax.text(result) == "void").then_some((function, result))
    })?;
    prepared.habits.push(HabitKind::VoidMain.at([syntax.line(void.start_byte())]));
    let mut edits = vec![Edit::new(void.byte_range(), "int")];
    let mut skipped = 0;
    for node in descendants(main).skip(1) {
        match node.kind() {
            _ if node.start_byte() < skipped => {}
            "lambda_expression" | "function_definition" => skipped = node.end_byte(),
            "return_statement" if node.named_child_count() == 0 => {
                edits.push(Edit::new(node.byte_range(), "return 0;"));
            }
            _ => {}
        }
    }
    Some(edits)
}

/// One change at a time, the likeliest first, since each may clear the other errors too.
fn adjust(prepared: &Prepared, errors: &str, adjustments: &mut Adjustments) -> bool {
    let is_cpp = prepared.language == &CPP;
    // Only C++ has headers with no extension.
    let is_of_cpp = |line: &str| match line.trim().strip_prefix("#include") {
        Some(header) => header.contains('<') && !header.contains(".h") || header.contains("stdc++"),
        None => line.starts_with("using namespace"),
    };
    let lacks_file = errors.contains("No such file") || errors.contains("file not found");
    let clashes = errors.lines().filter(|line| CLASHES.iter().any(|words| line.contains(words)));
    let mut clashes: Vec<String> = clashes.filter_map(quoted_name).map(str::to_owned).collect();
    clashes.retain(|name| !adjustments.renamed.contains(name));
    let mut headers: Vec<&str> = headers::wanted(errors, is_cpp).collect();
    headers.retain(|header| !adjustments.headers.contains(header));

    if !is_cpp && prepared.text.lines().any(is_of_cpp) {
        adjustments.is_cpp = true;
        return true;
    } else if !adjustments.uses_windows && windows::is_named_in(errors) {
        adjustments.uses_windows = true;
        return true;
    } else if let Some(name) = clashes.into_iter().next() {
        adjustments.renamed.push(name);
    } else if !headers.is_empty() {
        headers.sort_unstable();
        headers.dedup();
        adjustments.headers.extend(headers);
    } else if is_cpp {
        adjustments.is_newer = true;
    } else if !lacks_file {
        // C that uses `bool` or a reference is C++, though it includes nothing of C++'s.
        adjustments.is_cpp = true;
    }
    false
}

/// The name in the first quotation of an error in the file: `sort` for `'std::sort<T>(a, b)'`, and
/// `y1` for `'int y1 [9]'`.
fn quoted_name(error: &str) -> Option<&str> {
    let is_ours = error.starts_with("Main.c") && error.contains("error");
    let quoted = error.split(['\'', '‘', '’']).nth(1).filter(|_| is_ours)?;
    let declaration = quoted.split(['(', '[']).next()?.trim_end();
    let last = declaration.rsplit([' ', '*', '&']).next()?;
    last.trim_start_matches("std::").split('<').next()
}

fn opens(call: &Call) -> Option<Opens> {
    let is_declared = |class| match (call.name, call.before(1)) {
        ("open", ".") => call.file_has(class, call.before(2)),
        (name, before) => name == class || before == class,
    };
    if matches!(call.name, "freopen" | "fopen") {
        let mode = call.arguments.get(1)?.first()?.text;
        Some(match call.mentions(|text| text == "stderr") {
            true => Opens::Log,
            false if mode.starts_with("\"r") => Opens::Input,
            false => Opens::Output,
        })
    } else if is_declared("ofstream")
        || is_declared("fstream") && call.mentions(|text| text == "out")
    {
        Some(Opens::Output)
    } else {
        let is_stream = is_declared("ifstream")
            || is_declared("fstream")
            || (call.name, call.before(1)) == ("open", ".");
        is_stream.then_some(Opens::Input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::paths::redirected;

    #[test]
    fn paths_are_redirected_however_they_are_spelled() {
        for (source, expected) in [
            (r#"freopen("C:\\a (1)\\in.txt", "r", stdin);"#, r#"freopen(IN, "r", stdin);"#),
            ("fopen(join(a,\nb), \"w\");", "fopen(OUT\n, \"w\");"),
            (
                r#"std::ifstream in{path}; ofstream out("/x");"#,
                "std::ifstream in{IN}; ofstream out(OUT);",
            ),
            ("ofstream log; log.open(p); in.open(p);", "ofstream log; log.open(OUT); in.open(IN);"),
            (r#"ofstream a(p), b("/home/me/out.txt");"#, "ofstream a(OUT), b(OUT);"),
        ] {
            assert_eq!(redirected(&CPP, source), expected);
        }
        for untouched in [
            r#"// freopen("a", "r", stdin);"#,
            r#"fopen("/dev/stdin", "r");"#,
            "ifstream in;",
            r#"#include "/a/b.h""#,
            r#"puts("/ %d/");"#,
        ] {
            assert_eq!(redirected(&CPP, untouched), untouched);
        }
    }
}
