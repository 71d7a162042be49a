//! `check --fix`, on the programs of `corpus/fix` with a slip put in.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::*;

/// Time enough on a busy machine, and a short proof.
const SEARCH: [&str; 4] = ["check", "--fix=900", "--budget", "0.2"];

fn corpus(file: &str) -> String {
    std::fs::read_to_string(project(&format!("corpus/fix/{file}"))).unwrap().replace("\r\n", "\n")
}

#[track_caller]
fn slipped(file: &str, right: &str, slip: &str) -> String {
    let text = corpus(file);
    assert!(text.contains(right));
    text.replacen(right, slip, 1)
}

/// The report's `fix`, once `patch` has applied it and the result has been accepted.
#[track_caller]
fn fixed(file: &str, source: impl AsRef<[u8]>) -> Value {
    let home = Home::new().with(file, source);
    let before = home.contents();
    let report = home.run(&[&SEARCH[..], &["--json", file]].concat()).exits(1).json();
    assert_eq!(home.contents(), before);
    let diff = report["fix"]["diff"].as_str().unwrap_or_else(|| panic!("{report}"));
    if cfg!(unix) && has("patch") {
        let mut patch = Command::new("patch");
        let patch = patch.args(["--quiet", "--fuzz=0"]).arg(home.path(file));
        let mut patch = patch.stdin(Stdio::piped()).spawn().unwrap();
        patch.stdin.take().unwrap().write_all(diff.as_bytes()).unwrap();
        assert!(patch.wait().unwrap().success(), "{diff}");
        let again = home.run(&["check", "--json", "--budget", "0.2", "--seed", "77", file]).json();
        assert_eq!(again["verdict"], "accepted", "{diff}");
    }
    report["fix"].clone()
}

/// The lines that a fix adds.
fn added(fix: &Value) -> Vec<&str> {
    let lines = fix["diff"].as_str().unwrap().lines().skip(2);
    lines.filter_map(|line| line.strip_prefix('+')).map(str::trim).collect()
}

#[test]
fn a_python_file_with_a_mark_and_crlf_that_reads_a_local_file_is_fixed() {
    if has("python3") {
        let text = slipped("search.py", "far > d", "far >= d");
        let text = format!("\u{feff}import sys\nsys.stdin = open('input.txt')\n{text}");
        let fix = fixed("풀이.py", text.replace('\n', "\r\n"));
        assert_eq!(added(&fix), ["if far > d:"]);
        assert_eq!(
            (ids(&fix["edits"]), &fix["edits"][0]["line"]),
            (vec!["comparison"], &12.into())
        );
    }
}

#[test]
fn a_loop_that_skips_the_first_placement_is_marked_at_its_test_alone() {
    if has("g++") {
        let test = "while (prev_permutation(wall.begin(), wall.end()))";
        let text = slipped("nearest.cpp", &format!(" {test};"), "");
        let home = Home::new().with("a.cpp", text.replace("do {", &format!("{test} {{")));
        let report = home.run(&["check", "--json", "a.cpp"]).exits(1).json();
        let marks = report["locations"].as_array().unwrap();
        assert_eq!(Vec::from_iter(marks.iter().map(|it| &it["line"])), [52]);
    }
}

#[test]
fn a_global_table_of_c_is_fixed_in_cp949_with_a_local_file() {
    if has("gcc") {
        let text = slipped("rings.c", "{-1, 1};", "{0, 1};\n\n// @");
        let text =
            text.replace("  int best", "  freopen(\"input.txt\", \"r\", stdin);\n  int best");
        let (head, tail) = text.split_once('@').unwrap();
        // 궁수가 적을 공격한다
        let korean =
            b"\xb1\xc3\xbc\xf6\xb0\xa1\x20\xc0\xfb\xc0\xbb\x20\xb0\xf8\xb0\xdd\xc7\xd1\xb4\xd9";
        let fix = fixed("a.c", [head.as_bytes(), korean, tail.as_bytes()].concat());
        assert_eq!(added(&fix), ["const int side[2] = {-1, 1};"]);
    }
}

#[test]
fn javascript_that_reads_line_by_line_is_fixed() {
    if has("node") {
        let fix = fixed("a.js", slipped("columns.js", "x < M", "x < N"));
        assert_eq!(added(&fix), ["for (let x = 0; x < M; x++) {"]);
    }
}

#[test]
fn a_loop_macro_is_fixed_as_a_macro() {
    if has("gcc") {
        let text = slipped("rings.c", "for (int c = b + 1; c < M; c++) {", "rep(c, b + 1, N) {");
        let fix =
            fixed("a.c", format!("#define rep(i, a, n) for (int i = a; i < (n); i++)\n{text}"));
        assert_eq!(added(&fix), ["rep(c, b + 1, M) {"]);
    }
}

#[test]
fn java_is_fixed() {
    if has("javac") {
        let fix = fixed("Search.java", slipped("Search.java", "wall > 0", "wall > 1"));
        assert_eq!(fix["edits"][0]["line"], 41);
    }
}

#[test]
fn two_faults_are_fixed_one_after_the_other() {
    if has("gcc") {
        let text =
            slipped("rings.c", "far <= D", "far < D").replace("c < M; c++) {", "c < N; c++) {");
        assert_eq!(fixed("a.c", text)["edits"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_fix_is_offered_but_never_shown_unasked() {
    if has("python3") {
        let home = Home::new().with("a.py", slipped("search.py", "far > d", "far >= d"));
        let told = home.run(&["check", "a.py"]).exits(1).says("--fix");
        assert!(!told.stdout.contains("far > d"));
    }
}

#[test]
fn a_search_that_finds_nothing_says_what_it_tried() {
    if has("python3") {
        let home = Home::new().with("a.py", "n, m, d = map(int, input().split())\nprint(n + d)\n");
        let report = home.run(&[&SEARCH[..], &["--json", "a.py"]].concat()).exits(1).json();
        assert_eq!(
            (&report["fix"], &report["fix_search"]["result"]),
            (&Value::Null, &"exhausted".into())
        );
        assert!(report["fix_search"]["candidates"].as_u64() > Some(5));
        home.run(&["check", "--fix=0.001", "a.py"]).exits(1).says("A longer search");
    }
}

#[test]
#[ignore = "takes a minute"]
fn faults_that_show_only_on_large_boards_are_fixed() {
    if has("g++") && has("python3") {
        let fix = fixed("a.cpp", slipped("nearest.cpp", "enemies[256]", "enemies[200]"));
        assert_eq!(added(&fix), ["pair<int, int> enemies[256];"]);
        let fix =
            fixed("a.py", slipped("search.py", "seen.add((ny, nx))\n                    ", ""));
        assert_eq!(added(&fix), ["seen.add((ny, nx))"]);
    }
}

#[test]
fn two_faults_that_hide_each_other_are_both_fixed() {
    if has("python3") {
        let text = slipped("listed.py", "enemies.sort(key=lambda t: t[1])\n", "");
        let fix = fixed("a.py", text.replace("r < wall and ", ""));
        let mut edits = ids(&fix["edits"]);
        edits.sort_unstable();
        assert_eq!(edits, ["add-test", "order-enemies"], "{fix:#}");
    }
}
