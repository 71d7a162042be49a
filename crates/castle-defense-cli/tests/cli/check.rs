//! `check`, from the learner's side, with each language's real toolchain.

use serde_json::json;

use crate::support::*;

const RIGHT: &str = include_str!("../../../castle-defense/examples/submission.rs");

/// The right solution, with ties going to the right.
fn wrong() -> String {
    RIGHT.replace("for column in 0..grid[0].len()", "for column in (0..grid[0].len()).rev()")
}

#[test]
fn a_right_solution_is_accepted_with_its_figures() {
    let home = Home::new().with("my.rs", RIGHT);
    let before = home.contents();
    home.run(&words("check my.rs --budget 0.2 --strict"))
        .exits(0)
        .says("my.rs: Accepted")
        .says("% of the limit");
    assert_eq!(home.contents(), before);
}

#[test]
fn a_wrong_solution_gets_a_small_board_its_mistake_and_both_games() {
    let home = Home::new().with("my.rs", wrong());
    let finished =
        home.run(&words("check my.rs --verbose --save bad.txt --html report.html")).exits(1);
    let board = home.read("bad.txt");
    finished.says(&format!("\n{board}")).says("Mistake: ").says("Mistaken game").says("Turn 1 of");
    assert!(board.starts_with("3 4 2\n") && board.matches('1').count() == 5, "{board}");
    home.run(&words("validate bad.txt")).exits(0);
    assert!(home.read("report.html").contains("Mistaken game"));
    home.run(&words("check my.rs --save bad.txt")).refuses("already exists");
    home.run(&words("check my.rs --save my.rs --force")).refuses("one of the inputs");

    let [first, second] = ["1", "3"]
        .map(|threads| home.run(&["check", "my.rs", "--json", "--threads", threads]).json());
    for field in ["boards_run", "counterexample", "diagnosis"] {
        assert!(!first[field].is_null());
        assert_eq!(first[field], second[field]);
    }
    assert_eq!(first["counterexample"]["input"], board);
    assert_eq!(
        (&first["file"], &first["seed"], &first["submittable"]),
        (&json!("my.rs"), &json!(1), &json!(false))
    );
}

#[test]
fn the_learners_own_boards_run_first() {
    let source = RIGHT.replace(
        "solve(&input)",
        r#"solve(&input) + usize::from(input.starts_with("3 11 9\n1 0 1 1"))"#,
    );
    let cases = "2 3 1\n000\n111\n3 11 9\n10110000000\n00000000000\n00000000000\n";
    let home = Home::new().with("my.rs", source).with("cases/a.in", cases).with("cases/a.out", "3");
    let report = home
        .run(&words("check my.rs --json --cases cases"))
        .exits(1)
        .notes("a.in:1: skipped")
        .json();
    assert_eq!(report["boards_run"], 1);
}

#[test]
fn a_local_file_is_supplied_and_the_learners_own_is_left_alone() {
    let home = Home::new().with("in.txt", "theirs").with("out.txt", "theirs");
    let source = RIGHT
        .replace("io::stdin()", &format!("std::fs::File::open({:?}).unwrap()", home.path("in.txt")))
        .replace(
            r#"println!("{}", solve(&input))"#,
            &format!(
                "std::fs::write({:?}, solve(&input).to_string()).unwrap()",
                home.path("out.txt")
            ),
        );
    let home = home.with("src/my.rs", source);
    let before = home.contents();
    let finished = home
        .run(&words("check src/my.rs --budget 0"))
        .exits(0)
        .says("Before you submit")
        .says("not a local file")
        .says("to a file");
    assert!(!finished.stdout.contains("Accepted"));
    let report = home.run(&words("check src/my.rs --budget 0 --strict --json")).exits(1).json();
    assert_eq!((&report["verdict"], &report["submittable"]), (&json!("accepted"), &json!(false)));
    assert_eq!(home.contents(), before);
}

#[test]
fn no_way_of_writing_a_file_reaches_the_learners_folder() {
    for (tool, name, source) in [
        (
            "rustc",
            "a.rs",
            "fn main() { std::fs::OpenOptions::new().write(true).truncate(true).open(PATH).ok(); }",
        ),
        ("g++", "a.cpp", r#"#include <fstream>\nint main() { std::ofstream a("a"), b(PATH); }"#),
        (
            "javac",
            "a.java",
            "class A { public static void main(String[] a) throws Exception { String p = PATH; new java.io.PrintWriter(p); } }",
        ),
        (
            "python3",
            "a.py",
            r"import logging, os\nos.chdir('C:/gone')\nlogging.basicConfig(filename=PATH, filemode='w')",
        ),
        ("node", "a.js", "require('fs').promises.writeFile(PATH, '')"),
    ] {
        if has(tool) {
            let home = Home::new().with("out.txt", "theirs");
            let source =
                source.replace(r"\n", "\n").replace("PATH", &format!("{:?}", home.path("out.txt")));
            let home = home.with(name, source);
            home.run(&["check", name]).exits(1).says("Wrong answer");
            assert_eq!(home.read("out.txt"), "theirs", "{name}");
        }
    }
}

#[test]
fn a_habit_does_not_hide_a_mistake() {
    let source = RIGHT
        .replace("1..=range", "1..range")
        .replace("io::stdin()", r#"std::fs::File::open("../in.txt").unwrap()"#);
    let source =
        source.replace("let (rows, columns, range) =", "next(); let (rows, columns, range) =");
    let report = Home::new().with("my.rs", source).run(&words("check my.rs --json")).json();
    assert_eq!(ids(&report["warnings"]), ["reads-local-file", "expects-case-count"]);
    assert_eq!(ids(&report["diagnosis"]["mistakes"]), ["range-short"]);
}

#[test]
fn a_group_gets_one_table() {
    let home = Home::new()
        .with("스터디/김.rs", RIGHT)
        .with("스터디/b/lee.rs", wrong())
        .with("스터디/notes.md", "")
        .with("park.rs", "fn");
    let table = home
        .run(&words("check 스터디 park.rs --budget 0 --lang ko"))
        .exits(1)
        .says("동점이면 오른쪽 우선")
        .stdout;
    let start = |(line, verdict): (&str, &str)| {
        unicode_width::UnicodeWidthStr::width(&line[..line.find(verdict).unwrap()])
    };
    let starts: Vec<usize> = table
        .lines()
        .zip(["결과", "틀렸습니다", "맞았습니다!!", "컴파일 에러"])
        .map(start)
        .collect();
    assert_eq!(starts, [starts[0]; 4], "{table}");
    assert_eq!(
        home.run(&words("check park.rs 스터디/notes.md --json")).exits(2).stdout.lines().count(),
        2
    );
}

#[test]
fn what_is_missing_is_named() {
    let home = Home::new().with("Main.java", "");
    Finished::of(home.command(&["check", "Main.java"]).env("PATH", "").output().unwrap())
        .refuses("`javac` was not found. Install JDK");
    home.with("my.x", "").run(&["check", "my.x"]).refuses("--runtime");
    let home = Home::new();
    home.run(&["check", "gone.py"]).refuses("cannot read gone.py");
    home.run(&["check", "--", "no-such-command"]).refuses("cannot find the command");
}

#[test]
fn javas_errors_hold_nothing_of_the_jvms_own() {
    if has("javac") {
        let home = Home::new().with("a.java", "class Main { int a = b; }");
        let report = home.run(&["check", "--json", "a.java"]).exits(1).json();
        assert!(
            report["compile_errors"].as_str().unwrap().trim_end().ends_with("1 error"),
            "{report}"
        );
    }
}

#[test]
fn errors_point_at_the_learners_own_file_and_line() {
    for (tool, name, source, verdict, place) in [
        ("rustc", "풀이.rs", "fn main() {\n    oops\n}", "Compile error", "풀이.rs:2"),
        (
            "gcc",
            "풀이.c",
            "int main() {\n  freopen(\"a\",\n\"r\", stdin); oops }",
            "Compile error",
            "풀이.c:3",
        ),
        ("g++", "풀이.cpp", "int main() {\n  oops; }", "Compile error", "풀이.cpp:2"),
        (
            "javac",
            "풀이.java",
            "package a;\npublic class 풀이 {\n  oops }",
            "Compile error",
            "풀이.java:3",
        ),
        (
            "javac",
            "풀이.java",
            "class A {\n public static void main(String[] a) { a[0] = null; } }",
            "Runtime error",
            "풀이.java:2",
        ),
        ("python3", "풀이.py", "\nif:", "Compile error", "\"풀이.py\", line 2"),
        ("python3", "풀이.py", "\n\n[][0]", "Runtime error", "\"풀이.py\", line 3"),
        ("node", "풀이.js", "\nif", "Compile error", "풀이.js:2"),
        ("node", "풀이.js", "\n\nnull.x", "Runtime error", "풀이.js:3"),
    ] {
        if has(tool) {
            let shown = Home::new()
                .with(name, source)
                .run(&["check", name, "--verbose"])
                .exits(1)
                .says(verdict)
                .says(place)
                .stdout;
            assert!(!shown.contains("Main.") && !shown.contains("임시"), "{shown}");
        }
    }
}

#[test]
fn each_runtime_that_runs_out_of_memory_is_told_so() {
    for (tool, name, source) in [
        (
            "g++",
            "a.cpp",
            "#include <vector>\nint main() { std::vector<char> all(1ull << 46, 1); return all[7]; }",
        ),
        (
            "javac",
            "Main.java",
            "public class Main { public static void main(String[] a) { a = new String[1 << 29]; } }",
        ),
        ("python3", "a.py", "a = [0] * (1 << 50)"),
    ] {
        if has(tool) {
            Home::new()
                .with(name, source)
                .run(&["check", name, "--memory-limit", "200"])
                .exits(1)
                .says("Memory limit exceeded");
        }
    }
}

#[test]
fn pypy_can_be_asked_for() {
    if has("pypy3") {
        let home = Home::new().with("my.py", std::fs::read(project("examples/right.py")).unwrap());
        home.run(&words("check my.py --runtime pypy --budget 0 -v")).exits(0).says("PyPy 3");
    }
}

#[test]
fn a_program_can_be_pasted() {
    let home = Home::new();
    let report = home.feed(&words("check - --runtime rust --json"), wrong()).exits(1).json();
    assert_eq!(
        (&report["file"], ids(&report["diagnosis"]["mistakes"])),
        (&json!("-"), vec!["tie-rightmost"])
    );
    home.feed(&words("check -"), "puts 1").refuses("cannot tell the language of standard input");
}
