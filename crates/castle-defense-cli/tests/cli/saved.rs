//! Solutions that are not one plain file.

use serde_json::{Value, json};

use crate::programs::*;
use crate::support::*;

fn check(home: &Home, name: &str) -> Value {
    home.run(&["check", name, "--json", "--budget", "0"]).json()
}

#[track_caller]
fn assert_right_but(report: &Value, warnings: &[&str]) {
    assert_eq!(
        (&report["verdict"], &ids(&report["warnings"])[..]),
        (&json!("accepted"), warnings),
        "{report}"
    );
}

/// The main file and its helper. The helper's `<` is the test of the range.
fn in_two_files() -> [(&'static str, [(&'static str, String); 2]); 4] {
    let (header, c_main) = C.split_at(C.find("int main").unwrap());
    let java =
        edited(JAVA, &[("class Main", "class Game"), ("void main(String[] args)", "void play()")]);
    let python =
        std::fs::read_to_string(project("examples/right.py")).unwrap().replace("\nmain()", "\n");
    let javascript = edited(JAVASCRIPT, &[("console.log(best)", "exports.best = best")]);
    [
        ("gcc", [("a.c", format!("#include \"game.h\"\n{c_main}")), ("game.h", format!("#pragma once\n{header}"))]),
        ("javac", [("Main.java", "public class Main { public static void main(String[] a) throws Exception { Game.play(); } }".into()), ("Game.java", java)]),
        ("python3", [("a.py", "import game\nplay = max = 0\ngame.main()\n".into()), ("game.py", python)]),
        ("node", [("a.js", "const { best } = require('./game');\nconsole.log(best);\n".into()), ("game.js", javascript)]),
    ]
}

#[test]
fn a_solution_in_two_files_is_judged_whole_and_has_one_row_in_a_class() {
    for (_, [(name, main), (helper, text)]) in
        in_two_files().into_iter().filter(|(tool, _)| has(tool))
    {
        let home = Home::new()
            .with(&format!("class/kim/{name}"), main)
            .with(&format!("class/kim/{helper}"), text);
        let report = check(&home, "class");
        assert_right_but(&report, &["several-files"]);
        assert_eq!(report["submittable"], false);
    }
}

#[test]
fn a_line_and_a_fix_in_a_helper_name_its_file() {
    if has("gcc") && has("patch") {
        let [(_, [(name, main), (helper, right)]), ..] = in_two_files();
        let home = Home::new()
            .with(name, main)
            .with(helper, edited(&right, &[("kills > best", "kills < best")]));
        let report = home.run(&words("check a.c --json --budget 0 --patch fix.diff")).json();
        let first = &report["locations"][0];
        assert_eq!((&first["file"], &first["line"]), (&json!("game.h"), &json!(16)), "{report}");
        assert!(report["fix"]["diff"].as_str().unwrap().starts_with("--- game.h\n"));
        home.run(&words("check a.c --html game.h --force")).refuses("one of the inputs");

        let home = home.with(helper, edited(&right, &[("kills > best", "oops > best")]));
        assert!(check(&home, name)["compile_errors"].as_str().unwrap().contains("game.h:16:"));
    }
}

#[test]
fn another_students_solution_is_no_helper() {
    if has("python3") {
        let home = Home::new().with("class/kim.py", PYTHON).with("class/lee.py", "import kim\n");
        let rows = home.run(&words("check class --json --budget 0")).stdout;
        let verdicts =
            rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()["verdict"].take());
        let verdicts: Vec<bool> = verdicts.map(|it| it == "accepted").collect();
        assert_eq!(verdicts, [true, false]);
    }
}

#[test]
fn a_program_is_found_in_a_write_up_a_notebook_or_a_file_of_any_name() {
    if !has("python3") || !has("gcc") {
        return;
    }
    let notebook = |cells: &[&str]| {
        let cells =
            Vec::from_iter(cells.iter().map(|it| json!({ "cell_type": "code", "source": it })));
        json!({ "cells": cells }).to_string()
    };
    let colab = "from google.colab import drive\ndrive.mount('/content/drive')";
    let timed = edited(PYTHON, &[("best = 0", "%time best = 0")]);
    for (name, text, warnings) in [
        ("post.md", format!("# 풀이\n```\n3 3 1\n```\n\n```c\n{C}```\n끝"), &["saved-as-text"][..]),
        ("a.py.bak", PYTHON.to_owned(), &["saved-as-text"]),
        ("a.ipynb", notebook(&[colab, &timed]), &["notebook", "third-party-package"]),
        ("c.ipynb", notebook(&[&format!("%%writefile a.c\n{C}"), "!gcc a.c"]), &["notebook"]),
    ] {
        assert_right_but(&check(&Home::new().with(name, text), name), warnings);
    }
}

#[test]
fn a_language_that_is_not_built_is_pointed_to_a_command() {
    let home = Home::new().with("a.rb", "def play\n  print(1)\nend\n");
    let finished = home.run(&words("check a.rb")).exits(2).notes("check -- COMMAND");
    assert!(!finished.stderr.contains("--runtime"));
}

#[test]
fn a_patch_applies_to_cp949_and_to_a_name_with_a_space() {
    if !has("gcc") || !has("patch") || !has("git") {
        return;
    }
    let korean = b"// \xb1\xc3\xbc\xf6\xb0\xa1 \xb0\xa1\xc0\xe5 \xb0\xa1\xb1\xee\xbf\xee \xc0\xfb\xc0\xbb \xb0\xf8\xb0\xdd\xc7\xd1\xb4\xd9\n";
    let saved = |test: &str| {
        let (before, after) = C.split_once("    if (kills > best) best = kills;\n").unwrap();
        [
            before.as_bytes(),
            korean,
            format!("    if (kills {test} best) best = kills;\n").as_bytes(),
            korean,
            after.as_bytes(),
        ]
        .concat()
    };
    let mut home = Home::new().with("my a.c", saved("<"));
    home.run(&["check", "my a.c", "--budget", "0", "--patch", "fix.diff"]).exits(1);
    for line in ["patch -i fix.diff", "git apply fix.diff"] {
        home = home.with("my a.c", saved("<"));
        let status = std::process::Command::new(words(line)[0])
            .args(&words(line)[1..])
            .current_dir(home.path(""))
            .output()
            .unwrap();
        assert!(status.status.success(), "{status:?}");
        assert_eq!(std::fs::read(home.path("my a.c")).unwrap(), saved(">"));
    }
}
