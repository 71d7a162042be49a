//! Right solutions as learners save them, and machines as learners have them.

use serde_json::{Value, json};

use crate::programs::*;
use crate::support::*;

fn report(name: &str, source: &str) -> Value {
    Home::new().with(name, source).run(&["check", name, "--json", "--budget", "0"]).json()
}

/// Each warning as `id:line,line`.
fn warnings(report: &Value) -> String {
    let shown = |warning: &Value| {
        let lines: Vec<String> =
            warning["lines"].as_array().unwrap().iter().map(Value::to_string).collect();
        format!("{}:{}", warning["id"].as_str().unwrap(), lines.join(","))
    };
    report["warnings"].as_array().unwrap().iter().map(shown).collect::<Vec<_>>().join(" ")
}

/// The logic is accepted with just these warnings, and so the file may not be submitted.
#[track_caller]
fn assert_habits(name: &str, source: &str, expected: &str) {
    let report = report(name, source);
    assert_eq!(
        (report["verdict"].as_str().unwrap(), warnings(&report).as_str()),
        ("accepted", expected),
        "{report}"
    );
    assert_eq!(report["submittable"], expected.is_empty() || expected.starts_with("needs-cpp20"));
}

#[test]
fn visual_studio_code_is_judged_and_its_lines_are_named() {
    if !has("g++") {
        return;
    }
    let source = edited(
        C,
        &[
            ("#include <stdio.h>", "#include \"stdafx.h\""),
            ("#include <stdlib.h>", "#include <Windows.h>"),
            ("if (kills > best) best = kills;", "best = max(best, kills);"),
            (
                "int main() {",
                "void main() { FILE *file; freopen_s(&file, \"C:\\\\in.txt\", \"r\", stdin);",
            ),
            (r#"scanf("%d %d %d", &n,"#, r#"char blank; scanf_s("%d%c%d %d", &n, &blank, 1,"#),
            ("return 0;", "system(\"pause\"); _getch(); return;"),
        ],
    );
    for name in ["a.cpp", "a.c"] {
        assert_habits(
            name,
            &source,
            "reads-local-file:17 windows-header:2 windows-header:1 windows-function:25 windows-function:17 windows-function:18 windows-function:25 void-main:17",
        );
    }
    let guarded = "#ifdef _MSC_VER\n#include <conio.h>\n#else\n#define scanf_s scanf\n#endif\n";
    assert_habits("a.cpp", &(guarded.to_owned() + &edited(C, &[("scanf(", "scanf_s(")])), "");
}

#[test]
fn what_only_the_compiler_shows_is_made_up_for() {
    if !has("g++") {
        return;
    }
    assert_habits("a.c", &edited(C, &[("<stdio.h>", "<cstdio>")]), "cpp-saved-as-c:");
    assert_habits(
        "a.cpp",
        &edited(C, &[("board", "select"), ("best", "div")]),
        "name-clash:3 name-clash:3",
    );
    assert_habits("a.c", &format!("#include \"mine.h\"\n{C}"), "unused-import:1");
    assert_habits(
        "a.cpp",
        &edited(C, &[("int n, m", "template <class T> concept Any = true; int n, m")]),
        "needs-cpp20:3",
    );
    assert_habits("풀이.txt", C, "saved-as-text:");
    // Its headers make it look like C, which is our guess and not the learner's.
    let with_method = edited(C, &[("int main", "struct Unused { Unused() {} };\nint main")]);
    assert_habits("풀이.txt", &with_method, "saved-as-text:");
}

#[test]
fn the_precompiled_header_may_be_included_twice() {
    if has("g++") {
        assert_habits("a.cpp", &("#include <bits/stdc++.h>\n".repeat(2) + C), "");
    }
}

#[test]
fn a_real_error_is_shown_without_the_habits_errors() {
    if has("g++") {
        let report =
            report("a.cpp", &edited(C, &[("<stdlib.h>", "<conio.h>"), ("return 0;", "oops;")]));
        let errors = report["compile_errors"].as_str().unwrap();
        assert!(errors.contains("a.cpp:25") && !errors.contains("conio"), "{errors}");
        assert_eq!(warnings(&report), "windows-header:2");
    }
}

#[test]
fn invisible_characters_are_found_in_every_language() {
    for (tool, name, source, old, new, line) in [
        ("gcc", "a.c", C, "    scanf(\"%d %d", "\u{a0} \u{a0} scanf(\"%d\u{a0}%d", 18),
        ("python3", "a.py", PYTHON, "    dead = set()", "\u{a0}\u{a0}\u{a0}\u{a0}dead = set()", 8),
        ("javac", "Main.java", JAVA, "static int best", "static\u{3000}int best", 4),
        ("node", "a.js", JAVASCRIPT, "let best", "\u{200b}let best", 3),
    ] {
        if has(tool) {
            assert_habits(
                name,
                &edited(source, &[(old, new)]),
                &format!("invisible-characters:{line}"),
            );
        }
    }
}

#[test]
fn what_works_at_home_and_not_on_the_judge_is_named() {
    if has("python3") {
        let source =
            format!("from no_such_package import best\nfrom winreg import HKEY_USERS\n{PYTHON}");
        assert_habits("a.py", &source, "unused-import:1,2");
        let used = report("a.py", &format!("import no_such_package as np\nnp.zeros(3)\n{PYTHON}"));
        assert_eq!(
            (&used["verdict"], warnings(&used)),
            (&json!("runtime-error"), "third-party-package:1 missing-package:".into())
        );
        assert_habits(
            "a.py",
            &format!("try:\n    import numpy\nexcept ImportError:\n    pass\n{PYTHON}"),
            "",
        );

        let (first, second) = PYTHON.split_at(PYTHON.find("best = 0").unwrap());
        let cells = [
            ("markdown", json!(["# 풀이"])),
            ("code", json!(["%%time\n", first])),
            ("code", json!(second)),
        ];
        let cells = cells.map(|(kind, source)| json!({ "cell_type": kind, "source": source }));
        assert_habits("a.ipynb", &json!({ "cells": cells }).to_string(), "notebook:");
    }
    if has("node") {
        assert_habits(
            "a.js",
            &edited(JAVASCRIPT, &[("const fs = require('fs')", "import fs from 'fs'")]),
            "import-syntax:1",
        );
        assert_habits(
            "a.js",
            &format!(
                "const {{ log }} = require('no-such-package');\n{}",
                edited(JAVASCRIPT, &[("console.log(best)", "process.stdout.write(`${best}`)")])
            ),
            "unused-import:1",
        );
    }
    if has("javac") {
        assert_habits(
            "Main.java",
            &format!("import sun.nowhere.Thing;\n{JAVA}"),
            "unused-import:1",
        );
        if java_version() >= 16 {
            assert_habits(
                "Main.java",
                &edited(JAVA, &[("static int best;", "static int best; record Pair(int a) {}")]),
                "newer-java:4",
            );
        }
    }
    Home::new().with("a.ipynb", "{").run(&["check", "a.ipynb"]).refuses("not a Jupyter notebook");
}

fn java_version() -> u32 {
    let output = std::process::Command::new("javac").arg("-version").output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    text.split_once("javac ").unwrap().1.split(['.', '\n']).next().unwrap().trim().parse().unwrap()
}

#[test]
fn pathlib_is_given_the_board_and_cannot_write_the_learners_file() {
    if has("python3") {
        let home = Home::new().with("out.txt", "theirs");
        let write = format!("Path({:?}).write_text(str(best))", home.path("out.txt"));
        let edits = [
            ("import sys", "from pathlib import Path"),
            ("sys.stdin.read()", "Path('a/in.txt').read_text()"),
            ("print(best)", &write),
        ];
        let home = home.with("a.py", edited(PYTHON, &edits));
        let report = home.run(&words("check a.py --json --budget 0")).exits(0).json();
        assert_eq!(warnings(&report), "reads-local-file:3 writes-local-file:12");
        assert_eq!(home.read("out.txt"), "theirs");
    }
}

#[test]
fn a_program_that_needs_another_layout_is_told_just_that() {
    if has("node") {
        let source = edited(
            JAVASCRIPT,
            &[(".trim().split", ".split"), ("let best = 0;", "let best = board.length - n * m;")],
        );
        let report = report("a.js", &source);
        assert_eq!(
            (&report["verdict"], warnings(&report)),
            (&json!("wrong-answer"), "input-layout:".into())
        );
        assert!(
            report["warnings"][0]["message"].as_str().unwrap().contains("no newline at its end")
        );
        assert_eq!(report["diagnosis"]["clues"], json!([]));
    }
}

#[test]
fn an_ides_own_files_are_not_solutions() {
    let home = Home::new()
        .with("a/module-info.java", "module a {}")
        .with("a/pch.cpp", "")
        .with("a/in.txt", BOARD);
    home.run(&["check", "a"]).refuses("found no file");
}

#[cfg(unix)]
#[test]
fn a_broken_tool_is_not_the_learners_fault() {
    use std::os::unix::fs::PermissionsExt;

    for (tool, name) in
        [("g++", "a.cpp"), ("javac", "a.java"), ("python3", "a.py"), ("node", "a.js")]
    {
        let script = "#!/bin/sh\necho 'libz.so.1: cannot open' >&2; exit 127";
        let home = Home::new().with(name, "").with(&format!("bin/{tool}"), script);
        std::fs::set_permissions(home.path("bin").join(tool), PermissionsExt::from_mode(0o755))
            .unwrap();
        let output = home.command(&["check", name]).env("PATH", home.path("bin")).output().unwrap();
        Finished::of(output).notes("even on an empty program").refuses("libz.so.1: cannot open");
    }
}

#[cfg(unix)]
#[test]
fn the_java_beside_javac_runs_the_program() {
    if has("javac") {
        let home = Home::new().with("Main.java", JAVA).with("bin/keep", "");
        std::os::unix::fs::symlink("/bin/false", home.path("bin/java")).unwrap();
        let path = format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap());
        let output = home.command(&words("check Main.java --budget 0")).env("PATH", path).output();
        Finished::of(output.unwrap()).exits(0);
    }
}
