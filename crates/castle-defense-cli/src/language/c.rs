//! C and C++.

use super::redirect::{Call, Opens, redirect};
use super::source::SavedAs;
use super::{Compiled, Habit, Program, Runtime, Workshop};
use crate::runner::platform::{LINK_FLAGS, STATIC_LINKING};
use crate::status::Result;

/// Headers that other compilers bring in unasked: the C++ name, the C name, and what they declare.
/// Only those that the errors call for are added, because `bits/stdc++.h` would clash with globals
/// named `map` or `visit`.
const HEADERS: &[(&str, Option<&str>, &[&str])] = &[
    ("cstring", Some("string.h"), &["memset", "memcpy", "memmove", "memcmp", "strlen", "strcmp"]),
    ("cstdio", Some("stdio.h"), &["printf", "scanf", "freopen", "puts", "getchar", "stdin"]),
    ("cstdlib", Some("stdlib.h"), &["abs", "malloc", "calloc", "qsort", "exit"]),
    ("climits", Some("limits.h"), &["INT_MAX", "INT_MIN", "LLONG_MAX"]),
    ("cstdint", Some("stdint.h"), &["INT32_MAX", "uint32_t", "uint64_t", "uint8_t"]),
    ("cmath", Some("math.h"), &["pow", "sqrt", "fabs"]),
    (
        "algorithm",
        None,
        &[
            "sort",
            "next_permutation",
            "prev_permutation",
            "max_element",
            "min_element",
            "unique",
            "reverse",
            "find",
            "fill",
            "max",
            "min",
        ],
    ),
    ("numeric", None, &["iota", "accumulate"]),
    ("tuple", None, &["tuple", "tie", "make_tuple"]),
    ("limits", None, &["numeric_limits"]),
    ("functional", None, &["function", "greater"]),
    ("vector", None, &["vector"]),
    ("string", None, &["string"]),
];

/// More of what `bits/stdc++.h` gives, for compilers that lack it, as Apple's does.
const OTHER_HEADERS: &str = "array bitset cassert deque fstream iomanip iostream list map queue set sstream stack unordered_map unordered_set utility";

pub(super) fn build(shop: &mut Workshop) -> Result<Compiled> {
    shop.require_encoding(&[SavedAs::Utf8, SavedAs::Utf8WithBom, SavedAs::Cp949]);
    let is_cpp = shop.runtime == Runtime::Cpp;
    let (name, tools, standard) = match is_cpp {
        true => ("Main.cpp", ["g++", "clang++"], "-std=gnu++17"),
        false => ("Main.c", ["gcc", "clang"], "-std=gnu11"),
    };
    let everything = HEADERS.iter().map(|header| header.0).chain(OTHER_HEADERS.split(' '));
    shop.put(
        "fallback/bits/stdc++.h",
        &everything.map(|name| format!("#include <{name}>\n")).collect::<String>(),
    )?;
    let compiler = shop
        .find(&tools)?
        .with([
            "-O2",
            standard,
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-w",
            "-idirafter",
            "fallback",
            name,
            "-o",
        ])
        .with([shop.executable()])
        .with(LINK_FLAGS);
    let mut linking = STATIC_LINKING;

    let plain = shop.source.text.clone();
    let redirected = redirect(&plain, opens);
    let mut added: Vec<&str> = Vec::new();
    let mut first_errors = None;
    loop {
        let compiler = compiler
            .clone()
            .with(linking)
            .with(added.iter().flat_map(|&header| ["-include", header]));
        let errors = match shop.compile(
            name,
            [&redirected, &plain],
            &compiler,
            Program::new(shop.executable()),
        )? {
            Ok(program) => {
                shop.habits.extend(added.into_iter().map(Habit::MissingInclude));
                return Ok(Ok(program));
            }
            Err(errors) => errors,
        };
        // Some systems lack the static libraries, and a learner's global may clash with one.
        if !linking.is_empty() && errors.contains("ld returned") {
            linking = &[];
            continue;
        }
        let before = added.len();
        for header in wanted_headers(&errors, is_cpp) {
            if !added.contains(&header) {
                added.push(header);
            }
        }
        // The learner needs the errors of their own file, not of our attempts at it.
        let errors = first_errors.get_or_insert(errors);
        if added.len() == before {
            return Ok(Err(std::mem::take(errors)));
        }
    }
}

/// The headers that declare the first quoted name of each line that points into the file.
fn wanted_headers(errors: &str, is_cpp: bool) -> impl Iterator<Item = &'static str> {
    let lines = errors.lines().filter(|line| line.starts_with("Main.c"));
    let names = lines.filter_map(|line| line.split(['\'', '‘', '’']).nth(1));
    names.filter_map(move |name| {
        let name = name.trim_start_matches("std::").split(['<', '(', ' ']).next()?;
        let &(cpp, c, _) = HEADERS.iter().find(|header| header.2.contains(&name))?;
        if is_cpp { Some(cpp) } else { c }
    })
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
            let expected = expected
                .replace("IN", "\"local-input.txt\"")
                .replace("OUT", "\"local-output.txt\"");
            assert_eq!(redirect(source, opens), expected);
        }
        for untouched in [
            r#"// freopen("a", "r", stdin);"#,
            r#"fopen("/dev/stdin", "r");"#,
            "ifstream in;",
            r#"#include "/a/b.h""#,
            r#"puts("/ %d/");"#,
        ] {
            assert_eq!(redirect(untouched, opens), untouched);
        }
    }
}
